"""The charts of "Rules and odds"."""

import re

from playaid.services.loading import open_game
from playaid.workbench.charts import rule_panel, table_chart
from tests.tools import write


def test_a_table_is_charted_with_the_modifier_typed(bench):
    def page(modifier):
        query = {"game": "t2k", "name": "sentiment", "in.modifier": modifier}
        return bench.client.get("/rules", query_string=query).text

    # The last row is 12+, which 2d6+2 reaches 6 times in 36.
    assert re.findall('class="fraction">([^<]*)', page("2"))[-1] == "1/6"
    assert 'class="problems"' in page("two")


def test_a_bag_shows_its_counts_and_an_exploding_die_ends(tmp_path):
    text = """
    tables: {chits: {bag: {red: 1, blue: 3}}}
    rules: {ace: {steps: {die: {roll: d6!}}, results: {die: number}}}
    """
    game = open_game(None, [write(tmp_path / "t.yaml", text)])
    bars = table_chart(game.tables["chits"]).bars
    assert [[*bar.cells, bar.percent] for bar in bars] == [
        ["1", "red", "25%"],
        ["3", "blue", "75%"],
    ]
    (chart,) = rule_panel(game, {}, "ace", {}).charts
    assert (chart.title, chart.bars[-1].cells) == ("Die (mean 4.2)", ["25 or more"])
