"""Removing an aid that others depend on never breaks the pack."""

import json
import re

import pytest
import yaml

OTHER = "z: {make: sheet, blocks: [text: Hello]}"


def aids_of(bench):
    assert bench.client.get("/pack/rules?file=night.pack.yaml").status_code == 200  # no problem
    return yaml.safe_load(bench.read())["aids"]


@pytest.mark.parametrize(
    ("game", "first", "second", "left"),
    [
        ("corps", "record-sheet", "squad, team: a", {}),
        ("rapid-fire", "squad", "record-sheet, force: a", {}),
        ("recon", "squad", "tokens, squad: [a, c]", {"squad": ["c"]}),
    ],
)
def test_an_aid_that_can_stand_alone_is_unlinked(bench, game, first, second, left):
    aids = f"a: {{make: {first}}}, b: {{title: The second, make: {second}}}, c: {{make: squad}}"
    bench.write(f"game: {game}\naids: {{{aids}}}")
    assert "Used by The second." in bench.words(aid="a")
    assert "“The second” no longer uses it." in bench.edit("remove", aid="a").text
    assert aids_of(bench)["b"] == {"title": "The second", "make": second.split(",")[0], **left}


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        ("recon", "squad", "initiative-cards, fights: a"),
        ("recon", "squad", "tokens, squad: a"),
        ("recon", "squad", "tokens"),
        ("recon", "deck, count: 2", "box"),
        ("recon", "deck, count: 2", "box, deck: a"),
        ("t2k", "map, size: 6x5", "journey, map: a, route: ['0101', '0302']"),
    ],
)
def test_one_that_cannot_goes_only_when_asked(bench, game, first, second):
    aids = f"a: {{make: {first}}}, b: {{title: The second, make: {second}}}, {OTHER}"
    bench.write(text := f"game: {game}\naids: {{{aids}}}")
    page = bench.edit("remove", aid="a", status=409).text
    assert "“The second” cannot be made without" in page
    assert "Remove both" in page
    assert bench.read() == text
    bench.edit("remove", aid="a", insist=True)
    assert list(aids_of(bench)) == ["z"]


def test_what_is_kept_of_it_goes_too_and_undo_brings_all_back(bench, folder):
    bench.write(text := f"game: recon\naids: {{a: {{make: squad, size: 2}}, {OTHER}}}")
    bench.edit("keep", aid="a", number=1)
    kept = (folder / "night.kept.yaml").read_bytes()
    assert "with what was kept" in bench.edit("remove", aid="a").text
    assert not (folder / "night.kept.yaml").exists()
    bench.edit("undo")
    assert (bench.read(), (folder / "night.kept.yaml").read_bytes()) == (text, kept)


def test_an_aid_that_goes_with_its_table_is_removed_like_any_other(bench, folder):
    (folder / "sky.csv").write_text("d6,result\n1-3,Rain\n4-6,Sun\n")
    aids = f"a: {{make: rolled-cards, table: sky, count: 2}}, b: {{make: box, deck: a}}, {OTHER}"
    bench.write(text := f"tables: [sky.csv]\naids: {{{aids}}}")
    bench.edit("keep", aid="a", number=1)
    page = bench.edit("remove", at=["table", "sky"], status=409).text
    assert bench.read() == text
    offer = json.loads(re.search("data-do='([^']*)'[^>]*>Remove both", page)[1])
    bench.edit(**offer)
    assert list(aids_of(bench)) == ["z"]
    assert "sky.csv" not in bench.read()
    assert not (folder / "night.kept.yaml").exists()


def test_a_new_pack_takes_nothing_that_was_kept_of_a_removed_one(bench, folder):
    (folder / "my-pack.kept.yaml").write_text("kept: []\n")
    assert "my-pack-2.pack.yaml" in bench.client.post("/start").json["go"]
