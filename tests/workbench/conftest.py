import html
import io
import json
import re
import socket
import threading
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import parse_qsl

import platformdirs
import pytest
from flask import Flask
from flask.testing import FlaskClient
from jinja2 import BytecodeCache

from playaid.workbench.server import access
from playaid.workbench.server.app import create_app, listen
from tests.conftest import BROWSER_WAIT_MS
from tests.tools import write

TOKEN = "for-the-tests"


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    """Tests never touch the user's own secret."""
    monkeypatch.setattr(platformdirs, "user_state_path", lambda *_: tmp_path / "state")
    return tmp_path / "state"


class _CompiledTemplates(BytecodeCache):
    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.code[bucket.key, bucket.checksum] = bucket.code


@pytest.fixture(scope="session", autouse=True)
def _templates_compiled_once():
    """Each test has an app of its own, which would otherwise compile every template again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": _CompiledTemplates()})
        yield


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "packs").mkdir()
    return tmp_path / "packs"


def files_in(folder):
    """The content of each file, apart from the steps to undo."""
    found = (path for path in folder.rglob("*") if "undo" not in path.relative_to(folder).parts)
    return {path: path.read_bytes() for path in found if path.is_file()}


class _Owner(FlaskClient):
    """Adds the token to each request."""

    def open(self, path, query_string=None, **keys):
        path, _, query = path.partition("?")
        query = dict(parse_qsl(query)) | (query_string or {}) | {"token": TOKEN}
        return super().open(path, query_string=query, **keys)


class Bench:
    """The workbench without a browser, open on one pack."""

    def __init__(self, folder):
        app = create_app(folder, TOKEN)
        self.stranger = app.test_client()
        app.test_client_class = _Owner
        self.client = app.test_client()
        self.client.environ_base["HTTP_ORIGIN"] = "http://localhost"
        self.path = folder / "night.pack.yaml"

    def write(self, text):
        write(self.path, text)

    def read(self):
        return self.path.read_text(encoding="utf-8")

    def get(self, route="", **query):
        return self.client.get(f"/pack{route}", query_string={"file": self.path.name, **query})

    def words(self, route="", **query):
        return html.unescape(" ".join(re.sub("<[^>]*>", "", self.get(route, **query).text).split()))

    def edit(self, do, upload=None, status=200, **keys):
        data = {"edit": json.dumps({"do": do, **keys})}
        if upload:
            files = upload if isinstance(upload, list) else [upload]
            data["upload"] = [(io.BytesIO(content), name) for name, content in files]
        response = self.client.post("/pack", query_string={"file": self.path.name}, data=data)
        assert response.status_code == status, re.findall('role="alert".*', response.text)
        return response

    def set(self, address, value, **keys):
        return self.edit("set", values=[[address, value]], **keys)


@pytest.fixture
def bench(folder):
    return Bench(folder)


@contextmanager
def running(server):
    """Serve in a thread, and then stop as a process does.

    A browser opens connections ahead of need, on which a stopped server would still answer.
    """
    connections = []

    def accept(connection, _):
        connections.append(connection)
        return True

    server.verify_request = accept
    thread = threading.Thread(target=server.serve_forever, args=[0.05], daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.shutdown()
        thread.join()
        for connection in connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class Served:
    """A workbench on its usual port, which can be stopped and started again."""

    def __init__(self, folder):
        self.folder, self._run = folder, ExitStack()
        self.start()

    def start(self):
        access._secret.cache_clear()  # as in a new process
        self.server, self.address = listen(self.folder)
        self._run.enter_context(running(self.server))

    def url(self, path):
        site, token = self.address.split("/?")
        return f"{site}{path}{'&' if '?' in path else '?'}{token}"

    def stop(self):
        self._run.close()


@pytest.fixture
def served(folder):
    served = Served(folder)
    yield served
    served.stop()


@pytest.fixture
def page(browser, served):
    """A small laptop's window. A script's error or a request to another site fails the test."""
    site = served.address.partition("/?")[0]
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(BROWSER_WAIT_MS)
    faults = []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda r: r.url.startswith((site, "file:")) or faults.append(r.url))
    page = context.new_page()
    page.visit = lambda path: page.goto(served.url(path))
    yield page
    context.close()
    assert not faults
