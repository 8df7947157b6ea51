"""A user's game may use a word that playaid has a meaning for too. The game's meaning wins."""

import pytest

from tests.tools import rolled, words, write


def game(folder, text):
    write(folder / "farm/game.yaml", "format: 1\ngame: {title: Farm}\n" + text)
    return "./farm"


@pytest.mark.parametrize(
    ("declared", "given"), [("[wheat, rye]", "rye"), ("1-9", 7), ("{type: text}", "Barley")]
)
def test_an_input_called_seed_is_no_seed_for_the_dice(tmp_path, declared, given):
    aid = (
        f"aids:\n  field:\n    inputs: {{NAME: {declared}}}\n    steps: {{die: {{roll: d1000}}}}\n"
    )
    aid += "    parts: [{title: 'Sown $(NAME)', blocks: [{text: 'Yield $(die)'}]}]"
    printed = []
    for name in ("seed", "crop"):
        farm = game(tmp_path, aid.replace("NAME", name))
        made = rolled(tmp_path, game=farm, seed="s", aids={"a": {"make": "field", name: given}})
        printed.append(words(made.document.aids[0].parts))
    assert f"Sown {given}" in printed[0]
    assert printed[0] == printed[1]


@pytest.mark.parametrize("make", ["tokens", "screen", "box"])
def test_a_games_aid_takes_the_place_of_one_for_any_game(tmp_path, make):
    farm = game(tmp_path, f"aids:\n  {make}:\n    parts: [{{title: Ours, blocks: [text: Hay]}}]")
    made = rolled(tmp_path, game=farm, aids={"a": {"make": make}})
    assert "Hay" in words(made.document.aids[0].parts)


@pytest.mark.parametrize("name", ["map", "badge", "meter", "tags", "say", "icon", "band"])
def test_a_step_may_have_the_name_of_a_function_or_a_key(tmp_path, name):
    aid = f"aids:\n  field:\n    steps: {{{name}: 6 * 7}}\n"
    farm = game(tmp_path, aid + f"    parts: [{{title: Field, blocks: [text: 'Is $({name})']}}]")
    made = rolled(tmp_path, game=farm, aids={"a": {"make": "field"}})
    assert "Is 42" in words(made.document.aids[0].parts)
