"""`playaid keep`: writes down what an aid rolled, in the kept file beside its pack."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playaid.atomic import locked, write_atomically
from playaid.compose.aid_rolls import Rolls
from playaid.compose.kept_entries import kept_entries
from playaid.errors import PlayaidError, Problems, WrongCallError, fault
from playaid.files.read.kept_files import read_value, spelled_value
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.files.write.yaml_text import block, if_short
from playaid.mends import Advice, Example, Message, RunCommand
from playaid.messages import counted
from playaid.model.pack import Pack, kept_path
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


def keep(pack: Pack, aid: str, numbers: Sequence[int], seed: str | None = None) -> KeepResult:
    """Keeps these items as they print, or with no numbers the whole aid."""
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
    rolls.refuse_too_many()
    rolled = rolls.rolled_aid(requested)
    if not rolled.has_dice:
        raise WrongCallError(f"`{requested.id}` rolls nothing, so it is the same under every seed.")
    for number in numbers:
        if number not in rolled.items:
            has = counted(len(rolled.items), "item")
            raise WrongCallError(
                f"`{requested.id}` has {has}, and no item {number}; with no number, all is kept."
            )
    wanted = sorted(set(numbers)) or [*([0] if rolled.other_rolls else []), *sorted(rolled.items)]
    entries = kept_entries(requested, rolled, wanted, pack.game)
    path = kept_path(pack.path)
    with locked(path):
        if not pack.path.exists():
            raise WrongCallError(f"{pack.path} has been renamed or deleted, so nothing was kept.")
        text = with_entries(read_text(path) if path.exists() else "", path, requested.id, entries)
        write_atomically(path.resolve(), text.encode())
    return KeepResult(path, requested.id, [number for number in wanted if number])


def with_entries(text: str, path: Path, aid: str, entries: dict[int, Record]) -> str:
    """Adds the entries at the end. Those that they replace go, and no other line changes."""
    if not _entries_in(text, path):
        text = "".join(f"{line}\n" for line in text.splitlines() if _is_own_comment(line)) + _HEADER
    lines, old = text.splitlines(), _entries_in(text, path)
    indent = " " * (lines[_line(old[0])].index("-") if old and "-" in lines[_line(old[0])] else 0)
    left, end = 0, len(lines)
    for entry in reversed(old):
        keys = {fold(key): data for key, data in entry.items()}
        new = entries.get(int(keys["item"])) if fold(keys["aid"]) == fold(aid) else None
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


def without_entries(text: str, path: Path, aid: str, item: int | None = None) -> str:
    """Return the kept file's text without this item's entry.

    With no item, remove all of the aid's entries. The text is empty if only our own heading would
    be left.
    """
    lines, old = text.splitlines(), _entries_in(text, path)
    left, end = len(old), len(lines)
    for entry in reversed(old):
        keys = {fold(key): data for key, data in entry.items()}
        if fold(keys["aid"]) == fold(aid) and item in (None, int(keys["item"])):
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
    written = parse_yaml(block(spelled_value(new), if_short), "", Problems())
    return identity(read_value(entry)) == identity(read_value(written))
