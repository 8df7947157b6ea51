"""Finds the formulas in a step, and so the names that it reads.

Exact odds forget all other names.
"""

from collections.abc import Iterator, Mapping

from playaid.model.recipes import Step
from playaid.model.source_text import SourceText, Template, sources_in
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import CompiledFormula, compiled
from playaid.rules.formulas.templates import parse_loop, parse_template

INPUTS = "inputs"  # the name under which steps find all their inputs as one record
TAKEN = "\0taken"  # the name under which exact odds carry what has been drawn
_NAMES_READ = "_names_read"
_BEFORE_REPEATING = ("when", "else_", "times", "edits")


def formulas_in(text: str) -> list[CompiledFormula]:
    """Compile a template's placeholders. Any other text is compiled as one formula."""
    try:
        is_template = isinstance(text, Template)
        parts = parse_template(text).placeholders if is_template else [text] if text else []
        return [compiled(part) for part in parts]
    except FormulaError as error:
        raise placed(error, text) from None


def names_in(text: str) -> set[str]:
    return {name for formula in formulas_in(text) for name in formula.names | formula.maybe_names}


def outer_formulas(step: Step) -> list[str]:
    """Return the step's formulas that are worked out once, before it repeats.

    The last is the list of its `for`.
    """
    loop = parse_loop(step.for_)[1] if step.for_ else ""
    return [*(getattr(step, key) for key in _BEFORE_REPEATING), loop]


def inner_sources(step: Step) -> Iterator[tuple[str, SourceText]]:
    """Yield the step's formulas and templates that are not `outer_formulas`, each with its key."""
    for key, value in step:  # Unlike `vars`, this leaves out what a step has cached as it ran.
        if key not in _BEFORE_REPEATING:
            yield from ((key, part) for part in sources_in(value) if isinstance(part, SourceText))


def nested_steps(step: Step) -> Iterator[Mapping[str, Step]]:
    """Yield each mapping of further steps that the step holds."""
    for _, value in step:
        if isinstance(value, dict) and any(isinstance(part, Step) for part in value.values()):
            yield value


def all_formulas(step: Step) -> Iterator[CompiledFormula]:
    """Yield every formula of the step and of the steps within it."""
    for text in [*outer_formulas(step), *(text for _, text in inner_sources(step))]:
        yield from formulas_in(text)
    for steps in nested_steps(step):
        for inner in steps.values():
            yield from all_formulas(inner)


def names_read(step: Step) -> frozenset[str]:
    """Return the names that the step may read. They may include some that it does not."""
    # A step never changes, so it keeps the answer, as it would that of a `cached_property`.
    if (names := vars(step).get(_NAMES_READ)) is None:
        texts = [*outer_formulas(step), *(text for _, text in inner_sources(step))]
        inner = (names_read(each) for steps in nested_steps(step) for each in steps.values())
        names = frozenset([TAKEN] * step.draws).union(*map(names_in, texts), *inner)
        vars(step)[_NAMES_READ] = names
    return names


def still_needed(steps: Mapping[str, Step], kept: set[str]) -> list[set[str]]:
    """Return, for each step, the names that a later step reads or that are `kept` to the end."""
    needed = [kept]
    for step in reversed(list(steps.values())[1:]):
        needed.append(needed[-1] | names_read(step))
    return needed[::-1]
