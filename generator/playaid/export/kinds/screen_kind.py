"""A screen has a page for each side of each panel."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from playaid.compose.document import Settings
from playaid.export.file_names import FileNames
from playaid.export.plans.piece_kind import PieceKind
from playaid.export.plans.piece_plan import Piece, PiecePlan
from playaid.export.plans.planned_part import PageNumbers, PlannedPart, Results
from playaid.layout.job import Job, Rendered
from playaid.layout.job_content import ScreenContent
from playaid.layout.jobs.planner import one_line
from playaid.mends import GiveOption, Message
from playaid.model.aids import Audience
from playaid.model.rolls.ranges import named_pages
from playaid.model.text.inline import plain
from playaid.parts.screen_part import Screen
from playaid.pdf.imposition import DUPLEX, Placement

if TYPE_CHECKING:
    from playaid.export.plans.home_merging import HomeMerger


class ScreenKind(PieceKind[Screen], part=Screen):
    not_in_tts = Message(
        "Screens are left out",
        GiveOption("build", "for", "images", when="for pictures of their panels"),
        aside=".",
    )

    def for_home(self, part: Screen) -> PlannedPart:
        return _PlannedScreen(
            self.aid,
            part.audience,
            plain(part.face.title) or self.aid.kind,
            [self._side(part, "referee")],
            alone=True,
            cut=True,
            players=self._side(part, "players"),
        )

    def for_digital(self, part: Screen) -> PlannedPart:
        """Plan the referee's panels and then the players', each from their own left."""
        sides = [self._side(part, "referee"), self._side(part, "players")]
        return PlannedPart(self.aid, part.audience, plain(part.face.title), sides, alone=True)

    def for_publishers(self, parts: list[Screen], names: FileNames, target: str) -> list[PiecePlan]:
        """Plan the referee's panels and then the players', each from their own left."""
        jobs = [self._side(part, side) for part in parts for side in ("referee", "players")]
        title = one_line(parts[0].players.title) or self.aid.kind
        return [_ScreenPlan(self.aid, self.file_stem(names, "screen"), title, jobs)]

    def _side(self, screen: Screen, audience: Audience) -> Job:
        planner, public = self.planner, audience == "players"
        [face], images = planner.with_images(self.aid, [screen.players if public else screen.face])
        notes = [*planner.footer(audience), face.foot, *planner.legend(face, audience)]
        footer = " · ".join(filter(None, notes)).replace("\n", " ")
        size = planner.paper[::-1] if screen.landscape else planner.paper
        content = ScreenContent(face, size, screen.panels, footer, planner.bleed, public)
        if public and screen.art:
            content.art, path = planner.image(self.aid, screen.art)
            images[content.art] = path
        return planner.job(content, images)


@dataclass(kw_only=True)
class _PlannedScreen(PlannedPart):
    """A screen for a home printer. `faces` are the referee's panels, backed by the players'."""

    players: Job

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, self.players]

    @property
    def has_backs(self) -> bool:
        return True

    def add_side(self, merger: "HomeMerger", nth: int, back: bool) -> None:
        from playaid.pdf.merging import Placed

        if not back:
            super().add_side(merger, nth, back)
            return
        # The panel on the referee's left is on the players' right.
        panel = merger.forms([self.players])[-1 - nth]
        width, height = merger.paper[::-1] if panel.size[0] > panel.size[1] else merger.paper
        head_over_heels = merger.settings.sides == ("long-edge" if width > height else "short-edge")
        middle = Placement(width / 2, height / 2, 180 * head_over_heels)
        merger.add_new_page((width, height), [Placed("/Panel", panel, middle)])

    @classmethod
    def advice(cls, numbers: PageNumbers, settings: Settings) -> list[str]:
        join = "tape each to the next by number, from your left, and stand them up."
        if settings.sides in DUPLEX:
            return [f"Print the screen's panels, {named_pages(numbers.pages)}, on card; {join}"]
        fronts = named_pages([page for page in numbers.pages if page not in numbers.backs])
        return [
            f"Glue the screen's panels, {fronts}, to card, with their backs, "
            f"{named_pages(numbers.backs)}, behind them in the same order; {join}"
        ]


class _ScreenPlan(PiecePlan):
    def piece(self, results: Results, digits: Rendered) -> Piece:
        """Add no page numbers, as the panels have numbers of their own."""
        return self.plain_piece(results)
