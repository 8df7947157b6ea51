"""Only whoever started the workbench can use it."""

import base64
import json
import mimetypes
import os
import re
import socket
import threading
import webbrowser
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from werkzeug import Request, Response
from werkzeug.serving import BaseWSGIServer, make_server

from playaid.workbench.server import access
from playaid.workbench.server.app import listen
from tests.tools import run
from tests.workbench.browsing import field, open_pack_page, reload, saved
from tests.workbench.conftest import TOKEN, running

PACK = "title: Private\naids:\n  loot: {make: cards, from: [Rope]}\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs file modes")


def address_of(folder, port=None):
    access._secret.cache_clear()
    server, address = listen(folder, port)
    server.server_close()
    return urlsplit(address)


@pytest.mark.parametrize("token", ["", "wrong", "é", TOKEN[:-1]])
def test_nothing_of_the_user_s_is_served_without_the_token(bench, folder, token):
    bench.write(PACK)
    headers = {"Origin": "http://localhost", "Sec-Fetch-Dest": "document"}
    query = {"file": bench.path.name, "game": "recon", "token": token}
    config = bench.stranger.application.config
    for rule in bench.stranger.application.url_map.iter_rules():
        path = rule.rule.replace("<key>", "none").replace("<name>", "none")
        for method in rule.methods:
            answer = bench.stranger.open(path, method=method, query_string=query, headers=headers)
            assert answer.status_code == 403 or path.startswith(("/static/", "/fonts/"))
            told = f"{answer.headers} {answer.data!r}"
            assert not any(config[name] in told for name in ("TOKEN", "RUN", "STORAGE_KEY"))
    assert list(folder.iterdir()) == [bench.path]


def test_the_browser_is_given_no_cookie_to_show_to_other_ports(page, folder):
    open_pack_page(page, folder, PACK)
    assert page.context.cookies() == []
    assert page.goto(page.url.partition("&token")[0].partition("?")[0]).status == 403


def test_a_folder_keeps_its_port_while_that_is_free(folder):
    usual = address_of(folder)
    assert address_of(folder).port == usual.port
    with socket.create_server(("127.0.0.1", usual.port)):
        assert address_of(folder).port != usual.port


def test_a_token_from_an_earlier_run_opens_nothing(page, folder, served):
    open_pack_page(page, folder, PACK)
    served.stop()
    served.start()
    answer = page.reload()
    assert answer.status == 403
    assert "playaid-run" not in answer.headers
    assert "Open the whole address" in answer.text()
    assert page.visit("/pack?file=night.pack.yaml").status == 200


@contextmanager
def another_program_on_the_port(served):
    """Stops the workbench, answers in its place, and gives the text of each request."""
    heard = []

    @Request.application
    def answer(request):
        heard.append(f"{request.url} {request.headers} {request.get_data(as_text=True)}")
        return Response("<main id=other>Another program</main>", mimetype="text/html")

    served.stop()
    with running(make_server("127.0.0.1", served.server.port, answer, threaded=True)):
        yield heard
    served.start()


def test_an_open_tab_tells_another_program_nothing_and_shows_nothing_of_it(page, folder, served):
    open_pack_page(page, folder, PACK)
    page.wait_for_function("() => [...document.images].every(image => image.complete)")
    with another_program_on_the_port(served) as heard:
        field(page, "Title").fill("The butler did it")
        with page.expect_response("**/running?*"):
            page.keyboard.press("Tab")
        expect(page.get_by_role("alert")).to_contain_text("has stopped")
        page.get_by_role("link", name="Tables").click()
        saved(page, "Not saved")
        expect(page.locator("#other")).to_have_count(0)
    assert heard
    assert not [text for text in heard if "butler" in text or "night.pack" in text]


def test_the_rules_page_does_not_go_to_another_program(page, served):
    page.visit("/rules?game=recon")
    with another_program_on_the_port(served) as heard:
        page.locator("nav a").last.click()
        expect(page.locator("main")).to_contain_text("has stopped")
    assert not [text for text in heard if "recon" in text]


def test_a_bookmark_lets_another_program_neither_read_nor_add_unsaved_text(page, folder, served):
    path = open_pack_page(page, folder, PACK)
    with another_program_on_the_port(served):
        field(page, "Title").fill("The butler did it")
        page.keyboard.press("Tab")
        expect(page.get_by_role("alert")).to_contain_text("has stopped")
        reload(page)
        expect(page.locator("#other")).to_be_visible()
        [(name, stored)] = page.evaluate("() => Object.entries(localStorage)")
        assert "butler" not in stored
        assert b"butler" not in b"".join(map(base64.b64decode, stored.split()))
        added = [{"id": "1", "edit": {"do": "set", "values": [[["seed"], "theirs"]], "seen": []}}]
        page.evaluate("entry => localStorage.setItem(...entry)", [f"{name}2", json.dumps(added)])
    page.visit("/pack?file=night.pack.yaml")
    expect(field(page, "Title")).to_have_value("The butler did it")
    saved(page)
    assert path.read_text() == PACK.replace("Private", "The butler did it")


@posix
def test_a_secret_that_others_could_read_is_replaced(folder, state_folder):
    first = access.storage_key(folder)
    (secret,) = state_folder.iterdir()
    assert secret.stat().st_mode & 0o777 == 0o600
    secret.chmod(0o644)
    access._secret.cache_clear()
    assert access.storage_key(folder) != first
    assert secret.stat().st_mode & 0o777 == 0o600


@posix
def test_the_browser_is_opened_without_the_token_on_its_command_line(
    page, folder, served, state_folder, monkeypatch
):
    opened, done = [], threading.Event()
    served.stop()
    with monkeypatch.context() as patch:
        patch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
        patch.setattr(BaseWSGIServer, "serve_forever", lambda s: (done.wait(30), s.server_close()))
        [token] = re.findall(r"token=(\w+)", run("serve", folder).stdout)
        patch.undo()
        patch.setattr(access, "new_secret", lambda: token)  # so that the same run goes on
        served.start()
    assert token not in opened[0]
    assert {path.stat().st_mode & 0o777 for path in state_folder.iterdir()} == {0o600}
    page.goto(opened[0], wait_until="commit")
    expect(page.get_by_role("heading", name="Start a pack")).to_be_visible()


def test_the_page_works_where_the_system_calls_every_file_plain_text(page, folder, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    open_pack_page(page, folder, PACK)
    expect(page.locator("body")).to_have_css("display", "grid")
