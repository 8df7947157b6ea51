"""Works out what to store of an aid's items, so that they print the same under any seed."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction

from playaid.compose.rolling.item_changes import RolledAid, WhoIsWho
from playaid.files.read.kept_files import simple_keys
from playaid.model.game import Game
from playaid.model.identities import mistakable
from playaid.model.pack import AidRequest
from playaid.model.people import CAST_ID, LISTED_AS, OWN, USUAL_NAME, WHO
from playaid.model.source_text import SourceText, sources_in
from playaid.model.tables import Table
from playaid.model.values import Record, Value, originals
from playaid.rules.editing.addresses import dotted

_PRIVATE_FIELD = re.compile(r"""[.'"](_\w+)""")
_STORABLE = (type(None), int, Fraction, str, tuple, Record, Table)


def kept_entries(
    requested: AidRequest, rolled: RolledAid, numbers: list[int], game: Game
) -> dict[int, Record]:
    """Return the kept file's entry for each item in `numbers`.

    The entry of item 0 holds the rolls that belong to no other item.
    """
    # A kept figure stays the same member of the cast, while a list says anew who each row is.
    printed = _private_fields_read(requested, game) - {WHO, LISTED_AS, OWN} | {CAST_ID, USUAL_NAME}
    rows = {
        id(row) for rows in requested.inputs.values() if isinstance(rows, tuple) for row in rows
    }
    entries, with_entries = {}, set(numbers)
    for number in numbers:
        entry = Record(aid=requested.id, item=number)
        if number and not rolled.who.are_numbers:
            entry["who"] = kept_identity(rolled.who, number, with_entries)
        entry["make"] = requested.entry.make
        if keys := simple_keys(requested.entry):
            entry["keys"] = keys
        if not number:
            rolls = rolled.other_rolls.items()
            entry["rolls"] = {dotted(address): _stored(value, printed) for address, value in rolls}
        else:
            item = rolled.items[number]
            entry["fields"] = _stored(item.own.value, printed)
            if later := {n: _stored(item.later[n].value, printed) for n in item.later_rolled}:
                entry["later"] = later
            copies = originals(item.own.given_row) if isinstance(item.own.row, Record) else ()
            if any(id(row) in rows for row in copies):
                entry["row"] = _stored(item.own.given_row, printed)
        entries[number] = entry
    return entries


def kept_identity(who: WhoIsWho, number: int, with_entries: Collection[int] = ()) -> Record:
    """Return an entry's `who`. The items in `with_entries` need not be listed as other people."""
    one = who.identities[number - 1]
    others = ((n, other) for n, other in enumerate(who.identities, 1) if n != number)
    unlike = mistakable(one, (pair for pair in others if pair[0] not in with_entries))
    keys = Record(id=one.id, name=one.name, cells=Record(one.cells), at=one.place)
    if one.twins > 1:
        keys |= {"nth": one.nth, "twins": one.twins}
    keys["unlike"] = tuple(map(who.label, unlike))
    return Record((key, value) for key, value in keys.items() if value)


def _stored(value: Value, printed: set[str]) -> Value:
    """Return the value without its private (`_`) fields, except those named in `printed`."""
    if isinstance(value, tuple):
        return tuple(_stored(part, printed) for part in value)
    if not isinstance(value, Record):
        return value
    return Record(
        (name, _stored(part, printed))
        for name, part in value.items()
        if (not name.startswith("_") or name in printed) and isinstance(part, _STORABLE)
    )


def _private_fields_read(requested: AidRequest, game: Game) -> set[str]:
    """Return the private fields that some formula reads from a record, as in `card._secret`."""
    texts = _source_texts([requested.aid, dict(game.blocks), dict(game.records)])
    return {name for text in texts for name in _PRIVATE_FIELD.findall(text)}


def _source_texts(value: object) -> Iterator[str]:
    for source in sources_in(value):
        if isinstance(source, SourceText):
            yield source
        else:
            yield from _source_texts(vars(source))
