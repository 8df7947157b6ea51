"""Finds what later steps read of a step's value, so that exact odds can forget the rest.

A `Need` says which fields of a record are read, and whether the order of a list is. Other fields
are dropped, and a list whose order nothing reads is kept sorted.

`Readings` are the parts of later formulas that read the value and nothing else that is rolled.
Values with the same readings are merged: if `total >= 8` is the only one, two totals are kept. A
tally, such as `count([die for die in pool if die >= 5])`, stays equal for two lists when the same
die is added to both, so a pool that is only tallied can be merged die by die.
"""

import ast
from collections.abc import Hashable, Iterator, Mapping, Set
from typing import NamedTuple

from playaid.errors import PlayaidError
from playaid.model.recipes import Step
from playaid.model.source_text import Formula
from playaid.model.values import Value, identities, identity
from playaid.rules.context import Context, Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.compiler import compiled
from playaid.rules.formulas.templates import parse_loop
from playaid.rules.outcomes import Outcomes, merged
from playaid.rules.running.dependencies import (
    TAKEN,
    all_formulas,
    formulas_in,
    inner_sources,
    names_read,
    nested_steps,
    outer_formulas,
)

_ANY_ORDER = {"all", "any", "count", "max", "min", "sum"}  # the same for every order of a list
_KEEPS_MEMBERS = {"counts", "flatten", "unique"}  # in an order that hangs on the list's

_TALLIES = {"all", "any", "count", "max", "min", "sum"}
# Some other functions, such as chance(), give their arguments a meaning of their own.
_PLAIN_CALLS = {"abs", "clamp", *_TALLIES}
_OPERATORS = (ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.List, ast.Subscript, ast.UnaryOp)
_FEW = 6  # outcomes, which are quicker to keep than to compare


class Need(NamedTuple):
    fields: frozenset[str] | None = None  # folded; None if the value is read whole
    ordered: bool = True  # whether the order of its members matters


def needs_of(steps: Mapping[str, Step], kept: Set[str]) -> dict[str, Need]:
    """Return what later steps need of each step. The steps that are `kept` are needed whole."""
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
    return (formula.fields_read(name) for formula in all_formulas(step))


def _reads_order(step: Step, name: str, need: Need) -> bool:
    """Return whether what is needed of `step` may depend on the order of the list `name`."""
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
    """Return whether the node's value may depend on the order of the list `name`.

    `matters` says whether the order of the node's own value does, if that is a list.
    """
    if isinstance(node, ast.Name):
        return node.id == name and matters
    free = _in_any_order(node, matters)
    return any(
        _order_shows(child, name, child not in free)
        for part in ast.iter_child_nodes(node)
        for child in (ast.iter_child_nodes(part) if isinstance(part, ast.comprehension) else [part])
    )


def _in_any_order(node: ast.AST, matters: bool) -> list[ast.expr]:
    """Return the node's operands whose order makes no difference to it."""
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


class Readings(NamedTuple):
    """The formulas through which alone later steps see the step `name`."""

    name: str
    formulas: tuple[str, ...]
    other_names: tuple[str, ...]
    are_tallies: bool

    def merge(self, outcomes: Outcomes, scope: Scope, context: Context) -> Outcomes:
        """Merge the outcomes for which all the formulas give the same values."""
        if not (self.are_tallies or len(outcomes) > _FEW):
            return outcomes
        seen, runs = dict(scope), [compiled(formula).run for formula in self.formulas]

        def read(value: Value) -> Hashable:
            seen[self.name] = value
            try:
                return True, identities([run(seen, context) for run in runs])
            except (FormulaError, PlayaidError):
                # The later step will either report this, or have a test that avoids it.
                return False, identity(value)

        return merged(outcomes, read)


def readings_of(steps: Mapping[str, Step], kept: Set[str]) -> dict[str, Readings]:
    """Return the readings of each step for which merging by them may save work."""
    found: dict[str, Readings] = {}
    rolled: set[str] = set()
    for index, (name, step) in enumerate(steps.items()):
        later = dict(list(steps.items())[index + 1 :])
        rebound, reads = _names_bound(later), names_read(step)
        if "value" in vars(step) and not (step.repeats or reads & rolled):
            continue
        earlier, rolled = rolled, rolled | {name}
        if name in kept or name in rebound or TAKEN in reads:
            continue
        readers = [reader for reader in later.values() if name in names_read(reader)]
        trees = [formula.tree for reader in readers for formula in all_formulas(reader)]
        readings = None
        if step.repeats and step.combine == "list":
            readings = _readings(name, trees, earlier | rebound, tallies=True)
        # Where the next step alone reads the first roll, running it merges just as well.
        if not readings and (earlier or readers != list(later.values())[:1]):
            readings = _readings(name, trees, earlier | rebound, tallies=False)
        if readings:
            found[name] = readings
    return found


def _readings(
    name: str, trees: list[ast.expr], unsettled: Set[str], tallies: bool
) -> Readings | None:
    parts = [part for tree in trees for part in _parts(tree, name, unsettled, tallies)]
    found = [part for part in parts if part and not isinstance(part, ast.Name)]
    if len(found) < len(parts):
        return None
    others = {other for part in found for other in _names(part)} - {name}
    formulas = dict.fromkeys(map(ast.unparse, found))
    return Readings(name, tuple(formulas), tuple(sorted(others)), tallies)


def _parts(
    node: ast.AST, name: str, unsettled: Set[str], tallies: bool
) -> Iterator[ast.AST | None]:
    """Yield the largest parts of `node` that read `name` and no name in `unsettled`.

    Yield None where `name` is read in any other way.
    """
    names = _names(node)
    if name not in names:
        return
    if not names & unsettled and (not tallies or _is_tally(node, name)):
        yield node
    elif isinstance(node, _OPERATORS) or _called(node) in _PLAIN_CALLS:
        for child in ast.iter_child_nodes(node):
            yield from _parts(child, name, unsettled, tallies)
    else:
        yield None


def _is_tally(node: ast.AST, name: str) -> bool:
    """Return whether the node sums up what each member of the list `name` gives on its own."""
    if not (isinstance(node, ast.Call) and _called(node) in _TALLIES and len(node.args) == 1):
        return False
    members = node.args[0]
    if isinstance(members, ast.ListComp | ast.GeneratorExp):
        members = members.generators[0].iter
    elif isinstance(members, ast.Attribute):
        members = members.value
    return [n for n in ast.walk(node) if isinstance(n, ast.Name) and n.id == name] == [members]


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _names_bound(steps: Mapping[str, Step]) -> set[str]:
    """Return every name that these steps may give a value, at any depth, and perhaps more."""
    names = {"it", "number", *steps}
    for step in steps.values():
        names.update([parse_loop(step.for_)[0]] if step.for_ else [])
        names.update(*(value for value in vars(step).values() if isinstance(value, dict)))
        names.update(*map(_names_bound, nested_steps(step)))
    return names
