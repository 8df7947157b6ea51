"""The workbench's web server, and whom it answers."""

import hmac
import logging
import socket
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, current_app, render_template, request, send_from_directory
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from playaid.errors import PlayaidError, WrongCallError
from playaid.model import limits
from playaid.model.input_types import PICTURES
from playaid.workbench.folder import Folder
from playaid.workbench.page_messages import as_html, as_text, error_wording
from playaid.workbench.server import (
    access,
    asked,
    export_pages,
    home_pages,
    next_pages,
    pack_list,
    pack_pages,
    preview_pages,
)

_LOOPBACK = "127.0.0.1"
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
_STATIC = Path(__file__).parents[1] / "static"
# Not left to `mimetypes`: Windows may call a script plain text, which no browser will run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SHIPPED = ("static", "home.font", "home.icons")  # the endpoints that serve nothing of the user's
_WRONG_TOKEN = (
    "The workbench has a new address each time that it starts. Open the whole address that it "
    "printed in its terminal. Anything that you had typed is waiting in your pack there."
)


def listen(folder: Path, port: int | None = None) -> tuple[BaseWSGIServer, str]:
    """Return a server and its first page's address. With no `port`, try the folder's usual ones."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with _first_free([*access.usual_ports(folder), 0] if port is None else [port]) as listener:
        port = listener.getsockname()[1]
        token = access.new_secret()
        app = create_app(folder, token)
        server = make_server(_LOOPBACK, port, app, threaded=True, fd=listener.fileno())
    return server, f"http://{_LOOPBACK}:{port}/?token={token}"


def _first_free(ports: list[int]) -> socket.socket:
    for port in ports:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, port))
    raise WrongCallError(f"port {ports[0]} is not free; choose another with --port")


def create_app(folder: Path, token: str) -> Flask:
    """Return the Flask application that serves one folder to whoever has `token`."""
    app = Flask("playaid.workbench", template_folder="pages", static_folder=None)
    app.config.update(
        FOLDER=Folder(folder),
        OPEN_PACKS={},
        TOKEN=token,
        RUN=access.new_secret(),  # proves to an open page that it is still we who answer
        STORAGE_KEY=access.storage_key(folder),
        TRUSTED_HOSTS=[_LOOPBACK, "localhost"],
        MAX_CONTENT_LENGTH=limits.FILE_BYTES + 10**4,
        MAX_FORM_MEMORY_SIZE=limits.FILE_BYTES,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["picture_endings"] = ",".join(PICTURES)
    app.jinja_env.filters["sentence"] = partial(as_html, folder=app.config["FOLDER"].path)
    app.jinja_env.filters["plain_sentence"] = partial(as_text, folder=app.config["FOLDER"].path)
    app.register_blueprint(export_pages.pages)
    app.register_blueprint(home_pages.pages)
    app.register_blueprint(next_pages.pages)
    app.register_blueprint(pack_list.pages)
    app.register_blueprint(pack_pages.pages)
    app.register_blueprint(preview_pages.pages)
    app.add_url_rule("/static/<name>", "static", _static)
    app.add_url_rule("/running", "running", lambda: Response(status=204))
    app.url_defaults(_add_token)
    app.before_request(_refuse_other_sites)
    app.before_request(_require_token)
    app.after_request(_protect)
    for error in (HTTPException, PlayaidError, WrongCallError, OSError):
        app.register_error_handler(error, _explain)
    return app


def _static(name: str) -> Response:
    return send_from_directory(_STATIC, name, mimetype=_TYPES.get(Path(name).suffix))


def _add_token(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint not in _SHIPPED:
        values["token"] = current_app.config["TOKEN"]


def _has_token() -> bool:
    given, token = request.args.get("token", ""), current_app.config["TOKEN"]
    return hmac.compare_digest(given.encode(), token.encode())


def _require_token() -> None:
    if request.endpoint not in _SHIPPED and not _has_token():
        abort(403, _WRONG_TOKEN)


def _refuse_other_sites() -> None:
    """Another site may link to a page, but may not post to one, embed one or read one."""
    origin, reading = request.headers.get("Origin"), request.method in ("GET", "HEAD")
    if origin != f"http://{request.host}" and (origin or not reading):
        abort(403, "The workbench only answers its own pages.")
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if foreign and not (reading and request.headers.get("Sec-Fetch-Dest") == "document"):
        abort(403, "The workbench only answers its own pages.")


def _protect(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "strict-origin"  # never the pack's name or the token
    if _has_token():
        response.headers["Playaid-Run"] = current_app.config["RUN"]
    response.headers.setdefault("Cache-Control", "no-store")
    if response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = _POLICY
    return response


def _explain(error: Exception) -> Response | tuple[str, int]:
    status, message = 409, error_wording(error)
    if isinstance(error, HTTPException):
        status, message = error.code or 400, error.description or ""
    elif isinstance(error, OSError):
        message = f"{error.filename}: {error.strerror}"
    if status == 413:
        message = f"That is over {(request.max_content_length or 0) // 10**6} MB; split it."
    trusted = status not in (400, 403) and _has_token()  # the page holds the token
    if not trusted or request.headers.get("Sec-Fetch-Dest") != "document":
        return Response(as_text(message, asked.folder().path), status, mimetype="text/plain")
    return render_template("error.html", message=message, file=_pack_to_go_back_to()), status


def _pack_to_go_back_to() -> str:
    """Return the request's pack, or nothing if it has gone or if its own page is what failed."""
    with suppress(HTTPException):
        if request.endpoint != "pack.page":
            return asked.folder().name_of(asked.asked_pack().path)
    return ""
