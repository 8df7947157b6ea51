"""What a type of input must be able to say. The types themselves are in `input_types`.

A game holds its inputs, so the types know the game and the declaration only by these protocols.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from playaid.errors import fault
from playaid.model.rolls.ranges import OPEN, RollRange
from playaid.model.tables import Table
from playaid.model.text.cell_text import as_displayed
from playaid.model.validation import SCALAR_SCHEMA
from playaid.model.values import Value

Schema = dict[str, Any]  # a JSON Schema
Control = Literal["text", "long-text", "number", "flag", "choice", "image", "rows"]
T_co = TypeVar("T_co", covariant=True)


class Named(Protocol[T_co]):
    """One of a game's catalogs: its names, and the thing of each name."""

    def __iter__(self) -> Iterator[str]: ...
    def need(self, word: str, where: object = None) -> T_co: ...


class GameData(Protocol):
    """The parts of a `Game` that an input may depend on."""

    @property
    def values(self) -> Named[Value]: ...
    @property
    def tables(self) -> Named[Table]: ...

    own_tables: list[str]
    whole: bool


class Declaration(Protocol):
    """The parts of an `Input` that its type reads."""

    @property
    def range(self) -> str: ...
    @property
    def choices(self) -> Any: ...
    @property
    def keys_of(self) -> str: ...
    @property
    def aid(self) -> str: ...
    @property
    def figures_of(self) -> str: ...
    @property
    def columns(self) -> Mapping[str, "Declaration"]: ...
    @property
    def kind(self) -> "InputType": ...
    def json_schema_in(self, game: GameData) -> Schema: ...
    def example_in(self, game: GameData) -> Value: ...
    def help_text(self) -> str: ...
    def describe(self, game: GameData) -> str: ...


class PackChoices(Protocol):
    """What the open pack has for a form to offer."""

    def file_names(self, suffixes: Collection[str]) -> list[str]:
        """The files beside the pack that have one of these endings."""

    def aid_titles(self, make: str) -> dict[str, str]:
        """The title of each of its aids of this make, by id. With no make, of them all."""

    def phrase(self, name: str, choice: str, template: Any) -> str:
        """A choice's description, filled in as if the input `name` had that choice."""


class InputType:
    """One type of input. The defaults are those of a line of text that may say anything.

    A type that is written `type: number` is declared as `class NumberInput(InputType,
    name="number")`; one with a key of its own in `Input`, with `key="range"`. That registers it.
    """

    by_name: ClassVar[dict[str, type["InputType"]]] = {}
    by_key: ClassVar[dict[str, type["InputType"]]] = {}

    description: ClassVar[str] = "anything"
    control: ClassVar[Control] = "text"
    """Which of the workbench's controls shows it."""
    is_prose: ClassVar[bool] = False
    """Its dashes and commas are part of the text, and not blanks and separators."""
    is_reference: ClassVar[bool] = False
    """It names a file or an aid that is looked for later, so its value keeps its position."""
    is_rating: ClassVar[bool] = False
    """A number or a choice: a roster that leaves it blank gets a note."""

    def __init_subclass__(cls, name: str = "", key: str = "") -> None:
        if name:
            cls.by_name[name] = cls
        if key:
            cls.by_key[key] = cls

    def __init__(self, declared: Declaration) -> None:
        self.declared = declared

    def describe(self, game: GameData) -> str:
        """What one value may be, in words for messages and `playaid list`."""
        return self.description

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        """The value that was typed for the input `name`. Raises, at `where`, if it is wrong."""
        if not isinstance(data, str):
            mend = "if it has a colon or brackets in it, put it in quotes"
            raise fault(where, f"`{name}` needs one value ({self.declared.describe(game)}); {mend}")
        return self.read_text(name, data, game, where)

    def read_text(self, name: str, text: str, game: GameData, where: object) -> Value:
        """The same, once it is known to be text and not a list or a mapping."""
        return as_displayed(text)

    def choices(self, game: GameData) -> list[str]:
        """The names to choose from, as typed; none if it is not a choice."""
        return []

    def limits(self, game: GameData) -> RollRange:
        """The least and the most that a number may be."""
        return RollRange(-OPEN, OPEN)

    def domain(self, game: GameData) -> Sequence[Value] | None:
        """Every allowed value, or None if they cannot be listed."""
        return None

    def bound(self, game: GameData) -> Callable[[Value], bool]:
        """A test of whether a value that a rule is given, or gives, is of this type."""
        domain = self.domain(game)
        return (lambda value: True) if domain is None else set(domain).__contains__

    def schema(self, game: GameData) -> Schema:
        """The JSON Schema of one value."""
        return SCALAR_SCHEMA

    def example(self, game: GameData) -> Value:
        """A value for a starter pack to show."""
        domain = self.domain(game)
        return domain[0] if domain else "..."

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str] | None:
        """What a form offers, each value with its label. None if the value is typed in."""
        return None


def mapping_schema(inputs: Mapping[str, Declaration], game: GameData) -> Schema:
    """The JSON Schema of a mapping that gives values for these inputs."""
    properties = {
        name: {"description": one.help_text(), **one.json_schema_in(game)}
        for name, one in inputs.items()
    }
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
