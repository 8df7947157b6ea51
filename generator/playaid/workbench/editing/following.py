"""Keeps edits, re-rolls and kept entries with their items when a change moves or renames those.

A change on the page is one small step, so it shows who is who more surely than the files alone can.
"""

from typing import Any

from playaid.compose.rolling.item_changes import WhoIsWho
from playaid.compose.rolling.kept_entries import kept_identity
from playaid.files.read.text.text_files import decoded
from playaid.files.write.rewriting import read, rewrite
from playaid.model.identities import Directory, match, mistakable
from playaid.model.pack import kept_path
from playaid.model.pack_file import ItemKey, item_key
from playaid.model.values import find_name
from playaid.services.keeping import entry_keys
from playaid.services.pack_files import with_texts
from playaid.workbench.editing.item_edits import kept_content, save_kept
from playaid.workbench.editing.pack_draft import PackDraft, free_name, get
from playaid.workbench.open_pack import MadeAid, OpenPack


def follow_items(opened: OpenPack, before: dict[str, MadeAid]) -> None:
    """Mend what names each aid's items, as part of the change that was made since `before`."""
    if not any(was.rolled.changes != was.rolled.changes.only({0}) for was in before.values()):
        return
    if (state := opened.state()).problems:
        return
    draft = PackDraft(opened, state)
    for aid_id, was in before.items():
        now = opened.last_rolled(aid_id)
        if now and now.requested.aid.title == was.requested.aid.title:
            _Move(draft, aid_id, was, now).follow()
    draft.save(amend=True)


class _Move:
    """One aid before a change and after it."""

    def __init__(self, draft: PackDraft, aid_id: str, was: MadeAid, now: MadeAid) -> None:
        self.draft, self.aid_id, self.was = draft, aid_id, was.rolled
        self.old: WhoIsWho = was.rolled.who
        self.new: WhoIsWho = now.rolled.who
        self.numbers: dict[int, int] = {}  # each item's new number, by its old

    def follow(self) -> None:
        old, new = self.old.identities, self.new.identities
        if old == new or (self.old.are_numbers and self.new.are_numbers and not self._has_names):
            return
        self.numbers = {a + 1: b + 1 for a, b in match(old, new, typed=True).items()}
        for name, keys, now in (
            ("edit", self.old.edited, self.new.edited),
            ("reroll", self.old.rerolled, self.new.rerolled),
        ):
            if isinstance(typed := get(self.draft.data, "aids", self.aid_id, name), dict):
                self._rename_keys(name, typed, keys, now)
        if any(self.was.changes.kept):
            self._follow_kept()

    @property
    def _has_names(self) -> bool:
        return any(one.name for one in self.old.identities)

    def _rename_keys(
        self, name: str, typed: dict[str, Any], was: dict[ItemKey, int], now: dict[ItemKey, int]
    ) -> None:
        renamed: dict[str, Any] = {}
        for text, value in typed.items():
            key = item_key(text)
            if (number := was.get(key)) and now.get(key) != self.numbers.get(number):
                text = free_name(
                    self._label(number), [*renamed, *typed.keys() - was.keys() - {text}]
                )
            renamed[text] = value
        if list(renamed) != list(typed):
            self.draft.put(["aids", self.aid_id, name], renamed)

    def _label(self, number: int) -> str:
        """Return an item's new label, or for one that has gone a label that means nobody."""
        if number in self.numbers:
            return self.new.label(self.numbers[number])
        label = self.old.label(number)
        return f"{label} (gone)" if self.new.find(item_key(label)) else label

    def _follow_kept(self) -> None:
        """Write each kept item's identity as it is after the change."""
        content = kept_content(self.draft)
        text, path = decoded(content or b""), kept_path(self.draft.opened.path)
        data, keys = read(text), entry_keys(text, path, self.aid_id)
        numbers = {kept.key: n for n, kept in self.was.changes.kept.items() if n}
        with_entries = {self.numbers[n] for n in numbers.values() if n in self.numbers}
        entries = get(data, "kept") or []
        for position, key in keys.items():
            if number := numbers.get(key):
                entries[position] = self._followed(entries[position], number, with_entries)
        save_kept(self.draft, content, rewrite(text, data))

    def _followed(self, entry: dict[str, Any], number: int, kept: set[int]) -> dict[str, Any]:
        one, new = self.old.identities[number - 1], self.numbers.get(number)
        if new:
            who, name = kept_identity(self.new, new, kept), self.new.identities[new - 1].name
            if one.name and name:
                entry = with_texts(entry, lambda text: name if text == one.name else text)
        else:
            # All who are left are known to be other people.
            directory = Directory(self.new.identities)
            who = kept_identity(self.old, number, range(len(self.old.items) + 1))
            if unlike := [*map(directory.label, mistakable(one, enumerate(directory.identities)))]:
                who["unlike"] = unlike
        return entry | {find_name("who", entry) or "who": _as_typed(who)}


def _as_typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_typed(part) for key, part in value.items()}
    return [*map(_as_typed, value)] if isinstance(value, tuple | list) else str(value)
