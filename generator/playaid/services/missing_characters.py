"""Finds where a character that cannot be printed was typed."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from playaid.errors import PlayaidError, Problem
from playaid.model.pack import Pack
from playaid.model.source_text import texts_within
from playaid.positions import Place, place_of


def unprintable(characters: Mapping[str, Place], pack: Pack) -> PlayaidError:
    """An error at each place in the user's files that has one of the characters.

    Each character comes with the place of an aid that holds it, which is used if no other is found.
    """
    texts = [text for text in texts_within(_everything(pack)) if place_of(text).file]
    problems = []
    for character, fallback in characters.items():
        name = unicodedata.name(character, "unnamed").lower()
        message = (
            f"no font has the character {character} (U+{ord(character):04X}, {name}); "
            "remove it, or give the pack a theme with a font that has it"
        )
        places = [place_of(text) for text in texts if character in text]
        problems += [Problem(place, message) for place in places or [fallback]]
    return PlayaidError(*problems)


def _everything(pack: Pack) -> list[Any]:
    game = pack.game
    tables = [table.spec for table in game.tables.values()]
    inputs = [requested.inputs for requested in pack.requested_aids]
    return [pack.spec, inputs, tables, game.info, game.aids, game.blocks, game.rulings, game.values]
