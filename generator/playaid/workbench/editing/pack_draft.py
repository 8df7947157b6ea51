"""A pack's data while one edit changes it, and the other files that change with it."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from playaid.errors import Problems, WrongCallError
from playaid.files.read.text.text_files import decoded
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.files.write.encoding import encoded
from playaid.files.write.rewriting import rewrite
from playaid.model.aids import Aid
from playaid.model.pack import pack_name
from playaid.model.text.inline import plain
from playaid.model.values import find_name, numbered_names, titled
from playaid.services.pack_files import with_texts
from playaid.workbench.folder import StoredValue, content_of, free_path, named_files
from playaid.workbench.open_pack import OpenPack, PackState
from playaid.workbench.undo_history import Files

Address = Sequence[Any]  # keys and list positions, from the top of the pack down
_Value = TypeVar("_Value")


def get(data: Any, *address: Any) -> Any:
    """Return the value at `address` in YAML data, or None if there is none."""
    for step in address:
        if isinstance(step, int):
            data = next(iter(as_list(data)[step:]), None)
        else:
            data = data.get(find_name(step, data)) if isinstance(data, dict) else None
    return data


def as_list(value: Any) -> list[Any]:
    """Return `value` as a list: YAML may give one item bare, and no items as nothing."""
    return value if isinstance(value, list) else [] if value is None else [value]


def free_name(name: str, taken: Collection[str]) -> str:
    return next(each for each in numbered_names(name) if not find_name(each, taken))


def with_value(data: Any, address: Address, value: Any) -> Any:
    """Return a copy of `data` with `value` at `address`. A value of None removes what is there.

    Only the containers on the way are copied, so values shared through a YAML alias do not change.
    """
    if not address:
        return value
    step, inner = address[0], with_value(get(data, address[0]), address[1:], value)
    if isinstance(step, int):
        items = as_list(data)
        return [*items[:step], *[inner] * (inner is not None), *items[step + 1 :]] or None
    copy = dict(data) if isinstance(data, dict) else {}
    key = find_name(step, copy) or step
    copy[key] = inner
    if inner is None:
        del copy[key]
    return copy or None


class PackDraft:
    """Collects all that one edit changes. `save` writes it, as one step to undo."""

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
        self.next_view: dict[str, str] = {}  # the query of the form to show, if not the open one
        self.created: set[Path] = set()  # by this edit, whether or not they are saved yet
        self.only_redraws = False  # it changes a map, and leaves all that has a name in place
        self._begun = False  # some of its files are saved already

    @property
    def aids(self) -> dict[str, Any]:
        aids = get(self.data, "aids")
        return dict(aids) if isinstance(aids, dict) else {}

    @property
    def is_saved(self) -> bool:
        """Whether `save` had anything to write."""
        return bool(self.new or self._begun)

    def make_of(self, aid_id: str) -> str:
        make = get(self.data, "aids", aid_id, "make")
        return make if isinstance(make, str) else ""

    def aid(self, aid_id: str) -> Aid | None:
        """Return the aid's definition, less its party if it can name the party's record instead."""
        aid = self.game.aids.find(self.make_of(aid_id))
        named = (self.game.aids.find(one.aid) for one in aid.inputs.values()) if aid else ()
        if not (aid and any(other and other.party for other in named)):
            return aid
        if get(self.data, "aids", aid_id, aid.party_input):
            return aid
        inputs = {key: one for key, one in aid.inputs.items() if key != aid.party_input}
        return aid.model_copy(update={"inputs": inputs})

    def printed_title(self, aid_id: str) -> str:
        """Return the aid's title from when the pack last had no problem, or else its id's words."""
        return plain(self.opened.titles.get(aid_id) or titled(aid_id))

    def title_of(self, aid_id: str) -> str:
        """Return what the page calls the aid: its title, numbered if an earlier aid has it too."""
        title, titles = self.printed_title(aid_id), self.opened.titles
        alike = [other for other in titles if titles[other] == titles.get(aid_id)]
        return f"{title} ({alike.index(aid_id) + 1})" if aid_id in alike[1:] else title

    def put(self, address: Address, value: Any) -> None:
        """Set the value at `address` in the pack's data. None removes it."""
        known = list(self.data)
        self.data = with_value(self.data, address, value) or {}
        last = find_name("aids", self.data)
        if last and any(key not in known for key in self.data):
            # A new key goes above the long list of aids.
            items = list(self.data.items())
            items.insert(list(self.data).index(last), items.pop())
            self.data = dict(items)

    def as_read(self) -> Any:
        """Return the changed data as it would be read from the file, with its new positions."""
        return parse_yaml(rewrite(self.text, self.data), str(self.opened.path), Problems())

    def tell(self, notice: str) -> None:
        """Add a sentence to what the page will say about this edit."""
        if notice not in self.notices:
            self.notices.append(notice)

    def add_file(
        self, words: str, ending: str, content: bytes, within: PurePosixPath | None = None
    ) -> str:
        """Add a new file beside the pack, or in the folder `within`, and return the pack's name for
        it.
        """
        within = within or PurePosixPath()
        path = free_path(self.home / within, words, ending, self.new)
        if not path.resolve().is_relative_to(self.opened.folder.path):
            raise WrongCallError(f"{within} lies outside the workbench's folder.")
        self.old[path], self.new[path] = None, content
        self.created.add(path)
        return str(within / path.name)

    def change_list(self, path: Path, old: bytes, new: bytes) -> Path:
        """Give a list's file new content, and return its path.

        If another pack reads the file too, this pack changes a copy and reads that instead.
        """
        pack, folder = self.opened.path, self.opened.folder
        if old == new or not (others := folder.other_readers(path, pack)):
            self.old[path], self.new[path] = old, new
            return path
        within = PurePosixPath(Path(os.path.relpath(path.parent, self.home)).as_posix())
        copy = self.add_file(f"{pack_name(pack)} {path.stem}", path.suffix, new, within)
        names = named_files(pack, self.data)[path.resolve()]
        self.data = with_texts(self.data, lambda text: copy if text in names else text)
        readers = ", ".join(f"“{pack_name(other)}”" for other in others)
        self.tell(f"{path.name} is also read by {readers}, so this pack now has its own, {copy}.")
        return self.home / copy

    def read_stored(self, stored: StoredValue[_Value]) -> _Value:
        """Return a remembered value, with any change that this edit has made to it."""
        if stored.path in self.new:
            return stored.read(self.new[stored.path] or b"null")
        return stored.read()

    def write_stored(self, stored: StoredValue[_Value], value: _Value) -> None:
        """Remember a value as part of this edit, so that Undo takes it back too."""
        path, content = stored.path, stored.content(value)
        if path and content != self.new.get(path, content_of(path)):
            self.old.setdefault(path, content_of(path))
            self.new[path] = content

    def save_new_files(self) -> None:
        """Write the other files now, so that the rest of the edit can read them.

        The whole edit is still one step to undo.
        """
        if self.new:
            self.opened.save(self.old, self.new, self._begun)
            self.old, self.new, self._begun = {}, {}, True

    def save(self, amend: bool = False) -> None:
        if (text := rewrite(self.text, self.data)).rstrip("\n") != self.text.rstrip("\n"):
            self.old[self.opened.path] = self.state.content
            self.new[self.opened.path] = encoded(text, self.state.content)
        self.opened.save(self.old, self.new, amend or self._begun)
