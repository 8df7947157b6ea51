"""Lists the figures of other aids for an input that asks for them, such as that of tokens."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from playaid.blocks.page_scope import PageScope
from playaid.compose.rolling.item_changes import RolledAid
from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.pack import AidRequest
from playaid.model.values import Record, Value, find_name, fold
from playaid.parts.emblem import STYLES
from playaid.parts.part_kind import audience_of
from playaid.rules.context import PackFacts
from playaid.rules.rule_engine import RuleEngine


class PackRolls(Protocol):
    """What this module needs of `aid_rolls.Rolls`, which calls it."""

    engine: RuleEngine
    requested_aids: dict[str, AidRequest]

    def of(self, requested: AidRequest) -> Record: ...
    def rolled_aid(self, requested: AidRequest) -> RolledAid: ...
    def pack_facts(self, requested: AidRequest) -> PackFacts: ...
    def note(self, requested: AidRequest, message: str) -> None: ...
    def refuse_loop(self, wanted: str, aid: str) -> None: ...


class _Figure(NamedTuple):
    number: str
    name: str
    icon: str = ""
    side: str = ""
    style: str = ""
    size: str = ""
    player: bool = False


def figures_for(
    rolls: PackRolls, requested: AidRequest, make: str, given: Value
) -> tuple[Record, ...]:
    """Return a record for each figure, with its `number`, `name`, `icon`, `side`, `style`, `size`.

    `given` holds the ids of the aids to list. If it is empty, every aid of this `make` is listed,
    unless `requested` was given rows of its own.
    """
    for_players = any(audience_of(part, requested) == "players" for part in requested.aid.parts)
    sides: dict[tuple[str, str], int] = {}
    styles: dict[int, str] = {}
    players: Counter[str] = Counter()
    records = []
    for other in _chosen(rolls, requested, make, given):
        figures = [*_figures(rolls, other)]
        if not figures:
            raise fault(requested.id, f"{shown(other.id)} has no figures to make tokens of")
        if for_players and (other.entry.audience or other.aid.audience) != "players":
            why = (
                f"as {shown(other.id)} is the referee's, the players' tokens show only its numbers"
            )
            rolls.note(requested, why)
            figures = [f._replace(name="", icon="", player=False) for f in figures if f.number]
        earlier = players.copy()  # each has a token already, and two may share a name
        players |= Counter(figure.name for figure in figures if figure.player)
        for number, name, icon, side, wanted, size, is_player in figures:
            if is_player and earlier[name]:
                earlier[name] -= 1
                continue
            nth = sides.setdefault(("", "") if is_player else (other.id, side), len(sides) + 1)
            style = styles.setdefault(nth, _next_style(wanted, [*styles.values()]))
            records.append(
                Record(number=number, name=name, icon=icon, side=nth, style=style, size=size)
            )
    # With more sides than styles, two that look alike would share their numbers.
    for record in records if len(sides) > len(STYLES) else ():
        record["number"] = record["number"] and f"{record['side']}/{record['number']}"
    return tuple(records)


def _next_style(wanted: str, taken: list[str]) -> str:
    """Return `wanted` if no side has it, or else the first free style, or else a used one."""
    free = [style for style in (wanted, *STYLES) if style and style not in taken]
    return free[0] if free else STYLES[len(taken) % len(STYLES)]


def _chosen(rolls: PackRolls, requested: AidRequest, make: str, given: Value) -> list[AidRequest]:
    """Return the aids whose figures are wanted."""
    others = {key: other for key, other in rolls.requested_aids.items() if other is not requested}
    if not given:
        declared = requested.aid.inputs.items()
        if any(requested.inputs[one.name_in_formulas(k)] for k, one in declared if one.takes_rows):
            return []
        return [other for other in others.values() if fold(other.entry.make) == fold(make)]
    chosen = {}
    for wanted in given if isinstance(given, tuple) else [given]:
        if (found := find_name(wanted, others)) is None:
            mend = suggestion(wanted, others)
            raise fault(wanted, f"this pack has no other aid called {shown(wanted)}", mend)
        rolls.refuse_loop(wanted, found)
        chosen[found] = others[found]
    return [*chosen.values()]


def _figures(rolls: PackRolls, other: AidRequest) -> Iterator[_Figure]:
    """Yield the figures that the aid declares, or else its items, numbered as `edit` does."""
    rolled = rolls.rolled_aid(other)
    rolls.engine.pack_facts = rolls.pack_facts(other)
    for spec, seen in PageScope(rolls.engine, rolls.of(other)).each(other.aid.figures):
        texts = (spec.number, spec.name, spec.icon, spec.side, spec.style, spec.size)
        number, name, icon, side, style, size = map(seen.text, texts)
        yield _Figure(number, name, icon, side, style, size, bool(seen.value(spec.player)))
    for item in () if other.aid.figures else rolled.items.values():
        names = (_name_in(stage.value) for stage in reversed(item.stages))
        yield _Figure(str(item.number), next(filter(None, names), ""))


def _name_in(value: Value) -> str:
    """Return an item's name: the item itself if it is text, or else its nearest `name` field."""
    if isinstance(value, str):
        return value
    if not isinstance(value, Record):
        return ""
    inner = (each for each in value.values() if isinstance(each, Record))
    return next(filter(None, map(_name_in, [value.get("name"), *inner])), "")
