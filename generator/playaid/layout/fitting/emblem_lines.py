"""Sets an emblem's words in lines that keep inside its shape, in the largest type that does.

Heights are in mm from the shape's centre, downwards, and type sizes in pt.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from playaid.layout.fitting.type_sizes import emblem_sizes
from playaid.model.text.inline import BOLD, ITALIC, SYMBOL, spans
from playaid.parts.emblem import Emblem
from playaid.parts.shapes import Shape
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import extent

_LEADING = {"head": 1.0, "name": 1.08, "text": 1.2}
_WEIGHTS = {"head": 800, "name": 600, "text": 400}
_LARGEST_NAME, _LARGEST_TEXT = 40, 11
# Lines may move up by these shares of the height, as a wide name fits best across the middle.
_LIFTS = (0, 0.04, 0.08, 0.12)
_MOST_COVERED = 0.6  # The band of words may cover this share of a picture's height.
# A word is an ideograph, or letters and symbols up to a space or a hyphen. It includes any spaces
# that follow.
_IDEOGRAPH = "\u3040-\u9fff"
_WORD = re.compile(
    rf"[{_IDEOGRAPH}] *|(?:{SYMBOL}[^{SYMBOL}]*{SYMBOL}|[^ {_IDEOGRAPH}])+?"
    rf"(?:(?<=\w-)(?=[^\W\d])| +|(?=[{_IDEOGRAPH}])|$)"
)


@dataclass
class EmblemLine:
    role: str  # head, name or text
    text: str
    size: float
    top: float = 0
    room: float = 0  # The shape is this wide at the line's height.
    height: float = field(init=False)

    def __post_init__(self) -> None:
        icon = self.role == "head" and SYMBOL in self.text
        self.height = round(self.size * PT * _LEADING[self.role] * (1.15 if icon else 1), 3)

    @property
    def width(self) -> float:
        return extent(self.text, 1, _WEIGHTS[self.role]).most * self.size


def fitted_lines(emblem: Emblem, inside: Shape, stretch: float) -> list[EmblemLine] | None:
    """Return the emblem's lines in the largest type that fits `inside`, or None if none does.

    Text is taken to be `stretch` times as wide as estimated.
    """
    tries = _on_a_picture(emblem, inside) if emblem.blocks else _on_a_colour(emblem, inside)
    for lines, tops in tries:
        for top in tops:
            if (placed := _placed(lines, top, inside, stretch)) is not None:
                return placed
    return None


# Each try is some lines, and the heights at which they may start.
_Tries = Iterator[tuple[list[EmblemLine], list[float]]]


def _on_a_colour(emblem: Emblem, inside: Shape) -> _Tries:
    """Yield centred layouts, best first, with the icon and number above the name.

    The name shrinks first.
    """
    head, name = " ".join(filter(None, [emblem.icon, emblem.label])), emblem.title
    if not head and all(span.symbol for span in spans(name)):
        head, name = name, ""
    short, wordy = min(inside.size) / PT, bool(name or emblem.foot)
    if head:
        largest = short * (0.3 if inside.width > inside.height else 0.2)
    else:
        largest = short * (0.45 if len(name) > 3 else 0.72)
    heads = emblem_sizes(short * (0.46 if wordy else 0.72)) if head else [0.0]
    bold_heads = [size for size in heads if size >= heads[0] * 0.7]
    for choices in (bold_heads, heads[len(bold_heads) :]):
        for words, size in product([*_wordings(name, emblem.foot, largest)], choices):
            lines = [EmblemLine("head", head, size)] * bool(head) + words
            top = -sum(line.height for line in lines) / 2
            lifts = _LIFTS if head and wordy and inside.form != "rectangle" else (0,)
            yield lines, [top - lift * inside.height for lift in lifts]


def _on_a_picture(emblem: Emblem, inside: Shape) -> _Tries:
    """Yield layouts with all the words in a band at the foot, those that hide least first."""
    number = emblem.label and f"{BOLD}{emblem.label}{BOLD}"
    name = " ".join(filter(None, [emblem.icon, number, emblem.title]))
    largest = min(inside.size) / PT * (0.16 if emblem.title else 0.3)
    wordings = [*_wordings(name, emblem.foot, largest)]
    for covered, lines in product((0.3, 0.4, 0.5, _MOST_COVERED), wordings):
        lowest = inside.height / 2 - sum(line.height for line in lines)
        steps = int((lowest - inside.height * (0.5 - covered)) / 0.25)
        yield lines, [lowest - 0.01 - step * 0.25 for step in range(steps + 1)]


def _wordings(name: str, text: str, largest: float) -> Iterator[list[EmblemLine]]:
    """Yield the name and the small print in each size, broken into more and more lines."""
    names, texts = _breakings(name, 5), _breakings(text, 30)
    for size in emblem_sizes(min(largest, _LARGEST_NAME)) if name or text else [0.0]:
        small = max(SMALLEST, min(_LARGEST_TEXT, round(size * (0.6 if name else 1), 1)))
        for name_lines, text_lines in product(names, texts):
            yield [
                *(EmblemLine("name", line, size) for line in name_lines),
                *(EmblemLine("text", line, small) for line in text_lines),
            ]


def _placed(
    lines: list[EmblemLine], top: float, inside: Shape, stretch: float
) -> list[EmblemLine] | None:
    placed = []
    for line in lines:
        # Letters do not reach the corners of their line.
        spare = line.height * 0.1 * (inside.form != "rectangle")
        room = inside.width_between(top + spare, top + line.height - spare)
        if not room or line.width * stretch > room:
            return None
        placed.append(replace(line, top=top, room=room))
        top += line.height
    return placed


def _breakings(text: str, most: int) -> list[list[str]]:
    """Return ways to break the text into up to `most` lines, each as narrow as it can be."""
    paragraphs = [_WORD.findall(line.strip()) for line in text.split("\n") if line.strip()]
    widest = max((_width("".join(words)) for words in paragraphs), default=0)
    found: dict[int, list[str]] = {}
    for step in range(40 if any(len(words) > 1 for words in paragraphs) else 1):
        lines = [line for words in paragraphs for line in _wrapped(words, widest * 0.92**step)]
        if len(lines) <= max(most, len(paragraphs)):
            found[len(lines)] = lines
    return [_each_with_its_emphasis(lines) for lines in found.values()]


def _wrapped(words: list[str], width: float) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if _width(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip(" ") for line in lines]


def _width(text: str) -> float:
    return extent(text.rstrip(" "), 1).most


def _each_with_its_emphasis(lines: list[str]) -> list[str]:
    """Return the lines, with bold or italic that spans a break reopened on the next line."""
    return [
        "".join(sign * ("".join(lines[:at]).count(sign) % 2) for sign in (BOLD, ITALIC)) + line
        for at, line in enumerate(lines)
    ]
