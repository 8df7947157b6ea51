"""A job is the unit of layout and of the cache: one sheet, or a run of cards, as one small PDF."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from generator.reading.problems import Problem

# Plain data on its way to a template.
Data = dict[str, Any]
Kind = Literal["sheet", "cover", "cards", "back", "stamps", "calibration"]


class Look(NamedTuple):
    """What all of a pack's jobs share. The fingerprint stands for the files and libraries."""

    accent: str
    theme: Path | None
    fingerprint: str


@dataclass(frozen=True)
class Job:
    kind: Kind
    source: str  # JSON
    look: Look
    images: dict[str, Path] = field(default_factory=dict, compare=False)  # named by their content

    @property
    def key(self) -> str:
        return digest(self.kind, self.source, self.look.accent, self.look.fingerprint)


@dataclass
class Rendered:
    pdf: bytes = b""
    pages: int = 0
    widths: list[float] = field(default_factory=list)  # of each stamp's text, mm
    missing: list[str] = field(default_factory=list)  # characters
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    placed: list[Problem] = field(default_factory=list)  # problems at lines of the theme's files
    runaway: bool = False  # a template was stopped, and would hold up every other job as long
    run_on: list[int] = field(default_factory=list)  # the cards, from 0, that take several pages
    fields: list[list[Any]] = field(default_factory=list)  # each page's, if it is a form


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="replace") if isinstance(part, str) else part
        total.update(b"%d:" % len(content))
        total.update(content)
    return total.hexdigest()


def every_block(blocks: Sequence[Any]) -> Iterator[Data]:
    """The blocks, and those inside their groups."""
    for block in blocks:
        yield block
        if block["kind"] == "group":
            for column in block["columns"]:
                yield from every_block(column)


def stacked(blocks: Sequence[Any]) -> list[Data]:
    """The same blocks one under another, out of their groups."""
    return [block for block in every_block(blocks) if block["kind"] != "group"]
