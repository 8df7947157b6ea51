"""Datasworn oracles, as source YAML or built JSON, versions 0.0 and 0.1."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.reading.grids import cell
from generator.reading.importers.documents import get, items, roll_key, true_dice, words
from generator.reading.importers.reading import Draft, Reading, unique_names
from generator.reading.importers.shaping import table_file
from generator.reading.markdown import plain
from generator.reading.problems import Place, Text, fault, shown
from generator.reading.yaml_files import Map

_LINK = re.compile(r"\[([^\[\]]*)\]\(([^()\s]*)\)")
_SLOT = re.compile(r"\{\{\w+[>:]([^{}]+)\}\}")
_ROLL_AGAIN = re.compile(r"\s*\(?roll (?:twice|again|\w+ times)[^.;()]*[.;)]?", re.IGNORECASE)
_TEXTS = ("text", "text2", "text3")
_MOST_ROLLS = 10


class _Oracle(NamedTuple):
    path: tuple[str, ...]
    node: Any
    parent: Any


def from_datasworn(data: Any, reading: Reading) -> Map:
    oracles = list(_oracles(get(data, "oracles") or data, (), None))
    if not oracles:
        raise fault(Place(reading.file), "this Datasworn file holds no oracle with `rows`")
    for key in ("moves", "assets", "truths", "npcs", "atlas", "delve_sites"):
        if get(data, key):
            reading.notes.append(f"skipped `{key}`: only oracles are read")
    own = [o.path[-1] if o.path else words(o.node, "name") or reading.stem for o in oracles]
    names = unique_names([[n, " ".join(o.path)] for n, o in zip(own, oracles, strict=True)])
    known = {"/".join(oracle.path): name for oracle, name in zip(oracles, names, strict=True)}
    drafts = [_draft(o, name, known, reading) for o, name in zip(oracles, names, strict=True)]
    return table_file(drafts, names, reading)


def _oracles(node: Any, path: tuple[str, ...], parent: Any) -> Iterator[_Oracle]:
    if items(node, "rows"):
        yield _Oracle(path, node, parent)
    elif isinstance(node, dict):
        inner = [get(node, key) for key in ("contents", "collections")]
        for group in [group for group in inner if isinstance(group, dict)] or [node]:
            for key, child in group.items():
                yield from _oracles(child, (*path, key), node)


def _path(identifier: str) -> str:
    """`oracle_rollable:game/core/action` and `id:game/oracles/core/action` are `core/action`."""
    return identifier.rpartition(":")[2].partition("/")[2].removeprefix("oracles/")


def _draft(oracle: _Oracle, name: str, known: dict[str, str], reading: Reading) -> Draft:
    node, title = oracle.node, words(oracle.node, "name")
    draft = Draft(title.place, title, about=plain(words(node, "summary")))
    if words(node, "oracle_type").startswith("column") and words(oracle.parent, "name"):
        draft.title = f"{words(oracle.parent, 'name')}: {title}"
    dice = words(node, "dice")
    draft.roll = Text(true_dice(dice or "1d100"), dice.place)
    rows = items(node, "rows")
    fields = [key for key in _TEXTS if key == "text" or any(words(row, key) for row in rows)]
    if len(fields) > 1:
        labels = get(node, "column_labels") or get(oracle.parent, "column_labels")
        draft.columns = [words(labels, key) or Text(key, title.place) for key in fields]
    for row in rows:
        ends = get(row, "roll") or row
        if key := roll_key(get(ends, "min"), get(ends, "max")):
            draft.keys.append(key)
            draft.rows.append([_cell(row, field, name, known, reading) for field in fields])
        else:
            reading.skip(words(row, "text", "result") or title, "which has no roll")
    return draft


def _cell(row: Any, field: str, own: str, known: dict[str, str], reading: Reading) -> Text:
    typed = words(row, field, "result") if field == "text" else words(row, field)
    typed = cell(typed, typed.place)
    template = words(get(row, "template"), field, "result" if field == "text" else field)
    if template and all(_path(slot) in known for slot in _SLOT.findall(template)):
        filled = _SLOT.sub(lambda slot: f"$({known[_path(slot[1])]})", _escaped(template))
        return Text(filled, typed.place)
    rolls = _further_rolls(row, own, known, reading) if field == "text" else []
    whole = not _LINK.sub("", typed).strip(" +")

    def link(found: re.Match[str]) -> str:
        name = known.get(_path(found[2]))
        if name is None or not (whole or name in rolls):
            return found[1]
        linked.append(name)
        return f"$({name})"

    linked: list[str] = []
    text = plain(_LINK.sub(link, _escaped(typed)))
    for name in linked:
        if name in rolls:
            rolls.remove(name)
    if more := " and ".join(f"$({name})" for name in rolls):
        text = _ROLL_AGAIN.sub("", text).strip()
        text = f"{more}. {text}" if text and own in rolls else f"{text}: {more}" if text else more
    return Text(text, typed.place)


def _escaped(text: str) -> str:
    return text.replace("$(", "$$(")


def _further_rolls(row: Any, own: str, known: dict[str, str], reading: Reading) -> list[str]:
    names = []
    for roll in items(row, "oracle_rolls"):
        target, times = words(roll, "oracle"), words(roll, "number_of_rolls", "times") or "1"
        name = known.get(_path(target)) if target else own
        if name is None:
            reading.note(target, f"kept the row as text, as {shown(target)} is not in this file")
        elif times in map(str, range(1, _MOST_ROLLS + 1)):
            names += [name] * int(times)
        else:
            reading.problems.add(times, f"{shown(times)} rolls; write from 1 to {_MOST_ROLLS}")
    return names
