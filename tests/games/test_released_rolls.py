"""Stored packs roll as they did when released. Renaming or moving a step that rolls breaks this."""

from pathlib import Path

import pytest
import yaml

from tests.tools import rolled

RELEASED = yaml.safe_load(Path(__file__).with_name("released_rolls.yaml").read_bytes())


def at(value, path):
    if isinstance(value, list):
        return [at(item, path) for item in value]
    return at(value[path[0]], path[1:]) if path and value is not None else value


@pytest.mark.parametrize(
    ("game", "aid"), [(game, aid) for game in RELEASED for aid in RELEASED[game]]
)
def test_a_stored_pack_rolls_as_released(tmp_path, game, aid):
    case = RELEASED[game][aid]
    found = rolled(tmp_path, game=game, seed="stored", aids={aid: case["aid"]}).rolled[aid]
    assert {path: at(found, path.split(".")) for path in case["rolls"]} == case["rolls"]
