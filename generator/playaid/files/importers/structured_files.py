"""YAML and JSON: one of our own files, or another program's export."""

import re
from typing import Any

from playaid.files.importers.drafts import ImportJob
from playaid.files.read.yaml_files import json_as_yaml, parse_yaml
from playaid.model.values import fold
from playaid.positions import Text

_ANCHOR = re.compile(r"(?<=[\s\[,])([&*])([^\s,\[\]{}]+)")
_DATASWORN = re.compile(r"^(datasworn_version|oracles):", re.MULTILINE)
_OUR_KEYS = {"format", "game", "options", "rulings", "values", "rules", "records", "blocks", "aids"}


def from_document(text: str, job: ImportJob) -> Any:
    if is_json := text.lstrip().startswith(("{", "[")):
        text = json_as_yaml(text)
    elif _DATASWORN.search(text):
        text = _with_plain_anchors(text)
    data = parse_yaml(text, job.file, job.problems)
    ours = isinstance(get(data, "tables"), dict) or (
        isinstance(data, dict) and bool(_OUR_KEYS & set(data))
    )
    # A Datasworn package has `rules` too.
    oracles = get(data, "oracles") or get(data, "oracle_type")
    if get(data, "datasworn_version") or (oracles and (not ours or get(data, "_id"))):
        from playaid.files.importers.datasworn import from_datasworn

        return from_datasworn(data, job)
    if not ours and (entries := _foundry_entries(data)):
        from playaid.files.importers.foundry import from_foundry

        return from_foundry(entries, job)
    # YAML is more likely one of ours with a mistake, which the checks of table files will name.
    if is_json and data and not is_table_file(data):
        from playaid.files.importers.unread_kinds import unread_document

        raise unread_document(data, job.file)
    return data


def is_table_file(data: Any) -> bool:
    """Return whether `data` has any of the keys that playaid's own files have at their top."""
    return isinstance(data, dict) and any(fold(key) in {"tables", *_OUR_KEYS} for key in data)


def _with_plain_anchors(text: str) -> str:
    """YAML 1.2 allows `&Row.0`, which Datasworn uses; PyYAML reads 1.1."""
    anchors = set(re.findall(r"[:-] +&([^\s,\[\]{}]+)", text))

    def plain(found: re.Match[str]) -> str:
        return found[1] + re.sub(r"[^A-Za-z0-9-]", "_", found[2])

    return _ANCHOR.sub(lambda found: plain(found) if found[2] in anchors else found[0], text)


def _foundry_entries(data: Any) -> list[Any]:
    """One table, a list of them, or a compendium that holds such a list."""
    lists = [[data], data, *(get(data, key) for key in ("items", "entries", "tables"))]
    for found in lists:
        if isinstance(found, list) and any(isinstance(get(e, "results"), list) for e in found):
            return found
    return []


def get(node: Any, key: str) -> Any:
    """A key's value in any letter case, also from the maps of `<<: [*a, *b]`. None if absent."""
    if not isinstance(node, dict):
        return None
    if key in node:
        return node[key]
    merged = node.get("<<")
    for source in [node, *(merged if isinstance(merged, list) else [])]:
        for name, value in source.items() if isinstance(source, dict) else ():
            if name.lower() == key.lower():
                return value
    return None


def words(node: Any, *keys: str) -> Text:
    """The first of these keys that holds text. Empty if none does."""
    for key in keys:
        if isinstance(value := get(node, key), Text) and value.strip():
            return Text(value.strip(), value.place)
    return Text("", node.place) if hasattr(node, "place") else Text("")


def items(node: Any, key: str) -> list[Any]:
    found = get(node, key)
    return found if isinstance(found, list) else []


def roll_key(low: Any, high: Any) -> Text | None:
    if not isinstance(low, Text) or not isinstance(high, Text):
        return None
    low_text, high_text = low.removesuffix(".0"), high.removesuffix(".0")
    return Text(low_text if low == high else f"{low_text} to {high_text}", low.place)
