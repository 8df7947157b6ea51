"""Steps, and the rules and records made of them. Each kind of step is in `rules.steps`."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Protocol, Self

from pydantic import Field, model_validator

from playaid.model.inputs import Input
from playaid.model.kind_registry import OneOfKinds
from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.validation import Data, Model, Source, Words, one_of
from playaid.model.values import fold

_Combine = Literal["list", "sum", "min", "max"]


class Recipes(Protocol):
    """The part of a `Game` in which a step looks up the rule or record that it uses."""

    def recipe(self, name: str) -> "Recipe | None": ...


class Step(OneOfKinds):
    """A formula, or one kind of step with its keys."""

    family = "a step"
    kinds: ClassVar[dict[str, type[Any]]] = {}
    shorthand = {"type": ["string", "number", "boolean", "array"]}
    draws: ClassVar[bool] = False  # whether its result depends on earlier draws

    when: Formula = NO_FORMULA
    else_: Formula = Field(NO_FORMULA, alias="else")
    times: Formula = NO_FORMULA
    for_: Words = Field("", alias="for")
    """Such as `figure in figures`."""
    combine: Annotated[_Combine, one_of(_Combine)] = "list"
    seeded_by: Formula = NO_FORMULA
    """The rolls hang on this text and on nothing else, not even the pack's seed."""
    edits: Formula = NO_FORMULA
    """Rows whose cells set the fields of the items, each row by its `number` or its place."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"value": data} if isinstance(data, str | list) else data

    @property
    def repeats(self) -> bool:
        return bool(self.times or self.for_)

    def inner_recipe(self, game: "Recipes") -> "Recipe | None":
        """Return the recipe whose values are this step's fields, if known without rolling."""
        return None

    @model_validator(mode="after")
    def _check_repeating(self) -> Self:
        if self.times and self.for_:
            raise ValueError("a step repeats by `times` or by `for`, not both; keep one")
        if self.combine != "list" and not self.repeats:
            raise ValueError("`combine` needs `times` or `for`; add one")
        if self.else_ and not self.when:
            raise ValueError("`else` needs a `when`; add one")
        return self


class Recipe(Model):
    """A record: it is only rolled and has no exact odds, so it may nest and hold lists and text."""

    title: Words = ""
    about: Words = ""
    source: Source = "rule"
    inputs: dict[Words, Input] = {}
    steps: dict[Words, Step]

    @cached_property
    def inputs_in_formulas(self) -> dict[str, Input]:
        return {one.name_in_formulas(name): one for name, one in self.inputs.items()}

    def in_formulas(self, key: str) -> str:
        """Return the name by which formulas know the input `key`."""
        return declared.name_in_formulas(key) if (declared := self.inputs.get(key)) else fold(key)


class Rule(Recipe):
    """Inputs with finite domains, steps in order, and results with bounds."""

    results: dict[Words, Input] = Field(min_length=1)


class Example(Model):
    """A worked example, which `playaid check` replays."""

    about: Words = ""
    use: Words
    with_: dict[Words, Data] = Field({}, alias="with")
    options: dict[Words, Data] = {}
    rolls: list[int] = []
    """Each roll's total, in order."""
    expect: dict[Words, Data] = Field(min_length=1)
