"""A tuck box prints as its net: at home with its lines and a how-to, and for a press without."""

from dataclasses import dataclass, replace
from itertools import product

from playaid.blocks.design.box_values import BoxBounds
from playaid.blocks.design.boxes import Design, DesignBox
from playaid.compose.document import Settings
from playaid.errors import fault
from playaid.export.file_names import FileNames
from playaid.export.plans.cut_outs import (
    DIE_LINES,
    CutOutPart,
    CutOutPlan,
    CutPage,
    FaceSet,
    PlacedFace,
    margins_job,
    printable_area,
)
from playaid.export.plans.piece_kind import PieceKind
from playaid.export.plans.piece_plan import PiecePlan
from playaid.export.plans.planned_part import PageNumbers, PlannedPart
from playaid.layout.jobs.planner import one_line
from playaid.layout.jobs.runner import JobRunner
from playaid.mends import Advice, GiveOption
from playaid.messages import counted
from playaid.model.paper import paper_size
from playaid.model.rolls.ranges import named_pages
from playaid.model.units import SAFE_ZONE
from playaid.parts.box_net import BoxSize, Net, Panel, half_nets, whole_net
from playaid.parts.box_part import TuckBox
from playaid.parts.card_part import Deck
from playaid.parts.emblem import Emblem
from playaid.parts.face import Face
from playaid.parts.shapes import Line, Shape, rectangle
from playaid.pdf.imposition import PaperArea, Placement

_CLEARANCE, _THINNEST = 1.5, 8.0  # mm of depth: over the cards, and the least that folds well
_HOW_TO = 30.0  # mm, under the net
_ROUND_A_NET = 5.0  # mm, for a press
# Anticlockwise. A side reads downwards, as a spine does, and the lid reads from the front.
_TURNS = {"side": 270, "lid": 180, "glue": 270}
_FLAPS = ("glue", "dust", "tuck")


class BoxKind(PieceKind[TuckBox], part=TuckBox):
    not_in_tts = "Boxes are left out: Tabletop Simulator has no use for them."

    def for_home(self, part: TuckBox) -> PlannedPart:
        planner, aid, settings = self.planner, self.aid, self.planner.document.settings
        say, count = planner.document.language.say, sum(map(self._printed_cards, part.decks))
        plies = [2 if _is_glued(deck, settings) else 1 for deck in part.decks]
        size = _size(part, count, max(plies))
        whole, faces = printable_area(planner.paper), FaceSet(planner, aid, "box")
        area = whole._replace(height=whole.height - _HOW_TO)
        nets, turn = self._fitting_nets(size, area, count)
        painter = NetPainter(part, faces, settings.bleed, say("glue"))
        centre = Placement(area.left + area.width / 2, area.top + area.height / 2, turn)
        pages = [painter.page(net, centre) for net in nets]
        shape = Shape("rectangle", round(whole.width, 2), _HOW_TO)
        at = Placement(centre.x, area.top + area.height + _HOW_TO / 2, 0)
        how_to = faces.add(self._how_to(size, count, len(nets), shape), shape)
        pages[0].faces.append(PlacedFace(how_to, at, shape.outline.moved(at.x, at.y)))
        jobs, order = faces.jobs()
        notes = [[say("cut_and_fold"), *planner.legend([part.front, part.back], part.audience)]]
        return _HomeBox(
            aid,
            part.audience,
            say("aid_box"),
            jobs,
            alone=True,
            cut=True,
            cut_pages=pages,
            order=order,
            margins=margins_job(planner, aid, part.audience, notes),
        )

    def _printed_cards(self, deck: Deck) -> int:
        """Count a deck's cards with their continuation cards, by laying the deck out.

        The deck's own pages come from the same jobs, so the work is not done twice.
        """
        jobs = self.planner.card_jobs(self.aid, deck)
        # A runner of its own leaves the deck's faults to be reported at the deck.
        runner = JobRunner(self.runner.cache, self.runner.progress)
        runner.do([(job, self.aid.place) for job in jobs])
        self.runner.results |= runner.results
        return max(len(deck.cards), sum(runner.results[job].pages for job in jobs))

    def _fitting_nets(self, size: BoxSize, area: PaperArea, count: int) -> tuple[list[Net], int]:
        """Return the net that fits the area, whole or in halves, and its turn in degrees."""
        settings = self.planner.document.settings
        room = area.width - 2 * settings.bleed, area.height - 2 * settings.bleed
        for nets, turn in product(([whole_net(size)], half_nets(size)), (0, 90)):
            width, height = _extent(nets[0])[:: -1 if turn else 1]
            if width <= room[0] and height <= room[1]:
                return nets, turn
        raise fault(
            self.aid.place,
            f"a box of {_in_words(size)} mm, for {counted(count, 'card')}, does not fit on "
            f"{paper_size(settings.paper).name} even in two halves",
            Advice("use fewer cards or thinner `stock`"),
            GiveOption("build", "for", "press", when="to print any size"),
        )

    def _how_to(self, size: BoxSize, count: int, parts: int, shape: Shape) -> Face:
        language = self.planner.document.language
        holds = language.say("box_holds", count=count, size=language.number(_in_words(size)))
        glue = language.say("glue_box" if parts == 1 else "glue_box_halves")
        steps = [language.say("score_box"), glue, language.say("close_box")]
        text = "\n".join([holds, *(f"{n}. {step}" for n, step in enumerate(steps, 1))])
        inside = BoxBounds(0, 0, *shape.size).inset(2 * SAFE_ZONE, SAFE_ZONE + 0.5)
        box = DesignBox(
            name="how-to", outline=inside, inside=inside, centre=(0, 0), text=text, size=9.5
        )
        return Face("", language.say("aid_box"), "", [Design(boxes=[box])], "")

    def for_publishers(
        self, parts: list[TuckBox], names: FileNames, target: str
    ) -> list[PiecePlan]:
        plans = []
        for nth, part in enumerate(parts, 1):
            name, die = self.file_stem(names, "box"), self.die_stem(names, "box")
            if nth > 1:
                name, die = (names.stem(self.aid.id, f"box{nth}{end}") for end in ("", "-die"))
            plans += self._published(part, name, die, target).with_die(die)
        return plans

    def _published(self, part: TuckBox, name: str, die: str, target: str) -> CutOutPlan:
        """Plan the box for a publisher, whose cards have one ply and never run on."""
        count, bleed = sum(len(deck.cards) for deck in part.decks), self.planner.bleed
        size = _size(part, count, plies=1)
        net, faces = whole_net(size), FaceSet(self.planner, self.aid, "box")
        width, height = (round(side + 2 * _ROUND_A_NET, 2) for side in _extent(net))
        page = NetPainter(part, faces, bleed, "").page(net, Placement(width / 2, height / 2, 0))
        jobs, order = faces.jobs()
        advice = (
            f"{name} is a tuck box of {_in_words(size)} mm between its folds, for "
            f"{counted(count, 'card')} of {part.stock + part.sleeve:g} mm. {die} has its die "
            f"lines: {DIE_LINES} Its bleed lies round the net. A printer with stock dies, such as "
            "DriveThruCards, needs the art moved to their template."
        )
        return CutOutPlan(
            self.aid,
            name,
            one_line(part.emblem.title),
            jobs,
            cut_pages=[page],
            order=order,
            size=(width, height),
            # The net's own bleed lies inside the page, and box printers ask for no more.
            bleed=0 if target == "press" else bleed,
            advice=[advice],
        )


class _HomeBox(CutOutPart):
    @classmethod
    def advice(cls, numbers: PageNumbers, settings: Settings) -> list[str]:
        return [f"Print the box on {named_pages(numbers.pages)} on card, and follow its steps."]


def _is_glued(deck: Deck, settings: Settings) -> bool:
    """Whether each card is two plies, as its back is printed apart from its front."""
    own_backs = any(card.back for card in deck.cards)
    return settings.sides == "fold" or (settings.sides == "one" and own_backs)


def _size(box: TuckBox, count: int, plies: int) -> BoxSize:
    depth = max(_THINNEST, count * (plies * box.stock + box.sleeve) + _CLEARANCE)
    return BoxSize(*box.size, round(depth, 1), box.notch)


def _extent(net: Net) -> tuple[float, float]:
    left, top, right, bottom = net.bounds
    return right - left, bottom - top


def _in_words(size: BoxSize) -> str:
    return " × ".join(f"{round(length, 1):g}" for length in size[:3])


@dataclass
class NetPainter:
    """Places a face on each panel of a tuck box's net.

    `glue` is the word on the glue flap, which has no other ink, as glue holds best on paper.
    """

    box: TuckBox
    faces: FaceSet
    bleed: float
    glue: str

    def page(self, net: Net, centre: Placement) -> CutPage:
        """Return a page with the net centred at `centre`, upright or on its side."""
        left, top, right, bottom = net.bounds

        def put(line: Line) -> Line:
            line = line.moved(-(left + right) / 2, -(top + bottom) / 2)
            return (line.turned() if centre.turn else line).moved(centre.x, centre.y)

        page = CutPage(cuts=[*map(put, net.cuts)], folds=[*map(put, net.folds)])
        # Flaps first, as a wall's bleed may cover what will be out of sight.
        for panel in sorted(net.panels, key=lambda panel: panel.role not in _FLAPS):
            if face := self._face(panel.role):
                x0, y0, x1, y1 = panel.outline.bounds
                turn, size = _TURNS.get(panel.role, 0), (round(x1 - x0, 3), round(y1 - y0, 3))
                number = self.faces.add(face, Shape("rectangle", *size[:: -1 if turn % 180 else 1]))
                [(x, y)] = put(Line((((x0 + x1) / 2, (y0 + y1) / 2),))).points
                at = Placement(x, y, (turn + centre.turn) % 360)
                page.faces.append(PlacedFace(number, at, put(self._with_bleed(panel, net))))
        return page

    def _face(self, role: str) -> Face | None:
        emblem = replace(self.box.emblem.plain(), style="solid", optional=True)
        if role == "glue":
            return (
                Emblem("", "", "", [], self.glue, style="blank", optional=True)
                if self.glue
                else None
            )
        if role in _FLAPS:
            # They show only at the joints, where white would catch the eye on a bought box.
            return emblem if self.bleed or role == "tuck" else None
        walls = {"front": self.box.front, "back": self.box.back}
        return walls.get(role, replace(emblem, title=self.box.emblem.title))

    def _with_bleed(self, panel: Panel, net: Net) -> Line:
        """Return the panel's outline, grown by the bleed at cut edges but not at folds."""
        if not self.bleed:
            return panel.outline
        x0, y0, x1, y1 = bounds = panel.outline.bounds
        sides = (x0, y0, x0, y1), (x0, y0, x1, y0), (x1, y0, x1, y1), (x0, y1, x1, y1)
        folds = [fold.bounds for fold in net.folds]
        hinged = [any(_alike(side, fold) for fold in folds) for side in sides]
        ways = zip(bounds, (-1, -1, 1, 1), hinged, strict=True)
        return rectangle(*(at + way * self.bleed * (not stops) for at, way, stops in ways))


def _alike(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return all(abs(a - b) < 0.01 for a, b in zip(one, other, strict=True))
