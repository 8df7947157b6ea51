"""Declarations of inputs, options and results."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.validation import Data, Model, Several, Source, Words, one_of
from playaid.model.values import fold

_Type = Literal["text", "long-text", "number", "flag", "table", "image", "cards", "any"]


class Input(Model):
    """What may be given: a range such as 1-12, a list of choices, a type, or the long form."""

    shorthand = {"type": ["string", "number", "array"]}

    title: Words = ""
    about: Words = ""
    source: Source = "rule"
    range: Words = ""
    """Whole numbers, such as 1-12."""
    choices: Data = None
    """A list; or each choice with a phrase that describes it."""
    keys_of: Words = ""
    """A table whose row names are the choices."""
    columns: dict[Words, "Input"] = {}
    """Rows with these columns, typed in the pack or read from a spreadsheet."""
    aid: Words = ""
    """The id of another aid in the pack, of this make. Formulas get what it rolled."""
    type: Annotated[_Type, one_of(_Type)] = "any"
    many: bool = False
    """A list of such values."""
    default: Data = None
    required: bool = False
    """It may not be left out."""
    also: Several = []
    """For a column: other headers that mean it."""
    as_: Words = Field("", alias="as")
    """Its name in formulas, where the key is no good as one."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if isinstance(data, list):
            return {"choices": data}
        if isinstance(data, str):
            return {"type" if data[:1].isalpha() else "range": data}
        return data

    @model_validator(mode="after")
    def _check(self) -> "Input":
        self.only_one(("range", "choices", "keys_of", "columns", "aid", "type"), "an input")
        if "choices" in self.model_fields_set:
            listed = isinstance(self.choices, list | dict) and self.choices
            if not listed or not all(isinstance(choice, str) for choice in self.choices):
                raise ValueError("`choices` needs a list of words or numbers, such as [a, b]")
        return self

    @property
    def takes_anything(self) -> bool:
        return self.type == "any" and "type" in self.model_fields_set

    @property
    def takes_rows(self) -> bool:
        return bool(self.columns) or self.type == "cards"

    def name_in_formulas(self, key: str) -> str:
        return self.as_ or fold(key)


class Option(Input):
    """A variant of the rules. With no default, its first choice."""

    when: Formula = NO_FORMULA
    """A formula: whether the other options leave this one anything to do."""
