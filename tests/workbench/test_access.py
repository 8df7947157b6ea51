"""Only whoever started the workbench can use it."""

import mimetypes
import os
import socket
import threading
import webbrowser
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from werkzeug.serving import BaseWSGIServer

from playaid.workbench.server import access
from playaid.workbench.server.app import listen
from tests.tools import run
from tests.workbench.browsing import open_pack_page
from tests.workbench.conftest import TOKEN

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
    for rule in bench.stranger.application.url_map.iter_rules():
        path = rule.rule.replace("<key>", "none").replace("<name>", "none")
        for method in rule.methods:
            answer = bench.stranger.open(path, method=method, query_string=query, headers=headers)
            assert answer.status_code == 403 or path.startswith(("/static/", "/fonts/"))
            assert TOKEN not in answer.text
    assert list(folder.iterdir()) == [bench.path]


def test_the_browser_is_given_no_cookie_to_show_to_other_ports(page, folder):
    open_pack_page(page, folder, PACK)
    assert page.context.cookies() == []
    assert page.goto(page.url.partition("&token")[0].partition("?")[0]).status == 403


def test_a_folder_keeps_its_address_and_no_other_has_its_token(folder, tmp_path):
    usual = address_of(folder)
    assert address_of(folder) == usual
    assert address_of(tmp_path, usual.port).query != usual.query
    with socket.create_server(("127.0.0.1", usual.port)):
        moved = address_of(folder)
    assert moved.port != usual.port
    assert moved.query != usual.query


@posix
def test_a_secret_that_others_could_read_is_replaced(folder, state_folder):
    first = address_of(folder)
    (secret,) = state_folder.iterdir()
    assert secret.stat().st_mode & 0o777 == 0o600
    secret.chmod(0o644)
    assert address_of(folder).query != first.query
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
        assert served.address in run("serve", folder).stdout
    served.start()
    assert served.address.partition("token=")[2] not in opened[0]
    assert {path.stat().st_mode & 0o777 for path in state_folder.iterdir()} == {0o600}
    page.goto(opened[0], wait_until="commit")
    expect(page.get_by_role("heading", name="Start a pack")).to_be_visible()


def test_the_page_works_where_the_system_calls_every_file_plain_text(page, folder, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    open_pack_page(page, folder, PACK)
    expect(page.locator("body")).to_have_css("display", "grid")
