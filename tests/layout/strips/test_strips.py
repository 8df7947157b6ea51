"""Long sheets and sets of like ones are made of strips, and read as if each were laid out whole."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import playaid
from playaid.blocks.grids.cells import Cell, GridRow
from playaid.blocks.kinds.entries import Entries
from playaid.blocks.pairs import Pair
from playaid.errors import PlayaidError
from playaid.export.home.printing import print_pack
from playaid.layout.job_content import SheetContent, StripsContent
from playaid.layout.jobs import pool, runner
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner
from playaid.layout.strips.pasting import BundleHeights, flow
from tests.layout import documents as d
from tests.layout.pdfs import MM, pages, printed, rules_across, texts, word


def table(count, name="name"):
    return d.grid(["Name", "Kit"], [d.row(f"{name}{at}", "kit") for at in range(count)])


def rosters(sizes):
    groups = [
        d.group([d.heading(f"Band{at}"), table(size, f"b{at}m")]) for at, size in enumerate(sizes)
    ]
    return d.one_sheet(*groups, d.notes(), columns=2)


def record(number):
    name = Entries(pairs=[Pair("Alias", f"Ghost{number}", feed=100 + number)])
    wounds = d.track(
        "Wounds", [d.box(ticked=at < number % 2, feed=10 * number + at + 200) for at in range(3)]
    )
    sides = d.group([d.heading("Hurt"), wounds], [d.heading("Kit"), d.text("Rope and lamp")])
    blocks = name, sides, d.heading("Odds"), table(3), d.notes()
    return d.sheet(d.face(f"Scout{number}", *blocks), fillable=True)


def results_of(document):
    [aid] = document.aids
    planner, jobs = Planner(document, forms=True), runner.JobRunner(Cache(False))
    sheets = [planner.sheet_job(aid, sheet) for sheet in aid.parts]
    jobs.do([(job, aid.place) for job in sheets])
    return [jobs.results[job] for job in sheets]


@pytest.fixture
def laid_out(monkeypatch, tmp_path):
    """The content of every job that is laid out, with an empty cache to start from."""
    found, run = [], pool.run
    monkeypatch.setenv("PLAYAID_CACHE", str(tmp_path))
    monkeypatch.setattr(
        pool,
        "run",
        lambda made: run(found.extend(j.content for j in jobs) or jobs for jobs in made),
    )
    return found


def test_a_long_table_fills_its_pages_under_repeated_heads(laid_out):
    marked = replace(table(150), mark="†")
    blocks = d.markdown("# Stores"), marked, d.text("Last word", style="note"), d.notes()
    [result] = results_of(d.one_sheet(*blocks))
    assert {type(content) for content in laid_out} == {StripsContent}
    found, words = pages(result.pdf), texts(result.pdf)
    assert re.findall(r"name(\d+)", " ".join(words)) == [str(at) for at in range(150)]
    assert all(page.count("NAME KIT") == 1 and "Rules by A. Writer" in page for page in words)
    assert ["Sheet, continued" in page for page in words] == [False, True, True, True]
    assert re.search("name149 kit.*Last word.*NOTES", words[-1], re.DOTALL)
    assert [page.count("†") for page in words] == [0, 0, 0, 1]
    assert all(297 - 12 - 27 < rules_across(page)[-1] <= 297 - 12 for page in found)
    tops = [each["top"] for each in found[1].extract_words() if each["text"].startswith("name")]
    steps = [below - above for above, below in pairwise(tops)]
    assert max(steps) - min(steps) < 0.02


def test_one_changed_roster_is_laid_out_with_few_others_and_shifts_none(laid_out):
    sizes = [3 + at * 7 % 9 for at in range(40)]
    first = print_pack(rosters(sizes))
    for page in texts(first.pdf):
        for band in re.findall(r"BAND(\d+)", page):
            assert len(re.findall(rf"b{band}m\d", page)) == sizes[int(band)]
    laid_out.clear()
    sizes[1] += 6
    warm = print_pack(rosters(sizes))
    assert 0 < sum(len(content.strips) for content in laid_out) < 20
    assert warm.pdf == print_pack(rosters(sizes), cache=False).pdf
    assert warm.page_hashes[0] != first.page_hashes[0]


def test_a_group_taller_than_a_column_runs_on():
    found = " ".join(texts(printed(rosters([4, 200, 4])).pdf))
    assert sorted(map(int, re.findall(r"b1m(\d+)", found))) == list(range(200))


def test_like_sheets_share_strips_and_look_as_each_does_alone(laid_out):
    together = results_of(d.document(d.aid("team", *map(record, range(6)))))
    strips = [strip for content in laid_out for strip in content.strips]
    # A masthead and an alias each; two states of the track; kit, odds, footer and two of lines.
    assert len(strips) == 2 * 6 + 2 + 5
    [alone], pasted = results_of(d.document(d.aid("team", record(3)))), together[3]
    assert isinstance(laid_out[-1], SheetContent)
    [one], [other] = pages(alone.pdf), pages(pasted.pdf)
    assert one.extract_text() == other.extract_text()
    for text in ("Scout3", "ALIAS", "Wounds", "Rope", "name2", "NOTES", "Writer"):
        for edge in ("x0", "top"):
            assert word(other, text)[edge] == pytest.approx(word(one, text)[edge], abs=0.2 * MM)
    assert [field.feed for field in pasted.fields[0] if field.feed] == [103, 230, 231, 232]
    for ours, theirs in zip(pasted.fields[0], alone.fields[0], strict=True):
        assert tuple(ours) == pytest.approx(tuple(theirs), abs=0.2 * MM)


def log(**keys):
    spare = GridRow([Cell("", write=True), Cell("", write=True)])
    return [d.heading("Log"), replace(table(2, "fight"), spare=spare, **keys)]


STRETCHING = {
    "a log to the foot": lambda: log(mark="†"),
    "a log over a note": lambda: [*log(), d.text("Afterword", style="note"), d.text("Rope")],
    "a log over closing lines": lambda: [*log(), d.notes()],
    "lines over a table": lambda: [d.notes(), d.heading("Odds"), table(3)],
    "a log beside lines": lambda: [d.group(log(), [d.text("Rope"), d.notes()]), d.notes()],
}


@pytest.mark.parametrize("blocks", STRETCHING.values(), ids=STRETCHING)
def test_like_sheets_that_stretch_share_strips_and_fill_the_page_as_one_alone(laid_out, blocks):
    def sheet(number):
        story = d.text("A long story. " * 12 * (1 + number))
        return d.sheet(d.face(f"Scout{number}", story, *blocks()), fillable=True)

    pasted = results_of(d.document(d.aid("team", *map(sheet, range(6)))))[3]
    assert {type(content) for content in laid_out} == {StripsContent}
    # A masthead and a story each, and nothing else that grows with the number of sheets.
    assert sum(len(content.strips) for content in laid_out) <= 2 * 6 + 10
    [alone] = results_of(d.document(d.aid("team", sheet(3))))
    assert isinstance(laid_out[-1], SheetContent)
    [one], [other] = pages(alone.pdf), pages(pasted.pdf)
    for ours, theirs in zip(other.extract_words(), one.extract_words(), strict=True):
        for key in ("text", "x0", "top"):
            assert ours[key] == pytest.approx(theirs[key], abs=0.2 * MM)
    assert len(alone.fields[0]) > 15
    for ours, theirs in zip(pasted.fields[0], alone.fields[0], strict=True):
        assert tuple(ours) == pytest.approx(tuple(theirs), abs=0.2 * MM)


def test_a_small_team_with_logs_is_made_of_strips(laid_out):
    sheets = [d.sheet(d.face(f"Scout{number}", *log())) for number in range(3)]
    results_of(d.document(d.aid("team", *sheets)))
    # A masthead each; the log, its spare row, the footer and a writing line.
    assert sum(len(content.strips) for content in laid_out) == 3 + 4


@pytest.mark.parametrize("game", ["recon", "corps"])
def test_no_record_sheet_of_a_game_is_laid_out_whole(laid_out, tmp_path, game):
    team = {"make": "record-sheet", "count": 6, "rolled": True}
    playaid.load_pack({"game": game, "aids": {"team": team}}).build(tmp_path / "output")
    assert any(isinstance(content, StripsContent) for content in laid_out)
    assert all(content.cover for content in laid_out if isinstance(content, SheetContent))


def test_long_prose_is_left_to_the_layout_engine(laid_out):
    results_of(d.one_sheet(table(110), d.text("A long story. " * 300)))
    assert [type(content) for content in laid_out] == [SheetContent]


def test_a_character_that_no_font_has_is_reported():
    with pytest.raises(PlayaidError, match=r"U\+10FFFD"):
        printed(d.one_sheet(table(110), d.text("\U0010fffd")))


def test_pages_before_a_nearly_empty_last_one_give_it_some_of_theirs():
    lengths = [len(page) for page in flow([BundleHeights(0, 1, 0)] * 505, 1, 100, 100)]
    assert lengths[:2] == [100, 100]
    assert len(lengths) == 6
    assert 33 <= lengths[-1] < 37
