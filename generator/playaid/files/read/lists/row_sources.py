"""Matches an aid's `sheet`, `header`, `columns` and `omit` to the list that they apply to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from playaid.errors import fault
from playaid.files.read.lists.selection import EVERYTHING, ListRow, Selection, listed
from playaid.mends import Advice, Example
from playaid.messages import shown
from playaid.model.aids import Aid
from playaid.model.input_types import BLANKS
from playaid.model.inputs import Input
from playaid.model.pack_file import AidEntry, ItemKey, RowKeys
from playaid.model.validation import validate
from playaid.model.values import find_name, fold
from playaid.positions import Map, Place, place_of


@dataclass(frozen=True)
class RowSource:
    """A file's name or rows typed in the pack, with what the aid takes from them."""

    data: Any
    selection: Selection = EVERYTHING
    edits: Mapping[ItemKey, ListRow] | None = None  # for a list of cards, by number
    designed: tuple[str, ...] = ()  # the sides of its cards that are boxes: "front", "back"

    @classmethod
    def of(cls, data: Any) -> "RowSource":
        """Return `data` as a RowSource, which takes every column unless it is one already."""
        return data if isinstance(data, RowSource) else cls(data, Selection(place=place_of(data)))

    @property
    def place(self) -> Place:
        return place_of(self.data)


def row_keys(inputs: Mapping[str, Input]) -> list[str]:
    """Return the keys such as `sheet` that an aid takes, less any that name one of its inputs."""
    if not any(one.takes_rows for one in inputs.values()):
        return []
    takes_show = any(one.takes_show for one in inputs.values())
    keys = (key for key in RowKeys.key_names() if takes_show or key != "show")
    return [key for key in keys if not find_name(key, inputs)]


def with_players(aid: Aid, entry: AidEntry, players: Any) -> AidEntry | None:
    """Return the entry with the pack's `players` as its party, or None if it does not take them.

    An aid that is given a `from` of its own does not, even a blank one such as `-` or `[]`.
    """
    key = aid.party_input
    if not (players and key) or entry.given.get(find_name(key, entry.given) or key) is not None:
        return None
    given = Map(entry.given)
    given.place = entry.given.place
    if _is_long_form(players, aid.inputs[key]):
        # The aid's own keys, such as `show`, replace those that go with `players`.
        own = {name: given.pop(k) for k in [*given] if (name := find_name(k, row_keys(aid.inputs)))}
        players = players | own
    given[find_name(key, given) or key] = players
    return entry.model_copy(update={"given": given})


def sheets_named(entries: Iterable[AidEntry]) -> frozenset[str]:
    """Return the folded names of all the sheets that a pack's aids ask for."""
    return frozenset(map(fold, _sheets_in([entry.given for entry in entries])))


def _sheets_in(data: object) -> Iterator[str]:
    """Yield the value of each key `sheet`, however deep among lists and blocks it lies."""
    if isinstance(data, dict):
        if isinstance(sheet := data.get(find_name("sheet", data)), str):
            yield sheet
        data = [*data.values()]
    for inner in data if isinstance(data, list) else ():
        yield from _sheets_in(inner)


def with_sources(
    inputs: Mapping[str, Input], given: Mapping[str, Any], sheets: frozenset[str] = frozenset()
) -> dict[str, Any]:
    """Return an aid's inputs, with each list and its keys such as `sheet` joined in a RowSource."""
    further = row_keys(inputs)
    beside = {key: given[key] for key in given if find_name(key, further)}
    rest = {key: given[key] for key in given if key not in beside}
    lists = []
    for key, data in rest.items():
        declared = inputs.get(find_name(key, inputs) or "")
        if declared and declared.takes_rows and data and data not in BLANKS:
            lists.append(key)
            if _is_long_form(data, declared):
                keys = {k: value for k, value in data.items() if k != "file"}
                rest[key] = _source(data["file"], keys, sheets)
    if said := next((key for key in beside if beside[key]), None):
        key = _subject(said, lists, inputs)
        if isinstance(rest[key], RowSource):
            raise fault(said, f"{shown(key)} has keys of its own; move {shown(said)} among them")
        rest[key] = _source(rest[key], beside, sheets)
    return rest


def _source(data: Any, keys: Mapping[str, Any], sheets: frozenset[str]) -> RowSource:
    selection = Selection.of(validate(RowKeys, keys, place_of(data)), sheets)
    return RowSource(data, replace(selection, place=place_of(data)))


def _is_long_form(data: Any, declared: Input) -> bool:
    """Tell whether `data` is like `{file: game.xlsx, sheet: Stores}`, and is not one typed row."""
    if not isinstance(data, dict) or not isinstance(data.get("file"), str):
        return False
    if declared.columns:
        return not find_name("file", declared.columns)
    return all(key == "file" or find_name(key, RowKeys.key_names()) for key in data)


def _subject(said: str, lists: list[str], inputs: Mapping[str, Input]) -> str:
    """Return the input that the key `said`, such as `sheet`, applies to."""
    if not lists:
        takers = [name for name, one in inputs.items() if one.takes_rows]
        name = find_name("from", takers) or takers[0]
        raise fault(said, f"{shown(said)} has no rows to work on; add `{name}`, or remove it")
    if len(lists) > 1 and not find_name("from", lists):
        mends = Advice("put it with one"), Example(f"{lists[0]}: {{file: ..., {said}: ...}}")
        raise fault(said, f"{shown(said)} could be about each of {listed(lists)}", *mends)
    return find_name("from", lists) or lists[0]
