"""`playaid keep`: writes down what an aid rolled, in the kept file beside its pack."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from playaid.atomic import locked, write_atomically
from playaid.compose.rolling.aid_rolls import Rolls
from playaid.compose.rolling.item_changes import RolledAid
from playaid.compose.rolling.item_limit import refuse_too_many
from playaid.compose.rolling.kept_entries import kept_entries
from playaid.errors import PlayaidError, Problems, WrongCallError, fault
from playaid.files.read.kept_files import as_values, read_value, spelled_value
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.files.write.yaml_text import block, if_short
from playaid.mends import Advice, Example, Message, RunCommand
from playaid.model.identities import Identity
from playaid.model.pack import Kept, KeptEntry, Pack, kept_path
from playaid.model.pack_file import ItemKey, item_key
from playaid.model.validation import validate
from playaid.model.values import Record, fold, identity
from playaid.positions import Place, place_of
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import requested_aid
from playaid.shipped import shipped

_HEADER = """\
# What is kept of the pack beside this file. It prints as written here, whatever the seed.
# Change any value that you like. Delete an entry, from its dash on, to let the item roll again.
format: 1
kept:
"""


class KeepResult(NamedTuple):
    """Which items of which aid were kept, and in what file."""

    path: Path
    aid: str
    numbers: list[int]  # without item 0


def keep(pack: Pack, aid: str, items: Sequence[ItemKey], seed: str | None = None) -> KeepResult:
    """Keep these items as they print, given by number or name. With none, keep the whole aid."""
    requested = requested_aid(pack, aid)
    if pack.path.resolve().is_relative_to(shipped("tables").resolve()):
        raise WrongCallError(
            Message(
                "This is a built-in sample",
                RunCommand("new", "starts a pack of your own"),
                aside=".",
            )
        )
    engine = RuleEngine(pack.game, pack.options)
    rolls = Rolls(pack, pack.seed if seed is None else seed, engine)
    refuse_too_many(pack, rolls.seed, rolls.engine)
    rolled = rolls.rolled_aid(requested)
    if not rolled.has_dice:
        raise WrongCallError(f"`{requested.id}` rolls nothing, so it is the same under every seed.")
    numbers = [_number_of(str(typed), requested.id, rolled) for typed in items]
    wanted = sorted(set(numbers)) or [*([0] if rolled.other_rolls else []), *sorted(rolled.items)]
    entries = kept_entries(requested, rolled, wanted, pack.game)
    path = kept_path(pack.path)
    with locked(path):
        if not pack.path.exists():
            raise WrongCallError(f"{pack.path} has been renamed or deleted, so nothing was kept.")
        text = read_text(path) if path.exists() else ""
        text = with_entries(text, path, requested.id, entries, rolled.changes.kept)
        write_atomically(path.resolve(), text.encode())
    return KeepResult(path, requested.id, [number for number in wanted if number])


def _number_of(typed: str, aid: str, rolled: RolledAid) -> int:
    """Return the number of the one item that a number or a name means, or else raise."""
    found = rolled.who.find(key := item_key(typed))
    if len(found) == 1 and key:
        return int(found[0])
    why, mends = rolled.who.why_not(key)
    mends = mends or [Advice("with no number or name, all is kept")]
    raise WrongCallError(Message(why.replace("this aid", f"`{aid}`"), *mends))


def with_entries(
    text: str, path: Path, aid: str, entries: dict[int, Record], earlier: Mapping[int, Kept]
) -> str:
    """Add the entries at the end. Those that they replace go, and no other line changes.

    `earlier` has what was kept of the aid, by the items' present numbers as `entries` is.
    """
    replacing = {_key(_as_written(new)): new for new in entries.values()}
    replacing |= {earlier[number].key: new for number, new in entries.items() if number in earlier}
    if not _entries_in(text, path):
        text = "".join(f"{line}\n" for line in text.splitlines() if _is_own_comment(line)) + _HEADER
    lines, old = text.splitlines(), _entries_in(text, path)
    indent = " " * (lines[_line(old[0])].index("-") if old and "-" in lines[_line(old[0])] else 0)
    left, end = 0, len(lines)
    for entry in reversed(old):
        new = replacing.get(_key(entry)) if _is_of(entry, aid) else None
        if new and not _same(entry, new):
            lines[_line(entry) : end] = filter(_is_own_comment, lines[_line(entry) : end])
        else:
            entries = {n: other for n, other in entries.items() if other is not new}
            left += 1
        end = _line(entry)
    for new in entries.values():
        lines += [
            "",
            *(
                indent + line if line else ""
                for line in block([spelled_value(new)], if_short).split("\n")
            ),
        ]
    text = "\n".join(lines) + "\n"
    if not _holds(text, path, left + len(entries)):
        mends = (
            Advice("keep `kept` last, and give each entry a line of its own"),
            Example("- aid: foes"),
        )
        raise fault(Place(str(path)), "nothing can be added to this file as it is laid out", *mends)
    return text


def without_entries(text: str, path: Path, aid: str, item: Kept | None = None) -> str:
    """Return the kept file's text without this item's entry.

    With no item, remove all of the aid's entries. The text is empty if only our own heading would
    be left.
    """
    lines, old = text.splitlines(), _entries_in(text, path)
    left, end = len(old), len(lines)
    for entry in reversed(old):
        if _is_of(entry, aid) and (item is None or item.key == _key(entry)):
            lines[_line(entry) : end] = filter(_is_own_comment, lines[_line(entry) : end])
            left -= 1
        end = _line(entry)
    if left == len(old):
        return text
    rest = "".join(f"{line}\n" for line in lines if left or _is_own_comment(line))
    if not _holds(rest, path, left):
        mend = "start each entry on a line of its own with `- aid:`"
        raise fault(Place(str(path)), f"no entry can be taken from this file as it is; {mend}")
    return rest


def _entries_in(text: str, path: Path) -> list[Record]:
    """Return the file's entries. They are not checked, as loading the pack has done that."""
    data = parse_yaml(text, str(path), Problems()) or {}
    kept = next((entries for key, entries in data.items() if fold(key) == "kept"), None)
    return list(kept or [])


def entry_keys(text: str, path: Path, aid: str) -> dict[int, Identity | int]:
    """Return the `Kept.key` of each of an aid's entries, by its position in the file."""
    return {at: _key(one) for at, one in enumerate(_entries_in(text, path)) if _is_of(one, aid)}


def _is_of(entry: Record, aid: str) -> bool:
    return any(fold(key) == "aid" and fold(data) == fold(aid) for key, data in entry.items())


def _key(entry: object) -> Identity | int:
    return as_values(validate(KeptEntry, entry, place_of(entry))).key


def _as_written(entry: Record) -> object:
    return parse_yaml(block(spelled_value(entry), if_short), "", Problems())


def _holds(text: str, path: Path, count: int) -> bool:
    """Whether the text is valid YAML with exactly `count` entries."""
    try:
        return len(_entries_in(text, path)) == count
    except PlayaidError:
        return False


def _line(entry: object) -> int:
    return place_of(entry).line - 1


def _is_own_comment(line: str) -> bool:
    return line.lstrip().startswith("#") and line not in _HEADER


def _same(entry: Record, new: Record) -> bool:
    """Whether an entry in the file already says what `new` would."""
    return identity(read_value(entry)) == identity(read_value(_as_written(new)))
