"""Checks the names in a whole game, its pages too, before anything is rolled."""

from collections.abc import Set

from playaid.blocks.page_check import PageCheck
from playaid.compose.carried_lists import carried_input
from playaid.compose.cover_facts import check_cover
from playaid.errors import Problems, fault
from playaid.messages import shown, suggestion
from playaid.model.aids import Aid, Carry
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.source_text import Template
from playaid.model.values import find_name
from playaid.rules.checks.reference_check import check_references


def check_game(
    game: Game, problems: Problems, more_aids: list[Aid] | None = None, is_sound: bool = False
) -> None:
    """Add to `problems` each name in the game that means nothing.

    `more_aids` are checked too. They are the aids that a pack composes from its own blocks.
    If the game `is_sound`, only they are checked.
    """
    if not game.whole:
        return
    check, before = PageCheck(game, problems), len(problems)
    if not (is_sound or game.memo.get(check_game)):
        _check_its_own(check)
        game.memo[check_game] = len(problems) == before
    for aid in more_aids or []:
        _check_aid(aid, check)


def _check_its_own(check: PageCheck) -> None:
    """Check everything in the game's own files."""
    game, problems = check.game, check.problems
    check_references(game, problems)
    check.inputs(game.options)
    check.loops()
    for recipe in [*game.rules.values(), *game.records.values()]:
        check.recipe(recipe)
    for option in game.options.values():
        check.text(option.when, set())
        for phrase in option.choices.values() if isinstance(option.choices, dict) else []:
            check.text(Template.read(phrase) if isinstance(phrase, str) else "", set())
    for ruling in game.rulings.values():
        check.spec(ruling, set())
    check_cover(check)
    for name in game.info.aids:
        if not game.aids.find(name):
            problems.add(name, game.aids.unknown(name))
    for aid in game.aids.values():
        _check_aid(aid, check)


def _check_aid(aid: Aid, check: PageCheck) -> None:
    known = check.outermost_steps(aid.steps, check.inputs(aid.inputs)) | {"aid", "pack"}
    for name in aid.items:
        if not check.game.item_step(aid, name):
            mend = suggestion(name, [name for name, step in aid.steps.items() if step.repeats])
            check.problems.add(name, f"no step called {shown(name)} repeats", mend)
    for part in [*aid.parts, *aid.figures]:
        check.spec(part, known)
    check.value([aid.party, aid.lasting], known - {"aid", "pack"})
    if aid.party and not aid.party_input:
        check.problems.add(aid.party, "`party` needs an input with `people: party`; add one")
    for key, carry in aid.next.items():
        with check.problems.gather():
            declared = carried_input(key, aid, check.game)[1]
            _check_carry(key, carry, declared, check, known - {"aid", "pack"})
        for other in carry.starts:
            if not find_name(other, keys := [*aid.inputs, "edit"]):
                check.problems.add(other, f"unknown key {shown(other)}", suggestion(other, keys))


def _check_carry(
    key: str, carry: Carry, declared: Input, check: PageCheck, known: Set[str]
) -> None:
    """Check one entry under an aid's `next`."""
    if not declared.columns and (carry.model_fields_set - {"place"}) != {"rows"}:
        raise fault(key, f"`{key}` has no columns, so give it a formula for next week's value")
    check.value([carry.rows, *carry.starts.values()], known)
    check.text(carry.when, known | {"row"})
    in_row = check.let(carry.let, known | {"row", "was"})
    check.value([*carry.set.values(), *carry.say], in_row)
    for column in carry.join:
        name = find_name(column, declared.columns)
        if name and not declared.columns[name].kind.is_prose:
            check.problems.add(column, f"`join` needs a column of text, which `{name}` is not")
    for column in [*carry.set, *carry.join]:
        if not find_name(column, declared.columns):
            mend = suggestion(column, declared.columns)
            check.problems.add(column, f"`{key}` has no column {shown(column)}", mend)
