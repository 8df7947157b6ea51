"""An edit that can change no page is refused, and every edit that can is not."""

import pytest

from playaid.api import load_pack
from playaid.errors import PlayaidError
from tests.tools import run, write, write_pack

GAME = """
game: {title: Camp}
aids:
  camp:
    steps:
      men:
        times: 2
        steps:
          name: {value: "'Ann'"}
          secret: {roll: d6}
          luck: {value: 2}
          level: {value: 1}
          hits: level * 2
          motto: {value: "'Up'"}
    parts:
      - blocks:
          - for: man in men
            text: $(man.name) $(man.hits) $('lucky' if man.luck > 4 else 'plain')
  banner:
    inputs: {of: {aid: camp, required: true}}
    parts: [{blocks: [{text: "$(first(of.men).motto)"}]}]
"""


def problems(folder, game, **aids):
    try:
        load_pack(write_pack(folder, game=game, aids=aids)).roll()
    except PlayaidError as error:
        return error.problems
    return []


@pytest.fixture
def camp(tmp_path):
    write(tmp_path / "camp/game.yaml", GAME)
    return lambda edit, **more: problems(tmp_path, "camp", a={"make": "camp", "edit": edit}, **more)


@pytest.mark.parametrize(
    ("number", "field", "value"), [(2, "arms", "Flamethrower"), (6, "role", "Squad leader")]
)
def test_a_field_that_this_item_does_not_print_is_refused(tmp_path, number, field, value):
    edit = {number: {"name": "Ruiz", field: value}}
    [problem] = problems(tmp_path, "fimp", a={"make": "squad", "edit": edit})
    assert f"no page shows `{field}` of item {number}" in problem.message
    assert field in (tmp_path / "test.pack.yaml").read_text().splitlines()[problem.line - 1]


def test_the_same_fields_are_taken_where_they_print(tmp_path):
    edit = {6: {"arms": "Flamethrower"}, 2: {"role": "Medic", "quality": "Veteran"}}
    assert problems(tmp_path, "fimp", a={"make": "squad", "edit": edit}) == []


@pytest.mark.parametrize(
    "fields",
    [
        {"level": 3},  # prints only through `hits`
        {"level": 3, "hits": 9},  # is hidden by another edit
        {"luck": 3},  # happens to print as the old value does
        {"name": "Ann"},  # holds the value that it has
    ],
)
def test_an_edit_that_could_tell_is_taken(camp, fields):
    assert camp({1: fields}) == []


def test_a_field_that_only_another_aid_prints_is_taken(camp):
    banner = {"make": "banner", "of": "a"}
    assert camp({1: {"motto": "Onward"}}, b=banner) == []
    assert camp({2: {"motto": "Onward"}}, b=banner) and camp({1: {"motto": "Onward"}})


def test_such_a_pack_can_still_be_listed_and_kept(tmp_path, camp):
    assert "no page shows `secret`" in camp({1: {"secret": 9}})[0].message
    pack = tmp_path / "test.pack.yaml"
    assert "no page shows `secret`" in run("check", pack).stderr
    assert run("list", pack, "a").exit_code == run("keep", pack, "a").exit_code == 0
    assert camp({}) == [] and "secret: 9" in (tmp_path / "test.kept.yaml").read_text()
