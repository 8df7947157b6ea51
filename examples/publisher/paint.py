"""Paints the deck's art, frames and backs, the same each time: python paint.py"""

import random
from csv import DictReader
from math import comb, sin
from pathlib import Path

import yaml
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageColor, ImageDraw, ImageFilter

HERE = Path(__file__).parent
Point = tuple[float, float]
SIZE = (825, 1125)  # a poker card with its bleed, at 300 dpi
FINE = (1650, 2250)  # drawn at this size and scaled down, which smooths the edges
BLEED, MM = 3.175, 600 / 25.4
HORIZON, GROUND = 38, 52.5  # mm from the cut's top, as are all lengths here
PAINTS = {"dark": "#14202e", "gold": "#e3ac42", "rust": "#b4502e", "pale": "#fff6e0"}
PAINTS["glass"] = "#4c9a98"
# For each type: its frame, then the sky from the top down, and the sand.
PALETTES = {
    "Find": ("#14505c", ["#1f6476", "#6fb0ac", "#fbe2a6"], "#c79a5e"),
    "Peril": ("#6b2230", ["#3c2848", "#a8566a", "#f4ae7c"], "#8a6060"),
    "Guide": ("#26305e", ["#1c2658", "#5468a8", "#dcc0cc"], "#68709c"),
}
EMBLEMS = {"Find": "chest", "Peril": "wave", "Guide": "lantern"}
SUBJECTS = yaml.safe_load((HERE / "subjects.yaml").read_text(encoding="utf-8"))


class Outlines(BasePen):
    """An SVG path as lists of points."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self.lines: list[list[Point]] = []
        parse_path(path, self)

    def _moveTo(self, point: Point) -> None:
        self.lines.append([point])

    def _lineTo(self, point: Point) -> None:
        self.lines[-1].append(point)

    def _curveToOne(self, *points: Point) -> None:
        controls = [complex(*point) for point in (self.lines[-1][-1], *points)]
        for t in (step / 16 for step in range(1, 17)):
            at = sum(c * comb(3, n) * t**n * (1 - t) ** (3 - n) for n, c in enumerate(controls))
            self.lines[-1].append((at.real, at.imag))


def px(*lengths: float) -> list[float]:
    return [(length + BLEED) * MM for length in lengths]


def circle(x: float, y: float, radius: float) -> list[float]:
    return px(x - radius, y - radius, x + radius, y + radius)


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ripple(y: float, height: float, length: float, phase: float) -> list[float]:
    """A wavy line across the card."""
    xs = [step / 2 - 4 for step in range(145)]
    return [n for x in xs for n in px(x, y + height * sin(x / length + phase))]


def subject(name: str, x: float, foot: float, size: float) -> Image.Image:
    """One of subjects.yaml, on a clear layer."""
    draw = ImageDraw.Draw(layer := Image.new("RGBA", FINE))
    unit = size / 100
    for paint, path, *stroke in SUBJECTS[name]:
        for line in Outlines(path).lines:
            points = [tuple(px(x + (a - 50) * unit, foot + (b - 100) * unit)) for a, b in line]
            if not stroke:
                draw.polygon(points, PAINTS[paint])
                continue
            width = stroke[0] * unit * MM
            draw.line(points, PAINTS[paint], round(width))
            for point in points:
                draw.circle(point, width / 2, PAINTS[paint])
    return layer


def sky(colours: list[str], dice: random.Random) -> tuple[Image.Image, float]:
    """With stars, clouds and a low sun or moon. Also gives where that stands."""
    draw = ImageDraw.Draw(picture := Image.new("RGB", FINE), "RGBA")
    for row in range(FINE[1]):
        down = min(1.999, 2 * row / px(HORIZON)[0])
        draw.line([0, row, FINE[0], row], mix(*colours[int(down) :][:2], down % 1))
    for _ in range(60):
        star = circle(dice.uniform(0, 64), dice.uniform(0, 24), dice.uniform(0.05, 0.16))
        draw.ellipse(star, "#ffffffb0")
    x, y = dice.choice([11, 15, 48, 52]), dice.uniform(20, 31)
    for radius in range(22, 4, -3):
        draw.ellipse(circle(x, y, radius), "#fff0c812")
    draw.ellipse(circle(x, y, 4.6), "#fff6e0")
    for _ in range(7):
        left, top = dice.uniform(-10, 60), dice.uniform(16, 34)
        cloud = px(left, top, left + dice.uniform(10, 24), top + dice.uniform(0.7, 1.5))
        draw.rounded_rectangle(cloud, MM, mix(colours[2], "#ffffff", 0.4) + "60")
    return picture, x


def art(name: str, kind: str) -> Image.Image:
    dice = random.Random(name)
    frame, colours, sand = PALETTES[kind]
    picture, light = sky([mix(each, "#e08850", dice.uniform(0, 0.15)) for each in colours], dice)
    draw = ImageDraw.Draw(picture, "RGBA")
    for far in (0.55, 0.25):
        hills = ripple(HORIZON - far, 4.5 * far + 1, dice.uniform(7, 12), dice.uniform(0, 6))
        draw.polygon([*hills, *px(68, 99, -4, 99)], mix(frame, colours[2], far))
    draw.rectangle(px(-4, HORIZON, 68, 99), mix(colours[1], colours[2], 0.35))
    for _ in range(90):
        x, y = dice.gauss(light, dice.choice([2, 2, 22])), dice.uniform(HORIZON + 0.3, 49)
        draw.line(px(x - dice.uniform(0.4, 3), y, x + dice.uniform(0.4, 3), y), "#fff6e090", 4)
    for bank in range(9):
        edge = ripple(47 + bank * 5, 0.9 + bank / 6, dice.uniform(5, 10), dice.uniform(0, 6))
        draw.polygon([*edge, *px(68, 99, -4, 99)], mix(sand, frame, bank / 11))
        draw.line(edge, "#fff6e080", 6)
    draw.ellipse(px(15, GROUND - 1.6, 48.5, GROUND + 1.4), "#14202e50")
    figure = subject(name, 31.75, GROUND, 35)
    glow = figure.getchannel("A").filter(ImageFilter.GaussianBlur(40)).point(lambda a: a * 0.6)
    picture.paste("#fff0c8", mask=glow)
    picture.paste(figure, mask=figure)
    return picture


def frame(kind: str) -> Image.Image:
    """Clear where the art shows, and not quite solid behind the rules."""
    colour, gold = PALETTES[kind][0], PAINTS["gold"]
    draw = ImageDraw.Draw(layer := Image.new("RGBA", FINE, colour + "00"))
    draw.rounded_rectangle(px(2.4, 2.4, 61.1, 86.5), 3.6 * MM, None, colour, 18)
    draw.rounded_rectangle(px(3, 3, 60.5, 85.9), 3 * MM, None, gold, 9)
    draw.rounded_rectangle(px(3, 3, 60.5, 13.6), 3 * MM, colour, gold, 9, corners=(1, 1, 0, 0))
    draw.rounded_rectangle(px(5, 57.9, 58.5, 83.9), 2 * MM, "#fff6e0ee", gold, 7)
    ribbon = px(16.5, 57.9, 19, 55.4, 44.5, 55.4, 47, 57.9, 44.5, 60.4, 19, 60.4)
    draw.polygon(ribbon, colour, gold, 7)
    return layer


def back(kind: str) -> Image.Image:
    colour, colours, _ = PALETTES[kind]
    draw = ImageDraw.Draw(picture := Image.new("RGB", FINE, colour))
    for row in range(34):
        draw.line(ripple(row * 3 - 4, 0.7, 1.6, row * 3.14), mix(colour, colours[1], 0.16), 9)
    draw.rounded_rectangle(px(4.5, 4.5, 59, 84.4), 3 * MM, None, PAINTS["gold"], 10)
    draw.ellipse(circle(31.75, 41, 14), None, PAINTS["gold"], 10)
    draw.ellipse(circle(31.75, 41, 12.8), mix(colours[1], colours[2], 0.6))
    picture.paste(emblem := subject(EMBLEMS[kind], 31.75, 48.5, 16), mask=emblem)
    return picture


def save(picture: Image.Image, name: str) -> None:
    (path := HERE / name).parent.mkdir(exist_ok=True)
    picture.resize(SIZE, Image.Resampling.BOX).save(path, quality=85, optimize=True)


if __name__ == "__main__":
    with (HERE / "cards.csv").open(encoding="utf-8", newline="") as file:
        for card in DictReader(file):
            save(art(Path(card["Art"]).stem, card["Type"]), card["Art"])
    for each in PALETTES:
        save(frame(each), f"frames/{each}.png")
        save(back(each), f"backs/{each}.jpg")
