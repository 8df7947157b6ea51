"""Copying, renaming, deleting and bringing back a pack."""

import pytest

from playaid.compose.assembly import assemble
from playaid.errors import WrongCallError
from playaid.services.keeping import keep
from playaid.services.loading import open_pack
from playaid.services.pack_files import copy_pack, path_for
from playaid.services.pack_history import PackHistory
from tests.tools import write

PACK = """
    # For Friday
    tables: [finds.csv]
    aids:
      finds: {make: rolled-cards, table: finds, count: 12}
      more: {make: rolled-cards, table: finds, count: 12}
      loot: {make: cards, from: loot.csv}  # in the chest
      again: {make: cards, from: ./loot.csv}
"""


@pytest.fixture
def pack(tmp_path):
    """With no seed and no title, so both come from its name. Its table is named by its file."""
    write(tmp_path / "finds.csv", "d6,Result\n1-2,Rice\n3-4,Salt\n5-6,Maps\n")
    write(tmp_path / "loot.csv", "title\nRope\n")
    path = write(tmp_path / "night.pack.yaml", PACK)
    keep(open_pack(path), "more", [], seed="another")
    return path


def as_printed(path):
    made = assemble(open_pack(path))
    return made.rolled, made.document.field_namer


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_copy_rolls_alike_and_shares_no_file(pack, tmp_path):
    before, copy = files(tmp_path), path_for("शुक्रवार का खेल", pack)
    copy_pack(pack, copy, tmp_path)
    assert copy.name == "शुक्रवार का खेल.pack.yaml"
    assert as_printed(copy) == as_printed(pack)
    assert not set(open_pack(copy).files) & set(before)
    assert len(files(tmp_path)) == 2 * len(before) and files(tmp_path).items() >= before.items()
    assert "# in the chest" in copy.read_text(encoding="utf-8")


def test_a_renamed_pack_rolls_as_it_did_and_is_found_by_its_old_names(pack, tmp_path):
    before, second, third = as_printed(pack), path_for("Night", pack), path_for("Dawn", pack)
    PackHistory(tmp_path).rename(pack, second)
    PackHistory(tmp_path).rename(second, third)
    assert as_printed(third) == before
    assert [path.name for path in sorted(tmp_path.glob("*.yaml"))] == [
        "Dawn.kept.yaml",
        "Dawn.pack.yaml",
    ]
    assert PackHistory(tmp_path).current_path(pack) == third
    assert PackHistory(tmp_path).first_path(third) == pack


@pytest.mark.parametrize("taken", ["dawn.pack.yaml", "DAWN.pack.yml", "dawn.kept.yaml"])
def test_nothing_is_overwritten(pack, tmp_path, taken):
    write(tmp_path / taken, "mine")
    before = files(tmp_path)
    with pytest.raises(WrongCallError, match="already"):
        copy_pack(pack, path_for("dawn", pack), tmp_path)
    with pytest.raises(WrongCallError, match="already"):
        PackHistory(tmp_path).rename(pack, path_for("dawn", pack))
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    ("typed", "name"), [("../up", "up"), ("Week 2: the ford?", "Week 2 the ford"), (".x.", "x")]
)
def test_a_name_is_a_file_beside_the_pack(tmp_path, typed, name):
    assert path_for(typed, tmp_path / "a.pack.yaml") == tmp_path / f"{name}.pack.yaml"


@pytest.mark.parametrize("typed", ["", " / ", "NUL", "界" * 60])
def test_a_name_that_no_file_can_have_is_refused(tmp_path, typed):
    with pytest.raises(WrongCallError):
        path_for(typed, tmp_path / "a.pack.yaml")


def test_a_deleted_pack_comes_back_whole_even_if_its_name_was_taken(pack, tmp_path):
    before, printed = files(tmp_path), as_printed(pack)
    PackHistory(tmp_path).delete(pack)
    assert sorted(path.name for path in tmp_path.glob("*.*l")) == []
    assert (tmp_path / "loot.csv").is_file()
    (deleted,) = PackHistory(tmp_path).deleted()
    PackHistory(tmp_path).bring_back(deleted.key)
    assert files(tmp_path) == before

    PackHistory(tmp_path).delete(pack)
    write(pack, "another pack")
    back = PackHistory(tmp_path).bring_back(PackHistory(tmp_path).deleted()[0].key)
    assert (back.name, pack.read_text()) == ("night 2.pack.yaml", "another pack")
    assert as_printed(back) == printed
