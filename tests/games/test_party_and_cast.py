"""One party and one cast, by the same rules in every game."""

import csv
import shutil
from pathlib import Path

import pytest
import yaml

from playaid.campaign.next_week import next_week
from playaid.campaign.typed_sheets import typed_form
from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError
from playaid.services.loading import open_pack
from tests.form_filling import fill
from tests.games.evenings import play
from tests.tools import rolled, run, words, write, write_pack

STORED = Path(__file__).with_name("stored")
# The Corps makes no forecast of so large a fight, which saves time.
FIGHT, RECORD = {"make": "squad", "size": 30}, {"make": "record-sheet"}
QUIET = {"print": {"cover": False}}


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [{key: cell for key, cell in row.items() if cell} for row in csv.DictReader(file)]


def pages(pack):
    return {aid.id: words(aid) for aid in assemble(open_pack(pack)).document.aids}


@pytest.mark.parametrize(("game", "rating"), [("recon", "cuf"), ("corps", "combat")])
def test_an_edit_on_a_record_shows_on_the_fight_sheet(tmp_path, game, rating):
    record = RECORD | {"edit": {"Ann": {rating: 2, "name": "Anna"}}}
    aids = {"fight": FIGHT, "team": record}
    made = rolled(tmp_path, game=game, players=[{"name": "Ann", rating: 9}], aids=aids)
    printed = [feed.target.name for feed in made.carried[0].feeds.values()]
    (anna,) = made.rolls["fight"].whole.own.value["roster"]
    assert (anna["name"], anna[rating]) == ("Anna", 2)
    assert "Anna" in printed and "Ann" not in printed


@pytest.mark.parametrize("game", ["recon", "corps"])
def test_the_absent_miss_one_week_and_need_no_record_sheet(tmp_path, game):
    write(tmp_path / "team.csv", "name,absent\nAnn,x\nBen,\n")
    week1 = write_pack(tmp_path, game=game, players="team.csv", aids={"fight": FIGHT})
    assert pages(week1)["fight"].count("Ann") == 1 and "Absent: Ann" in pages(week1)["fight"]
    week2, _ = play(week1, "week2")
    assert yaml.safe_load(week2.read_bytes())["players"] == "week2-team.csv"
    assert [row["name"] for row in rows(tmp_path / "week2-team.csv")] == ["Ann", "Ben"]
    assert "Ann" in pages(week2)["fight"] and "Absent" not in pages(week2)["fight"]


@pytest.mark.parametrize(
    ("game", "rating", "line"), [("recon", "cuf", "where"), ("corps", "combat", "what")]
)
def test_a_blank_record_joins_with_its_log_which_follows_a_rename(tmp_path, game, rating, line):
    aids = {"team": RECORD | {"count": 2}}
    week1 = write_pack(tmp_path, game=game, players=["Ann"], **QUIET, aids=aids)
    entries = {"New: name": "Cy", f"New: {rating}": "7", f"New: log 1 {line}": "The mill"}
    week2, report = play(week1, "week2", entries | {("New: player", 2): "Jo"})
    assert "Not carried over, as its record has no name: New: player `Jo`" in report
    roster = tmp_path / "week2-roster.csv"
    assert rows(roster)[1:] == [{"name": "Cy", rating: "7", "id": "Cy"}]
    roster.write_bytes(roster.read_bytes().replace(b"\nCy,", b"\nKirk,"))
    week2.write_bytes(week2.read_bytes() + b"  fight: {make: squad, size: 30}\n")
    assert "Kirk" in pages(week2)["fight"]
    assert "The mill" in pages(week2)["team"].partition("Kirk")[2]
    assert pages(week2)["team"].count("The mill") == 1


@pytest.mark.parametrize("game", ["recon", "corps", "t2k"])
def test_columns_of_your_own_print_only_when_asked_for(tmp_path, game):
    write(tmp_path / "team.csv", "name,Rifle %,Wounded,Rewards,Ability,Secret\nAnn,45,no,2,x,Spy\n")
    players = {"file": "team.csv", "show": ["Rifle %"]}
    aids = {"team": RECORD} | ({} if game == "t2k" else {"fight": FIGHT})
    for text in pages(write_pack(tmp_path, game=game, players=players, aids=aids)).values():
        assert "Rifle %" in text and "45" in text and "Spy" not in text
    players["show"] = ["Rifel %"]
    with pytest.raises(PlayaidError, match="no column of your own called `Rifel %`"):
        open_pack(write_pack(tmp_path, game=game, players=players, aids=aids))


@pytest.mark.parametrize(
    ("game", "key", "harm"),
    [
        ("recon", "enemies", {("Sentry: wounds 1", 2): True}),
        ("corps", "enemies", {("Sentry: stamina_lost 1", 2): True}),
        ("t2k", "people", {("Sentry: wounds", 2): "arm"}),
    ],
)
def test_one_of_two_like_sentries_dies_and_the_other_is_hurt(tmp_path, game, key, harm):
    aids = {"gate": {"make": "squad", key: [{"name": "Sentry"}, {"name": "Sentry"}]}}
    week1 = write_pack(tmp_path, game=game, aids=aids, **QUIET)
    week2, _ = play(week1, "week2", harm | {"Sentry: dead 1": True})
    column = next(iter(harm))[0].split()[1]
    cast = rows(tmp_path / "week2-cast.csv")
    assert sorted(("dead" in row, column in row) for row in cast) == [(False, True), (True, False)]
    (aid,) = assemble(open_pack(week2)).carried
    assert [feed.tooltip for feed in aid.feeds.values()].count("Sentry: dead 1") == 1


@pytest.mark.parametrize("game", ["recon", "corps"])
def test_a_dead_dog_stays_dead_and_a_rifleman_joins_only_if_marked_to(tmp_path, game):
    gate = {"make": "squad", "size": 4, "enemies": [{"name": "Dog", "count": 2}]}
    week1 = write_pack(tmp_path, game=game, aids={"gate": gate}, **QUIET)
    (aid,) = assemble(open_pack(week1)).carried
    *_, back, gone = sorted({feed.target.name for feed in aid.feeds.values()}, key=_dogs_first)
    marks = ["Dog 2: dead 1", f"{back}: returns 1", f"{gone}: dead 1"]
    week2, report = play(week1, "week2", dict.fromkeys(marks, True))
    assert {row["name"] for row in rows(tmp_path / "week2-cast.csv")} == {"Dog 2", back}
    assert f"not named, kept or marked to return: {gone}" in report
    (aid,) = assemble(open_pack(week2)).carried
    assert {"Dog 1", "Dog 2"} & {feed.target.name for feed in aid.feeds.values()} == {"Dog 1"}


def _dogs_first(name):
    return not name.startswith("Dog"), name


def test_several_of_a_kind_with_no_name_are_each_given_one(tmp_path):
    enemies = [{"role": "Farmer", "count": 2}, {"role": "Rifleman", "count": 2}, "Rex"]
    aids, options = {"hill": {"make": "squad", "enemies": enemies}}, {"cast": [{"name": "Rex"}]}
    made = rolled(tmp_path, game="recon", options=options, aids=aids)
    *men, rex = made.rolled["hill"]["sides"][0]["figures"]
    assert [man["name"] for man in men[:2]] == ["Farmer 1", "Farmer 2"]
    assert all(man["name"] for man in men) and (rex["role"], rex["weapon"]) == ("", "")


def test_a_name_without_its_accents_finds_a_member_of_the_cast(tmp_path):
    cast = [{"name": "Đoàn Khôi", "cuf": 2, "wounds": 1}]
    aids = {"hill": {"make": "squad", "enemies": ["Doan Khoi"]}}
    (man,) = rolled(tmp_path, game="recon", options={"cast": cast}, aids=aids).rolled["hill"][
        "order"
    ]
    assert (man["cuf"], man["wounds"]) == (2, 1)


def test_a_sheet_is_not_read_for_the_namesake_of_a_player_who_has_left(tmp_path):
    team = write(tmp_path / "team.csv", "name,cuf,agility\nJosé,3,50\nJosé,8,50\n")
    week1 = write_pack(tmp_path, game="recon", players="team.csv", aids={"team": RECORD}, **QUIET)
    assert run("build", week1, "-o", tmp_path).exit_code == 0
    pdf = fill(tmp_path / "test.pdf", tmp_path / "filled.pdf", {"José: dead 1": True})
    write(team, "name,cuf,agility\nJosé,8,50\n")
    assert "whose row has changed or gone" in run("next", week1, "week2", "--from", pdf).stderr
    write(team, "name,cuf,agility\nJosé,8,50\nPepe,3,50\n")
    report = run("next", week1, "week2", "--from", pdf).stdout
    assert "`José` on the sheets is taken to be `Pepe`" in report
    assert ["dead" in row for row in rows(tmp_path / "week2-team.csv")] == [False, True]


def test_a_week_that_was_played_with_the_first_release_goes_on(tmp_path):
    """Its cast, its kept file and its PDF were written by that release. The fonts are cut out."""
    shutil.copytree(STORED / "old-week", tmp_path, dirs_exist_ok=True)
    pdf = tmp_path / "filled.pdf"
    result = run("next", tmp_path / "week2.pack.yaml", "week3", "--from", pdf)
    assert (result.exit_code, result.stderr) == (0, "")
    assert [row.get("wounds") for row in rows(tmp_path / "week3-team.csv")] == [None, "1"]
    kept = yaml.safe_load((tmp_path / "week2.kept.yaml").read_bytes())["kept"][0]["fields"]["name"]
    order = assemble(open_pack(tmp_path / "week3.pack.yaml")).rolled["hill"]["order"]
    hurt = {man["name"]: man["wounds"] for man in order if man["wounds"]}
    assert hurt == {"Khôi": 2, kept: 2, "José": 1}


@pytest.mark.parametrize(
    ("game", "rows", "aids"),
    [
        ("fimp", "Unit,Role,Figures,Ammo,Rewards\nHQ,Leader,2,61,Spy\n", ["squad"]),
        ("rapid-fire", "Name,Figures,Ammo,Rewards\nRed,4,61,Spy\n", ["squad", "record-sheet"]),
    ],
)
def test_a_force_shows_columns_of_your_own_even_when_it_is_kept(tmp_path, game, rows, aids):
    write(tmp_path / "force.csv", rows)
    aids = {make: {"make": make, "from": "force.csv", "show": ["Ammo"]} for make in aids}
    pack = write_pack(tmp_path, game=game, aids=aids)
    assert run("keep", pack, "squad").exit_code == 0
    write(tmp_path / "force.csv", rows.replace("61", "59"))
    for text in pages(pack).values():
        assert "Ammo 59" in text and "Spy" not in text


@pytest.mark.parametrize("game", ["recon", "corps"])
def test_a_fight_sheet_says_who_plays_each_of_two_namesakes(tmp_path, game):
    write(tmp_path / "team.csv", "name,player\nJosé,Quin\nJosé,Xia\nAnn,Yves\n")
    text = pages(write_pack(tmp_path, game=game, players="team.csv", aids={"a": FIGHT}))["a"]
    assert "Quin" in text and "Xia" in text and "Yves" not in text


@pytest.mark.parametrize("game", ["recon", "corps"])
def test_a_line_of_the_log_that_is_nobodys_is_noted(tmp_path, game):
    aids = {"team": RECORD | {"log": [{"name": "ann"}, {"name": "Zed"}]}}
    (note,) = rolled(tmp_path, game=game, players=["Ann"], aids=aids).notes
    assert "the log's lines for `Zed` do not print" in str(note)


@pytest.mark.parametrize(
    ("game", "key"), [("recon", "enemies"), ("corps", "enemies"), ("t2k", "people")]
)
def test_the_dead_who_are_left_out_of_a_fight_are_noted(tmp_path, game, key):
    options = {"cast": [{"name": "Rex", "dead": True}]}
    aids = {"a": FIGHT | {key: [{"name": "Rex"}, {"name": "Tom"}]}}
    notes = rolled(tmp_path, game=game, options=options, aids=aids).notes
    assert any(str(note).endswith("left out of the fight as dead: `Rex`") for note in notes)


@pytest.mark.parametrize("make", ["deck", "journey"])
def test_a_stranger_returns_if_that_is_written_among_his_wounds(tmp_path, make):
    week1 = write_pack(tmp_path, game="t2k", aids={"a": {"make": make}}, **QUIET)
    made = assemble(open_pack(week1))
    feeds, namer = made.carried[0].feeds, made.document.field_namer
    key, feed = next((k, feed) for k, feed in feeds.items() if feed.target.column == "wounds")
    form = typed_form(made, {namer.prefix() + namer.of_feed(key, feed): "arm, Returns"})
    files = next_week(open_pack(week1), tmp_path / "week2.pack.yaml", [form]).files
    (cast := tmp_path / "week2-cast.csv").write_bytes(files[cast])
    assert [(row["name"], row["wounds"]) for row in rows(cast)] == [(feed.target.name, "arm")]


def test_two_teams_called_alpha_keep_their_losses_when_the_roster_is_reordered(tmp_path):
    head, teams = "unit,under,figures\n1st,,0\n2nd,,0\n", ["Alpha,1st,4\n", "Alpha,2nd,4\n"]
    roster = write(tmp_path / "force.csv", head + "".join(teams))
    aids = {"a": {"make": "squad", "from": "force.csv", "cards": False}}
    week1 = write_pack(tmp_path, game="fimp", aids=aids, **QUIET)
    assert run("build", week1, "-o", tmp_path).exit_code == 0
    pdf = fill(tmp_path / "test.pdf", tmp_path / "filled.pdf", {"Alpha: lost 1": True})
    write(roster, head + "".join(reversed(teams)))
    assert run("next", week1, "week2", "--from", pdf).exit_code == 0
    lost = {row["under"]: row.get("lost") for row in rows(tmp_path / "week2-force.csv")[2:]}
    assert lost == {"1st": "1", "2nd": None}


def test_each_aid_shows_the_columns_that_it_lists(tmp_path):
    players = {"file": "team.csv", "show": ["Kit"]}
    write(tmp_path / "team.csv", "name,cuf,agility,Strength,Kit\nAnn,5,50,14,A rope and a lamp\n")
    aids = {"fight": {"make": "squad", "show": ["Strength"]}, "team": RECORD}
    made = rolled(tmp_path, game="recon", players=players, aids=aids)
    fight, team = map(words, made.document.aids)
    assert "Strength 14" in fight and "rope" not in fight
    assert "rope" in team and "Strength" not in team


@pytest.mark.parametrize("game", ["recon", "corps", "t2k"])
def test_a_rifleman_whom_an_edit_names_joins_the_cast(tmp_path, game):
    aids = {"a": FIGHT | {"edit": {2: {"name": "Old Tư"}}}}
    play(write_pack(tmp_path, game=game, aids=aids), "week2")
    assert [row["name"] for row in rows(tmp_path / "week2-cast.csv")] == ["Old Tư"]
