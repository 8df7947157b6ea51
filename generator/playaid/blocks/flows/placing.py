"""Gives sizes to a flowchart's plan, and so places its boxes, lines and labels.

A gutter holds its lanes, and on each side of them room for the labels of the boxes there. Each box
is then raised, with its labels and its level lines, as far as what lies above allows. Nothing
changes places with anything above or below it, so what the plan keeps apart stays apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from playaid.blocks.flows.drawing import ARROW_LENGTH, Area, Box, Drawing, Label, Point, Step
from playaid.blocks.flows.graph import Link
from playaid.blocks.flows.routing import LEFT, RIGHT, End, Plan, plan
from playaid.blocks.grids.column_widths import share_out
from playaid.typography import measures
from playaid.typography.measures import Em
from playaid.typography.metrics import Extent, TypeSize, extent, text_height

LANE = 2.0  # mm between two lines
STUB = ARROW_LENGTH + 1.3  # mm of line, at least, between a bend and a box
_LABEL_GAP, _LABEL_RISE = 1.0, 0.35  # mm beside a label, and between it and the line under it
_SLACK = 0.5  # mm by which a line of text may be wider than its estimate
_NARROWEST_BOX, _WIDEST_BOX, _WIDEST_LABEL, _NARROW_LABEL = Em(7), Em(27), Em(9), Em(3.5)
_DROP = {"tight": Em(1.25), "usual": Em(1.45), "airy": Em(1.7)}  # from one box to the next
_PADDING = {"tight": Em(0.3), "usual": Em(0.45), "airy": Em(0.6)}  # above and below the text
INSETS = {"do": 1.4, "ask": 2.9, "end": 2.6}  # mm beside the text


class _Port(NamedTuple):
    """Is the end of a line at one side of a box, this many mm below the box's middle."""

    link: int
    leaves: bool
    side: int
    drop: float


@dataclass(frozen=True)
class _Floor:
    """Holds how far down the next box, and the next line or label, must lie within a stretch."""

    left: float
    right: float
    for_boxes: float
    for_lines: float
    link: int | None = None  # It is under the level start of this link.


def links_of(steps: Sequence[Step]) -> tuple[Link, ...]:
    return tuple(Link(at, way.to) for at, step in enumerate(steps) for way in step.exits)


class Placer:
    """Draws steps, which are in reading order, in up to `columns` columns and `width` mm.

    The drawing is wider than that if its words would otherwise be broken.
    """

    def __init__(self, steps: Sequence[Step], columns: int, width: float, type_: TypeSize) -> None:
        self.steps, self.type = steps, type_
        self.plan: Plan = plan(len(steps), links_of(steps), columns)
        self._labels = [way.label for step in steps for way in step.exits]
        self._count = max(self.plan.columns) + 1
        self._drop = _DROP[type_.spacing].mm(type_.size)
        self._floors: list[_Floor] = []
        self._boxes: list[Box] = []
        self._ends: dict[tuple[int, bool], Point] = {}
        self._share_out(width)

    # Across the page

    def _share_out(self, width: float) -> None:
        """Set the widths of the columns and gutters. Labels wrap tightly only if they must."""
        wanted = [self._column_extent(column) for column in range(self._count)]
        for limit in (_WIDEST_LABEL, _NARROW_LABEL, Em(0)):
            self._label_limit = limit.mm(self.type.small)
            gutters = [self._gutter(2 * at) for at in range(self._count + 1)]
            room = width - sum(map(sum, gutters))
            if room >= sum(max(each.least, each.most / 3) for each in wanted):
                break
        room = max(sum(each.least for each in wanted), min(room, sum(e.most for e in wanted)))
        widths = share_out(wanted, room)
        tracks = [w for pair in zip(map(sum, gutters), [*widths, 0], strict=True) for w in pair]
        self._lefts = [0.0, *accumulate(tracks)]
        self._first_lanes = [self._lefts[2 * at] + each[0] for at, each in enumerate(gutters)]

    def _column_extent(self, column: int) -> Extent:
        least, most = 0.0, _NARROWEST_BOX.mm(self.type.size)
        for step, own in zip(self.steps, self.plan.columns, strict=True):
            beside = 2 * INSETS[step.shape] + _SLACK
            texts = extent(step.text, self.type.size, 600), extent(step.sub, self.type.small)
            for text in texts if own == column else ():
                least, most = max(least, text.least + beside), max(most, text.most + beside + 1)
        for route, label in zip(self.plan.routes, self._labels, strict=True):
            if route.start == route.track == 2 * column + 1:  # Its label is under half of the box.
                word = extent(label, self.type.small, 600).least
                least = max(least, 2 * (word + _SLACK + _LABEL_GAP))
        return Extent(least, max(least, min(most, _WIDEST_BOX.mm(self.type.size))))

    def _gutter(self, track: int) -> tuple[float, float, float]:
        """Return the widths of a gutter's left margin, of its lanes and of its right margin."""
        left, right = self._margin(track - 1, RIGHT), self._margin(track + 1, LEFT)
        lanes = self.plan.lanes_in(track)
        if 0 < track < 2 * self._count and not lanes:
            return max(left, right, STUB) + (ARROW_LENGTH if left or right else 0), 0, 0
        if lanes:
            left = max(left, LANE) if track else 0
            right = max(right, LANE) if track < 2 * self._count else 0
        return left, max(0, lanes - 1) * LANE, right

    def _margin(self, track: int, side: int) -> float:
        """Return the room that the arrows and labels need on one side of a column."""
        needs = [0.0]
        for route, label in zip(self.plan.routes, self._labels, strict=True):
            leaves, enters = route.ends
            if (route.start, leaves.side) == (track, side):
                needs.append(max(STUB, self._label_size(label)[0] + 2 * _LABEL_GAP))
            if (route.stop, enters.side) == (track, side):
                needs.append(STUB)
        return max(needs)

    def _label_size(self, label: str, limit: float = 0) -> tuple[float, float]:
        least, most = extent(label, self.type.small, 600)
        width = max(least, min(most, limit or self._label_limit))
        height = text_height(label, self.type.small, width + 0.01, measures.SUB_LEADING, 600)
        return width + _SLACK, height

    def _track_x(self, link: int) -> float:
        track = self.plan.routes[link].track
        if track % 2:
            return (self._lefts[track] + self._lefts[track + 1]) / 2
        return self._first_lanes[track // 2] + self.plan.lanes[link] * LANE

    # Down the page

    def drawing(self) -> Drawing:
        for number in range(len(self.steps)):
            self._place(number)
        labels = [label.area for box in self._boxes for label in box.labels]
        areas = [*labels, *(box.area for box in self._boxes)]
        top, bottom = min(area.top for area in areas), max(area.bottom for area in areas)
        lines = [self._line(link) for link in range(len(self._labels))]
        return Drawing(self._boxes, lines, self._lefts[-1], bottom - top).moved(0, -top)

    def _place(self, number: int) -> None:
        ports = [*self._ports(End(number, LEFT)), *self._ports(End(number, RIGHT))]
        box = self._box(number, ports)
        level = self._level_with_its_source(number, box, ports)
        middle = self._highest(box, ports) if level is None else self._ends[level, True][1]
        self._boxes.append(box := box.moved(0, middle))
        for port in ports:
            self._ends[port.link, port.leaves] = box.edge(port.side, middle + port.drop)
        for link, route in enumerate(self.plan.routes):
            if route.ends[0] == End(number, 0):
                self._ends[link, True] = box.area.middle[0], box.area.bottom
            if link == level:
                self._ends[link, False] = box.edge(-route.ends[0].side, middle)
            elif route.ends[1] == End(number, 0):
                self._ends[link, False] = box.area.middle[0], box.area.top
        self._floors += self._floors_under(box, ports)

    def _ports(self, end: End) -> list[_Port]:
        """Return the ends of lines at one side of a box, with room over each for its label."""
        ends = self.plan.ports(end)
        labels = (self._labels[link] if leaves else "" for link, leaves in ends[1:])
        drops = [*accumulate((LANE + self._label_size(each)[1] for each in labels), initial=0.0)]
        middle = drops[-1] / 2
        return [_Port(*each, end.side, drops[at] - middle) for at, each in enumerate(ends)]

    def _box(self, number: int, ports: list[_Port]) -> Box:
        """Return a step's box and its labels, with the box's middle at a height of 0."""
        step, track, type_ = self.steps[number], 2 * self.plan.columns[number] + 1, self.type
        left, width = self._lefts[track], self._lefts[track + 1] - self._lefts[track]
        inside = width - 2 * INSETS[step.shape] - _SLACK + 0.01
        words = text_height(step.text, type_.size, inside, measures.FLOW_LEADING, 600)
        words += text_height(step.sub, type_.small, inside, measures.SUB_LEADING)
        height = words + 2 * _PADDING[type_.spacing].mm(type_.size)
        height = max([height, *(2 * port.drop + STUB for port in ports)])
        area = Area(left, -height / 2, width, height)
        beside = {port.link: port for port in ports if port.leaves}
        labels = [
            self._label(label, area, beside.get(link))
            for link, label in enumerate(self._labels)
            if label and self.plan.routes[link].link.source == number
        ]
        return Box(step, area, labels)

    def _label(self, text: str, box: Area, port: _Port | None) -> Label:
        """Return a label over the line that leaves at `port`, or else by the one under the box."""
        if port is None:
            size = self._label_size(text, box.width / 2 - _LABEL_GAP - _SLACK)
            return Label(text, Area(box.middle[0] + _LABEL_GAP, box.bottom + 0.5, *size))
        width, height = self._label_size(text)
        top = port.drop - _LABEL_RISE - height
        if port.side == RIGHT:
            return Label(text, Area(box.right + _LABEL_GAP, top, width, height))
        return Label(text, Area(box.left - _LABEL_GAP - width, top, width, height), "right")

    def _stretch(self, box: Box, port: _Port) -> tuple[float, float]:
        """Return the left and right of the level line at a port."""
        edge, x = box.area.right if port.side == RIGHT else box.area.left, self._track_x(port.link)
        left, right = sorted((edge + port.side * _SLACK, x + port.side * _SLACK))
        return left, right

    def _highest(self, box: Box, ports: list[_Port], without: int = -1) -> float:
        """Return the highest place for a box's middle, leaving out the floor of one link."""
        floors = [floor for floor in self._floors if floor.link != without]

        def over(left: float, right: float) -> Iterator[_Floor]:
            return (floor for floor in floors if floor.left < right and left < floor.right)

        needs = [floor.for_boxes - box.area.top for floor in over(box.area.left, box.area.right)]
        flat = [(*self._stretch(box, port), port.drop) for port in ports]
        flat += [(area.left, area.right, area.top) for _, area, _ in box.labels]
        needs += [floor.for_lines - top for left, right, top in flat for floor in over(left, right)]
        return max([0, *needs])

    def _level_with_its_source(self, number: int, box: Box, ports: list[_Port]) -> int | None:
        """Return the link that would turn down into this box, if it can run straight in instead."""
        for link, route in enumerate(self.plan.routes):
            leaves, enters = route.ends
            if (
                enters == End(number, 0)
                and abs(route.start - route.stop) == 2
                and leaves.side
                and all(port.side == leaves.side for port in ports)
                and len(self.plan.ports(leaves)) == 1
                and self._highest(box, ports, without=link) <= self._ends[link, True][1]
            ):
                return link
        return None

    def _floors_under(self, box: Box, ports: list[_Port]) -> Iterator[_Floor]:
        area = box.area
        yield _Floor(area.left, area.right, area.bottom + self._drop, area.bottom + STUB)
        for _, label, _ in box.labels:
            if label.top > area.bottom:
                yield _Floor(area.left, area.right, label.bottom + LANE, label.bottom + LANE)
        for port in ports:
            y, link = area.middle[1] + port.drop, port.link if port.leaves else None
            yield _Floor(*self._stretch(box, port), y + STUB, y + STUB, link)

    def _line(self, link: int) -> list[Point]:
        start, stop, x = self._ends[link, True], self._ends[link, False], self._track_x(link)
        if abs(start[1] - stop[1]) < 0.01:
            return [start, stop]
        leaves, enters = self.plan.routes[link].ends
        bends = [(x, start[1])] * abs(leaves.side) + [(x, stop[1])] * abs(enters.side)
        return [start, *bends, stop]
