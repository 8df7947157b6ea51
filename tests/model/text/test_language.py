"""A pack's `language` and `words`, and the spelling of numbers and dice."""

import pikepdf
import pytest
import yaml

from playaid.model.rolls.dice import parse_dice
from playaid.model.rolls.ranges import OPEN, RollRange, parse_spans
from playaid.model.text.language import SHIPPED, Language, shipped_words
from playaid.services.loading import open_pack
from tests.tools import page_texts, printed, rolled, run, words, write, write_pack

WEATHER = """
tables:
  weather:
    roll: 2d6
    rows: {4 or less: "Rain for $(1d4) hours", 5-9: Cloud, 10 or more: Sun}
"""


def sheet(folder, *blocks, **keys):
    made = rolled(folder, **keys, aids={"a": {"make": "sheet", "blocks": list(blocks)}})
    return words(made.document.aids[0])


def checked(folder, **keys):
    return run("check", write_pack(folder, **keys, aids={"a": {"make": "cards", "from": ["X"]}}))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["2d6", "4 or less", "1d4 hours", "16.7%"]),
        ("de", ["2W6", "4 oder weniger", "10 oder mehr", "1W4 hours", "16,7 %"]),
        ("fr", ["2d6", "4 ou moins", "16,7 %"]),
        ("es", ["2d6", "4 o menos", "16,7 %"]),
        ("pl", ["2k6", "4 lub mniej", "1k4 hours", "16,7%"]),
    ],
)
def test_a_table_is_spelt_in_the_language(tmp_path, code, expected):
    write(tmp_path / "t.yaml", WEATHER)
    text = sheet(tmp_path, {"table": "weather"}, language=code, tables=["t.yaml"])
    assert [part for part in expected if part not in text] == []


def test_formulas_print_in_the_language_and_typed_text_stays(tmp_path):
    text = (
        "$(chance('d6', result == 1)); $(percent(1 / 8, 1)); $(decimal(7 / 2)); $(f'{12500:,}'); "
        "$(1 < 2); $(bold(2 < 1)); $(ordinal(3)); $(percent(1 / 2) == '50%'); 2d6 1.5 50%"
    )
    expected = "17 %; 12,5 %; 3,5; 12.500; ja; nein; 3.; ja; 2d6 1.5 50%"
    assert expected in sheet(tmp_path, {"text": text}, language="de")


def test_polish_has_three_plural_forms():
    forms = (("one", "karta"), ("few", "karty"), ("many", "kart"))
    said = [Language("pl").form(forms, count) for count in (1, 2, 5, 12, 22)]
    assert said == ["karta", "karty", "kart", "kart", "karty"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [("DE", "de"), ("German", "de"), ("Deutsch", "de"), ("de_at", "de-AT"), ("français", "fr")],
)
def test_a_language_may_be_named_in_any_usual_way(tmp_path, typed, code):
    pack = write_pack(tmp_path, language=typed, aids={"a": {"make": "cards", "from": ["X"]}})
    assert open_pack(pack).game.language.code == code


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"language": "Germen"}, ":1:11: no language called `Germen`; did you mean `de`?"),
        ({"words": {"notez": "N"}}, ":2:3: no word called `notez`; did you mean `notes`?"),
        ({"words": {"seed": "$(sead)"}}, ":2:9: `seed` has no `$(sead)`; did you mean `seed`?"),
        ({"words": {"seed": "Saat"}}, ":2:9: `seed` needs `$(seed)`"),
        ({"words": {"notes": {"one": "N"}}}, "`notes` depends on no count"),
        ({"words": {"ordinal": {"won": "$(place)"}}}, "`won` is not a plural form"),
    ],
)
def test_a_mistake_is_placed_and_mended(tmp_path, keys, message):
    result = checked(tmp_path, **keys)
    assert result.exit_code == 1 and message in result.stderr


def test_a_new_language_is_told_which_words_it_lacks(tmp_path):
    listed = yaml.safe_load(run("list", "words").stdout.replace(" no:", ' "no":').replace(" yes:", ' "yes":'))  # fmt: skip
    assert list(listed["words"]) == list(shipped_words())
    assert "Note" not in checked(tmp_path, language="it", **listed).stdout
    del listed["words"]["notes"]
    assert "lacks 1 word, which will print in English: notes;" in checked(tmp_path, language="it", **listed).stdout  # fmt: skip


@pytest.mark.parametrize("code", SHIPPED)
def test_the_listed_words_can_be_pasted(tmp_path, code):
    text = f"language: {code}\naids: {{a: {{make: cards, from: [X]}}}}\n"
    pack = open_pack(write(tmp_path / "a.pack.yaml", text + run("list", "words", code).stdout))
    assert pack.game.language.words == Language(code).words


def test_one_process_and_one_cache_serve_several_languages(tmp_path):
    """The sheet's own data is alike in all three, as its template says `continued`."""
    aids = {"a": {"make": "sheet", "kicker": "K", "title": "T", "audience": "players", "blocks": [{"list": ["x"] * 260}]}}  # fmt: skip
    own = {"sheet_continued": "$(title), weiter"}
    for keys, word in [
        ({}, "continued"),
        ({"words": own}, "weiter"),
        ({"language": "fr"}, "suite"),
    ]:
        pages, _ = printed(tmp_path, **keys, print={"cover": False}, aids=aids)
        assert word in pages[1]


@pytest.mark.parametrize(("keys", "breaks"), [({}, True), ({"game": "fimp"}, False), ({"language": "en"}, False)])  # fmt: skip
def test_only_text_in_the_packs_language_is_hyphenated(tmp_path, keys, breaks):
    card = {"name": "A", "text": "Die Donaudampfschifffahrt und Versicherungsgesellschaften. " * 4}
    keys = {"language": "de", "print": {"cover": False}} | keys
    [page], _ = printed(tmp_path, **keys, aids={"a": {"make": "cards", "from": [card]}})
    # PDFium reads a hyphen at the end of a line as U+FFFE.
    assert ("\ufffe" in page) == breaks
    assert page.replace("\ufffe", "").count("Versicherungsgesellschaften") == 4


def test_the_calibration_leaf_is_in_the_language(tmp_path):
    run("calibrate", "--language", "Polish", "-o", tmp_path / "c.pdf")
    front, back = page_texts(tmp_path / "c.pdf")
    assert "Czy skala się zgadza?" in front and "print: {offset: [x, y]}" in back
    with pikepdf.open(tmp_path / "c.pdf") as pdf:
        assert pdf.Root.Lang == "pl"


@pytest.mark.parametrize(
    ("typed", "english"),
    [("2W6", "2d6"), ("k6", "d6"), ("W66", "d66"), ("3k6+W4-1", "3d6+d4-1"), ("4k6k3", "4d6kh3"), ("W%", "d%")],
)  # fmt: skip
def test_german_and_polish_dice_are_read(typed, english):
    assert parse_dice(typed)[1:] == parse_dice(english)[1:]


def test_only_a_dies_own_letter_is_respelt():
    assert Language("pl").dice("4d6dl1 + 2W6k1") == "4k6dl1 + 2k6k1"


def test_what_may_be_no_die_is_refused():
    assert parse_dice("K98") is None
    assert "`5d10kh3` to keep three" in run("odds", "5k3").stderr


@pytest.mark.parametrize(
    ("key", "span"),
    [("4 oder weniger", (-OPEN, 4)), ("10 ou plus", (10, OPEN)), ("4 o menos", (-OPEN, 4)), ("2 do 5", (2, 5)), ("2 bis 5", (2, 5))],
)  # fmt: skip
def test_rolls_are_read_in_each_language(key, span):
    assert parse_spans(key) == [RollRange(*span)]
