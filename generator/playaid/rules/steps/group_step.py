"""`group: WORDS`: the monsters that some words name, with their numbers and hit points rolled."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count as count_from

from playaid.messages import shown
from playaid.model import limits
from playaid.model.bestiary import Monster, vocabulary
from playaid.model.rolls.dice import Dice
from playaid.model.source_text import Formula
from playaid.model.text.markup import marked, on_page
from playaid.model.values import Record, Value, find_name
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.groups import (
    BRACKETED_COUNT,
    LOOSE_COUNT,
    Member,
    count_of,
    read_group,
    words_of_row,
)
from playaid.rules.running.interpreter import Interpreter, StepKind

_LONGEST_TITLE = 48  # letters
_SENTENCE_END = re.compile(r"(?<=\w\w\w)[.:;!] | [-–—] ")
_STOPS = " ,;:.–—-"


class GroupStep(StepKind, kind="group"):
    """Finds the monsters of the pack's bestiary in some words, and rolls them.

    It gives `text`, which prints as a `title` and a `scene`; `rest`, `event` and `doubts`; a row's
    other `cells`; `kinds` (each a `name` and `count`); and `figures` (each a `name`, `kind`,
    `number` and `hit_points`).
    """

    group: Formula
    """Words such as "2d4 goblins and an ogre", or a table's row. It gives `text`, `title`, `scene`,
    `event`, `kinds` (each a `name` and `count`) and `figures` (each a `name`, `kind`, `number` and
    `hit_points`)."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        if interpreter.roller.exact:
            raise FormulaError("a group has no exact odds; roll it in a record or an aid")
        bestiary, row = interpreter.context.game.bestiary, interpreter.value(self.group, scope)
        words = words_of_row(row, bestiary)
        members, rest, doubts, _ = read_group(words, bestiary)
        interpreter.groups.add(words)
        if words and not bestiary.monsters:
            interpreter.notes["this pack has no `bestiary`, so each encounter is an event"] = None
        counts = [
            _total(interpreter, member.number, path.below(f"count{n}"))
            for n, member in enumerate(members)
        ]
        if sum(counts) > limits.ITEMS:
            raise FormulaError(f"{shown(words)} makes over {limits.ITEMS:,} figures; use fewer")
        interpreter.context.spend(sum(counts))
        totals = Counter[Monster]()
        for member, count in zip(members, counts, strict=True):
            totals[member.monster] += count
        several = {one.monster for one in members if one.number != 1 or totals[one.monster] > 1}
        figures = tuple(
            _figure(interpreter, monster, number if monster in several else None, path)
            for monster, count in totals.items()
            for number in range(1, count + 1)
        )
        typed, page = (
            _with_counts(text, members, counts)
            if members
            else with_rolled_counts(interpreter, text, path)
            for text in (words, on_page(words))
        )
        # The members' places are those in the typed words, and not in a translation of them.
        has_phrases = members and typed == page
        title, scene = _headline(words, members, counts) if has_phrases else _split(page)
        kinds = Counter(figure["kind"] for figure in figures)
        return sure(
            Record(
                text=marked(typed, page),
                title=title,
                scene=scene,
                rest=rest,
                event=not members,
                doubts=doubts,
                cells=Record(_other_cells(row, words)),
                kinds=tuple(Record(name=name, count=count) for name, count in kinds.items()),
                figures=figures,
            )
        )


def _total(interpreter: Interpreter, amount: Dice | int, path: RollPath) -> int:
    total = amount if isinstance(amount, int) else interpreter.roller.roll(amount, path)[0][0]
    return max(0, int(total))


def _figure(
    interpreter: Interpreter, monster: Monster, number: int | None, path: RollPath
) -> Record:
    """Return one figure. Its dice go by its name, so other rolls in the group never shift them.

    One that cannot have others of its kind beside it has no `number`.
    """
    dice, points = monster.hit_points
    if dice:
        points = max(1, _total(interpreter, dice, path.below(monster.name).below(number or 1)))
    name = f"{monster.name} {number}" if number else monster.name
    return Record(name=name, kind=monster.kind or monster.name, number=number, hit_points=points)


def _with_counts(text: str, members: tuple[Member, ...], counts: list[int]) -> str:
    """Return the text with each rolled number in place of its dice."""
    done = ""
    for member, count in zip(members, counts, strict=True):
        if isinstance(member.number, Dice) and member.typed_count and member.typed_count in text:
            before, _, text = text.partition(member.typed_count)
            done += f"{before}{count}"
    return done + text


def with_rolled_counts(interpreter: Interpreter, text: str, path: RollPath) -> str:
    """Return words that name no monster, with the dice rolled that count something."""
    paths = (path.below(f"count{n}") for n in count_from())

    def rolled(found: re.Match[str]) -> str:
        return str(_total(interpreter, count_of(found[0]), next(paths)))

    text = LOOSE_COUNT.sub(rolled, text)
    # With a bestiary, what is left is a trap or the like, whose brackets hold its damage.
    has_monsters = interpreter.context.game.bestiary.monsters
    return text if has_monsters else BRACKETED_COUNT.sub(rolled, text)


def _headline(text: str, members: tuple[Member, ...], counts: list[int]) -> tuple[str, str]:
    """Return a title that says who is met and how many, and the words that it leaves out."""
    phrases = [one.phrase(text, count) for one, count in zip(members, counts, strict=True)]
    edges = [0, *(edge for one in members for edge in one.span), len(text)]
    before, *links, after = (text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    title = "".join(link + phrase for link, phrase in zip(["", *links], phrases, strict=True))
    if before.strip().lower() in vocabulary().joiners:  # as the `The` in `The Salt Hag`
        before, title = "", title if title[:1].isdigit() else before + title
    is_long = len(title) > _LONGEST_TITLE and any(len(link.split()) > 2 for link in links)
    if is_long or before.strip(_STOPS):
        return ", ".join(phrases) if is_long else title, before + title + after
    return title, after.lstrip(_STOPS)


def _split(text: str) -> tuple[str, str]:
    """Return a short text or its short first sentence as a title, and the rest."""
    title, *rest = _SENTENCE_END.split(text, maxsplit=1)
    return (title.rstrip("."), "".join(rest)) if len(title) <= _LONGEST_TITLE else ("", text)


def _other_cells(row: Value, words: str) -> Iterator[tuple[str, Value]]:
    """Yield the filled cells of a table's row that its group's words do not hold."""
    for name, cell in row.items() if isinstance(row, Record) else ():
        is_count = find_name(name, vocabulary().columns["number"]) and words.startswith(f"{cell} ")
        is_words = isinstance(cell, str) and cell in (words, words.partition(" ")[2])
        if cell not in (None, "") and not (is_count or is_words):
            yield name, cell
