"""The functions that print in the pack's language."""

from collections.abc import Callable

from playaid.messages import shown, suggestion
from playaid.model.language import ENGLISH, shipped_words
from playaid.model.markup import marked, on_page
from playaid.model.values import Value, is_flag
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import show


def _say(context: Context, word: Value, **values: Value) -> str:
    """One of playaid's own words. Rules see its English, so that every edition rolls alike."""
    if (name := show(word)) not in shipped_words():
        raise FormulaError(f"no word called {shown(name)}; {suggestion(name, shipped_words())}")
    given = {
        key: value if isinstance(value, int) and not is_flag(value) else show(value)
        for key, value in values.items()
    }
    try:
        return marked(ENGLISH.say(name, **given), on_page(context.game.language.say(name, **given)))
    except KeyError as missing:
        raise FormulaError(f"{shown(name)} needs a value for `{missing.args[0]}`") from None


LANGUAGE_FUNCTIONS: dict[str, Callable[..., Value]] = {"say": _say}
