"""A list offers only what can work: no choice breaks a sound pack, unless it asks for more.

Of a long list a few choices are tried. PLAYAID_RANDOM_CHANGES raises their number.
"""

import json
import random
import re

import pytest
import yaml

from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_game
from tests.workbench.conftest import files_in
from tests.workbench.random_user import LISTS, PICTURES
from tests.workbench.test_no_dead_ends import CHANGES, SEED, START, new_user, problems

# These choices work once another field is filled in or changed, and their problems say which.
ASKS_FOR_MORE = re.compile(
    r"needs either|needs .* or a Team|need a vehicle|Nothing reaches the step|would show them"
    r"|No picture called rope.png|not many|hand to hnad"  # these are the file's own mistakes
)
# A new row lacks its name whichever of its cells comes first, so its lists are not tried.
CHOICES = "//main//select[@data-at][not(ancestor::*[@data-rows])]"
FLOW = "{x: Go, y: {ask: Again, answers: {Once: x, Never: z}}, z: {end: Done}}"


def started(folder, game, pack=""):
    for name, content in [*LISTS, PICTURES[0]]:
        (folder / name).write_bytes(content)
    user = new_user(folder, SEED, game)
    user.bench.write(f"game: {game}\n" * bool(game) + START + pack)
    user.open(f"/pack?file={user.bench.path.name}")
    return user


def failing_choices(user, most):
    """Try up to `most` choices in each list of the open form, and take each back."""
    assert not problems(user)
    here, before = user.page.body.get("data-here"), files_in(user.folder)
    for control in user.find(CHOICES):
        values = control.xpath("option[not(@selected)]/@value")
        for value in random.Random(SEED).sample(values, min(len(values), most)):
            user.type_in(control, value)
            for fault in [*problems(user), *user.find("//*[@id='refusal'][not(@hidden)]")]:
                if not ASKS_FOR_MORE.search(words := " ".join(fault.text_content().split())):
                    yield f"{control.get('data-at')} = {value}: {words}"
            if files_in(user.folder) != before:
                user.send({"do": "undo"})
    user.open(here)


@pytest.mark.parametrize("game", ["", *built_in_games()])
def test_in_each_aid_and_its_rows(folder, game):
    user, failing = started(folder, game), []
    read = open_game(built_in_games().get(game))
    for make in read.own_aids() if game else read.aids:
        user.send({"do": "add", "make": make})
        inner = user.find("//main//a[contains(@href, '&rows=')]/@href")
        failing += failing_choices(user, CHANGES // (80 if game else 10))
        for link in inner:
            user.open(link)
            failing += failing_choices(user, len(LISTS))
        user.send({"do": "undo"})
    assert failing == []


@pytest.mark.parametrize(
    ("keys", "view"),
    [
        ("  a: {make: cards, from: foes.xlsx, sheet: Foes}", "aid=a"),
        ("  a: {make: sheet, blocks: [{grid: foes.xlsx, sheet: Foes}]}", "aid=a"),
        (f"  a: {{make: sheet, blocks: [flow: {FLOW}]}}", "aid=a"),
        ("bestiary: beasts.csv", "view=bestiary"),
    ],
)
def test_in_forms_that_a_new_aid_lacks(folder, keys, view):
    user = started(folder, "", keys)
    user.open(f"/pack?file={user.bench.path.name}&{view}")
    assert [*failing_choices(user, 7)] == []


def test_choosing_another_sheet_for_the_cast_keeps_its_file(folder):
    user = started(folder, "t2k", "options: {cast: foes.xlsx}")
    user.open(f'/pack?file={user.bench.path.name}&rows=["options","cast"]')
    user.type_in(*user.find("//select[option/@value='Other']"), "Other")
    cast = yaml.safe_load(user.bench.path.read_text())["options"]["cast"]
    assert cast == {"file": "foes.xlsx", "sheet": "Other"}
    assert not problems(user)


def test_a_table_that_holds_records_is_printed_and_is_not_offered_for_rolled_cards(folder):
    user = started(folder, "fimp", "  a: {make: sheet, blocks: [table: units]}")
    user.open(f"/pack?file={user.bench.path.name}&aid=a")
    assert not problems(user)
    user.send({"do": "add", "make": "rolled-cards"})
    at = json.dumps(["aids", "rolled-cards", "table"], separators=(",", ":"))
    tables = user.find(f"//select[@data-at='{at}']/option/@value")
    assert len(tables) > 1
    assert "units" not in tables
