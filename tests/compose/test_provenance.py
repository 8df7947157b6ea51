"""One † on a card or at a block, none on what the user typed, and the details on the cover."""

import pdfplumber
import pytest

from tests.tools import marked, page_texts, printed, rolled, run, words, write, write_pack

GAME = """
    game:
      title: Marsh
      cover:
        pattern: hexes
        emblem: duck
        icons: [grass]
        motto: Wade $(values.pace) miles a day.
        points: [{icon: eye, text: Look first.}]
    values: {pace: 4}
    rulings:
      ties: The defender wins a tie.
      wading: Wading is half speed.
      fog: Fog lifts at noon.
      dice: Dice have six sides.
    tables:
      doings: {title: Marsh doings, source: house, rows: [Cutting reeds.]}
      paces: {title: Paces away, source: house, rows: [30]}
      birds: {title: Marsh birds, source: house, rows: [Bittern]}
    records:
      meeting:
        steps: {doing: {roll: doings}, paces: {roll: paces}}
    aids:
      deck:
        title: Meetings
        inputs: {count: {range: 1-30, default: 2}}
        steps: {met: {times: count, use: meeting}}
        parts:
          - layout: card
            for: one in met
            title: Stranger
            foot: Day
            blocks:
              - figures: {"Paces[^paces]": $(one.paces)}
              - text: $(one.doing)[^doings]
          - kicker: Rosters · Marsh
            title: Meetings
            blocks:
              - roster: one in met
                columns: {"Doing[^doings]": $(one.doing), "Paces[^paces]": $(one.paces)}
      scene:
        inputs: {doing: text, paces: number}
        steps: {met: {use: meeting}}
        parts:
          - blocks:
              - text: $(bold(upper(doing or met.doing)))[^doings]
              - figures: {"Paces[^paces]": $(paces or met.paces) yd}
      rules:
        audience: players
        parts:
          - blocks:
              - text: The defender wins a tie.[^ties]
              - fields: {"Wading[^wading]": Half speed}
      weather:
        parts: [{blocks: [{text: "Fog lifts at noon.[^fog] Birds call.[^birds]"}]}]
"""


@pytest.fixture
def marsh(tmp_path):
    write(tmp_path / "marsh/game.yaml", GAME)
    return tmp_path


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    write(folder / "marsh/game.yaml", GAME)
    aids = {
        "deck": {"make": "deck", "count": 3, "edit": {3: {"doing": "Asleep.", "paces": 31}}},
        "own": {"make": "scene", "doing": "Mourning Ulf († 1410).", "paces": 12},
        "rules": {"make": "rules"},
    }
    printed(folder, game="marsh", aids=aids)
    return folder / "out/test.pdf"


def daggers(page):
    return [char for char in page.chars if char["text"] == "†"]


def test_a_card_has_one_dagger_at_the_right_of_its_foot_unless_it_is_all_the_users(pdf):
    page = pdfplumber.open(pdf).pages[1]
    feet = page.search("Day")
    on_feet = [char for char in daggers(page) if abs(char["top"] - feet[0]["top"]) < 1]
    assert len(feet) == 3 and len(on_feet) == 2
    assert len(daggers(page)) == 2 + 1  # and the legend's
    inside_the_margins = (63.5 - 2 * 3.4) / 25.4 * 72
    for foot, dagger in zip(feet, on_feet, strict=False):
        assert dagger["x1"] - foot["x0"] == pytest.approx(inside_the_margins, abs=1)


def test_a_table_has_one_dagger_at_its_foot(pdf):
    page = pdfplumber.open(pdf).pages[2]
    dagger, _legend = sorted(daggers(page), key=lambda char: char["top"])
    [last_row] = page.search("Asleep")
    assert abs(dagger["bottom"] - last_row["bottom"]) < 12 and dagger["x0"] > page.width * 0.9


def test_the_users_own_dagger_stays_and_gets_no_legend(pdf):
    page = page_texts(pdf)[3]
    assert "ULF († 1410)" in page and page.count("†") == 1 and "house content" not in page


def test_a_ruling_is_marked_on_its_sentence_and_not_on_a_label(pdf):
    page = page_texts(pdf)[4]
    assert "wins a tie.‡" in page and "WADING Half speed" in page
    assert "† house content or ruling" in page and page.count("‡") == page.count("†") == 2


def test_only_the_referees_pages_point_to_the_cover(pdf):
    pointing = ["see cover" in page for page in page_texts(pdf)]
    assert pointing == [False, True, True, False, False]


def test_without_a_cover_the_legend_stands_alone(marsh):
    (page,), _ = printed(marsh, game="marsh", aids={"a": {"make": "scene"}}, print={"cover": False})
    assert "† house content" in page and "cover" not in page


def test_the_cover_lists_what_this_pack_used(pdf):
    cover = page_texts(pdf)[0]
    assert "Paces away · Marsh doings" in cover
    assert "wins a tie." in cover and "half speed." in cover
    assert "Dice have six sides." in cover  # no page marks it, so it holds throughout
    assert "Marsh birds" not in cover and "Fog lifts" not in cover


def test_the_contents_say_what_an_aid_holds_and_nothing_twice(pdf):
    cover = page_texts(pdf)[0]
    assert "Meetings 3 cards · Rosters Referee 2–3" in cover
    assert "RULES Rules Players 5" in cover


def test_the_cover_has_the_games_words(pdf):
    cover = page_texts(pdf)[0]
    assert "Wade 4 miles a day." in cover and "Look first." in cover


@pytest.mark.parametrize(
    ("given", "left"),
    [
        ({}, {"doings", "paces"}),
        ({"doing": "Singing"}, {"paces"}),
        ({"paces": 30}, {"doings"}),
        ({"edit": {0: {"doing": "Singing"}}}, {"paces"}),
    ],
)
def test_a_value_that_the_user_gave_loses_its_mark(marsh, given, left):
    made = rolled(marsh, game="marsh", aids={"a": {"make": "scene", **given}})
    assert marked(made) == left and words(made.document.aids[0]).count("†") == len(left)


def test_a_number_that_only_equals_one_of_the_users_keeps_its_mark(marsh):
    made = rolled(marsh, game="marsh", aids={"a": {"make": "deck", "count": 30}})
    assert "paces" in marked(made)


def test_rows_that_the_user_added_are_not_marked_and_ours_are(marsh):
    tables = "doings: {extend: true, rows: [$(1d4) men fishing.]}, paces: {extend: true, rows: [7]}"
    write(marsh / "mine.yaml", f"tables: {{{tables}}}")
    aids = {"a": {"make": "deck", "count": 30}}
    made = rolled(marsh, game="marsh", tables=["mine.yaml"], aids=aids)
    cards = [words(card) for card in made.document.aids[0].parts[0]["cards"]]
    theirs = ["Paces 7" in card and "fishing" in card for card in cards]
    assert any(theirs) and not all(theirs)
    assert [card.count("†") for card in cards] == [0 if own else 1 for own in theirs]


def test_a_designed_card_has_one_dagger(marsh):
    boxes = {
        "top": {"text": "Eels[^house]", "box": [5, 5, 50, 10]},
        "low": {"text": "Mud[^birds] and reeds[^doings]", "box": [5, 30, 50, 10]},
    }
    aids = {"a": {"make": "cards", "from": ["One"], "front": boxes}}
    (page,), _ = printed(marsh, game="marsh", aids=aids, print={"cover": False})
    assert "Eels Mud and reeds†" in page and page.count("†") == 1 + 1  # and the legend's


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("emblem: duck", "emblem: dukc", "no icon called `dukc`"),
        ("pattern: hexes", "pattern: hexs", "hexes"),
        ("values.pace)", "values.pase)", "`pase`"),
    ],
)
def test_a_mistake_in_the_cover_is_named(tmp_path, right, wrong, said):
    write(tmp_path / "marsh/game.yaml", GAME.replace(right, wrong))
    result = run("check", write_pack(tmp_path, game="marsh", aids={"a": {"make": "scene"}}))
    assert result.exit_code and said in result.stderr and "game.yaml" in result.stderr


@pytest.mark.parametrize("text", ["4 figures", "Rifle cell"])
def test_a_columns_name_and_an_inputs_default_are_not_the_users_words(tmp_path, text):
    game = f"""
        game: {{title: Skirmish}}
        tables: {{units: {{title: Units, source: house, rows: [{text}]}}}}
        aids:
          force:
            inputs:
              kind: {{type: text, default: Rifle cell}}
              teams: {{columns: {{name: text, figures: 1-9}}}}
            steps: {{unit: {{roll: units}}}}
            parts: [{{blocks: [text: "$(upper(unit))[^units]"]}}]
    """
    write(tmp_path / "skirmish/game.yaml", game)
    aids = {"a": {"make": "force", "teams": [{"name": "Bren", "figures": 3}]}}
    assert marked(rolled(tmp_path, game="skirmish", aids=aids)) == {"units"}
