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
    """If this is false, the step is skipped. It is tested once, before any repeating."""
    else_: Formula = Field(NO_FORMULA, alias="else")
    """The value of a step that is skipped. By default it is `none`."""
    times: Formula = NO_FORMULA
    """Repeats the step this often, with `number` counting from 1."""
    for_: Words = Field("", alias="for")
    """Repeats the step for each item of a list, as in `figure in figures`."""
    combine: Annotated[_Combine, one_of(_Combine)] = "list"
    """What to make of the repeats. Records combine field by field, without their words. The sum,
    least or greatest of no repeats is 0."""
    seeded_by: Formula = NO_FORMULA
    """Makes the rolls depend only on this text and the step's name, and not on the seed. A rating
    that is seeded by a character's name is the same in every pack."""
    keyed_by: Formula = NO_FORMULA
    """A text for each repeat, which names its dice in place of its number. It then keeps its rolls
    when others come or go."""
    edits: Formula = NO_FORMULA
    """Rows that set fields of the step's items, as a pack's `edit` does. A row is for the item of
    its `number`, or else of its place. Blank cells set nothing. Not for rules."""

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
    """Its name in lists and on the cover."""
    about: Words = ""
    """What it is for, in `playaid list` and the workbench."""
    source: Source = "rule"
    """Where it comes from. Pages mark a ruling with ‡ and house content with †."""
    inputs: dict[Words, Input] = {}
    """The values that it is given. Each input of a rule needs a limited set of values."""
    steps: dict[Words, Step]
    """The values that it rolls or works out, in order."""

    @cached_property
    def inputs_in_formulas(self) -> dict[str, Input]:
        return {one.name_in_formulas(name): one for name, one in self.inputs.items()}

    def in_formulas(self, key: str) -> str:
        """Return the name by which formulas know the input `key`."""
        return self._names_in_formulas.get(key) or fold(key)

    @cached_property
    def _names_in_formulas(self) -> dict[str, str]:
        return {name: one.name_in_formulas(name) for name, one in self.inputs.items()}


class Rule(Recipe):
    """Inputs with finite domains, steps in order, and results with bounds."""

    results: dict[Words, Input] = {}
    """The steps that it gives back, each with the values that it can have. By default it gives its
    last step, whatever the value."""

    @model_validator(mode="after")
    def _has_results(self) -> Self:
        if not (self.results or self.steps):
            raise ValueError("a rule needs `steps`; add one")
        if not self.results:
            self.results[[*self.steps][-1]] = Input.model_validate("any")
        return self


class Example(Model):
    """A worked example, which `playaid check` replays."""

    about: Words = ""
    """What the example shows."""
    use: Words
    """The rule to replay."""
    with_: dict[Words, Data] = Field({}, alias="with")
    """The rule's inputs."""
    options: dict[Words, Data] = {}
    """The game's options, where they are not the defaults."""
    rolls: list[int] = []
    """Each roll's total, in order. For a table without dice, give the row's number."""
    expect: dict[Words, Data] = Field(min_length=1)
    """The results that must come out. A key such as `unit.size` names a field inside one."""
