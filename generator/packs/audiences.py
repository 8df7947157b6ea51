"""Who may see each part of an aid, and the check that nothing hidden reaches the players."""

from generator.blocks.page_check import names_read_by
from generator.reading.game import Game
from generator.reading.pack import Order
from generator.reading.problems import fault, shown
from generator.reading.specs.aids import Audience, Part
from generator.rules.reads import INPUTS, names_read


def audience_of(part: Part, order: Order) -> Audience:
    """A pack can keep anything from the players, but not show them a part kept from them."""
    asked = order.entry.audience
    return asked if asked == "referee" else part.audience or asked or order.aid.audience


def check_not_revealed(order: Order, name: str, wanted: str, other: Order, game: Game) -> None:
    """Refuses players' pages that read, as the input `name`, an aid which is the referee's."""
    if (other.entry.audience or other.aid.audience) == "players":
        return
    shown_parts = [part for part in order.aid.parts if audience_of(part, order) == "players"]
    read = names_read_by(shown_parts, game)
    for step_name, step in reversed(order.aid.steps.items()):
        if step_name in read:
            read |= names_read(step)
    if name in read or INPUTS in read:
        raise fault(
            wanted,
            f"{shown(order.id)} is for the players, and would show them {shown(other.id)}, which "
            f"is the referee's; give {shown(other.id)} `audience: players` too, or give "
            f"{shown(order.id)} `audience: referee`",
        )
