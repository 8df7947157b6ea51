"""Aids that share their draws, in a game of twelve rows."""

import pytest

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from playaid.workbench.editing.item_edits import next_rerolls
from tests.tools import run, write, write_pack

GAME = """
tables:
  sights: {rows: [Ash, Birch, Cedar, Elm, Fir, Hazel, Larch, Maple, Oak, Pine, Rowan, Yew]}
  moods: {minor: true, rows: [Calm, Cross, Glad, Sad, Shy, Sly, Tired, Vain, Wild]}
aids:
  walk: &walk
    draws: shared
    inputs: {count: {range: 1-20, default: 3}, after: {aid: walk}}
    steps:
      cards: {times: count, steps: {sight: {draw: sights}, mood: {draw: moods}, luck: {roll: d1000}}}
    parts: [{title: Walk, blocks: [text: $(join(cards.sight))]}]
  camp: {<<: *walk, draws: first}
  stroll: {<<: *walk, draws: own}
"""
WALK = {"make": "walk"}
SEEDS = [f"s{n}" for n in range(8)]


@pytest.fixture
def pack(tmp_path):
    write(tmp_path / "wood/game.yaml", GAME)
    return lambda **aids: open_pack(write_pack(tmp_path, game="wood", seed="s0", aids=aids))


def cards(pack, seed="s0", only=()):
    return {aid: made["cards"] for aid, made in assemble(pack, seed, only=only).rolled.items()}


def sights(rolled):
    return [card["sight"] for aid in rolled.values() for card in aid]


def changes(before, after):
    return [
        (aid, number, field)
        for aid in before
        for number, (old, new) in enumerate(zip(before[aid], after[aid], strict=True), 1)
        for field in old
        if old[field] != new[field]
    ]


def test_no_row_repeats_while_any_remain(pack):
    twelve = pack(a=WALK, b=WALK | {"count": 6}, c={"make": "camp"})
    more = pack(a=WALK | {"count": 9}, b=WALK | {"count": 9})
    for seed in SEEDS:
        assert len(set(sights(cards(twelve, seed)))) == 12
        assert len(set(sights(cards(more, seed))[:12])) == 12


def test_a_later_aid_changes_no_earlier_one_and_only_prints_the_same(pack):
    first = WALK | {"reroll": {2: 1}}
    short, long = pack(a=first), pack(a=first, b=WALK, c=WALK)
    for seed in SEEDS:
        whole = cards(long, seed)
        assert whole["a"] == cards(short, seed)["a"]
        assert whole["c"] == cards(long, seed, ["c"])["c"]


@pytest.mark.parametrize("make", ["camp", "stroll"])
def test_other_aids_draw_as_if_alone(pack, make):
    alone = cards(pack(z={"make": make}))["z"]
    assert cards(pack(a=WALK | {"count": 9}, y={"make": make}, z={"make": make}))["z"] == alone


def test_a_reroll_moves_only_the_draws_that_it_takes(pack):
    plain, rerolled = (
        pack(a=WALK, b=WALK, c=WALK),
        pack(a=WALK | {"reroll": {2: 1}}, b=WALK, c=WALK),
    )
    taken = 0
    for seed in SEEDS:
        before, after = cards(plain, seed), cards(rerolled, seed)
        clash = [
            (aid, number, "sight")
            for aid, earlier in {"b": "a", "c": "ab"}.items()
            for number, card in enumerate(before[aid], 1)
            if card["sight"] in sights({name: after[name] for name in earlier})
        ]
        assert [one for one in changes(before, after) if one[:2] != ("a", 2)] == clash
        assert len(set(sights(after))) == 9
        taken += len(clash)
    assert taken


def test_the_workbench_picks_a_reroll_that_changes_nothing_else(pack):
    plain = pack(a=WALK, b=WALK | {"count": 6})
    for item in (1, 2, 3):
        chosen = next_rerolls(plain, assemble(plain), plain.requested_aids[0], item)
        after = cards(pack(a=WALK | {"reroll": chosen}, b=WALK | {"count": 6}))
        assert {one[:2] for one in changes(cards(plain), after)} == {("a", item)}


def test_an_edit_moves_nothing_else(pack):
    after = cards(pack(a=WALK | {"edit": {1: {"luck": 0}}}, b=WALK))
    assert changes(cards(pack(a=WALK, b=WALK)), after) == [("a", 1, "luck")]


@pytest.mark.parametrize("aid", "ab")
def test_both_earlier_and_later_aids_give_way_to_what_is_kept(pack, aid):
    before = cards(unkept := pack(a=WALK, b=WALK))
    assert run("keep", unkept.path, aid).exit_code == 0
    kept = open_pack(unkept.path)
    assert cards(kept) == before
    for seed in SEEDS[1:]:
        after = cards(kept, seed)
        assert after[aid] == before[aid] and len(set(sights(after))) == 6


def test_an_aid_draws_after_a_later_one_that_it_is_given(pack):
    both = pack(a=WALK | {"count": 6, "after": "b"}, b=WALK | {"count": 6})
    assert len(set(sights(cards(both)))) == 12
    assert cards(both, only=["b"])["b"] == cards(both)["b"]
