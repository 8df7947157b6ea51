"""The workbench answers only its own pages, and stays in its folder."""

import pytest

from playaid.workbench.server.app import listen
from tests.tools import run, write

PACK = "aids:\n  loot: {make: cards, from: [Rope]}\n"


def test_it_listens_on_loopback_and_says_when_its_port_is_taken(folder):
    server, _ = listen(folder, 0)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    result = run("serve", folder, "--port", server.port, "--no-open")
    server.server_close()
    assert result.exit_code == 2
    assert "not free" in result.stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid", "Origin": "http://other.invalid"},
        {"Host": "localhost.other.invalid", "Origin": "http://localhost.other.invalid"},
        {"Origin": "http://other.invalid"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_other_sites_are_refused(bench, folder, headers):
    assert bench.client.get("/", headers=headers).status_code in (400, 403)
    assert bench.client.post("/start", headers=headers).status_code in (400, 403)
    assert not list(folder.iterdir())


def test_a_post_must_say_where_it_is_from(bench):
    del bench.client.environ_base["HTTP_ORIGIN"]
    assert bench.client.get("/").status_code == 200
    assert bench.client.post("/start").status_code == 403


def test_packs_and_games_outside_the_folder_are_not_opened(bench, folder, tmp_path):
    outside = write(tmp_path / "other/other.pack.yaml", "title: Private\n" + PACK)
    write(tmp_path / "other/game.yaml", "game: {title: Private}")
    (folder / "link.pack.yaml").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    for file in ("../other/other.pack.yaml", outside, "link.pack.yaml", "linked/other.pack.yaml"):
        assert bench.get(file=file).status_code == 404
    for game in ("../other", "./linked"):
        assert bench.client.get("/rules", query_string={"game": game}).status_code == 404
    assert "Private" not in bench.client.get("/").text


@pytest.mark.parametrize("name", ["../private.csv", "link.csv"])
def test_rows_outside_the_folder_are_neither_read_nor_written(bench, folder, tmp_path, name):
    private = write(tmp_path / "private.csv", "title,text\nSecret,words\n")
    (folder / "link.csv").symlink_to(private)
    bench.write(PACK.replace("[Rope]", name))
    assert "lies outside" in bench.words("/preview")
    assert "Secret" not in bench.get(rows='["aids","loot","from"]').text
    bench.edit("set-cells", at=["aids", "loot", "from"], values=[[[0, "title"], "x"]], status=409)
    assert private.read_text() == "title,text\nSecret,words\n"


@pytest.mark.parametrize("name", ["../../loot.csv", "..\\loot.csv", "/loot.CSV"])
def test_an_upload_gets_a_new_file_beside_the_pack(bench, folder, name):
    bench.write(PACK)
    write(folder / "loot.csv", "mine")
    bench.edit("drop", at=["aids", "loot", "from"], upload=(name, b"title\nLamp\n"))
    assert (folder / "loot.csv").read_text() == "mine"
    assert (folder / "loot (2).csv").read_text() == "title\nLamp\n"
    assert "from: loot (2).csv" in bench.read()


def test_text_stays_text(bench):
    bench.write(PACK)
    words = "<i>\"'`<i>` {{ 7 * 7 }}"
    for address in (["title"], ["aids", "loot", "title"], ["print", "paper"]):
        bench.set(address, words)
    pasted = {"text": f"1-2 {words}\n4-6 {words}"}
    pages = [bench.get(), bench.get(aid="loot"), bench.get("/preview"), bench.client.get("/")]
    pages.append(bench.client.post("/pack/pasted?file=night.pack.yaml", data=pasted))
    for page in pages:
        assert "<i>" not in page.text
        assert "{{ 7 * 7 }}" in page.text
