"""Words the plan for next week for the page, with what happened before the bookkeeping."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playaid.campaign.cell_changes import as_text
from playaid.campaign.evenings.story import DEAD
from playaid.campaign.next_week import NextWeek
from playaid.campaign.reports import Added, Changed, Phrase, WrittenDown
from playaid.messages import NAME, shown
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.values import Value, is_flag
from playaid.workbench.editing.rows import TEXT
from playaid.workbench.key_labels import in_words, input_label
from playaid.workbench.page_messages import page_wording

_ENDED_SO = Changed("ticked", False, True)  # the story tells of an ending


@dataclass
class WeekReport:
    """What the page says of next week. Its names are still in backticks."""

    story: list[str]  # how the evening ended, and what follows
    events: list[tuple[str, str]] = field(default_factory=list)  # whom each befell, and its words
    notes: list[str] = field(default_factory=list)
    written_down: list[tuple[str, str]] = field(default_factory=list)  # ratings that were rolled


def week_report(week: NextWeek, game: Game, titles: Mapping[str, str]) -> WeekReport:
    """Return the report on a plan. `titles` has what the page calls each aid and column."""
    columns = {k: v for roster in week.rosters.values() for k, v in roster.game_columns.items()}
    words = _Wording(game, titles, columns)
    report = WeekReport([*map(words.note, week.story)], notes=[*map(words.note, week.notes)])
    for row in sorted(week.changes, key=lambda row: not any(map(_is_a_death, row.phrases))):
        if week.story and row.phrases == [_ENDED_SO]:
            continue
        name = {**titles, "options": "Options"}.get(row.name, row.name)
        rolled = [one for one in row.phrases if isinstance(one, WrittenDown)]
        report.written_down += [(name, words.cells(one.cells)) for one in rolled]
        phrases = sorted(row.phrases, key=lambda one: not _is_a_death(one))
        if said := " ".join(words.phrase(one) for one in phrases if one not in rolled).strip():
            report.events.append((name, said))
    return report


def with_titles(message: str, titles: Mapping[str, str]) -> str:
    """Return a message with `titles` in place of the names that they are for."""
    return NAME.sub(
        lambda at: shown(titles[at["plain"]]) if at["plain"] in titles else at[0], message
    )


def _is_a_death(phrase: Phrase) -> bool:
    if isinstance(phrase, Changed):
        return phrase.column == DEAD and bool(phrase.now)
    return isinstance(phrase, Added) and bool(phrase.cells.get(DEAD))


@dataclass
class _Wording:
    """Words the phrases and notes of one plan."""

    game: Game
    titles: Mapping[str, str]
    columns: Mapping[str, Input]  # of all the lists that are carried over

    def note(self, message: str) -> str:
        return with_titles(page_wording(message), self.titles)

    def phrase(self, phrase: Phrase) -> str:
        """Return one phrase as a sentence."""
        if isinstance(phrase, Changed):
            text = self._change(phrase)
        elif isinstance(phrase, Added):
            cells = self.cells({key: cell for key, cell in phrase.cells.items() if key != DEAD})
            text = f"Added to the {in_words(phrase.to, self.game).lower()}: {cells}".rstrip(": ")
            text = "Dead. " * _is_a_death(phrase) + text
        else:
            first, space, rest = self.note(str(phrase)).partition(" ")
            text = (self._label(first) if first in self.columns else first) + space + rest
        return f"{text[:1].upper()}{text[1:].removesuffix('.')}." if text else ""

    def cells(self, cells: Mapping[str, Value]) -> str:
        """Return a row's cells in a line. Only a number needs its column's name beside it."""
        return ", ".join(self._cell(self._label(key), cell) for key, cell in cells.items())

    def _cell(self, label: str, cell: Value) -> str:
        if is_flag(cell):
            return label
        return f"{label} {cell}" if isinstance(cell, int) else as_text(cell).removesuffix(".")

    def _label(self, column: str) -> str:
        return input_label(column, self.columns.get(column, TEXT), self.game)

    def _change(self, change: Changed) -> str:
        label, was, now = self._label(change.column), change.was, change.now
        if is_flag(now):
            return label if now else f"no longer {label.lower()}"
        if isinstance(was, int) and isinstance(now, int):
            return f"{label} {'up' if now > was else 'down'} from {was} to {now}"
        if isinstance(now, int):
            return f"{label} set to {now}"
        return f"{label} now “{as_text(now)}”" if as_text(now) else f"{label} cleared"
