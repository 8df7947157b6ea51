"""The charts of "Rules and odds"."""

import re

import pytest

from playaid.model.values import Record
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import open_game
from playaid.workbench.forms.charts import rule_panel, table_chart, table_panel
from tests.tools import write


def test_a_table_is_charted_with_the_modifier_typed(bench):
    def page(modifier):
        query = {"game": "t2k", "name": "sentiment", "in.modifier": modifier}
        return bench.client.get("/rules", query_string=query).text

    # The last row is 12+, which 2d6+2 reaches 6 times in 36.
    assert re.findall('class="fraction">([^<]*)', page("2"))[-1] == "1/6"
    assert 'class="problems"' in page("two")


def test_a_chosen_column_is_charted_with_its_modifier(tmp_path):
    text = """
    tables:
      combat: {roll: d6, modifier: true, columns: ["1:1", "2:1"], rows: {1-3: [A, A], 4: [A, D], 5+: [D, D]}}
    """
    game = open_game(None, [write(tmp_path / "t.yaml", text)])
    panel = table_panel(game, Record(), game.tables["combat"], {"column": "2:1", "modifier": "1"})
    assert [control.address[0] for control in panel.inputs] == ["modifier", "column"]
    assert [[*bar.cells, bar.percent] for bar in panel.charts[0].bars] == [
        ["A", "33.3%"],
        ["D", "66.7%"],
    ]


def test_a_bag_shows_its_counts_and_an_exploding_die_ends(tmp_path):
    text = """
    tables: {chits: {bag: {red: 1, blue: 3}}}
    rules: {ace: {steps: {die: {roll: d6!}}, results: {die: number}}}
    """
    game = open_game(None, [write(tmp_path / "t.yaml", text)])
    bars = table_chart(game.tables["chits"], RuleEngine(game, Record())).bars
    assert [[*bar.cells, bar.percent] for bar in bars] == [
        ["1", "red", "25%"],
        ["3", "blue", "75%"],
    ]
    (chart,) = rule_panel(game, {}, "ace", {}).charts
    assert (chart.title, chart.bars[-1].cells) == ("Die (mean 4.2)", ["25 or more"])


@pytest.mark.parametrize(
    ("text", "roll", "fractions"),
    [
        ("1-5 Dud\n7+ Boom", "d6!", ["5/6", "1/6"]),
        ("d6!\tResult\n1-5\tDud\n7+\tBoom", "", ["5/6", "1/6"]),
        ("2dF\tResult\n-2 to -1\tPoor\n0\tFair\n1-2\tGood", "", ["1/3"] * 3),
        ("2d6>=5\tResult\n0\tMiss\n1\tGraze\n2\tHit", "", ["4/9", "4/9", "1/9"]),
        ("2d6ro1\tResult\n2\tFumble\n3-12\tFine", "", ["1/1296", "1295/1296"]),
    ],
)
def test_a_pasted_table_is_charted_whatever_its_dice(bench, text, roll, fractions):
    bench.write("aids: {loot: {make: cards, from: [Rope]}}")
    pasted = {"text": text, "roll": roll, "name": "t"}
    page = bench.client.post("/pack/pasted?file=night.pack.yaml", data=pasted).text
    assert re.findall('class="fraction">([^<]*)', page) == fractions
