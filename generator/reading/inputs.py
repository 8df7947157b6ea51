"""What a user gave for some declared inputs, as values."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.reading import limits
from generator.reading.domains import domain_of, read_scalar
from generator.reading.game import Game
from generator.reading.problems import (
    Place,
    Problems,
    Text,
    fault,
    place_of,
    shown,
    suggestion,
)
from generator.reading.rosters import names_file, read_rows, rows_of
from generator.reading.specs.inputs import Input
from generator.reading.values import Record, Value, find_name

# Turns a path as typed in a pack into a file, or refuses it.
Locate = Callable[[str], Path]

_CARD_COLUMNS = ("text", "copies", "image")
_COPIES = Input.model_construct(range=f"0-{limits.ITEMS}")
_BLANKS = ("", "-", "–", "—")


def _no_files(name: str) -> Path:
    raise fault(name, f"only a pack can name a file such as {shown(name)}; type the rows here")


@dataclass
class Binder:
    game: Game
    problems: Problems
    locate: Locate = _no_files

    def bind(
        self,
        declared: Mapping[str, Input],
        given: Mapping[str, Any],
        where: Place,
        other_keys: Iterable[str] = (),
    ) -> Record:
        """A value for every input, under its name in formulas. What is absent has its default."""
        typed = {}
        for key, data in given.items():
            if (name := find_name(key, declared)) is None:
                mend = suggestion(key, [*declared, *other_keys])
                self.problems.add(place_of(key, where), f"unknown key {shown(key)}; {mend}")
            elif name in typed:
                self.problems.add(place_of(key, where), f"`{name}` is given twice; keep one")
            else:
                typed[name] = data
        bound = Record()
        for name, one in declared.items():
            bound[one.name_in_formulas(name)] = None
            with self.problems.gather():
                bound[one.name_in_formulas(name)] = self._one(name, one, typed.get(name), where)
        return bound

    def options(self, given: Mapping[str, Any], where: Place) -> Record:
        """An option with no default has its first choice."""
        chosen = self.bind(self.game.options, given, where)
        for name, option in self.game.options.items():
            if chosen[key := option.name_in_formulas(name)] is None and option.default is None:
                with self.problems.gather():
                    chosen[key] = next(iter(domain_of(option, self.game) or []), None)
        return chosen

    def _one(self, name: str, declared: Input, data: Any, where: Place) -> Value:
        where = place_of(data, where)
        wordy = declared.type in ("text", "long-text")
        if data is None or data == "" or (not wordy and data in _BLANKS):
            if declared.required:
                raise fault(where, f"`{name}` is missing here; fill it in")
            if declared.default is None:
                return () if declared.many or declared.columns or declared.type == "cards" else None
            # A game's defaults must not reach for files.
            plain = declared.model_copy(update={"default": None})
            return Binder(self.game, self.problems)._one(name, plain, declared.default, where)
        if declared.columns:
            rows = self._rows(data, declared.columns)
            return tuple(self.bind(declared.columns, row, place_of(row, where)) for row in rows)
        if declared.type == "cards":
            return self._cards(data, where)
        if declared.many:
            return tuple(self._each(name, declared, data, where))
        return self._scalar(name, declared, data, where)

    def _each(self, name: str, declared: Input, data: Any, where: Place) -> Iterable[Value]:
        if isinstance(data, str) and not declared.type.endswith("text"):
            data = [Text(word.strip(), where) for word in data.strip("[]").split(",")]
        for item in data if isinstance(data, list) else [data]:
            with self.problems.gather():
                yield self._scalar(name, declared, item, place_of(item, where))

    def _scalar(self, name: str, declared: Input, data: Any, where: Place) -> Value:
        value = read_scalar(name, declared, data, self.game, where)
        return Text(value, where) if declared.aid or declared.type == "image" else value

    def _rows(self, data: Any, columns: Mapping[str, Input] | None) -> list[dict[str, Any]]:
        if isinstance(data, str) and names_file(data, columns):
            path = self.locate(data)
            rows = read_rows(path, place_of(data), columns, _CARD_COLUMNS, self.problems)
        else:
            rows = rows_of(data, next(iter(columns or ["title"])), place_of(data))
        if len(rows) > limits.ITEMS:
            raise fault(data, f"there are over {limits.ITEMS:,} rows here; split them over packs")
        return rows

    def _cards(self, data: Any, where: Place) -> tuple[Record, ...]:
        cards: list[Record] = []
        for row in self._rows(data, None):
            with self.problems.gather():
                card, copies = self._card(row, place_of(row, where))
                cards += [card] * copies
            if len(cards) > limits.ITEMS:
                raise fault(row, f"this makes over {limits.ITEMS:,} cards; split them over packs")
        if not cards and not self.problems:
            raise fault(where, "there are no cards here; add a row for each under the header")
        return tuple(cards)

    def _card(self, row: dict[str, Any], where: Place) -> tuple[Record, int]:
        """The first column is the title, whatever it is called, unless it has another job."""
        for column, cell in row.items():
            if not isinstance(cell, str | None):
                raise fault(column, f"{shown(column)} needs text; put it in quotes")
        special = {name: find_name(name, row) for name in _CARD_COLUMNS}
        text, copies, image = (row.get(key or "") or "" for key in special.values())
        rest = [(key, cell or "") for key, cell in row.items() if key not in special.values()]
        figures = Record((key, cell) for key, cell in rest[1:] if cell)
        card = Record(title=rest[0][1] if rest else "", text=text, image=image, figures=figures)
        if copies in _BLANKS:
            return card, 1
        return card, read_scalar("copies", _COPIES, copies, self.game, place_of(copies, where))
