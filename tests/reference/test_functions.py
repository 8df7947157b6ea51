"""Every function has an example in the reference, and gives the result printed there."""

import json
import re
import shutil
from pathlib import Path

import pytest

from playaid.compose.rolling.aid_rolls import Rolls
from playaid.model.text import inline
from playaid.model.values import Record
from playaid.reference.functions import function_groups
from playaid.rules.formulas.compiler import evaluate
from playaid.rules.formulas.grammar import FUNCTIONS, OVER_ODDS
from playaid.rules.plain_values import to_plain
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import open_pack
from tests.tools import write

ROOT = Path(__file__).parents[2]
EXAMPLES = [(f.name, f.example, f.result) for group in function_groups() for f in group.functions]
MEN = tuple(
    Record(name=name, might=might, boss=boss)
    for name, might, boss in (("Ulf", 3, 0), ("Asa", 2, 1), ("Orm", 3, 2))
)


@pytest.fixture(scope="module")
def in_mob(tmp_path_factory):
    """The engine as the aid `mob` of the author's guide has it, with a bestiary."""
    folder = shutil.copytree(
        ROOT / "examples/barrows", tmp_path_factory.mktemp("guide") / "barrows"
    )
    write(folder / "monsters.csv", "Name,HP\nWolf,11")
    path = folder / "barrows.pack.yaml"
    pack = open_pack(write(path, path.read_text(encoding="utf-8") + "bestiary: monsters.csv"))
    engine = RuleEngine(pack.game, pack.options)
    (mob,) = [order for order in pack.requested_aids if order.id == "mob"]
    engine.pack_facts = Rolls(pack, pack.seed, engine).pack_facts(mob)
    return engine


def as_documented(value):
    if not isinstance(value, str):
        return to_plain(value)
    pieces = []
    for span in inline.spans(value):
        drawn = span.symbol or ("bold" if span.bold else "italic" if span.italic else "")
        pieces.append(f"<{drawn} {span.text}>" if drawn else span.text)
    return "".join(pieces).replace("\N{NO-BREAK SPACE}", " ")


def test_every_function_has_one_example():
    assert sorted(name for name, _, _ in EXAMPLES) == sorted([*FUNCTIONS, *OVER_ODDS])


@pytest.mark.parametrize(("name", "formula", "result"), EXAMPLES, ids=[e[0] for e in EXAMPLES])
def test_the_example_gives_its_result(in_mob, name, formula, result):
    assert re.search(rf"\b{name}\(", formula)
    found = as_documented(evaluate(formula, {"men": MEN}, in_mob))
    assert json.dumps(found, ensure_ascii=False) == result


def test_a_number_is_found_by_its_digits(in_mob):
    formula = "[find([303, 'Bren'], '303'), find(['303'], 303), find([true], 1)]"
    assert evaluate(formula, {}, in_mob) == (303, "303", None)
