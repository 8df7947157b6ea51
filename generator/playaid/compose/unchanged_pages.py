"""Leaves out of a campaign's PDF the sheets and cards that the table has from the last session.

Each is known by a checksum of its content. A form is always printed, as the old one has been used.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path
from typing import NamedTuple

from playaid.blocks.grids.cells import Cell
from playaid.blocks.kinds.entries import Entries
from playaid.blocks.tick_boxes import TickBox
from playaid.compose.assembly import Assembled
from playaid.compose.document import ComposedAid, Deck, Document, Face, Sheet
from playaid.digest import digest
from playaid.model.pack import Pack
from playaid.model.text.inline import PAGE_NUMBER, plain, without_provenance
from playaid.parts.part_kind import ComposedPart
from playaid.positions import Place

_DIGITS = 10
# The settings that change how a page looks. The others only place it on the paper.
_LOOKS = {"paper", "margin", "footer", "quotes", "theme", "greyscale", "bleed"}


class Reduced(NamedTuple):
    """A document without what the table has, and the names of what was left out."""

    document: Document
    left_out: list[str]


def _within(data: object) -> Iterator[object]:
    """Yield the data and all that it holds, but not where any of it was typed."""
    if isinstance(data, Place):
        return
    yield data
    if is_dataclass(data):
        yield from _within(list(vars(data).values()))
    elif isinstance(data, dict):
        yield from _within(list(data.items()))
    elif isinstance(data, list | tuple):
        for part in data:
            yield from _within(part)


def _is_form(face: Face) -> bool:
    """Whether a sheet or a card has anything to fill in each week, other than lines for notes."""
    return not face.reusable and any(
        isinstance(one, TickBox | Entries) or (isinstance(one, Cell) and one.write)
        for one in _within(face)
    )


class _Checksums:
    """Gives the checksum of a part or a card, which covers its pictures and the pack's look."""

    def __init__(self, pack: Pack, made: Assembled) -> None:
        self._pictures = {str(path): _of_file(path) for path in made.images}
        theme = sorted(pack.theme.rglob("*")) if pack.theme else []
        self._look = digest(
            pack.spec.print.model_dump_json(include=_LOOKS),
            made.document.accent,
            *map(_of_file, [*theme, *made.document.icons.values()]),
        )

    def of(self, data: object) -> str:
        return digest(self._look, *map(self._text, _within(data)))[:_DIGITS]

    def of_cards(self, deck: Deck) -> list[str]:
        blank = replace(deck, cards=[], numbers=[])
        return [self.of([blank, card]) for card in deck.cards]

    def _text(self, value: object) -> str:
        if isinstance(value, list | tuple | dict):
            return str(len(value))
        if is_dataclass(value):
            return type(value).__name__
        return self._pictures.get(str(value), str(value))


def _of_file(path: Path) -> str:
    return digest(path.read_bytes()) if path.is_file() else ""


def page_checksums(pack: Pack, made: Assembled) -> dict[str, list[str]]:
    """Return, by aid, the checksums of all that need not be printed again next week."""
    sums, found = _Checksums(pack, made), dict[str, list[str]]()
    for aid in made.document.aids:
        own = found[aid.id] = []
        for part in aid.parts:
            if isinstance(part, Deck):
                pairs = zip(part.cards, sums.of_cards(part), strict=True)
                own += [checksum for card, checksum in pairs if not _is_form(card)]
            elif not (isinstance(part, Sheet) and (part.fillable or _is_form(part.face))):
                own.append(sums.of(part))
    return {aid: own for aid, own in found.items() if own}


@dataclass
class _AidReducer:
    """Takes what the table has out of one aid."""

    has: Counter[str]  # how many the table has of each checksum
    sums: _Checksums
    keeps_sheets: bool
    keeps_cards: bool

    def part(self, part: ComposedPart) -> ComposedPart | None:
        """Return as much of the part as must be printed."""
        if not isinstance(part, Deck):
            is_needed = self.keeps_sheets and isinstance(part, Sheet)
            return part if is_needed or not self._take(self.sums.of(part)) else None
        if self.keeps_cards:
            return part
        new = [at for at, one in enumerate(self.sums.of_cards(part)) if not self._take(one)]
        cards, numbers = [part.cards[at] for at in new], [part.numbers[at] for at in new]
        return replace(part, cards=cards, numbers=numbers) if new else None

    def _take(self, checksum: str) -> bool:
        self.has[checksum] -= 1
        return self.has[checksum] >= 0


def without_unchanged(pack: Pack, made: Assembled) -> Reduced:
    """Return the document to print at home. It is whole if nothing else would be left of it."""
    document = made.document
    if pack.spec.print.reprint or not pack.history.printed:
        return Reduced(document, [])
    sums, aids, names = _Checksums(pack, made), list[ComposedAid](), list[str]()
    # A booklet is bound whole, and a page that is cited by its number must be there.
    keeps_sheets = pack.spec.print.booklet or _cites_pages(document)
    for requested, aid in zip(pack.requested_aids, document.aids, strict=True):
        # A card that new dice happen to repeat still belongs in the new deck.
        is_afresh = made.rolls[aid.id].has_dice and not pack.history.session_of(
            requested.entry.seed
        )
        has = Counter(pack.history.printed.get(aid.id, ()))
        reducer = _AidReducer(has, sums, keeps_sheets, is_afresh)
        parts = list(map(reducer.part, aid.parts)) if has else [*aid.parts]
        names += filter(None, [_left_out_of(aid, parts, document)])
        aids += [replace(aid, parts=list(filter(None, parts)))] * any(parts)
    if not aids:
        return Reduced(document, [])
    cover = document.cover and replace(document.cover, left_out=names)
    return Reduced(replace(document, aids=aids, cover=cover), names)


def _cites_pages(document: Document) -> bool:
    texts = (one for one in _within([aid.parts for aid in document.aids]) if isinstance(one, str))
    return any(map(PAGE_NUMBER.search, texts))


def _left_out_of(aid: ComposedAid, parts: Sequence[ComposedPart | None], document: Document) -> str:
    """Name the aid and, if only some of it is left out, say which parts. With none, return ""."""
    title, language = plain(without_provenance(aid.title)), document.language
    if not any(parts):
        return title
    gone = []
    for whole, part in zip(aid.parts, parts, strict=True):
        count = whole.face_count - (part.face_count if part else 0)
        if count and isinstance(whole, Sheet):
            readers = [language.say("players")] * (whole.audience == "players")
            gone.append(", ".join([plain(without_provenance(whole.face.title)), *readers]))
        elif count:
            gone.append(whole.counted(count, language) or aid.kind)
    return f"{title} ({'; '.join(gone)})" if gone else ""
