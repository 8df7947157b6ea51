"""Lays cards out, a page each. An overfull card shrinks, and then continues on further cards."""

from dataclasses import dataclass, replace
from functools import cache

from playaid.blocks.block import (
    Block,
    Room,
    UnknownHeightError,
    arrange,
    first_excess,
    of_kind,
    stacked,
)
from playaid.blocks.design.boxes import design_of
from playaid.blocks.kinds.image import Image
from playaid.layout.engine.layout_engine import LayoutEngine, Page, areas_on, lost_text
from playaid.layout.engine.lost_words import FROM_ANOTHER_CARD
from playaid.layout.fitting import stretching
from playaid.layout.fitting.box_fitting import BoxFitter, DesignedCard
from playaid.layout.fitting.card_planning import LEAST_TITLE, TITLE, arrange_with_band, least_height
from playaid.layout.fitting.type_sizes import growing_card_sizes, shrinking_sizes
from playaid.layout.job_content import CardsContent
from playaid.layout.page_data import (
    CARD_MARGIN,
    ArrangedFace,
    PageData,
    PageFrame,
    TypeData,
    arrange_face,
)
from playaid.model.text.inline import plain
from playaid.parts.face import Face
from playaid.pdf.imposition import Size
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import TypeSize, extent

_LARGE_CARD = 100  # A card whose shorter side is at least this many mm is large.
_ABOVE_FOOT = 0.6
_ONE_LINE = 5.0  # A foot of one line is at most this many mm tall, even with a tick box.
_HEAD = 6.0  # The title takes about this many em.
# A card that continues has wider margins, which alone may push this many mm onto the next card.
_LITTLE_OVER = 15


@dataclass
class _CardsData(PageData):
    """Holds the data for cards.html."""

    type: TypeData
    faces: list[ArrangedFace]
    probes: list[Block]
    continued: bool = False  # There is one card, which may continue on further cards.
    single: bool = False  # That card needed no further one after all, so it is not numbered.
    numbering: str = ""  # This value for CSS's `content` numbers the continued cards.
    layers: bool = False  # The cards are overlaid on one page.


def _page(size: Size, bleed: float) -> PageFrame:
    margin = round(min(size) / 20, 1) if min(size) >= _LARGE_CARD else CARD_MARGIN
    return PageFrame(*size, top=margin, side=margin, bottom=margin, bleed=bleed)


def _largest_type(size: Size) -> float:
    """Return a card's usual type size in pt. On a large card it grows with the card, up to 12."""
    if min(size) >= _LARGE_CARD:
        return min(12, min(size) // 10)
    return 9 if min(size) >= 69 else 8


class CardFitter:
    """Gives each card of a run the largest type in which it fits."""

    def __init__(self, engine: LayoutEngine, run: CardsContent) -> None:
        self.engine = engine
        self.page = _page(run.size, run.bleed)
        self.faces = {f"card-{index}": face for index, face in enumerate(run.cards)}
        self.done: dict[str, list[Page]] = {}
        self._overflowed: set[str] = set()  # These cards were too tall in some layout.
        self.usual_size = _largest_type(run.size)
        self.sizes = shrinking_sizes(self.usual_size)
        self._arranged = cache(lambda card, type_: self._arrange(card, self.faces[card], type_))
        self._may_fit = cache(self._is_worth_trying)

    def print(self) -> None:
        """Lays each card out in the largest type that may fit, and again only if that does not."""
        self._fit_designs()
        airy = self.sizes[0]._replace(spacing="airy")
        self._fit([c for c in self._waiting() if self._is_light(self.faces[c], airy)], airy)
        for type_ in [*growing_card_sizes(self._room(self.sizes[0])), *self.sizes]:
            self._fit([card for card in self._waiting() if self._may_fit(card, type_)], type_)
        for card in self._waiting():
            self._run_on(card)
        pages = [self.done[card] for card in self.faces]
        self.engine.result.card_pages = [len(own) for own in pages]
        self.engine.write([page for own in pages for page in own])

    def _fit_designs(self) -> None:
        cards = [
            DesignedCard(card, face.name_in_messages(), design)
            for card, face in self.faces.items()
            if (design := design_of(face.blocks))
        ]
        fitter = BoxFitter(self.engine, (self.page.width, self.page.height), self.page.bleed)
        self.done |= {card: [page] for card, page in fitter.pages(cards).items()}

    def _waiting(self) -> list[str]:
        return [card for card in self.faces if card not in self.done]

    def _run_on(self, card: str) -> None:
        """Lay out a card that fits at no size, in the smallest type, over several cards."""
        face, smallest = self.faces[card], self.sizes[-1]
        # A group that runs over from one card to the next would be hard to follow.
        arranged = self._arrange(card, replace(face, blocks=stacked(face.blocks)), smallest)
        data = replace(
            self._data([arranged], smallest), continued=True, numbering=self._numbering()
        )
        pages = self.engine.lay_out("cards.html", data)
        if self._nearly_fits(card, pages) and not self._may_fit(card, smallest):
            self._fit([card], smallest)  # A wrong estimate must not cost a further card.
            if card in self.done:
                return
        if len(pages) == 1:
            pages = self.engine.lay_out("cards.html", replace(data, single=True))
        self.done[card] = pages
        if excess := first_excess(arranged.blocks):
            self.engine.result.problems.append(f"on the card {face.name_in_messages()}, {excess}")
        elif self.page.small and len(pages) > 1:
            self.engine.result.problems.append(
                f"the card {face.name_in_messages()} does not fit even at {SMALLEST:g} pt, and is "
                "too small to run on; shorten it, or choose a larger `card` size"
            )
        else:
            self.engine.report_lost_words(pages, f"the card {face.name_in_messages()}")

    def _nearly_fits(self, card: str, pages: list[Page]) -> bool:
        over = sum(page.areas[card].height for page in pages[1:] if card in page.areas)
        return over < _LITTLE_OVER

    def _numbering(self) -> str:
        """Return the CSS `content` for "card 1 of 2". A pack may reword it, so it is escaped."""
        counters = {"\ue000": '" counter(page) "', "\ue001": '" counter(pages) "'}
        words = plain(self.engine.language.say("card_of", number="\ue000", total="\ue001"))
        return '"' + "".join(counters.get(each, f"\\{ord(each):x} ") for each in words) + '"'

    def _room(self, type_: TypeSize) -> Room:
        usual = min(self.usual_size, type_.size)
        return Room(self.page.inner_width, self.page.inner_height, type_, True, usual_size=usual)

    def _is_worth_trying(self, card: str, type_: TypeSize) -> bool:
        """Return whether a size is worth trying. Only a card with a band may exceed the usual."""
        face, room, grown = self.faces[card], self._room(type_), type_.size > self.usual_size
        if not (face.band if grown else self.engine.trusts_estimates and not self.page.small):
            return not grown
        if grown and not self._may_fit(card, self.sizes[0]):
            return False
        arranged, hyphenates = self._arranged(card, type_), self.engine.language.hyphenates
        try:
            return least_height(arranged, room, hyphenates, card in self._overflowed) <= room.height
        except UnknownHeightError:
            return not grown

    def _is_light(self, face: Face, type_: TypeSize) -> bool:
        """Return whether a card of plain data is likely to fit with wide spacing."""
        heights = [block.airy_height(self._room(type_)) for block in face.blocks]
        if face.label or face.band or None in heights:
            return False
        return (_HEAD + sum(filter(None, heights))) * type_.size * PT < self.page.inner_height

    def _arrange(self, card: str, face: Face, type_: TypeSize) -> ArrangedFace:
        """Chooses the widths and type sizes of one card's title and blocks."""
        room = self._room(type_)
        title = min(type_.size * (1.6 if type_.spacing == "tight" else TITLE), room.width * 0.3)
        title = max(title, LEAST_TITLE)
        blocks = arrange(face.blocks, room, card)
        for block in of_kind(Image, blocks):
            if size := self.engine.picture_size(block.path):
                block.natural_height = size[1] * min(1, block.width / size[0])
        if face.band:
            arranged = arrange_with_band(face, blocks, self._room(self.sizes[0]), card)
        else:
            arranged = arrange_face(face, blocks, room, round(title), card)
        short_foot = "\n" not in face.foot and extent(face.foot, SMALLEST).most <= room.width * 0.92
        if (
            short_foot
            and stretching.ends_with_lines(blocks)
            and not any(b.stretches for b in blocks[:-1])
        ):
            # Final writing lines above a one-line foot need no second layout. We set too many, and
            # drop the page that they spill onto.
            count = int(room.height / room.spacing.line)
            arranged.closing = [replace(blocks.pop(), count=count)]
        return arranged

    def _data(self, faces: list[ArrangedFace], type_: TypeSize) -> _CardsData:
        return _CardsData(self.page, TypeData.of(self._room(type_)), faces, probes=[])

    def _lay_out(
        self, faces: list[ArrangedFace], type_: TypeSize, probes: list[Block]
    ) -> list[Page]:
        # Closing lines need a page end to stop at, so those cards cannot be overlaid.
        layers = self.engine.trusts_estimates and not (
            probes or any(face.closing for face in faces)
        )
        data = replace(self._data(faces, type_), probes=probes, layers=layers)
        return self.engine.lay_out("cards.html", data)

    def _fit(self, cards: list[str], type_: TypeSize) -> None:
        """Lay the cards out at this size. Keep those that fit, and fill their spare room."""
        if not (faces := [self._arranged(card, type_) for card in cards]):
            return
        probes = stretching.probes([block for face in faces for block in face.blocks])
        pages = self._lay_out(faces, type_, probes)
        areas = areas_on(pages)
        growing = []
        for face, room in self._keep_fitting(faces, pages, type_):
            stretching.stretch(face.blocks, room, areas)
            growing += [face] if stretching.is_stretched(face.blocks) else []
        if growing:
            self._keep_fitting(growing, self._lay_out(growing, type_, []), type_)

    def _keep_fitting(
        self, faces: list[ArrangedFace], pages: list[Page], type_: TypeSize
    ) -> list[tuple[ArrangedFace, float]]:
        """Record the cards that fit as done, and return each with its spare height in mm."""
        kept = []
        for face in faces:
            own = [page for page in pages if face.id in page.areas]
            if (room := self._room_left(face, own)) is None or first_excess(face.blocks):
                self._overflowed.add(face.id)
                continue
            loss = lost_text(own, face.id if len(faces) > 1 else None)
            if loss is FROM_ANOTHER_CARD:
                kept += self._keep_fitting([face], self._lay_out([face], type_, []), type_)
            elif not loss:
                self.done[face.id] = own
                kept.append((face, room))
        return kept

    def _room_left(self, face: ArrangedFace, pages: list[Page]) -> float | None:
        """Return the mm between the card's blocks and its foot, or None if it does not fit."""
        foot = pages[0].areas.get(f"{face.id}-foot")
        floor = foot.top - _ABOVE_FOOT if foot else self.page.height - self.page.bottom
        room = floor - pages[0].areas[face.id].bottom
        under_lines = foot and face.closing and foot.height >= _ONE_LINE
        fits = len(pages) == 1 and room > -0.05 and bool(foot) == bool(face.foot)
        return room if fits and not under_lines else None
