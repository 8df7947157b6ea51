"""Cards and figures in the preview: where their links lie, their forms, and the quick pictures."""

import html
import io
import re

import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops, ImageStat

from tests.tools import page_texts, run, write

LINK = re.compile(r'data-aid="(\S+)" data-item="(\d+)".*?aria-label="(.*?)".*?style="(.*?)"', re.S)
INN = """
    game: {title: The Inn}
    tables:
      names: {rows: [Ada, Bram, Cole, Dunn, Edda, Finn]}
      tales: {rows: [The well is dry, Wolves came down, A ship is late, The mill burned]}
    aids:
      guests:
        steps:
          guests: {times: 3, steps: {name: {draw: names}, purse: {roll: d20}}}
          seated: "[record(guest, seat=30 - guest.purse) for guest in reverse(guests)]"
        parts:
          - blocks:
              - roster: one in seated
                columns: {No.: $(number), Name: $(one.name), Seat: $(one.seat)}
      gossip:
        steps: {heard: {times: 2, draw: tales}}
        parts: [{layout: card, for: tale in heard, blocks: [text: $(tale)]}]
"""


def pack(aids, game="", **printing):
    keys = {"seed": "ash", "print": {"cover": False, **printing}, "aids": yaml.safe_load(aids)}
    return yaml.safe_dump(({"game": game} if game else {}) | keys, sort_keys=False)


def area(style, width, height):
    """Left, top, right and bottom, on a page of this size."""
    left, top, wide, high = (float(n) / 100 for n in re.findall(r"([-\d.]+)%", style))
    return left * width, top * height, (left + wide) * width, (top + high) * height


def links(bench):
    """Each link's aid, item and name, and the words that the download has under it."""
    pages = bench.get("/preview").text.split('class="page"')[1:]
    found = []
    for markup, page in zip(pages, pypdfium2.PdfDocument(bench.get("/pdf").data), strict=True):
        (width, height), text = page.get_size(), page.get_textpage()
        for aid, item, name, style in LINK.findall(markup):
            left, top, right, bottom = area(style, width, height)
            box = left, height - bottom, right, height - top
            if page.get_rotation():
                box = width - right, top, width - left, bottom
            words = " ".join(text.get_text_bounded(*box).split())
            found.append((aid, int(item), html.unescape(name), words))
    return found


BOOKLET = {"booklet": True, "sides": "long-edge"}


@pytest.mark.parametrize(
    ("game", "aids", "printing", "count"),
    [
        ("recon", "{a: {make: squad, size: 2}, b: {make: squad, size: 2}}", BOOKLET, 4),
        ("corps", "a: {make: squad, size: 2}", {"paper": "letter"}, 2),
        ("t2k", "a: {make: deck, count: 2, rosters: false}", {"sides": "fold"}, 2),
        ("rapid-fire", "a: {make: deck, count: 2}", {"sides": "long-edge"}, 2),
        ("fimp", "a: {make: deck, count: 2, landscape: true}", {}, 2),
    ],
)
def test_a_link_lies_over_what_it_names(bench, game, aids, printing, count):
    bench.write(pack(aids, game, **printing))
    found = links(bench)
    assert len({(aid, item) for aid, item, _, _ in found}) == count
    for _, _, name, words in found:
        number, title = name.split(" · ", 1)
        assert number in words
        assert all(word in words for word in title.split())


def test_the_rows_of_a_long_sheet_have_their_places_too(bench, folder):
    write(
        folder / "inn/game.yaml",
        INN.replace("times: 3", "times: 170").replace("draw: n", "roll: n"),
    )
    bench.write(pack("a: {make: guests}", "./inn"))
    found = links(bench)
    assert [item for _, item, _, _ in found] == [*range(170, 0, -1)]
    assert all(words.startswith(name.replace(" ·", "")) for _, _, name, words in found)


def test_a_game_of_ones_own_needs_nothing_written_for_it(bench, folder):
    write(folder / "inn/game.yaml", INN)
    bench.write(pack("{a: {make: guests}, b: {make: gossip}}", "./inn"))
    found = links(bench)
    assert [(aid, item) for aid, item, _, _ in found] == [
        *zip("aaabb", [3, 2, 1, 1, 2], strict=True)
    ]
    # The sheet counts its rows from the last guest.
    assert found[0][2].startswith("1 · ")
    assert found[0][2] in bench.words(aid="a")
    assert found[3][2].split(" · ")[1] in found[3][3]

    bench.set(["aids", "a", "edit", "3", "purse"], "21")
    bench.set(["aids", "b", "edit", "2", "result"], "The king is dead")
    edited = links(bench)
    assert edited[0][3].endswith(" 9")
    assert "The king is dead" in edited[4][3]
    purse = 30 - int(found[0][3].split()[-1])
    assert f"Edited; it was {purse}." in bench.words(aid="a", item=3)


def test_the_list_has_only_those_who_print(bench, folder):
    write(folder / "cast.csv", "name,dead\nOld Tư,true\n")
    keys = "{make: squad, size: 3, figures: [{number: 2, name: Old Tư}]}"
    bench.write(f"game: recon\noptions: {{cast: cast.csv}}\naids: {{a: {keys}}}")
    assert re.findall(r'<option value="\d">(\d) · ', bench.get(aid="a").text) == ["1", "3"]


def test_the_cards_of_a_map_and_a_journey_have_forms(bench):
    places = "[{name: Camp, at: '0101', what: hunters}, {name: Mill, at: '0302', what: village}]"
    aids = f"m: {{make: map, size: 6x5, places: {places}}}, j: {{make: journey, legs: [{{km: 40, terrain: woods}}]}}"
    bench.write(f"game: t2k\naids: {{{aids}}}")
    assert "M02 · Mill" in bench.words(aid="m", item=2)
    assert re.search(r"J01 · .* Re-roll Keep", bench.words(aid="j", item=1))


def test_a_card_is_called_what_it_prints(bench):
    aids = "a: {make: deck, count: 2, edit: {1: {result: Animals}}, rosters: false}"
    bench.write(pack(aids, "t2k"))
    _, _, name, words = links(bench)[0]
    assert "Animals" not in name
    assert name.removeprefix("A01 · ") in words
    assert name in bench.words(aid="a")


def test_a_wrong_edit_is_shown_at_its_field_and_can_be_put_back(bench):
    bench.write(text := "game: recon\naids:\n  a: {make: squad, size: 2}\n")
    bench.set(at := ["aids", "a", "edit", "2", "cuf"], "brave")
    form = bench.get(aid="a", item=2).text
    assert re.search(r'aria-invalid="true"[^>]*value="brave"', form)
    bench.edit("keep", aid="a", number=2, status=409)
    bench.set(at, "")
    assert bench.read() == text


def test_releasing_leaves_other_entries_and_comments(bench, folder):
    bench.write("game: recon\naids:\n  a: {make: squad, size: 3}\n")
    for number in (1, 3):
        bench.edit("keep", aid="a", number=number)
    kept = folder / "night.kept.yaml"
    kept.write_text(kept.read_text(encoding="utf-8") + "# mine\n", encoding="utf-8")
    assert "is kept" in bench.edit("reroll", aid="a", number=3, status=409).text
    bench.edit("release", aid="a", number=3)
    assert [entry["item"] for entry in yaml.safe_load(kept.read_bytes())["kept"]] == [1]
    bench.edit("release", aid="a", number=1)
    assert kept.read_text(encoding="utf-8") == "# mine\n"


def test_nothing_is_kept_outside_the_folder(bench, folder, tmp_path):
    bench.write("game: recon\naids:\n  a: {make: squad, size: 2}\n")
    (folder / "night.kept.yaml").symlink_to(tmp_path / "elsewhere.yaml")
    assert "outside" in bench.edit("keep", aid="a", number=1, status=409).text
    assert not (tmp_path / "elsewhere.yaml").exists()


def pictures(bench):
    return re.findall(r'src="/pack(/picture/\w+)', bench.get("/preview").text)


def opened(response):
    return Image.open(io.BytesIO(response.data)).convert("L")


def test_the_quick_picture_of_a_card_is_what_the_whole_pdf_then_has(bench, folder, tmp_path):
    bench.write(pack("a: {make: deck, count: 20, rosters: false}", "t2k"))
    before = pictures(bench)
    old = opened(bench.get(before[1]))
    bench.edit("reroll", aid="a", number=11)
    assert bench.get("/patches", page=1).json == []
    [patch] = bench.get("/patches", page=2).json
    quick = opened(bench.client.get(patch["src"]))

    after = pictures(bench)
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, False, True]
    new = opened(bench.get(after[1]))

    def difference(page):
        card = page.crop(area(patch["style"], *page.size))
        both = (each.resize((30, 42), Image.Resampling.BOX) for each in (card, quick))
        return ImageStat.Stat(ImageChops.difference(*both)).mean[0]

    assert difference(new) < difference(old) / 2
    assert run("build", bench.path, "-o", tmp_path / "out").exit_code == 0
    assert bench.get("/pdf").data == (tmp_path / "out/night.pdf").read_bytes()


def test_a_problem_beyond_the_changed_card_still_shows(bench, folder):
    cards = "{layout: card, for: n in purses, title: Purse, blocks: [text: $(n.coins)]}"
    total = "{blocks: [text: $(100 // min(purses.coins))]}"
    steps = "{purses: {times: 19, steps: {coins: {roll: d6}}}}"
    aids = f"aids: {{loot: {{steps: {steps}, parts: [{cards}, {total}]}}}}"
    write(folder / "inn/game.yaml", "game: {title: The Inn}\n" + aids)
    bench.write(pack("a: {make: loot}", "./inn"))
    assert "to mend" not in bench.words("/preview")
    bench.set(["aids", "a", "edit", "2", "coins"], "0")
    assert len(bench.get("/patches", page=1).json) == 1
    assert "to mend" in bench.words("/preview")
    assert bench.get("/pdf").status_code == 409


def test_a_typed_word_has_a_quick_picture_of_its_sheet(bench):
    bench.write(pack("a: {make: sheet, blocks: [text: Hold the ford.]}"))
    pictures(bench)
    bench.set(["aids", "a", "blocks", 0, "text"], "Hold the mill.")
    [patch] = bench.get("/patches", page=1).json
    assert area(patch["style"], 100, 100) == pytest.approx((0, 0, 100, 100), abs=0.1)
    assert "Hold the mill." in page_texts(bench.get("/pdf").data)[0]
