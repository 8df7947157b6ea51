"""`layout: card`: a card, which joins those before it in a deck."""

from dataclasses import dataclass, field, replace

from pydantic import model_validator

from playaid.blocks.page_scope import BANDS, PageScope, shading
from playaid.model.card_layouts import CardLayout
from playaid.model.pack_file import DEFAULT_CARD
from playaid.model.source_text import NO_KEYWORD, Keyword
from playaid.model.text.language import Language
from playaid.model.text.markup import on_page
from playaid.parts.face import Face, back_picture, listed_back
from playaid.parts.part_kind import AidContext, BlocksPart, ComposedPart
from playaid.rules.formulas.templates import parse_loop

_OFF = ("false", "no", "off")
_ALWAYS = {"columns": ("1",), "pages": ("0",), "fillable": _OFF}


@dataclass
class Deck(ComposedPart):
    """Cards of one size for one audience."""

    size: tuple[float, float]  # width and height, mm
    back: str  # the title on the back of each card that has none of its own
    cards: list[Face]
    back_picture: str = ""  # a file that takes the place of that title
    numbers: list[int] = field(default_factory=list)  # of the item that each card shows, or 0

    @property
    def face_count(self) -> int:
        return len(self.cards)

    @classmethod
    def counted(cls, faces: int, language: Language) -> str:
        return language.say("contents_cards", count=faces)


class CardPart(BlocksPart, kind="card"):
    entry_keys = ("card", "front", "back")
    pack_keys = ("landscape",)

    band: Keyword = NO_KEYWORD
    """The style of its head: solid, split, tint, striped, double, dotted or plain. `solid` is white
    on the game's colour, `tint` is pale, `split` is pale with the icon on a solid block, and the
    rest are white over such a rule."""
    front: CardLayout | None = None
    """A card's face as named boxes, in place of its head and blocks."""
    back: CardLayout | None = None
    """A card's back as named boxes."""

    @classmethod
    def is_so_anyway(cls, key: str, value: object) -> bool:
        return key == "handout" or str(value).lower() in _ALWAYS.get(key, ())

    @model_validator(mode="after")
    def _front_is_alone(self) -> "CardPart":
        if self.front and (self.blocks or self.foot):
            raise ValueError("`front` is the whole face; move `blocks` and `foot` into its boxes")
        if self.front and (self.icon or self.band):
            raise ValueError("`front` is the whole face; draw its `icon` and `band` as boxes")
        return self

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        item, scope = scope.item, replace(scope, item=0, item_of=None)
        tag = scope.names.get("tag", "") if aid.cards_have_tags else ""
        face = self.face(aid, scope, Face("", "", tag, [], ""))
        if scope.text(self.band):
            face.band = shading(self.band, scope, BANDS)
        elif self.band or self.icon:
            face.band = "plain"
        deck, place = self._deck(aid), aid.requested.entry.place
        subject = scope.names[parse_loop(self.for_)[0]] if self.for_ else None
        card = aid.designs.apply(face, self, scope, deck.size, "card")
        card.back = card.back or listed_back(subject, scope, aid.filler, place)
        deck.cards.append(card)
        deck.numbers.append(item)

    def _deck(self, aid: AidContext) -> Deck:
        """Return the aid's last deck if its size and audience suit this card, or else a new one."""
        audience, entry = aid.audience(self), aid.requested.entry
        size = entry.card or aid.pack.spec.print.card or aid.requested.aid.card or DEFAULT_CARD
        size = (max(size), min(size)) if self.landscape else size
        last = aid.parts[-1] if aid.parts else None
        if isinstance(last, Deck) and (last.audience, last.size) == (audience, size):
            return last
        picture = back_picture(entry.back, aid.filler, entry.place)
        title = str(aid.kind if picture else on_page(entry.back) or aid.kind)
        deck = Deck(audience, size, title, cards=[], back_picture=picture)
        aid.parts.append(deck)
        return deck
