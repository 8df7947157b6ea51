"""Parses formulas, and lists the operators and functions that they may use."""

import ast
import inspect
import keyword
import operator
import re
import warnings
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model.values import Value
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas import operations
from playaid.rules.formulas.game_functions import GAME_FUNCTIONS
from playaid.rules.formulas.list_functions import LIST_FUNCTIONS
from playaid.rules.formulas.people_functions import PEOPLE_FUNCTIONS
from playaid.rules.formulas.row_functions import ROW_FUNCTIONS, SEARCH_FUNCTIONS
from playaid.rules.formulas.stat_block_functions import STAT_BLOCK_FUNCTIONS
from playaid.rules.formulas.text_functions import TEXT_FUNCTIONS

TAKE_CONTEXT = GAME_FUNCTIONS | SEARCH_FUNCTIONS | PEOPLE_FUNCTIONS | STAT_BLOCK_FUNCTIONS
FUNCTIONS = LIST_FUNCTIONS | ROW_FUNCTIONS | TEXT_FUNCTIONS | TAKE_CONTEXT
OVER_ODDS = ("chance", "average", "forecast")
# The functions that look into the items of a list, and so cost its whole size.
READ_THROUGH = {"counts", "join", "position", "rank", "sort", "tally", "to_text", "unique"}
NAMESPACES = ("options", "values", "tables", "rules")
CONSTANTS = {"true": True, "false": False, "none": None}

_OPERATORS: dict[type, Callable[[Value, Value], Value]] = {
    ast.Add: operations.add,
    ast.Sub: operations.arithmetic(operator.sub),
    ast.Mult: operations.arithmetic(operator.mul),
    ast.Div: operations.arithmetic(lambda a, b: Fraction(a) / b),
    ast.FloorDiv: operations.arithmetic(operator.floordiv),
    ast.Mod: operations.arithmetic(operator.mod),
    ast.Eq: operations.equal,
    ast.NotEq: lambda left, right: not operations.equal(left, right),
    ast.Lt: operations.ordering(operator.lt),
    ast.LtE: operations.ordering(operator.le),
    ast.Gt: operations.ordering(operator.gt),
    ast.GtE: operations.ordering(operator.ge),
    ast.In: operations.within,
    ast.NotIn: lambda item, group: not operations.within(item, group),
}
# What the comparisons come to for two whole numbers, which is by far the commonest case.
WHOLE_COMPARISONS: dict[type, Callable[[int, int], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_KEYWORDS = "|".join(keyword.kwlist)
_KEYWORD_FIELD = re.compile(rf"(?<=[^\s\d]\.)(?:{_KEYWORDS})\b|\b(?:{_KEYWORDS})(?==[^=])")
_SUFFIX = "_ǂ_"  # letters that make any keyword an ordinary name
LIKE_DICE = re.compile(r"(?<!\w)\d*d\d+\b")


def add_game_functions(functions: dict[str, Callable[..., Value]]) -> None:
    """Let formulas call these functions, whose first argument is the `Context`."""
    TAKE_CONTEXT.update(functions)
    FUNCTIONS.update(functions)


def parse(text: str) -> ast.expr:
    """Return a formula's syntax tree, or raise a `FormulaError` that says how to mend it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _parse(" ".join(text.strip().splitlines()))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    if LIKE_DICE.search(text):
        mend = "formulas hold no dice, so roll them in a `roll` step"
    elif "$(" in text:
        mend = "in a formula write the name alone, without `$(`; for words, use `text`"
    elif re.search(r"(?<![=<>!])=(?!=)", text) and "(" not in text:
        mend = "compare with `==`"
    elif re.search(r"^if .* then |\?.*:", text):
        mend = "write a choice as `A if TEST else B`"
    else:
        mend = "check its brackets and operators, and put words in 'quotes' or under `text`"
    raise FormulaError(f"cannot read the formula {shown(text)}; {mend}")


def _parse(line: str) -> ast.expr:
    """Parse one line, allowing a field's name to be a keyword of Python's, as in `row.class`."""
    suffixed = _KEYWORD_FIELD.sub(rf"\g<0>{_SUFFIX}", line)
    tree = ast.parse(suffixed, mode="eval").body
    for node in ast.walk(tree) if suffixed != line else ():
        for name, part in ast.iter_fields(node):
            if isinstance(part, str):
                setattr(node, name, part.replace(_SUFFIX, ""))
    return tree


def operation(op: ast.AST) -> Callable[[Value, Value], Value]:
    if type(op) not in _OPERATORS:
        raise FormulaError("formulas have + - * / // % == != < <= > >= in, and, or, not; use those")
    return _OPERATORS[type(op)]


def function_for(name: str, node: ast.Call) -> Callable[..., Value]:
    """Return the function that a formula calls by this name, after checking its arguments."""
    if name not in FUNCTIONS:
        meant = "count" if name in ("len", "length", "size") else name
        mend = suggestion(meant, [*FUNCTIONS, *OVER_ODDS])
        raise FormulaError(Message(f"no function called {shown(name)}", mend))
    _check_arguments(name, len(node.args), *(named.arg or "**" for named in node.keywords))
    return FUNCTIONS[name]


@lru_cache(maxsize=1024)
def _check_arguments(name: str, count: int, *keywords: str) -> None:
    signature = inspect.signature(FUNCTIONS[name])
    try:
        signature.bind(*[None] * (count + (name in TAKE_CONTEXT)), **dict.fromkeys(keywords))
    except TypeError:
        takes = ", ".join(list(signature.parameters)[name in TAKE_CONTEXT :])
        raise FormulaError(f"wrong arguments; write {name}({takes})") from None
