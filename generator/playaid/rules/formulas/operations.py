"""How each kind of value prints, and the operations that formulas may do on values."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.tables import Table, TableRow
from playaid.model.text.inline import unstyled
from playaid.model.text.language import ENGLISH
from playaid.model.text.markup import made_from
from playaid.model.values import Record, Value, find_name, fold, is_flag
from playaid.rules.formula_errors import FormulaError

LONGEST = 100_000  # items in a list, or characters in a text
_LARGEST_NUMBER = 10**18
_MOST_BITS = 20_000


class Chance(Fraction):
    """A fraction that prints as a percentage."""

    __slots__ = ()


class ForecastFigure(Fraction):
    """A figure of a forecast, which prints in its own words, such as `about 72%, ±3`."""

    figure = spread = ""  # as they print; an exact figure has no spread
    margin = Fraction(0)

    @classmethod
    def of(
        cls, value: Fraction, figure: str, spread: str = "", margin: Fraction = Fraction(0)
    ) -> "ForecastFigure":
        made = cls(value)
        made.figure, made.spread, made.margin = figure, spread, margin
        return made

    @property
    def words(self) -> str:
        estimate = self.spread and ENGLISH.say("about", figure=self.figure, margin=self.spread)
        return estimate or self.figure

    def __str__(self) -> str:
        return self.words


def percent(chance: Fraction | int, decimals: int = 0) -> str:
    """Write a chance as a percentage, rounded half up, but as 0% or 100% only if it is exactly
    that.
    """
    scale = 10**decimals
    top, bottom = chance.as_integer_ratio()  # whole numbers are far quicker than Fractions
    rounded = (abs(top) * 200 * scale + bottom) // (2 * bottom)
    sign = "-" if top < 0 else ""
    if 0 < top < bottom and rounded == 0:
        sign, rounded = "<", 1
    elif 0 < top < bottom and rounded == 100 * scale:
        sign, rounded = ">", rounded - 1
    whole, part = divmod(rounded, scale)
    return f"{sign}{whole}" + (f".{part:0{decimals}}%" if part else "%")


def show(value: Value) -> str:
    """Return a value as page text."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Chance):
        return percent(value)
    if isinstance(value, tuple):
        return joined(map(show, value), ", ")
    if isinstance(value, Record):
        raise FormulaError(f"a record cannot be printed whole; pick one of {', '.join(value)}")
    return value.title if isinstance(value, Table) else str(value)


def joined(words: Iterable[str], between: str) -> str:
    """Join the words that are not empty. Raise as soon as the text would be too long."""
    kept, length = [], 0
    for word in filter(None, words):
        kept.append(word)
        length += len(word) + len(between)
        if length > LONGEST + len(between):
            break
    return made_from(lambda glue, *parts: str(bounded(glue.join(parts))), between, *kept)


def kind_of(value: Value) -> str:
    """Describe a value for an error message, such as "the number 3" or "a list"."""
    if isinstance(value, str):
        return f"the text {shown(value)}"
    if is_flag(value):
        return str(value).lower()
    if isinstance(value, int | Fraction):
        return f"the number {value}"
    names = {tuple: "a list", Record: "a record", Table: "a table"}
    return names.get(type(value), "nothing (an empty input, or a step whose `when` failed)")


def number(value: Value) -> Value:
    """Return `value` if it is a number, and else raise. True and false count as 1 and 0."""
    if type(value) is not int and not isinstance(value, int | Fraction):
        raise FormulaError(f"a number is needed here, not {kind_of(value)}")
    return value


def whole(value: Value) -> int:
    if type(value) is int:
        return value
    if number(value).denominator != 1:
        raise FormulaError(f"a whole number is needed here, not {value}; round it with floor()")
    return int(value)


def how_many(value: Value) -> int:
    """Return `value` as a count of things to make. Raise if it is below 0 or over the limit."""
    if whole(value) < 0:
        raise FormulaError(f"a count cannot be {value}; keep it from going below 0")
    if value > limits.ITEMS:
        raise FormulaError(
            f"this makes {value:,} items, which is over {limits.ITEMS:,}; ask for fewer"
        )
    return whole(value)


def listed(value: Value) -> tuple[Value, ...]:
    """Return `value` if it is a list, and else raise. No value counts as an empty list."""
    if type(value) is not tuple and not isinstance(value, tuple | None):
        raise FormulaError(f"a list is needed here, not {kind_of(value)}")
    return value or ()


def bounded(value: Value) -> Value:
    """Return `value`, or raise if it is too large to work with."""
    if type(value) is int and abs(value) <= _LARGEST_NUMBER:  # by far the commonest case
        return value
    if isinstance(value, str | tuple):
        if len(value) > LONGEST:
            raise FormulaError(f"this makes a list or text over {LONGEST:,} long; make it shorter")
    elif isinstance(value, Fraction):
        if value.denominator.bit_length() > _MOST_BITS:
            raise FormulaError("this makes a fraction too fine to work with; round it")
        return bounded(value.numerator) if value.denominator == 1 else value
    elif abs(value) > _LARGEST_NUMBER:
        raise FormulaError("this makes a number too large to work with")
    return value


def add(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        return left + right
    if isinstance(left, str) and isinstance(right, str):
        return bounded(made_from(str.__add__, left, right))
    if isinstance(left, tuple) and isinstance(right, tuple):
        return bounded(left + right)
    if not (isinstance(left, int | Fraction) and isinstance(right, int | Fraction)):
        raise FormulaError(f"cannot add {kind_of(left)} and {kind_of(right)}; make them one kind")
    return bounded(left + right)


def arithmetic(operation: Callable[[Value, Value], Value]) -> Callable[[Value, Value], Value]:
    def apply(left: Value, right: Value) -> Value:
        try:
            if type(left) is int and type(right) is int:
                value = operation(left, right)
                return (
                    value
                    if type(value) is int and abs(value) <= _LARGEST_NUMBER
                    else bounded(value)
                )
            return bounded(operation(number(left), number(right)))
        except ZeroDivisionError:
            raise FormulaError("this divides by zero; guard it with `if`") from None

    return apply


def ordering(operation: Callable[[Value, Value], bool]) -> Callable[[Value, Value], bool]:
    return lambda left, right: operation(number(left), number(right))


def equal(left: Value, right: Value) -> bool:
    """Return whether two values are equal, ignoring the emphasis in texts."""
    if left == right:
        return True
    return isinstance(left, str) and isinstance(right, str) and unstyled(left) == unstyled(right)


def within(item: Value, group: Value) -> bool:
    """Return `item in group`, for a table's keys, a text, a record's fields or a list."""
    if isinstance(group, Table):
        return row_index(group, item) is not None
    if isinstance(group, str) and isinstance(item, str):
        return unstyled(item) in unstyled(group)
    items = group if isinstance(group, Record) else listed(group)
    if item in items:
        return True
    texts = [other for other in items if isinstance(other, str)] if isinstance(item, str) else ()
    return bool(texts) and unstyled(item) in map(unstyled, texts)


def member(owner: Value, name: str) -> Value:
    """Return a record's field, a table's row, or that field of every item of a list."""
    if isinstance(owner, Record):
        if name in owner:
            return owner[name]
        if (key := find_name(name, owner)) is None:
            raise FormulaError(Message(f"no field called {shown(name)}", suggestion(name, owner)))
        return owner[key]
    if isinstance(owner, tuple):
        return tuple(
            [i[name] if type(i) is Record and name in i else member(i, name) for i in owner]
        )
    if isinstance(owner, Table):
        return item_at(owner, name)
    raise FormulaError(f"cannot take {shown(name)} of {kind_of(owner)}")


def item_at(owner: Value, key: Value) -> Value:
    """Return `owner[key]`. The items of a list count from 1."""
    if isinstance(owner, Table):
        return row_of(owner, key).value
    if isinstance(owner, tuple) and not isinstance(key, str):
        if not 1 <= whole(key) <= len(owner):
            raise FormulaError(f"no item {key} in a list of {len(owner)}; items count from 1")
        return owner[whole(key) - 1]
    return member(owner, str(key).lower() if isinstance(key, bool) else show(key))


def row_of(table: Table, key: Value) -> TableRow:
    if (index := row_index(table, key)) is None:
        mend = suggestion(show(key), [row.key for row in table.rows])
        raise FormulaError(
            Message(f"table {shown(table.name)} has no row {shown(show(key))}", mend)
        )
    return table.rows[index]


def row_index(table: Table, key: Value) -> int | None:
    if table.names:
        return table.names.get(fold(key))
    if not isinstance(key, int | Fraction):
        return None
    if not table.claims:
        return whole(key) - 1 if 1 <= key <= len(table.rows) else None
    inside = table.claims[0].span.low <= key <= table.claims[-1].span.high
    return table.row_at(whole(key)) if inside else None
