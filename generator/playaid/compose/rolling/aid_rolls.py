"""Rolls the steps of each aid in a pack."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from playaid.blocks.page_check import names_read_by
from playaid.compose.figure_lists import figures_for
from playaid.compose.map_progress import place_states
from playaid.compose.party import Parties
from playaid.compose.rolling.first_rolls import FirstRolls, exact_key
from playaid.compose.rolling.item_changes import (
    RolledAid,
    edits_that_find_no_field,
    notes_on_edited_groups,
    notes_on_kept,
    roll_with_changes,
)
from playaid.compose.rolling.item_limit import refuse_too_many
from playaid.compose.rolling.item_rolls import ItemChanges, ItemRoller
from playaid.compose.rolling.rerolls import Trial, choose_reroll, comparable
from playaid.compose.rolling.shared_draws import SharedDraws, drawing_order, kept_elsewhere
from playaid.compose.tags import tag_letters
from playaid.errors import PlayaidError, Problem, fault
from playaid.mends import SetKey
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.history import UsedRows
from playaid.model.pack import AidRequest, Pack
from playaid.model.progress import PlaceState
from playaid.model.validation import Model
from playaid.model.values import Record, find_name, fold
from playaid.parts.part_kind import audience_of
from playaid.positions import place_of
from playaid.rules.context import PackFacts
from playaid.rules.editing.editor import Editor
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.costs import within_size
from playaid.rules.outcomes import sure
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine
from playaid.rules.running.dependencies import INPUTS, names_read


class Rolls:
    """Rolls each aid of a pack when it is first asked for, and remembers the result."""

    def __init__(self, pack: Pack, seed: str, engine: RuleEngine) -> None:
        self.requested_aids = {requested.id: requested for requested in pack.requested_aids}
        self.seed, self.engine = seed, engine
        self._history, self._game = pack.history, engine.game
        self.notes: list[Problem] = []
        self._rolled: dict[str, RolledAid] = {}
        self._first_draws: dict[str, Counter[Hashable]] = {}  # before any item was changed
        self._drawing_order = drawing_order(pack.requested_aids)
        self.parties = Parties(self)
        self._failed: set[str] = set()
        self._under_way: list[str] = []
        self._inputs_by_make: dict[str, list[Record]] = {}
        for requested in pack.requested_aids:
            declared = requested.aid.inputs.items()
            by_key = Record(
                (fold(k), requested.inputs[one.name_in_formulas(k)]) for k, one in declared
            )
            self._inputs_by_make.setdefault(fold(requested.entry.make), []).append(by_key)

    def of(self, requested: AidRequest) -> Record:
        """Return the values of the aid's inputs and steps, rolling it if need be."""
        values: Record = self.rolled_aid(requested).whole.own.value
        return values

    def rolled_aid(self, requested: AidRequest) -> RolledAid:
        """Return the aid with its numbered items, rolling it if need be."""
        if requested.id not in self._rolled:
            self._under_way.append(requested.id)
            game, self.engine.game = self.engine.game, self._game_of(requested)
            try:
                self._rolled[requested.id] = self._roll(requested)
            finally:
                self.engine.game = game
                self._under_way.pop()
        return self._rolled[requested.id]

    def _game_of(self, requested: AidRequest) -> Game:
        """Return the game, which for an aid that lasts has the tables of its first session."""
        first = self._history.session_of(requested.entry.seed)
        return self._game.at_revision(first.revision) if first else self._game

    def _used_before(self, requested: AidRequest) -> UsedRows:
        """Return the rows that were drawn before the session in which the aid is first rolled."""
        return self._history.used(self._game, self._history.session_of(requested.entry.seed))

    def _roll(self, requested: AidRequest) -> RolledAid:
        scope = self._inputs(requested)
        shared = replace(self._shared(requested), earlier=self._used_before(requested))
        path = self._path(requested, scope)

        unchanged: list[ItemRoller] = []

        def roll(changes: ItemChanges, counts: Counter[int] | None = None) -> ItemRoller:
            roller = ItemRoller(self._dice(requested), self.engine, requested, shared, changes)
            roller.counts.update(counts)
            self._run(roller, scope, path)
            if changes == ItemChanges() and not (counts or shared.has_claims):
                unchanged.append(roller)
            return roller

        roller, who, set_aside = roll_with_changes(requested, roll)
        if requested.aid.draws != "own":
            self._first_draws[requested.id] = self._drawn_at_first(roller, scope, path, unchanged)
        try:
            within_size(roller.whole.own.value)
        except FormulaError as error:
            raise placed(error, requested.id) from None
        rolled = RolledAid(
            roller.whole,
            roller.items,
            roller.changes,
            who,
            roller.other_rolls,
            roller.maps,
            roller.map_seed,
            roller.has_dice,
            roller.draws,
        )
        self.notes += [*set_aside, *edits_that_find_no_field(rolled, self.engine.game)]
        for number in sorted(roller.unchanged - roller.changes.kept.keys()):
            cause = "all of it is fixed, or every other row has come up already"
            self.note(requested, f"`reroll` cannot change item {number}: {cause}")
        for message in roller.notes:
            self.note(requested, message)
        self.notes += notes_on_kept(rolled)
        if roller.groups and (bestiary := self.engine.game.bestiary).monsters:
            self.notes += notes_on_edited_groups(rolled, roller.groups, bestiary).notes
        return rolled

    def _run(self, roller: ItemRoller, scope: Record, path: RollPath) -> None:
        """Run the aid's steps. Their first pass is reused while `conditions` stays the same."""
        requested = roller.requested

        def conditions() -> object:
            facts, steps = self.engine.pack_facts, requested.aid.steps
            of_the_pack = self._options_and_inputs, facts.given, facts.tag_letters()
            dice = (
                roller.dice.seed,
                requested.entry.map_seed,
                roller.dice.rolls,
                path,
                roller.shared.first,
                roller.shared.earlier,
                id(self.engine.game.tables),
            )
            return id(steps), steps, dice, of_the_pack, exact_key(scope), self.engine.game.bestiary

        self._start(requested)
        roller.roll_aid(scope, path, FirstRolls(requested.id, self.engine, conditions))

    @cached_property
    def _options_and_inputs(self) -> object:
        asked = [(aid.entry.make.casefold(), aid.inputs) for aid in self.requested_aids.values()]
        return exact_key([self.engine.options, asked])

    def _dice(self, requested: AidRequest) -> Seeded:
        return Seeded(requested.entry.seed or self.seed)

    def _shared(self, requested: AidRequest) -> SharedDraws:
        """Return what the aids before this one have drawn, if it has `draws: shared`."""
        if requested.aid.draws != "shared":
            return SharedDraws()
        aids = self._drawing_order
        first: Counter[Hashable] = Counter()
        now: set[Hashable] = set()
        for other in takewhile(lambda aid: aid.id != requested.id, aids):
            # An aid that cannot be rolled reports that in its own turn.
            if other.id not in self._under_way and other.id not in self._failed:
                try:
                    now.update(self.rolled_aid(other).draws)
                    first.update(self._first_draws[other.id])
                except PlayaidError:
                    self._failed.add(other.id)
        return SharedDraws(first, frozenset(now - first.keys()), kept_elsewhere(requested, aids))

    def _drawn_at_first(
        self, rolled: ItemRoller, scope: Record, path: RollPath, unchanged: list[ItemRoller]
    ) -> Counter[Hashable]:
        """Return what the aid draws with no re-rolled, edited or kept item.

        Later aids start from these draws, so that a change to one item does not move them.
        `unchanged` has any such runs that have been made already.
        """
        changes = rolled.changes
        is_changed = changes.edits or changes.kept or any(changes.rerolls)
        last = self._drawing_order[-1]
        is_followed = last.aid.draws == "shared" and last.id != rolled.requested.id
        if not (is_followed and (is_changed or rolled.drew_again)):
            return rolled.draws
        if unchanged:
            return unchanged[0].draws
        shared = SharedDraws(rolled.shared.first, earlier=rolled.shared.earlier)
        roller = ItemRoller(rolled.dice, self.engine, rolled.requested, shared, ItemChanges())
        self._run(roller, scope, path)
        return roller.draws

    def _path(self, requested: AidRequest, scope: Record) -> RollPath:
        """Return the roll path of the aid. A re-roll of the whole aid gives it another."""
        path = RollPath(requested.id)
        if times := requested.entry.reroll.get(0):
            attempt = partial(self._trial, requested, scope)
            path, changed = choose_reroll(path, times, attempt, attempt(path))
            if not changed:
                self.note(
                    requested, "`reroll` changes nothing, as this aid can come out only one way"
                )
        return path

    def note(self, requested: AidRequest, message: str) -> None:
        self.notes.append(Problem(place_of(requested.id), message))

    def _start(self, requested: AidRequest) -> None:
        self.engine.reset_work_limit()
        self.engine.pack_facts = self.pack_facts(requested)

    def pack_facts(self, requested: AidRequest) -> PackFacts:
        """Return what the aid's formulas may ask about the rest of the pack."""
        given = [key for key, value in requested.entry.given.items() if value not in (None, "")]
        return PackFacts(
            frozenset(map(fold, given)),
            self._inputs_by_make,
            self._steps_of,
            lambda: self._tag_letters[requested.id],
            # Steps see the maps as they were rolled, or finding a place would change the rolls.
            lambda: {} if self._under_way else self._place_states,
        )

    @cached_property
    def _place_states(self) -> dict[object, PlaceState]:
        asking = self.engine.pack_facts
        states = place_states(self.requested_aids.values(), self.of)
        self.engine.pack_facts = asking
        return states

    @cached_property
    def _tag_letters(self) -> dict[str, str]:
        return tag_letters(list(self.requested_aids.values()), self.engine.game)

    def _steps_of(self, make: str) -> list[Record]:
        """Return the values of every aid of this make, for the formula `pack_steps`.

        It is refused while an aid is being rolled, or the order of the pack's draws would depend on
        which aid asked.
        """
        if self._under_way:
            raise FormulaError("`pack_steps` is for pages and `next`; steps take an `aid` input")
        asking = self.engine.pack_facts
        found = [
            self.of(aid) for aid in self.requested_aids.values() if fold(aid.entry.make) == make
        ]
        self.engine.pack_facts = asking
        return found

    def _trial(self, requested: AidRequest, scope: Record, path: RollPath) -> Trial:
        """Roll the whole aid at `path`, only to compare the result with earlier ones."""
        dice = self._dice(requested)
        self._start(requested)
        editor = Editor(dice, self.engine)
        editor.tables.drawn.earlier = self._used_before(requested)
        rolled = editor.outermost_steps(requested.aid.steps, sure(scope), set(), path)[0][0]
        steps = Record((name, rolled[name]) for name in requested.aid.steps)
        return Trial(comparable(steps), dice.rolls)

    def _inputs(self, requested: AidRequest) -> Record:
        """Return the aid's inputs. Where one names another aid, it holds that aid's values."""
        scope = Record(requested.inputs)
        for key, declared in requested.aid.inputs.items():
            name = declared.name_in_formulas(key)
            other = partial(self._other, requested, name, declared.aid)
            if declared.figures_of:
                scope[name] = figures_for(self, requested, declared.figures_of, scope[name])
            elif declared.aid and isinstance(scope[name], tuple):
                scope[name] = tuple(map(other, scope[name]))
            elif declared.aid and scope[name]:
                scope[name] = other(scope[name])
        scope.update(self.parties.people_for(requested))
        return scope

    def _other(self, requested: AidRequest, name: str, make: str, wanted: str) -> Record:
        """Return the values of the aid called `wanted`, which the input `name` asks for."""
        fitting = [o.id for o in self.requested_aids.values() if fold(o.entry.make) == fold(make)]
        if (found := find_name(wanted, fitting)) is None:
            mend = suggestion(wanted, fitting)
            raise fault(wanted, f"this pack has no {make} called {shown(wanted)}", mend)
        self.refuse_loop(wanted, found)
        _refuse_revealing(requested, name, wanted, self.requested_aids[found], self.engine.game)
        return self.of(self.requested_aids[found])

    def refuse_loop(self, wanted: str, aid: str) -> None:
        """Raise if `aid` is still being rolled, since it would then depend on itself."""
        if aid in self._under_way:
            raise fault(wanted, f"{shown(wanted)} depends on itself; break the loop")


def roll_aid(pack: Pack, requested: AidRequest, seed: str) -> RolledAid:
    """Roll one aid of the pack, and any others that it depends on, without filling its pages."""
    rolls = Rolls(pack, seed, RuleEngine(pack.game, pack.options))
    refuse_too_many(pack, rolls.seed, rolls.engine)
    return rolls.rolled_aid(requested)


def _refuse_revealing(
    requested: AidRequest, name: str, wanted: str, other: AidRequest, game: Game
) -> None:
    """Raise if the players' pages read the input `name`, and `other` is the referee's aid."""
    if (other.entry.audience or other.aid.audience) == "players":
        return
    shown_parts: list[Model] = []
    for part in requested.aid.parts:
        shown_parts += (
            [part] if audience_of(part, requested) == "players" else part.seen_by_players()
        )
    read = names_read_by(shown_parts, game)
    for step_name, step in reversed(requested.aid.steps.items()):
        if step_name in read:
            read |= names_read(step)
    if name in read or INPUTS in read:
        raise fault(
            wanted,
            f"{shown(requested.id)} is for the players, and would show them {shown(other.id)}, "
            "which is the referee's",
            SetKey(("audience",), "players", other.entry.place, when=f"to share {shown(other.id)}"),
            SetKey(
                ("audience",),
                "referee",
                requested.entry.place,
                when=f"to keep {shown(requested.id)} back",
            ),
        )
