"""`make: box`, measured in the files that it writes."""

import re
from itertools import pairwise
from math import dist

import pikepdf
import pytest
from PIL import ImageChops
from pytest import approx

from tests.export.cut_lines import read_pages
from tests.export.exported import drawn, export, exported
from tests.tools import page_texts, run, write, write_pack

POKER = 63.5, 88.9


def deck(count, **keys):
    return {"make": "cards", "from": [{"name": "Ace", "qty": count}], **keys}


def build(folder, aids, printing=None, **keys):
    pack = write_pack(folder, aids=aids, print={"cover": False, **(printing or {})}, **keys)
    return run("build", pack, "-o", folder / "out", "--only", "box")


def box_pages(folder, cards, printing=None, **keys):
    result = build(folder, {"box": {"make": "box", **keys}, "deck": cards}, printing)
    assert result.exit_code == 0, result.stderr
    return read_pages(folder / "out/test-only.pdf")


class Net:
    """The walls are between the upright folds, and the left edge; flaps hang on the others."""

    def __init__(self, page):
        [self.outline] = page.cuts
        upright = sorted((f for f in page.folds if f.size[0] < 0.01), key=lambda f: f.centre[0])
        self.level = [fold for fold in page.folds if fold.size[1] < 0.01]
        assert len(upright) + len(self.level) == len(page.folds)
        _, self.top, _, self.foot = upright[0].box
        assert all(fold.box[1::2] == approx((self.top, self.foot), abs=0.02) for fold in upright)
        edges = [self.outline.box[0], *(fold.centre[0] for fold in upright)]
        self.walls = list(pairwise(edges))
        self.width, self.depth = (right - left for left, right in self.walls[:2])
        self.height, self.glue = self.foot - self.top, self.outline.box[2] - edges[-1]

    def hinges(self, wall):
        """How far each fold that spans this wall is beyond its top (-) or its foot (+)."""
        own = [f.centre[1] for f in self.level if f.box[::2] == approx(wall, abs=0.02)]
        return sorted(y - (self.top if y < self.top + 1 else self.foot) for y in own)

    def reach(self, wall):
        """How far the paper goes on above the wall and below it, away from its corners."""
        ys = [y for x, y in self.outline.points if wall[0] + 0.1 < x < wall[1] - 0.1]
        return self.top - min([self.top, *ys]), max([self.foot, *ys]) - self.foot


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_poker_deck_gets_a_net_that_closes_on_one_page(tmp_path, paper):
    [page] = box_pages(tmp_path, deck(54, title="Hoard"), {"paper": paper})
    net = Net(page)
    left, top, right, bottom = net.outline.box
    assert min(left, top, page.size[0] - right, page.size[1] - bottom) >= 5
    for inside, cards in zip((net.width, net.height, net.depth), (*POKER, 54 * 0.32), strict=True):
        assert 0.8 < inside - cards < 2.5
    back, side, front, other = net.walls
    assert [b - a for a, b in (front, other)] == approx([net.width, net.depth], abs=0.02)
    assert 6 <= net.glue < net.width
    # An end is as deep as the sides, and has a tuck that is shorter than the box.
    assert net.hinges(back) == approx([-net.depth, 0], abs=0.02)
    assert net.hinges(front) == approx([0, net.depth], abs=0.02)
    assert 10 < net.reach(back)[0] - net.depth < net.height / 2 and net.reach(back)[1] == 0
    assert net.reach(front) == approx(net.reach(back)[::-1], abs=0.02)
    for wall in (side, other):
        assert net.hinges(wall) == approx([0, 0], abs=0.02)
        assert all(5 < reach <= net.width / 2 for reach in net.reach(wall))
    # Every fold ends on the outline or on another fold.
    for fold in page.folds:
        others = [*net.outline.points, *(p for f in page.folds if f is not fold for p in f.points)]
        assert all(min(dist(end, point) for point in others) < 0.02 for end in fold.points)
    notch = [y for x, y in net.outline.points if abs(x - sum(front) / 2) < 1 and y < net.foot]
    assert 4 < max(notch) - net.top < net.reach(back)[0] - net.depth
    assert page.text_in(front[0], net.top, front[1], net.foot) == "Hoard"
    assert "A box for 54 cards" in page.text_in(0, bottom, *page.size)


@pytest.mark.parametrize(
    ("count", "keys", "printing", "least"),
    [
        (30, {"stock": 0.5}, {}, (*POKER, 15)),
        (30, {"sleeves": True}, {}, (66.5, 92, 30 * 0.5)),
        (30, {}, {"sides": "fold"}, (*POKER, 30 * 0.64)),
        (1, {"stock": "paper"}, {}, (*POKER, 6)),
    ],
)
def test_the_box_follows_the_stock(tmp_path, count, keys, printing, least):
    net = Net(box_pages(tmp_path, deck(count), printing, **keys)[0])
    spare = [a - b for a, b in zip((net.width, net.height, net.depth), least, strict=True)]
    assert all(0.8 < each < 2.5 for each in spare), spare


def test_cards_to_which_one_runs_on_are_counted(tmp_path):
    cards = {"make": "cards", "from": [{"name": "Saga", "text": "And then more. " * 260}]}
    pack = write_pack(
        tmp_path, aids={"deck": cards, "box": {"make": "box"}}, print={"cover": False}
    )
    assert run("build", pack, "-o", tmp_path).exit_code == 0
    text = " ".join(page_texts(tmp_path / "test.pdf"))
    printed = int(re.search(r"card 1 of (\d+)", text)[1])
    assert printed > 1 and f"A box for {printed} cards" in text


def test_a_net_too_large_for_the_page_is_two_halves(tmp_path):
    first, second = map(Net, box_pages(tmp_path, deck(9, card="tarot"), stock=3))
    for half in (first, second):
        assert (half.width, half.height, half.depth) == approx((71.35, 122.15, 28.5), abs=0.5)
        assert len(half.walls) == 2 and half.glue >= 6
    assert first.hinges(first.walls[0]) == approx([-first.depth, 0], abs=0.02)
    assert second.hinges(second.walls[0]) == approx([0, first.depth], abs=0.02)


def test_named_boxes_make_its_front_and_the_notch_spares_their_words(tmp_path):
    front = {"name": {"text": "Relics", "box": [5, 4, "100% - 10", 8], "align": "centre"}}
    [page] = box_pages(tmp_path, deck(9), front=front, back="Two to five.")
    net = Net(page)
    back, _, front, _ = net.walls
    assert page.text_in(front[0], net.top + 4, front[1], net.top + 12) == "Relics"
    assert page.text_in(back[0], net.top, back[1], net.foot) == "Two to five."
    notch = [y for x, y in net.outline.points if abs(x - sum(front) / 2) < 1 and y < net.foot]
    assert max(notch) - net.top == approx(4, abs=0.02)


@pytest.mark.parametrize(
    ("others", "keys", "message"),
    [
        ({}, {}, "a box needs a deck"),
        ({"a": deck(1), "b": deck(1)}, {}, "`deck: a`, or name several, as in `deck: [a, b]`"),
        ({"loot": deck(1)}, {"deck": "lot"}, "no deck called `lot`; did you mean `loot`"),
        (
            {"a": deck(1)},
            {"front": {"a": {"box": "full"}}, "back": "B", "text": "C"},
            "remove `text`",
        ),
        ({"a": deck(1)}, {"front": {"a": {"box": [0, 0, 200, 9]}}}, "right of the tuck box,"),
        (
            {"a": deck(1)},
            {"front": {"a": {"box": [9, 20, 20, 5], "text": "Far too long. " * 9}}},
            "`a` on the tuck box",
        ),
        ({"a": deck(1)}, {"stock": 300}, "from 0.05 to 3 mm"),
        ({"a": deck(1, card="180x215mm")}, {}, "does not fit on A4 even in two halves"),
    ],
)
def test_what_cannot_be_boxed_is_refused(tmp_path, others, keys, message):
    assert message in build(tmp_path, {"box": {"make": "box", **keys}, **others}).stderr


def test_the_players_box_does_not_name_a_secret_deck(tmp_path):
    box_pages(tmp_path, deck(2, title="Traitors"), audience="players")
    assert "Traitors" not in page_texts(tmp_path / "out/test-only-players.pdf")[0]


def test_a_game_can_give_an_aid_a_box_and_tokens(tmp_path):
    write(
        tmp_path / "game/game.yaml",
        """
        game: {title: Moor}
        aids:
          kit:
            parts:
              - {layout: card, for: "n in range(1, 3)", title: Omen $(n)}
              - {layout: token, title: Fog, shape: hex, copies: 2 + 2}
              - {layout: box, title: Omens}
        """,
    )
    folder = exported(tmp_path, "press", {"kit": {"make": "kit"}}, game="game")
    names = ["kit", "kit-box", "kit-box-die", "kit-tokens", "kit-tokens-die"]
    assert sorted(path.stem for path in folder.iterdir()) == names
    assert len(read_pages(folder / "kit-tokens-die.pdf")[0].cuts) == 4
    [art], [die] = (read_pages(folder / f"{name}.pdf") for name in names[1:3])
    assert art.size == die.size and not (art.cuts or art.folds or die.letters)
    for name in names[1:3]:
        with pikepdf.open(folder / f"{name}.pdf") as pdf:
            [page] = pdf.pages
            assert page.mediabox == page.bleedbox == page.trimbox
    picture = drawn(folder / "kit-box.pdf", dpi=100)
    left, top, _, bottom = ImageChops.invert(picture).getbbox()
    # Of the 5 mm round the net, 1/8 in is its bleed. The glue flap, on the right, has no ink.
    margins = left, top, picture.height - bottom
    assert margins == pytest.approx([(5 / 25.4 - 1 / 8) * 100] * 3, abs=2)
    net = Net(die)
    assert art.text_in(net.walls[2][0], net.top, net.walls[2][1], net.foot) == "Omens"


def test_tabletop_simulator_is_told_that_the_box_is_left_out(tmp_path):
    result = export(tmp_path, "tts", {"deck": deck(2), "box": {"make": "box"}})
    assert result.exit_code == 0 and "Boxes are left out" in result.stdout
