"""The functions on people: the figures of a fight, the cast, and the party with its log."""

from collections.abc import Callable
from typing import NamedTuple

from playaid.messages import shown
from playaid.model.people import (
    ABSENT,
    CAST,
    LISTED_AS,
    MEMBER,
    NTH,
    OWN,
    PLAYED_BY,
    WHO,
    Cast,
    lines_of,
    text_in,
    who_of,
)
from playaid.model.values import Record, Value, fold
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import how_many, kind_of, listed, member, show


class _Remembered(NamedTuple):
    rows: Value
    cast: Cast


def _records(value: Value) -> tuple[Record, ...]:
    for one in listed(value):
        if not isinstance(one, Record):
            raise FormulaError(f"a list of records is needed here, but one is {kind_of(one)}")
    return listed(value)


def cast_of(context: Context) -> Cast:
    """Return the pack's cast, which is empty if the game has none."""
    rows = context.option(CAST) if context.game.options.find(CAST) else ()
    # Every figure asks, so the cast is indexed once for as long as its rows are the same.
    known = context.game.memo.get(_Remembered)
    if known is None or known.rows is not rows:
        known = context.game.memo[_Remembered] = _Remembered(rows, Cast(_records(rows)))
    return known.cast


def _each_of(context: Context, rows: Value) -> tuple[Record, ...]:
    """Return a row for each figure that the rows' `count` stands for, numbered if several."""
    counts = [how_many(row.get("count") or 1) for row in _records(rows)]
    context.spend(how_many(sum(counts)))
    found = []
    for row, count in zip(listed(rows), counts, strict=True):
        name = row.get("name")
        for nth in range(1, count + 1) if count > 1 else [None]:
            one = Record(row | {"count": None, NTH: nth, "_kind": name})
            if nth:
                one |= {"name": name and f"{name} {nth}", WHO: f"{who_of(row)}/{nth}"}
            one.copy_of = row
            found.append(one)
    return tuple(found)


def _with_cast(context: Context, figures: Value, *columns: Value) -> tuple[Record, ...]:
    """Return the figures with these columns of their rows in the cast, or else the defaults."""
    option, cast = context.game.options.find(CAST), cast_of(context)
    stranger = context.game.blank_row(option) if option else Record()
    matched = cast.matched(_records(figures))
    for figure in matched:
        row = cast.rows[figure[MEMBER] - 1] if figure[MEMBER] else stranger
        figure.update({fold(show(name)): member(row, show(name)) for name in columns})
    return tuple(matched)


def _present(context: Context, people: Value) -> tuple[Record, ...]:
    return tuple(one for one in _records(people) if not (one.get("dead") or one.get(ABSENT)))


def _with_newcomers(context: Context, party: Value, count: Value) -> tuple[Record, ...]:
    """Return the party and blank rows, which join it if their sheets are filled in."""
    if (aid := context.game.party_aid) is None:
        raise FormulaError(f"this game has no party; give an aid the key {shown('party')}")
    blank = context.game.blank_row(aid.inputs[aid.party_input]) | {LISTED_AS: "", OWN: ()}
    blanks = all(one.get("dead") for one in _records(party)) if count is None else how_many(count)
    return (*listed(party), *(Record(blank | {WHO: f"(new {n + 1})"}) for n in range(blanks)))


def _lines_of(context: Context, log: Value, people: Value) -> tuple[Record, ...]:
    """Return the lines of a log whose `name` means this person, or any of a list of them."""
    context.spend(len(listed(log)) // 4)
    return lines_of(_records(log), _records(people if isinstance(people, tuple) else (people,)))


def _caption(context: Context, row: Value) -> str:
    """Return the user's own columns that the pack shows of a row, after any namesake's player."""
    (one,) = _records((row or Record(),))
    own = (f"{cell['name']} {show(cell['value'])}" for cell in one.get(OWN, ()) if "value" in cell)
    return " · ".join(filter(None, [text_in(one, PLAYED_BY), *own]))


PEOPLE_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "caption": _caption,
    "each_of": _each_of,
    "lines_of": _lines_of,
    "present": _present,
    "with_cast": _with_cast,
    "with_newcomers": _with_newcomers,
}
