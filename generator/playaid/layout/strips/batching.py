"""Gathers strips into jobs. A strip that occurs several times is laid out once."""

from collections.abc import Iterator
from dataclasses import is_dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from playaid.blocks.block import every_block
from playaid.digest import digest
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.job_content import Strip, StripsContent, StripStyle
from playaid.layout.jobs.runs import runs
from playaid.layout.page_data import to_json
from playaid.layout.strips.cutting import CutSheet

# In characters of data, which is a guide to the work. Short jobs share out well and are quick to
# redo; long ones embed the fonts less often.
_SHORT_JOB, _LONG_JOB, _LARGE_SET = 20_000, 60_000, 400_000


class Source(NamedTuple):
    """Where a strip is laid out."""

    job: Job
    page: int
    feeds: list[int]  # the keys that its fields' numbers stand for, from 1


class _Unique(NamedTuple):
    strip: Strip
    size: int
    digest: str


def batch(sheets: list[tuple[Job, CutSheet]]) -> dict[int, Source]:
    """The source of every strip of these sheets, by its `id`. They share an aid and an audience."""
    by_style: dict[str, tuple[StripStyle, dict[str, _Unique]]] = {}
    uses: dict[int, tuple[str, list[int]]] = {}
    for _, sheet in sheets:
        style = to_json(sheet.style)
        _, found = by_style.setdefault(style, (sheet.style, {}))
        for strip in sheet.strips:
            if id(strip) not in uses:
                feeds: list[int] = []
                source = to_json(alike := _anonymous(strip, feeds))
                name = digest(style, source)
                found.setdefault(name, _Unique(alike, len(source), name))
                uses[id(strip)] = name, feeds
    pages: dict[str, tuple[Job, int]] = {}
    for shared_style, found in by_style.values():
        for run in _runs(list(found.values())):
            job = _job(shared_style, [each.strip for each in run], [job for job, _ in sheets])
            pages |= {each.digest: (job, at) for at, each in enumerate(run)}
    return {strip: Source(*pages[name], feeds) for strip, (name, feeds) in uses.items()}


def _anonymous(data: Any, feeds: list[int]) -> Any:
    """A copy without what differs between strips that look alike: ids, and the keys of feeds.

    Each key is added to `feeds`, and its place there, from 1, stands in for it.
    """
    if isinstance(data, list):
        return [_anonymous(each, feeds) for each in data]
    if not is_dataclass(data) or isinstance(data, type):
        return data
    copied = object.__new__(type(data))
    values = vars(copied)
    values.update(vars(data))
    for name, value in values.items():
        if name == "id":
            values[name] = ""
        elif name == "feed" and value:
            feeds.append(value)
            values[name] = len(feeds)
        elif value and not isinstance(value, str | int | float):
            values[name] = _anonymous(value, feeds)
    return copied


def _runs(strips: list[_Unique]) -> Iterator[list[_Unique]]:
    usual = _LONG_JOB if sum(each.size for each in strips) > _LARGE_SET else _SHORT_JOB
    return runs(strips, usual, lambda each: each.digest, lambda each: each.size)


def _job(style: StripStyle, strips: list[Strip], sheets: list[Job]) -> Job:
    ids = count()
    for block in every_block(block for strip in strips for block in strip.blocks):
        block.id = f"block-{next(ids)}"
    images = {name: path for sheet in sheets for name, path in sheet.images.items()}
    icons = {icon: name for sheet in sheets for icon, name in sheet.icons.items()}
    job = Job.of(StripsContent(style, strips), sheets[0].styling, images)
    return replace(job, key=digest(job.key, to_json(icons)), icons=icons)
