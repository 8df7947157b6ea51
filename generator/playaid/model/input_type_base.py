"""The base class of the types of input. The types themselves are in `input_types`.

A game holds its inputs, so the types see the game and their declaration only through protocols.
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
Control = Literal["text", "long-text", "number", "flag", "choice", "image", "rows", "map"]
T_co = TypeVar("T_co", covariant=True)


class Named(Protocol[T_co]):
    """One of a game's catalogs, such as its tables."""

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
    """The files and aids of the open pack that a form can offer as choices."""

    def file_names(self, suffixes: Collection[str]) -> list[str]:
        """Return the files beside the pack that have one of these endings."""

    def aid_titles(self, make: str) -> dict[str, str]:
        """Return the titles of the pack's aids of this make, by id. An empty make means all."""

    def phrase(self, name: str, choice: str, template: Any) -> str:
        """Return a choice's description, filled in as if the input `name` had that choice."""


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
        """Describe in words what one value may be, for messages and `playaid list`."""
        return self.description

    def read(self, name: str, data: Any, game: GameData, where: object) -> Value:
        """Return the value that was typed for the input `name`, or raise a problem at `where`."""
        if not isinstance(data, str):
            mend = "if it has a colon or brackets in it, put it in quotes"
            raise fault(where, f"`{name}` needs one value ({self.declared.describe(game)}); {mend}")
        return self.read_text(name, data, game, where)

    def read_text(self, name: str, text: str, game: GameData, where: object) -> Value:
        """Do the work of `read` for data that is text, and not a list or a mapping."""
        return as_displayed(text)

    def choices(self, game: GameData) -> list[str]:
        """Return the names to choose from, as typed. The list is empty if this is not a choice."""
        return []

    def limits(self, game: GameData) -> RollRange:
        """Return the least and the most that a number may be."""
        return RollRange(-OPEN, OPEN)

    def domain(self, game: GameData) -> Sequence[Value] | None:
        """Return every allowed value, or None if they cannot be listed."""
        return None

    def bound(self, game: GameData) -> Callable[[Value], bool]:
        """Return a function that tests whether a rule's input or result is of this type."""
        domain = self.domain(game)
        return (lambda value: True) if domain is None else set(domain).__contains__

    def schema(self, game: GameData) -> Schema:
        """Return the JSON Schema of one value."""
        return SCALAR_SCHEMA

    def example(self, game: GameData) -> Value:
        """Return a value for a starter pack to show."""
        domain = self.domain(game)
        return domain[0] if domain else "..."

    def as_line(self, data: Any) -> str | None:
        """Return a typed list or mapping as one line that reads the same, if one does."""
        return None

    def labels(self, name: str, game: GameData, pack: PackChoices) -> dict[str, str] | None:
        """Return the values that a form offers with their labels, or None if it is typed in."""
        return None


def mapping_schema(inputs: Mapping[str, Declaration], game: GameData) -> Schema:
    """Return the JSON Schema of a mapping that gives values for these inputs."""
    properties = {
        name: {"description": one.help_text(), **one.json_schema_in(game)}
        for name, one in inputs.items()
    }
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
