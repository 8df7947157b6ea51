"""The types of input, a class each. `InputType` says what each method is for."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar
from unicodedata import normalize

from playaid.errors import fault
from playaid.mends import Example
from playaid.messages import shown, suggestion
from playaid.model.input_type_base import GameData, InputType, PackChoices, Schema, mapping_schema
from playaid.model.rolls.dice import is_dice
from playaid.model.rolls.ranges import OPEN, RollRange, parse_spans
from playaid.model.text.cell_text import as_displayed
from playaid.model.validation import SCALAR_SCHEMA
from playaid.model.values import Record, Value, find_name, fold, titled, to_value
from playaid.positions import Text, place_of

BLANKS = ("", "-", "–", "—")  # what stands for no value, except in prose
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
YES_NO = {"true": "Yes", "false": "No"}
_GAME_VALUE = re.compile(r"\$\(values\.(\w+)\)")
_NUMBER = re.compile(r"([+\-]?[0-9]{1,15})(?:[.,]00?)?(?: ?%)?")
_FLAGS = dict.fromkeys(["true", "yes", "y", "on", "x", "1"], True)
_FLAGS |= dict.fromkeys(["false", "no", "n", "off", "0"], False)


class UntypedInput(InputType):
    """An input that declares no type. It is read as text, and a rule may pass it anything."""

    def schema(self, game: GameData) -> Schema:
        return {}


class TextInput(InputType, name="text"):
    """A line of text."""

    description, is_prose = "text", True

    def bound(self, game: GameData) -> Callable[[Value], bool]:
        return lambda value: isinstance(value, str)


class LongTextInput(InputType, name="long-text"):
    """Text of several lines."""

    description, is_prose, control = "text", True, "long-text"


class GroupInput(TextInput, name="group"):
    """Words that name monsters of the pack's bestiary, such as "2d4 imps and a troll"."""

    description = "monsters of the bestiary"

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        line = self.as_line(data)
        return Text(
            super().read(name, data if line is None else line, game, where), place_of(where)
        )

    def as_line(self, data: Any) -> str | None:
        if isinstance(data, dict) and all(isinstance(count, str) for count in data.values()):
            data = [f"{count} {kind}" for kind, count in data.items()]
        is_words = isinstance(data, list) and all(isinstance(part, str) for part in data)
        return ", ".join(data) if is_words else None


class InitiativeInput(TextInput, name="initiative"):
    """Dice, numbers and columns of the bestiary or the party, added up: `d20 + Init`."""

    description = "dice and columns, such as d20 + Init"

    def example(self, game: GameData) -> Value:
        return "d20"


class RollsInput(UntypedInput, name="rolls"):
    """Labels, each with a table or dice: `{Treasure: loot, Feet: 2d6*10}`."""

    description, is_prose = "labels, each with a table or dice", True

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        rolls = Record()
        for label, source in _labelled(data, where):
            if not isinstance(source, str):
                raise fault(where, f"{shown(label)} needs a table or dice", Example("Feet: 2d6*10"))
            table = None if is_dice(source) or not game.whole else game.tables.need(source)
            rolls[label or (table.title if table else source)] = source
        return rolls

    def example(self, game: GameData) -> Value:
        return {"Feet": "2d6*10"}

    def as_line(self, data: Any) -> str | None:
        pairs = [*_labelled(data, None)]
        line = ", ".join(f"{label}: {source}" if label else str(source) for label, source in pairs)
        return line if [*_labelled(line, None)] == pairs else None


def _labelled(data: Any, where: object) -> Iterator[tuple[str, Any]]:
    """Yield the labels and values of a mapping, a list, or a line such as `loot, Feet: 2d6`."""
    if isinstance(data, dict):
        yield from data.items()
    elif isinstance(data, list):
        yield from (pair for part in data for pair in _labelled(part, where))
    else:
        for label, _, source in (part.rpartition(":") for part in (data or "").split(",")):
            yield label.strip(" {"), Text(source.strip(" }"), place_of(data, place_of(where)))


class NumberInput(InputType, name="number"):
    """Any whole number."""

    description, is_rating, control = "a whole number", True, "number"

    def read_text(self, name: str, text: str, game: GameData, where: object) -> int:
        digits = whole_number(text)
        low, high = self.limits(game)
        if not digits or not low <= int(digits) <= high:
            allowed = f" from {low:,} to {high:,}" if high < OPEN else ""
            allowed = allowed or (f" of {low} or more" if low > -OPEN else "")
            raise fault(where, f"`{name}` needs a whole number{allowed}, not {shown(text)}")
        return int(digits)

    def bound(self, game: GameData) -> Callable[[Value], bool]:
        return lambda value: isinstance(value, int)

    def example(self, game: GameData) -> Value:
        return 1


class RangeInput(NumberInput, key="range"):
    """A whole number within a range, whose ends may be values of the game."""

    def limits(self, game: GameData) -> RollRange:
        declared = self.declared
        text = _GAME_VALUE.sub(lambda at: str(game.values.need(at[1], declared)), declared.range)
        spans = parse_spans(text) or []
        if len(spans) != 1 or spans[0].low > spans[0].high:
            raise fault(declared, f"{shown(declared.range)} is not a range; write it like 1-12")
        return spans[0]

    def describe(self, game: GameData) -> str:
        return str(self.limits(game))

    def domain(self, game: GameData) -> range | None:
        low, high = self.limits(game)
        return None if OPEN in (-low, high) else range(low, high + 1)

    def bound(self, game: GameData) -> Callable[[Value], bool]:
        low, high = self.limits(game)
        return lambda value: isinstance(value, int) and low <= value <= high

    def schema(self, game: GameData) -> Schema:
        low, high = self.limits(game)
        return {"type": "integer", "minimum": low, "maximum": high}

    def example(self, game: GameData) -> Value:
        if not (domain := self.domain(game)):
            return "..."
        return 1 if domain[:2] == range(2) else domain[0]  # 0 would show nothing


class FlagInput(InputType, name="flag"):
    """True or false, in any of the ways that people write them."""

    description, control = "true or false", "flag"

    def read_text(self, name: str, text: str, game: GameData, where: object) -> bool:
        if (word := fold(whole_number(text) or text)) not in _FLAGS:
            raise fault(where, f"`{name}` needs true or false, not {shown(text)}")
        return _FLAGS[word]

    def domain(self, game: GameData) -> Sequence[Value]:
        return [False, True]

    def schema(self, game: GameData) -> Schema:
        return {"enum": self.domain(game)}

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        return YES_NO


class NameInput(InputType):
    """The base of the types that take one of a list of names, in any letter case."""

    control = "choice"

    def describe(self, game: GameData) -> str:
        return ", ".join(self.choices(game))

    def read_text(self, name: str, text: str, game: GameData, where: object) -> Value:
        choices = self.choices(game)
        spellings = filter(None, [text, as_displayed(text), whole_number(text)])
        if (choice := next(filter(None, (find_name(s, choices) for s in spellings)), None)) is None:
            raise fault(where, f"unknown {name} {shown(text)}", suggestion(text, choices))
        return to_value(choice)

    def domain(self, game: GameData) -> Sequence[Value] | None:
        return [to_value(choice) for choice in self.choices(game)] or None

    def schema(self, game: GameData) -> Schema:
        if not (domain := self.domain(game)):
            return {}
        if lower := [c.lower() for c in domain if isinstance(c, str) and c != c.lower()]:
            return {"anyOf": [{"enum": domain}, {"enum": lower, "doNotSuggest": True}]}
        return {"enum": domain}


class ChoicesInput(NameInput, key="choices"):
    """One of the listed choices, each of which may have a phrase that describes it."""

    is_rating = True

    def choices(self, game: GameData) -> list[str]:
        return list(self.declared.choices)

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        choices = self.declared.choices
        if isinstance(choices, dict):
            return _distinct({c: pack.phrase(name, c, phrase) for c, phrase in choices.items()})
        return _distinct(dict.fromkeys(choices, ""))


class RowNameInput(NameInput, key="keys_of"):
    """The name of one of a table's rows."""

    is_rating = True

    def choices(self, game: GameData) -> list[str]:
        return [row.key for row in game.tables.need(self.declared.keys_of).rows]

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        rows = game.tables.need(self.declared.keys_of).rows
        return _distinct({row.key: _row_title(row.value) for row in rows})


class TableInput(NameInput, name="table"):
    """The name of one of the game's tables, or of the referee's."""

    def describe(self, game: GameData) -> str:
        return "a table's name"

    def choices(self, game: GameData) -> list[str]:
        return list(game.tables)

    def read_text(self, name: str, text: str, game: GameData, where: object) -> Value:
        # In a game that was read only in part, the table may be among what was left out.
        return super().read_text(name, text, game, where) if game.whole else as_displayed(text)

    def schema(self, game: GameData) -> Schema:
        return SCALAR_SCHEMA  # a pack may bring tables that the game's schema cannot list

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        names = [*game.own_tables, *(table for table in game.tables if table[0] != "_")]
        return _distinct({table: game.tables.need(table).title for table in names})


class ImageInput(InputType, name="image"):
    """The path of a picture."""

    description, is_reference, control = "a picture's path", True, "image"

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        return {file: file for file in pack.file_names(PICTURES)}


class ColumnsInput(InputType, key="columns"):
    """Rows under declared columns. As they may be in a file, `InputBinder` reads them."""

    control = "rows"

    def describe(self, game: GameData) -> str:
        return "rows or a file of " + ", ".join(self.declared.columns)

    def bound(self, game: GameData) -> Callable[[Value], bool]:
        return lambda value: isinstance(value, tuple)

    def schema(self, game: GameData) -> Schema:
        row = {"anyOf": [mapping_schema(self.declared.columns, game), SCALAR_SCHEMA]}
        return {"anyOf": [{"type": "array", "items": row}, {"type": ["string", "object"]}]}

    def example(self, game: GameData) -> Value:
        """Return one row, with the first column and the next one that is not prose."""
        columns = self.declared.columns
        first, *others = columns
        names = [first, *[name for name in others if not columns[name].kind.is_prose][:1]]
        return [{name: columns[name].example_in(game) for name in names}]


class CardsInput(UntypedInput, name="cards"):
    """Rows with any columns, each of which makes a card.

    `InputBinder` reads them.
    """

    description, control = "rows or a file", "rows"
    # Columns that become fields of a row's record, each with the other headers that mean it.
    own_columns: ClassVar[dict[str, tuple[str, ...]]] = {}


class TokensInput(CardsInput, name="tokens"):
    """Rows that each make a token, with further columns that say how it is drawn."""

    own_columns = {
        "number": ("no", "no.", "nr", "nr.", "#"),
        "colour": ("color",),
        **dict.fromkeys(("icon", "shape", "size", "style"), ()),
    }


class AidIdInput(UntypedInput, name="aid-id"):
    """The id of another aid in the pack, of any make."""

    description, is_reference, control = "the id of an aid in the pack", True, "choice"

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        return pack.aid_titles("")


class FiguresInput(AidIdInput, key="figures_of"):
    """The id of another aid in the pack, whose figures formulas get as a list."""


class AidInput(UntypedInput, key="aid"):
    """The id of another aid in the pack, of a given make."""

    is_reference, control = True, "choice"

    def describe(self, game: GameData) -> str:
        return f"the id of a {self.declared.aid} in the pack"

    def example(self, game: GameData) -> Value:
        return self.declared.aid

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str]:
        return pack.aid_titles(self.declared.aid)


class MapInput(UntypedInput, name="map"):
    """A map's keys, or only its ground.

    `InputBinder` reads its file and checks its keys first.
    """

    description, control, is_prose = "a map, its ground or a spreadsheet", "long-text", True

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        return _as_value(data if isinstance(data, dict) else {"ground": data})

    def example(self, game: GameData) -> Value:
        return "w w . h\n. . . h\n. s . .\n"


class MapChangesInput(UntypedInput, name="map-changes"):
    """The changes that are made to a map by hand. `InputBinder` checks their keys first."""

    description, control, is_prose = "changes to a map", "map", True

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        return _as_value(data)

    def example(self, game: GameData) -> Value:
        return Record(paint=Record(woods="0101"))


def _as_value(data: Any) -> Value:
    """Convert to records and tuples, leaving every word as text that knows where it was typed."""
    if isinstance(data, dict):
        return Record({key: _as_value(part) for key, part in data.items()})
    return tuple(map(_as_value, data)) if isinstance(data, list) else data


class AnyInput(UntypedInput, name="any"):
    """Any value, even a list or a record."""

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        value = to_value(data)
        return as_displayed(value) if isinstance(value, str) else value


def whole_number(text: str) -> str | None:
    """Return the digits of `8`, `8.00` or `8%`, or None if the text is not a whole number."""
    found = _NUMBER.fullmatch(normalize("NFKC", text).strip().replace("−", "-"))
    return found[1] if found else None


def _row_title(row: Value) -> str:
    name = row.get("name") or row.get("title") if isinstance(row, Record) else ""
    return name if isinstance(name, str) and "$(" not in name else ""


def _distinct(labels: dict[str, str]) -> dict[str, str]:
    """Put a choice's name in its label if the label is empty or the same as another's."""
    all_words = list(labels.values())
    names = {key: titled(key) if key[:1].isalpha() else key for key in labels}
    return {
        key: words
        if words and all_words.count(words) == 1
        else f"{names[key]}: {words}".strip(": ")
        for key, words in labels.items()
    }
