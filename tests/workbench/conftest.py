import html
import io
import json
import os
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from generator.workbench.app import create_app, listen
from tests.tools import write

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "packs").mkdir()
    return tmp_path / "packs"


class Bench:
    """The workbench without a browser, open on one pack."""

    def __init__(self, folder):
        self.client = create_app(folder).test_client()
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

    def version(self):
        return re.search(r'data-version="(\w+)"', self.get().text)[1]

    def edit(self, do, upload=None, status=200, **keys):
        data = {"edit": json.dumps({"version": self.version(), "do": do, **keys})}
        if upload:
            data["upload"] = (io.BytesIO(upload[1]), upload[0])
        response = self.client.post("/pack", query_string={"file": self.path.name}, data=data)
        assert response.status_code == status, re.findall('role="alert".*', response.text)
        return response

    def set(self, address, value, **keys):
        return self.edit("set", values=[[address, value]], **keys)


@pytest.fixture
def bench(folder):
    return Bench(folder)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, folder):
    """On a small laptop. An error in a script, or a request to any other site, fails the test."""
    server = listen(folder, 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    site = f"http://127.0.0.1:{server.port}"
    page = browser.new_page(base_url=site, viewport={"width": 1280, "height": 720})
    page.set_default_timeout(60_000)
    faults = []
    page.on("pageerror", faults.append)
    page.on("request", lambda asked: asked.url.startswith(site) or faults.append(asked.url))
    yield page
    page.close()
    server.shutdown()
    assert not faults
