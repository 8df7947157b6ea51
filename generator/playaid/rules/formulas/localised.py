"""Formats values and texts for the page, in the pack's language.

Each result is the English or typed text, which rules see, with its page text beside it.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.rolls.ranges import OPEN, RollRange, language_of_key, parse_spans
from playaid.model.tables import Table, TableRow
from playaid.model.text import inline
from playaid.model.text.language import Language
from playaid.model.text.markup import marked, on_page
from playaid.model.values import Record, Value
from playaid.positions import Text, place_of
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.game_functions import printed_key, table_in
from playaid.rules.formulas.operations import Chance, ForecastFigure, joined, kind_of, show

_TOO_WIDE = re.compile(r"[1-9]\d{3}")
_DIGITS = 60


def in_language(value: Value, game: Game) -> str:
    """Like `show`, but with the language's own yes and no, numbers and titles."""
    if isinstance(value, str):
        return value
    if game.is_plain_english:
        return show(value)
    if isinstance(value, tuple):
        return joined((in_language(item, game) for item in value), ", ")
    if isinstance(value, Table):
        return game.translation.marked(Text(value.title, place_of(value.name)))
    language, typed = game.language, show(value)
    if isinstance(value, bool):
        return marked(typed, language.say("yes" if value else "no"))
    if isinstance(value, ForecastFigure) and value.spread:
        figure, spread = language.number(value.figure), language.number(value.spread)
        return marked(typed, language.say("about", figure=figure, margin=spread))
    return as_figure(typed, game) if isinstance(value, Chance | ForecastFigure) else typed


def as_figure(text: str, game: Game) -> str:
    """Return a figure that playaid wrote, such as `16.7%`, to print in the language's way."""
    return marked(text, game.language.number(text))


def key_in_language(table: Table, row: TableRow, language: Language) -> str:
    """Return a row's key as it prints.

    A roll in another language's words is put into this one's.
    """
    typed = printed_key(table, row)
    if not table.claims or language_of_key(row.key) in (None, language.base):
        return typed
    return marked(typed, ", ".join(_in_words(s, language) for s in parse_spans(row.key) or []))


def _in_words(span: RollRange, language: Language) -> str:
    if span.low == -OPEN:
        return language.say("or_less", number=span.high)
    if span.high == OPEN:
        return language.say("or_more", number=span.low)
    if span.low < min(0, span.high):
        return language.say("from_to", low=span.low, high=span.high)
    return str(span) if span.low == span.high else f"{span.low}–{span.high}"


def _rows(game: Game, function: Callable[..., Value], context: Value, table: Value) -> Value:
    source = table_in(table, game)
    keys = (key_in_language(source, row, game.language) for row in source.rows)
    return tuple(
        Record(row, key=key) if source.claims and isinstance(row["key"], str) else row
        for row, key in zip(function(context, table), keys, strict=True)
    )


def _results(game: Game, function: Callable[..., Record], *given: Value) -> Record:
    """Call `results`, and translate the two names of fields that playaid itself gave."""
    ours = {"result": game.language.say("result"), "key": game.language.say("row_name")}
    return Record(
        (marked(name, ours[name]) if name in ours and not place_of(name).file else name, value)
        for name, value in function(*given).items()
    )


def reordered(values: Iterable[tuple[str, str]], order: Sequence[str]) -> list[str]:
    """Return the page text of placeholders' values, in the `order` of a translation."""
    waiting = defaultdict(list)
    for placeholder, value in values:
        waiting[placeholder].append(on_page(value))
    return [waiting[placeholder].pop(0) for placeholder in order]


def as_template(node: ast.JoinedStr) -> tuple[str, list[str]]:
    """Return an f-string as the template that a translator sees, and each part's placeholder.

    A part that is only words has an empty one.
    """
    words = [part.value if isinstance(part, ast.Constant) else None for part in node.values]
    names = ["" if isinstance(p, ast.Constant) else ast.unparse(p)[1:-1] for p in node.values]
    pieces = (f"$({name})" if name else str(word) for name, word in zip(names, words, strict=True))
    return "".join(pieces), names


def filled_translation(translated: str, values: list[tuple[str, str]]) -> str:
    """Return the translation of an f-string, with `values` in its placeholders."""
    if not values:
        return translated
    placeholder = "|".join(re.escape(name) for name, _ in values)
    pieces = re.split(rf"\$\(\s*({placeholder})\s*\)", translated)
    pieces[1::2] = reordered(values, pieces[1::2])
    return "".join(pieces)


def _printing(game: Game, function: Callable[..., str], *given: Value, **named: Value) -> str:
    """Call a function that prints its first argument, after putting that into the language."""

    def printed(value: Value) -> Value:
        return in_language(value, game) if isinstance(value, bool | Fraction | Table) else value

    first = [tuple(map(printed, v)) if isinstance(v, tuple) else printed(v) for v in given[:1]]
    return function(*first, *given[1:], **named)


def _figure(game: Game, function: Callable[..., str], *given: Value, **named: Value) -> str:
    return as_figure(function(*given, **named), game)


def _dice(game: Game, function: Callable[..., str], *given: Value, **named: Value) -> str:
    return marked(typed := function(*given, **named), game.language.dice(typed))


def _ordinal(game: Game, function: Callable[..., str], n: Value) -> str:
    """Call `ordinal`. It stands in the game's own sentences, so it stays English where they do."""
    typed = function(n)
    if game.is_foreign:
        return typed
    place = typed if game.language.base == "en" else int(n)
    return marked(typed, game.language.say("ordinal", count=int(n), place=place))


def _plural(
    game: Game, function: Callable[..., str], count: Value, one: Value, many: Value = None
) -> str:
    """Call `plural`, using the translation's form of the word for this count."""
    typed = function(count, one, many)
    word = game.translation.of(show(one), int(count) if count == int(count) else 2)
    return typed if word is None else marked(typed, function(count, word, word))


# By the name of a formula's function: how to call it for a language other than plain English.
IN_LANGUAGE: dict[str, Callable[..., Value]] = {
    **dict.fromkeys(("bold", "italic", "quiet", "to_text", "join", "tally"), _printing),
    **dict.fromkeys(("capital", "upper", "lower"), _printing),
    **dict.fromkeys(("percent", "decimal"), _figure),
    "dice": _dice,
    "ordinal": _ordinal,
    "plural": _plural,
    "results": _results,
    "rows": _rows,
}


def formatted(value: Value, spec: str, game: Game) -> str:
    """Format a value as after the colon in `f'{n:03}'`.

    The formats are Python's, except that a half rounds up, as in every function.
    """
    if not spec:
        return in_language(value, game)
    try:
        if not _TOO_WIDE.search(spec) and not spec.endswith(("c", "n")):
            with localcontext(prec=_DIGITS, rounding=ROUND_HALF_UP):
                text = format(_formattable(value, spec), spec)
            if isinstance(value, int | Fraction):
                return as_figure(text, game)
            page = in_language(value, game)
            return text if game.is_plain_english else marked(text, format(on_page(page), spec))
    except (ValueError, ArithmeticError):
        pass
    raise FormulaError(
        f"{shown(spec)} is not a format for {kind_of(value)}; write one such as 03, + or .1f"
    )


def _formattable(value: Value, spec: str) -> int | Decimal | str:
    if isinstance(value, int) and not ("." in spec or spec.endswith(tuple("efg%"))):
        return int(value)
    if isinstance(value, int | Fraction):
        return Decimal(value.numerator) / value.denominator
    if inline.plain(text := show(value)) != text:
        raise FormulaError("a format cannot take emphasis or symbols; format first, then add them")
    return text
