"""FileNames, replacing and tidying up; and the shipped packs through every export."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.export.file_names import FileNames
from playaid.files.read.game_loader import built_in_games
from tests.export.exported import cards, contents, export, exported, picture, sheet
from tests.tools import page_texts, run

EXAMPLES = Path(__file__).parents[3] / "examples"
AWKWARD = [
    "a",
    "A",
    "a-sheets",
    "A-Sheets",
    "a-deck2",
    "a.2",
    "../a",
    "/",
    "CON",
    "é",
    "e\u0301",
    "ộ" * 200,
]


@given(st.lists(st.sampled_from(AWKWARD) | st.text(), unique=True))
def test_names_stay_in_the_folder_and_apart(ids):
    names = FileNames(ids)
    stems = [names.stem(aid, ending) for aid in ids for ending in ("", "sheets", "deck2")]
    assert len({stem.casefold() for stem in stems}) == len(stems)
    for stem in stems:
        assert not set(stem) & set('/\\:*?"<>|\0 ') and stem[0] not in ".-"
        assert len(stem.encode()) < 200 and stem.split(".")[0].upper() != "CON"


def test_a_decks_sheets_have_their_own_file_whatever_the_other_aids_are_called(tmp_path):
    groups = {"make": "deck", "count": 2, "without": ["Wayside", "Animals"]}
    aids = {"met": groups, "Met-sheets": sheet(), "../up": sheet()}
    folder = exported(tmp_path, "press", aids, game="t2k")
    names = ["Met-sheets", "met-key", "met-sheets.2", "met", "up"]
    assert list(contents(folder)) == [f"{name}.pdf" for name in names]
    assert len(page_texts(folder / "met.pdf")) == 4
    assert "Hold." in page_texts(folder / "Met-sheets.pdf")[0]
    before = contents(folder)
    assert contents(exported(tmp_path, "press", aids, "--only", "met", game="t2k")) == before


@pytest.mark.parametrize("purpose", ["press", "images", "tts"])
def test_the_same_pack_gives_the_same_bytes_anywhere(tmp_path, purpose):
    aids = {"a": cards(2), "b": sheet({"list": ["Hold"] * 90})}
    first = exported(tmp_path / "one", purpose, aids)
    second = exported(tmp_path / "two", purpose, aids, "--no-cache")
    if purpose == "tts":  # a saved object can only name its pictures by their whole paths
        one, two = (json.loads((folder / "a.json").read_text()) for folder in (first, second))
        assert str(one["ObjectStates"]).replace("/one/", "/two/") == str(two["ObjectStates"])
        (second / "a.json").write_bytes((first / "a.json").read_bytes())
    assert contents(first) == contents(second)
    assert [path.name for path in first.parent.glob("[!.]*")] == [f"test-{purpose}"]


def test_only_our_own_stale_files_are_removed(tmp_path):
    folder = exported(tmp_path, "images", {"a": cards(4), "b": cards(1)})
    (folder / "a-004.png").write_bytes(b"retouched")
    (folder / "a-009.png").write_bytes(b"the user's")
    aids = {"a": cards(1)}
    before = contents(folder)
    assert list(contents(exported(tmp_path, "images", aids, "--only", "a"))) == list(before)
    left = ["a-001.png", "a-004.png", "a-009.png", "a-back.png"]
    assert list(contents(exported(tmp_path, "images", aids))) == left


def test_a_refused_export_leaves_the_last_good_one(tmp_path):
    folder = exported(tmp_path, "press", {"a": cards(1), "b": sheet()})
    before = contents(folder)
    photo = picture(tmp_path / "photo.png", "RGB", "red", (90, 60))
    result = export(tmp_path, "press", {"a": cards(2), "c": cards(1, image=photo)})
    assert result.exit_code == 1 and "still holds the earlier export" in result.stderr
    assert contents(folder) == before and not list(folder.parent.glob("*.part"))


def test_a_file_that_cannot_be_replaced_leaves_the_others_as_they_were(tmp_path):
    folder = exported(tmp_path, "press", {"a": cards(1), "old": sheet()})
    before = contents(folder)
    (folder / "b.pdf").mkdir()
    result = export(tmp_path, "press", {"a": cards(2), "b": sheet()})
    (folder / "b.pdf").rmdir()
    assert result.exit_code == 1 and "cannot write" in result.stderr and contents(folder) == before


@pytest.mark.parametrize("purpose", ["home", "press"])
def test_a_missing_character_hides_no_other_fault(tmp_path, purpose):
    aids = {"a": sheet({"text": "\U0010fffd"}), "b": sheet({"list": ["Hold"] * 200}, pages=1)}
    result = export(tmp_path, purpose, aids)
    assert "U+10FFFD" in result.stderr and "does not fit on 1 page" in result.stderr


@pytest.mark.parametrize(
    ("target", "purpose"),
    [
        *((game, "press") for game in built_in_games()),
        (EXAMPLES / "themed", "press"),
        *((EXAMPLES / "publisher", each) for each in ("images", "tts")),
    ],
    ids=lambda value: Path(value).name,
)
def test_the_shipped_packs_export(tmp_path, target, purpose):
    result = run("build", target, "--for", purpose, "-o", tmp_path)
    assert result.exit_code == 0, result.stderr
    assert list(tmp_path.glob(f"*-{purpose}/*")) and "layout engine" not in result.stdout
