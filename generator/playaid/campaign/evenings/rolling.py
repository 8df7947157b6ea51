"""Rolls a game's evening, and gives the keys of the pack that holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.campaign.evenings.pack_template import check_names, filled, with_comments
from playaid.digest import digest
from playaid.errors import Problems, fault
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.text.text_files import read_text
from playaid.files.write.yaml_text import commented
from playaid.mends import Advice
from playaid.messages import shown
from playaid.model.evening import Evening
from playaid.model.game import Game
from playaid.model.history import RESULTS, History, rows_drawn, words_of_rows
from playaid.model.pack_file import PackFile
from playaid.model.values import Record, Value, find_name
from playaid.positions import NOWHERE, place_of
from playaid.rules.editing.editor import Editor
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.outcomes import sure
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine

PackKeys = dict[str, Any]
_PATH = RollPath("evening")
_FOR_NEXT = "# `playaid next --evening` rolls the following evening from this, and from the brief."


@dataclass
class EveningRequest:
    """All that decides an evening, besides its game."""

    seed: str
    given: Mapping[str, Any] = field(default_factory=dict)  # its inputs, as they were typed
    week: int = 1
    last: Record | None = None  # the evening before, and how it ended
    history: History = field(default_factory=History)
    options: Mapping[str, Value] | None = None  # by default, the game's own defaults
    last_aids: tuple[Record, ...] = ()  # those of the pack before, as play left them


def check_evening(game: Game, problems: Problems) -> None:
    """Add to `problems` each name in the game's evening that means nothing."""
    if evening := game.evening:
        check = PageCheck(game, problems)
        inputs = check.inputs(evening.inputs) | {"week", "last", "last_aids"}
        check_names(evening.pack, check, check.outermost_steps(evening.steps, inputs))
        check.text(evening.wound, {"member"})
        for key in evening.pack:
            if not find_name(key, PackFile.key_names()):
                problems.add(key, f"a pack has no key {shown(key)}")


def roll_evening(game: Game, evening: Evening, request: EveningRequest) -> PackKeys:
    """Return the keys that the evening gives its pack, with what the following one will need."""
    problems, dice = Problems(), Seeded(request.seed)
    binder = InputBinder(game, problems)
    given = _chosen(game, evening, request.given, dice)
    inputs = binder.bind(evening.inputs, given, NOWHERE)
    engine = RuleEngine(game, request.options or binder.options({}, NOWHERE))
    problems.stop_if_any()
    names = Record(inputs, week=request.week, last=request.last, last_aids=request.last_aids)
    lines = read_text(Path(evening.place.file)).split("\n")
    editor = Editor(dice, engine)
    editor.tables.drawn.earlier = request.history.used(game)
    try:
        ((names, _),) = editor.outermost_steps(evening.steps, sure(names), set(), _PATH)
        keys: PackKeys = filled(with_comments(evening.pack, lines), PageScope(engine, names))
    except FormulaError as error:
        raise placed(error, evening) from None
    drawn = rows_drawn(game, +editor.tables.drawn.counts)
    drawn |= {name: [*map(_row_code, rows)] for name, rows in drawn.items() if name != RESULTS}
    record = {"week": request.week, "inputs": given, "drawn": drawn, **keys.pop("evening", {})}
    return keys | {commented("evening", [_FOR_NEXT]): {k: v for k, v in record.items() if v}}


def _row_code(words: str) -> str:
    """Return the short code by which a pack lists a row that its evening has drawn."""
    return digest(words)[:6]


def with_drawn(history: History, codes: Mapping[str, list[str]], game: Game) -> History:
    """Return the history with the rows that have these codes added to its last session."""
    *earlier, session = history.sessions
    drawn = dict(session.drawn)
    for name, texts in codes.items():
        if table := game.tables.find(name):
            texts = [words for words in words_of_rows(table) if _row_code(words) in texts]
        drawn[name] = [*drawn.get(name, ()), *texts]
    sessions = [*earlier, session.model_copy(update={"drawn": drawn})]
    return history.model_copy(update={"sessions": sessions})


def _chosen(game: Game, evening: Evening, given: Mapping[str, Any], dice: Seeded) -> PackKeys:
    """Return the inputs that were given, and a rolled choice for each that has no default."""
    chosen = {}
    for key, typed in given.items():
        if (name := find_name(key, evening.inputs)) is None:
            takes = f"it takes {', '.join(evening.inputs)}" if evening.inputs else "leave it out"
            wrong = f"an evening of {game.title or 'any game'} has no {shown(key)} to choose"
            raise fault(place_of(key), wrong, Advice(takes))
        chosen[name] = typed
    for name, declared in evening.inputs.items():
        choices: list[Value] = list(declared.kind.domain(game) or ())
        if declared.kind.control != "choice" or declared.many or not choices:
            continue
        words = [str(choice) for choice in choices]
        if name in chosen and not find_name(str(chosen[name]), words):
            wrong = f"{game.title} has no {name} called {shown(chosen[name])}"
            raise fault(place_of(chosen[name]), wrong, Advice(f"choose from {', '.join(words)}"))
        if name not in chosen and declared.default is None:
            ((index, _),) = dice.pick(list(range(1, len(words) + 1)), _PATH.below(name))
            chosen[name] = words[index]
    return chosen


def in_order(keys: PackKeys) -> PackKeys:
    """Return a pack's keys in the order of the manual."""
    order = PackFile.key_names()
    return dict(sorted(keys.items(), key=lambda item: order.index(find_name(item[0], order) or "")))
