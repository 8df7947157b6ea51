"""Who may see each part of an aid, and the check that nothing hidden reaches the players."""

from playaid.blocks.page_check import names_read_by
from playaid.errors import fault
from playaid.mends import SetKey
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.pack import AidRequest
from playaid.model.validation import Model
from playaid.parts.part_kind import audience_of as audience_of
from playaid.rules.running.dependencies import INPUTS, names_read


def check_not_revealed(
    requested: AidRequest, name: str, wanted: str, other: AidRequest, game: Game
) -> None:
    """Refuses players' pages that read, as the input `name`, an aid which is the referee's."""
    if (other.entry.audience or other.aid.audience) == "players":
        return
    shown_parts: list[Model] = []
    for part in requested.aid.parts:
        shown_parts += (
            [part] if audience_of(part, requested) == "players" else part.seen_by_players()
        )
    read = names_read_by(shown_parts, game)
    for step_name, step in reversed(requested.aid.steps.items()):
        if step_name in read:
            read |= names_read(step)
    if name in read or INPUTS in read:
        raise fault(
            wanted,
            f"{shown(requested.id)} is for the players, and would show them {shown(other.id)}, "
            "which is the referee's",
            SetKey(("audience",), "players", other.entry.place, when=f"to share {shown(other.id)}"),
            SetKey(
                ("audience",),
                "referee",
                requested.entry.place,
                when=f"to keep {shown(requested.id)} back",
            ),
        )
