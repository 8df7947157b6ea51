"""Where an aid's rows come from: a file or typed rows, with any `sheet`, `columns` and `omit`.

Those keys stand beside the input in the aid, or under it with the `file`.
"""

from contextlib import suppress
from typing import Any

from playaid.errors import PlayaidError
from playaid.files.read.lists.row_sources import RowSource, row_keys, with_sources
from playaid.files.read.lists.selection import EVERYTHING, squeezed
from playaid.model.values import find_name, fold
from playaid.workbench.editing.pack_draft import PackDraft, get

Keys = dict[str, Any]


class RowOrigin:
    """The file or typed rows of one input, with the keys that select from them."""

    def __init__(self, draft: PackDraft, aid_id: str, key: str) -> None:
        self.draft, self.address = draft, ["aids", aid_id, key]
        aid, entry = draft.aid(aid_id), get(draft.data, "aids", aid_id)
        inputs, written = aid.inputs if aid else {}, get(entry, key)
        self.data, self.selection = written, EVERYTHING
        self.faulty = True  # its keys have a problem, so what they ask for is not known
        with suppress(PlayaidError):
            source = RowSource.of(get(with_sources(inputs, entry), key))
            self.data, self.selection, self.faulty = source.data, source.selection, False
        self.names = row_keys(inputs)
        self.nested = self.data is not written or bool(self.faulty and get(written, "file"))
        if self.nested:
            self.data = get(written, "file")
        others = [n for n, one in inputs.items() if one.takes_rows and n != key and get(entry, n)]
        # Keys beside the input are about `from`, or else about the only rows that are given.
        self.beside = not self.nested and (not others or (key == "from" and bool(written)))
        holder = written if self.nested else entry if self.beside else None
        self.keys: Keys = {name: get(holder, name) for name in self.names if get(holder, name)}

    def has_rows_of(self, other: "RowOrigin") -> bool:
        sheets = [fold(source.selection.sheet) for source in (self, other)]
        return bool(self.data == other.data and sheets[0] == sheets[1])

    def name_of(self, header: str) -> str:
        """The name that the aid knows a column by; "" if it leaves the column out."""
        renamed = {squeezed(old): new for old, new in self.selection.renamed.items()}
        return renamed.get(squeezed(header), header) if self.selection.keeps(header) else ""

    def without_sheet(self) -> Keys:
        return {name: value for name, value in self.keys.items() if name != "sheet"}

    def become(self, data: Any, keys: Keys) -> None:
        """Writes the keys where they stood, and takes out any others."""
        if keys and not self.beside and isinstance(data, str):
            data, keys = {"file": data, **keys}, {}
        self.draft.put(self.address, data)
        entry = get(self.draft.data, *self.address[:2])
        for name in self.names if self.beside or keys else []:
            if name in keys or find_name(name, entry):
                self.draft.put([*self.address[:2], name], keys.get(name))
