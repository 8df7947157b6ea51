"""The defaults that a pack's aids give its game's options."""

from collections.abc import Iterable
from copy import copy

from playaid.errors import Problems
from playaid.files.read.input_binder import bind_defaults
from playaid.model.game import Game


def take_option_defaults(game: Game, makes: Iterable[str], problems: Problems) -> None:
    """Makes the `options` of these aids the game's defaults. Of two aids, the first decides."""
    aids = [aid for aid in map(game.aids.find, makes) if aid and aid.options]
    if not (aids and game.whole):
        return
    game.options, game.defaults = copy(game.options), copy(game.defaults)
    for aid in reversed(aids):
        for name, default in aid.options.items():
            if option := game.options.find(name):
                game.options.put(name, option.model_copy(update={"default": default}))
    bind_defaults(game, problems)
