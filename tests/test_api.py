"""The Python interface, and every example on its page of the manual."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import playaid
from tests.tools import page_texts, run, write, write_pack

PAGE = (Path(__file__).parent.parent / "docs/api.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_public_name_is_in_the_manual():
    assert [
        name for name in playaid.__all__ if name not in PAGE or not getattr(playaid, name)
    ] == []


def test_importing_loads_nothing_else():
    script = "import sys, playaid; print([m for m in sys.modules if m.startswith('playaid.')])"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"[]"


def test_a_dict_builds_the_same_bytes_as_its_file_does_from_the_command(tmp_path):
    rows = [{"name": "Ray", "cuf": 7, "agility": None}]
    aids = {"foes": {"make": "squad", "size": 3, "reroll": {2: 1}, "from": rows}}
    keys = {"game": "recon", "seed": 7, "print": {"cover": False}, "aids": aids}
    assert run("build", write_pack(tmp_path, **keys), "-o", "cli").exit_code == 0
    pack = playaid.load_pack(keys, name="test")
    for path in pack.build("api").files:
        assert path.read_bytes() == Path("cli", path.name).read_bytes()
    assert pack.roll() == json.loads(Path("cli/test.json").read_bytes())["aids"] != pack.roll(8)


def test_a_dicts_text_stays_text_and_its_paths_start_from_its_folder(tmp_path):
    write(tmp_path / "data/more.csv", "name\nAxe\n")
    rows = ({"name": name, "text": "null"} for name in ["007", "\x02No: $(1)"])
    aids = {"a": {"make": "cards", "from": rows}, "b": {"make": "cards", "from": Path("more.csv")}}
    built = playaid.load_pack({"aids": aids}, folder="data").build(only=["a", "b"], paper="letter")
    first, second = page_texts(built.files[0])
    assert "007 null" in first and "No: $(1) null" in first and "Axe" in second


def test_an_export_lists_every_file(tmp_path):
    pack = playaid.load_pack({"aids": {"a": {"make": "cards", "from": ["Rope", "Axe"]}}})
    files = pack.build(purpose="images").files
    assert [path.name for path in files] == ["a-001.png", "a-002.png", "a-back.png"]


def test_a_roll_is_that_of_the_command():
    said = run("roll", "t2k/encounter", "terrain=woods", "--seed", "s", "--json").stdout
    assert [playaid.load_game("t2k").roll("encounter", seed="s", terrain="woods")] == json.loads(
        said
    )


def test_odds_of_your_own_table(tmp_path):
    write(tmp_path / "t.csv", "2d6,Sky\n2-4,Storm\n5-12,Clear\n")
    odds = playaid.load_game(tables=["t.csv"]).odds("t")
    assert odds == {"result": {"Storm": Fraction(6, 36), "Clear": Fraction(30, 36)}}


def test_a_problem_in_a_file_has_its_position(tmp_path):
    write(tmp_path / "a.pack.yaml", "aids:\n  foes: {make: crads}\n")
    with pytest.raises(playaid.PlayaidError) as raised:
        playaid.load_pack("a")
    (problem,) = raised.value.problems
    assert (problem.file, problem.line, problem.column) == ("a.pack.yaml", 2, 16)
    assert "did you mean `cards`" in problem.message


def holds_itself():
    data = {}
    data["aids"] = data
    return data


CARDS = {"aids": {"a": {"make": "cards", "from": ["Rope"]}}}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: playaid.load_pack("absent.pack.yaml"), "cannot read"),
        (lambda: playaid.load_pack({}), "lacks `aids`"),
        (lambda: playaid.load_pack(holds_itself()), "holds itself"),
        (lambda: playaid.load_pack({"aids": {1, 2}}), "aids: cannot read a set"),
        (lambda: playaid.load_pack(CARDS).build(purpose="book"), "home, press"),
        (lambda: playaid.load_pack(CARDS).build(paper="a9"), "`a9`"),
        (lambda: playaid.load_pack(CARDS).build(only="b"), "has no aid `b`"),
        (lambda: playaid.load_game("reccon"), "did you mean `recon`"),
        (lambda: playaid.load_game("recon").odds("shock"), "needs cuf"),
        (lambda: playaid.load_game("recon").odds("shock", cuf=11), "from 1 to 10"),
        (lambda: playaid.load_game("recon").odds("unit"), "no exact odds"),
    ],
)
def test_every_fault_of_the_users_is_one_kind_of_error(call, message):
    with pytest.raises(playaid.PlayaidError, match=message):
        call()
