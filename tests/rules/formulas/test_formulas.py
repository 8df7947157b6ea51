from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import PlayaidError
from playaid.model.game import Game
from playaid.model.text import inline
from playaid.model.values import Record
from playaid.positions import Place, Text
from playaid.rules.formulas.compiler import evaluate
from playaid.rules.formulas.grammar import FUNCTIONS
from playaid.rules.formulas.operations import percent
from playaid.rules.formulas.templates import render
from playaid.rules.plain_values import to_plain
from playaid.rules.rule_engine import RuleEngine

MEN = (Record(name="Al", hp=2, dx=9), Record(name="Bo", hp=5, dx=1), Record(name="Cy", hp=2, dx=9))
NAMES = {"n": 3, "men": MEN, "word": "**$(n)**", "nothing": None, "man": MEN[0]}


def value(text):
    return evaluate(Text(text, Place("f", 7, 2)), NAMES, RuleEngine(Game(), {}))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * n - 7 // 2 % 2", 6),
        ("n / 4 + 0.25", 1),
        ("1 < n <= 3 and not n in [1, 2]", True),
        ("nothing or 0 or 'x'", "x"),
        ("either(nothing, 0, 5)", 0),
        ("men.hp", [2, 5, 2]),
        ("men[1].name + men[3]['name']", "AlCy"),
        ("[m.name for m in men if m.hp < n]", ["Al", "Cy"]),
        ("sum(m.hp for m in men)", 9),
        ("max(men.hp, 1) + min(4, 7)", 9),
        ("sort(['a', 'b', 'c'], [2, 3, 1])", ["c", "a", "b"]),
        ("sort(men, '-hp', 'name').name", ["Bo", "Al", "Cy"]),
        ("[[m.place, m.tied] for m in rank(men, 'dx', 'hp')]", [[1, True], [1, True], [3, False]]),
        ("round(5 / 2) + floor(-1 / 2) + ceil(1 / 3) + clamp(9, 1, 4)", 7),
        ("flatten([range(1, 3), 9, nothing, repeat(0, 2)])", [1, 2, 3, 9, 0, 0]),
        ("overlay(man, record(hp=nothing, dx=1))", {"name": "Al", "hp": 2, "dx": 1}),
        ("fill_blanks(record(a='', b=0), a=1, b=2, c=3)", {"a": 1, "b": 0, "c": 3}),
        ("[take_last(men.name, k) for k in [0, 1, 4]]", [[], ["Cy"], ["Al", "Bo", "Cy"]]),
        ("join(men.name, ', ', ' and ')", "Al, Bo and Cy"),
        ("tally(['axe', 'bow', 'axe'])", "2\xa0axe, 1\xa0bow"),
        ("plural(1, 'man', 'men') + plural(2, 'axe')", "1\xa0man2\xa0axes"),
        ("[ordinal(k) for k in [1, 2, 3, 11, 22]]", ["1st", "2nd", "3rd", "11th", "22nd"]),
        ("[signed(-2), signed(0), signed(2), letter(28), pad(7)]", ["−2", "0", "+2", "AB", "07"]),
        ("[decimal(7 / 2), decimal(1), decimal(1 / 300, 2)]", ["3.5", "1.0", "0.00"]),
        ("fraction(10 / 36)", "5/18"),
        ("f'{n} of {count(men)}'", "3 of 3"),
        ("chance('2d6', result >= 10)", "1/6"),
        ("average('1d6')", "7/2"),
        ("to_number('3/4') * 4", 3),
    ],
)
def test_values(formula, expected):
    assert to_plain(value(formula)) == expected


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("n + 'x'", "cannot add the number 3 and the text `x`"),
        ("word > 1", "a number is needed"),
        ("man.hpp", "did you mean `hp`"),
        ("men[0]", "count from 1"),
        ("n // 0", "divides by zero"),
        ("mni(1, 2)", "did you mean `min`"),
        ("clamp(1)", r"write clamp\(n, low, high\)"),
        ("2d6 + 1", "formulas hold no dice"),
        ("n = 3", "compare with `==`"),
        ("__import__('os')", "no function"),
        ("word.upper()", "no function"),
        ("word.__class__", "cannot take"),
        ("(lambda: 1)", "not something a formula can do"),
        ("9 ** 9 ** 9", "formulas have"),
        ("'x' * 999", "a number is needed"),
        ("range(1, 999999999)", "over 100,000"),
        ("[[[0 for a in range(1, 9999)] for b in range(1, 9999)] for c in men]", "too much"),
        ("-" * 60 + "1", "over 50 deep"),
    ],
)
def test_mistakes_are_placed(formula, message):
    with pytest.raises(PlayaidError, match=f"^f:7:2: .*{message}"):
        value(formula)


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("0", "0%"),
        ("1/1000", "<1%"),
        ("1/8", "13%"),
        ("7/24", "29%"),
        ("999/1000", ">99%"),
        ("1", "100%"),
    ],
)
def test_percentages_never_round_to_a_certainty(chance, text):
    assert percent(Fraction(chance)) == text


def test_only_the_authors_words_are_markup():
    text = render("**Hi $(word)** *you* $$(n) 2*3*4 [^house]", NAMES, RuleEngine(Game(), {}))
    assert [tuple(span[:3]) for span in inline.spans(text)] == [
        ("Hi **$(n)**", True, False),
        (" ", False, False),
        ("you", False, True),
        (" $(n) 2*3*4 †", False, False),
    ]


ATOMS = st.sampled_from(
    [*NAMES, "0", "-1", "2", "1/3", "''", "'hp'", "'d6'", "true", "[]", "[1, 'a']"]
)
FORMULAS = st.recursive(
    ATOMS,
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from([*"+-*/%<", "in", "or"]), inner)
        | st.builds("{}[{}]".format, inner, inner)
        | st.builds(
            lambda name, arguments: f"{name}({', '.join(arguments)})",
            st.sampled_from([*FUNCTIONS, "chance", "average"]),
            st.lists(inner, min_size=1, max_size=3),
        )
    ),
    max_leaves=6,
)


@given(FORMULAS | st.text(alphabet="n1d.,()[]'\"+-*/=<> \n\\{}f$", max_size=12))
def test_any_formula_gives_a_value_or_a_placed_problem(formula):
    try:
        assert isinstance(to_plain(value(formula)), int | str | list | dict | None)
    except PlayaidError as error:
        assert error.problems[0].place == Place("f", 7, 2)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("f'{7:03} {n:+} {5 / 2:.0f} {1 / 8:.1%} {12345:,} {7:0{n}}'", "007 +3 3 12.5% 12,345 007"),
        ("pad(7, 8) + decimal(1 / 3, 8)", "000000070.33333333"),
        ("count(bold('abc'))", 3),
        ("capital(bold('abc'))", f"{inline.BOLD}Abc{inline.BOLD}"),
        (
            "upper(italic('a') + box())",
            f"{inline.ITALIC}A{inline.ITALIC}{inline.symbol('box', 'plain')}",
        ),
        ("bold('a' + bold('b'))", f"{inline.BOLD}ab{inline.BOLD}"),
        ("bold('a') == 'a' and 'a' in [bold('a')] and 'ab' in bold('a') + 'b'", True),
        ("last(sort([bold('b'), 'a'])) == 'b'", True),
        ("record(class='Mage.class', pass=1).class", "Mage.class"),
    ],
)
def test_formats_and_emphasis(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("f'{n!r}'", "alone or with a format"),
        ("f'{word:03d}'", "not a format for the text"),
        ("f'{n:99999999}'", "not a format"),
        ("record(**man)", r"no `\*\*`"),
        ("letter(0)", "count from 1"),
        ("count(unique([repeat(repeat(repeat(1, 9999), 9999), 9999)]))", "over 5,000,000 values"),
        ("[repeat(1, 99999) for k in range(1, 99)]", "over 5,000,000 values"),
        ("to_text(repeat(join(repeat('word', 9999)), 999))", "over 100,000 long"),
        (
            "[count(unique(big)) for big in repeat(repeat(range(1, 999), 999), 4)] == "
            "[[count(unique(big)) for k in range(1, 9999)] for big in [repeat(range(1, 999), 999)]]",
            "too much to roll",
        ),
    ],
)
def test_what_a_formula_cannot_honour_is_refused(formula, message):
    with pytest.raises(PlayaidError, match=message):
        value(formula)


CHAIN = "[record(id='a', boss=0), record(id='b', boss=3), record(id='c', boss=1), record(id='d', boss=1)]"


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("find(men, 'bo', 'name').hp", 5),
        ("[find(men.name, 'CY'), find(men.name, 'Di'), find(['', 'a'], '')]", ["Cy", None, None]),
        ("find_all(men, 9, 'hp', 'dx').name", ["Al", "Cy"]),
        ("[cycle(men.name, k) for k in range(3, 5)]", ["Cy", "Al", "Bo"]),
        ("[nearest(men.name, k) for k in [0, 2, 9]]", ["Al", "Bo", "Cy"]),
        (f"ancestors({CHAIN}, 2, 'boss')", [3, 1]),
        ("ancestors([record(boss=2), record(boss=1)], 1, 'boss')", [2, 1]),
        (f"tree({CHAIN}, 'boss').children.id", [["c", "d"]]),
        (f"tree({CHAIN}, 'boss').children.children.id", [[["b"], []]]),
    ],
)
def test_finding_cycling_and_trees(formula, expected):
    assert to_plain(value(formula)) == expected


def test_a_tree_refuses_rows_that_it_would_leave_out():
    with pytest.raises(PlayaidError, match="circle"):
        value("tree([record(boss=0), record(boss=3), record(boss=2)], 'boss')")
