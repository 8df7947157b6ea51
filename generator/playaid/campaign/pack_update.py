"""Turns this week's pack file into next week's, keeping its comments and settings."""

import json
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from playaid.campaign.carried_rosters import Reader, Roster
from playaid.errors import Problems, WrongCallError, fault
from playaid.files.read.kept_files import read_kept_file
from playaid.files.read.lists.row_sources import row_keys
from playaid.files.read.text.text_files import decoded, read_bytes
from playaid.files.write.encoding import encoded
from playaid.files.write.rewriting import read, rewrite
from playaid.model.pack import Kept, Pack
from playaid.model.pack_file import ItemKey, item_key
from playaid.model.tables import FIRST_REVISION
from playaid.model.values import Value, find_name, fold
from playaid.positions import Place
from playaid.rules.plain_values import key_text

Keys = dict[str, Any]


class OutdatedEdit(NamedTuple):
    """A field under `edit` that play has changed. Left in, it would hide that change."""

    aid_id: str
    row: int  # from 1
    names: tuple[str, ...]  # of that row
    field: str
    value: str


class PackUpdate:
    """The pack's YAML as data, to change and then to write back."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._content = read_bytes(pack.path)
        # Through JSON, so that aids which share an anchor can be changed apart.
        self._data: Keys = json.loads(json.dumps(read(decoded(self._content))))

    def set_seed(self, seed: str) -> None:
        self._put_before_aids("seed", seed)

    def set_history(self, path: Path, revision: int) -> None:
        """Name the history file, and set the revision."""
        if revision > FIRST_REVISION:
            self._put_before_aids("revision", str(revision))
        self._put_before_aids("history", path.name)

    def rename_edits(self, aid_id: str, new_keys: Mapping[ItemKey, ItemKey | None]) -> None:
        """Give the items under an aid's `edit` these keys. Those with None are taken out."""
        keys, edits = self._keys(aid_id), dict[str, Keys]()
        for typed, fields in (_get(keys, "edit") or {}).items():
            if (new := new_keys[item_key(typed)]) is not None:
                edits[str(new)] = edits.get(str(new), {}) | fields
        _put(keys, "edit", edits)
        if not edits:
            _remove(keys, "edit")

    def set(self, aid_id: str | None, key: str, value: Value) -> None:
        """Gives an aid's input, or with no aid an option, a value. None takes the key out."""
        if value is None:
            return _remove(self._keys(aid_id), key)
        typed = list(map(key_text, value)) if isinstance(value, tuple) else key_text(value)
        return _put(self._keys(aid_id), key, typed)

    def set_typed(self, aid_id: str, key: str, data: list[Any] | dict[str, str]) -> None:
        """Give an aid's key these words. With none, take the key out."""
        _put(self._keys(aid_id), key, data.copy())
        if not data:
            _remove(self._keys(aid_id), key)

    def drop(self, edit: OutdatedEdit) -> None:
        """Remove an outdated edit. If several items have it, prefer the row's name, then number."""
        keys = self._keys(edit.aid_id)
        items = _get(keys, "edit") or {}
        setting = [
            (
                {*map(fold, edit.names)} & {fold(str(word)) for word in (number, *fields.values())},
                number,
                fields,
                key,
            )
            for number, item in items.items()
            for fields in _mappings(item)
            for key, value in fields.items()
            if (fold(key.rpartition(".")[2]), fold(str(value)))
            == (fold(edit.field), fold(edit.value))
        ]
        if setting:
            _, number, fields, key = max(setting, key=lambda s: (bool(s[0]), s[1] == str(edit.row)))
            del fields[key]
            if not items[number]:
                del items[number]
        if not items:
            _remove(keys, "edit")

    def use_file(self, roster: Roster, path: Path) -> None:
        """Makes all that read the roster read this CSV file."""
        for reader in roster.readers:
            own = self._keys(reader.aid_id)
            keys, key = (self._data, "players") if reader.takes_players else (own, reader.key)
            selections = [own] * self._has_selection(reader)
            if isinstance(given := _get(keys, key), dict) and reader.file:
                given["file"] = path.name
                selections = [given, *selections * reader.takes_players]
            else:
                _put(keys, key, path.name)
            for selection in selections:
                _remove(selection, "sheet")
                _remove(selection, "header")  # the new file has its own
                if reader.selection.picked and (picked := _get(selection, "columns")):
                    added = [header for header in roster.added if header not in _as_list(picked)]
                    _put(selection, "columns", [*_as_list(picked), *added] if added else picked)

    def content(self) -> bytes:
        """Return the new pack's file."""
        return _rewritten(self._pack.path, self._content, self._data)

    def _has_selection(self, reader: Reader) -> bool:
        """Whether the aid's own `sheet` and `columns` are about this reader's rows."""
        aids = (each.aid for each in self._pack.requested_aids if each.id == reader.aid_id)
        chosen = reader.selection.sheet or reader.selection.headers
        return bool(chosen) and any("sheet" in row_keys(aid.inputs) for aid in aids)

    def _keys(self, aid_id: str | None) -> Keys:
        if aid_id is None and not _get(self._data, "options"):
            self._put_before_aids("options", {})
        keys: Keys = (
            _get(self._data, "options") if aid_id is None else _get(self._data, "aids")[aid_id]
        )
        return keys

    def _put_before_aids(self, key: str, value: object) -> None:
        if not find_name(key, self._data):
            items = list(self._data.items())
            later = (find_name(name, self._data) for name in ("options", "print", "aids"))
            items.insert(min(list(self._data).index(n) for n in later if n), (key, None))
            self._data = dict(items)
        _put(self._data, key, value)


def kept_without(path: Path, aid_ids: list[str], items: Collection[Kept]) -> bytes:
    """Return the content of a kept file without the entries of these aids and items."""
    content = read_bytes(path)
    data = read(decoded(content)) or {}
    entries = _get(data, "kept") or []
    typed, places = read_kept_file(path, Problems()), {kept.place[1:] for kept in items}
    staying = [
        entry
        for entry, one in zip(entries, typed, strict=True)
        if not (find_name(one.aid, aid_ids) or one.place[1:] in places)
    ]
    if len(staying) == len(entries):
        return content
    _put(data, "kept", staying)
    return _rewritten(path, content, data)


def _rewritten(path: Path, content: bytes, data: Keys) -> bytes:
    try:
        return encoded(rewrite(decoded(content), data), content)
    except WrongCallError:
        mend = "write out its aliases and `<<` keys in full"
        raise fault(Place(str(path)), f"this file cannot be copied with changes; {mend}") from None


def _mappings(data: object) -> Iterator[Keys]:
    if isinstance(data, dict):
        yield data
        for inner in data.values():
            yield from _mappings(inner)


def _get(keys: Keys, key: str) -> Any:
    return keys.get(find_name(key, keys) or key)


def _put(keys: Keys, key: str, value: object) -> None:
    keys[find_name(key, keys) or str(key)] = value


def _remove(keys: Keys, key: str) -> None:
    keys.pop(find_name(key, keys) or key, None)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
