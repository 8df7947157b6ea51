"""What later steps need of a step's value, so that exact odds can forget the rest.

A pool whose order nothing reads is kept sorted, and a record keeps only the fields that are read.
"""

import ast
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from playaid.model.recipes import Step
from playaid.model.source_text import Formula
from playaid.rules.dependencies import (
    formulas_in,
    inner_sources,
    names_read,
    nested_steps,
    outer_formulas,
)
from playaid.rules.formulas.templates import parse_loop

_ANY_ORDER = {"all", "any", "count", "max", "min", "sum"}  # the same for every order of a list
_KEEPS_MEMBERS = {"counts", "flatten", "unique"}  # in an order that hangs on the list's


class Need(NamedTuple):
    fields: frozenset[str] | None = None  # folded; None if the value is read whole
    ordered: bool = True  # whether the order of its members matters


def needs_of(steps: Mapping[str, Step], kept: Set[str]) -> dict[str, Need]:
    """By step. The names that are `kept` are needed whole."""
    needs: dict[str, Need] = {}
    for name in reversed(list(steps)):
        later = [(steps[other], need) for other, need in needs.items()]
        readers = [(step, need) for step, need in later if name in names_read(step)]
        fields = [found for step, _ in readers for found in _fields_read(step, name)]
        whole = name in kept or None in fields
        needs[name] = Need(
            None if whole else frozenset().union(*filter(None, fields)),
            name in kept or any(_reads_order(step, name, need) for step, need in readers),
        )
    return needs


def _fields_read(step: Step, name: str) -> Iterator[frozenset[str] | None]:
    for text in [*outer_formulas(step), *(text for _, text in inner_sources(step))]:
        yield from (formula.fields_read(name) for formula in formulas_in(text))
    for steps in nested_steps(step):
        for inner in steps.values():
            yield from _fields_read(inner, name)


def _reads_order(step: Step, name: str, need: Need) -> bool:
    """Whether the step, of which `need` is needed, may differ with the order of the list `name`."""
    loop = parse_loop(step.for_)[1] if step.for_ else None
    gathers_in_order = (step.combine == "list" and need.ordered) or "number" in names_read(step)
    texts = [(text, True) for text in outer_formulas(step)[:-1]]  # the last is the loop
    texts += [(loop, gathers_in_order)] if loop else []
    for key, text in inner_sources(step):
        is_its_value = key == "value" and isinstance(text, Formula) and not step.repeats
        texts.append((text, need.ordered or not is_its_value))
    inner = (each for steps in nested_steps(step) for each in steps.values())
    return any(
        _order_shows(formula.tree, name, matters)
        for text, matters in texts
        for formula in formulas_in(text)
    ) or any(_reads_order(each, name, Need()) for each in inner)


def _order_shows(node: ast.AST, name: str, matters: bool) -> bool:
    """`matters` says whether the order of this node's own value does, should it be a list."""
    if isinstance(node, ast.Name):
        return node.id == name and matters
    free = _in_any_order(node, matters)
    return any(
        _order_shows(child, name, child not in free)
        for part in ast.iter_child_nodes(node)
        for child in (ast.iter_child_nodes(part) if isinstance(part, ast.comprehension) else [part])
    )


def _in_any_order(node: ast.AST, matters: bool) -> list[ast.expr]:
    """The node's operands whose order makes no difference to it."""
    match node:
        case ast.Call(func=ast.Name(id="sort"), args=[members]):
            return [members]
        case ast.Call(func=ast.Name(id=called)) if called in _ANY_ORDER:
            return node.args
        case ast.Call(func=ast.Name(id=called)) if called in _KEEPS_MEMBERS and not matters:
            return node.args
        case ast.Compare(ops=[ast.In() | ast.NotIn()]):
            return node.comparators
        case ast.ListComp() | ast.GeneratorExp() if not matters:
            return [loop.iter for loop in node.generators]
        case ast.Attribute() if not matters:
            return [node.value]
        case ast.BinOp(op=ast.Add()) if not matters:
            return [node.left, node.right]
    return []
