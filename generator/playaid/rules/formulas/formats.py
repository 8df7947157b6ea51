"""The format after a colon in an f-string, as in f'{n:03}' or f'{share:.1f}'."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from playaid.messages import shown
from playaid.model import marks
from playaid.model.game import Game
from playaid.model.markup import marked, on_page
from playaid.model.values import Value
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.localised import as_figure, in_language
from playaid.rules.formulas.operations import kind_of, show

_TOO_WIDE = re.compile(r"[1-9]\d{3}")
_DIGITS = 60


def formatted(value: Value, spec: str, game: Game) -> str:
    """Python's formats, except that a half rounds up, as it does in every function."""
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
    if marks.plain(text := show(value)) != text:
        raise FormulaError("a format cannot take emphasis or symbols; format first, then add them")
    return text
