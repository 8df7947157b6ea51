"""Lists the packs on the first page, and copies, renames, deletes and brings them back."""

import posixpath
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, request, url_for

from playaid.model.game_file import GameInfo
from playaid.model.pack import pack_name
from playaid.model.text.inline import name_as_text
from playaid.services import pack_files
from playaid.workbench.editing.pack_draft import get
from playaid.workbench.editing.typed_changes import copy_records
from playaid.workbench.folder import named_files, read_pack_data
from playaid.workbench.server.asked import asked_pack, close_pack, folder

pages = Blueprint("packs", __name__, url_prefix="/packs")


@dataclass
class GameTile:
    """A game as the first page shows it."""

    info: GameInfo
    title: str
    sample: str  # its sample pack's title; empty if it has none
    has_evening: bool = False


class ListedPack(NamedTuple):
    """A pack as the first page shows it."""

    key: str  # its file in the folder; for a deleted one, what brings it back
    name: str
    within: str  # its subfolder, if it has one
    title: str
    game: GameTile | None
    when: datetime  # of its last change, or of its deletion


def text_at(data: Any, key: str) -> str:
    return value if isinstance(value := get(data, key), str) else ""


def present_packs(games: dict[str, GameTile]) -> list[ListedPack]:
    """Return the folder's packs, the most recently changed first."""
    packs = []
    for path in folder().packs():
        data = read_pack_data(path)
        packs.append(_listed(folder().name_of(path), path, data, _changed(path, data), games))
    return sorted(packs, key=lambda pack: pack.when, reverse=True)


def deleted_packs(games: dict[str, GameTile]) -> list[ListedPack]:
    found = (one for one in folder().history.deleted() if folder().holds(one.file))
    return [_listed(one.key, one.home, read_pack_data(one.file), one.when, games) for one in found]


def _listed(
    key: str, path: Path, data: Any, when: datetime, games: dict[str, GameTile]
) -> ListedPack:
    game, within = text_at(data, "game"), folder().name_of(path.parent)
    own = "./" + posixpath.normpath(posixpath.join(within, game))
    tile = (games.get(own) or games.get(game)) if game else None
    name = name_as_text(pack_name(path))
    return ListedPack(key, name, within * (within != "."), text_at(data, "title"), tile, when)


def _changed(pack: Path, data: Any) -> datetime:
    """Return when the pack, or any file in the folder that it names, was last changed."""
    times = [pack.stat().st_mtime]
    for file in named_files(pack, data):
        with suppress(OSError, ValueError):
            if folder().holds(file):
                times.append(file.stat().st_mtime)
    return datetime.fromtimestamp(max(times))


def _first_page() -> dict[str, str]:
    return {"go": url_for("home.first")}


@pages.post("/copy")
def copy() -> dict[str, str]:
    opened = asked_pack()
    with opened.lock:
        new = pack_files.path_for(request.form["name"], opened.path)
        pack_files.copy_pack(opened.path, new, folder().path)
        copy_records(folder(), opened.path, new)
    return {"go": url_for("pack.page", file=folder().name_of(new))}


@pages.post("/rename")
def rename() -> dict[str, str]:
    opened = asked_pack()
    with opened.lock:
        new = pack_files.path_for(request.form["name"], opened.path)
        if pack_name(new) != pack_name(opened.path):
            folder().rename(opened.path, new)
            close_pack(opened)
    return _first_page()


@pages.post("/delete")
def delete() -> dict[str, str]:
    opened = asked_pack()
    with opened.lock:
        folder().delete(opened.path)
        close_pack(opened)
    return {"go": url_for("home.first", deleted=1)}


@pages.post("/bring-back")
def bring_back() -> dict[str, str]:
    folder().bring_back(request.form["key"])
    return _first_page()
