"""Several entries for one cell are all carried over where they can be, and otherwise reported."""

import pytest

from tests.tools import run, write, write_pack

REFEREES_TICK, OWN_TICK = ("Żaneta: wounds 1", 1), ("Żaneta: wounds 1", 3)


@pytest.mark.parametrize(
    ("typed", "ticks", "wounds", "remark"),
    [
        ("0", [REFEREES_TICK], "1", "wounds `0` on `team` does not allow for +1 on `ambush`, so +1 more"),
        ("", [REFEREES_TICK], "1", "wounds `0` on `team` does not allow for +1 on `ambush`, so +1 more"),
        ("3", [REFEREES_TICK], "3", None),
        ("3", [REFEREES_TICK, OWN_TICK], "3", None),
        ("3", [REFEREES_TICK, ("Żaneta: wounds 1", 2)], "4", "+2 on `ambush` and `gate`, so +1 more"),
        ("5", [REFEREES_TICK], "5", "wounds +1 on `ambush` is overridden by `5` on `team`"),
        ("1", [REFEREES_TICK, OWN_TICK], "1", "wounds +1 on `ambush` is overridden by `1` on `team`"),
        ("0", [OWN_TICK], "0", "wounds +1 on `team` is overridden by `0` on `team`"),
    ],
)  # fmt: skip
def test_a_typed_total_and_ticks_for_someone_with_two_wounds(
    campaign, typed, ticks, wounds, remark
):
    report = campaign.next(campaign.filled({"Żaneta: wounds": typed} | dict.fromkeys(ticks, True)))
    assert campaign.rows()["Żaneta"]["wounds"] == wounds
    assert remark in report if remark else "Żaneta: wounds 2 -> 3\n" in report


def test_a_weeks_running_figures_are_named_in_one_remark(campaign):
    aids = {aid: {"make": "notes", "from": "team.csv"} for aid in ("dawn", "noon", "dusk")}
    write_pack(campaign.folder, "week1", game="game", aids=aids)
    campaign.build()
    report = campaign.next(campaign.filled({("Ray: fights", n): str(5 + n) for n in (1, 2, 3)}))
    assert "fights `6`, `7` on `dawn` and `noon` is overridden by `8` on `dusk`" in report


def test_the_loser_is_named_where_only_one_entry_can_be_true(campaign):
    values = {
        ("Ray: nerve", 1): "38",
        ("Ray: nerve", 2): "39",
        "Ray: state 1": True,
        "Ray: state 2": True,
    }
    values |= {("Tám: wounds 1", nth): True for nth in (1, 2, 3)}
    report = campaign.next(campaign.filled(values))
    ray, _, tam = campaign.table()
    assert (ray["cool"], ray["state"], tam["wounds"]) == ("39", "fled", "2")
    assert "nerve `38` on `ambush` is overridden by `39` on `gate`" in report
    assert "state `shaken` on `team` is overridden by `fled` on `team`" in report
    assert "wounds +1 on `team` is taken to be part of +2 on `ambush` and `gate`" in report


def test_text_is_joined_in_the_columns_that_the_game_names(campaign):
    write(campaign.team, 'Name,Cool,Scars\nAl,40,\nBo,40,"cut, 1,5 cm"\nCy,40,"limp, burn"\n')
    aids = {aid: {"make": "notes", "from": "team.csv"} for aid in ("noon", "dusk")}
    write_pack(campaign.folder, "week1", game="game", aids=aids)
    campaign.build()
    entries = {
        "Al: scars": ("shot in arm", "burnt leg; Shot in arm"),
        "Bo: scars": ("", "cut, 1,5 cm, bite"),
        "Cy: scars": ("limp, burn, bite", "burn"),
        "Al: motto": ("Onward, and then onward again, for as long as the road goes on and the boots hold out", "Back"),
        "Al: nerve": ("41",),
        "Al: fights": ("7",),
    }  # fmt: skip
    values = {(tip, n): text for tip, texts in entries.items() for n, text in enumerate(texts, 1)}
    report = campaign.next(campaign.filled(values))
    assert [row["scars"] for row in campaign.table()] == [
        "shot in arm, burnt leg",
        "bite",
        "burn, bite",
    ]
    assert (
        f"motto `{entries['Al: motto'][0]}` on `noon` is overridden by `Back` on `dusk`" in report
    )
    assert "fights `7` is overridden by the game's rules" in report


@pytest.mark.parametrize(
    ("column", "message"), [("scar", "has no column `scar`"), ("nerve", "needs a column of text")]
)
def test_join_needs_a_column_of_text(campaign, column, message):
    campaign.change("game/game.yaml", "join: [scars]", f"join: [{column}]")
    result = run("check", campaign.folder / "game")
    assert result.exit_code == 1 and message in result.stderr
