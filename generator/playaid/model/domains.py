"""What a declared input allows, in words and as a list. Its type, in `input_types`, decides."""

from collections.abc import Sequence

from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.values import Value


def domain_of(declared: Input, game: Game) -> Sequence[Value] | None:
    """Every allowed value, or None if they cannot be listed."""
    return declared.kind.domain(game)


def describe(declared: Input, game: Game) -> str:
    """What may be given, in words."""
    return declared.describe(game)
