"""`playaid new` and `next --evening`, on a small game whose tables have few rows."""

from pathlib import Path

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.tools import run, write

GAME = """
game: {title: Fen}
options:
  cast:
    people: cast
    columns: {name: text, cuts: {range: 0-9, default: 0}, dead: {type: flag, default: false}}
aids:
  record:
    inputs: {week: {range: 1-9, default: 1}}
    next: {week: week + 1}
    parts: [blocks: [text: Week $(week)]]
  fight:
    inputs: {foes: {columns: {name: text}}}
    steps: {all: "with_cast(foes, 'cuts')"}
    next: {cast: all}
    parts: [blocks: [text: $(join(all.name))]]
"""
EVENING = """
evening:
  inputs: {season: [summer, winter]}
  carries: [log]
  wound: plural(member.cuts, 'cut') if member.cuts else ''
  steps:
    back: last.opponent if last and last.opponent.got_away else none
    stranger: {when: not back, draw: foes}
    foe: back.name if back else stranger
    haunt: {draw: haunts}
  pack:
    title: Week $(week) in $(season)
    aids:
      ## For the author.
      # For the referee.
      brief:
        make: brief
        situation: $(fill(haunt, record(foe=foe)))
        opponent: $(foe)
        grudge: $(back.wound if back else '')
        clock: [{for: "hour in range(1, 3)", when: hour != 2, value: $(hour * 100)}]
        endings:
          - {name: Slain, opponent: dead, thread: His mother is asking.}
          - {name: Fled, opponent: escaped}
      note: {make: sheet, blocks: [text: "**Beware** $(foe)"]}
      fight-$(number): {for: "one in [foe]", make: fight, foes: [$(one)]}
      log: {make: record}
tables:
  foes: {rows: [Grib, Nan, Ulf]}
  haunts: {rows: ["{Foe} at the weir.", "{Foe} at the mill.", "{Foe} at the ford."]}
"""


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "fen/game.yaml", GAME)
    write(tmp_path / "fen/evening/evening.yaml", EVENING)


def text_of(name):
    return Path(f"{name}.pack.yaml").read_text(encoding="utf-8")


def brief(name):
    return yaml.safe_load(text_of(name))["aids"]["brief"]


def change(name, old, new):
    assert old in text_of(name)
    write(Path(f"{name}.pack.yaml"), text_of(name).replace(old, new))


def start(*words):
    result = run("new", "fen", "one", "--seed", "s", *words)
    assert result.exit_code == 0, result.output
    return brief("one")["opponent"]


def follow(old, new, ending=""):
    if ending:
        change(old, f"{{name: {ending},", f"{{ticked: true, name: {ending},")
    result = run("next", old, new, "--evening")
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_pack_is_plain_words_with_the_comments_for_the_referee():
    foe = start("season=winter")
    pack = yaml.safe_load(text_of("one"))
    assert pack["title"] == "Week 1 in winter"
    assert list(pack["aids"]) == ["brief", "note", "fight-1", "log"]
    assert brief("one")["situation"].startswith(f"{foe} at the ")
    assert brief("one")["clock"] == [100, 300] and "grudge" not in brief("one")
    assert "  # For the referee.\n  brief:" in text_of("one")
    assert "author" not in text_of("one") and "$(" not in text_of("one")


def test_a_seed_gives_the_same_evening():
    start()
    run("new", "fen", "again", "--seed", "s")
    assert text_of("one") == text_of("again")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["season=sumer"], "no season called `sumer`; choose from summer, winter"),
        (["theatre=desert"], "no `theatre` to choose; it takes season"),
        (["season=summer", "--blank"], "leave out `season`"),
        (["players=nobody.csv"], "no file called `nobody.csv`"),
    ],
)
def test_a_wrong_choice_writes_nothing(words, message):
    result = run("new", "fen", "one", *words)
    assert result.exit_code and message in result.output
    assert not Path("one.pack.yaml").exists()


def test_whoever_fled_is_back_with_his_wound_and_the_log_goes_on():
    foe = start()
    change("one", "\naids:", f"\noptions: {{cast: [{{name: {foe}, cuts: 2}}]}}\naids:")
    change("one", "  log:", "  diary:")
    follow("one", "two", "Fled")
    now = brief("two")
    assert (now["opponent"], now["grudge"].split()) == (foe, ["2", "cuts"])
    assert now["earlier"] == [{"name": yaml.safe_load(text_of("one"))["title"], "ending": "Fled"}]
    rolled = assemble(open_pack(Path("two.pack.yaml"))).rolled
    assert (rolled["fight-1"]["all"][0]["cuts"], rolled["log"]["week"]) == (2, 2)


def test_nothing_comes_again_while_something_new_remains():
    start()
    follow("one", "two", "Slain")
    follow("two", "three", "Slain")
    briefs = [brief(name) for name in ("one", "two", "three")]
    assert {one["opponent"] for one in briefs} == {"Grib", "Nan", "Ulf"}
    assert {one["situation"].split()[-1] for one in briefs} == {"weir.", "mill.", "ford."}
    assert [one["fate"] for one in briefs[2]["met"]] == ["dead", "dead"]
    assert len(briefs[2]["threads"]) == 2
    assert len({text_of(name).split("\n")[3].split()[-1] for name in ("one", "three")}) == 1


def test_an_ending_marks_its_dead_in_the_cast_and_a_closed_thread_goes():
    foe = start()
    change("one", "\naids:", f"\noptions: {{cast: [{foe}]}}\naids:")
    follow("one", "two", "Slain")
    members = open_pack(Path("two.pack.yaml")).options["cast"]
    assert [(one["name"], one["dead"]) for one in members] == [(foe, True)]
    change("two", "text: His mother is asking.}", "text: His mother is asking., closed: true}")
    follow("two", "three", "Fled")
    assert "threads" not in brief("three")


def test_the_dead_do_not_come_back_whatever_the_ending():
    foe = start()
    change("one", "\naids:", f"\noptions: {{cast: [{{name: {foe}, dead: true}}]}}\naids:")
    assert f"{foe} is marked dead" in follow("one", "two", "Fled")
    assert brief("two")["opponent"] != foe


def test_with_no_ending_ticked_nothing_is_assumed():
    foe = start()
    assert "No ending is ticked" in follow("one", "two")
    assert brief("two")["opponent"] != foe and brief("two")["met"] == [{"name": foe}]


def test_two_endings_are_refused():
    start()
    change("one", "opponent: escaped}", "opponent: escaped, ticked: true}")
    change("one", "{name: Slain,", "{ticked: true, name: Slain,")
    result = run("next", "one", "two", "--evening")
    assert result.exit_code == 1 and "`Slain` and `Fled` are ticked" in result.output
    assert not list(Path().glob("two*"))


def test_a_name_that_looks_like_markup_stays_text():
    name = "*Big* $(d6) :sword: [^house] {foe}"
    change("one", f"opponent: {start()}\n", f'opponent: "{name}"\n')
    follow("one", "two", "Fled")
    assert brief("two")["situation"].startswith(name)
    document = assemble(open_pack(Path("two.pack.yaml")), only=["note"]).document
    assert f"\\x02Beware\\x02 {name}" in repr(document)


def test_an_ordinary_next_week_leaves_the_endings_in_the_pack():
    start()
    assert run("next", "one", "two").exit_code == 0
    assert brief("two") == brief("one")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("$(back.wound if back", "$(bak.wound if back", "evening.yaml:19:17: unknown name `bak`"),
        ("back.wound", "back.scar", "no field called `scar`"),
        ("make: record}", "make: record, weak: 2}", "--seed check season=summer`:"),
        ("{Foe} at the", "{Fo} at the", "no field called `Fo`"),
    ],
)
def test_check_finds_the_mistakes_of_any_week(old, new, message):
    write(Path("fen/evening/evening.yaml"), EVENING.replace(old, new))
    result = run("check", "fen")
    assert result.exit_code == 1 and message in result.output


def test_a_game_with_no_evening_has_no_following_one():
    Path("fen/evening/evening.yaml").unlink()
    assert run("new", "fen", "one").exit_code == 0
    assert "Fen has no evenings" in run("next", "one", "two", "--evening").output
