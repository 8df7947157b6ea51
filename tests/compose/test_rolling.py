import re
from collections import Counter
from itertools import pairwise

import pytest

from playaid.errors import PlayaidError
from tests.tools import rolled, run, words, write, write_pack

DECK, SQUAD = {"make": "deck", "count": 54}, {"make": "squad", "size": 6}


def recon(folder, seed="s", **aids):
    return rolled(folder, game="recon", seed=seed, aids=aids)


def test_adding_moving_or_rerolling_an_aid_changes_no_other(tmp_path):
    before = recon(tmp_path, a=SQUAD, b=SQUAD)
    after = recon(tmp_path, c=SQUAD, b=SQUAD | {"reroll": 1}, a=SQUAD)
    assert after.rolled["a"] == before.rolled["a"] != before.rolled["b"] != after.rolled["b"]
    assert after.document.aids[2].parts == before.document.aids[0].parts


def test_a_larger_unit_starts_as_the_smaller_did(tmp_path):
    def figures(size):
        return recon(tmp_path, a=SQUAD | {"size": size}).rolled["a"]["sides"][0]["figures"]

    assert figures(12)[:6] == figures(6)


@pytest.mark.parametrize("seed", range(4))
def test_rerolling_one_card_keeps_the_rest_and_repeats_none(tmp_path, seed):
    def cards(reroll):
        return recon(tmp_path, seed, d=DECK | {"reroll": reroll}).rolled["d"]["contacts"]

    base, once, twice = cards(0), cards({7: 1}), cards({7: 1, 3: 2})
    assert [n for n in range(54) if base[n] != once[n]] == [6]
    assert [n for n in range(54) if once[n] != twice[n]] == [2]
    assert len({card["situation"]["doing"] for card in twice}) == 54


@pytest.mark.parametrize("seed", range(4))
def test_rerolling_one_figure_keeps_the_rest_of_every_unit(tmp_path, seed):
    def figures(reroll):
        aid = {"make": "squad", "units": ["sappers", "nva-squad"], "reroll": reroll}
        return [
            man
            for side in recon(tmp_path, seed, a=aid).rolled["a"]["sides"]
            for man in side["figures"]
        ]

    pairs = zip(figures(0), figures({3: 1, 8: 2}), strict=True)
    assert [old["id"] for old, new in pairs if old != new] == ["A3", "B2"]


def test_rerolling_an_item_that_is_not_there(tmp_path):
    before = recon(tmp_path, d=DECK).rolled
    assert recon(tmp_path, d=DECK | {"reroll": {55: 1}}).rolled == before
    said = run("check", tmp_path / "test.pack.yaml").output
    assert re.search(r"test.pack.yaml:\d+:\d+: .* no item 55, so this re-roll is set aside", said)


@pytest.mark.parametrize("make", ["rolled-cards", "rolled-list"])
def test_a_table_rolled_without_repeats_goes_through_every_row_in_turn(tmp_path, make):
    write(tmp_path / "t.yaml", "tables: {t: {weights: {Mud: 50, Fog: 1, Ice $(1d1): 1}}}")
    aid = {"make": make, "count": 7, "repeats": False}
    made = rolled(tmp_path, tables=["t.yaml"], aids={"a": aid})
    results = [roll["result"] for roll in made.rolled["a"]["rolls"]]
    assert set(results[:3]) == set(results[3:6]) == {"Mud", "Fog", "Ice 1"}
    assert words(made.document.aids[0]).count("Ice 1") == Counter(results)["Ice 1"]


def test_roll_twice_more(tmp_path):
    write(tmp_path / "t.yaml", "tables: {t: {rows: {1-2: gem, 3: $(t) $(t)}, roll: d3}}")
    made = rolled(tmp_path, tables=["t.yaml"], aids={"a": {"make": "rolled-list", "count": 900}})
    gems = Counter(len(roll["result"].split()) for roll in made.rolled["a"]["rolls"])
    # One gem has a chance of 2/3, and two of 1/3 x 4/9; these are three standard deviations.
    assert abs(gems[1] - 600) < 43 and abs(gems[2] - 133) < 32


def test_an_aid_can_follow_another(tmp_path):
    text = """
    aids:
      tally:
        inputs: {of: {aid: squad}}
        steps: {names: of.order.name}
        parts: [{blocks: [{text: $(names)}]}]
    """
    write(tmp_path / "t.yaml", text)
    keys = {"game": "recon", "tables": ["t.yaml"]}
    made = rolled(tmp_path, **keys, aids={"t": {"make": "tally", "of": "a"}, "a": SQUAD})
    assert made.rolled["t"]["names"] == [man["name"] for man in made.rolled["a"]["order"]]
    with pytest.raises(PlayaidError, match="no squad called `b`"):
        rolled(tmp_path, **keys, aids={"t": {"make": "tally", "of": "b"}, "a": SQUAD})


@pytest.mark.parametrize(
    "aids",
    [
        {f"d{n}": {"make": "deck", "count": 1000} for n in range(11)},
        {f"s{n}": {"make": "squad", "size": 200} for n in range(51)},
        {"c": {"make": "cards", "from": [{"title": "A", "copies": 6000}] * 2}},
        {"s": {"make": "squad", "units": [{"unit": "sappers", "size": 200}] * 51}},
    ],
)
def test_over_ten_thousand_cards_or_figures_are_refused(tmp_path, aids):
    with pytest.raises(PlayaidError, match="over 10,000"):
        recon(tmp_path, **aids)


def test_a_pack_named_with_accents_has_one_seed_on_every_system(tmp_path):
    composed, decomposed = "caf\u00e9", "cafe\u0301"
    made = rolled(tmp_path, name=decomposed, game="recon", aids={"a": SQUAD})
    assert made.document.seed == composed


def test_a_reroll_that_would_draw_the_same_row_draws_another(tmp_path):
    def cards(reroll):
        aid = {"make": "deck", "count": 18, "reroll": reroll}
        decks = rolled(tmp_path, game="corps", seed="z", aids=dict.fromkeys("abcdefgh", aid))
        return [deck["cards"] for deck in decks.rolled.values()]

    for before, after in zip(cards(0), cards({6: 1}), strict=True):
        assert [n + 1 for n in range(18) if before[n] != after[n]] == [6]


@pytest.mark.parametrize("item", [0, 1])
def test_each_further_reroll_changes_the_item_again(tmp_path, item):
    write(tmp_path / "t.yaml", "tables: {t: {weights: {Mud: 30, Fog: 1}}}")

    def result(times):
        aid = {"make": "rolled-list", "count": 1, "reroll": {item: times}}
        return rolled(tmp_path, tables=["t.yaml"], aids={"a": aid}).rolled["a"]["rolls"][0][
            "result"
        ]

    results = [result(times) for times in range(6)]
    assert all(one != following for one, following in pairwise(results))


@pytest.mark.parametrize(
    ("aid", "note"),
    [
        (
            {"make": "rolled-list", "count": 2, "repeats": False, "reroll": {2: 1}},
            "cannot change item 2",
        ),
        ({"make": "table-sheet", "reroll": 1}, "`reroll` changes nothing"),
    ],
)
def test_a_reroll_that_cannot_change_anything_says_so(tmp_path, aid, note):
    write(tmp_path / "t.yaml", "tables: {t: {rows: [Mud, Fog]}}")
    result = run("build", write_pack(tmp_path, tables=["t.yaml"], aids={"a": aid}), "-o", tmp_path)
    assert result.exit_code == 0 and note in result.stdout
