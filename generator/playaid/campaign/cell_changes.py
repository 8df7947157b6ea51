"""Works out a cell's next value from all the form fields that feed it.

Entries that can all be true are all carried over. Where one overrides another, a remark names both.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from playaid.campaign.filled_sheets import Answer
from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.input_binder import InputBinder
from playaid.mends import framed
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.input_types import whole_number
from playaid.model.inputs import Input
from playaid.model.text.inline import plain
from playaid.model.values import Value, is_flag
from playaid.positions import NOWHERE
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import show

_BETWEEN_PHRASES = re.compile(r"[,;](?:\s+|$)")  # so that 1,5 stays whole


def as_text(value: Value) -> str:
    """Return the text that a roster's cell holds for this value."""
    return plain(show(bool(value) if is_flag(value) else value))


@dataclass(frozen=True)
class RosterColumn:
    """One column of a roster. It reads a cell just as next week's pack will."""

    name: str
    declared: Input
    game: Game
    joins_entries: bool = False  # the game lists it under `join`

    @property
    def key(self) -> str:
        """The column's name in a row's record."""
        return self.declared.name_in_formulas(self.name)

    @property
    def default(self) -> Value:
        """The value of a blank cell."""
        return self._bind("", Problems())

    def read(self, text: str, where: object, whose: str) -> Value:
        """Return the value of `text`, or raise a fault at `where` that names the row `whose`."""
        value = self._bind(text, problems := Problems())
        if problems:
            raise fault(where, framed(f"{whose}: ", problems[0].message))
        return value

    def accept(self, value: Value, formula: str, whose: str) -> Value:
        """Check a value that one of the game's formulas gave, and return it as it will be read."""
        try:
            return self.read(as_text(value), formula, whose)
        except FormulaError as error:
            raise fault(formula, f"{whose}: `{self.name}`: {error}") from None

    def _bind(self, text: str, problems: Problems) -> Value:
        binder = InputBinder(self.game, problems)
        return binder.bind({self.name: self.declared}, {self.name: text}, NOWHERE)[self.key]


class CellChange(NamedTuple):
    """A cell's next value, with a remark on each entry that did not count as it stood."""

    value: Value
    remarks: list[str]


class _Entry(NamedTuple):
    """A field that states the cell's whole value, with that value."""

    answer: Answer
    value: Value


def next_value(column: RosterColumn, was: Value, answers: list[Answer]) -> CellChange:
    """Combine the fields of one cell, which are in the order of the pages.

    A typed value overrides one that a tick sets. Either is then combined with ticks that count.
    """
    counts = [each for each in answers if each.feed.adds]
    typed = [_Entry(each, _typed(column, was, each)) for each in answers if each.is_typed_value]
    ticked = [_Entry(each, _set_by(column, each)) for each in answers if each.feed.sets]
    # A cleared box only says that its own value has ended, so any ticked one replaces it.
    ticked = [each for each in ticked if each.answer.value] or ticked
    if not (stated := typed or ticked):
        return _counted(column, was, counts)
    if column.joins_entries and len(entries := typed + ticked) > 1:
        joined = _joined(as_text(was), [as_text(each.value) for each in entries])
        return CellChange(_read(column, joined, answers[0]), [])
    winner = _last_agreed(stated)
    remarks = []
    if losers := [each for each in typed + ticked if each.value != winner.value]:
        remarks.append(f"{column.name} {_quoted(*losers)} is overridden by {_quoted(winner)}")
    if not counts:
        return CellChange(winner.value, remarks)
    change = _with_counts(column, was, winner, counts, {_keeper(each.answer) for each in stated})
    return CellChange(change.value, remarks + change.remarks)


def _read(column: RosterColumn, text: str, answer: Answer) -> Value:
    return column.read(text, answer.place, answer.feed.target.name or "a new row")


def _typed(column: RosterColumn, was: Value, answer: Answer) -> Value:
    kind = column.declared.kind
    if was and answer.value.startswith("+") and kind.limits(column.game).low >= 0:
        raise _not_a_total(answer)
    return _read(column, answer.value, answer)


def _set_by(column: RosterColumn, box: Answer) -> Value:
    cleared = "no" if column.declared.kind.control == "flag" else ""
    return _read(column, box.feed.sets if box.value else cleared, box)


def _not_a_total(answer: Answer) -> PlayaidError:
    label = answer.feed.target.label
    is_added = answer.feed.adds and not answer.feed.printed
    wanted = "the number for this sheet alone" if is_added else "the new total"
    return fault(answer.place, f"{label} needs {wanted}, not {shown(answer.value)}")


def _keeper(answer: Answer) -> str:
    """Return who keeps such a sheet in this game: the referee or the players."""
    return answer.aid.requested.aid.audience


def _sheets(answers: Iterable[Answer]) -> str:
    return " and ".join(dict.fromkeys(f"`{each.aid.requested.id}`" for each in answers))


def _quoted(*entries: _Entry) -> str:
    """Return the entries' values in full, and the aids that they were written on."""
    texts = dict.fromkeys(as_text(each.value) for each in entries)
    values = ", ".join(f"`{text}`" if text else "blank" for text in texts)
    return f"{values} on {_sheets(each.answer for each in entries)}"


def _joined(printed: str, entries: list[str]) -> str:
    """Return every phrase that an entry added, after the printed ones that no entry took out."""
    old, *new = (
        {phrase.casefold(): phrase for phrase in _BETWEEN_PHRASES.split(text) if phrase}
        for text in (printed, *entries)
    )
    phrases = {key: phrase for key, phrase in old.items() if all(key in each for each in new)}
    for each in new:
        phrases = phrases | {key: each[key] for key in each if key not in old | phrases}
    return ", ".join(phrases.values())


def _last_agreed(entries: list[_Entry]) -> _Entry:
    """Return the last entry of each keeper's sheets, or raise if the keepers' differ."""
    first, *others = {_keeper(each.answer): each for each in entries}.values()
    for other, differing in others:
        if differing != first.value:
            answer = first.answer
            raise fault(
                answer.place,
                f"two sheets disagree on {shown(answer.feed.target.label)}: "
                f"`{answer.aid.requested.id}` in this file says {shown(as_text(first.value))}, but "
                f"`{other.aid.requested.id}` in {other.file} says {shown(as_text(differing))}; "
                "correct one",
            )
    return first


class _Count(NamedTuple):
    """What all the ticks on one keeper's sheets add to a number."""

    keeper: str
    change: int
    sheets: str

    def __str__(self) -> str:
        return f"{self.change:+} on {self.sheets}"


def _counts(answers: list[Answer]) -> list[_Count]:
    by_keeper: dict[str, list[Answer]] = {}
    for answer in answers:
        by_keeper.setdefault(_keeper(answer), []).append(answer)
    return [
        _Count(keeper, sum(each.feed.adds * _steps(each) for each in own), _sheets(own))
        for keeper, own in by_keeper.items()
    ]


def _overall(changes: list[int]) -> int:
    """Return the largest gain plus the largest loss, as all keepers record the same events."""
    return max(0, *changes) + min(0, *changes)


def _counted(column: RosterColumn, was: Value, answers: list[Answer]) -> CellChange:
    """Add up the ticks of a cell for which nobody typed a total."""
    counts = _counts(answers)
    total = (was or 0) + _overall([count.change for count in counts])
    remarks = [
        f"{column.name} {less} is taken to be part of {more}"
        for less in counts
        for more in counts
        if less.change * more.change > 0 and abs(less.change) < abs(more.change)
    ]
    return CellChange(_read(column, str(total), answers[0]), remarks)


def _with_counts(
    column: RosterColumn, was: Value, total: _Entry, answers: list[Answer], writers: set[str]
) -> CellChange:
    """Combine a stated total with ticks.

    The total allows for the ticks of the keepers in `writers`. Another keeper's are added as far
    as they go beyond those, so a healed wound does not cancel a new one on the referee's sheet.
    """
    counts, stated = _counts(answers), total.value or 0
    own = [count.change for count in counts if count.keeper in writers]
    change = stated - (was or 0)
    known = range(min(0, change, *own), max(0, change, *own) + 1)
    value, remarks, said = total.value, [], _quoted(total)
    for count in counts:
        if beyond := count.change - max(known[0], min(count.change, known[-1])):
            value = _read(column, str(stated + beyond), answers[0])
            remarks.append(f"{column.name} {said} does not allow for {count}, so {beyond:+} more")
        elif count.change not in (0, change):
            remarks.append(f"{column.name} {count} is overridden by {said}")
    return CellChange(value, remarks)


def _steps(answer: Answer) -> int:
    """Return how far a box or a typed number has moved from what was printed."""
    if answer.feed.box:
        return 1 if answer.value else -1
    before = int(whole_number(answer.feed.printed) or 0)
    now = whole_number(answer.value or "0")
    if now is None or (before and answer.value.startswith("+")) or int(now) < 0 <= before:
        raise _not_a_total(answer)
    return int(now) - before
