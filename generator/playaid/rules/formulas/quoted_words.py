"""Finds the quoted texts that a formula can give as its value, and so may need translating."""

import ast
from collections.abc import Iterator

from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.grammar import parse
from playaid.rules.formulas.localised import as_template

# The functions whose results may hold the text that they are given.
_PASSING = {
    *("bold", "italic", "quiet", "capital", "upper", "lower", "to_text", "join", "tally"),
    *("either", "first", "last", "flatten", "unique", "record"),
}
_PARTS = {
    ast.IfExp: ("body", "orelse"),
    ast.BoolOp: ("values",),
    ast.BinOp: ("left", "right"),
    ast.List: ("elts",),
    ast.ListComp: ("elt",),
    ast.GeneratorExp: ("elt",),
    ast.FormattedValue: ("value",),
    ast.Subscript: ("value",),
}


def quoted_words(formula: str) -> Iterator[tuple[str, bool]]:
    """Yield each text, and whether `plural` counts it.

    An f-string is one text, with placeholders.
    """
    try:
        return _within(parse(formula))
    except FormulaError:  # such as dice, in a key that takes either
        return iter(())


def field_names(formula: str) -> list[str]:
    """Return the names that a formula such as `record(Speed=3)` gives to its fields."""
    return [keyword.arg for keyword in getattr(parse(formula), "keywords", ())]


def _within(node: ast.AST | list[ast.expr]) -> Iterator[tuple[str, bool]]:
    if isinstance(node, list):
        for each in node:
            yield from _within(each)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value, False
    elif isinstance(node, ast.JoinedStr):
        yield as_template(node)[0], False
        yield from _within([part for part in node.values if not isinstance(part, ast.Constant)])
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield from _within_call(node.func.id, node)
    else:
        for part in _PARTS.get(type(node), ()):
            yield from _within(getattr(node, part))


def _within_call(name: str, node: ast.Call) -> Iterator[tuple[str, bool]]:
    if name == "plural":
        yield from ((words, True) for words, _ in _within(node.args[1:2]))
    elif name in _PASSING:
        yield from _within([*node.args, *(keyword.value for keyword in node.keywords)])
