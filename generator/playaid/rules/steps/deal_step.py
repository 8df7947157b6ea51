"""`deal: COUNT or LIST`: hands counted kit and grades to figures, in order."""

from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from playaid.errors import fault
from playaid.mends import Example, Message
from playaid.messages import nearest, shown
from playaid.model.source_text import Formula
from playaid.model.validation import Words
from playaid.model.values import Record, Value, fold, to_value
from playaid.positions import place_of
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import how_many, kind_of, whole
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind

_REST = "rest"
# A formula for a record of counts; or each item with a formula for its count, or None for the rest.
_Counts = Formula | dict[str, Formula | None]


def _read_counts(data: object) -> _Counts:
    if isinstance(data, str):
        return Formula.read(data)
    if not isinstance(data, dict) or not all(isinstance(count, str) for count in data.values()):
        raise ValueError(
            Message("write kit as items with counts", Example("{Sword: 1, Spear: rest}"))
        )
    return {item: None if count == _REST else Formula.read(count) for item, count in data.items()}


class DealStep(StepKind, kind="deal"):
    """Hands counted kit and grades to figures, in order."""

    deal: Formula
    """How many records to make, or a list of records, to which the `kit` is handed in order."""
    kit: dict[Words, Annotated[Any, PlainValidator(_read_counts), WithJsonSchema({})]] = {}
    """For each field, each item and how many get it: `{weapon: {Sword: 1, Spear: rest}}`. A formula
    may give such a record. Those who are dealt `none` get nothing."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        for key, counts in data.items():
            if isinstance(counts, dict) and not nearest(key, cls.key_names(), cutoff=0.75):
                raise ValueError(
                    Message("what is dealt goes under `kit`", Example(f"kit: {{{key}: ...}}"))
                )
        return data

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        figures = interpreter.value(self.deal, scope)
        if not isinstance(figures, tuple):
            figures = [Record(number=n) for n in range(1, how_many(figures) + 1)]
        if not all(isinstance(figure, Record) for figure in figures):
            raise FormulaError("`deal` needs a number of figures, or a list of records")
        dealt = [Record(figure) for figure in figures]
        for field, counts in self.kit.items():
            items = _items(field, _worked_out(counts, interpreter, scope), len(dealt))
            for figure, item in zip(dealt, items, strict=True):
                figure[field] = item
        return sure(tuple(dealt))


def _worked_out(counts: _Counts, interpreter: Interpreter, scope: Scope) -> Value:
    if isinstance(counts, Formula):
        return interpreter.value(counts, scope)
    return Record(
        (item, _REST if count is None else interpreter.value(count, scope))
        for item, count in counts.items()
    )


def _items(field: str, counts: Value, size: int) -> list[Value]:
    """Return the item for each of `size` figures, from items with their counts."""
    if not isinstance(counts, Record):
        raise fault(field, f"{shown(field)} needs items with counts, not {kind_of(counts)}")
    rests = [item for item, count in counts.items() if count == _REST]
    given = sum(how_many(count) for item, count in counts.items() if item not in rests)
    if len(rests) > 1 or given > size or (given < size and not rests):
        raise fault(
            place_of(next(iter(counts), None), place_of(field)),
            f"this kit has {given} of {shown(field)} for {size} figures; "
            f"make the counts add up to {size}, or make one of them `{_REST}`",
        )
    items: list[Value] = []
    for item, count in counts.items():
        value = None if fold(item) == "none" else to_value(item)
        items += [value] * (size - given if count == _REST else whole(count))
    return items
