"""Rolls the party once, by the aid that keeps it, so that every aid sees the same people."""

from typing import NamedTuple, Protocol

from playaid.blocks.page_scope import PageScope
from playaid.model.aids import Aid
from playaid.model.pack import COMPOSED, AidRequest
from playaid.model.people import OWN, typed_cells, who_of
from playaid.model.values import Record, Value, find_name, fold
from playaid.rules.context import PackFacts
from playaid.rules.editing.editor import Editor
from playaid.rules.formulas.operations import listed
from playaid.rules.outcomes import sure
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine


class PackRolls(Protocol):
    """What this module needs of `aid_rolls.Rolls`, which calls it."""

    seed: str
    engine: RuleEngine
    requested_aids: dict[str, AidRequest]

    def of(self, requested: AidRequest) -> Record: ...
    def pack_facts(self, requested: AidRequest) -> PackFacts: ...


class KeptParty(NamedTuple):
    """The aid that keeps the party, with the values of its inputs and steps."""

    aid: Aid
    values: Record


class Parties:
    """Finds the party of each aid that takes it and does not keep it."""

    def __init__(self, rolls: PackRolls) -> None:
        self._rolls = rolls
        self._unprinted: list[tuple[Value, Record]] = []  # rows that no aid of the pack keeps

    def people_for(self, requested: AidRequest) -> Record:
        """Return the aid's party input with the finished people, or nothing if it has none."""
        if (kept := self.kept_for(requested)) is None:
            return Record()
        people = PageScope(self._rolls.engine, kept.values).checked(kept.aid.party, listed)
        # Each aid has its own `show`.
        rows = {who_of(row): row for row in requested.inputs[requested.aid.party_name]}
        people = tuple(_with_own(one, rows.get(who_of(one))) for one in people if one.get("name"))
        return Record({requested.aid.party_name: people})

    def kept_for(self, requested: AidRequest) -> KeptParty | None:
        """Return the party as the pack's record of the same rows has it, edits and all."""
        aid, rolls = self._rolls.engine.game.party_aid, self._rolls
        if aid is None or requested.aid.party or not requested.aid.party_input:
            return None
        own, kept = (one.inputs[one.party_input] for one in (requested.aid, aid))
        if own.other_columns != kept.other_columns or fold(requested.entry.make) == COMPOSED:
            return None  # An aid for any game and a designed sheet have columns of their own.
        rows = requested.inputs[requested.aid.party_name]
        if keeper := self._keeper(requested, rows):
            values = rolls.of(keeper)
        elif rows:
            values = self._rolled_unprinted(aid, requested, rows)
        else:
            return None
        rolls.engine.pack_facts = rolls.pack_facts(keeper or requested)
        return KeptParty(aid, values)

    def _keeper(self, requested: AidRequest, rows: Value) -> AidRequest | None:
        """Return the record that has these rows, or with none, the one that an input names."""
        keepers = {id_: one for id_, one in self._rolls.requested_aids.items() if one.aid.party}
        if not rows:
            inputs = requested.aid.inputs.items()
            named = (requested.inputs[one.name_in_formulas(key)] for key, one in inputs if one.aid)
            found = (find_name(name, keepers) for name in named if isinstance(name, str))
            return next((keepers[name] for name in found if name), None)
        alike = (k for k in keepers.values() if _are_alike(k.inputs[k.aid.party_name], rows))
        return max(alike, key=lambda one: bool(one.entry.edit or one.kept), default=None)

    def _rolled_unprinted(self, aid: Aid, requested: AidRequest, rows: Value) -> Record:
        for known, values in self._unprinted:
            if known == rows:
                return values
        engine = self._rolls.engine
        engine.reset_work_limit()
        engine.pack_facts = self._rolls.pack_facts(requested)
        inputs = Record(engine.game.defaults_of(aid.inputs) | {aid.party_name: rows})
        editor, path = Editor(Seeded(self._rolls.seed), engine), RollPath("party")
        values = Record(editor.outermost_steps(aid.steps, sure(inputs), set(), path)[0][0])
        self._unprinted.append((rows, values))
        return values


def _with_own(person: Record, row: Record | None) -> Record:
    if row is None or row[OWN] == person.get(OWN):
        return person
    copy = Record(person | {OWN: row[OWN]})
    copy.copy_of = person
    return copy


def _are_alike(rows: Value, others: Value) -> bool:
    return [*map(typed_cells, rows)] == [*map(typed_cells, others)]
