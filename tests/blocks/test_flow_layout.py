"""Random flowcharts are drawn with nothing over anything else, as plain geometry shows."""

import random
from itertools import combinations, pairwise

import pytest

from playaid.blocks.flows.drawing import Area, Exit, Step
from playaid.blocks.flows.fitting import fit
from playaid.blocks.flows.graph import reading_order
from playaid.blocks.flows.placing import links_of
from playaid.typography.metrics import TypeSize

WORDS = ["Roll", "a", "die", "for", "each", "marker", "and", "remove", "every", "casualty"]
ANSWERS = ["Yes", "No", "6", "1 to 3", "Only with a leader near"]
ROOMS = [(55, 250), (90, 250), (186, 250), (186, 90), (270, 170)]


def random_chart(seed, wildness):
    """A way leads anywhere at all with the chance `wildness`, and else a little way on."""
    dice = random.Random(seed)
    count = dice.randint(1, 16)

    def words(most):
        return " ".join(dice.choices(WORDS, k=dice.randint(1, most)))

    def somewhere(at):
        near = min(count - 1, at + dice.randint(1, 4))
        return dice.randrange(count) if dice.random() < wildness else near

    steps = []
    for at in range(count):
        shape = dice.choice(["do"] * 5 + ["ask"] * 4 + ["end"] * (at > 3))
        shape = "end" if at == count - 1 else shape
        answers = dice.sample(ANSWERS, dice.choice([2, 2, 2, 3, 5]))
        exits = {
            "do": [Exit("", at + 1 if dice.random() < 0.8 else somewhere(at))],
            "ask": [Exit(a, somewhere(at) if n else at + 1) for n, a in enumerate(answers)],
            "end": [],
        }[shape]
        steps.append(Step(shape, words(7), dice.choice(["", words(8)]), exits))
    order = reading_order(links_of(steps), 0)
    return [steps[at].renumbered(order.index) for at in order]


def strokes(line):
    """Each straight part of a line, as an area with no width or no height."""
    return [
        Area(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
        for (x0, y0), (x1, y1) in pairwise(line)
    ]


def gap(one, other):
    """How far apart two areas are. It is negative if they overlap."""
    across = max(one.left - other.right, other.left - one.right)
    return max(across, one.top - other.bottom, other.top - one.bottom)


def crossings(drawing):
    """Count the crossings, and check that lines meet in no other way."""
    count = 0
    for first, second in combinations(map(strokes, drawing.lines), 2):
        for one, other in ((a, b) for a in first for b in second if gap(a, b) < 1):
            level, upright = sorted((one, other), key=lambda each: each.height)
            assert level.left + 1 < upright.left < level.right - 1, "along one track"
            assert upright.top + 1 < level.top < upright.bottom - 1, "along one track"
            count += 1
    return count


def check(steps, drawing):
    boxes = [box.area for box in drawing.boxes]
    labels = [label.area for box in drawing.boxes for label in box.labels]
    assert [box.step.text for box in drawing.boxes] == [step.text for step in steps]
    assert all(gap(one, other) > 0.2 for one, other in combinations([*boxes, *labels], 2))
    ways = [(at, way) for at, step in enumerate(steps) for way in step.exits]
    named = (label for box in drawing.boxes for label in box.labels)
    for (at, way), line in zip(ways, drawing.lines, strict=True):
        parts = strokes(line)
        assert boxes[at].holds(line[0])
        assert boxes[way.to].holds(line[-1])
        assert all(min(part.width, part.height) < 0.01 for part in parts), "slanting"
        assert parts[-1].width + parts[-1].height > 2.3, "no room for the arrow"
        for nth, part in enumerate(parts):
            own = {at} if nth == 0 else set()
            own |= {way.to} if nth == len(parts) - 1 else set()
            assert all(gap(part, box) > 1 for n, box in enumerate(boxes) if n not in own)
            # A line goes no further into its own box than a slanted or rounded side needs.
            assert all(gap(part, boxes[n]._replace(left=boxes[n].middle[0] - 0.2, width=0.4)) > -0.01 for n in own)  # fmt: skip
            assert all(gap(part, label) > 0.3 for label in labels)
        if way.label:
            label = next(named)
            assert label.text == way.label
            starts = [gap(label.area, strokes(each)[0]) for each in drawing.lines]
            assert gap(label.area, parts[0]) == min(starts), "nearer to another answer"
    whole = Area(0, 0, drawing.width, drawing.height)
    corners = [point for a in (*boxes, *labels) for point in (a[:2], (a.right, a.bottom))]
    assert all(map(whole.holds, [*corners, *(point for line in drawing.lines for point in line)]))
    return crossings(drawing)


@pytest.mark.parametrize("wildness", [0.2, 1])
def test_nothing_lies_over_anything_else(wildness):
    for seed in range(30):
        steps, (width, height) = random_chart(seed, wildness), ROOMS[seed % len(ROOMS)]
        type_ = TypeSize(7, "tight") if seed % 2 else TypeSize(9.5)
        fitted = fit(steps, width, height, [type_])
        check(steps, fitted.drawing)
        assert fitted.too_wide == pytest.approx(max(0, fitted.drawing.width - width), abs=0.01)
        assert fitted.too_tall == pytest.approx(max(0, fitted.drawing.height - height), abs=0.01)


def test_crossings_are_few():
    charts = [random_chart(seed, 0.2) for seed in range(20)]
    found = sum(crossings(fit(steps, 186, 250, [TypeSize(9.5)]).drawing) for steps in charts)
    assert found < sum(len(links_of(steps)) for steps in charts) / 15


def chain(count, **others):
    """Steps that follow one another. `at3=[0, 4]` makes step 3 a question that leads to those."""
    leads = [others.get(f"at{at}", [at + 1]) for at in range(count - 1)]
    steps = [
        Step("ask" if to[1:] else "do", f"Step {at}", "", [Exit("Yes" if to[1:] else "", n) for n in to])
        for at, to in enumerate(leads)
    ]  # fmt: skip
    return [*steps, Step("end", "Done", "", [])]


@pytest.mark.parametrize("width", [55, 186])
def test_nested_loops_and_short_cuts_do_not_cross(width):
    steps = chain(9, at1=[2, 7], at2=[3, 5], at4=[3, 5], at5=[5, 6], at7=[0, 8])
    assert check(steps, fit(steps, width, 250, [TypeSize(9.5)]).drawing) == 0


def test_a_long_chart_is_folded_to_fit_half_a_page_but_not_within_a_loop():
    steps = chain(18, at9=[2, 10])
    fitted = fit(steps, 186, 125, [TypeSize(9.5)])
    assert fitted.fits
    assert check(steps, fitted.drawing) == 0
    lefts = [box.area.left for box in fitted.drawing.boxes]
    assert lefts == sorted(lefts)
    assert lefts[2] == lefts[9] < lefts[17]
