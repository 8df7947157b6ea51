"""Reads the kept file that lies beside a pack."""

from collections.abc import Mapping
from pathlib import Path

from playaid.errors import Problems
from playaid.files.read.kept_values import read_value
from playaid.files.read.yaml_files import read_yaml
from playaid.messages import shown
from playaid.model.pack import Kept, KeptEntry, KeptFile
from playaid.model.pack_file import AidEntry
from playaid.model.validation import validate
from playaid.model.values import find_name, fold
from playaid.positions import Place


def read_kept_file(path: Path, problems: Problems) -> list[KeptEntry]:
    """A file that has been emptied keeps nothing."""
    data = read_yaml(path, problems)
    return validate(KeptFile, data, Place(str(path))).kept if data else []


def kept_by_aid(
    entries: list[KeptEntry], aids: Mapping[str, AidEntry], problems: Problems
) -> dict[str, dict[int, Kept]]:
    """Each aid's kept items, by number. Notes whatever no longer fits the pack."""
    kept: dict[str, dict[int, Kept]] = {}
    noted: dict[tuple[str, str], KeptEntry] = {}
    for entry in entries:
        aid_id = find_name(entry.aid, aids)
        if aid_id is None or fold(aids[aid_id].make) != fold(entry.make):
            why = f"the pack has no {entry.make} called {shown(entry.aid)}, so what is kept of it"
            noted.setdefault((entry.aid, f"{why} does not print"), entry)
            continue
        if entry.item in kept.setdefault(aid_id, {}):
            problems.add(entry, f"item {entry.item} of {shown(aid_id)} is kept twice; delete one")
        kept[aid_id][entry.item] = _as_values(entry)
        now, then = simple_keys(aids[aid_id]), entry.keys
        if changed := [key for key in now | then if fold(now.get(key)) != fold(then.get(key))]:
            why = f"{', '.join(map(shown, changed))} of {shown(aid_id)} changed after this was kept"
            noted.setdefault((aid_id, f"{why}; what is kept stays as it was"), entry)
    for (_, message), entry in noted.items():
        problems.note(entry, message)
    return kept


def simple_keys(entry: AidEntry) -> dict[str, str]:
    """The aid's inputs that are one word or number, as typed, but not its files of rows."""
    words = {fold(key): data for key, data in entry.given.items() if isinstance(data, str)}
    return {key: data for key, data in words.items() if not Path(data).suffix[1:].isalnum()}


def _as_values(entry: KeptEntry) -> Kept:
    return Kept(
        entry.place,
        read_value(entry.fields),
        {name: read_value(data) for name, data in entry.later.items()},
        read_value(entry.row),
        {
            tuple(int(part) if part.isdecimal() else part for part in steps.split(".")): read_value(
                data
            )
            for steps, data in entry.rolls.items()
        },
    )
