"""What the players may see, tags, the legend, and keys that must act or be refused."""

import re

import pypdfium2
import pytest

from playaid.errors import PlayaidError
from tests.tools import page_texts, printed, rolled, run, words, write, write_pack

LETTER = {"make": "sheet", "audience": "players", "blocks": [{"text": "Come alone."}]}


def sheet(*blocks, **keys):
    return {"a": {"make": "sheet", "blocks": list(blocks), **keys}}


def test_the_players_do_not_see_an_aids_id(tmp_path):
    pages, _ = printed(tmp_path, aids={"fake-letter": LETTER, "map": LETTER | {"label": "No. 2"}})
    theirs = " ".join(page_texts(tmp_path / "out/test-players.pdf"))
    assert "fake" not in theirs.lower() and "No. 2" in theirs
    assert "Fake letter" in pages[0]


@pytest.mark.parametrize(
    ("game", "aid"),
    [
        ("rapid-fire", {"make": "record-sheet", "force": "foe"}),
        ("fimp", {"make": "leader-cards", "sides": ["foe"]}),
    ],
)
def test_a_players_aid_cannot_print_a_hidden_force(tmp_path, game, aid):
    aids = {"foe": {"make": "squad"}, "ours": aid | {"audience": "players"}}
    with pytest.raises(
        PlayaidError, match=r"pack.yaml:\d+:\d+: .*share `foe`, write `audience: players`"
    ):
        rolled(tmp_path, game=game, aids=aids)
    aids["foe"]["audience"] = "players"
    assert len(rolled(tmp_path, game=game, aids=aids).document.aids) == 2


def test_only_the_players_parts_count_as_showing(tmp_path):
    aid = """
    aids:
      pair:
        inputs: {of: {aid: squad}}
        steps: {names: of.order.name, many: count(names)}
        parts:
          - blocks: [{text: $(names)}]
          - {audience: players, blocks: [{text: %s}]}
    """
    keys = {"game": "recon", "tables": ["t.yaml"]}
    aids = {"a": {"make": "squad"}, "b": {"make": "pair", "of": "a"}}
    write(tmp_path / "t.yaml", aid % "Hello")
    assert words(rolled(tmp_path, **keys, aids=aids).document.aids[1]).endswith("Hello")
    write(tmp_path / "t.yaml", aid % "$(many)")
    with pytest.raises(PlayaidError, match="would show them `a`"):
        rolled(tmp_path, **keys, aids=aids)


def test_tags_are_unique_in_a_pack_and_in_a_reprint(tmp_path):
    deck = {"make": "deck", "count": 3}
    aids = {"rules": {"make": "reference-sheet"}, "road": deck, "ruins": deck, "river": deck}
    made = rolled(tmp_path, game="t2k", aids=aids)
    tags = [[card["label"] for card in aid.parts[0]["cards"]] for aid in made.document.aids[1:]]
    assert tags == [[f"{letters}0{n}" for n in (1, 2, 3)] for letters in ("R", "RU", "RI")]
    assert run("build", tmp_path / "test", "--only", "ruins", "-o", tmp_path).exit_code == 0
    text = " ".join(page_texts(tmp_path / "test-only.pdf"))
    assert "Roster RU0" in text and not re.search(r"\bR0\d", text)


def test_a_label_has_first_claim_on_its_letter(tmp_path):
    aids = {"road": {"make": "deck", "count": 1}, "b": {"make": "deck", "count": 1, "label": "R"}}
    made = rolled(tmp_path, game="recon", aids=aids)
    assert [aid.parts[0]["cards"][0]["label"] for aid in made.document.aids] == ["RO01", "R01"]


@pytest.mark.parametrize(
    ("aids", "explained"),
    [
        ({"a": {"make": "cards", "from": ["Knight († 1410)"]}}, False),
        (sheet({"text": "Knight († 1410)"}), False),
        (sheet({"text": "Knight[^house]"}), True),
        (sheet({"markdown": "Knight[^house]"}), True),
        (sheet({"text": "$(quiet('Knight' + mark('house')))"}), True),
    ],
)
def test_only_our_own_dagger_gets_the_legend(tmp_path, aids, explained):
    (page,), _ = printed(tmp_path, aids=aids, print={"cover": False})
    assert "†" in page and ("house content" in page) == explained


def test_a_landscape_card_lies_on_its_side(tmp_path):
    aids = sheet({"text": "Wide"}, layout="card", landscape=True)
    assert (
        run("build", write_pack(tmp_path, aids=aids), "--for", "press", "-o", tmp_path).exit_code
        == 0
    )
    with pypdfium2.PdfDocument(tmp_path / "test-press/a.pdf") as pdf:
        assert [round(side / 72, 2) for side in pdf.get_page_size(1)] == [3.75, 2.75]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"aids": sheet({"markdown": "See ![the map](map.png)"})}, "cannot hold a picture"),
        ({"aids": sheet({"text": "a"}), "about": "![map](map.png)"}, "cannot hold a picture"),
        ({"aids": {"a": {"make": "cards", "from": ["A"], "back": "art/b.PNG"}}}, "no picture"),
        ({"aids": sheet({"text": "a"}, layout="card", fillable=True)}, "`fillable` goes with"),
        ({"aids": sheet({"text": "a"}, layout="card", columns=2)}, "`columns` goes with"),
        ({"aids": sheet({"text": "a"}, layout="card", pages=1)}, "`pages` goes with"),
        ({"aids": sheet({"text": "a", "label": "B"})}, "beside a `heading`"),
        ({"aids": sheet({"grid": [["a"]], "columns": {"A": {"sub": "b"}}})}, "take no `sub`"),
        (
            {"game": "recon", "aids": {"a": {"make": "squad", "reroll": {0: 1, 2: 0}}}},
            "cannot keep",
        ),
    ],
)
def test_what_would_be_ignored_is_refused_at_its_line(tmp_path, keys, message):
    with pytest.raises(PlayaidError, match=rf"test.pack.yaml:\d+:\d+: .*{message}"):
        rolled(tmp_path, **keys)


def test_a_key_for_cards_on_a_sheet_is_pointed_out(tmp_path):
    result = run("check", write_pack(tmp_path, aids=sheet({"text": "a"}, back="Rules")))
    assert result.exit_code == 0 and "`back` does nothing" in result.stdout


def test_the_title_of_an_aid_with_parts_for_both_is_the_referees(tmp_path):
    aid = """
    aids:
      pair:
        parts:
          - {audience: players, blocks: [{text: "Come alone. $(aid.title)"}]}
          - blocks: [{text: They wait.}]
    """
    write(tmp_path / "t.yaml", aid)
    aids = {"a": {"make": "pair", "title": "The trap"}, "b": LETTER | {"title": "A letter"}}
    pair, letter = rolled(tmp_path, tables=["t.yaml"], aids=aids).document.aids
    assert "trap" not in words(pair.parts[0])
    assert pair.parts[1]["face"]["title"] == "The trap"
    assert letter.parts[0]["face"]["title"] == "A letter"
