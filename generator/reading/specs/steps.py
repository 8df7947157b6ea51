"""Steps, and the rules and records made of them."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from generator.reading.models import SCALAR_SCHEMA, Data, Model, Source, Words, one_of
from generator.reading.problems import Text, nearest, place_of
from generator.reading.specs.inputs import Input
from generator.reading.values import fold


def _formula(data: object) -> str:
    # YAML takes a formula that starts with a bracket for a list of its own.
    if isinstance(data, list) and all(isinstance(part, str) for part in data):
        parts = [repr(str(part)) if getattr(part, "quoted", False) else part for part in data]
        return Text(f"[{', '.join(parts)}]", place_of(data))
    if not isinstance(data, str):
        raise ValueError("expected a formula here; if it has a colon in it, put it in quotes")
    return data


Formula = Annotated[
    str, PlainValidator(_formula), WithJsonSchema({"anyOf": [SCALAR_SCHEMA, {"type": "array"}]})
]
Template = Words  # text with $(formula) placeholders

_Combine = Literal["list", "sum", "min", "max"]
_KINDS = ("value", "text", "roll", "draw", "look_up", "use", "deal", "steps", "require", "note")
_COMPANIONS = {
    "key": ("look_up",),
    "column": ("roll", "draw", "look_up"),
    "where": ("roll", "draw"),
    "plus": ("roll",),
    "with_": ("use",),
    "pass_": ("use",),
    "kit": ("deal",),
    "say": ("require",),
}


class Step(Model):
    """A formula, or one kind of step with its keys."""

    shorthand = {"type": ["string", "number", "boolean", "array"]}

    value: Formula = ""
    text: Template = ""
    roll: Template = ""
    """Dice, or a table."""
    draw: Template = ""
    """A table, whose rows do not repeat within the aid until all have come up."""
    look_up: Template = ""
    """A table, whose row `key` is taken and has its inline dice rolled."""
    use: Template = ""
    """A rule or a record."""
    deal: Formula = ""
    """How many figures, or a list of them, to hand the `kit` to in order."""
    steps: dict[Words, "Step"] = {}
    require: Formula = ""
    """Stops the build unless this holds, and tells the user what `say` says."""
    note: Template = ""
    """Tells the user something when the pack is built, such as what was assumed."""

    key: Formula = ""
    column: Formula = ""
    where: Formula = ""
    """Roll again until this holds of `it`, the total or the row."""
    plus: Formula = ""
    """Added to the roll."""
    with_: dict[Words, Formula] = Field({}, alias="with")
    pass_: Formula = Field("", alias="pass")
    """A record, such as `inputs`, whose fields are passed to the inputs of the same names."""
    kit: dict[Words, Data] = {}
    """Field: each item and how many get it; one count may be `rest`."""
    say: Template = "these inputs do not go together"

    when: Formula = ""
    else_: Formula = Field("", alias="else")
    times: Formula = ""
    for_: Words = Field("", alias="for")
    """Such as `figure in figures`."""
    combine: Annotated[_Combine, one_of(_Combine)] = "list"
    seeded_by: Formula = ""
    """The rolls hang on this text and on nothing else, not even the pack's seed."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if isinstance(data, dict) and "deal" in data:
            for key, counts in data.items():
                if isinstance(counts, dict) and not nearest(key, cls.keys(), cutoff=0.75):
                    raise ValueError(f"what is dealt goes under `kit`, as in `kit: {{{key}: ...}}`")
        return {"value": data} if isinstance(data, str | list) else data

    @cached_property
    def kind(self) -> str:
        return self.only_one(_KINDS, "a step")

    @property
    def repeats(self) -> bool:
        return bool(self.times or self.for_)

    @model_validator(mode="after")
    def _check(self) -> "Step":
        self.check_companions(self.kind, _COMPANIONS)
        if self.times and self.for_:
            raise ValueError("a step repeats by `times` or by `for`, not both; keep one")
        if self.combine != "list" and not self.repeats:
            raise ValueError("`combine` needs `times` or `for`; add one")
        if self.else_ and not self.when:
            raise ValueError("`else` needs a `when`; add one")
        if self.kind == "look_up" and not self.key:
            raise ValueError("`look_up` needs `key`, the row to take; add it")
        return self


class Recipe(Model):
    """A record: rolled and never reckoned, so it may nest and hold lists and text."""

    title: Words = ""
    about: Words = ""
    source: Source = "rule"
    inputs: dict[Words, Input] = {}
    steps: dict[Words, Step]

    @cached_property
    def inputs_in_formulas(self) -> dict[str, Input]:
        return {one.name_in_formulas(name): one for name, one in self.inputs.items()}

    def in_formulas(self, key: str) -> str:
        """The name that formulas know an input by."""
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
