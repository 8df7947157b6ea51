"""The pack and the rosters that `playaid next` writes."""

import openpyxl
import pytest
import yaml

from playaid.services.advancing import plan_next, write_next
from tests.tools import rolled, run, write, write_pack


def pack_of(campaign, name="week2"):
    return yaml.safe_load((campaign.folder / f"{name}.pack.yaml").read_bytes())


def test_the_pack_keeps_its_words_and_this_week_is_left_alone(campaign):
    write(campaign.folder / "week1.kept.yaml", "# Nothing yet\n")
    before = campaign.files()
    campaign.next()
    after = campaign.files()
    assert {name: after[name] for name in before} == before
    assert after["week2.kept.yaml"] == before["week1.kept.yaml"]
    assert (seed := pack_of(campaign)["seed"]) != "hidden-ford"
    assert after["week2.pack.yaml"].decode() == (
        f"# Tuesdays, at Ola's\ntitle: The Eastern March\ngame: game\nseed: {seed}\n"
        "history: week2.history.yaml\noptions:\n  cast: week2-cast.csv\nprint: {cover: false}\naids:\n"
        "  ambush: {make: squad, villain: Old Tư, from: week2-team.csv}  # the first fight\n"
        "  gate:\n    make: squad\n    from: week2-team.csv\n"
        "  team: {make: record-sheet, from: week2-team.csv, week: 2}\n"
    )


def test_rolled_ratings_are_written_down_and_all_else_is_as_typed(campaign):
    aids = {"team": {"make": "record-sheet", "from": "team.csv"}}
    nerve = rolled(campaign.folder, game="game", aids=aids).rolled["team"]["party"][2]["pc"][
        "nerve"
    ]
    assert f"Tám: written down: nerve {nerve}\n" in campaign.next()
    # The further columns are those that the sheets feed, for a pencil player to fill.
    assert campaign.files()["week2-team.csv"].decode().splitlines() == [
        "Name,Cool,Fights,Wounds,Phone,damage,arrows,state,motto,dead",
        "Ray,40,4,,555 0101,,,,,",
        "Żaneta,60,13,2,,,,,,",
        f"Tám,{nerve},,,,,,,,",
    ]


def test_a_figure_named_by_an_edit_joins_the_cast(campaign):
    campaign.change("week1.pack.yaml", "reroll: 1", "edit: {2: {name: Bình, nerve: 77}}")
    report = campaign.next(campaign.filled({"Bình: nerve": "78"}, pdf=campaign.build()))
    assert campaign.rows("week2-cast")["Bình"]["nerve"] == "78"
    assert pack_of(campaign)["aids"]["gate"]["edit"] == {2: {"name": "Bình"}}
    assert "`edit` in `gate` no longer sets nerve" in report
    campaign.next(new="unplayed")
    assert campaign.rows("unplayed-cast")["Bình"]["nerve"] == "77"


def test_a_filled_digital_edition_is_read_too(campaign):
    pack = campaign.folder / "week1.pack.yaml"
    assert run("build", pack, "--for", "digital", "-o", campaign.folder).exit_code == 0
    pdf = campaign.folder / "week1-digital.pdf"
    assert "Ray: fights 4 -> 5" in campaign.next(campaign.filled({"Ray: fights 5": True}, pdf=pdf))


def test_ticks_count_on_from_an_edited_value(campaign):
    campaign.change(
        "week1.pack.yaml", "make: record-sheet,", "make: record-sheet, edit: {1: {fights: 1}},"
    )
    report = campaign.next(campaign.filled({"Ray: fights 2": True}, pdf=campaign.build()))
    assert "Ray: fights 4 -> 2; `edit` in `team` no longer sets fights" in report
    assert "edit" not in pack_of(campaign)["aids"]["team"]


def test_a_row_that_an_edit_renames_stays_one_row(campaign):
    campaign.change(
        "week1.pack.yaml", "from: team.csv}\n", "from: team.csv, edit: {2: {name: Bob}}}\n"
    )
    campaign.next(campaign.filled({"Bob: fights 4": True}, pdf=campaign.build()))
    assert {name: row["fights"] for name, row in campaign.rows().items()} == {
        "Ray": "4",
        "Żaneta": "14",
        "Tám": "",
    }


def test_what_was_kept_of_a_force_gives_way_to_its_survivors(campaign):
    aids = {side: {"make": "force", "size": 2} for side in ("red", "blue")}
    write_pack(
        campaign.folder, "week1", game="game", aids=aids | {"x": {"make": "losses", "force": "red"}}
    )
    for side in aids:
        assert run("keep", campaign.pack, side).exit_code == 0
    filled = campaign.filled({"Spears: men 1": True}, pdf=campaign.build())
    assert run("next", campaign.folder / "week1", "week2", "--from", filled).exit_code == 0
    before, after = (yaml.safe_load(campaign.files()[f"week{n}.kept.yaml"])["kept"] for n in (1, 2))
    assert after == [entry for entry in before if entry["aid"] == "blue"] != []


def test_a_pack_that_was_pasted_from_a_web_page(campaign):
    write(
        campaign.pack,
        "```yaml\ngame:\xa0game\naids: {team: {make: record-sheet, from: Ray}}\n```\n",
    )
    campaign.next()
    assert pack_of(campaign)["aids"]["team"]["week"] == 2


def test_a_roster_with_no_header_gets_one(campaign):
    write(campaign.team, "Ray,40\nOla,9")
    aid = "{make: record-sheet, from: team.csv, header: [Name, Cool]}"
    write(campaign.pack, f"game: game\naids: {{team: {aid}}}")
    campaign.next()
    assert "header" not in pack_of(campaign)["aids"]["team"]
    assert campaign.cells("week2-team") == [
        {"name": "Ray", "cool": "40"},
        {"name": "Ola", "cool": "9"},
    ]


def test_a_roster_from_excel_stays_as_excel_saves_it(campaign):
    text = "Name;Cool;Fights;Pay\r\nŻaneta;60;3;=B2*2\r\n"
    campaign.team.write_bytes(text.encode("utf-8-sig"))
    campaign.next(campaign.filled({"Żaneta: fights 4": True}, pdf=campaign.build()))
    expected = (
        "Name;Cool;Fights;Pay;wounds;damage;arrows;state;motto;dead\r\nŻaneta;60;4;=B2*2;;;;;;\r\n"
    )
    assert campaign.files()["week2-team.csv"] == expected.encode("utf-8-sig")


def test_rows_typed_in_the_pack_and_shared_by_an_anchor(campaign):
    write(
        campaign.pack,
        """
        game: game
        aids:
          fight: &fight
            make: squad
            from: &us
              - {name: Ray, nerve: 40}
              - {Name: Ola, Nerve: 9, motto: "=1+1"}
          again: {<<: *fight, size: 3}
          team: {make: record-sheet, from: *us}
        """,
    )
    campaign.next()
    assert {aid["from"] for aid in pack_of(campaign)["aids"].values()} == {"week2-roster.csv"}
    assert campaign.cells("week2-roster") == [
        {"name": "Ray", "nerve": "40"},
        {"name": "Ola", "nerve": "9", "motto": "'=1+1"},
    ]


def test_a_workbooks_sheets_with_picked_and_renamed_columns(campaign):
    book = openpyxl.Workbook()
    for title, rows in {
        "Party": [["Who", "Nerve", "Pay"], ["Ray", 40, 4.5], ["Ola", 9, 2]],
        "Diary": [["Name", "Place"], ["Ray", "The ford"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book["Party"]["C2"].number_format = "$0.00"
    book.save(campaign.folder / "game.xlsx")
    team = {"make": "record-sheet", "from": "game.xlsx", "sheet": "Party"}
    team |= {"columns": [{"Who": "name"}, "Nerve"], "log": {"file": "game.xlsx", "sheet": "Diary"}}
    write_pack(campaign.folder, "week1", game="game", aids={"team": team})
    campaign.next(campaign.filled({"Ola: dead 1": True}, pdf=campaign.build()))
    assert campaign.cells("week2-roster") == [
        {"who": "Ray", "nerve": "40", "pay": "$4.50"},
        {"who": "Ola", "nerve": "9", "pay": "2", "dead": "yes"},
    ]
    made = rolled(campaign.folder, **pack_of(campaign)).rolled["team"]
    assert [row["dead"] for row in made["roster"]] == [False, True]
    assert made["log"][0]["place"] == "The ford"


def test_an_aid_that_only_reads_the_roster_reads_next_weeks(campaign):
    campaign.change(
        "week1.pack.yaml", "  team:", "  cards: {make: cards, from: ./team.csv}\n  team:"
    )
    campaign.next()
    campaign.next(week="week2", new="week3")
    assert {aid["from"] for aid in pack_of(campaign, "week3")["aids"].values()} == {
        "week3-team.csv"
    }


def test_a_pack_that_next_weeks_values_break_is_written_and_the_command_fails(campaign):
    need = (
        "    steps:\n      _early: {require: week == 1, say: winter has come}\n      party: &party"
    )
    campaign.change("game/game.yaml", "    steps:\n      party: &party", need)
    result = campaign.run_next()
    assert result.exit_code == 1
    assert "needs a change first" in result.stderr and "winter has come" in result.stderr
    assert pack_of(campaign)["aids"]["team"]["week"] == 2


def test_planning_writes_nothing_and_writing_is_all_or_nothing(campaign):
    before = campaign.files()
    week = plan_next(campaign.pack, "week2")
    assert campaign.files() == before and len(week.files) == 4
    write(week.pack, "written meanwhile")
    with pytest.raises(FileExistsError):
        write_next(week)
    assert campaign.files() == before | {"week2.pack.yaml": b"written meanwhile"}
