"""The functions that find rows, take items by position, and make trees of rows."""

from collections.abc import Callable, Iterator

from playaid.model import limits
from playaid.model.tables import Table
from playaid.model.text.inline import unstyled
from playaid.model.values import Record, Value
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.game_functions import rows_of_table
from playaid.rules.formulas.operations import item_at, kind_of, listed, member, show, whole


def _comparable(value: Value) -> Value:
    """Return the form in which `find` compares a value.

    A whole number matches its own digits, as a name such as `303` may be read as either.
    """
    if isinstance(value, str):
        return unstyled(value).casefold()
    return str(int(value)) if isinstance(value, int) and not isinstance(value, bool) else value


def _matches(
    context: Context, source: Value, wanted: Value, fields: tuple[Value, ...]
) -> Iterator[Value]:
    """Yield the rows or items that match `wanted` in one of the `fields`.

    With no fields, a table is searched by its keys and a list by its items.
    """
    if wanted is None or wanted == "":
        return
    is_table = isinstance(source, Table)
    items, target = rows_of_table(source) if is_table else listed(source), _comparable(wanted)
    names = [show(field) for field in fields] or (["key"] if is_table else [])
    context.spend(len(items) // 4)
    for item in items:
        compared = [member(item, name) for name in names] or [item]
        if target in map(_comparable, compared):
            yield item


def _find_all(context: Context, source: Value, wanted: Value, *fields: Value) -> tuple[Value, ...]:
    return tuple(_matches(context, source, wanted, fields))


def _find(context: Context, source: Value, wanted: Value, *fields: Value) -> Value:
    return next(_matches(context, source, wanted, fields), None)


def _find_or_other(context: Context, table: Value, wanted: Value) -> Value:
    if row := _find(context, table, wanted) or _find(context, table, "other"):
        return row
    raise FormulaError(
        f"`{show(table)}` has no row for `{show(wanted)}`; add one, or a row `other`"
    )


def _filled(items: Value) -> tuple[Value, ...]:
    if not listed(items):
        raise FormulaError("this list is empty, so it has no item to take")
    return listed(items)


def _cycle(items: Value, n: Value) -> Value:
    return _filled(items)[(whole(n) - 1) % len(items)]


def _nearest(items: Value, n: Value) -> Value:
    return _filled(items)[max(1, min(whole(n), len(items))) - 1]


def _parent(rows: Value, number: int, field: Value) -> int:
    """Return the number of the row above this one in the tree, or 0."""
    parent = whole(member(item_at(listed(rows), number), show(field)) or 0)
    if not 0 <= parent <= len(rows):
        raise FormulaError(f"row {number} is under row {parent}, but there are {len(rows)} rows")
    return parent


def _ancestors(rows: Value, number: Value, field: Value) -> tuple[int, ...]:
    """Return the numbers of the rows above this one, nearest first.

    A chain that loops ends before it would repeat.
    """
    found: dict[int, None] = {}
    at = whole(number)
    while (at := _parent(rows, at, field)) and at not in found:
        found[at] = None
    return tuple(found)


def _tree(rows: Value, field: Value) -> Value:
    under: dict[int, list[int]] = {}
    for number, row in enumerate(listed(rows), 1):
        if not isinstance(row, Record):
            raise FormulaError(f"a tree is made of records, not {kind_of(row)}")
        under.setdefault(_parent(rows, number, field), []).append(number)

    def branches(parent: int, depth: int) -> tuple[Record, ...]:
        if depth > limits.NESTING:
            raise FormulaError(f"this tree is over {limits.NESTING} levels deep; flatten it")
        numbers = under.pop(parent, [])
        return tuple(Record(rows[n - 1], children=branches(n, depth + 1)) for n in numbers)

    roots = branches(0, 0)
    if under:
        raise FormulaError(f"the rows above row {min(under)} go round in a circle; break it")
    return roots


ROW_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "ancestors": _ancestors,
    "cycle": _cycle,
    "nearest": _nearest,
    "tree": _tree,
}
# Like the game's functions, these are given the context first.
SEARCH_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "find": _find,
    "find_all": _find_all,
    "find_or_other": _find_or_other,
}
