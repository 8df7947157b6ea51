"""`group: WORDS`: the monsters that some words name, with their numbers and hit points rolled."""

from collections import Counter

from playaid.mends import Example, Message
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.bestiary import Monster, Passage, Stat
from playaid.model.rolls.dice import Dice
from playaid.model.source_text import Formula
from playaid.model.text.markup import marked, on_page
from playaid.model.values import Record, Value, to_value
from playaid.rules.context import Context, Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.grammar import add_game_functions
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.groups import Member, read_group, words_of_row
from playaid.rules.running.interpreter import Interpreter, StepKind


class GroupStep(StepKind, kind="group"):
    """Finds the monsters of the pack's bestiary in some words, and rolls them.

    It gives `text`, `rest`, `event`, `doubts`, `kinds` (each a `name` and `count`) and `figures`
    (each a `name`, `kind`, `number` and `hit_points`).
    """

    group: Formula
    """Words such as "2d4 goblins and an ogre", or a table's row."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        if interpreter.roller.exact:
            raise FormulaError("a group has no exact odds; roll it in a record or an aid")
        bestiary = interpreter.context.game.bestiary
        words = words_of_row(interpreter.value(self.group, scope), bestiary)
        members, rest, doubts = read_group(words, bestiary)
        counts = [
            max(0, _total(interpreter, member.number, path.below(f"count{n}")))
            for n, member in enumerate(members)
        ]
        if sum(counts) > limits.ITEMS:
            raise FormulaError(f"{shown(words)} makes over {limits.ITEMS:,} figures; use fewer")
        interpreter.context.spend(sum(counts))
        totals = Counter[Monster]()
        for member, count in zip(members, counts, strict=True):
            totals[member.monster] += count
        figures = (
            _figure(interpreter, monster, number, path)
            for monster, count in totals.items()
            for number in range(1, count + 1)
        )
        typed, page = (_with_counts(text, members, counts) for text in (words, on_page(words)))
        return sure(
            Record(
                text=marked(typed, page),
                rest=rest,
                event=not members,
                doubts=doubts,
                kinds=tuple(Record(name=m.name, count=n) for m, n in totals.items() if n),
                figures=tuple(figures),
            )
        )


def _total(interpreter: Interpreter, amount: Dice | int, path: RollPath) -> int:
    return amount if isinstance(amount, int) else int(interpreter.roller.roll(amount, path)[0][0])


def _figure(interpreter: Interpreter, monster: Monster, number: int, path: RollPath) -> Record:
    """Return one monster. Its dice go by its name and number, so that no other figure shifts it."""
    dice, points = monster.hit_points
    if dice:
        points = max(1, _total(interpreter, dice, path.below(monster.name).below(number)))
    name = f"{monster.name} {number}"
    return Record(name=name, kind=monster.name, number=number, hit_points=points)


def _with_counts(text: str, members: tuple[Member, ...], counts: list[int]) -> str:
    """Return the text with each rolled number in place of its dice."""
    done = ""
    for member, count in zip(members, counts, strict=True):
        if isinstance(member.number, Dice) and member.typed_count and member.typed_count in text:
            before, _, text = text.partition(member.typed_count)
            done += f"{before}{count}"
    return done + text


def _records(parts: tuple[Stat, ...] | tuple[Passage, ...]) -> tuple[Record, ...]:
    return tuple(Record(part._asdict()) for part in parts)


def _monster(context: Context, name: Value) -> Record:
    """Return the stat block of the monster with this name."""
    bestiary = context.game.bestiary
    if not bestiary.monsters:
        raise FormulaError(Message("this pack has no bestiary", Example("bestiary: monsters.csv")))
    if not (monster := bestiary.find(str(name))):
        mend = suggestion(name, [each.name for each in bestiary.monsters])
        raise FormulaError(Message(f"the bestiary has no {shown(name)}", mend))
    block, (dice, fixed) = monster.block, monster.hit_points
    stats = (*block.details, *block.stat_line)
    return Record(
        name=monster.name,
        hit_label=block.hit_label,
        hit_points=fixed,
        hit_dice=dice.text if dice else "",
        armour=block.armour,
        initiative=block.initiative,
        size=block.size,
        stat_line=_records(block.stat_line),
        attacks=_records(block.attacks),
        details=_records(block.details),
        passages=_records(block.passages),
        columns=Record((label, to_value(value)) for label, value in stats),
    )


add_game_functions({"monster": _monster})
