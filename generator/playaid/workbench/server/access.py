"""The secrets and the port of a workbench.

The token is new for each run. It travels in each address and never in a cookie, which a browser
would also send to anyone's server on another port. A folder's port stays the same, because the
browser stores unsaved text by port. That port, and the key that encrypts the text, are derived
from one secret file that only its owner can read.
"""

import base64
import hmac
import html
import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_SECRET_BYTES = 32
_PORTS = range(20000, 30000)  # above those that browsers block, below those that systems hand out
_PORTS_TRIED = 20


def new_secret() -> str:
    """Return a random secret that lasts for one run, such as the token."""
    return secrets.token_hex(20)


def storage_key(folder: Path) -> str:
    """Return the key, in base 64, that the folder's pages encrypt their unsaved text with."""
    return base64.b64encode(_derived("storage", folder)).decode()


def usual_ports(folder: Path) -> list[int]:
    """Return the ports to try for this folder, in order."""
    first = int.from_bytes(_derived("port", folder))
    return [_PORTS[(first + n) % len(_PORTS)] for n in range(_PORTS_TRIED)]


def forwarding_page(address: str, port: int) -> Path:
    """Write a private page that leads to `address`, and return its path.

    The browser is opened on that page, because other users can read its command line.
    """
    target = html.escape(address)
    page = (
        f'<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;{target}">'
        f'<title>playaid</title><a href="{target}">Open the workbench</a>'
    )
    path = _home() / f"workbench-{port}.html"
    _write_privately(path, page.encode())
    return path


def _home() -> Path:
    return platformdirs.user_state_path("playaid", False)


def _derived(purpose: str, folder: Path) -> bytes:
    message = purpose.encode() + b"\0" + os.fsencode(folder.resolve())
    return hmac.digest(_secret(_home() / "workbench-secret"), message, "sha256")


@cache
def _secret(path: Path) -> bytes:
    """Return the secret in `path`, or write a new one if it is missing or others could read it.

    A secret that cannot be written lasts for this run.
    """
    with suppress(OSError):
        status = path.stat()
        private = os.name != "posix" or (status.st_uid == os.getuid() and not status.st_mode & 0o77)
        if private and len(secret := path.read_bytes()) == _SECRET_BYTES:
            return secret
    secret = secrets.token_bytes(_SECRET_BYTES)
    with suppress(OSError):
        _write_privately(path, secret)
    return secret


def _write_privately(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:  # for its owner alone
        file.write(content)
    Path(file.name).replace(path)
