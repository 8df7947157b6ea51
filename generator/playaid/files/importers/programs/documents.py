"""Looks values up in another program's YAML or JSON, in which any value may be of any type."""

from typing import Any

from playaid.positions import Text


def get(node: Any, key: str) -> Any:
    """Return the value of `key` in any letter case, also from `<<: [*a, *b]`, or None."""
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
    """Return the text of the first of `keys` that holds any, or an empty text."""
    for key in keys:
        if isinstance(value := get(node, key), Text) and value.strip():
            return Text(value.strip(), value.place)
    return Text("", node.place) if hasattr(node, "place") else Text("")


def items(node: Any, key: str) -> list[Any]:
    """Return the list that `key` holds, or an empty list."""
    found = get(node, key)
    return found if isinstance(found, list) else []


def roll_key(low: Any, high: Any) -> Text | None:
    """Return the key of a row that runs from `low` to `high`, or None if either is missing."""
    if not isinstance(low, Text) or not isinstance(high, Text):
        return None
    low_text, high_text = low.removesuffix(".0"), high.removesuffix(".0")
    return Text(low_text if low == high else f"{low_text} to {high_text}", low.place)
