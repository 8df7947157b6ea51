"""Stops a theme's template that loops for ever, or builds a huge text or list.

Jinja's sandbox limits what a template can reach, not what it can spend. Here every loop, call,
operator and output is charged to an allowance that grows with the data of the page.
"""

import inspect
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView
from functools import wraps
from types import GeneratorType
from typing import Any, cast

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from playaid.layout.job import RunawayTemplateError
from playaid.layout.page_data import to_json

# Sizes are in characters.
_ITEM = 16  # A turn of a loop or an item of a list counts as this much.
_FOR_A_FACE, _FOR_A_RECORD = 60_000, 500  # Each face and each record allows this much output.
_WORK_PER_OUTPUT = 20
_MOST_AT_ONCE = 20_000_000  # No single operation may be able to make more than this.
_MOST_DIGITS = 10_000
# A template gets this much processor time, and a second more for this much data.
_SECONDS, _DATA_A_SECOND = 2, 50_000
# These filters and methods can give a result as large as the product of two arguments.
_MULTIPLYING = {
    *("batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust", "slice"),
    *("to_bytes", "tojson", "translate", "urlize", "wordwrap", "zfill"),
}
_TOO_MUCH = "it loops too long, or makes far more than a page can hold"


class LimitedEnvironment(ImmutableSandboxedEnvironment):
    """Extends Jinja's sandbox to raise RunawayTemplateError when a template does too much."""

    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def limit(self, source_length: int) -> None:
        """Puts the limits on the filters, so call it after adding them.

        `source_length` is the size of the theme's templates, which may be output once for each
        record.
        """
        self._source_length = source_length
        self.filters = {name: self._limited(name, each) for name, each in self.filters.items()}
        # Passing the context stops Jinja from evaluating a filter when it compiles the template.
        self.filters["_turns"] = pass_context(lambda _, items: self._turns(items))
        self.filters["_made"] = pass_context(lambda _, value: self._made(value))
        self.filters["_printed"] = pass_context(lambda _, value: self._printed(value))

    def allow(self, data: dict[str, Any]) -> None:
        """Starts the allowance for one document."""
        text = to_json(data)
        faces, records = 2 + len(data.get("faces", ())), text.count("{")
        repeated = records * (_FOR_A_RECORD + self._source_length)
        self._largest = self._output = faces * _FOR_A_FACE + repeated + 20 * len(text)
        self._work = self._output * _WORK_PER_OUTPUT
        self._deadline = time.thread_time() + _SECONDS + len(text) / _DATA_A_SECOND

    def call(self, context: Context, function: Any, /, *args: Any, **keys: Any) -> Any:
        method = inspect.unwrap(function) if inspect.isfunction(function) else function
        if inspect.isroutine(method):
            args = _listed(args) if method.__name__ == "join" else args
            given = [value for key, value in keys.items() if not key.startswith("_")]
            self._check_in_advance(
                method.__name__, [getattr(method, "__self__", ""), *args, *given]
            )
        return self._made(super().call(context, function, *args, **keys))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and isinstance(left, int) and isinstance(right, int):
            _within(left.bit_length() * right, 3 * _MOST_DIGITS)
        elif operator == "*" and isinstance(left, int | float) != isinstance(right, int | float):
            _within(self._reach(left) * self._reach(right), self._largest)
        elif operator == "%":
            self._check_in_advance(
                "format", [left, *(right if isinstance(right, tuple) else [right])]
            )
        return self._made(super().call_binop(context, operator, left, right))

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        _AddChecks().visit(tree)
        tree.set_environment(self)
        return tree

    def _limited(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def limited(*args: Any, **keys: Any) -> Any:
            args = _listed(args) if name in _MULTIPLYING else args
            self._check_in_advance(name, [*args, *keys.values()])
            result = function(*args, **keys)
            return self._each_made(result) if type(result) is GeneratorType else self._made(result)

        return limited

    def _check_in_advance(self, name: str, values: list[Any]) -> None:
        """Refuses what would fill the memory in one step, before that step is taken."""
        if name in _MULTIPLYING:
            *_, second, first = sorted([1, 1, *map(self._reach, values)])
            _within(first * second, _MOST_AT_ONCE)
        elif name == "round" and len(values) > 1:
            _within(max(map(self._reach, values[1:])), _MOST_DIGITS)
        elif name in ("format", "format_map") and isinstance(pattern := values[0], str):
            widths = re.findall(r"(?:%|\{[^{}:]*:)[^%{}\d]*?[<>^=0#+ -]*(\d*)\.?(\d*)", pattern)
            measure = self._reach if re.search(r"%[-+ #\d.]*\*|:[^{}]*\{", pattern) else self._size
            widest = [int(digits[:12] or 0) for pair in widths for digits in pair]
            fields = pattern.count("%") + pattern.count("{")
            _within(fields * max([*widest, *map(measure, values[1:]), 0]), _MOST_AT_ONCE)

    def _reach(self, value: Any) -> int:
        """Return how large the value could make a result. A number may be a count or a width."""
        return abs(value) if isinstance(value, int) else self._size(value)

    def _size(self, value: Any) -> int:
        """Return roughly the value's length as text. Counting stops once it is over the limit."""
        total, waiting = 0, [value]
        while waiting and total <= self._largest:
            each = waiting.pop()
            if isinstance(each, Namespace):
                each = object.__getattribute__(each, "_Namespace__attrs")
            if isinstance(each, str | bytes):
                total += len(each)
            elif isinstance(each, int):
                total += _within(each.bit_length() // 3, _MOST_DIGITS)
            elif isinstance(each, dict | list | tuple | set | MappingView):
                total += _ITEM * len(each)
                waiting += [*each, *each.values()] if isinstance(each, Mapping) else each  # type: ignore[arg-type]
        return total

    def _made(self, value: Any) -> Any:
        """Charges for a value that the template has made, and returns it."""
        self._spend(_within(self._size(value), self._largest))
        return value

    def _each_made(self, items: Iterable[Any]) -> Iterator[Any]:
        return (self._made(item) for item in items)

    def _printed(self, value: Any) -> Any:
        """Charges for a value that the template outputs, and returns it."""
        self._output -= self._size(value)
        _within(0, self._output)
        self._spend(0)
        return value

    def _turns(self, items: Iterable[Any]) -> Iterator[Any]:
        """Charges for each turn of a loop."""
        for item in items:
            self._spend(0)
            yield item

    def _spend(self, size: int) -> None:
        self._work -= size + _ITEM
        if self._work < 0 or time.thread_time() > self._deadline:
            raise RunawayTemplateError(_TOO_MUCH)


def _within(size: int, most: int) -> int:
    if size > most:
        raise RunawayTemplateError(_TOO_MUCH)
    return size


def _listed(values: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return the values with lazy sequences turned into lists, which can be measured."""
    return tuple(list(each) if isinstance(each, Iterator | range) else each for each in values)


class _AddChecks(NodeTransformer):
    """Rewrites a template so that its loops, output and literals pass through our filters.

    The sandbox has no hook for those.
    """

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_turns", cast(nodes.Expr, node.iter))
        elif isinstance(node, nodes.Output):
            node.nodes = [_through("_printed", each) for each in node.nodes]
        elif isinstance(node, nodes.Include):
            node.template = _through("_made", node.template)
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple):
            return _through("_made", node) if getattr(node, "ctx", "load") == "load" else node
        return node


def _through(name: str, value: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)
