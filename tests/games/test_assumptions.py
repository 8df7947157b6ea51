"""What the games assume where a pack is silent."""

import pytest

from playaid.errors import PlayaidError
from tests.tools import printed, rolled, run, words, write, write_pack

DECK = {"make": "deck", "count": 30}


def t2k(folder, **aids):
    return rolled(folder, game="t2k", aids=aids)


def test_a_deck_and_a_party_record_follow_the_logs_week(tmp_path):
    log, party = {"make": "day-log", "first-day": 10}, {"make": "record-sheet"}
    made = t2k(tmp_path, road=DECK, log=log, party=party).rolled
    assert made["road"] == t2k(tmp_path, road=DECK | {"week": 2}).rolled["road"]
    assert made["road"] != t2k(tmp_path, road=DECK).rolled["road"]
    assert made["party"]["first_day"] == 8


@pytest.mark.parametrize(("keys", "week"), [({}, 1), ({"first-day": 9}, 2)])
def test_with_no_log_a_deck_follows_the_party_record(tmp_path, keys, week):
    made = t2k(tmp_path, road=DECK | {"count": 1}, party={"make": "record-sheet", **keys}).rolled
    assert made["road"]["week"] == week


@pytest.mark.parametrize("aid", [DECK, {"make": "squad"}])
@pytest.mark.parametrize(
    ("keys", "message"), [({}, "for week 3 set `territory`"), ({"week": 1}, "day 15, in week 3")]
)
def test_a_week_three_log_never_stands_beside_week_ones_sides(tmp_path, aid, keys, message):
    log = {"make": "day-log", "first-day": 15}
    with pytest.raises(PlayaidError, match=message):
        t2k(tmp_path, road=aid | keys, log=log)
    assert t2k(tmp_path, road=aid | keys | {"territory": "anarchy"}, log=log).rolled


def test_a_tables_source_changes_no_roll(tmp_path):
    def cards(source):
        table = f"{{source: {source}, rows: {{1-2: Sullen, 3-5: Curious, 6: Generous}}}}"
        road = f"{{source: {source}, rows: {{1-2: Refugees, 3: Convoy, 4-6: Marauders}}}}"
        write(tmp_path / "t.yaml", f"tables: {{sentiment: {table}, road-encounters: {road}}}")
        aids = {"a": DECK | {"territory": "terrorized"}}
        return rolled(tmp_path, game="t2k", tables=["t.yaml"], aids=aids).rolled

    assert cards("rule") == cards("house") == cards("ruling")


@pytest.mark.parametrize(("total", "ticks"), [(0, 0), (9, 9), (10, 10), (13, 3), (20, 0), (21, 1)])
def test_a_recon_career_total(tmp_path, total, ticks):
    aids = {"a": {"make": "record-sheet", "from": [{"name": "Ray", "firefights": total}]}}
    text = repr(rolled(tmp_path, game="recon", aids=aids).document.aids[0].parts)
    assert text.count("'ticked': True") == ticks


def test_a_typed_rapid_fire_force_says_whose_names_and_kit_it_has(tmp_path):
    force = {"make": "squad", "name": "3. Zug", "from": [{"name": "Gruppe 1"}]}
    pages, _ = printed(tmp_path, game="rapid-fire", aids={"a": force})
    assert "british" in pages[1].lower()
    assert "those of British infantry" in run("check", tmp_path / "test").stdout
    made = rolled(tmp_path, game="rapid-fire", aids={"a": force | {"unit": "german-infantry"}})
    assert not made.notes and "British" not in words(made.document.aids[0])


def test_a_typed_fimp_force_says_whose_names_it_has(tmp_path):
    def notes(**row):
        aids = {
            "a": {"make": "squad", "from": [{"unit": "1 Section", "role": "Squad leader", **row}]}
        }
        return run("check", write_pack(tmp_path, game="fimp", aids=aids)).stdout

    assert "those of US" in notes() and "those of" not in notes(leader="Cpl Hale")
