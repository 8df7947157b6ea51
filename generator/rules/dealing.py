"""Handing counted kit and grades to figures, in order."""

from generator.reading import limits
from generator.reading.problems import fault, place_of, shown
from generator.reading.specs.steps import Step
from generator.reading.values import Record, Value, fold, to_value
from generator.rules.context import Context, Scope
from generator.rules.errors import FormulaError
from generator.rules.formulas import evaluate
from generator.rules.kinds import kind_of, whole
from generator.rules.reads import REST


def deal(step: Step, scope: Scope, context: Context) -> tuple[Record, ...]:
    figures = evaluate(step.deal, scope, context)
    if not isinstance(figures, tuple):
        figures = [Record(number=n) for n in range(1, how_many(figures) + 1)]
    if not all(isinstance(figure, Record) for figure in figures):
        raise FormulaError("`deal` needs a number of figures, or a list of records")
    dealt = [Record(figure) for figure in figures]
    for field, kit in step.kit.items():
        items = _items(field, _counts(kit, scope, context), len(dealt))
        for figure, item in zip(dealt, items, strict=True):
            figure[field] = item
    return tuple(dealt)


def how_many(value: Value) -> int:
    if whole(value) < 0:
        raise FormulaError(f"a count cannot be {value}; keep it from going below 0")
    if value > limits.ITEMS:
        raise FormulaError(
            f"this makes {value:,} items, which is over {limits.ITEMS:,}; ask for fewer"
        )
    return whole(value)


def _counts(kit: Value, scope: Scope, context: Context) -> Value:
    if isinstance(kit, str):
        return evaluate(kit, scope, context)
    if not isinstance(kit, dict) or not all(isinstance(count, str) for count in kit.values()):
        raise FormulaError("write kit as items with counts, such as `{Sword: 1, Spear: rest}`")
    return Record({k: v if v == REST else evaluate(v, scope, context) for k, v in kit.items()})


def _items(field: str, counts: Value, size: int) -> list[Value]:
    if not isinstance(counts, Record):
        raise fault(field, f"{shown(field)} needs items with counts, not {kind_of(counts)}")
    rests = [item for item, count in counts.items() if count == REST]
    given = sum(how_many(count) for item, count in counts.items() if item not in rests)
    if len(rests) > 1 or given > size or (given < size and not rests):
        raise fault(
            place_of(next(iter(counts), None), place_of(field)),
            f"this kit has {given} of {shown(field)} for {size} figures; "
            f"make the counts add up to {size}, or make one of them `{REST}`",
        )
    items: list[Value] = []
    for item, count in counts.items():
        value = None if fold(item) == "none" else to_value(item)
        items += [value] * (size - given if count == REST else whole(count))
    return items
