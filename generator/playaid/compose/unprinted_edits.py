"""Refuses an edit of a field that no page shows, which would otherwise be accepted and ignored.

What a page shows depends on the item, so the game's files cannot tell. The pages are composed
again without the edit and compared. Commands that only read a pack do not make this check.
If it is only these dice that leave the field out, the edit is set aside with a note.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice

from playaid.compose.assembly import Assembled, assemble, with_request
from playaid.compose.document import ComposedAid
from playaid.compose.rolling.item_changes import RolledAid
from playaid.compose.rolling.item_rolls import NumberedItem
from playaid.errors import PlayaidError, Problem, Problems
from playaid.mends import Message, RemoveKey
from playaid.model.pack import AidRequest, Pack
from playaid.model.values import Value, identity, is_flag
from playaid.parts.card_part import Deck
from playaid.rules.editing.addresses import texts_of
from playaid.rules.editing.items import AppliedEdit, FieldEdit, Unchecked, typed_edits

_FAR_NUMBERS, _ODD_TEXT = (-1000, 1000), "§"  # values that a page could not show like any other
_CARDS_COMPARED = 12


def refuse_unprinted_edits(pack: Pack, made: Assembled) -> None:
    """Raise a PlayaidError at each edit in `made` that can change nothing on the pack's pages."""
    problems = Problems()
    for requested in pack.requested_aids:
        if requested.entry.edit and requested.id in made.rolls:
            aid = _EditedAid(pack, requested, made)
            for number, edit in aid.unprinted():
                what = f"item {number}" if number else "the aid"
                why = f"no page shows `{'.'.join(edit.names)}` of {what}"
                if aid.may_have_printed(number, edit):
                    why += " as it is rolled, so this edit is set aside"
                    made.notes.append(Problem(edit.place, Message(why, RemoveKey(edit.key))))
                else:
                    mend = "remove it, or edit the item that prints it"
                    problems.add(edit.place, f"{why}, so this edit would change nothing; {mend}")
    problems.stop_if_any()


@dataclass
class _EditedAid:
    """One aid that has edits, and what its pack composed with all of them."""

    pack: Pack
    requested: AidRequest
    made: Assembled

    def unprinted(self) -> Iterator[tuple[int, FieldEdit]]:
        """Yield each edit that can change no page, with the number of its item."""
        rolled = self._rolled
        # The workbench builds after every change, and need not compare again for other items.
        aids = tuple((aid.id, aid.entry.make, aid.inputs) for aid in self.pack.requested_aids)
        memo, key = self.pack.game.memo, (_EditedAid, self.requested.id)
        conditions = identity((self.pack.options, aids))
        passed = memo[key][1] if key in memo and memo[key][0] == conditions else set()
        memo[key] = conditions, passed
        for item in [rolled.whole, *rolled.items.values()]:
            for applied in (each for stage in item.stages for each in stage.applied):
                case = identity((item.number, applied.edit.names, item.own.value))
                if self._plainly_prints(item, applied) or case in passed:
                    continue
                if self._matters(item, applied):
                    passed.add(case)
                else:
                    yield item.number, applied.edit

    def may_have_printed(self, number: int, edit: FieldEdit) -> bool:
        """Whether the item is re-rolled, or is a card of a deck in which another has the field."""
        rolled = self._rolled
        if rolled.changes.rerolls.get(number) or rolled.changes.rerolls.get(0):
            return True
        if not number or self.requested.aid.figures:
            return False
        for other in islice((n for n in rolled.items if n != number), _CARDS_COMPARED):
            with suppress(PlayaidError):
                if self._shows_on_card(other, [edit], []):
                    return True
        return False

    def _plainly_prints(self, item: NumberedItem, applied: AppliedEdit) -> bool:
        """Spare the comparison where the edit keeps the old value, or its new words are printed."""
        _, old, new = applied
        if identity(old) == identity(new):
            return True
        if not isinstance(new, str) or new not in self._printed:
            return False
        # If other items have these words too, the page may have them from those.
        others = self._rolled.items.values()
        values = tuple(each.own.value for each in others if each is not item)
        return not any(new in text for text in texts_of((old, values)))

    def _matters(self, item: NumberedItem, applied: AppliedEdit) -> bool:
        """Whether some page depends on the field, with the item's other edits or without them.

        Another edit may hide this one. And the old value and the new may happen to print alike,
        as two rolls in one row of a table do, though under another seed the edit would tell.
        """
        edit, edits = applied.edit, typed_edits(self._rolled.changes.edits[item.number])
        others = [each for each in edits if each != edit]
        trials = [(edits, others), *([([edit], [])] if others else [])]
        trials += [([edit], [edit._replace(data=Unchecked(v))]) for v in _far_from(applied.new)]
        try:
            if self._shows_on_card(item.number, edits, others):
                return True
            if self._pages(item.number, others, [self.requested.id]) != self._printed:
                return True
            every = [requested.id for requested in self.pack.requested_aids]
            return any(
                self._pages(item.number, one, every) != self._pages(item.number, other, every)
                for one, other in trials
            )
        except PlayaidError:
            return True  # some step or page needs the value

    def _shows_on_card(self, number: int, edits: list[FieldEdit], others: list[FieldEdit]) -> bool:
        """Compare only the item's own cards, which is quick even in a long deck."""
        decks = (part for part in self._aid.parts if isinstance(part, Deck))
        if not (number and any(number in deck.numbers for deck in decks)):
            return False
        cards = partial(self._pages, number, only=[self.requested.id], cards_of=(number,))
        return cards(edits) != cards(others)

    def _pages(
        self, number: int, edits: list[FieldEdit], only: list[str], cards_of: tuple[int, ...] = ()
    ) -> str:
        """Compose the aids named in `only`, with `edits` in place of those of item `number`."""
        changes = self._rolled.changes
        fields = {".".join(edit.names): edit.data for edit in edits}
        by_number = {"edit": changes.edits | {number: fields}, "reroll": changes.rerolls}
        changed = self.requested.entry.model_copy(update=by_number)
        pack = with_request(self.pack, replace(self.requested, entry=changed))
        made = assemble(pack, self.made.document.seed, only=only, blame=False, cards_of=cards_of)
        return _as_text(made.document.aids)

    @property
    def _rolled(self) -> RolledAid:
        return self.made.rolls[self.requested.id]

    @cached_property
    def _aid(self) -> ComposedAid:
        return next(aid for aid in self.made.document.aids if aid.id == self.requested.id)

    @cached_property
    def _printed(self) -> str:
        return _as_text([self._aid])


def _as_text(aids: list[ComposedAid]) -> str:
    """Return all that the aids print, as JSON. The keys of form fields do not print."""

    def fields(data: object) -> dict[str, object]:
        return {name: value for name, value in vars(data).items() if name != "feed"}

    return json.dumps([aid.parts for aid in aids], ensure_ascii=False, default=fields)


def _far_from(value: Value) -> tuple[Value, ...]:
    """Return values of the same kind that would print otherwise, if the field printed at all."""
    if isinstance(value, str):
        return (_ODD_TEXT,)
    return _FAR_NUMBERS if isinstance(value, int) and not is_flag(value) else ()
