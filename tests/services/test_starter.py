import json
import re
from pathlib import Path
from urllib.request import url2pathname

import jsonschema
import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.files.read.game_loader import built_in_games, sample_pack
from playaid.services.loading import open_pack
from playaid.services.schemas import all_schemas, schema_path
from tests.tools import run, write

GAMES = built_in_games()


def errors(schema_file, data):
    schema = json.loads(Path(schema_file).read_bytes())
    # As an editor sees it: every key is text.
    data = json.loads(json.dumps(data))
    return [e.message[:200] for e in jsonschema.Draft202012Validator(schema).iter_errors(data)]


@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_has_the_games_aids_and_links_its_schema(tmp_path, monkeypatch, game):
    monkeypatch.chdir(tmp_path)
    assert run("new", game, "tonight", "--blank").exit_code == 0
    text = Path("tonight.pack.yaml").read_text(encoding="utf-8")
    made = assemble(open_pack(Path("tonight.pack.yaml")))
    assert {"squad", "deck", "record-sheet", "reference-sheet", "reference-cards"} <= set(
        made.rolled
    )
    schema = url2pathname(re.search(r"\$schema=file://(\S+)", text)[1])
    assert errors(schema, yaml.safe_load(text)) == []
    uncommented = re.sub(r"(?m)^( +)# ([\w-]+: .*  # )", r"\1\2", text)
    assert errors(schema, yaml.safe_load(uncommented)) == []


def test_a_new_pack_for_a_game_of_tables_alone_prints_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "void/game.yaml", "tables: {weather: {rows: {1-3: Dust, 4-6: Calm}}}")
    assert run("new", "void").exit_code == 0
    assert assemble(open_pack(Path("void.pack.yaml"))).rolled["table-sheet"]["names"] == ["weather"]


def test_a_new_pack_is_in_its_games_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "moor/game.yaml", "game: {language: de}\ntables: {wetter: {rows: [Nebel]}}")
    assert run("new", "moor").exit_code == 0
    pack = open_pack(Path("moor.pack.yaml"))
    assert (pack.game.language.code, pack.notes) == ("de", [])


def test_new_never_overwrites_and_seeds_afresh(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "recon")
    run("new", "recon", "other")
    before = Path("recon.pack.yaml").read_bytes()
    assert run("new", "recon").exit_code == 1 and Path("recon.pack.yaml").read_bytes() == before
    assert open_pack(Path("recon.pack.yaml")).seed != open_pack(Path("other.pack.yaml")).seed


def test_the_shipped_schemas_are_up_to_date():
    stale = [p.name for p, text in all_schemas().items() if p.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make schemas`"


@pytest.mark.parametrize("game", GAMES)
def test_the_schemas_accept_the_shipped_files(game):
    for path in GAMES[game].glob("*.yaml"):
        schema = (
            schema_path("pack", game) if path == sample_pack(GAMES[game]) else schema_path("game")
        )
        assert errors(schema, yaml.safe_load(path.read_bytes())) == [], path


@pytest.mark.parametrize(
    "aid", [{"make": "sqaud"}, {"make": "squad", "unit": "x"}, {"make": "deck", "size": 3}]
)
def test_the_schemas_refuse_mistakes(aid):
    assert errors(schema_path("pack", "recon"), {"aids": {"a": aid}})
    assert errors(schema_path("tables"), {"tables": {"a": {"rol": "d6"}}})


def test_list_shows_games_and_what_each_offers():
    assert all(game in run("list").stdout for game in GAMES)
    listed = run("list", "recon").stdout
    assert all(word in listed for word in ("squad", "sog-team", "plus-d6", "grades", "improve"))
