"""Each card has its own back: behind it at home, and beside it in every export."""

import json
import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import playaid
from tests.export.exported import drawn, export, exported, picture
from tests.layout.pdfs import MM, pages, placed, texts
from tests.tools import run, write, write_pack

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
RULES = "Roll a die. On a six, draw again."
BOXES = {"kind": {"text": "$(back)", "box": [5, 20, 45, 15]}}


def deck(count, **keys):
    """Card n is titled Fn, and has Bn on its back."""
    rows = [{"name": f"F{n:02}", "back": f"B{n:02}"} for n in range(1, count + 1)]
    return {"make": "cards", "from": rows, **keys}


def build(folder, aids, *arguments, game=None, **settings):
    keys = {"game": game} if game else {}
    pack = write_pack(folder, aids=aids, print={"cover": False, **settings}, **keys)
    return run("build", pack, "-o", folder / "out", *arguments)


def home(folder, aids, *arguments, **settings):
    result = build(folder, aids, *arguments, **settings)
    assert result.exit_code == 0, result.stderr
    return (folder / "out" / ("test-only.pdf" if arguments else "test.pdf")).read_bytes()


def on_paper(face):
    """Its width and height as it lies, which may be turned."""
    return (face.height, face.width) if face.up[0] else (face.width, face.height)


def number_on(page, face, letter):
    """The n of the Fn or Bn that is printed within the face."""
    width, height = on_paper(face)
    inside = "".join(
        char["text"]
        for char in page.chars
        if abs(char["x0"] / MM - face.x) < width / 2 and abs(char["top"] / MM - face.y) < height / 2
    )
    return int(re.search(rf"{letter}(\d\d)", inside)[1])


def with_a_run_on(aid):
    aid["from"][1]["text"] = "Far too many words for one card. " * 75
    return aid


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize(
    ("sides", "spacing"),
    [
        ("long-edge", {}),
        ("short-edge", {}),
        ("long-edge", {"bleed": 3}),
        ("short-edge", {"gap": 4}),
    ],
)
def test_each_back_lies_behind_its_own_front(tmp_path, sides, spacing, landscape):
    aid = with_a_run_on(deck(10, landscape=landscape))
    pdf = home(tmp_path, {"deck": aid}, sides=sides, **spacing)
    leaves, found = pages(pdf), []
    for page in range(1, len(leaves), 2):
        backs = placed(pdf, page + 1, "/Back")
        for front in placed(pdf, page, "/Card"):
            # Turning the leaf over mirrors both a place and a direction.
            (dx, dy), flips_x = front.up, sides == "long-edge"
            spot = (210 - front.x, front.y) if flips_x else (front.x, 297 - front.y)
            [back] = [b for b in backs if (b.x, b.y) == pytest.approx(spot, abs=0.05)]
            assert back.up == ((-dx, dy) if flips_x else (dx, -dy))
            found.append(number_on(leaves[page - 1], front, "F"))
            assert number_on(leaves[page], back, "B") == found[-1]
            backs.remove(back)
        assert not backs
    assert found.count(2) > 1 and found == sorted(found) and set(found) == set(range(1, 11))


@pytest.mark.parametrize("card", ["poker", "88.9x63.5mm", "130x60mm", "60x130mm", "180x40mm"])
def test_each_back_folds_behind_its_own_front(tmp_path, card):
    pdf, found = home(tmp_path, {"deck": with_a_run_on(deck(5, card=card))}, sides="fold"), []
    for number, page in enumerate(pages(pdf), 1):
        pairs = zip(placed(pdf, number, "/Card"), placed(pdf, number, "/Back"), strict=True)
        for front, back in pairs:
            apart, (dx, dy) = (abs(back.x - front.x), abs(back.y - front.y)), front.up
            beside, (width, height) = apart[0] > 1, on_paper(front)
            assert apart == pytest.approx((width, 0) if beside else (0, height), abs=0.05)
            assert back.up == ((-dx, dy) if beside else (dx, -dy))
            found.append(number_on(page, front, "F"))
            assert number_on(page, back, "B") == found[-1]
    assert set(found) == set(range(1, 6))


@pytest.mark.parametrize("keys", [{}, {"back": BOXES}])
def test_one_sided_cards_keep_their_own_backs(tmp_path, keys):
    result = build(tmp_path, {"deck": deck(10, **keys)})
    found = texts((tmp_path / "out/test.pdf").read_bytes())
    assert [re.findall(r"[FB]\d\d", page)[-1] for page in found] == ["F09", "F10", "B09", "B10"]
    assert "backs are on pages 3-4" in result.stdout


def test_a_cell_is_a_title_rules_or_a_picture_and_an_empty_one_is_the_decks(tmp_path):
    picture(tmp_path / "art/red.png", "RGB", RED, (825, 1125))
    rows = f'Name,Back\nA,Spell\nB,"{RULES}"\nC,art/red.png\nD,\nE,Spell\n'
    write(tmp_path / "cards.csv", rows)
    aids = {"deck": {"make": "cards", "from": "cards.csv", "back": "Loot"}}
    pdf = exported(tmp_path, "press", aids) / "deck.pdf"
    found = texts(pdf.read_bytes())
    assert found[1::2] == list("ABCDE") and found[::2] == ["SPELL", RULES, "", "LOOT", "SPELL"]
    red, green, blue = drawn(pdf, 4).getpixel((2, 2))
    assert red > 200 > 80 > max(green, blue)


def test_equal_backs_are_stored_once(tmp_path):
    aid = deck(30)
    for number, row in enumerate(aid["from"]):
        row["back"] = ("Spell", "Item", RULES)[number % 3]
    home(tmp_path, {"deck": aid}, sides="long-edge")
    with pikepdf.open(tmp_path / "out/test.pdf") as pdf:
        forms = {form.objgen for p in pdf.pages[1::2] for form in p.Resources.XObject.values()}
    assert len(forms) == 3


def test_swapping_two_backs_is_not_hidden_by_the_cache(tmp_path):
    for backs in ("AAB", "ABA"):
        rows = [{"name": "Card", "back": back * 3} for back in backs]
        pdf = home(tmp_path, {"deck": {"make": "cards", "from": rows}}, sides="long-edge")
        assert pages(pdf)[1].extract_text().split() == [back * 3 for back in reversed(backs)]


@pytest.mark.parametrize(
    ("back", "message"),
    [("gone.png", r"cards.csv:2:\d+: no picture called"), (RULES * 90, "too long; shorten it")],
    ids=["picture", "rules"],
)
def test_a_back_that_cannot_print_is_refused(tmp_path, back, message):
    write(tmp_path / "cards.csv", f'name,back\nA,"{back}"\n')
    result = build(tmp_path, {"deck": {"make": "cards", "from": "cards.csv"}})
    assert result.exit_code == 1 and re.search(message, result.stderr)


def test_a_column_of_numbers_called_back_can_stay_a_figure(tmp_path):
    aid = {"make": "cards", "from": [{"name": "Tank", "Front": 9, "Back": 4}]}
    assert "columns: {Back: Rear}" in build(tmp_path, {"deck": aid}).stdout
    [page] = texts(home(tmp_path, {"deck": aid | {"columns": {"Back": "Rear"}}}))
    assert "REAR" in page


@pytest.mark.parametrize("sides", ["long-edge", "fold"])
def test_a_bleed_runs_past_the_cut_but_not_over_the_crease(tmp_path, sides):
    picture(tmp_path / "red.png", "RGB", RED)
    aid = {"make": "cards", "from": [{"name": "A"}] * 2, "back": "red.png", "card": "60x120mm"}
    pdf = home(tmp_path, {"deck": aid}, sides=sides, bleed=2, gap=3)
    page = 1 if sides == "fold" else 2
    first, second = placed(pdf, page, "/Back")
    image = drawn(tmp_path / "out/test.pdf", page - 1, dpi=254)
    red = sum(count for count, colour in image.getcolors(10**6) if colour == RED) / 100
    # In square mm. A folded back has no bleed along its crease, which is at its foot.
    assert red == pytest.approx(2 * 64 * (122 if sides == "fold" else 124), rel=0.005)
    if sides != "fold":
        assert abs(first.x - second.x) == pytest.approx(60 + 2 + 3 + 2, abs=0.05)


@pytest.mark.parametrize(("card", "least"), [("20x20mm", 7), ("148x210mm", 12)])
def test_the_smallest_and_the_largest_card(tmp_path, card, least):
    aid = {"make": "cards", "card": card, "from": [{"name": "Poison", "text": "Lose 1 life."}]}
    front, back = pages(home(tmp_path, {"deck": aid}, sides="long-edge"))
    words = {word["text"]: word["size"] for word in front.extract_words(extra_attrs=["size"])}
    assert words["Poison"] >= words["life."] > least - 0.01
    assert back.extract_text() == "CARDS"


def test_a_tiny_card_does_not_run_on(tmp_path):
    aid = {"make": "cards", "card": "20x20mm", "from": [{"name": "Hex", "text": RULES * 2}]}
    assert "`Hex` does not fit" in build(tmp_path, {"deck": aid}).stderr


def coloured_backs(folder, colours):
    aid = deck(len(colours))
    for row, colour in zip(aid["from"], colours, strict=True):
        row["back"] = picture(folder / f"{colour}.png", "RGB", colour, (50, 70))
    return aid


def test_images_name_each_cards_back(tmp_path):
    colours = [RED, GREEN, RED, BLUE]
    folder = exported(tmp_path, "images", {"deck": coloured_backs(tmp_path, colours)})
    pairs = re.findall(r"(\S+)\t(\S+)", (folder / "deck-backs.txt").read_text())
    assert [front for front, _ in pairs] == [f"deck-00{n}.png" for n in (1, 2, 3, 4)]
    assert [Image.open(folder / back).getpixel((1, 1)) for _, back in pairs] == colours
    assert len(list(folder.glob("deck-back-*"))) == 3


def slot_of(images, key, card_id):
    """The picture that the game shows for a card, found as the save format lays down."""
    sheet = images[str(card_id // 100)]
    image = Image.open(Path(sheet[key].removeprefix("file://")))
    if key == "BackURL" and not sheet["UniqueBack"]:
        return image
    row, column = divmod(card_id % 100, sheet["NumWidth"])
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


@pytest.mark.parametrize("colours", [[RED, GREEN, BLUE, BLUE, GREEN] * 14, [RED] * 2])
def test_the_saved_object_holds_every_card_with_its_name_and_back(tmp_path, colours):
    aid = coloured_backs(tmp_path, colours) | {"card": "30x20mm"}
    folder = exported(tmp_path, "tts", {"deck": aid})
    [saved] = json.loads((folder / "deck.json").read_text())["ObjectStates"]
    cards = saved["ContainedObjects"]
    assert saved["Name"] == "DeckCustom" and saved["DeckIDs"] == [c["CardID"] for c in cards]
    assert [card["Nickname"] for card in cards] == [row["name"] for row in aid["from"]]
    assert len(saved["CustomDeck"]) == (2 if len(cards) > 69 else 1)
    backs = [slot_of(card["CustomDeck"], "BackURL", card["CardID"]) for card in cards]
    assert [back.getpixel((5, 5)) for back in backs] == colours
    faces = [slot_of(saved["CustomDeck"], "FaceURL", each) for each in saved["DeckIDs"]]
    assert len({face.tobytes() for face in faces}) == len(cards)
    assert faces[0].width / faces[0].height == pytest.approx(1.5, abs=0.01)


def test_one_card_is_saved_as_a_card(tmp_path):
    folder = exported(tmp_path, "tts", {"deck": deck(1)})
    [saved] = json.loads((folder / "deck.json").read_text())["ObjectStates"]
    assert (saved["Name"], saved["Nickname"], saved["CardID"]) == ("Card", "F01", 100)


def test_chosen_cards_print_alone_with_their_backs(tmp_path):
    aid = deck(9)
    aid["from"][0]["copies"] = 2  # so card n is the row before n, as it is for `edit`
    fronts, backs = texts(home(tmp_path, {"deck": aid}, "--only", "deck:3,7-9", sides="long-edge"))
    assert re.findall(r"F\d\d", fronts) == ["F02", "F06", "F07", "F08"]
    assert sorted(backs.split()) == ["B02", "B06", "B07", "B08"]


def test_chosen_cards_of_a_game_are_its_items(tmp_path):
    aids = {"contacts": {"make": "deck"}}
    [page] = texts(
        home(tmp_path, aids, "--only", "contacts:2", "--only", "contacts:5", game="recon")
    )
    assert re.findall(r"C\d\d", page) == ["C02", "C05"]


def test_chosen_cards_leave_the_whole_decks_files_alone(tmp_path):
    folder = exported(tmp_path, "images", {"deck": deck(3)})
    before = {path: path.read_bytes() for path in folder.iterdir()}
    built = playaid.load_pack(tmp_path / "test.pack.yaml").build(
        tmp_path / "out", "images", only="deck:3"
    )
    assert [path.name for path in built.files] == ["deck-only-003.png", "deck-only-back.png"]
    assert built.files[0].read_bytes()[:-200] == before[folder / "deck-003.png"][:-200]
    assert all(path.read_bytes() == content for path, content in before.items())


@pytest.mark.parametrize(
    ("only", "message"),
    [
        ("deck:4", "no card 4; choose from 1-3"),
        ("deck:2-9", "no card 9"),
        *((f"deck:{bad}", "write `deck:3,7-9`") for bad in ("", "0", "3-1", "x")),
        ("dek:1", "no aid `dek`"),
    ],
)
def test_cards_that_are_not_there_are_refused(tmp_path, only, message):
    result = export(tmp_path, "home", {"deck": deck(3)}, "--only", only)
    assert result.exit_code == 2 and message in result.stderr


def test_a_back_column_of_web_addresses_is_passed_over(tmp_path):
    write(tmp_path / "cards.csv", "name,back\nA,https://example.com/a.png\n")
    result = build(tmp_path, {"deck": {"make": "cards", "from": "cards.csv"}})
    assert result.exit_code == 0 and "passed over the column `back`" in result.stdout


def test_a_back_column_that_boxes_replace_is_pointed_out(tmp_path):
    boxes = {"name": {"text": "$(name)", "box": [5, 20, 45, 15]}}
    assert "`back`, which no box uses" in build(tmp_path, {"deck": deck(1, back=boxes)}).stdout
