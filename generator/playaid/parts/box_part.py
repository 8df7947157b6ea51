"""`layout: box`: a tuck box for one or more decks of the pack."""

from dataclasses import dataclass, replace

from playaid.blocks.design import box_values
from playaid.blocks.design.boxes import design_of
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Advice, Example, SetKey
from playaid.messages import shown, suggestion
from playaid.model.card_layouts import CardLayout
from playaid.model.pack import AidRequest
from playaid.model.source_text import NO_FORMULA, NO_KEYWORD, Formula, Keyword
from playaid.model.text.inline import plain
from playaid.model.text.markup import on_page
from playaid.model.values import Value, find_name, fold
from playaid.parts.card_part import CardPart, Deck
from playaid.parts.emblem import Emblem, EmblemPart
from playaid.parts.face import Face
from playaid.parts.part_kind import AidContext, ComposedPart
from playaid.parts.shapes import Point
from playaid.rules.formulas.operations import listed

# The thickness of one card, in mm: 80 g paper, 200 g card, 300 g playing cards and chipboard.
STOCKS = {"paper": 0.11, "light": 0.24, "card": 0.32, "board": 1.0}
_SLEEVE, _SLEEVE_ROOM = 0.2, 3.5  # mm added to a card's thickness, and to its width and height
_CLEARANCE = 1.5  # mm, across the width and the height
NOTCH_WIDTH, _NOTCH, _SHALLOWEST_NOTCH = 20, 6.0, 3.0  # mm


@dataclass
class TuckBox(ComposedPart):
    """A filled tuck box. Its depth is set after layout, as a long card may become two."""

    # A tuple, because `faces_in` searches lists and must not take these cards for the box's faces.
    decks: tuple[Deck, ...]
    size: Point  # of its front, in mm
    stock: float  # mm for one card
    sleeve: float  # mm more for each
    notch: float  # the depth of the thumb notch, in mm
    emblem: Emblem  # its title and colour, for its narrow sides
    front: Face  # an emblem, or a design
    back: Face

    def printed(self) -> list[dict[str, str]]:
        count = sum(len(deck.cards) for deck in self.decks)
        size = "{:g} x {:g} mm".format(*self.size)
        each = f"{self.stock + self.sleeve:g} mm"
        fields = {"cards": str(count), "front": size, "stock": each, "text": self.emblem.foot}
        return [{"title": plain(self.emblem.title)} | fields]


class BoxPart(EmblemPart, kind="box"):
    entry_keys = ("front", "back")

    deck: Formula = NO_FORMULA
    """The ids of the aids that it holds. By default this aid's cards, or the pack's one deck."""
    stock: Keyword = NO_KEYWORD
    """A card's thickness in mm, or paper, light, card or board."""
    sleeves: Formula = NO_FORMULA
    """Whether the cards are in sleeves."""
    front: CardLayout | None = None
    """Its front as named boxes."""
    back: CardLayout | None = None
    """Its back as named boxes. By default it repeats the front."""

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        held = self._decks(aid, scope)
        decks, sleeved = tuple(deck for _, deck in held), bool(scope.value(self.sleeves))
        room = _CLEARANCE + _SLEEVE_ROOM * sleeved
        # Cards stand upright in it, whichever way they are read.
        width, height = (round(max(side(d.size) for d in decks) + room, 2) for side in (min, max))
        emblem = self.emblem(aid, scope)
        emblem.title = on_page(aid.given_title(self)) or emblem.title or self._title(aid, held)
        front, back = self._faces(emblem, aid, scope, (width, height))
        stock = self.read("stock", scope, STOCKS["card"], _thickness)
        notch = _notch(front, width, aid.requested)
        aid.parts.append(
            TuckBox(
                aid.audience(self),
                decks,
                (width, height),
                stock,
                _SLEEVE * sleeved,
                notch,
                emblem,
                front,
                back,
            )
        )

    def _decks(self, aid: AidContext, scope: PageScope) -> list[tuple[AidRequest, Deck]]:
        """Return the decks that the box holds, each with its aid."""
        wanted = scope.checked(self.deck, _ids)
        own = [(aid.requested, part) for part in aid.parts if isinstance(part, Deck)]
        if own and not wanted:
            return own
        # An aid with a box of its own is left out, since it could name this aid and make a loop.
        others = {
            other.id: other
            for other in aid.pack.requested_aids
            if {type(part) for part in other.aid.parts} & {CardPart, BoxPart} == {CardPart}
        }
        held = [
            (other, part)
            for other in _named(wanted, others) or others.values()
            for part in aid.parts_of(other)
            if isinstance(part, Deck)
        ]
        ids = [*dict.fromkeys(other.id for other, _ in held)]
        if not held:
            raise fault(aid.requested.id, "a box needs a deck; add an aid that has cards")
        if len(ids) > 1 and not wanted:
            first = SetKey(("deck",), ids[0], when="to hold the first")
            several = Advice("name several"), Example(f"deck: [{', '.join(ids)}]")
            wrong = f"this pack has {len(ids)} decks; say which it holds"
            raise fault(aid.requested.id, wrong, first, *several, key="deck")
        return held

    def _title(self, aid: AidContext, held: list[tuple[AidRequest, Deck]]) -> str:
        """Return the box's default title. The players' box takes that on the cards' backs."""
        requested, deck = held[0]
        if aid.audience(self) == "players":
            return deck.back
        return on_page(requested.entry.title or aid.pack.spec.title) or deck.back

    def _faces(
        self, emblem: Emblem, aid: AidContext, scope: PageScope, size: Point
    ) -> tuple[Face, Face]:
        """Return the box's front and back.

        If the pack gives no back, the back shows the emblem that a designed front has replaced, or
        else repeats the front.
        """
        entry, blank = aid.requested.entry, Face("", emblem.title, "", [], "")
        designed = aid.designs.apply(blank, self, scope, size, "tuck box")
        front = replace(designed, back=None) if designed.blocks else emblem
        displaced = designed.blocks and (emblem.blocks or emblem.icon or emblem.foot)
        if displaced and (designed.back or entry.back):
            mend = "remove `text`, `icon` and `image`, or put them in its boxes"
            raise fault(aid.requested.id, f"`front` and `back` fill this box; {mend}")
        if isinstance(designed.back, Face):
            return front, designed.back
        if words := scope.engine.game.markup.read(entry.back):
            back = emblem.plain().with_back(words, aid, entry.place)
            return front, replace(back, title="", foot=back.title)
        return front, emblem if displaced else front


def _ids(value: Value) -> list[str]:
    ids = [value] if isinstance(value, str) else listed(value or ())
    return [each if isinstance(each, str) else str(each) for each in ids if each]


def _named(names: list[str], others: dict[str, AidRequest]) -> list[AidRequest]:
    found = {}
    for name in names:
        if (key := find_name(name, others)) is None:
            mend = suggestion(name, others)
            raise fault(name, f"this pack has no deck called {shown(name)}", mend)
        found[key] = others[key]
    return [*found.values()]


def _thickness(text: str) -> float:
    """Read a card's thickness in mm, from a number or the name of a stock."""
    if fold(text) in STOCKS:
        return STOCKS[fold(text)]
    try:
        if 0.05 <= (mm := box_values.number(text)) <= 3:
            return mm
    except ValueError:
        pass
    raise ValueError(
        f"give a card's thickness, from 0.05 to 3 mm, or one of {', '.join(STOCKS)}; "
        f"not {shown(text)}"
    )


def _notch(front: Face, width: float, requested: AidRequest) -> float:
    """Return the greatest depth, in mm, at which the thumb notch cuts into no box of words."""
    depth, design = _NOTCH, design_of(front.blocks)
    for box in design.boxes if design else ():
        _, _, wide, high = box.inside
        wide, high = (high, wide) if box.rotate % 180 == 90 else (wide, high)
        top = box.centre[1] - high / 2
        if (box.text or box.blocks) and abs(box.centre[0] - width / 2) < (wide + NOTCH_WIDTH) / 2:
            if top < _SHALLOWEST_NOTCH and not box.valign:
                mend = f"start it {_NOTCH:g} mm or more from the top"
                raise fault(requested.id, f"the thumb notch cuts into {shown(box.name)}; {mend}")
            depth = min(depth, max(top, _SHALLOWEST_NOTCH))
    return depth
