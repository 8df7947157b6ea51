"""Finds the folder, the pack and the uploaded files that the current request is about."""

from pathlib import Path
from typing import Any

from flask import abort, current_app, g, request

from playaid.model.pack import PACK_ENDINGS
from playaid.services.finding_packs import is_hidden
from playaid.workbench.editing.edit_request import Upload
from playaid.workbench.folder import Folder
from playaid.workbench.open_pack import OpenPack

MOST_UPLOAD_BYTES = 200 * 10**6  # of one request, which may hold a whole deck's art
_NO_PACK = (
    "There is no such pack in this folder. If it was deleted, choose “Bring back” on the first "
    "page, and what you typed here will be saved."
)


def folder() -> Folder:
    found: Folder = current_app.config["FOLDER"]
    return found


def asked_pack() -> OpenPack:
    """Return the pack that the request's address names, even if it has been renamed since."""
    path = folder().find(request.args.get("file", ""), request.args.get("pack", ""))
    known = path.name.endswith(PACK_ENDINGS) and path.is_relative_to(folder().path)
    known = known and not is_hidden(path, folder().path) and folder().holds(path)
    if not (known and path.parent.resolve().is_relative_to(folder().path)):
        abort(404, _NO_PACK)
    return open_pack_at(path)


def open_pack_at(path: Path) -> OpenPack:
    open_packs: dict[Path, OpenPack] = current_app.config["OPEN_PACKS"]
    return open_packs.get(path) or open_packs.setdefault(path, OpenPack(folder(), path))


def close_pack(opened: OpenPack) -> None:
    """Forget a pack's pages and items, which must not pass to the next pack of its name."""
    current_app.config["OPEN_PACKS"].pop(opened.path, None)


def add_identity(endpoint: str, values: dict[str, Any]) -> None:
    """Make a link lead to its pack even after another pack has taken that one's name."""
    if file := values.get("file"):
        known = g.setdefault("identities", {})
        if file not in known:
            known[file] = folder().identity(folder().path / file)
        values["pack"] = known[file]


def uploads() -> list[Upload]:
    """Return the files that came with this request."""
    request.max_content_length = MOST_UPLOAD_BYTES
    return [Upload.named(one.filename, one.read()) for one in request.files.getlist("upload")]
