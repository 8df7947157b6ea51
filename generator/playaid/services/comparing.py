"""What changed between two output folders: aids, pages and odds."""

import json
import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from playaid.errors import fault
from playaid.model.ranges import named_pages
from playaid.positions import Place
from playaid.rules.formulas.operations import percent
from playaid.services.outputs import was_moved_aside

COVER = "(cover)"
_MOST_ODDS = 60  # lines for one aid in Markdown, as job summaries have a size limit


class _Build(BaseModel):
    """What a build's JSON holds."""

    seed: str
    aids: dict[str, Any]
    pages: dict[str, tuple[int, int]]
    odds: dict[str, dict[str, Fraction]]
    page_hashes: list[str]

    def pages_of(self, aid: str) -> range:
        start = min((first for first, _ in self.pages.values()), default=1)
        first, last = (1, start - 1) if aid == COVER else self.pages.get(aid, (1, 0))
        return range(first, last + 1)

    def hash_of(self, page: int | None) -> list[str]:
        return self.page_hashes[page - 1 : page] if page else []


class PagePair(NamedTuple):
    old: int | None
    new: int | None


@dataclass
class AidChange:
    id: str
    what: str  # added, removed or changed
    pages: list[PagePair]
    rolled: bool = False
    odds: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        numbers = [pair.new for pair in self.pages if pair.new]
        where = named_pages(numbers) if numbers else ""
        gone = len(self.pages) - len(numbers) if self.what == "changed" else 0
        notes = [
            where,
            gone and f"{gone} fewer page{'s' * (gone > 1)}",
            self.rolled and "new rolls or inputs",
        ]
        details = "; ".join(note for note in notes if note)
        return f"{self.what} ({details})" if details else self.what


@dataclass
class PackChange:
    name: str
    what: str
    aids: list[AidChange]


def compare(old: Path, new: Path) -> tuple[list[PackChange], list[str]]:
    """The packs that changed, and the names of those that did not."""
    before, after = _builds(old), _builds(new)
    empty = _Build(seed="", aids={}, pages={}, odds={}, page_hashes=[])
    changed, same = [], []
    for name in sorted(before | after):
        was, now = before.get(name, empty), after.get(name, empty)
        ids = dict.fromkeys([COVER, *now.pages, *was.pages])
        if aids := [change for aid in ids if (change := _compare_aid(aid, was, now))]:
            changed.append(PackChange(name, _what(name in before, name in after), aids))
        else:
            same.append(name)
    return changed, same


def _builds(folder: Path) -> dict[str, _Build]:
    builds = {}
    for path in sorted(folder.glob("*.json")):
        if path.with_suffix(".pdf").is_file() and not was_moved_aside(path):
            try:
                builds[path.stem] = _Build.model_validate(json.loads(path.read_bytes()))
            except (ValueError, ValidationError, RecursionError):
                raise fault(
                    Place(str(path)), "playaid did not write this; build it again"
                ) from None
    return builds


def _what(in_old: bool, in_new: bool) -> str:
    return "changed" if in_old and in_new else "added" if in_new else "removed"


def _compare_aid(aid: str, was: _Build, now: _Build) -> AidChange | None:
    old, new = was.pages_of(aid), now.pages_of(aid)
    pairs = map(PagePair._make, zip_longest(old, new))
    pages = [pair for pair in pairs if was.hash_of(pair.old) != now.hash_of(pair.new)]
    change = AidChange(aid, _what(bool(old), bool(new)), pages)
    if old and new:
        change.rolled = was.aids.get(aid) != now.aids.get(aid)
        earlier = was.odds.get(aid, {})
        for label, chance in now.odds.get(aid, {}).items():
            if earlier.get(label, chance) != chance:
                change.odds.append(f"{label.replace('_', ' ')}: {_moved(earlier[label], chance)}")
    return change if pages or change.rolled or change.odds else None


def _moved(old: Fraction, new: Fraction) -> str:
    """With as many decimals as it takes to tell them apart."""
    decimals = next((n for n in range(4) if percent(old, n) != percent(new, n)), None)
    if decimals is None:
        return f"{old} -> {new}"
    return f"{percent(old, decimals)} -> {percent(new, decimals)}"


def markdown(changed: list[PackChange], same: list[str]) -> str:
    lines = [] if changed else ["No changes.", ""]
    for pack in changed:
        lines += [f"## {_escaped(pack.name)}: {pack.what}", ""]
        for aid in pack.aids:
            lines.append(f"- **{_escaped(aid.id)}**: {aid.summary}")
            lines += [f"  - {_escaped(moved)}" for moved in aid.odds[:_MOST_ODDS]]
            lines += [f"  - and {len(aid.odds) - _MOST_ODDS} more"] * (len(aid.odds) > _MOST_ODDS)
        lines.append("")
    if changed and same:
        lines += [f"Unchanged: {_escaped(', '.join(same))}", ""]
    return "\n".join(lines)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<&|~#$@]|^[>+-]", r"\\\g<0>", " ".join(text.split()))
