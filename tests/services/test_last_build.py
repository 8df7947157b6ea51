"""A build in which nothing changed does no work, and any change is noticed."""

import os
from pathlib import Path

import pytest

from playaid.services import building
from tests.tools import page_texts, run, write

PACK = "aids: {c: {make: cards, from: lists/cards.csv}}"


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Builds a pack once, and gains an item for each later build that does any work."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("playaid.services.last_build._CLOCK_TICK", 0)
    write(Path("packs/a.pack.yaml"), PACK)
    write(Path("packs/lists/cards.csv"), "title\nRope\n")
    write(Path("packs/translations/de.yaml"), "Rope: Seil")
    assert build().exit_code == 0
    calls, real = [], building.build_pack
    monkeypatch.setattr(building, "build_pack", lambda *given: calls.append(1) or real(*given))
    return calls


def build(*arguments):
    return run("build", "packs", *arguments)


def test_the_same_command_gives_the_same_report_and_does_nothing(builds):
    assert build().stdout == build("--no-cache").stdout
    assert len(builds) == 1


def test_an_edit_that_keeps_a_file_s_size_and_time_is_noticed(builds):
    before = Path("packs/lists/cards.csv").stat()
    write(Path("packs/lists/cards.csv"), "title\nRobe\n")
    os.utime("packs/lists/cards.csv", ns=(before.st_atime_ns, before.st_mtime_ns))
    build()
    assert "robe" in page_texts("output/a.pdf")[-1].lower()


@pytest.mark.parametrize(
    "name", ["a.kept.yaml", "translations/de.yaml", "translations/fr.yaml", "x/y/z/b.pack.yaml"]
)
def test_a_file_that_a_build_may_look_for_is_noticed(builds, name):
    write(Path("packs", name), "aids: {d: {make: cards, from: [Axe]}}" if "pack" in name else "{}")
    assert build().exit_code or builds


def test_other_options_build(builds):
    build("--paper", "letter")
    build()
    assert len(builds) == 2


def test_changed_output_is_built_again_and_is_said_once_to_be_moved(builds):
    Path("output/a.pdf").write_text("mine")
    assert "a.kept.pdf" in build().stdout
    assert "a.kept.pdf" not in build().stdout
    Path("output/a.json").unlink()
    build()
    assert Path("output/a.json").exists()
