"""Copies and renames packs so that they roll as before and no file is overwritten."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from playaid.atomic import locked, write_atomically
from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.text.text_files import decoded, read_bytes
from playaid.files.write.encoding import encoded
from playaid.files.write.rewriting import read, rewrite
from playaid.messages import shown
from playaid.model.input_types import PICTURES
from playaid.model.pack import PACK_ENDINGS, kept_path, pack_name
from playaid.model.text.inline import clean, name_as_text
from playaid.model.values import find_name, numbered_names, titled
from playaid.services.loading import read_pack

_UNFIT = re.compile(r'[<>:"/\\|?*\s]+')  # in a file's name, on one system or another
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)  # on Windows
_LONGEST_NAME = 150  # bytes; the names of its rosters start with it
_NEVER_EDITED = (*PICTURES, ".icc", ".icm")  # so a copy of the pack can share them


def create_files(files: Mapping[Path, bytes]) -> None:
    """Writes all of the files or none, and replaces no file."""
    written = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise


def path_for(name: str, pack: Path) -> Path:
    """Return the path for a pack called `name` beside `pack`, less any signs unfit for a file."""
    stem = _UNFIT.sub(" ", unicodedata.normalize("NFC", clean(name))).strip(". ")
    stem = pack_name(Path(stem)) if stem.endswith(PACK_ENDINGS) else stem
    if not stem or _DEVICE.fullmatch(stem):
        raise WrongCallError("Type another name for the pack, such as Friday group.")
    if len(stem.encode()) > _LONGEST_NAME:
        raise WrongCallError("That name is too long for a file; shorten it.")
    return pack.with_name(stem + PACK_ENDINGS[0])


def is_taken(path: Path, ignoring: Collection[Path] = ()) -> bool:
    """Whether a pack or a kept file has this pack's name, in any letter case."""
    names = [kept_path(path).name, *(pack_name(path) + ending for ending in PACK_ENDINGS)]
    others = (file.name.casefold() for file in path.parent.glob("*") if file not in ignoring)
    return not set(map(str.casefold, names)).isdisjoint(others)


def require_free(path: Path, ignoring: Collection[Path] = ()) -> None:
    if is_taken(path, ignoring):
        name = shown(pack_name(path))
        raise WrongCallError(f"There is already a pack called {name}; choose another name.")


def free_pack_path(path: Path) -> Path:
    """Return this path if it is free, or else the first free one with a number after its name."""
    names = numbered_names(pack_name(path), " ")
    paths = (path.with_name(name + path.name.removeprefix(pack_name(path))) for name in names)
    return next(one for one in paths if not is_taken(one))


def with_texts(data: Any, change: Callable[[str], str]) -> Any:
    """Return a copy of a YAML file's data, with `change` applied to each value."""
    if isinstance(data, dict):
        return {key: with_texts(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [with_texts(item, change) for item in data]
    return change(data) if data else data


def named_file(pack: Path, name: str) -> Path:
    return pack.parent / name.replace("\\", "/")


def place_for_tables(file: Path, pack: Path, taken: Collection[Path] = ()) -> Path:
    """Return a free path for `pack`'s own copy of a table file.

    The copy keeps its name and goes into a folder, since a table may be named after its file.
    """
    folders = numbered_names(f"{pack_name(pack)}-tables")
    paths = (pack.parent / folder / file.name for folder in folders)
    return next(p for p in paths if is_free(p, taken) and _can_hold_files(p.parent))


def _can_hold_files(folder: Path) -> bool:
    return not folder.is_symlink() and not folder.is_file()


def is_free(path: Path, taken: Collection[Path]) -> bool:
    return not os.path.lexists(path) and path not in taken


def _place_for_rows(file: Path, old: Path, new: Path, taken: Collection[Path]) -> Path:
    """Return a free path for a copy of a list, beside the original so that its pictures load."""
    stem = f"{pack_name(new)}-{file.stem.removeprefix(f'{pack_name(old)}-')}"
    names = (name + file.suffix for name in numbered_names(stem))
    return next(path for path in map(file.with_name, names) if is_free(path, taken))


def copy_pack(path: Path, new: Path, within: Path) -> None:
    """Copy a pack with its rosters, cards, tables and kept file. The copy shares its pictures."""
    require_free(new)
    data = _with_seed_and_title(path)
    pack = read_pack(path, Problems(), within)
    tables = {named_file(path, name) for name in pack.spec.tables}
    copies: dict[Path, Path] = {}

    def copied(name: str) -> str:
        file = named_file(path, name)
        is_read = (
            file in pack.files and file.is_file() and file.parent.resolve().is_relative_to(within)
        )
        if not is_read or file.suffix.lower() in _NEVER_EDITED:
            return name
        if (original := file.resolve()) not in copies:
            copies[original] = (
                place_for_tables(file, new, copies.values())
                if file in tables
                else _place_for_rows(file, path, new, copies.values())
            )
        return Path(os.path.relpath(copies[original], new.parent)).as_posix()

    content = _rewritten(path, with_texts(data, copied))
    files = {copy: original.read_bytes() for original, copy in copies.items()}
    if kept_path(path) in pack.files:
        files[kept_path(new)] = kept_path(path).read_bytes()
    create_files(files | {new: content})


def move_pack(path: Path, new: Path) -> None:
    """Move the pack and its kept file. Its other files stay, as other packs may read them."""
    with locked(path, kept_path(path)):
        _move_pack(path, new)


def _move_pack(path: Path, new: Path) -> None:
    moves = {
        old: to for old, to in ((kept_path(path), kept_path(new)), (path, new)) if old.exists()
    }
    require_free(new, ignoring=moves)
    if pack_name(new) != pack_name(path):
        content = _rewritten(path, _with_seed_and_title(path))
        if content != read_bytes(path):
            write_atomically(path.resolve(), content)
    new.parent.mkdir(parents=True, exist_ok=True)
    for old, to in moves.items():
        old.rename(to)


def _with_seed_and_title(path: Path) -> dict[str, Any]:
    """Return the pack's data, with a `seed` and a `title` added if they came from its name.

    Its rolls depend on the seed, and its filled PDFs are recognised by both.
    """
    try:
        data = read(decoded(read_bytes(path)))
    except PlayaidError:
        data = None
    if not isinstance(data, dict):
        raise WrongCallError("The pack's file cannot be read; mend it in an editor first.")
    name = name_as_text(pack_name(path))
    for wanted, usual in (("seed", name), ("title", titled(name))):
        key = find_name(wanted, data)
        data = data | {key: data[key] or usual} if key else {wanted: usual, **data}
    return dict(data)


def _rewritten(path: Path, data: dict[str, Any]) -> bytes:
    """Return the file's content, changed as little as possible so that it holds `data`."""
    content = read_bytes(path)
    text = decoded(content)
    return content if read(text) == data else encoded(rewrite(text, data), content)
