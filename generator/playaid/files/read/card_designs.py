"""Gives the cards of a pack's aid their boxes: the pack's own, or else the game's."""

from dataclasses import replace

from playaid.files.read.layout_loader import LayoutLoader, Side
from playaid.files.read.lists.card_columns import CardColumns
from playaid.model.card_layouts import Boxes
from playaid.model.game import Game
from playaid.model.pack import AidRequest
from playaid.model.values import Record

_SIDES: tuple[Side, ...] = ("front", "back")


def with_designs(request: AidRequest, layouts: LayoutLoader, game: Game) -> AidRequest:
    """The request with `designs`. Boxes on a list of cards see its columns."""
    aid, entry = request.aid, request.entry
    designs: dict[tuple[int, str], Boxes] = {}
    for at, part in enumerate(aid.parts):
        for side in _SIDES if "front" in part.entry_keys else ():
            # The pack's words on the backs go before the game's boxes there.
            has_words = side == "back" and entry.back
            if layout := entry.layout(side) or (not has_words and getattr(part, side)):
                designs[at, side] = layouts.boxes(layout, side)
    if not designs or not entry.designed or not aid.card_list:
        return replace(request, designs=designs)
    name = aid.inputs[aid.card_list].name_in_formulas(aid.card_list)
    if not request.inputs[name]:
        return request  # its rows are at fault, which has been reported
    columns = CardColumns(request.inputs[name], game, layouts.problems)
    designs = {key: columns.bound(boxes) for key, boxes in designs.items()}
    cards = columns.cards(entry.designed)
    return replace(request, designs=designs, inputs=Record(request.inputs | {name: cards}))
