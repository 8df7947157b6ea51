"""Works out who each of an aid's items is, from the aid's inputs and the item's place in its steps.

A game declares nothing for this. An item is one of the user's rows if it was made from that row,
or has the name that is typed in it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from playaid.compose.rolling.item_rolls import NumberedItem
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.identities import Identity, columns_of_names, counted_off, labels
from playaid.model.inputs import Input
from playaid.model.pack import AidRequest
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold, originals
from playaid.rules.editing.addresses import Field, fields_in
from playaid.rules.editing.finding import WHOLE
from playaid.rules.editing.items import NUMBER, Item

_ONE_OF_SEVERAL = re.compile(r" [0-9]+$")  # as in `Dog 2`, from a row with a count


class _TypedRow(NamedTuple):
    identity: Identity
    is_for_a_place: bool  # it changes whoever has its `number`, and is no person of its own


def name_fields(aid: Aid) -> list[str]:
    """Return the fields that may name an item: the usual ones, and its lists' columns of names."""
    columns = [
        declared.columns[key].name_in_formulas(key)
        for declared in aid.inputs.values()
        for key in columns_of_names(declared.columns)
    ]
    return [*dict.fromkeys(["name", "title", *columns, WHOLE])]


def names_in(value: Value, fields: list[str]) -> list[str]:
    """Return the outermost text in a value under each of these fields. A text names itself."""
    if isinstance(value, str):
        return [plain(value)]
    texts: dict[str, str] = {}
    for field in fields_in(Field((), value)):
        if field.value and isinstance(field.value, str):
            texts.setdefault(field.name, field.value)
    return [plain(texts[name]) for name in fields if name in texts]


class ItemIdentities:
    """The identities of an aid's items, which must have been rolled with no change to any."""

    def __init__(
        self, requested: AidRequest, items: list[NumberedItem], game: Game, rolls_more: bool
    ) -> None:
        """`rolls_more` says that the aid rolls dice outside its items."""
        self._requested, self._items, self._game = requested, items, game
        self._rolls_more = rolls_more
        self._fields = name_fields(requested.aid)
        self._rows: dict[int, _TypedRow] = {}  # by the id() of the row
        self._rows_by_name: dict[str, list[_TypedRow]] = defaultdict(list)
        self._texts: set[str] = set()  # all that the user typed as text, folded
        self._seen: Counter[object] = Counter()

    @cached_property
    def all(self) -> list[Identity]:
        """The identity of each item, in their order."""
        self._read(self._requested.aid.inputs, self._requested.inputs)
        return counted_off(map(self._of, self._items))

    @cached_property
    def are_numbers(self) -> bool:
        """Whether the items are one run that nothing can come into, so that their numbers last."""
        aid = self._requested.aid
        takes_rows = any(one.columns for one in aid.inputs.values())
        is_nested = any(item.outer or item.own.loop_name for item in self._items)
        return len(self._game.item_steps(aid)) <= 1 and not (takes_rows or is_nested)

    def _read(self, inputs: Mapping[str, Input], values: Record) -> None:
        """Collect the texts and the rows that the user typed, however deep."""
        for key, declared in inputs.items():
            value = values.get(declared.name_in_formulas(key))
            for one in value if isinstance(value, tuple) else [value]:
                if declared.columns and isinstance(one, Record):
                    row = _TypedRow(
                        Identity.of_row(one, declared.columns), NUMBER in declared.columns
                    )
                    self._rows[id(one)] = row
                    self._rows_by_name[fold(row.identity.name)].append(row)
                    self._read(declared.columns, one)
                elif declared.type == "text" and one and isinstance(one, str):
                    self._texts.add(fold(one))

    def _of(self, item: NumberedItem) -> Identity:
        group = next(filter(None, map(self._row_of, reversed(item.outer))), None)
        place = str(item.number) if self.are_numbers else "/".join(self._places(item))
        names = [*filter(self._is_typed, names_in(item.own.value, self._fields))]
        name = names[0] if names else ""
        # A leader has his own name and his unit's, and either may be that of his row.
        row = self._row_of(item.own) or next(filter(None, map(self._row_called, names)), None)
        if row and not row.is_for_a_place:
            stem = fold(_ONE_OF_SEVERAL.sub("", name))
            if stem == fold(row.identity.name) != fold(name):
                return Identity(name, row.identity.cells)
            return row.identity._replace(place="" if row.identity.name else place)
        return Identity(name, group.identity.cells if group and not name else (), place)

    def _is_typed(self, name: str) -> bool:
        return fold(name) in self._texts or fold(_ONE_OF_SEVERAL.sub("", name)) in self._texts

    def _row_of(self, turn: Item) -> _TypedRow | None:
        """Return the typed row that a turn loops over or is edited by, even as a copy."""
        records = [one for one in (turn.given_row, turn.edited_by) if isinstance(one, Record)]
        rows = (self._rows.get(id(row)) for record in records for row in originals(record))
        return min(filter(None, rows), key=lambda row: row.is_for_a_place, default=None)

    def _row_called(self, name: str) -> _TypedRow | None:
        """Return the row of this name. Namesakes take theirs in the order of the list."""
        rows = self._rows_by_name.get(fold(name)) or self._rows_by_name.get(
            fold(_ONE_OF_SEVERAL.sub("", name))
        )
        if not (name and rows):
            return None
        self._seen[fold(name)] += 1
        return rows[min(self._seen[fold(name)], len(rows)) - 1]

    def _places(self, item: NumberedItem) -> Iterator[str]:
        """Yield the item's groups, but for an unnamed first one, and then its own place."""
        for turn in item.outer:
            if label := self._group_labels.get(id(turn)):
                yield label
            elif turn.below != (1,):
                yield _turn_name(turn)
        # What a loop goes over says more than its count, unless the dice may have chosen it.
        kinds = [] if self._rolls_more else names_in(item.own.given_row, self._fields)
        if item.own.step.keyed_by and (names := names_in(item.own.given_row, self._fields)):
            yield names[0]
        elif kinds and kinds[0] not in self._rolled_names:
            self._seen[key := (*map(id, item.outer), kinds[0])] += 1
            yield f"{kinds[0]} ({self._seen[key]})"
        else:
            yield _turn_name(item.own)

    @cached_property
    def _rolled_names(self) -> set[str]:
        """The names of the items that a later step of items loops over."""
        rows = [item.own.given_row for item in self._items]
        looped = {id(one) for row in rows if isinstance(row, Record) for one in originals(row)}
        values = (item.own.value for item in self._items)
        return {n for one in values if id(one) in looped for n in names_in(one, self._fields)}

    @cached_property
    def _group_labels(self) -> dict[int, str]:
        """The label of each group of items that has a typed row, by the id() of its turn."""
        turns = {id(turn): self._row_of(turn) for item in self._items for turn in item.outer}
        named = {key: row.identity for key, row in turns.items() if row and row.identity.name}
        return dict(zip(named, labels(counted_off(named.values())), strict=True))


def _turn_name(turn: Item) -> str:
    """Name a turn by its step and its count, such as `men 2`."""
    return " ".join([turn.step_name.strip("_").replace("_", " "), *map(str, turn.below)])
