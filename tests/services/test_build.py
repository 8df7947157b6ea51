import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.tools import page_texts, printed, run, write, write_pack

AIDS = {"a": {"make": "squad", "size": 3}, "b": {"make": "squad", "size": 4}}
CARD = {"c": {"make": "cards", "from": ["Rope"]}}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_json_tells_what_was_rolled_and_where_it_is(tmp_path):
    pages, record = printed(tmp_path, game="recon", aids=AIDS)
    assert record["seed"] == "test" and record["pages"] == {"a": [2, 2], "b": [3, 3]}
    assert all(man["name"] in pages[2] for man in record["aids"]["b"]["order"])


def test_only_reprints_one_aid_and_leaves_the_pack(tmp_path):
    pages, record = printed(tmp_path, game="recon", aids=AIDS)
    assert run("build", "test", "-o", "out", "--only", "b").exit_code == 0
    (alone,) = page_texts("out/test-only.pdf")
    assert json.loads(Path("out/test-only.json").read_bytes())["aids"] == {"b": record["aids"]["b"]}
    assert alone.rstrip("1") == pages[2].rstrip("3") and page_texts("out/test.pdf") == pages


def test_the_seed_can_be_given(tmp_path):
    _, given = printed(tmp_path, "--seed", "007", game="recon", aids=AIDS)
    _, typed = printed(tmp_path, game="recon", aids=AIDS, seed="007")
    assert given["aids"] == typed["aids"] != printed(tmp_path, game="recon", aids=AIDS)[1]["aids"]


def test_a_failed_build_leaves_the_last_good_files(tmp_path):
    printed(tmp_path, aids=CARD)
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    write(tmp_path / "cards.csv", "title,text\nRope,fine\nOdd,a \U000f0123 here\n")
    write_pack(tmp_path, aids={"c": {"make": "cards", "from": "cards.csv"}})
    result = run("build", "-o", "out")
    assert result.exit_code == 1 and result.stderr.startswith("cards.csv:3:")
    assert "U+F0123" in result.stderr
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_a_players_pdf_that_is_no_longer_wanted_is_removed(tmp_path):
    printed(tmp_path, aids={"c": CARD["c"] | {"audience": "players"}})
    assert Path("out/test-players.pdf").exists()
    printed(tmp_path, aids=CARD)
    assert not Path("out/test-players.pdf").exists()


def test_one_broken_pack_does_not_stop_another(tmp_path):
    write_pack(tmp_path / "packs", "bad", aids={"c": {"make": "crads"}})
    write_pack(tmp_path / "packs/deep", "good", aids=CARD)
    result = run("build", "packs")
    assert result.exit_code == 1 and "did you mean `cards`" in result.stderr
    assert "good.pdf" in result.stdout and "100%" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build"], "no pack in this folder"),
        (["build", "reccon"], "did you mean `recon`"),
        (["build", "one", "two"], "would both write same.pdf"),
        (["build", "recon", "--only", "frod"], "did you mean `ford`"),
        (["check", "nothing.yaml"], "no pack, folder or game"),
        (["list", "reccon"], "did you mean `recon`"),
        (["roll", "recon/shok"], "did you mean `shock`"),
        (["odds", "recon/shock"], "needs cuf=VALUE (1-10)"),
        (["odds", "recon/shock", "cuf=11"], "from 1 to 10"),
        (["odds", "recon/shock", "5"], "KEY=VALUE"),
        (["odds", "recon/unit"], "no exact odds"),
        (["odds", "weather"], "--tables"),
    ],
)
def test_a_wrong_call_exits_with_two(tmp_path, arguments, message):
    for folder in ("one", "two"):
        write_pack(tmp_path / folder, "same", aids=CARD)
    result = run(*arguments)
    assert result.exit_code == 2 and message in result.stderr


def test_watch_rebuilds_on_any_save_and_survives_errors(tmp_path):
    write(tmp_path / "data/cards.csv", "title\nRope\n")
    write_pack(tmp_path, aids={"c": {"make": "cards", "from": "data/cards.csv"}})
    command = [sys.executable, "-u", "-m", "playaid", "build", "--watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes) as watching, killed_after(watching, seconds=120):

        def until(words):
            assert any(words in line for line in watching.stdout)
            assert any("Watching" in line for line in watching.stdout)

        until("Wrote")
        write(tmp_path / "data/cards.csv", "title,copies\nRope,lots\n")
        until("not `lots`")
        write(tmp_path / "data/.swap", "title\nLantern\n").replace(tmp_path / "data/cards.csv")
        until("Wrote")
        write_pack(tmp_path, aids={"c": {"make": "cards", "from": "moved/cards.csv"}})
        until("cannot read")
        (tmp_path / "data").rename(tmp_path / "moved")
        until("Wrote")
    assert "Lantern" in page_texts("output/test.pdf")[1]


@contextmanager
def killed_after(process, seconds):
    """So that a watcher that never answers fails the test and does not hang it."""
    timer = threading.Timer(seconds, process.kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        process.kill()


def test_a_key_at_the_wrong_depth_is_told_where_it_belongs(tmp_path):
    write_pack(tmp_path, aids=CARD, paper="a3")
    assert "unknown key `paper`; put it under `print`" in run("build").stderr
