"""Each type of input reads, bounds and exemplifies the same values."""

import jsonschema
import pytest

from playaid.errors import PlayaidError
from playaid.model.game import Game
from playaid.model.input_type_base import InputType
from playaid.model.inputs import Input


@pytest.mark.parametrize(
    ("declared", "described", "typed", "value", "wrong"),
    [
        ("2-5", "2-5", "3.00", 3, 6),
        ("number", "a whole number", "−4", -4, "four"),
        ("flag", "true or false", "Yes", True, "maybe"),
        (["Red", "Blue"], "Red, Blue", "blue", "Blue", "Green"),
    ],
)
def test_reading_and_bounds_agree(declared, described, typed, value, wrong):
    game, one = Game(), Input.model_validate(declared)
    assert one.describe(game) == described
    assert one.kind.read("x", typed, game, None) == value
    fits = one.kind.bound(game)
    assert fits(value) and fits(one.example_in(game)) and not fits(wrong)
    jsonschema.validate(value, one.json_schema_in(game))
    with pytest.raises(PlayaidError):
        one.kind.read("x", str(wrong), game, None)


@pytest.mark.parametrize("name", InputType.by_name)
def test_each_registered_name_can_be_declared(name):
    assert type(Input.model_validate(name.upper()).kind) is InputType.by_name[name]


def test_each_registered_key_is_a_key_of_an_input():
    assert set(InputType.by_key) <= set(Input.key_names())
