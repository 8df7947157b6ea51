"""The workbench's web server, and whom it answers."""

import logging
import re
import socket
from pathlib import Path

from flask import Flask, Response, abort, render_template, request
from markupsafe import Markup, escape
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from generator.reading import limits
from generator.reading.problems import ProblemError, WrongCallError
from generator.workbench import home_pages, pack_pages
from generator.workbench.folder import Folder

_LOOPBACK = "127.0.0.1"
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


def listen(folder: Path, port: int) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        raise WrongCallError(f"port {port} is not free; choose another with --port") from None
    with listener:
        port = listener.getsockname()[1]
        return make_server(_LOOPBACK, port, create_app(folder), threaded=True, fd=listener.fileno())


def create_app(folder: Path) -> Flask:
    app = Flask(__name__, template_folder="pages")
    app.config.update(
        FOLDER=Folder(folder),
        DESKS={},
        TRUSTED_HOSTS=[_LOOPBACK, "localhost"],
        MAX_CONTENT_LENGTH=limits.FILE_BYTES + 10**4,
        MAX_FORM_MEMORY_SIZE=limits.FILE_BYTES,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["sentence"] = _sentence
    app.register_blueprint(home_pages.pages)
    app.register_blueprint(pack_pages.pages)
    app.before_request(_refuse_other_sites)
    app.after_request(_protect)
    for error in (HTTPException, ProblemError, WrongCallError, OSError):
        app.register_error_handler(error, _explain)
    return app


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
    response.headers.setdefault("Cache-Control", "no-store")
    if response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = _POLICY
    return response


def _explain(error: Exception) -> Response | tuple[str, int]:
    status, message = 409, str(error)
    if isinstance(error, HTTPException):
        status, message = error.code or 400, error.description or ""
    elif isinstance(error, OSError):
        message = f"{error.filename}: {error.strerror}"
    if status == 413:
        message = f"That is over {limits.FILE_BYTES // 10**6} MB; split it."
    if status in (400, 403) or request.headers.get("Sec-Fetch-Dest") != "document":
        return Response(message, status, mimetype="text/plain")
    return render_template("error.html", message=message), status


def _sentence(text: str) -> Markup:
    """A message or description for the page, with its `names` set off. All else stays text."""
    safe = str(escape(text[:1].upper() + text[1:]))
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", safe))
