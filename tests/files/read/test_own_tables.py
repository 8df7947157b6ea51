import shutil
from fractions import Fraction

import pytest

from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_pack
from tests.tools import marked, odds, rolled, words, write


def with_tables(folder, text, **aid):
    write(folder / "mine.yaml", text)
    return rolled(folder, game="recon", tables="mine.yaml", aids={"a": aid})


def test_a_plain_table_stands_in_for_one_with_columns_and_loses_the_house_mark(tmp_path):
    made = with_tables(tmp_path, "tables: {contacts: {rows: [Fishing]}}", make="deck", count=2)
    assert [c["situation"]["doing"] for c in made.rolled["a"]["contacts"]] == ["Fishing"] * 2
    assert "contacts" not in marked(made)
    assert "contacts" in marked(rolled(tmp_path, game="recon", aids={"a": {"make": "deck"}}))


def test_weights_stand_in_for_a_table_with_columns(tmp_path):
    write(tmp_path / "contacts.csv", "Result,Weight\nFishing,3\nAsleep,1\n")
    found = odds("recon/contacts", "--tables", tmp_path / "contacts.csv")
    assert found["doing"] == {"Fishing": Fraction(3, 4), "Asleep": Fraction(1, 4)}


def test_a_replacement_that_does_not_fit_is_the_only_file_blamed(tmp_path):
    with pytest.raises(PlayaidError) as raised:
        with_tables(tmp_path, "tables: {units: {rows: [a, b]}}", make="squad")
    assert {problem.place.file for problem in raised.value.problems} == {
        str(tmp_path / "mine.yaml")
    }


def test_extending_adds_a_unit(tmp_path):
    text = """
    tables:
      units: {extend: true, rows: {arvn: [ARVN, Rangers, 3, false, vietnamese-men, Major, Pistol]}}
      roles: {extend: true, rows: [{unit: arvn, role: Ranger, weapon: M1, grades: nco}]}
    """
    made = with_tables(tmp_path, text, make="squad", unit="arvn", units=["sappers"])
    arvn, sappers = made.rolled["a"]["sides"]
    assert [(man["weapon"], man["cuf"]) for man in arvn["figures"]] == [("M1", 7)] * 3
    assert sappers["name"] == "Sappers"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tables: {roles: {columns: [unit, role], rows: [[a, b]]}}", "add `weapon`, `grades`"),
        ("tables: {grades: {rows: {Green: [1, x]}}}", "add `Experienced`, `Veteran`"),
        ("tables: {grades: {rows: {Green: [low, x]}}}", "counts with `cuf`, not `low`"),
        ("tables: {agility: {columns: [a, b], rows: [[1, 2]]}}", "one result to a row"),
        ("tables: {agility: {rows: [Quick]}}", "counts with `agility`, not `Quick`"),
        ("tables: {mine: {extend: true, rows: [a]}}", "remove it"),
    ],
)
def test_a_replacement_must_offer_what_the_game_reads(tmp_path, text, message):
    with pytest.raises(PlayaidError, match=rf"mine.yaml:1:\d+: .*{message}"):
        with_tables(tmp_path, text, make="squad")


def test_the_sample_in_a_copy_of_a_game_uses_the_copy(tmp_path):
    copy = shutil.copytree(built_in_games()["recon"], tmp_path / "my-recon")
    game = (copy / "game.yaml").read_text(encoding="utf-8")
    write(copy / "game.yaml", game.replace("shock_die: d10", "shock_die: d20"))
    # CUF 8 on a d20
    assert "≤ 8 40%" in words(assemble(open_pack(copy / "recon.pack.yaml")).document.aids[2])


def test_a_pack_beside_another_game_still_gets_the_built_in_one(tmp_path):
    write(tmp_path / "game.yaml", "game: {title: Mine}")
    pack = write(tmp_path / "recon.pack.yaml", "game: recon\naids: {a: {make: squad}}")
    assert open_pack(pack).game.title == "Recon"
