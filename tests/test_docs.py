"""The manual and the product must agree."""

import re
from pathlib import Path

import pytest

from playaid.blocks.boxes import TrackSpec
from playaid.blocks.counters_block import CounterSpec
from playaid.blocks.grid_columns import ColumnSpec
from playaid.cli.main import main
from playaid.files.read.game_loader import built_in_games
from playaid.maps.model import spec as map_file
from playaid.model import aids, block_spec, card_layouts, game_file, inputs, pack_file, recipes
from playaid.services.loading import open_game
from tests.tools import run, write

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def unmentioned(names, *pages):
    text = " ".join((ROOT / page).read_text(encoding="utf-8") for page in pages)
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text)]


def anchors(page):
    """Those of its headings, as GitHub spells them."""
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / (file or page.name), anchor) for file, anchor in links]
    assert [file for file, _ in targets if not file.exists()] == []
    assert [anchor for file, anchor in targets if anchor and anchor not in anchors(file)] == []


@pytest.mark.parametrize(
    ("page", "models"),
    [
        ("tables", [game_file.TableEntry]),
        ("games", [game_file.GameInfo, inputs.Option, recipes.Rule, recipes.Example]),
        ("games", recipes.Step.kinds.values()),
        ("aids", [aids.Aid, ColumnSpec, TrackSpec, CounterSpec]),
        ("aids", [aids.Part.kinds["sheet"], aids.Part.kinds["card"]]),
        ("pieces", [aids.Figure]),
        ("aids", block_spec.BlockSpec.kinds.values()),
        ("cards", [card_layouts.BoxSpec]),
        ("maps", [map_file.MapSpec, map_file.SymbolSpec, *map_file.FeatureSpec.__subclasses__()]),
        ("maps", [map_file.PlaceSpec, map_file.StopSpec, map_file.RegionSpec, map_file.ZoneSpec]),
        ("packs", [pack_file.PackFile, pack_file.AidEntry]),
        ("printing", [pack_file.Print]),
    ],
)
def test_every_key_is_documented(page, models):
    assert (
        unmentioned([key for model in models for key in model.key_names()], f"docs/{page}.md") == []
    )


def test_every_command_and_flag_is_documented():
    flags = [p.opts[0] for c in main.commands.values() for p in c.params if p.opts[0][0] == "-"]
    assert unmentioned([*main.commands, *flags], "docs/getting-started.md") == []


@pytest.mark.parametrize("name", built_in_games())
def test_every_game_has_a_page_with_its_aids_and_options(name):
    game = open_game(built_in_games()[name])
    keys = [key for aid in game.own_aids().values() for key in aid.inputs]
    aids = [aid for aid in game.own_aids() if not open_game(None).aids.find(aid)]
    pages = (ROOT / "docs/games").glob(f"{name}*.md")
    assert unmentioned([*aids, *keys, *game.options], *pages) == []


def test_the_whole_product_of_the_publishing_page_is_a_sound_pack(tmp_path):
    page = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    files = {
        "moor.pack.yaml": re.search(r"(?s)# moor.pack.yaml\n(.*?)```", page)[1],
        "mistmoor/game.yaml": "tables: {encounters: {roll: d6, rows: {1-4: Wisps, 5-6: A witch}}}",
        "adventure.md": "# Arrival\n\nIt is dusk.",
        "moor.csv": "w,w,s\nw,.,s\nh,.,s",
        "gear.csv": "name,text\nSpade,Dig twice.",
        "markers.csv": "name,qty\nWisp,3",
    }
    for name, text in files.items():
        write(tmp_path / name, text)
    result = run("check", tmp_path / "moor.pack.yaml")
    assert result.stdout.strip().endswith("5 aids"), result.output
