"""Which formulas a step holds, and so which names it reads."""

from collections.abc import Iterator, Mapping

from generator.reading.specs.steps import Step
from generator.rules.errors import FormulaError, placed
from generator.rules.formulas import Formula, compiled
from generator.rules.templates import parse_loop, parse_template

REST = "rest"
INPUTS = "inputs"  # the name under which steps find all their inputs as one record


def formulas_in(text: str, template: bool = False) -> list[Formula]:
    try:
        parts = parse_template(text).placeholders if template else [text] if text else []
        return [compiled(part) for part in parts]
    except FormulaError as error:
        raise placed(error, text) from None


def outer_texts(step: Step) -> list[str]:
    """The formulas that are worked out once, before the step repeats."""
    return [step.when, step.else_, step.times, parse_loop(step.for_)[1] if step.for_ else ""]


def inner_texts(step: Step) -> Iterator[tuple[str, bool]]:
    """The others, each with whether it is a template. `where` also sees `it`."""
    for template in (step.text, step.roll, step.draw, step.look_up, step.use, step.say, step.note):
        yield template, True
    for formula in (step.value, step.deal, step.key, step.column, step.plus, step.seeded_by):
        yield formula, False
    for formula in (step.require, step.pass_, *step.with_.values()):
        yield formula, False
    for kit in step.kit.values():
        for count in kit.values() if isinstance(kit, dict) else [kit]:
            if isinstance(count, str) and count != REST:
                yield count, False


def names_read(step: Step, inside: bool = False) -> set[str]:
    """May name more than is read, never less."""
    texts = [*inner_texts(step), (step.where, False)]
    texts += [] if inside else [(text, False) for text in outer_texts(step)]
    formulas = [formula for text in texts for formula in formulas_in(*text)]
    names = {name for formula in formulas for name in formula.names | formula.maybe_names}
    return names.union(*map(names_read, step.steps.values()))


def still_needed(steps: Mapping[str, Step], kept: set[str]) -> list[set[str]]:
    """After each step, the names that a later step reads or that are kept to the end."""
    needed = [kept]
    for step in reversed(list(steps.values())[1:]):
        needed.append(needed[-1] | names_read(step))
    return needed[::-1]
