"""A process that has rolled a pack before gives just what a new process would."""

import pytest

from playaid.compose.assembly import assemble
from playaid.compose.rolling.aid_rolls import Rolls
from playaid.errors import PlayaidError
from playaid.files.read import loaded_games
from playaid.layout.page_data import to_json
from playaid.rules.rollers import Seeded
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import open_pack
from tests.tools import write

GAME = """
game: {title: Heath}
options:
  hard: {type: flag, default: false}
tables:
  beasts:
    rows: [Hare, "*Old* fox", Stoat, Adder, Crow, Boar, Owl, Toad, Lynx, Wolf, Bear, Elk]
records:
  meeting:
    inputs: {where: {type: text}}
    steps:
      beast: {draw: beasts}
      many: {roll: d100}
      odds: chance('d6', result > (4 if options.hard else 2))
      hills: count(pack_inputs('deck')) + given('where')
aids:
  deck:
    inputs: {count: {range: 1-99, default: 4}, where: {type: text, default: Moor}}
    items: cards
    draws: shared
    steps:
      cards: {use: meeting, times: count, with: {where: where}}
    parts:
      - {layout: card, for: card in cards, title: $(card.beast), foot: $(card.many) $(card.where)}
"""


def pack_text(first="", second="", keys=""):
    aids = f"aids:\n  a: {{make: deck, {first}}}\n  b: {{make: deck, {second}}}\n"
    return f"game: heath\n{keys}\n{aids}"


def made(folder, text):
    assembled = assemble(open_pack(write(folder / "p.pack.yaml", text)))
    faces = [to_json(deck.cards) for aid in assembled.document.aids for deck in aid.decks]
    return assembled.rolled, assembled.chances, assembled.options_read, assembled.notes, faces


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "heath/game.yaml", GAME)
    made(tmp_path, pack_text())
    return tmp_path


@pytest.mark.parametrize(
    "text",
    [
        pack_text(),
        pack_text("reroll: {2: 3}"),
        pack_text("reroll: 1"),
        pack_text("edit: {1: {beast: Wolf}}", "reroll: {1: 1}"),
        pack_text("edit: {0: {count: 6}}"),
        pack_text("count: 5"),
        pack_text("where: Moor"),
        pack_text("seed: own"),
        pack_text(keys="seed: other"),
        pack_text(keys="options: {hard: true}"),
        pack_text(keys="markup: false"),
        pack_text(keys="language: de"),
        pack_text() + "  c: {make: deck}",
    ],
)
def test_any_change_gives_what_a_new_process_gives(folder, text):
    before, after = made(folder, pack_text()), made(folder, text)
    assert made(folder, pack_text()) == before
    loaded_games._games.clear()
    assert after == made(folder, text)


def test_a_reroll_rolls_no_other_card(folder, monkeypatch):
    paths, roll = [], Seeded.roll
    monkeypatch.setattr(Seeded, "roll", lambda *given: paths.append(given[2].text) or roll(*given))
    made(folder, pack_text(second="reroll: {2: 1}"))
    assert paths
    assert all(path.startswith("b/cards/2~") for path in paths)


def test_a_game_is_read_again_when_a_file_changes_or_is_added(folder):
    write(folder / "heath/game.yaml", GAME.replace("roll: d100", "roll: d1+200"))
    assert {card["many"] for card in made(folder, pack_text())[0]["a"]["cards"]} == {201}
    write(folder / "heath/more.yaml", "records:\n  lost:\n    steps: {a: nowhere}")
    for _ in range(2):
        with pytest.raises(PlayaidError, match=r"more\.yaml:3:16: unknown name"):
            made(folder, pack_text())


def test_an_input_that_has_moved_keeps_its_new_place(folder):
    for line in (4, 6):
        text = pack_text("where: Fen", keys="\n" * (line - 4))
        pack = open_pack(write(folder / "p.pack.yaml", text))
        rolls = Rolls(pack, pack.seed, RuleEngine(pack.game, pack.options))
        assert rolls.of(pack.requested_aids[0])["cards"][0]["where"].place.line == line


@pytest.mark.parametrize(
    ("text", "file", "content"),
    [
        (pack_text(keys="tables: [beasts.csv]"), "beasts.csv", "d2,result\n1,{0}s\n2,{0}\n"),
        (pack_text("count: 12", keys="language: de"), "translations/de.yaml", "Hare: {0}\n"),
        ("aids: {a: {make: cards, from: list.csv}}", "list.csv", "title\n{0}\n"),
        ("aids: {a: {make: sheet, blocks: [map: land.csv]}}", "land.csv", "{0},open\nopen,open\n"),
    ],
)
def test_an_edited_file_is_read_again(folder, text, file, content):
    for word in ("woods", "swamp"):
        write(folder / file, content.format(word))
        result = made(folder, text)
        assert word in repr(result)
    loaded_games._games.clear()
    assert result == made(folder, text)


def test_the_options_that_an_aid_sets_reach_no_other_pack(folder):
    hard = "aids: {cave: {options: {hard: true}, parts: [{layout: card, title: Cave}]}}"
    write(folder / "heath/cave.yaml", hard)
    for make, is_hard in (("cave", True), ("deck", False)):
        pack = open_pack(
            write(folder / "p.pack.yaml", f"game: heath\naids: {{a: {{make: {make}}}}}")
        )
        assert bool(pack.options["hard"]) is is_hard
