"""Merges an aid's † and ‡ marks: one † for each card or block, and a ‡ only after a sentence.

Authors mark each house rule or ruling where it stands, which would clutter the page. The names that
the marks carry are collected for the cover.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass
from typing import Any, NamedTuple

from playaid.blocks.block import Block, every_block
from playaid.blocks.design.boxes import design_of
from playaid.compose.document import ComposedAid
from playaid.model.game import Game
from playaid.model.pack import AidRequest, Pack
from playaid.model.text import inline
from playaid.parts.card_part import Deck
from playaid.parts.face import Face
from playaid.rules.users_words import UsersText, UsersWords, without_table_marks

# A † that stands for a ruling too, which its legend must say.
HOUSE_OR_RULING = inline.named(inline.HOUSE, "ruling")
_LABELS = ("label", "head", "heading", "title", "kicker")  # fields that are never sentences
_ENDS_A_SENTENCE = re.compile(r"[^\W\d_].*[.!?。][\"'”’)]*$")
_SHORTEST_PHRASE = 3  # words


class _Slot(NamedTuple):
    """The place of a text that has marks: a field of a dataclass, or an index in a list."""

    holder: Any
    key: str | int
    is_label: bool

    @property
    def text(self) -> str:
        key = self.key
        return str(getattr(self.holder, key) if isinstance(key, str) else self.holder[key])

    def put(self, text: str) -> None:
        (vars(self.holder) if isinstance(self.key, str) else self.holder)[self.key] = text


class _Taken(NamedTuple):
    """A mark that was taken out of its text."""

    slot: _Slot
    at: int
    is_ruling: bool
    on_sentence: bool


def users_words(pack: Pack, requested: AidRequest) -> UsersWords:
    """Collect what the user gave this aid: its inputs, its edits and any lists in the options."""
    lists = [value for value in pack.options.values() if isinstance(value, tuple)]
    return UsersWords(pack.game, [*requested.inputs.values(), requested.entry.edit, lists])


def merge_marks(aid: ComposedAid, game: Game) -> list[str]:
    """Merge the marks on the aid's faces, in place, and return the names that they carried."""
    merger = _MarkMerger(game)
    for part in aid.parts:
        merge = merger.card if isinstance(part, Deck) else merger.sheet
        # Cards may share a back.
        for face in {id(face): face for face in faces_in(part)}.values():
            merge(face)
    return list(merger.names)


@dataclass
class _MarkMerger:
    """Merges the marks of one face after another, and collects their names in `names`."""

    game: Game
    names: dict[str, None] = field(default_factory=dict)

    def card(self, face: Face) -> None:
        """Move the card's marks to one † in its foot. A design has no foot, and keeps its last."""
        on_face = self._take(face)
        in_blocks = [mark for block in every_block(face.blocks) for mark in self._take(block)]
        if design_of(face.blocks):
            _keep_last(in_blocks)
        elif taken := on_face + in_blocks:
            # It floats to the right of the line that it starts.
            face.foot = inline.symbol("provenance", _dagger(taken)) + face.foot

    def sheet(self, face: Face) -> None:
        """Leave one † in the sheet's head, and one for each of its blocks that has marks."""
        _keep_last(self._take(face))
        self._column(face.blocks, [])

    def _column(self, blocks: list[Block], heading: list[_Taken]) -> None:
        """Merge the marks of blocks that stand one under another.

        A mark on a heading covers the block under it too. `heading` holds the marks of a heading
        above these blocks.
        """
        for block in blocks:
            taken = self._take(block)
            if block.heading_text:
                _keep_last(heading := taken)
                continue
            if block.inner():
                self._column(block.inner(), heading)
            if heading:
                heading = []
            elif _stays_in_text(taken, block):
                _keep_last(taken)
            elif taken:
                block.mark = _dagger(taken)

    def _take(self, owner: Face | Block) -> list[_Taken]:
        """Remove the marks from the owner's own text and return them. A ‡ on a sentence stays."""
        if isinstance(owner, Face):
            return [taken for slot in _slots(owner, False) for taken in self._take_from(slot)]
        for holder, key, values in owner.labels_with_values():
            if _are_all_the_users(values):
                setattr(holder, key, without_table_marks(getattr(holder, key), self.game))
        slots = _slots(owner, is_label=not owner.has_sentences)
        return [taken for slot in slots for taken in self._take_from(slot)]

    def _take_from(self, slot: _Slot) -> list[_Taken]:
        text, *rest = inline.PROVENANCE.split(slot.text)
        taken = []
        for sign, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            self.names[(name or "").replace("\\", "").casefold()] = None  # Markdown escapes it
            is_ruling, on_sentence = sign == inline.RULING, not slot.is_label and _is_sentence(text)
            if is_ruling and on_sentence:
                text = text.removesuffix(sign) + sign
            else:
                taken.append(_Taken(slot, len(text), is_ruling, on_sentence))
            text += after
        slot.put(text)
        return taken


def _dagger(taken: list[_Taken]) -> str:
    """Return the † that replaces these marks. It says if any of them was for a ruling."""
    return HOUSE_OR_RULING if any(mark.is_ruling for mark in taken) else inline.HOUSE


def _keep_last(taken: list[_Taken]) -> None:
    """Puts one † back, where the last of the marks was."""
    for slot, at, _, _ in taken[-1:]:
        slot.put(slot.text[:at] + _dagger(taken) + slot.text[at:])


def _stays_in_text(taken: list[_Taken], block: Block) -> bool:
    """Whether the block's † stays in its text, and does not move to the margin.

    A single mark on a sentence shows which sentence is a house rule. And a block that can be split
    would repeat a mark in the margin.
    """
    return bool(taken) and ((len(taken) == 1 and taken[0].on_sentence) or len(block.pieces()) > 1)


def _is_sentence(before: str) -> bool:
    """Whether the text before a mark is a sentence or a phrase, and not just a name."""
    line = inline.plain(inline.without_provenance(before)).rpartition("\n\n")[2]
    return len(line.split()) >= _SHORTEST_PHRASE or bool(_ENDS_A_SENTENCE.search(line))


def _are_all_the_users(values: list[str]) -> bool:
    return any(values) and all(isinstance(text, UsersText) for text in filter(None, values))


def _members(holder: object) -> Any:
    """Return the indexes and values of a list, or the field names and values of a dataclass."""
    if isinstance(holder, list):
        return enumerate(holder)
    return vars(holder).items() if is_dataclass(holder) else ()


def _slots(holder: object, is_label: bool) -> Iterator[_Slot]:
    """Yield the place of each text with marks in `holder`, but not in inner blocks and faces."""
    for key, value in _members(holder):
        if isinstance(value, str):
            if inline.has_provenance(value):
                yield _Slot(holder, key, is_label or key in _LABELS)
        elif value and not isinstance(value, int | float | Block | Face):
            yield from _slots(value, is_label)


def faces_in(holder: object) -> Iterator[Face]:
    """Yield every face in a part of any kind, including backs."""
    for _, value in _members(holder):
        if isinstance(value, Face):
            yield value
        if not isinstance(value, str | Block):
            yield from faces_in(value)
