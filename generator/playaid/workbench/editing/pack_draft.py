"""A pack's data while it is being changed, and any other files that change with it."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from typing import Any

from playaid.errors import Problems, WrongCallError
from playaid.files.read.text_files import decoded
from playaid.files.read.yaml_files import parse_yaml
from playaid.files.write.encoding import encoded
from playaid.files.write.rewriting import rewrite
from playaid.model.aids import Aid
from playaid.model.text.inline import plain
from playaid.model.values import find_name, numbered_names, titled
from playaid.workbench.folder import free_path
from playaid.workbench.open_pack import Files, OpenPack, PackState

Address = Sequence[Any]  # keys and list positions, from the top of the pack down


def get(data: Any, *address: Any) -> Any:
    """The value at an address in a pack's data; None if there is none."""
    for step in address:
        if isinstance(step, int):
            data = next(iter(listed(data)[step:]), None)
        else:
            data = data.get(find_name(step, data)) if isinstance(data, dict) else None
    return data


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def free_name(name: str, taken: Collection[str]) -> str:
    return next(each for each in numbered_names(name) if not find_name(each, taken))


def changed(data: Any, address: Address, value: Any) -> Any:
    """A copy with the value at that address; None takes it out. Aliases keep what they had."""
    if not address:
        return value
    step, inner = address[0], changed(get(data, address[0]), address[1:], value)
    if isinstance(step, int):
        items = listed(data)
        return [*items[:step], *[inner] * (inner is not None), *items[step + 1 :]] or None
    copy = dict(data) if isinstance(data, dict) else {}
    key = find_name(step, copy) or step
    copy[key] = inner
    if inner is None:
        del copy[key]
    return copy or None


class PackDraft:
    """A pack's data during one edit. Nothing is written until `save`."""

    def __init__(self, opened: OpenPack, state: PackState) -> None:
        if not isinstance(state.data, dict):
            raise WrongCallError("The pack's file cannot be read; mend it in an editor first.")
        self.opened, self.state, self.game = opened, state, state.game
        self.home = opened.path.parent
        self.text = decoded(state.content)
        self.data = parse_yaml(self.text, str(opened.path), Problems())
        self.old: Files = {}
        self.new: Files = {}
        self.notices: list[str] = []  # what the change did that the user may not expect
        self._begun = False  # some of its files are saved already

    @property
    def aids(self) -> dict[str, Any]:
        aids = get(self.data, "aids")
        return dict(aids) if isinstance(aids, dict) else {}

    def make_of(self, aid_id: str) -> str:
        make = get(self.data, "aids", aid_id, "make")
        return make if isinstance(make, str) else ""

    def aid(self, aid_id: str) -> Aid | None:
        return self.game.aids.find(self.make_of(aid_id))

    def title_of(self, aid_id: str) -> str:
        """The aid's title when the pack last had no problem, or else one made of its id."""
        return plain(self.opened.titles.get(aid_id) or titled(aid_id))

    def put(self, address: Address, value: Any) -> None:
        known = list(self.data)
        self.data = changed(self.data, address, value) or {}
        last = find_name("aids", self.data)
        if last and any(key not in known for key in self.data):
            # A new key goes above the long list of aids.
            items = list(self.data.items())
            items.insert(list(self.data).index(last), items.pop())
            self.data = dict(items)

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def add_file(
        self, words: str, ending: str, content: bytes, within: PurePosixPath | None = None
    ) -> str:
        """Gives its name for the pack. It goes beside the pack, or in the folder `within`."""
        within = within or PurePosixPath()
        path = free_path(self.home / within, words, ending, self.new)
        if not path.resolve().is_relative_to(self.opened.folder.path):
            raise WrongCallError(f"{within} lies outside the workbench's folder.")
        self.old[path], self.new[path] = None, content
        return str(within / path.name)

    def add_table_file(self, name: str) -> None:
        """Makes the pack read this file of tables too."""
        self.put(["tables"], [*listed(get(self.data, "tables")), name])

    def save_new_files(self) -> None:
        """So that the rest of the change can read them. It is still one step to undo."""
        if self.new:
            self.opened.save(self.old, self.new, self._begun)
            self.old, self.new, self._begun = {}, {}, True

    def save(self, amend: bool = False) -> None:
        if (text := rewrite(self.text, self.data)).rstrip("\n") != self.text.rstrip("\n"):
            self.old[self.opened.path] = self.state.content
            self.new[self.opened.path] = encoded(text, self.state.content)
        self.opened.save(self.old, self.new, amend or self._begun)
