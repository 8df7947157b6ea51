"""A shipped game's rules roll alike whether or not its pages were read."""

import pytest

from playaid.errors import PlayaidError, WrongCallError
from playaid.files.read.game_loader import built_in_games, load_rules
from playaid.services.loading import open_game
from playaid.services.queries import make_query


def rolled(game, name):
    try:
        return make_query(game, name, {}).roll("s", 1)
    except (PlayaidError, WrongCallError) as error:  # it needs inputs
        return str(error)


@pytest.mark.parametrize("folder", built_in_games().values(), ids=built_in_games())
def test_rules_read_alone_roll_as_in_the_whole_game(folder):
    whole, alone = open_game(folder), load_rules(folder)
    for name in [*whole.tables, *whole.rules, *whole.records]:
        assert rolled(alone, name) == rolled(whole, name), name
