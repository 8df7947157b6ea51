"""`figure: ROW`: a person, each of whose fields is typed, taken from the cast, or rolled."""

from typing import Self

from pydantic import model_validator

from playaid.model.people import (
    CAST_ID,
    LISTED_AS,
    MET_IN,
    NAMED,
    NTH,
    USUAL_NAME,
    WHO,
    cast_id,
    text_in,
    typed_cells,
    who_of,
)
from playaid.model.recipes import Step
from playaid.model.source_text import Formula
from playaid.model.values import Record, Value
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import kind_of
from playaid.rules.formulas.people_functions import cast_of
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.running.interpreter import Interpreter, StepKind
from playaid.rules.steps.nested_step import NestedStep

_KNOWN = "_known"  # the name by which the steps after `name` see the figure's row of the cast
_SETTLED_VALUE = "\0settled"  # a name that no formula can read


class _Settled(StepKind):
    """Stands in for a step whose value is known, so that it can still be edited and kept."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        return sure(scope[_SETTLED_VALUE])


_SETTLED = _Settled.model_construct()  # One serves for all, as a step is slow to make.


class FigureStep(NestedStep, kind="figure"):
    """Rolls a person by its `steps`, one of which gives his `name`.

    A typed cell takes the place of the step of its name. Failing that, so does a cell of his row in
    the cast, which the steps after `name` see as `_known`. `_named` says whether the referee chose
    his name.
    """

    figure: Formula
    """What was typed about him, as a record; or `record()` if nothing was."""

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if "name" not in self.steps:
            raise ValueError("a figure needs `name` among its `steps`; add it")
        return self

    def names_for(self, key: str) -> set[str]:
        return {_KNOWN, NAMED} if key == "steps" else set()

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        if interpreter.roller.exact:
            raise FormulaError("a figure has no exact odds; roll it in a record or an aid")
        typed = interpreter.value(self.figure, scope)
        if not isinstance(typed, Record | None):
            raise FormulaError(f"`figure` needs a record, not {kind_of(typed)}")
        figure = _Figure(interpreter, {**scope, _KNOWN: None, NAMED: False}, path)
        cells = typed_cells(typed or {})
        for name, step in self.steps.items():
            if name == "name":
                usual = interpreter.step(step, figure.scope, path.below(name))[0][0]
                figure.identify(usual, typed or Record(), self._row_of_edits(interpreter, scope))
            elif (value := cells.get(name, figure.known.get(name))) is not None:
                figure.settle(name, value)
            else:
                figure.add(name, step)
        is_only_a_name = cells.keys() & self.steps.keys() <= {"name", "notes"}
        is_one_person = who_of(typed) and not (typed and typed.get(NTH))
        if is_only_a_name and is_one_person and figure.is_missing_from_the_cast:
            note = f"the cast has nobody called {cells.get('name')}, so he is rolled as a new man"
            interpreter.notes[note] = None
        return sure(figure.fields)

    def _row_of_edits(self, interpreter: Interpreter, scope: Scope) -> Record:
        """Return the row of `edits` that is for this figure, or an empty one."""
        number = scope["number"] if self.repeats else 1
        rows = enumerate(interpreter.value(self.edits, scope) or (), 1)
        return next((row for at, row in rows if (row.get("number") or at) == number), Record())


class _Figure:
    """Holds one figure's fields while his steps are run."""

    def __init__(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> None:
        self.scope, self.fields = scope, Record()
        self.known: dict[str, Value] = {}
        self._interpreter, self._path = interpreter, path
        self._cast = cast_of(interpreter.context)

    @property
    def is_missing_from_the_cast(self) -> bool:
        is_named_in_a_list = self.fields[NAMED] and self.fields[LISTED_AS]
        return bool(self._cast.rows and is_named_in_a_list and not self.known)

    def add(self, name: str, step: Step) -> Value:
        """Run a step, and return its value after any edit."""
        scopes = self._interpreter.steps({name: step}, sure(self.scope), set(), self._path)
        self.scope = scopes[0][0]
        self.fields[name] = self.scope[name]
        return self.fields[name]

    def settle(self, name: str, value: Value) -> Value:
        self.scope = {**self.scope, _SETTLED_VALUE: value}
        return self.add(name, _SETTLED)

    def identify(self, usual: Value, typed: Record, edits: Record) -> None:
        """Settle his name and who he is, and look for him in the cast."""
        row = edits if edits.get("name") else typed
        listed = text_in(row, "name")
        is_counted = bool(listed and row.get(NTH))
        usual = self.settle(USUAL_NAME, listed if is_counted else usual)
        name = self.settle("name", typed.get("name") or usual)
        self.settle(NAMED, bool(name != usual or typed.get(NAMED) or (listed and not is_counted)))
        self.settle(WHO, who_of(typed) if row is typed and not listed else who_of(row) or listed)
        self.settle(LISTED_AS, listed)
        self.settle(CAST_ID, self._cast_id(row if listed else None))
        so_far = Record(typed_cells(typed) | typed_cells(edits) | self.fields)
        member = self._cast.likeliest(so_far)
        self.scope, self.known = {**self.scope, _KNOWN: member}, typed_cells(member or {})

    def _cast_id(self, row: Record | None) -> str:
        """A listed figure is the same under any seed. A rolled one is whoever this roll made."""
        aid = self._path.text.partition("/")[0].partition("~")[0]
        if row is not None:
            aid = "-".join(filter(None, [aid, text_in(row, MET_IN)]))
            return cast_id(aid, who_of(row), typed_cells(row))
        roller = self._interpreter.roller
        return cast_id(aid, roller.seed if isinstance(roller, Seeded) else "", self._path.text)
