"""Lays cards out, a page each. One that is too full shrinks, then runs on to further cards."""

from math import ceil

from generator.printing import stretching
from generator.printing.arranging import Room, arrange, arrange_head
from generator.printing.card_names import card_name
from generator.printing.engine import Engine, Page, loss_from
from generator.printing.jobs import Data, stacked
from generator.printing.lost_words import STRAY
from generator.printing.metrics import PT, SMALLEST, Type, extent, size_to_fit
from generator.printing.sheets import type_data

_MARGIN = 3.4  # mm; a press wants 1/8 in clear inside the cut
_ABOVE_FOOT = 0.6
_ONE_LINE = 5.0  # mm: a foot with a drawn box in it, at most
# Line height and row padding in em, as in card.css.
_SPACING = {"airy": (1.3, 0.55), "usual": (1.2, 0.3), "tight": (1.15, 0.12)}


def _page(deck: Data, margin: float) -> Data:
    width, height = deck["size"]
    sides = dict.fromkeys(("top", "side", "bottom"), margin)
    return {"width": width, "height": height, "bleed": deck["bleed"], **sides}


class CardFitter:
    def __init__(self, engine: Engine, deck: Data) -> None:
        self.engine = engine
        self.page = _page(deck, _MARGIN)
        self.faces = [{**face, "id": f"card-{index}"} for index, face in enumerate(deck["cards"])]
        self.done: dict[str, list[Page]] = {}
        largest = 9 if min(deck["size"]) >= 69 else 8
        halves = range(largest * 2, int(SMALLEST * 2) - 1, -1)
        self.steps = [Type(largest), *(Type(half / 2, "tight") for half in halves)]

    def print(self) -> None:
        airy = self.steps[0]._replace(spacing="airy")
        if light := [face for face in self.faces if self._is_light(face, airy)]:
            self._fit([self._arrange(face, airy) for face in light], airy)
        for step in self.steps:
            if waiting := [face for face in self.faces if face["id"] not in self.done]:
                self._fit([self._arrange(face, step) for face in waiting], step)
        for face in self.faces:
            if face["id"] not in self.done:
                self._run_on(face)
        lengths = [len(self.done[face["id"]]) for face in self.faces]
        self.engine.result.run_on = [at for at, length in enumerate(lengths) if length > 1]
        self.engine.write([page for face in self.faces for page in self.done[face["id"]]])

    def _run_on(self, face: Data) -> None:
        last = self.steps[-1]
        # A group that runs over from one card to the next would be hard to follow.
        arranged = [self._arrange({**face, "blocks": stacked(face["blocks"])}, last)]
        pages = self._lay_out(arranged, last, [], continued=True)
        if len(pages) == 1:
            pages = self._lay_out(arranged, last, [], continued=True, single=True)
        self.done[face["id"]] = pages
        if loss := loss_from(pages):
            self.engine.report(loss, f"the card {card_name(face)}")

    def _is_light(self, face: Data, type_: Type) -> bool:
        """Whether a card of plain data is likely to fit with wide spacing, and so fill its face."""
        if face["label"] or any(
            block["kind"] not in ("figures", "fields", "text") for block in face["blocks"]
        ):
            return False
        width, (leading, padding) = self.page["width"] - 2 * _MARGIN, _SPACING["airy"]
        ems = 6.0
        for block in face["blocks"]:
            if block["kind"] == "figures":
                ems += 6 * ceil(len(block["pairs"]) / (block["across"] or 3))
            for pair in block["pairs"] if block["kind"] == "fields" else ():
                lines = extent(pair["value"], type_.size).most // (width * 0.6) + 1
                ems += lines * leading + 2 * padding
            for paragraph in block.get("paragraphs", ()):
                lines = extent(paragraph.replace("\n", " "), type_.size).most // (width * 0.92) + 1
                ems += lines * leading + 0.9
        return bool(ems * type_.size * PT < self.page["height"] - 2 * _MARGIN)

    def _arrange(self, face: Data, type_: Type) -> Data:
        width, height = self.page["width"] - 2 * _MARGIN, self.page["height"] - 2 * _MARGIN
        room = Room(width, height, type_, card=True)
        title = min(type_.size * (1.6 if type_.spacing == "tight" else 1.75), width * 0.3)
        head = arrange_head(face, room, round(title))
        blocks = arrange(face["blocks"], room, face["id"])
        growing = [block for block in blocks if block.get("stretches")]
        if not blocks or growing != [blocks[-1]] or blocks[-1]["kind"] != "notes":
            return {**head, "blocks": blocks}
        if "\n" in face["foot"] or extent(face["foot"], SMALLEST).most > width * 0.92:
            return {**head, "blocks": blocks}
        # Last lines above a foot of one line need no second layout: we set too many, and drop the
        # page that they spill onto.
        closing = {**blocks.pop(), "count": int(height / 7)}
        return {**head, "blocks": blocks, "closing": [closing]}

    def _lay_out(
        self,
        faces: list[Data],
        type_: Type,
        probes: list[Data],
        continued: bool = False,
        single: bool = False,
    ) -> list[Page]:
        sizes = type_data(type_, *_SPACING[type_.spacing])
        data = {"page": self.page, "type": sizes, "faces": faces, "probes": probes}
        return self.engine.lay_out("cards.html", {**data, "continued": continued, "single": single})

    def _fit(self, faces: list[Data], type_: Type) -> None:
        """Keeps the cards that fit at this size, with their spare room filled."""
        probes = stretching.probes([block for face in faces for block in face["blocks"]])
        pages = self._lay_out(faces, type_, probes)
        areas = {name: area for page in pages for name, area in page.areas.items()}
        growing = [
            face
            for face, room in self._keep_fitting(faces, pages, type_)
            if stretching.probes(face["blocks"]) and self._stretch(face, room, areas)
        ]
        if growing:
            self._keep_fitting(growing, self._lay_out(growing, type_, []), type_)

    def _stretch(self, face: Data, room: float, areas: stretching.Areas) -> bool:
        stretching.stretch(face["blocks"], room, areas)
        return stretching.is_stretched(face["blocks"])

    def _keep_fitting(
        self, faces: list[Data], pages: list[Page], type_: Type
    ) -> list[tuple[Data, float]]:
        """The cards that fit, each with the room that it has left."""
        kept = []
        for face in faces:
            own = [page for page in pages if face["id"] in page.areas]
            foot = own[0].areas.get(f"{face['id']}-foot")
            floor = foot.top - _ABOVE_FOOT if foot else self.page["height"] - _MARGIN
            room = floor - own[0].areas[face["id"]].bottom
            clear = not (foot and face.get("closing")) or (foot and foot.height < _ONE_LINE)
            if not (len(own) == 1 and room > -0.05 and bool(foot) == bool(face["foot"]) and clear):
                continue
            loss = loss_from(own, face["id"] if len(faces) > 1 else None)
            if loss is STRAY:
                kept += self._keep_fitting([face], self._lay_out([face], type_, []), type_)
            elif not loss:
                self.done[face["id"]] = own
                kept.append((face, room))
        return kept


def print_back(engine: Engine, deck: Data) -> None:
    page = _page(deck, 4.5)
    title = extent(deck["title"], 1, 800, 0.06)
    room = page["width"] - 17
    size = size_to_fit(max(title.least, title.most / 2.5), room, min(20, room * 0.4), SMALLEST)
    data = {"page": page, "title": deck["title"]}
    pages = engine.lay_out("back.html", {**data, "title_size": size})
    while (loss := loss_from(pages[:1])) and size > SMALLEST:
        size = max(SMALLEST, round(size * 0.85, 1))
        pages = engine.lay_out("back.html", {**data, "title_size": size})
    if len(pages) > 1 or pages[0].areas["back"].bottom > page["height"] - 3:
        engine.result.problems.append("the title on the cards' back is too long; shorten it")
    elif loss:
        engine.report(loss, "the cards' back")
    engine.write(pages[:1])
