"""Lays cards out, a page each. One that is too full shrinks, then runs on to further cards."""

from dataclasses import dataclass, replace

from playaid.blocks.block import (
    Block,
    Room,
    UnknownHeightError,
    arrange,
    of_kind,
    stacked,
)
from playaid.blocks.design.boxes import design_of
from playaid.blocks.kinds.image import Image
from playaid.layout.fitting import stretching
from playaid.layout.fitting.box_fitting import BoxFitter, DesignedCard
from playaid.layout.fitting.card_bands import arrange_with_band, grown_sizes
from playaid.layout.fitting.card_heights import least_height
from playaid.layout.jobs.job_content import CardsContent
from playaid.layout.layout_engine import LayoutEngine, Page, lost_text
from playaid.layout.lost_words import FROM_ANOTHER_CARD
from playaid.layout.page_data import ArrangedFace, PageBox, PageData, TypeData, arrange_face
from playaid.model.text.inline import plain
from playaid.parts.face import Face
from playaid.pdf.imposition import Size
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import TypeSize, extent, shrinking_sizes

_MARGIN = 3.4  # mm; a press wants 1/8 in clear inside the cut
_LARGE_CARD = 100  # mm, on its shorter side
_LEAST_TITLE = 8  # pt, before a long one shrinks
_ABOVE_FOOT = 0.6
_ONE_LINE = 5.0  # mm: a foot with a drawn box in it, at most
_HEAD = 6.0  # em: the title, roughly
_LITTLE_OVER = 15  # mm on a further card, which the wider margins of one that runs on may cause


@dataclass
class _CardsData(PageData):
    """What cards.html is given."""

    type: TypeData
    faces: list[ArrangedFace]
    probes: list[Block]
    continued: bool = False  # the one card may run on to further cards
    single: bool = False  # it turned out to need no further one, so it is not numbered
    numbering: str = ""  # of the cards that it runs on to, as the value of CSS's `content`
    layers: bool = False  # the cards lie on one page


def _page(size: Size, bleed: float) -> PageBox:
    margin = round(min(size) / 20, 1) if min(size) >= _LARGE_CARD else _MARGIN
    return PageBox(*size, top=margin, side=margin, bottom=margin, bleed=bleed)


def _largest_type(size: Size) -> float:
    """In pt. Past a tarot card's, it grows with the card, to 12 pt on half a sheet."""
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
        self.usual_size = _largest_type(run.size)
        self.sizes = shrinking_sizes(self.usual_size)
        # A theme's own CSS or templates can put anything anywhere on a page.
        self.foreseeable = not (engine.loaded_theme and engine.loaded_theme.may_move_things)

    def print(self) -> None:
        """Lays each card out in the largest type that may fit, and again only if that does not."""
        self._fit_designs()
        airy = self.sizes[0]._replace(spacing="airy")
        self._fit([c for c in self._waiting() if self._is_light(self.faces[c], airy)], airy)
        for type_ in [*grown_sizes(self._room(self.sizes[0])), *self.sizes]:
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
        """Lays out a card that fits at no size, in the smallest type, over as many cards as it
        takes.
        """
        face, smallest = self.faces[card], self.sizes[-1]
        # A group that runs over from one card to the next would be hard to follow.
        arranged = self._arrange(card, replace(face, blocks=stacked(face.blocks)), smallest)
        data = replace(
            self._data([arranged], smallest), continued=True, numbering=self._numbering()
        )
        pages = self.engine.lay_out("cards.html", data)
        if self._nearly_fits(card, pages) and not self._may_fit(card, smallest):
            self._fit([card], smallest)  # an estimate alone must not cost a further card
            if card in self.done:
                return
        if len(pages) == 1:
            pages = self.engine.lay_out("cards.html", replace(data, single=True))
        self.done[card] = pages
        if self.page.small and len(pages) > 1:
            self.engine.result.problems.append(
                f"the card {face.name_in_messages()} does not fit even at {SMALLEST:g} pt, and is "
                "too small to run on; shorten it, or choose a larger `card` size"
            )
        elif loss := lost_text(pages):
            self.engine.report(loss, f"the card {face.name_in_messages()}")

    def _nearly_fits(self, card: str, pages: list[Page]) -> bool:
        over = sum(page.areas[card].height for page in pages[1:] if card in page.areas)
        return over < _LITTLE_OVER

    def _numbering(self) -> str:
        """`card 1 of 2`. A pack may word it, so each character is escaped."""
        counters = {"\ue000": '" counter(page) "', "\ue001": '" counter(pages) "'}
        words = plain(self.engine.language.say("card_of", number="\ue000", total="\ue001"))
        return '"' + "".join(counters.get(each, f"\\{ord(each):x} ") for each in words) + '"'

    def _room(self, type_: TypeSize) -> Room:
        usual = min(self.usual_size, type_.size)
        return Room(self.page.inner_width, self.page.inner_height, type_, True, usual_size=usual)

    def _may_fit(self, card: str, type_: TypeSize) -> bool:
        """Whether a size is worth trying. Only a card with a band has type larger than usual."""
        face, room, grown = self.faces[card], self._room(type_), type_.size > self.usual_size
        if not (face.band if grown else self.foreseeable and not self.page.small):
            return not grown
        arranged = self._arrange(card, face, type_)
        try:
            return least_height(arranged, room, self.engine.language.hyphenates) <= room.height
        except UnknownHeightError:
            return not grown

    def _is_light(self, face: Face, type_: TypeSize) -> bool:
        """Whether a card of plain data is likely to fit with wide spacing, and so fill its face."""
        heights = [block.airy_height(self._room(type_)) for block in face.blocks]
        if face.label or face.band or None in heights:
            return False
        return (_HEAD + sum(filter(None, heights))) * type_.size * PT < self.page.inner_height

    def _arrange(self, card: str, face: Face, type_: TypeSize) -> ArrangedFace:
        """Chooses the widths and type sizes of one card's title and blocks."""
        room = self._room(type_)
        title = min(type_.size * (1.6 if type_.spacing == "tight" else 1.75), room.width * 0.3)
        title = max(title, _LEAST_TITLE)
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
            # Last lines above a foot of one line need no second layout: we set too many, and drop
            # the page that they spill onto.
            count = int(room.height / room.spacing.line)
            arranged.closing = [replace(blocks.pop(), count=count)]
        return arranged

    def _data(self, faces: list[ArrangedFace], type_: TypeSize) -> _CardsData:
        return _CardsData(self.page, TypeData.of(self._room(type_)), faces, probes=[])

    def _lay_out(
        self, faces: list[ArrangedFace], type_: TypeSize, probes: list[Block]
    ) -> list[Page]:
        # Closing lines end where their page does.
        layers = self.foreseeable and not (probes or any(face.closing for face in faces))
        data = replace(self._data(faces, type_), probes=probes, layers=layers)
        return self.engine.lay_out("cards.html", data)

    def _fit(self, cards: list[str], type_: TypeSize) -> None:
        """Keeps the cards that fit at this size, with their spare room filled."""
        if not (faces := [self._arrange(card, self.faces[card], type_) for card in cards]):
            return
        probes = stretching.probes([block for face in faces for block in face.blocks])
        pages = self._lay_out(faces, type_, probes)
        areas = {name: area for page in pages for name, area in page.areas.items()}
        growing = []
        for face, room in self._keep_fitting(faces, pages, type_):
            stretching.stretch(face.blocks, room, areas)
            growing += [face] if stretching.is_stretched(face.blocks) else []
        if growing:
            self._keep_fitting(growing, self._lay_out(growing, type_, []), type_)

    def _keep_fitting(
        self, faces: list[ArrangedFace], pages: list[Page], type_: TypeSize
    ) -> list[tuple[ArrangedFace, float]]:
        """The cards that fit, each with the room that it has left."""
        kept = []
        for face in faces:
            own = [page for page in pages if face.id in page.areas]
            if (room := self._room_left(face, own)) is None:
                continue
            loss = lost_text(own, face.id if len(faces) > 1 else None)
            if loss is FROM_ANOTHER_CARD:
                kept += self._keep_fitting([face], self._lay_out([face], type_, []), type_)
            elif not loss:
                self.done[face.id] = own
                kept.append((face, room))
        return kept

    def _room_left(self, face: ArrangedFace, pages: list[Page]) -> float | None:
        """In mm, between its blocks and its foot. None if it does not fit."""
        foot = pages[0].areas.get(f"{face.id}-foot")
        floor = foot.top - _ABOVE_FOOT if foot else self.page.height - self.page.bottom
        room = floor - pages[0].areas[face.id].bottom
        under_lines = foot and face.closing and foot.height >= _ONE_LINE
        fits = len(pages) == 1 and room > -0.05 and bool(foot) == bool(face.foot)
        return room if fits and not under_lines else None
