"""Finds the field of the pack that each problem is about, and words the problem in its terms."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from playaid.blocks.kinds.flow import SHAPES
from playaid.errors import PlayaidError, Problem, Problems
from playaid.files.read.text.text_files import decoded
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.maps.model.spec import LineSpec, MapSpec, PlaceSpec, RegionSpec, ZoneSpec
from playaid.mends import Message, RemoveKey, SetKey, UseName
from playaid.messages import NAME, shown
from playaid.model.aids import Part
from playaid.model.block_spec import BlockSpec
from playaid.model.pack_file import AidEntry, Print, RowKeys
from playaid.model.text.inline import plain
from playaid.model.values import find_name, fold
from playaid.positions import Place, place_of
from playaid.workbench.editing.own_tables import table_at
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.folder import named_files
from playaid.workbench.key_labels import LABELS, column_labels, in_words, input_label
from playaid.workbench.page_messages import key_label, page_wording

# A name in a message, with any words that bring it in as an example.
_NAMED = re.compile(rf"(?P<example>,? (?:as in|such as) )?(?:{NAME.pattern.replace('1', '2')})")
# A name that is set off, or else a bare one of several words, as in a list to choose from.
_JOINED = re.compile(
    rf"{NAME.pattern}|“[^”]*”|(?<![\w./-])(?P<bare>[a-z]+(?:[_-][a-z]+)+)(?!\.?\w)"
)
_KEY_AND_VALUE = re.compile(r"(?:- )?([\w-]+):(?: (.*))?")


class Node(NamedTuple):
    """A value in the pack's data."""

    address: list[Any]
    value: Any
    key_place: Place  # of the key that it is under; nowhere for an item of a list


class PlacedProblem(NamedTuple):
    """A problem with the field that it is about."""

    problem: Problem
    # Of the field, which may be empty. For a problem in another file, of the text that names that.
    address: list[Any]
    aid: str  # the id of the aid that it lies in, if any
    label: str  # of the field; empty if the problem is about a whole aid or the whole pack
    words: str  # its message, with labels and titles in place of keys and ids

    def lies_in(self, address: Address) -> bool:
        start = self.address[: len(address)]
        return [fold(str(step)) for step in start] == [fold(str(step)) for step in address]


class PackPlaces:
    """Finds what lies at a position in a pack's file, and the field that a problem is about."""

    def __init__(self, draft: PackDraft) -> None:
        self.draft, self.data = draft, draft.data
        self.nodes: dict[Place, list[Node]] = {}  # outermost first
        for node in walk(self.data, []):
            for place in {place_of(node.value), node.key_place} - {Place()}:
                self.nodes.setdefault(place, []).append(node)

    @cached_property
    def columns(self) -> dict[str, str]:
        return column_labels(self.draft.game)

    @cached_property
    def last_good(self) -> Any:
        """The data of the last pack that had no problem, or None if that is not known."""
        opened = self.draft.opened
        if way := opened.history.way_back():
            with suppress(PlayaidError):
                content = way.files.get(opened.path) or self.draft.state.content
                return parse_yaml(decoded(content), str(opened.path), Problems())
        return None

    def placed(self, problems: list[Problem]) -> list[PlacedProblem]:
        """Return the problems with their fields.

        An aid that fails only because it uses another repeats that one's problem, and is left out.
        """
        every = [*map(self._placed, problems)]
        with_fields = {one.problem.message for one in every if one.label}
        return [one for one in every if one.label or one.problem.message not in with_fields]

    def _placed(self, problem: Problem) -> PlacedProblem:
        address = self._address(problem)
        is_in_aid = find_name("aids", address[:1]) and address[1:] and address[1] in self.draft.aids
        aid_id = address[1] if is_in_aid else ""
        table = table_at(self.draft, problem.place) if find_name("tables", address[:1]) else None
        label = table.title if table else self._label(address, aid_id)
        placed = PlacedProblem(problem, address, aid_id, label, "")
        return placed._replace(words=self.in_own_words(problem.message, placed))

    def _address(self, problem: Problem) -> list[Any]:
        named = [fold(name.partition(":")[0]) for name in names_in(problem.message)]
        if not (nodes := self.nodes.get(problem.place)):
            return self._naming_its_file(problem) or self._within([], problem, named)
        # A mapping starts where its first key does, so that key is meant only if it is named.
        *outer, node = nodes
        key = str(node.address[-1]).rpartition(".")[2] if node.address else ""  # as in an edit
        is_named = key and fold(key) in [*named, fold(problem.key)]
        is_aid = len(node.address) == 2 and find_name("aids", node.address[:1])
        if outer and node.key_place == problem.place and not (is_named or is_aid):
            node = outer[-1] if isinstance(outer[-1].value, dict) and outer[-1].address else node
        if isinstance(node.value, dict):
            return self._within(node.address, problem, named)
        return node.address

    def _naming_its_file(self, problem: Problem) -> list[Any]:
        """Return the address of the first text that names the file in which the problem lies."""
        files = named_files(self.draft.opened.path, self.data) if problem.file else {}
        texts = files.get(Path(problem.file).resolve(), set())
        nodes = (node for node in walk(self.data, []) if isinstance(node.value, str))
        return next((node.address for node in nodes if node.value in texts), [])

    def _within(self, address: list[Any], problem: Problem, named: list[str]) -> list[Any]:
        """Return the address of the field at fault, for a problem about the mapping at `address`.

        That is one whose key or text it names, or else one changed since the pack was good.
        """
        mapping, earlier = get(self.data, *address), get(self.last_good, *address)
        changed = [*_differences(earlier, mapping, address)] if isinstance(earlier, dict) else []
        wanted = [fold(problem.key)] * bool(problem.key) + named
        candidates = [at for at in changed if fold(str(at[len(address)])) in wanted]
        if address:
            candidates += [[*address, key] for name in wanted if (key := find_name(name, mapping))]
            is_own_key = fold(problem.key) in ("", fold(str(address[-1])))
            candidates += [] if is_own_key else [[*address, problem.key]]
        quoted = names_in(Message(problem.message).wrong)[:1]
        candidates += [node.address for node in walk(mapping, address) if node.value in quoted]
        return next(iter([*candidates, *changed]), address)

    def _label(self, address: list[Any], aid_id: str) -> str:
        keys = [step for step in address[2 * bool(aid_id) :] if isinstance(step, str)]
        if keys[-2:-1] == ["flow"]:
            return self._titles(address).get(keys[-1], "Box")
        return self._label_of(keys[-1], aid_id) if keys not in ([], ["aids"]) else ""

    def _titles(self, address: list[Any]) -> dict[str, str]:
        """Return what the page calls each table, each aid, and each box of a flow at `address`."""
        titles = {name: plain(table.title) for name, table in self.draft.game.tables.items()}
        titles |= {aid_id: self.draft.title_of(aid_id) for aid_id in self.draft.aids}
        flow = get(self.data, *address[: address.index("flow") + 1]) if "flow" in address else None
        for name, step in flow.items() if isinstance(flow, dict) else ():
            texts = [step, *(get(step, shape) for shape in SHAPES)]
            titles[name] = next((text for text in texts if text and isinstance(text, str)), name)
        return titles

    def _label_of(self, key: str, aid_id: str) -> str:
        game, aid = self.draft.game, self.draft.aid(aid_id)
        inputs = aid.inputs if aid else {} if aid_id else dict(game.options.items())
        if found := find_name(key, inputs):
            return input_label(found, inputs[found], game)
        if key in LABELS:
            return key_label(key)
        return self.columns.get(key) or in_words(key.replace(".", " "), game)

    def in_own_words(self, message: str, placed: PlacedProblem) -> str:
        """Return a message with the page's labels and titles in place of keys and ids."""
        inputs = aid.inputs if (aid := self.draft.aid(placed.aid)) else {}
        keys = [*_keys_of_any_pack(), *inputs, placed.problem.key]
        keys += [*self.columns, *self.draft.game.options]
        if placed.address[2:3] == ["edit"]:
            steps = [*map(str, placed.address[4:])]
            keys += [*steps, *(name for step in steps for name in step.split("."))]
        titles = self._titles(placed.address)
        typed = [get(self.data, *placed.address), *self._as_typed(placed.problem, inputs)]

        def reworded(found: re.Match[str]) -> str:
            name, before = found["plain"] or "", found["example"] or ""
            pair = _KEY_AND_VALUE.fullmatch(name)
            if found["plain"] == "":
                return before + "nothing"
            if name in titles and (name in typed or name not in keys):
                return before + shown(titles[name])
            if not name or name in typed or (key := pair[1] if pair else name) not in keys:
                return found[0]
            if pair and before:
                return ""
            value = f" as {shown(pair[2])}" if pair and pair[2] else ""
            return before + shown(self._label_of(key, placed.aid)) + value

        def spaced(found: re.Match[str]) -> str:
            is_id = found["bare"] in (*titles, *keys) and found["bare"] not in typed
            return re.sub("[_-]", " ", found[0]) if is_id else found[0]

        return _JOINED.sub(spaced, _NAMED.sub(reworded, page_wording(message)))

    def _as_typed(self, problem: Problem, inputs: Collection[str]) -> Iterator[str]:
        """Yield the words that a problem's mends would take out of the file, or put there.

        A column or one of the aid's `inputs` is left to be called by its label.
        """
        is_in_pack = problem.file == str(self.draft.opened.path)
        for mend in problem.mends:
            if isinstance(mend, UseName):
                is_column = mend.name in self.columns and ("_" in mend.name or not is_in_pack)
                yield from [mend.typed] if is_column else [mend.typed, mend.name]
            elif isinstance(mend, RemoveKey) and mend.key not in inputs:
                yield mend.key
            elif isinstance(mend, SetKey) and mend.keys[0] != "columns":
                yield mend.value


def names_in(message: str) -> list[str]:
    """Return the names that a message sets off."""
    return [name["fenced"] or name["plain"] for name in NAME.finditer(message)]


def _keys_of_any_pack() -> list[str]:
    models = (AidEntry, RowKeys, Print, MapSpec, LineSpec, PlaceSpec, RegionSpec, ZoneSpec)
    return [*BlockSpec.all_keys(), *Part.all_keys(), *(k for m in models for k in m.key_names())]


def _differences(old: Any, new: Any, address: list[Any]) -> Iterator[list[Any]]:
    """Yield the address of each value that was changed, added or removed."""
    if old == new:
        return
    if isinstance(new, dict) and isinstance(old, dict | None):
        for key in new | (old or {}):
            yield from _differences(get(old, key), new.get(key), [*address, key])
    elif isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        for number, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, [*address, number])
    elif isinstance(new, list) and isinstance(old, list) and len(new) > len(old):
        yield [*address, next((n for n, was in enumerate(old) if was != new[n]), len(old))]
    else:
        yield address


def walk(value: Any, address: list[Any], seen: set[int] | None = None) -> Iterator[Node]:
    """Yield each value, outermost first. What a YAML alias repeats is entered once."""
    yield Node(address, value, place_of(address[-1]) if address else Place())
    seen = set() if seen is None else seen
    if isinstance(value, dict | list) and id(value) not in seen:
        seen.add(id(value))
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk(inner, [*address, step], seen)
