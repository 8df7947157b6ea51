"""A game of the user's with a second language's text beside it."""

import json
from pathlib import Path

import pytest

import playaid
from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.form_filling import fill
from tests.tools import page_texts, run, words, write

GAME = """
game: {title: Marsh, credit: By Ann, credits: [Thanks to Bob.]}
rulings: {wading: Wading takes $(values.turns) turns.}
values: {turns: 2, bite: 1d4}
tables:
  beast:
    title: Beasts
    about: Roll at dusk.
    roll: 1d6
    columns: [name, size]
    rows: {1-3: [Eel, large], 4 or more: [Heron, plain]}
  find:
    rows: ["$(2d6) coins in a $(metal) box"]
  metal:
    rows: [tin, "**lead**"]
aids:
  deck:
    title: Meetings
    steps:
      cards:
        times: 6
        steps:
          beast: {roll: beast}
          heron: {roll: beast, where: it.name == 'Heron'}
          find: {roll: find}
          call: {text: The $(beast.name) calls.}
          mood: "'calm' if beast.name == 'Eel' else 'wild'"
          odd: {when: "call == 'The Eel calls.' and mood == 'calm'", roll: d100}
    parts:
      - layout: card
        for: card in cards
        title: $(card.heron.name)
        blocks:
          - fields: {Find: $(card.find), Mood: $(card.mood), Bite: $(values.bite)}
          - text: $(card.call) $(plural(2, 'leg')), $(f'{card.mood} for {values.turns} days')
          - track: {boxes: 2, style: $(card.beast.size)}
  rules:
    parts:
      - blocks:
          - table: beast
          - markdown: "Wait *$(values.turns)* turns[^wading]."
  record:
    inputs:
      from: {as: roster, default: [{name: Ann, cuts: 0}], columns: {name: text, prize: text, cuts: 0-6}}
    steps:
      folk: {for: row in roster, steps: {_metal: {roll: beast}, one: "record(row, prize=either(row.prize, _metal.name), cuts=either(row.cuts, 0))"}}
    next: {from: folk.one}
    parts:
      - for: pc in folk.one
        fillable: true
        blocks:
          - entries: {Prize: {text: $(pc.prize), feeds: pc.prize}}
          - track: {boxes: 6, ticked: pc.cuts, feeds: pc.cuts}
"""
GERMAN = """
Marsh: Moor
By Ann: Von Ann
Thanks to Bob.: Dank an Bob.
Wading takes $(values.turns) turns.: Waten dauert $(values.turns) Züge.
Beasts: Tiere
Roll at dusk.: Abends würfeln.
name: Name
size: Größe
Eel: Aal
Heron: Reiher
large: groß
plain: schlicht
Find: Fund
$(2d6) coins in a $(metal) box: Eine Dose aus $(metal) mit $(2d6) Münzen
Metal: Metall
tin: Zinn
"**lead**": "**Blei**"
Meetings: Begegnungen
The $(beast.name) calls.: Der $(beast.name) ruft.
calm: ruhig
wild: =
Mood: Laune
Bite: Biss
leg: {one: Bein, other: Beine}
$(card.mood) for $(values.turns) days: $(values.turns) Tage lang $(card.mood)
Rules: Regeln
Record: Bogen
Prize: Beute
"Wait *$(values.turns)* turns[^wading].": "*$(values.turns)* Züge warten[^wading]."
"""
PACK = """
title: Dusk
game: marsh
aids:
  deck: {make: deck}
  rules: {make: rules}
  record: {make: record}
  loot: {make: cards, from: loot.csv}
"""
LOOT = """
Name,Name (de),Kind,Kind (de),Weight,Weight (kg),Text,Text (de)
Light,Licht,Tool,Werkzeug,2,1,**Burns** long.,**Brennt** lange.
Light,Leicht,Tool,,4,2,Floats.,Schwimmt.
"""
LABELS = "Dusk: Dämmerung\nLoot: Plunder\nKind: Art\nWeight: Last\nWeight (kg): Last (kg)\n"


def project(folder):
    write(folder / "marsh/game.yaml", GAME)
    write(folder / "marsh/translations/de.yaml", GERMAN)
    write(folder / "translations/de.yaml", LABELS)
    write(folder / "loot.csv", LOOT)
    return write(folder / "dusk.pack.yaml", PACK)


@pytest.fixture
def pack(tmp_path):
    return project(tmp_path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    pack = project(folder)
    results = [run("build", pack, "-o", folder, *more) for more in ([], ["--language", "de"])]
    assert [(r.exit_code, r.stderr, "Note" in r.stdout) for r in results] == [(0, "", False)] * 2
    return folder


def text_of(pack, aid, language="de", seed=None):
    return words(assemble(open_pack(pack, language=language), seed, only=[aid]).document.aids[0])


def test_both_editions_lie_side_by_side_and_roll_alike(built):
    first, second = (json.loads((built / f"dusk{end}.json").read_bytes()) for end in ("", "-de"))
    assert first["aids"].keys() == second["aids"].keys()
    for seed in "abc":
        english, german = (playaid.load_pack(built / "dusk", language=code).roll(seed) for code in ("", "de"))  # fmt: skip
        assert english == german
    assert {card["odd"] is None for card in english["deck"]["cards"]} == {True, False}


def test_the_second_edition_has_all_its_text_and_none_of_the_first(built):
    text = " ".join(page_texts(built / "dusk-de.pdf")).casefold()
    wanted = "Dämmerung|Moor|Von Ann|Dank an Bob.|Waten dauert 2 Züge|Tiere|Abends würfeln.|Größe|Reiher|Begegnungen|2 Beine|2 Tage lang wild|1W4|2 Züge warten|Plunder|Licht|Leicht|Brennt lange.|Last (kg)"  # fmt: skip
    assert [each for each in wanted.split("|") if each.casefold() not in text] == []
    assert text.count("werkzeug") == 2
    typed = "marsh thanks wading beast eel heron coins calls calm legs days wait loot light tool weight mood rules meetings"  # fmt: skip
    assert [word for word in typed.split() if word in text] == []


def test_the_first_edition_has_none_of_the_second(built):
    text = " ".join(page_texts(built / "dusk.pdf"))
    assert "Heron" in text and "WEIGHT (KG)" in text.upper()
    assert [word for word in ("Reiher", "Licht", "(de)", "(DE)") if word in text] == []


def german_finds(cards):
    metals = {"tin": "Zinn", "**lead**": "Blei"}
    parts = (card["find"].split() for card in cards)
    return [f"Eine Dose aus {metals[each[4]]} mit {each[0]} Münzen" for each in parts]


def test_rolls_keep_their_places_when_a_translation_moves_them(pack):
    text = text_of(pack, "deck")
    finds = german_finds(playaid.load_pack(pack).roll()["deck"]["cards"])
    assert [find for find in finds if find not in text] == []


def test_what_is_kept_serves_both_editions_under_any_seed(pack):
    before = [text_of(pack, "deck", code) for code in ("en", "de")]
    pack.write_text(PACK + "language: de\n", encoding="utf-8")
    assert run("keep", pack, "deck").exit_code == 0
    pack.write_text(PACK, encoding="utf-8")
    assert [text_of(pack, "deck", code, seed="other") for code in ("en", "de")] == before
    assert "Note" not in run("check", pack).stdout


def test_a_form_filled_in_the_second_edition_carries_over_as_typed(built):
    filled = fill(built / "dusk-de.pdf", built / "filled.pdf", {"Ann: cuts 1": True})
    result = run("next", built / "dusk.pack.yaml", "later", "--from", filled)
    assert result.exit_code == 0, result.stderr
    [row] = playaid.load_pack(built / "later").roll()["record"]["roster"]
    assert row["cuts"] == 1 and row["prize"] in ("Eel", "Heron")


def test_a_changed_text_is_reported_as_stale_and_untranslated(pack):
    assert run("check", pack).stdout.strip().endswith("4 aids, also in de")
    write(pack.parent / "marsh/game.yaml", GAME.replace("Roll at dusk.", "Roll at dawn."))
    notes = run("check", pack).stdout
    assert "game.yaml:7:12: no translation into de for 1 text" in notes
    assert "de.yaml:6:1: nothing has the text `Roll at dusk.` any more; if it has become `Roll at dawn.`" in notes  # fmt: skip


def test_translate_adds_only_what_is_missing(pack):
    files = pack.parent / "marsh/translations", pack.parent / "translations"
    assert "Every text is listed already." in run("translate", pack, "de").stdout
    run("translate", pack, "pl")
    of_game, of_pack = ((folder / "pl.yaml").read_text(encoding="utf-8") for folder in files)
    assert 'leg: {one: "", few: "", many: ""}' in of_game and 'Floats.: ""' in of_pack
    write(files[0] / "pl.yaml", of_game.replace('Eel: ""', "Eel: Węgorz"))
    write(pack.parent / "marsh/game.yaml", GAME.replace("Roll at dusk.", '"Roll: twice."'))
    assert "Added 1 text" in run("translate", pack, "pl").stdout
    assert "Węgorz" in text_of(pack, "rules", "pl")


@pytest.mark.parametrize(
    ("translation", "message"),
    [
        ("$(3d6) $(metal)", "the original has no `$(3d6)`"),
        ("$(2d6) Münzen", "this lacks `$(metal)`"),
    ],
)
def test_a_translation_cannot_change_what_is_rolled(pack, translation, message):
    write(pack.parent / "translations/de.yaml", f"$(2d6) coins in a $(metal) box: {translation}")
    result = run("check", pack)
    assert result.exit_code == 1 and f"de.yaml:1:33: {message}" in result.stderr


def test_a_built_in_games_text_stays_english(tmp_path):
    pack = write(tmp_path / "a.pack.yaml", "title: Raid\ngame: recon\naids: {a: {make: squad}}")
    write(tmp_path / "translations/de.yaml", "Raid: Überfall\nName: Rufname\nWeapon: Waffe")
    text = text_of(pack, "a")
    assert "Weapon" in text and "Rufname" not in text and "Waffe" not in text
    assert open_pack(pack, language="de").notes == []


def test_a_german_pack_takes_the_games_german_and_needs_none_of_its_own(pack):
    text = "title: Abend\nlanguage: de\ngame: ../marsh\naids: {regeln: {make: rules}}"
    german = write(pack.parent / "abend/abend.pack.yaml", text)
    assert "Abends würfeln." in text_of(german, "regeln", language="")
    assert open_pack(german).notes == []


def test_the_publishers_example_has_a_whole_german_edition():
    example = Path(__file__).parents[2] / "examples/publisher/spring-tide.pack.yaml"
    assert run("check", example).stdout.strip().endswith("also in de")
    text = text_of(example, "deck")
    assert "Schiffsglocke" in text and "Springflut" in text and "Spring Tide" not in text


def test_an_edition_prints_the_markdown_file_that_its_translation_names(tmp_path):
    text = "aids: {a: {make: sheet, blocks: [markdown: story.md]}}"
    pack = write(tmp_path / "a.pack.yaml", text)
    write(tmp_path / "story.md", "The tide turns.")
    write(tmp_path / "de/story.md", "Die Flut kommt.")
    assert "no translation into de" in str(open_pack(pack, language="de").notes)
    write(tmp_path / "translations/de.yaml", "story.md: de/story.md")
    english, german = (text_of(pack, "a", code) for code in ("en", "de"))
    assert "The tide turns." in english and "Flut" not in english
    assert "Die Flut kommt." in german and "tide" not in german
    (tmp_path / "de/story.md").unlink()
    result = run("check", pack)
    assert result.exit_code == 1 and "no file called `de/story.md`" in result.stderr


@pytest.mark.parametrize(
    ("other", "arguments"),
    [
        ("x-de", ["x", "--language", "de"]),
        ("X-DE", ["x", "--language", "German", "--for", "press"]),
        ("more/x-de", [".", "--language", "de"]),
        ("x-proof", ["x", "--proof"]),
    ],
)
def test_an_edition_or_a_proof_never_takes_another_packs_files(
    tmp_path, monkeypatch, other, arguments
):
    monkeypatch.chdir(tmp_path)
    text = "aids: {a: {make: cards, from: [{name: Eel}], front: stat-block}}"
    write(tmp_path / "x.pack.yaml", text)
    write(tmp_path / f"{other}.pack.yaml", text + "\nlanguage: de")
    result = run("build", *arguments)
    assert result.exit_code and "would both write x-" in result.stderr
    assert not (tmp_path / "output").exists()
