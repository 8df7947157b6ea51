"""What is filled in on screen reaches next week's rosters."""

import json

from tests.form_filling import tooltips
from tests.tools import page_texts, write_pack


def rolled(campaign, week="week1"):
    return json.loads((campaign.folder / f"out/{week}.json").read_text(encoding="utf-8"))["aids"]


def test_fields_say_whose_they_are(campaign):
    assert tooltips(campaign.players_pdf)[:6] == [
        *("Ray: nerve", "Ray: wounds", "Ray: motto", "Mood"),
        *("Ray: fights 1", "Ray: fights 2"),
    ]
    assert {"Old Tư: wounds 10", "Tám: log 2 won 1"} <= set(tooltips(campaign.pdf))


def test_a_booklet_is_read_back_too(campaign):
    campaign.change("week1.pack.yaml", "cover: false", "booklet: true, sides: long-edge")
    campaign.build()
    campaign.next(campaign.filled({"Ray: fights 5": True}))
    assert campaign.rows()["Ray"]["fights"] == "5"


def test_a_record_moves_on(campaign):
    values = {
        "Ray: fights 5": True,
        "Ray: arrows 1": True,
        "Ray: arrows 2": True,
        "Ray: state 2": True,
        "Żaneta: fights 4": True,
        "Żaneta: wounds": "",
        "Tám: dead 1": True,
    }
    report = campaign.next(campaign.filled(values, pdf=campaign.players_pdf))
    assert (
        "Ray: fights 4 -> 5; arrows 5 -> 3; state ready -> fled; a rise in nerve is due\n" in report
    )
    ray, zaneta, tam = campaign.table()
    assert (ray["fights"], ray["arrows"], ray["state"], ray["dead"]) == ("5", "3", "fled", "")
    # Her 13 fights showed as 3 ticks.
    assert (zaneta["fights"], zaneta["wounds"], tam["dead"]) == ("14", "0", "yes")


def test_a_cleared_box_takes_one_off_and_the_game_works_out_the_rest(campaign):
    values = {"Ray: fights 4": False, "Żaneta: nerve": "61"}
    campaign.next(campaign.filled(values, pdf=campaign.players_pdf))
    ray, zaneta, _ = campaign.table()
    assert (ray["fights"], zaneta["cool"], zaneta["fights"]) == ("3", "61", "0")


def test_two_fights_add_up_and_a_record_of_them_counts_once(campaign):
    fights = {("Ray: wounds 1", 1): True, ("Ray: wounds 1", 2): True, ("Ray: wounds 2", 2): True}
    fights |= {("Ray: damage", 1): "12", ("Ray: damage", 2): "5", "Żaneta: wounds 1": True}
    record = {"Ray: wounds 1": True, "Ray: wounds 2": True, "Żaneta: wounds": "1"}
    campaign.next(campaign.filled(fights), campaign.filled(record, "own", campaign.players_pdf))
    ray, zaneta, _ = campaign.table()
    # One of her two wounds has healed, and she has a new one.
    assert (ray["wounds"], ray["damage"], zaneta["wounds"]) == ("3", "17", "2")


def test_a_copy_that_agrees_or_is_untouched_changes_nothing(campaign):
    values = {"Ray: fights 5": True, "Ray: log 1 place": "The ford"}
    own = campaign.filled(values, "own", campaign.players_pdf)
    campaign.next(own, campaign.filled(values), own, campaign.pdf)
    assert campaign.rows()["Ray"]["fights"] == "5"
    assert len(campaign.table("week2-log")) == 1


def test_the_log_grows_and_prints_on_next_weeks_record(campaign):
    first = {
        "Ray: log 1 place": "=Cà Lu, **dawn**",
        "Ray: log 1 won 1": True,
        "Tám: log 2 place": "Юг",
    }
    campaign.next(campaign.filled(first))
    assert campaign.table("week2-log") == [
        {"name": "Ray", "place": "'=Cà Lu, **dawn**", "won": "yes"},
        {"name": "Tám", "place": "Юг", "won": ""},
    ]
    second = campaign.filled({"Ray: log 1 place": "The hill"}, pdf=campaign.build(week="week2"))
    campaign.next(second, week="week2", new="week3")
    *_, ray, zaneta, tam = page_texts(campaign.build(week="week3"))
    assert "Ray, week 3" in ray and "=Cà Lu, **dawn** The hill" in ray
    assert "Юг" in tam and "Юг" not in ray + zaneta


def test_a_villain_returns_as_he_was_and_the_marked_join_him(campaign):
    wounded, unhurt, villain = rolled(campaign)["ambush"]["enemies"]
    values = {f"{wounded['name']}: dead 1": True, "Old Tư: wounds 1": True}
    campaign.next(campaign.filled(values))
    cast = campaign.rows("week2-cast")
    assert unhurt["name"] not in cast
    assert (cast[wounded["name"]]["nerve"], cast[wounded["name"]]["dead"]) == (
        str(wounded["nerve"]),
        "yes",
    )
    pdf = campaign.build(week="week2")
    again = rolled(campaign, "week2")["ambush"]["enemies"][-1]
    assert (again["nerve"], again["wounds"]) == (villain["nerve"], 1)
    campaign.next(campaign.filled({"Old Tư: wounds 1": True}, pdf=pdf), week="week2", new="week3")
    later = campaign.rows("week3-cast")
    assert (list(later), later["Old Tư"]["wounds"]) == (list(cast), "2")


def test_strangers_of_one_name_stay_two_people(campaign):
    aids = rolled(campaign)
    one, other = next(
        (a, b)
        for a in aids["ambush"]["foes"]
        for b in aids["gate"]["foes"]
        if a["name"] == b["name"]
    )
    name = one["name"]
    campaign.next(campaign.filled({(f"{name}: wounds 1", 1): True, (f"{name}: dead 1", 2): True}))
    first, second = (campaign.rows("week2-cast")[each] for each in (name, f"{name} (2)"))
    assert (first["nerve"], first["wounds"], first["dead"]) == (str(one["nerve"]), "1", "")
    assert (second["nerve"], second["wounds"], second["dead"]) == (str(other["nerve"]), "", "yes")


def test_what_feeds_nothing_is_named(campaign):
    report = campaign.next(campaign.filled({"Mood": "Grim", "Name": "A stray dog"}))
    assert "Not carried over from filled.pdf, page 1: Name `A stray dog`\n" in report
    assert "Not carried over from filled.pdf, page 3: Mood `Grim`\n" in report


def test_a_build_with_another_seed_is_read_as_it_was_printed(campaign):
    own = rolled(campaign)["ambush"]["enemies"][-1]["nerve"]
    campaign.build("--seed", "a wet night")
    printed = rolled(campaign)["ambush"]["enemies"][-1]["nerve"]
    players = campaign.filled({"Ray: fights 5": True}, "own", campaign.players_pdf)
    assert "has the seed, or run with `--seed`" in campaign.refused(players)
    assert "has not the seed `dry`" in campaign.refused(players, more=["--seed", "dry"])
    campaign.next(players, campaign.filled({"Old Tư: wounds 1": True}))
    campaign.next(players, more=["--seed", "a wet night"], new="other")
    for cast in ("week2-cast", "other-cast"):
        assert campaign.rows(cast)["Old Tư"]["nerve"] == str(printed) != str(own)


def test_a_pdf_that_a_rebuild_moved_aside_is_read_though_the_pack_has_grown(campaign):
    campaign.filled({"Ray: fights 5": True}, "out/week1")
    campaign.change(
        "week1.pack.yaml", "  gate:", "  bridge: {make: squad, from: team.csv}\n  gate:"
    )
    campaign.change("team.csv", "Ray,40", "Abe,10,0,,\nRay,41")
    campaign.build()
    campaign.next(campaign.folder / "out/week1.kept.pdf")
    assert [row["fights"] for row in campaign.table()] == ["0", "5", "13", ""]


def test_a_rolled_force_comes_back_whole_if_another_aid_records_its_losses(campaign):
    aids = {side: {"make": "force", "size": 3} for side in ("red", "blue")}
    aids |= {f"{side}-losses": {"make": "losses", "force": side} for side in aids}
    write_pack(campaign.folder, "week1", game="game", aids=aids)
    campaign.build()
    first, second, third = (unit["men"] for unit in rolled(campaign)["red"]["units"])
    campaign.next(campaign.filled({("Spears: men 1", 2): True, ("Spears: men 2", 2): True}))
    campaign.build(week="week2")
    red, blue = (rolled(campaign, "week2")[side] for side in ("red", "blue"))
    assert [unit["men"] for unit in red["units"]] == [first, second - 2, third]
    assert (red["size"], red["banner"], blue["size"], blue["roster"]) == (None, "Veterans", 3, [])
