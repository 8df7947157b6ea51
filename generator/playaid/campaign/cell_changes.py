"""A cell's next value, from all the fields that feed it."""

from collections.abc import Iterable
from dataclasses import dataclass

from playaid.campaign.filled_sheets import Answer
from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.input_binder import InputBinder
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.input_types import whole_number
from playaid.model.inputs import Input
from playaid.model.marks import plain
from playaid.model.values import Value, is_flag
from playaid.positions import NOWHERE
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import show


def as_text(value: Value) -> str:
    """As a roster holds it."""
    return plain(show(bool(value) if is_flag(value) else value))


@dataclass(frozen=True)
class RosterColumn:
    """One column of a list, which reads a cell as next week's pack will."""

    name: str
    declared: Input
    game: Game

    @property
    def key(self) -> str:
        """In a row's record."""
        return self.declared.name_in_formulas(self.name)

    @property
    def default(self) -> Value:
        """That of a blank cell."""
        return self._bind("", Problems())

    def read(self, text: str, where: object, whose: str) -> Value:
        value = self._bind(text, problems := Problems())
        if problems:
            raise fault(where, f"{whose}: {problems[0].message}")
        return value

    def _bind(self, text: str, problems: Problems) -> Value:
        binder = InputBinder(self.game, problems)
        return binder.bind({self.name: self.declared}, {self.name: text}, NOWHERE)[self.key]

    def accept(self, value: Value, formula: str, whose: str) -> Value:
        """A value that one of the game's formulas gave."""
        try:
            return self.read(as_text(value), formula, whose)
        except FormulaError as error:
            raise fault(formula, f"{whose}: `{self.name}`: {error}") from None


def next_value(column: RosterColumn, was: Value, answers: list[Answer]) -> Value:
    """A typed value beats one that a tick sets, and either beats ticks that count."""
    if typed := [each for each in answers if not each.feed.box and not each.feed.adds]:
        return _agreed([(each, _typed(column, was, each)) for each in typed])
    if setting := [each for each in answers if each.feed.sets]:
        ticked = [(each, _read(column, each.feed.sets, each)) for each in setting if each.value]
        cleared = "no" if column.declared.kind.control == "flag" else ""
        return _agreed(ticked) if ticked else _read(column, cleared, setting[0])
    return _read(column, str((was or 0) + _change(answers)), answers[0])


def _read(column: RosterColumn, text: str, answer: Answer) -> Value:
    return column.read(text, answer.place, answer.feed.target.name or "a new row")


def _typed(column: RosterColumn, was: Value, answer: Answer) -> Value:
    kind = column.declared.kind
    if was and answer.value.startswith("+") and kind.limits(column.game).low >= 0:
        raise _not_a_total(answer)
    return _read(column, answer.value, answer)


def _not_a_total(answer: Answer) -> PlayaidError:
    label = answer.feed.target.label
    return fault(answer.place, f"{label} needs the new total, not {shown(answer.value)}")


def _keeper(answer: Answer) -> str:
    """Who keeps such a sheet, as the game has it. A pack may show it to others."""
    return answer.aid.requested.aid.audience


def _agreed(values: Iterable[tuple[Answer, Value]]) -> Value:
    """Of one keeper's sheets, such as one fight after another, the last counts."""
    (first, value), *others = {_keeper(pair[0]): pair for pair in values}.values()
    for other, differing in others:
        if differing != value:
            raise fault(
                first.place,
                f"two sheets disagree on {shown(first.feed.target.label)}: "
                f"`{first.aid.requested.id}` in this file says {shown(as_text(value))}, but "
                f"`{other.aid.requested.id}` in {other.file} says {shown(as_text(differing))}; "
                "correct one",
            )
    return value


def _change(answers: list[Answer]) -> int:
    """The referee's sheets add up. The players' records tell of the same, so the more counts."""
    totals: dict[str, int] = {}
    for answer in answers:
        totals[_keeper(answer)] = totals.get(_keeper(answer), 0) + answer.feed.adds * _steps(answer)
    return max(0, *totals.values()) + min(0, *totals.values())


def _steps(answer: Answer) -> int:
    """How far the field has moved from what was printed."""
    if answer.feed.box:
        return 1 if answer.value else -1
    before = int(whole_number(answer.feed.printed) or 0)
    now = whole_number(answer.value or "0")
    if now is None or (before and answer.value.startswith("+")) or int(now) < 0 <= before:
        raise _not_a_total(answer)
    return int(now) - before
