"""Writes the cover's table of contents, which says what each aid is without repeating a word."""

from collections import Counter
from collections.abc import Iterable

from playaid.blocks.block import of_kind
from playaid.blocks.kinds.counters import Counters
from playaid.compose.document import ComposedAid, Document
from playaid.export.home.paging import Heading
from playaid.layout.job_content import CoverEntry, CoverHeading
from playaid.layout.jobs.planner import one_line
from playaid.model.rolls.ranges import runs
from playaid.model.text.inline import plain, without_provenance
from playaid.model.text.language import Language
from playaid.parts.face import Face
from playaid.parts.part_kind import ComposedPart

_MOST_NAMED = 3  # sheets; more are counted
_MOST_HEADINGS = 40


def contents_rows(
    aids: list[ComposedAid],
    pages: dict[str, list[int]],
    headings: dict[str, list[Heading]],
    document: Document,
) -> list[CoverEntry]:
    """Return a row for each aid, with one level of its headings, or two if they are few."""
    deep = (
        sum(1 + len(top.children) for each in headings.values() for top in each) <= _MOST_HEADINGS
    )
    rows = [_entry(aid, pages[aid.id], document) for aid in aids]
    for aid, row in zip(aids, rows, strict=True):
        for top in headings[aid.id]:
            row.headings.append(CoverHeading(top.title, top.page, minor=False))
            row.headings += [
                CoverHeading(h.title, h.page, minor=True) for h in top.children if deep
            ]
    return rows


def _entry(aid: ComposedAid, pages: list[int], document: Document) -> CoverEntry:
    language = document.language
    audiences = {"referee": language.say("referee"), "players": language.say("players")}
    used = {part.audience for part in aid.parts}
    readers = ", ".join(word for key, word in audiences.items() if key in used)
    said = [aid.title, document.game, *audiences.values()]
    holds = _counts(aid, language)
    what = _with_kind(_kind(aid, said), holds) + _sheets(aid, [*said, aid.kind], language)
    faces = [*(sheet.face for sheet in aid.sheets[:1]), *(c for d in aid.decks for c in d.cards)]
    return CoverEntry(
        aid.label,
        without_provenance(aid.title),
        kind=" · ".join(what),
        audience=readers[:1].upper() + readers[1:],  # German's nouns keep their capitals
        pages=", ".join(map(str, runs(pages))).replace("-", "–"),
        icon=_shared_icon(faces),
    )


def _shared_icon(faces: list[Face]) -> str:
    """Return the faces' icon if they all have the same one, and otherwise ""."""
    icons = {face.icon for face in faces} - {""}
    return icons.pop() if len(icons) == 1 else ""


def _kind(aid: ComposedAid, said: list[str]) -> str:
    """Return what sort of aid this is, unless that is `said`. A lone sheet goes by its kicker."""
    kicker = aid.sheets[0].face.kicker if aid.sheets and len(aid.parts) == 1 else ""
    named = [] if aid.kind in kicker else kicker.split(" · ")
    return next(iter(_unsaid([*named, aid.kind], said)), "")


def _with_kind(kind: str, counts: list[str]) -> list[str]:
    """Put the kind before the counts, or merge them: `Rule cards`, `9 cards` is `9 rule cards`."""
    if not _unsaid([kind], counts):
        return counts
    number, _, noun = "".join(counts[:1]).partition(" ")
    if noun and kind.endswith(f" {noun}"):
        return [f"{number} {kind[0].lower()}{kind[1:]}", *counts[1:]]
    return [kind, *counts]


def _counts(aid: ComposedAid, language: Language) -> list[str]:
    """Return a phrase such as `9 cards` for each kind of thing that the aid has to cut out."""
    totals: Counter[type[ComposedPart]] = Counter()
    for part in aid.parts:
        totals[type(part)] += part.face_count
    counts = [kind.counted(total, language) for kind, total in totals.items() if total]
    blocks = of_kind(Counters, (block for sheet in aid.sheets for block in sheet.face.blocks))
    if counters := sum(counter.count for block in blocks for counter in block.counters):
        counts.append(language.say("contents_counters", count=counters))
    return [*filter(None, counts)]


def _sheets(aid: ComposedAid, said: list[str], language: Language) -> list[str]:
    """Return the names of the aid's sheets, or their number. An aid of one part needs neither."""
    if len(aid.parts) == 1 or not (count := len(aid.sheets)):
        return []
    names = _unsaid((_name(sheet.face, said) for sheet in aid.sheets), said)
    if names and count <= _MOST_NAMED:
        return names
    return [language.say("contents_sheets", count=count)] if count > 1 else []


def _name(face: Face, said: list[str]) -> str:
    """Return the face's title or, if that is `said` already, the start of its kicker."""
    words = [face.title, *face.kicker.split(" · ")[:1]]
    return next(iter(_unsaid(words, said)), "")


def _unsaid(texts: Iterable[str], said: list[str]) -> list[str]:
    """Return each text once, leaving out any that is part of a text in `said`."""
    found: list[str] = []
    for text in (one_line(without_provenance(each)) for each in texts):
        if text and not any(_stem(text) in plain(other).casefold() for other in [*said, *found]):
            found.append(text)
    return found


def _stem(text: str) -> str:
    """Drop a plural's s, so that `Encounters` counts as said by `Encounter deck`."""
    return text.casefold().removesuffix("s")
