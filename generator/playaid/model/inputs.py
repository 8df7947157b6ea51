"""The YAML that declares an input, an option or a rule's result."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from playaid.mends import Example, Message
from playaid.model.input_type_base import GameData, InputType, Schema
from playaid.model.input_types import AnyInput, UntypedInput
from playaid.model.people import ABSENT, ID, RETURNS
from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.validation import Data, Model, Several, Source, Words, one_of
from playaid.model.values import Value, fold, to_value

_TypeName: Any = Literal[tuple(InputType.by_name)]
_People = Literal["party", "cast"]
_ID = {"type": "text", "as": ID, "about": "Who the row is, if its name is shared or changes"}
# The columns that every such list has, besides the game's own.
COMMON_COLUMNS: dict[str, dict[str, dict[str, str]]] = {
    "party": {
        ABSENT: {"type": "flag", "default": "false", "about": "Misses this week's fights"},
        "id": _ID,
    },
    "cast": {
        RETURNS: {
            "type": "flag",
            "default": "false",
            "about": "Ticked on a sheet to join the cast",
        },
        "id": _ID,
    },
}


class Input(Model):
    """What may be given: a range such as 1-12, a list of choices, a type, or the long form."""

    shorthand = {"type": ["string", "number", "array"]}

    title: Words = ""
    """Its label in the workbench and on the cover."""
    about: Words = ""
    """What it means, for `playaid list` and the workbench."""
    source: Source = "rule"
    """Where an option comes from. Pages mark a ruling with ‡ and house content with †."""
    range: Words = ""
    """The whole numbers that it takes, such as 1-12 or `1-$(values.most)`."""
    choices: Data = None
    """A list of choices, or each choice with a phrase that describes it."""
    keys_of: Words = ""
    """A table whose row names are the choices."""
    columns: dict[Words, "Input"] = {}
    """It takes rows with these columns, typed in the pack or read from a spreadsheet."""
    people: Annotated[_People, one_of(_People)] | None = None
    """For `columns`: the rows are the `party`, by default the pack's `players`, or the `cast`."""
    from_cast: bool = False
    """For text: it names an enemy, so the workbench offers the living members of the cast."""
    captions: bool = False
    """For `columns`: the pack may `show` columns of the user's own, which a page prints with
    `caption`. A party always may."""
    other_columns: bool = False
    """For `columns`: any other header of the list is a column too. Each row names them in `_own`,
    with whether the pack would `show` them."""
    aid: Words = ""
    """It takes the id of another aid of this make. Formulas get what that aid rolled."""
    figures_of: Words = ""
    """It takes another aid's id, by default those of all aids of this make. Formulas get their
    figures, each with `number`, `name`, `icon`, `side`, `style` and `size`."""
    type: Annotated[_TypeName, one_of(_TypeName)] = "any"
    """Its type, where none of the keys above gives one."""
    many: bool = False
    """Whether it takes a list of such values."""
    default: Data = None
    """Its value when none is given. Without this an input is `none` or an empty list, and an option
    has its first choice."""
    required: bool = False
    """Whether it must be given."""
    not_with: Several = []
    """The other inputs that may not be given together with this one."""
    also: Several = []
    """For a column: other spreadsheet headers that mean the same."""
    as_: Words = Field("", alias="as")
    """Its name in formulas. A key that formulas keep for themselves, such as `from`, needs one."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if isinstance(data, list):
            return {"choices": data}
        if isinstance(data, str):
            return {"type" if data[:1].isalpha() else "range": data}
        return data

    @property
    def takes_show(self) -> bool:
        return self.captions or self.people == "party"

    @model_validator(mode="after")
    def _check(self) -> "Input":
        self.only_one((*InputType.by_key, "type"), "an input")
        if self.people and "name" not in self.columns:
            raise ValueError("`people` needs `columns`, with one called `name`")
        for name, keys in COMMON_COLUMNS.get(self.people or "", {}).items():
            self.columns.setdefault(name, Input.model_validate(keys))
        if "choices" in self.model_fields_set:
            listed = isinstance(self.choices, list | dict) and self.choices
            if not listed or not all(isinstance(choice, str) for choice in self.choices):
                raise ValueError(
                    Message("`choices` needs a list of words or numbers", Example("[a, b]"))
                )
        return self

    @cached_property
    def kind(self) -> InputType:
        """The input's type, which knows how one value is described, read, tested and shown."""
        for key, keyed in InputType.by_key.items():
            if getattr(self, key):
                return keyed(self)
        typed = "type" in self.model_fields_set
        return InputType.by_name[self.type](self) if typed else UntypedInput(self)

    @property
    def takes_anything(self) -> bool:
        return isinstance(self.kind, AnyInput)

    @property
    def takes_rows(self) -> bool:
        return self.kind.control == "rows"

    @property
    def names_aids(self) -> bool:
        return bool(self.aid or self.figures_of) or self.type == "aid-id"

    def help_text(self) -> str:
        return self.about or self.title

    def describe(self, game: GameData) -> str:
        """Describe in words what may be given."""
        return self.kind.describe(game) + (", or a list of such" if self.many else "")

    def json_schema_in(self, game: GameData) -> Schema:
        """Return the JSON Schema of what a pack for this game may give."""
        one = self.kind.schema(game)
        if self.default == "":  # An input that is blank by default may be typed blank.
            one = {"anyOf": [one, {"const": ""}]}
        return {"anyOf": [{"type": "array", "items": one}, one]} if self._is_list else one

    def example_in(self, game: GameData) -> Value:
        """Return the default, or else a value for a starter pack to show."""
        if self.default is not None:
            return to_value(self.default)
        one = self.kind.example(game)
        return [one] if self._is_list else one

    @property
    def _is_list(self) -> bool:
        """Whether `many` makes a list of the value. Rows are a list already."""
        return self.many and not self.columns

    def name_in_formulas(self, key: str) -> str:
        """Return the name that formulas use for this input, which is declared under `key`."""
        return self.as_ or fold(key)


class Option(Input):
    """A variant of the rules. With no default, its first choice."""

    when: Formula = NO_FORMULA
    """While this is false the option has no effect, so the cover leaves it out."""
