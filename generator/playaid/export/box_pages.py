"""A tuck box's net on pages, with a face on each panel."""

from dataclasses import dataclass, replace

from playaid.compose.document import Face
from playaid.export.cut_outs import CutPage, FaceSet, PlacedFace
from playaid.parts.box_net import Net, Panel
from playaid.parts.box_part import TuckBox
from playaid.parts.emblem import Emblem
from playaid.parts.shapes import Line, Shape, rectangle
from playaid.pdf.imposition import Placement

# Anticlockwise. A side reads downwards, as a spine does, and the lid reads from the front.
_TURNS = {"side": 270, "lid": 180, "glue": 270}
_FLAPS = ("glue", "dust", "tuck")


@dataclass
class NetPainter:
    """`glue` is the word on the glue flap, which has no other ink, as glue holds best on paper."""

    box: TuckBox
    faces: FaceSet
    bleed: float
    glue: str

    def page(self, net: Net, centre: Placement) -> CutPage:
        """The net about this point of the page, upright or on its side."""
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
        """Its colour runs on past each cut edge, and stops at each fold."""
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
