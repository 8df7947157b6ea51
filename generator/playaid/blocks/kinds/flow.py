"""`flow: {NAME: STEP}`: a flowchart of steps, questions and ends."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import ceil
from typing import Annotated, Any, Self, cast

from pydantic import BeforeValidator, model_validator

from playaid.blocks.block import Block, Excerpt, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.flows.drawing import Area, Drawing, Exit, Shape, Step
from playaid.blocks.flows.fitting import Fitted, fit
from playaid.blocks.flows.graph import Link, reached, reading_order
from playaid.blocks.flows.placing import INSETS, links_of
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.blocks.pairs import after_icon
from playaid.errors import Problems, fault
from playaid.mends import Advice, Example, Message
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.block_spec import Repeated
from playaid.model.source_text import NO_KEYWORD, NO_TEXT, Keyword, Template
from playaid.model.text.inline import plain
from playaid.model.validation import SCALAR_SCHEMA, Words
from playaid.model.values import find_name
from playaid.typography.measures import FLOW_PADDING, SMALLEST, Em
from playaid.typography.metrics import TypeSize

STEP_HEAD = "flowchart step"  # heads the first column of a flowchart in errata
SHAPES: tuple[Shape, ...] = ("do", "ask", "end")
# The page's own title and the block's heading take about this much of the room's height.
_SHEET_TITLE, _CARD_TITLE, _HEADING = 21, 10, Em(3.2)


class FlowStep(Repeated):
    """One box of a flowchart. Bare words are a step that goes on to the next.

    A `do` may be repeated with `for`, or passed over with `when`.
    """

    shorthand = SCALAR_SCHEMA

    do: Template = NO_TEXT
    """The words of a step."""
    ask: Template = NO_TEXT
    """The words of a question."""
    end: Template = NO_TEXT
    """The words of an end, which leads nowhere."""
    sub: Template = NO_TEXT
    """A quieter second line."""
    icon: Keyword = NO_KEYWORD
    """The name of an icon before the words."""
    then: Words = ""
    """With `do`, the name of the step that follows. By default it is the next one."""
    answers: dict[Template, Annotated[Words, BeforeValidator(lambda name: name or "")]] = {}
    """With `ask`, each answer and the name of the step that it leads to."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"do": data} if isinstance(data, str) else data or {}

    @property
    def shape(self) -> Shape:
        return cast(Shape, self.only_one(SHAPES, "a step of a flow"))

    @model_validator(mode="after")
    def _has_the_keys_of_its_shape(self) -> Self:
        shape, given = self.shape, {"then": self.then, "for": self.for_, "when": self.when}
        for key, value in (given | {"answers": self.answers}).items():
            if value and shape != (owner := "do" if key in given else "ask"):
                raise ValueError(f"`{key}` goes with `{owner}`, not `{shape}`; remove it")
        if shape == "ask" and not 2 <= len(self.answers) <= limits.FLOW_ANSWERS:
            wrong = f"a question needs from 2 to {limits.FLOW_ANSWERS} answers"
            raise ValueError(Message(wrong, Example("answers: {Yes: retreat, No: stand}")))
        return self


class FlowSpec(BlockKind, kind="flow"):
    flow: dict[Words, FlowStep]
    """A flowchart: its steps by name, from the first. The names do not print."""

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known)
        check.problems.extend(self._problems())

    def _ways_out(self) -> Iterator[tuple[int, Template, str]]:
        """Yield each way out of a step: the step's number, the answer, and the name typed there."""
        names = [*self.flow]
        for at, step in enumerate(self.flow.values()):
            yield from ((at, answer, name) for answer, name in step.answers.items())
            if step.shape == "do" and (step.then or names[at + 1 :]):
                yield at, NO_TEXT, step.then or names[at + 1]

    def _number(self, name: str) -> int | None:
        found = find_name(name, self.flow)
        return None if found is None else [*self.flow].index(found)

    def _problems(self) -> Problems:
        """Return the ways that lead nowhere or, if there are none, the steps never reached."""
        problems, links = Problems(), []
        _refuse_too_many(len(self.flow), self)
        for at, answer, name in self._ways_out():
            what = f"the answer {shown(answer)}" if answer else "`then`"
            if not name:
                problems.add(answer, f"{what} leads nowhere", Advice("name the step that follows"))
            elif (target := self._number(name)) is None:
                wrong = f"{what} leads nowhere, as no step is called {shown(name)}"
                problems.add(name, wrong, suggestion(name, self.flow))
            else:
                links.append(Link(at, target))
        # A mistyped name cuts off all that follows it, which is not worth saying as well.
        found = range(len(self.flow)) if problems else reached(links)
        for name in (name for at, name in enumerate(self.flow) if at not in found):
            mends = Advice("lead an answer or another step to it"), Advice("remove it")
            problems.add(name, f"nothing reaches the step {shown(name)}", *mends)
        return problems

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        self._problems().stop_if_any()
        typed = [*self.flow.values()]
        turns = [[*scope.turns(step)] for step in typed]
        _refuse_too_many(sum(map(len, turns)), self)
        firsts = [0, *accumulate(map(len, turns))]
        ways: list[list[tuple[Template, int]]] = [[] for _ in typed]
        for at, answer, name in self._ways_out():
            ways[at].append((answer, self._number(name) or 0))

        def first_box(at: int) -> int | None:
            """Return the number of a step's box or, if it is passed over, of the one after it."""
            for _ in typed:
                if turns[at] or not ways[at]:
                    break
                at = ways[at][0][1]
            return firsts[at] if turns[at] else None

        def exits(at: int, seen: PageScope) -> Iterator[Exit]:
            for answer, target in ways[at]:
                if (box := first_box(target)) is not None:
                    yield Exit(seen.text(answer), box)
                elif answer:
                    wrong = f"the answer {shown(answer)} leads only to steps that are passed over"
                    raise fault(answer, wrong, Advice("add an end after them"))

        steps = [
            _filled(step, [Exit("", box)] if box < firsts[at + 1] else [*exits(at, seen)], seen)
            for at, step in enumerate(typed)
            for box, seen in enumerate(turns[at], firsts[at] + 1)
        ]
        start = first_box(0) if typed else None
        return [] if start is None else [Flow(steps=_in_reading_order(steps, start))]


def _refuse_too_many(count: int, where: FlowSpec) -> None:
    if count > limits.FLOW_STEPS:
        wrong = f"a flowchart can have {limits.FLOW_STEPS} steps, and this has {count}"
        raise fault(where, wrong, Advice("make two of it"))


def _filled(step: FlowStep, exits: list[Exit], scope: PageScope) -> Step:
    text = after_icon(scope.icon(step.icon), scope.text(getattr(step, step.shape)))
    return Step(step.shape if exits else "end", text, scope.text(step.sub), exits)


def _in_reading_order(steps: list[Step], start: int) -> list[Step]:
    order = reading_order(links_of(steps), start)
    return [steps[at].renumbered(order.index) for at in order]


@dataclass
class PlacedWords:
    """Holds a box's words or a label. `down` is from the foot of the words before, in mm.

    They are placed by margins, because positioned text would be written after the rest of the page.
    """

    style: str
    text: str
    sub: str
    left: float
    down: float
    width: float
    height: float


@dataclass(kw_only=True)
class Flow(Block):
    kind = "flow"
    exact_height = True

    steps: list[Step]

    size: float = 0
    small: float = 0
    drawn_width: float = 0
    height: float = 0
    paths: dict[str, str] = field(default_factory=dict)  # These are SVG, by their CSS classes.
    words: list[PlacedWords] = field(default_factory=list)
    too_large: str = ""

    def arranged(self, room: Room) -> list[Self]:
        above_on_sheet = room.mm(_HEADING) + (0 if room.enlarged else _SHEET_TITLE)
        height = room.height - (_CARD_TITLE if room.card else above_on_sheet)
        least = room.type.size if room.enlarged else SMALLEST
        halves = range(int(2 * room.type.size), int(2 * least) - 1, -1)
        smaller = [TypeSize(half / 2, "tight") for half in halves]
        fitted = fit(self.steps, room.width, height, [room.type, *smaller])
        drawing = fitted.drawing
        return [
            replace(
                self,
                size=fitted.type.size,
                small=fitted.type.small,
                drawn_width=round(drawing.width, 2),
                height=round(drawing.height, 2),
                paths=_paths(drawing),
                words=[*_placed_words(drawing)],
                too_large="" if fitted.fits else self._too_large(fitted, room),
            )
        ]

    def _too_large(self, fitted: Fitted, room: Room) -> str:
        # A screen is enlarged after this, so only a share says the truth there.
        overs = (fitted.too_wide, room.width, "wide"), (fitted.too_tall, room.height, "tall")
        amounts = " and ".join(
            f"{ceil(100 * over / whole)}% too {way}"
            if room.enlarged
            else f"{ceil(over)} mm too {way}"
            for over, whole, way in overs
            if over
        )
        size = "in the smallest type" if room.enlarged else f"at {SMALLEST:g} pt"
        return (
            f"the flowchart that starts {shown(plain(self.steps[0].text))} is {amounts} even "
            f"{size}; shorten its words, make two of it, or give it more room"
        )

    def excess(self) -> str:
        return self.too_large

    def least_width(self, room: Room) -> float:
        return fit(self.steps, 0, room.height, [TypeSize(room.type.small, "tight")]).drawing.width

    def estimated_height(self, room: Room) -> float:
        return self.height + FLOW_PADDING

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        for step in self.steps:
            yield "", f"{step.text} {step.sub}".strip()
            yield from ((way.label, self.steps[way.to].text) for way in step.exits if way.label)

    def excerpts(self) -> Iterable[Excerpt]:
        """Return a table with a row for each step, and a column for each way out of one."""
        names = [step.text + f" ({step.sub})" * bool(step.sub) for step in self.steps]
        ways = [{way.label or "then": names[way.to] for way in step.exits} for step in self.steps]
        heads = [*dict.fromkeys(["then", *(label for each in ways for label in each)])]
        rows = [[names[at], *(each.get(h, "") for h in heads)] for at, each in enumerate(ways)]
        return [Excerpt(rows=[[STEP_HEAD, *heads], *rows])]

    def stretching(self) -> Stretching:
        return Stretching.NONE


def _paths(drawing: Drawing) -> dict[str, str]:
    paths = {
        "tints": drawing.outlines("ask"),
        "solids": drawing.outlines("end"),
        "frames": drawing.outlines(*SHAPES),
        "lines": drawing.shafts(),
        "arrows": drawing.arrows(),
    }
    return {name: path for name, path in paths.items() if path}


def _placed_words(drawing: Drawing) -> Iterator[PlacedWords]:
    """Yield the words of each box, and after them its answers."""
    foot = 0.0
    for box in drawing.boxes:
        step, inset = box.step, INSETS[box.step.shape]
        inside = box.area.moved(inset, 0)._replace(width=box.area.width - 2 * inset)
        own: list[tuple[str, str, str, Area]] = [(step.shape, step.text, step.sub, inside)]
        own += [(f"answer to-{align}", text, "", area) for text, area, align in box.labels]
        for style, text, sub, area in own:
            left, top, width, height = (round(length, 2) for length in area)
            yield PlacedWords(style, text, sub, left, round(top - foot, 2), width, height)
            foot = top + height
