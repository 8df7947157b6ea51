"""Every example in the manual runs. `reader` has the rules."""

import json
import re
from pathlib import Path

import pytest

from playaid import load_pack
from playaid.cli.main import main
from tests.manual.reader import PAGES, ROOT, examples_in, follow, playaid
from tests.tools import page_texts, write

GUIDES = ROOT / "docs/guides"
WITH_EXAMPLES = [page for page in PAGES if page.parent != GUIDES and examples_in(page)]


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.stem)
def test_the_examples_of_a_page_run(page):
    follow(page)


def test_each_guide_has_a_test_below():
    assert sorted(page.stem for page in GUIDES.iterdir()) == ["author", "publisher", "referee"]


def test_the_referees_guide_carries_a_wound_into_next_week():
    follow(GUIDES / "referee.md")
    ray, _ = (pc["character"] for pc in rolled_in("week2")["team"]["characters"])
    assert (ray["name"], ray["cuf"], ray["wounds"]) == ("Ray Delgado", 8, 1)


def test_the_publishers_guide_exports_the_whole_product():
    follow(GUIDES / "publisher.md")
    files = {path.name for path in Path("output/moor-press").iterdir()}
    assert {"booklet.pdf", "gear.pdf", "box.pdf", "markers.pdf"} <= files
    assert len(page_texts("output/moor-press/gear.pdf")) == 2 * (3 + 2)


def test_the_authors_guide_makes_the_game_in_examples():
    follow(GUIDES / "author.md")
    for path in (ROOT / "examples/barrows").iterdir():
        _, typed = Path("barrows", path.name).read_text(encoding="utf-8").split("\n", 1)
        assert typed == path.read_text(encoding="utf-8")
    _, guard, _, deck, record, rules = page_texts("output/barrows.pdf")
    assert "Housecarls" in guard and "C09" in deck and "LANTERN OIL" in record
    # Three dice that each hit one time in three: 19/27, 7/27 and 1/27.
    assert "3 70% 26% 4%" in rules
    before, after = (
        json.loads(Path(f"output/{name}.json").read_bytes())["aids"]["robber"]["robbers"][0]
        for name in ("barrows", "week2")
    )
    assert after["robber"] == before["robber"] | {"broken": 1, "hoard": "A gold torc"}
    playaid("build", "second-night")
    assert "Nameless" not in playaid("check", "barrows/week2.pack.yaml")


def rolled_in(name):
    return load_pack(f"{name}.pack.yaml").roll()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_commands_within_sentences_exist_and_take_their_flags(page):
    for name, rest in re.findall(r"`playaid (\w+)([^`]*)`", page.read_text(encoding="utf-8")):
        flags = {flag for parameter in main.commands[name].params for flag in parameter.opts}
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", rest)) <= flags


@pytest.mark.parametrize(
    "block",
    [
        "```yaml\nlanguage: klingon-ish\n```",
        "```yaml\nrules: {a: {steps: {b: c}, results: {b: flag}}}\n```",
        "```console\n$ playaid build nowhere\n```",
        "```console\n$ playaid odds d6\nseven\n```",
        "```console\n$ curl example\n```",
        "```\nplayaid list\n```",
        "Save `unused.csv`:\n\n```csv\nname\n```",
        "- item\n  ```yaml\n  a: b\n  ```",
    ],
)
def test_a_block_that_is_wrong_or_cannot_be_run_fails(tmp_path, block):
    with pytest.raises(AssertionError):
        follow(write(tmp_path / "page.md", block))
