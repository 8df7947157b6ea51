import json
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from playaid.cli.main import main
from tests.files.importers.odds import FILES


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def test_the_written_file_has_the_odds_of_the_original():
    result = run("import", FILES / "weights.csv")
    assert (result.exit_code, result.stdout) == (
        0,
        "weights: 3 rows by weight\nWrote weights.yaml\n",
    )
    for file in ("weights.yaml", FILES / "weights.csv"):
        odds = json.loads(run("odds", "weights", "--tables", file, "--json").stdout)
        assert odds == {"result": {"Mud": "5/8", "Fog": "1/4", "Sniper": "1/8"}}


def test_a_table_with_mistakes_is_written_and_reported():
    result = run("import", FILES / "broken.txt", "-o", "new/out.yaml")
    assert result.exit_code == 1
    assert all(f"broken.txt:{line}:1: " in result.stderr for line in (3, 4, 5))
    assert "3-6: Mined" in Path("new/out.yaml").read_text()


@pytest.mark.parametrize("more", [(), ("-o", "weights.yaml")])
def test_no_file_is_overwritten(more):
    Path("weights.yaml").write_text("mine")
    result = run("import", FILES / "weights.csv", *more)
    assert result.exit_code == 1
    assert "already exists" in result.stderr
    assert Path("weights.yaml").read_text() == "mine"


def test_a_yaml_source_gets_another_name():
    shutil.copy(FILES / "foundry.json", "radio.yaml")
    assert run("import", "radio.yaml").exit_code == 0
    assert yaml.safe_load(Path("radio-tables.yaml").read_text())["tables"]["radio"]["roll"] == "1d8"


def test_roll_names_the_dice():
    Path("t.csv").write_text("5 or less,No\n6+,Yes\n")
    assert run("import", "t.csv", "--roll", "six").exit_code == 2
    assert run("import", "t.csv", "--roll", "2d6").exit_code == 0
    table = yaml.safe_load(Path("t.yaml").read_text())["tables"]["t"]
    assert table == {"roll": "2d6", "rows": {"5 or less": "No", "6+": "Yes"}}


def test_a_table_that_can_never_end_is_a_mistake():
    Path("t.csv").write_text("d2,Result\n1-2,Roll twice\n")
    result = run("import", "t.csv")
    assert result.exit_code == 1
    assert result.stderr.startswith("t.csv:2:1: rolling on `t` can never end")


def test_nothing_is_written_where_there_is_no_table():
    Path("t.txt").write_text("")
    assert run("import", "t.txt").exit_code == 1
    assert run("import", "absent.csv").exit_code == 1
    assert list(Path().glob("*.yaml")) == []
