"""The docstrings under a model's keys, which are the help that editors show.

pydantic can collect these, but would parse the source of every model each time that a command
starts. Only the JSON Schemas need them.
"""

import ast
import inspect
import textwrap
from itertools import pairwise


def docstring_of_each_field(model: type) -> dict[str, str]:
    """By the field's name. Where a subclass declares a field again, its declaration counts."""
    found: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith("playaid."):
            [definition] = ast.parse(textwrap.dedent(inspect.getsource(base))).body
            assert isinstance(definition, ast.ClassDef)
            for statement, following in pairwise([*definition.body, None]):
                if isinstance(statement, ast.AnnAssign):
                    found[ast.unparse(statement.target)] = _docstring(following)
    return {name: text for name, text in found.items() if text}


def _docstring(statement: ast.stmt | None) -> str:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return inspect.cleandoc(str(statement.value.value))
    return ""
