"""Finds the lists that an aid carries over to next week, as its `next` declares them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playaid.blocks.feed_register import INPUTS_LIST, PLACES_LIST, CarriedList, Feed
from playaid.blocks.page_scope import PageScope
from playaid.compose.map_progress import check_progress, listed_by
from playaid.compose.rolling.aid_rolls import Rolls
from playaid.compose.rolling.item_changes import RolledAid
from playaid.errors import fault
from playaid.files.read.lists import selection
from playaid.maps.progress import as_row
from playaid.messages import shown, suggestion
from playaid.model.aids import Aid, Carry
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.pack import AidRequest, Pack
from playaid.model.people import LOG, MEMBER, lines_of, text_in
from playaid.model.progress import CLEARED, FOUND, HELD_BY, VISITED, PlaceState
from playaid.model.values import Record, Value, find_name, fold
from playaid.rules.context import PackFacts
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import kind_of, listed

_TEXT, _FLAG = (
    Input.model_validate("text"),
    Input.model_validate({"type": "flag", "default": "false"}),
)


@dataclass(frozen=True)
class CarriedAid:
    """All that `playaid next` needs of a rolled aid that has a `next` or feeds a list."""

    requested: AidRequest
    rolled: PageScope  # its inputs and steps
    pack_facts: PackFacts
    lists: list[CarriedList]
    feeds: dict[int, Feed]
    items: RolledAid
    fed_lists: dict[tuple[str, str], CarriedList]  # all that its fields may feed, by aid and key

    @property
    def is_lasting(self) -> bool:
        """Whether the aid is the same next week."""
        return bool(self.scope().value(self.requested.aid.lasting))

    def scope(self, /, **names: Value) -> PageScope:
        """Return a scope in which to run the aid's formulas, with `names` added."""
        self.rolled.engine.pack_facts = self.pack_facts
        self.rolled.engine.reset_work_limit()
        return self.rolled.plus(**names)


def carried_input(key: str, aid: Aid, game: Game) -> tuple[str, Input, bool]:
    """Find the input or option that a key under `next` names.

    Return its declared name, its declaration, and whether it is an option.
    """
    if name := find_name(key, aid.inputs):
        return name, aid.inputs[name], False
    if name := find_name(key, game.options):
        return name, game.options[name], True
    mend = suggestion(key, [*aid.inputs, *game.options])
    raise fault(key, f"no input or option called {shown(key)}", mend)


def carried_lists(pack: Pack, requested: AidRequest, rolls: Rolls) -> list[CarriedList]:
    """Return the lists under the aid's `next`, and the party if the aid lists one."""
    found = _party_list(requested, rolls)
    scope = rolled_scope(requested, rolls)
    for key, carry in requested.aid.next.items():
        name, declared, is_option = carried_input(key, requested.aid, pack.game)
        if declared.columns:
            given = pack.options if is_option else requested.inputs
            typed = given[declared.name_in_formulas(name)]
            rolled = scope.checked(carry.rows, _records) if carry.rows else ()
            found.append(CarriedList(requested.id, name, is_option, declared, carry, typed, rolled))
    return found


def _party_list(requested: AidRequest, rolls: Rolls) -> list[CarriedList]:
    """Return the party of an aid that does not keep it, to be carried as its keeper says."""
    aid, key = requested.aid, requested.aid.party_input
    if not key or find_name(key, aid.next) or not (typed := requested.inputs[aid.party_name]):
        return []
    kept = rolls.parties.kept_for(requested)
    if not kept or not (carry := kept.aid.next.get(kept.aid.party_input)):
        return []
    scope = PageScope(rolls.engine, kept.values)
    rolled = scope.checked(carry.rows, _records) if carry.rows else ()
    return [
        CarriedList(requested.id, key, False, aid.inputs[key], carry, typed, rolled, kept.values)
    ]


def notes_on_people(requested: AidRequest, lists: list[CarriedList]) -> Iterator[str]:
    """Yield a note on the dead whom a fight leaves out, and on a log's lines for strangers."""
    for one in lists:
        if one.declared.people == "cast":
            if dead := [text_in(man, "name") for man in one.rolled if _is_dead(man, one.typed)]:
                yield f"left out of the fight as dead: {selection.listed(dead)}"
        elif one.declared.people == "party" and requested.aid.party:
            log = [line for line in requested.inputs.get(LOG) or () if line.get("name")]
            known = {*map(id, lines_of(log, one.rolled))}
            if strangers := {text_in(line, "name") for line in log if id(line) not in known}:
                names = selection.listed(sorted(strangers))
                yield f"the log's lines for {names} do not print, as the roster has no such name"


def _is_dead(figure: Record, cast: Sequence[Record]) -> bool:
    row = cast[figure[MEMBER] - 1] if figure.get(MEMBER) else Record()
    return bool(figure.get("dead", row.get("dead")))


def lists_of_inputs(pack: Pack, requested: AidRequest, rolls: Rolls) -> list[CarriedList]:
    """Return the carried lists of the aids that this one reads, as its fields may feed them."""
    found = []
    for key, declared in requested.aid.inputs.items():
        given = requested.inputs[declared.name_in_formulas(key)] if declared.aid else None
        for wanted in given if isinstance(given, tuple) else filter(None, [given]):
            other = rolls.requested_aids[find_name(wanted, rolls.requested_aids) or wanted]
            found += carried_lists(pack, other, rolls)
    return found


def inputs_as_list(requested: AidRequest) -> CarriedList:
    """Return the aid's plain inputs as a list of one row, so that a field can feed them."""
    inputs = requested.aid.inputs.items()
    columns = {key: one for key, one in inputs if not one.takes_rows and fold(key) != "name"}
    row = Record(requested.inputs, name=requested.aid.title or requested.entry.make)
    return _of_keys(requested, INPUTS_LIST, "This week", columns, (row,))


def places_as_list(requested: AidRequest, rolls: Rolls) -> list[CarriedList]:
    """Return the places of the aid's maps as a list, if any. Check the keys that name them."""
    listed = listed_by(requested, rolls.of(requested))
    check_progress(requested, listed)
    if not listed:
        return []
    states = rolls.pack_facts(requested).place_states()
    rows = tuple(as_row(one, states.get(one.identity, PlaceState())) for one in listed.values())
    columns = dict.fromkeys((FOUND, VISITED, CLEARED), _FLAG) | {HELD_BY: _TEXT}
    return [_of_keys(requested, PLACES_LIST, "Places", columns, rows)]


def _of_keys(
    requested: AidRequest, key: str, title: str, columns: dict[str, Input], rows: tuple[Record, ...]
) -> CarriedList:
    declared = Input.model_construct(title=title, columns={"name": _TEXT} | columns)
    return CarriedList(requested.id, key, False, declared, Carry.model_construct(), (), rows)


def rolled_scope(requested: AidRequest, rolls: Rolls) -> PageScope:
    """Return a scope of the aid's inputs and steps, and set the engine to answer for that aid."""
    scope = PageScope(rolls.engine, rolls.of(requested))
    rolls.engine.pack_facts = rolls.pack_facts(requested)
    return scope


def _records(value: Value) -> tuple[Record, ...]:
    for row in listed(value):
        if not isinstance(row, Record):
            raise FormulaError(f"`rows` needs a list of records, but one is {kind_of(row)}")
    return listed(value)
