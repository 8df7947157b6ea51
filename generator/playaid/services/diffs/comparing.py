"""Finds what changed between two output folders: cells, sentences, cards, odds and pages.

What a pack says is compared once for each language, and its pages once for each of its files.
"""

import filecmp
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from playaid.compose.translated_texts import outdated
from playaid.compose.wording import RESULT
from playaid.digest import digest
from playaid.errors import fault
from playaid.export.record import COVER
from playaid.model.rolls.ranges import named_pages
from playaid.positions import Place
from playaid.rules.formulas.operations import percent
from playaid.rules.formulas.text_functions import decimal
from playaid.services.diffs.errata import Erratum, card_changes, chart_changes, sentence_changes
from playaid.services.diffs.matching import Matching
from playaid.services.diffs.records import BuildRecord, FoundBuild, builds_in

_FIGURE = re.compile(r"\d+(?:[.,]\d+)?")
_SCALE = 0.7  # At about 50 dpi, any change of a letter still changes a pixel.
_NO_RECORD = BuildRecord(odds={})
_NO_WORDING = "One build is an earlier release's, so only its cards, odds and pages are compared."

_Figures = tuple[str, ...]  # the numbers in a text


class PagePair(NamedTuple):
    old: int | None
    new: int | None


class ChangedPages(NamedTuple):
    """The pages that differ in one PDF."""

    pdf: str  # its path in both folders
    label: str  # its output's name or its language, if it has one
    pairs: list[PagePair]


@dataclass
class Change:
    """A change to an aid, or to a file that is not for a home printer."""

    name: str
    what: str = "changed"  # or added, or removed
    pages: list[ChangedPages] = field(default_factory=list)
    cause: str = ""
    details: list[str] = field(default_factory=list)  # of its cells, text, cards and odds

    @property
    def summary(self) -> str:
        labels = defaultdict(list)
        for each in self.pages:
            labels[self._where(each.pairs)].append(each.label)
        notes = [
            ": ".join(filter(None, [", ".join(filter(None, names)), where]))
            for where, names in labels.items()
            if where
        ]
        details = "; ".join(filter(None, [*notes, self.cause]))
        return f"{self.what} ({details})" if details else self.what

    def _where(self, pairs: list[PagePair]) -> str:
        numbers = sorted({pair.new for pair in pairs if pair.new})
        gone = sum(not pair.new for pair in pairs) if self.what == "changed" else 0
        notes = [numbers and named_pages(numbers), gone and f"{gone} fewer page{'s' * (gone > 1)}"]
        return "; ".join(note for note in notes if note)


@dataclass
class PackChange:
    name: str
    what: str
    cells: list[str] = field(default_factory=list)  # of its tables
    aids: list[Change] = field(default_factory=list)
    files: list[Change] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class _Edition(NamedTuple):
    """What a pack said in one language, before and after."""

    code: str  # is empty for the pack's own language
    was: BuildRecord
    now: BuildRecord

    @property
    def has_wording(self) -> bool:
        return bool(self.was.wording and self.now.wording)


def compare(old: Path, new: Path) -> tuple[list[PackChange], list[str]]:
    """Return the packs that changed between two folders, and the names of those that did not."""
    found = [*builds_in(old)], [*builds_in(new)]
    codes = {b.stem: b.record.edition for each in found for b in each if b.record.edition}
    packs: dict[str, tuple[list[FoundBuild], list[FoundBuild]]] = defaultdict(lambda: ([], []))
    for side, builds in enumerate(found):
        for build in builds:
            ending = f"-{codes[build.stem]}" if build.stem in codes else ""
            packs[build.stem.removesuffix(ending)][side].append(build)
    changed, same = [], []
    for name, (before, after) in sorted(packs.items()):
        pack = PackChange(name, _what(bool(before), bool(after)))
        renamed = _renamed_aids(_editions(before, after, codes))
        before = [each._replace(record=each.record.with_ids(renamed)) for each in before]
        editions = _editions(before, after, codes)
        _add_errata(pack, editions, _changed_pages(before, after, codes), renamed)
        pack.files += _changed_files(before, after, old, new) if before and after else []
        if pack.cells or pack.aids or pack.files or pack.warnings:
            pack.warnings += [_NO_WORDING] * any(
                bool(each.was.wording) != bool(each.now.wording)
                for each in editions
                if before and after
            )
            changed.append(pack)
        else:
            same.append(name)
    return changed, same


def _what(in_old: bool, in_new: bool) -> str:
    return "changed" if in_old and in_new else "added" if in_new else "removed"


def _editions(
    old: list[FoundBuild], new: list[FoundBuild], codes: dict[str, str]
) -> list[_Edition]:
    """Return each language that both folders have, or for a new or removed pack all of them."""
    before, after = (
        # A home build's record comes last and so is taken, as it also has the rolls.
        {codes.get(b.stem, ""): b.record for b in sorted(each, key=lambda b: len(b.record.aids))}
        for each in (old, new)
    )
    wanted = before.keys() & after.keys() if old and new else before.keys() | after.keys()
    return [
        _Edition(code, before.get(code, _NO_RECORD), after.get(code, _NO_RECORD))
        for code in sorted(wanted)
    ]


# What the pack says


def _renamed_aids(editions: list[_Edition]) -> dict[str, str]:
    """Return the new id of each aid that has gone, if a new aid has much the same words."""
    if not editions:
        return {}
    _, was, now = editions[0]
    old, new = (
        [aid for aid in one.aid_ids if aid not in other.aid_ids and aid != COVER]
        for one, other in ((was, now), (now, was))
    )
    matching = Matching(len(old), len(new))
    matching.by_likeness([*map(was.words_of, old)], [*map(now.words_of, new)], set)
    return {old[earlier]: new[at] for at, earlier in matching.earlier.items()}


def _add_errata(
    pack: PackChange,
    editions: list[_Edition],
    pages: dict[str, list[ChangedPages]],
    renamed: dict[str, str],
) -> None:
    """Add the changes to the pack's tables and aids, each once however many editions have it."""
    cells = {
        each.code: [*chart_changes([*each.was.tables.items()], [*each.now.tables.items()])]
        for each in editions
        if each.has_wording
    }
    pack.cells = _said_once(cells)
    aid_ids = [aid for e in editions for aid in (*e.now.aid_ids, *e.was.aid_ids)]
    for aid in dict.fromkeys([*aid_ids, *pages]):
        change = _aid_change(aid, editions, cells)
        change.pages = pages.get(aid, [])
        change.details[:0] = [f"renamed from {old}" for old, new in renamed.items() if new == aid]
        if change.pages or change.details or change.cause or change.what != "changed":
            pack.aids.append(change)
    _merge_repeated_lines(pack.aids)
    for code, was, now in editions:
        stale = outdated(was.translations, now.translations, '"{}"'.format)
        pack.warnings += [f"{_edition_tag(code)}Warning: {line}." for _, line in stale]


def _aid_change(aid: str, editions: list[_Edition], cells: dict[str, list[Erratum]]) -> Change:
    in_old = any(aid in each.was.aid_ids for each in editions)
    in_new = any(aid in each.now.aid_ids for each in editions)
    if not (in_old and in_new):
        return Change(aid, _what(in_old, in_new)) if in_old or in_new else Change(aid)
    _, was, now = editions[0]
    averages = [*_moved(was.averages.get(aid, {}), now.averages.get(aid, {}), _average)]
    odds = [*_moved(was.odds.get(aid, {}), now.odds.get(aid, {}), percent)]
    figures = {(_figures(each.old), _figures(each.new)) for each in (*averages, *odds)}
    errata = {
        each.code: _not_repeating([*_printed_changes(aid, each)], cells.get(each.code, []), figures)
        for each in editions
    }
    details = _said_once(errata) + [f"average of {each.line}" for each in averages]
    change = Change(aid, details=details + [each.line for each in odds])
    if aid in was.aids and aid in now.aids and was.aids[aid] != now.aids[aid]:
        only_moved = not details and was.cards_of(aid, now) != now.cards_of(aid, was)
        if not details or (was.seed != now.seed and aid not in now.lists):
            change.cause = "only the order" if only_moved else "new rolls or inputs"
    return change


def _printed_changes(aid: str, edition: _Edition) -> Iterator[Erratum]:
    _, was, now = edition
    if (old := was.cards_of(aid, now)) and (new := now.cards_of(aid, was)):
        yield from card_changes(old, new)
    if aid in was.wording and aid in now.wording:
        yield from chart_changes(was.wording[aid].charts, now.wording[aid].charts)
        yield from sentence_changes(was.wording[aid].sentences, now.wording[aid].sentences)


def _not_repeating(
    errata: list[Erratum], cells: list[Erratum], figures: set[tuple[_Figures, _Figures]]
) -> list[Erratum]:
    """Leave out the errata that only print a table's changed cell, or a changed chance, again."""
    alike = defaultdict(list)
    for cell in cells:
        alike[cell.old, cell.new].append(cell)

    def repeats(one: Erratum) -> bool:
        if any(_names_the_cell(one, cell) for cell in alike.get((one.old, one.new), ())):
            return True
        pairs = zip_longest(_figures(one.old), _figures(one.new))
        moved = {((was,), (now,)) for was, now in pairs if was != now}
        same_words = _FIGURE.sub("", one.old) == _FIGURE.sub("", one.new)
        is_odds = "%" in one.new or any("." in str(figure) for (figure,), _ in moved)
        return bool(moved) and same_words and is_odds and moved <= figures

    return [one for one in errata if not repeats(one)]


def _names_the_cell(printed: Erratum, cell: Erratum) -> bool:
    """Whether a page's erratum names the same row and column as a table's does."""
    place = f" {' '.join(printed.names)} ".casefold()
    names = [name.casefold() for name in cell.names if name not in ("", RESULT)]
    return bool(names) and all(f" {name} " in place for name in names)


def _figures(text: str) -> _Figures:
    return tuple(figure.replace(",", ".") for figure in _FIGURE.findall(text))


def _said_once(errata: dict[str, list[Erratum]]) -> list[str]:
    """Return the lines of each edition, without those that an earlier edition has had."""
    lines: dict[Hashable, str] = {}
    originals = {(each.position, each.new) for each in errata.get("", ()) if each.new}
    for code, found in errata.items():
        known = set(lines.values())
        for each in (each for each in found if each.line not in known):
            note = " (not translated yet)" * (bool(code) and (each.position, each.new) in originals)
            line = _edition_tag(code) + each.line + note
            lines.setdefault((each.position, each.old, each.new), line)
    return list(lines.values())


def _edition_tag(code: str) -> str:
    return f"({code}) " if code else ""


def _merge_repeated_lines(aids: list[Change]) -> None:
    """Keep a line that several aids have under the first of them, and name the others there."""
    having: dict[str, list[str]] = defaultdict(list)
    for aid in aids:
        for line in dict.fromkeys(aid.details):
            having[line].append(aid.name)
    for aid in aids:
        aid.details = [
            line + f" (also in {', '.join(names[1:])})" * (len(names) > 1)
            for line in dict.fromkeys(aid.details)
            if (names := having[line])[0] == aid.name
        ]


def _moved(
    old: dict[str, Fraction], new: dict[str, Fraction], show: Callable[[Fraction, int], str]
) -> Iterator[Erratum]:
    """Yield each number that changed, with enough decimals to tell old from new."""
    for label, now in new.items():
        if (was := old.get(label, now)) != now:
            rounded = ((show(was, places), show(now, places)) for places in range(4))
            before, after = next(((a, b) for a, b in rounded if a != b), (str(was), str(now)))
            yield Erratum(f"{label.replace('_', ' ')}: {before} -> {after}", None, before, after)


def _average(average: Fraction, more_places: int) -> str:
    return decimal(average, 1 + more_places)


# Pages and files


def _changed_pages(
    old: list[FoundBuild], new: list[FoundBuild], codes: dict[str, str]
) -> dict[str, list[ChangedPages]]:
    """Return the pages that differ in each PDF for a home printer, by aid."""
    before, after = ({b.files[0]: b for b in each if not b.record.files} for each in (old, new))
    found = defaultdict(list)
    for pdf, build in (after | before).items():
        if old and new and not (pdf in before and pdf in after):
            continue
        was, now = (each[pdf].record if pdf in each else _NO_RECORD for each in (before, after))
        for aid in dict.fromkeys([*now.aid_ids, *was.aid_ids]):
            pairs = zip_longest(was.pages_of(aid), now.pages_of(aid))
            changed = [(a, b) for a, b in pairs if was.hash_of(a) != now.hash_of(b)]
            if pages := dict.fromkeys(PagePair(was.in_pdf(a), now.in_pdf(b)) for a, b in changed):
                label = build.output or codes.get(build.stem, "")
                found[aid].append(ChangedPages(pdf, label, [*pages]))
    return found


def _changed_files(
    before: list[FoundBuild], after: list[FoundBuild], old: Path, new: Path
) -> Iterator[Change]:
    """Yield each file that was added or removed, and each changed one that is not a home PDF.

    Only PDFs and pictures count, as the files that list them hold the folder's own path.
    """
    was, now = _drawn_files(before, old), _drawn_files(after, new)
    exported = {name for build in after for name in build.record.files}
    for name in dict.fromkeys([*now, *was]):
        if not (name in was and name in now):
            yield Change(name, _what(name in was, name in now))
        elif name in exported and not filecmp.cmp(old / name, new / name, shallow=False):
            if not name.endswith(".pdf"):
                yield Change(name)
            elif pairs := _differing_pages(old / name, new / name):
                yield Change(name, pages=[ChangedPages(name, "", pairs)])


def _drawn_files(builds: Iterable[FoundBuild], folder: Path) -> dict[str, None]:
    names = (name for build in builds for name in build.files if name.endswith((".pdf", ".png")))
    return dict.fromkeys(name for name in names if (folder / name).is_file())


def _differing_pages(old: Path, new: Path) -> list[PagePair]:
    pairs = enumerate(zip_longest(_page_digests(old), _page_digests(new)), 1)
    return [PagePair(at if a else None, at if b else None) for at, (a, b) in pairs if a != b]


def _page_digests(pdf: Path) -> list[str]:
    """Return a digest of a small picture of each page."""
    from playaid.pdf.pdfium import PdfiumFile, UnreadablePdfError  # late, as it loads PDFium

    try:
        with PdfiumFile(pdf, forms=True) as file:
            pages = range(len(file.page_sizes()))
            return [digest(file.picture(at, _SCALE).tobytes()) for at in pages]
    except UnreadablePdfError:
        raise fault(Place(str(pdf)), "cannot read this PDF; build the pack again") from None
