"""Makes a YAML file say something else, and leaves the rest of its text exactly as it was.

Loading and dumping the whole file would re-indent it, and would tie each comment to the value
above it, so that a moved or lengthened aid would take the next one's comment. Instead the first
difference is mended in place and the file is read again, until it reads as wanted.
"""

import re
from typing import Any

from ruamel.yaml.error import YAMLError

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.text.yaml_files import parse_yaml, unpasted
from playaid.files.write.yaml_spans import Entry, comments_in, find_spans
from playaid.files.write.yaml_text import as_in_packs, block, one_line, one_line_entry

_MOST_CHANGES = 500


def read(text: str) -> Any:
    """Return the data in YAML `text`, in the form that `rewrite` takes."""
    return parse_yaml(text, "", Problems())


def rewrite(text: str, wanted: Any) -> str:
    """Return `text`, changed as little as possible so that it holds the data `wanted`."""
    text = unpasted(text)
    text = text if text.endswith("\n") else text + "\n"
    try:
        for _ in range(_MOST_CHANGES):
            if _same(found := read(text), wanted):
                return text
            text, earlier = _YamlDocument(text).mended(found, wanted), text
            if text == earlier:
                break
    except (YAMLError, PlayaidError):
        pass
    raise WrongCallError("This change cannot be saved into the file as written; use an editor.")


def _same(one: Any, other: Any) -> bool:
    """Return whether two values are equal. Order counts; a key with no value is absent."""
    if isinstance(one, dict) and isinstance(other, dict):
        keys = _keys(one)
        return keys == _keys(other) and all(_same(one[key], other[key]) for key in keys)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)


def _keys(mapping: dict[str, Any]) -> list[str]:
    return [key for key, value in mapping.items() if value is not None]


def _on_one_line(key: str | None, value: Any) -> str:
    return one_line(value) if key is None else one_line_entry(key, value)


class _YamlDocument:
    """A YAML file's text. Each method that makes a change returns the whole new text."""

    def __init__(self, text: str) -> None:
        self.text, self.root = text, find_spans(text)
        aids = [entry.value for entry in self.root.entries if entry.name.casefold() == "aids"]
        self.aids = aids[0].entries if aids else []

    def mended(self, old: Any, new: Any, holder: Entry | None = None) -> str:
        """Return the text with the first difference between `old` and `new` changed.

        They are values of the entry `holder`, or of the whole document if that is None.
        """
        span = holder.value if holder else self.root
        if span.entries and new and not span.bare and isinstance(new, span.kind):
            mend = self._mapping if span.kind is dict else self._list
            if text := mend(span.entries, old, new):
                return text
        return self._unshared(holder) or self._replace(holder, new) if holder else self.text

    def _mapping(self, entries: list[Entry], old: Any, new: Any) -> str | None:
        """Change the first difference in a mapping. Return None if it must be replaced whole."""
        own = {entry.name: entry for entry in entries}
        for was, key in zip(old, new, strict=False):
            is_renamed = was not in new and key not in old and _same(old[was], new[key])
            if is_renamed and was in own and (span := own[was].key):
                return self._put(span.start, span.end, one_line(key))
        for key in dict.fromkeys([*new, *old]):
            if _same(old.get(key), new.get(key)):
                continue
            if key in own and key in new:
                return self.mended(old[key], new[key], own[key])
            if key in own:
                return self._unshared(own[key]) or self._remove(entries, own[key])
            # A key that comes in by `<<` is overridden here, if need be with no value.
            later = list(new)[list(new).index(key) :] if key in new and key not in old else []
            place = next((n for n, e in enumerate(entries) if e.name in later), len(entries))
            return self._insert(entries, place, key, new.get(key))
        here, there = next(
            pair for pair in zip(_keys(old), _keys(new), strict=True) if pair[0] != pair[1]
        )
        if here in own and there in own:
            return self._unshared(own[here], own[there]) or self._swap(own[here], own[there])
        return None

    def _list(self, entries: list[Entry], old: Any, new: Any) -> str:
        """Change the first difference in a list."""
        common = min(len(old), len(new))
        first = next((n for n in range(common) if not _same(old[n], new[n])), common)
        if len(new) < len(old):
            return self._unshared(entries[first]) or self._remove(entries, entries[first])
        if first == len(old):
            return self._insert(entries, first, None, *new[first:])
        return self.mended(old[first], new[first], entries[first])

    def _unshared(self, *entries: Entry) -> str | None:
        """Write out one alias to anything in `entries`, which are about to be removed or moved.

        Return None if there is no such alias.
        """
        going = {id(span) for entry in entries for span in entry.value.walk()}
        for span in self.root.walk():
            if id(span.alias_of) in going and id(span) not in going:
                return self._put(span.start, span.end, one_line(span.data()))
        return None

    def _replace(self, entry: Entry, new: Any) -> str:
        """Give an entry a new value, and keep the comments in and beside the old one."""
        key = entry.name if entry.key else None
        if entry.in_flow:
            return self._put(entry.start, entry.value.end, _on_one_line(key, new))
        end = self._line_end(entry.value.end)
        first, *rest = self._block(entry, key, new, end).split("\n")
        comments = comments_in(self.text, entry, end)
        if beside := re.fullmatch(r"\s+#.*", self.text[entry.value.end : end]):
            first, comments = first + beside[0], comments[:-1]
        above = "".join(f"{comment}\n{self._indent(entry)}" for comment in comments)
        return self._put(entry.start, end, above + "\n".join([first, *rest]))

    def _insert(self, entries: list[Entry], place: int, key: str | None, *values: Any) -> str:
        """Insert `values`, as items or under `key`, before the entry at the index `place`."""
        beside = entries[max(place - 1, 0)]
        at = self._extent(beside)[1] if place else beside.start
        if beside.in_flow:
            gap = ", "
            text = gap.join(_on_one_line(key, new) for new in values)
        else:
            spaced = beside in self.aids and "\n" in self.text[beside.start : at]
            gap = "\n" * (1 + spaced) + self._indent(beside)
            text = gap.join(self._block(beside, key, new, at) for new in values)
        return self._put(at, at, gap + text if place else text + gap)

    def _remove(self, entries: list[Entry], entry: Entry) -> str:
        """Remove an entry. An aid or a row takes its comments with it; any other leaves them."""
        start, end = self._extent(entry)
        if entry.in_flow:
            place = entries.index(entry)
            last = place + 1 == len(entries)
            gap = (entries[place - 1].value.end, start) if last else (end, entries[place + 1].start)
            between = self.text[gap[0] : gap[1]]
            kept = re.sub(r"^((?:\s|#.*)*+),", r"\1", between) if "#" in between else ""
            return self._put(min(start, gap[0]), max(end, gap[1]), kept)
        if entry.key and entry not in self.aids and (left := comments_in(self.text, entry, end)):
            return self._put(start, end, f"\n{self._indent(entry)}".join(left))
        line = self.text.rfind("\n", 0, start) + 1
        if self.text[line:start].strip():  # it shares its line with a dash
            return self._put(start, len(self.text) - len(self.text[end:].lstrip()), "")
        both_blank = self.text[:line].endswith("\n\n") and self.text[end + 1 : end + 2] in "\n"
        return self._put(line - both_blank, end + 1, "")

    def _swap(self, one: Entry, other: Entry) -> str:
        (a, b), (c, d), text = self._extent(one), self._extent(other), self.text
        return text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]

    def _extent(self, entry: Entry) -> tuple[int, int]:
        """Return an entry's start and end, with comments under it (for an aid, above too)."""
        if entry.in_flow:
            return entry.start, entry.value.end
        indent, start, end = self._indent(entry), entry.start, self._line_end(entry.value.end)
        if under := re.compile(rf"(?:\n+{indent} +#.*)+").match(self.text, end):
            end = under.end()
        above = re.search(rf"(?<=\n{indent})(?:#.*\n{indent})+\Z", self.text[:start])
        return above.start() if above and entry in self.aids else start, end

    def _block(self, like: Entry, key: str | None, new: Any, end: int) -> str:
        """Return a new entry as indented YAML, to stand beside `like` and before `end`."""
        indent = self._indent(like)
        if key is None and isinstance(new, dict) and isinstance(new.get("map"), dict):
            # A map's block would soon outgrow one line.
            return "- " + block(new, as_in_packs).replace("\n", f"\n{indent}  ")
        if key is None:
            return "- " + one_line(new)
        # Text on lines of its own would swallow a comment that is indented under it.
        literal = not re.match(rf"\n+{indent} ", self.text[end:])
        return re.sub(r"\n(?=.)", "\n" + indent, block({key: new}, as_in_packs, literal))

    def _indent(self, entry: Entry) -> str:
        return " " * (entry.start - self.text.rfind("\n", 0, entry.start) - 1)

    def _line_end(self, position: int) -> int:
        return self.text.index("\n", position)

    def _put(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]
