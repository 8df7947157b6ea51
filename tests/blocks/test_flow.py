"""A `flow` block is checked, and prints its words in order and inside their boxes."""

import re

import pdfplumber
import pytest

from tests.tools import page_texts, printed, rolled, run, words, write, write_pack

ATTACK = {
    "name": {"do": "Name the **attackers**", "sub": "Each of $(2 * 3) units once", "icon": "sword"},
    "horse": {"ask": "Horse against foot?", "answers": {"Yes": "square", "No": "column"}},
    "square": {"do": "Form square", "then": "column"},
    "column": "Find the column",
    "taken": {"ask": "Taken?", "answers": {"Tie": "taken", "Won": "name", "Lost": "done"}},
    "done": {"end": "Next attack"},
}
IN_ORDER = (
    "Name the attackers Each of 6 units once Horse against foot? Yes No Form square "
    "Find the column Taken? Tie Won Lost Next attack"
)
CARD = "aids:\n  mine:\n    parts: [{{layout: card, title: Attack, blocks: [flow: {}]}}]\n"


def sheet(flow, **keys):
    blocks = [{"text": "Before"}, {"flow": flow}, {"text": "After"}]
    return {"make": "sheet", "blocks": blocks, **keys}


def problems(folder, steps):
    """What `check` says of these steps, the first of which is on line 6."""
    top = "aids:\n  a:\n    make: sheet\n    blocks:\n      - flow:\n"
    pack = write(folder / "a.pack.yaml", top + "".join(f"          {s}\n" for s in steps))
    result = run("check", pack)
    assert result.exit_code == 1
    return [(int(n), said) for n, said in re.findall(r"yaml:(\d+):\d+: ([^;\n]*)", result.output)]


def test_check_names_each_answer_that_leads_nowhere(tmp_path):
    steps = ["hit:", "  ask: Hit?", "  answers:", "    Yes: wond", "    No:", "wound: Wound"]
    assert problems(tmp_path, steps) == [
        (9, "the answer `Yes` leads nowhere, as no step is called `wond`"),
        (10, "the answer `No` leads nowhere"),
    ]


def test_check_names_each_step_that_nothing_reaches(tmp_path):
    steps = ["a: Roll", "b: {end: Stop}", "c: Lost", "d: {do: Also lost, then: c}"]
    assert problems(tmp_path, steps) == [
        (8, "nothing reaches the step `c`"),
        (9, "nothing reaches the step `d`"),
    ]


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("a: {ask: Hit, answers: {Yes: a}}", "a question needs from 2 to 12 answers"),
        ("a: {end: Stop, then: a}", "`then` goes with `do`, not `end`"),
        ("a: {do: Go, answers: {Yes: a, No: a}}", "`answers` goes with `ask`, not `do`"),
        ("a: {sub: Quiet}", "needs one of: do, ask, end"),
        ("a: {ask: Hit, answers: {$(nought): a, No: a}}", "nought"),
        ("a: {do: Go, for: 'n in range(1, 81)'}", "can have 80 steps, and this has 81"),
    ],
)
def test_a_step_that_makes_no_sense_is_refused(tmp_path, step, said):
    [(line, found)] = problems(tmp_path, [step])
    assert said in found
    assert line in (5, 6)


def steps_of(aid):
    """Each box's words, with the words of those that its ways lead to."""
    [steps] = [b["steps"] for b in aid.parts[0]["face"]["blocks"] if b["kind"] == "flow"]
    return {words(s["text"]): [words(steps[w["to"]]["text"]) for w in s["exits"]] for s in steps}


def test_steps_are_repeated_and_passed_over(tmp_path):
    flow = {
        "skipped": {"do": "Never", "when": "1 > 2"},
        "rounds": {"do": "Round $(n)", "for": "n in range(1, 2)"},
        "again": {"ask": "Again?", "answers": {"Yes": "skipped", "No": "done"}},
        "done": "Done",
    }
    assert steps_of(rolled(tmp_path, aids={"a": sheet(flow)}).document.aids[0]) == {
        "Round 1": ["Round 2"],
        "Round 2": ["Again?"],
        "Again?": ["Round 1", "Done"],
        "Done": [],
    }


def test_the_period_returns_from_step_10_to_step_3(tmp_path):
    [aid] = rolled(tmp_path, game="t2k", aids={"a": {"make": "flowchart"}}).document.aids
    leads = {int(s.split(".")[0]): [int(t.split(".")[0]) for t in to] for s, to in steps_of(aid).items()}  # fmt: skip
    assert leads == {n: [n + 1] for n in range(1, 18)} | {3: [4, 10], 10: [3, 11], 18: []}


def test_a_rally_tests_morale_only_with_more_markers_than_figures(tmp_path):
    [aid] = rolled(tmp_path, game="rapid-fire", aids={"a": {"make": "flowchart"}}).document.aids
    [(yes, no)] = [to for step, to in steps_of(aid).items() if "More markers than figures" in step]
    assert ("morale table" in yes, no) == (True, "No morale test")


def letters(text):
    return re.sub(r"[^!-~]", "", "".join(text))


def test_words_print_in_reading_order_and_no_line_touches_them(tmp_path):
    write(tmp_path / "own.yaml", CARD.format(ATTACK))
    aids = {f"in-{n}": sheet(ATTACK, columns=n) for n in (1, 2, 3)} | {"card": {"make": "mine"}}
    printed(tmp_path, tables=["own.yaml"], print={"cover": False}, aids=aids)
    with pdfplumber.open(tmp_path / "out/test.pdf") as pdf:
        *sheets, card = (letters(char["text"] for char in page.chars) for page in pdf.pages)
        assert [letters(f"Before {IN_ORDER} After") in text for text in sheets] == [True] * 3
        assert letters(IN_ORDER) in card
        for page in pdf.pages[:3]:
            edges = [e for e in page.edges if e["object_type"] != "rect_edge" and e["orientation"]]
            assert len(edges) > 30
            for char in (c for c in page.chars if c["text"].isalpha()):
                assert char["size"] >= 6.99
                assert not any(
                    e["x0"] < char["x1"] and char["x0"] < e["x1"]
                    and e["top"] < char["bottom"] - 1 and char["top"] + 1 < e["bottom"]
                    for e in edges
                )  # fmt: skip


def test_it_is_drawn_in_a_themes_accent_and_goes_to_a_press(tmp_path):
    write(tmp_path / "red/theme.yaml", "colours: {accent: '#990000'}\n")
    write(tmp_path / "own.yaml", CARD.format(ATTACK))
    keys = {"tables": ["own.yaml"], "aids": {"a": {"make": "mine"}}}
    printed(tmp_path, print={"cover": False, "theme": "red"}, **keys)
    with pdfplumber.open(tmp_path / "out/test.pdf") as pdf:
        assert (0.6, 0, 0) in {each["stroking_color"] for each in pdf.pages[0].curves}
    result = run("build", tmp_path / "test.pack.yaml", "--for", "press", "-o", tmp_path / "press")
    assert result.exit_code == 0, result.output
    texts = [text for file in (tmp_path / "press").rglob("*.pdf") for text in page_texts(file)]
    assert any("Find the column" in text for text in texts)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        ("sheet", r"on the sheet .* is \d+ mm too tall even at 7 pt"),
        ("screen", r"on the screen, .* is \d+% too tall"),
        ("mine", r"on the card `Attack`, .* is \d+ mm too tall even at 7 pt"),
    ],
)
def test_a_chart_that_cannot_fit_says_by_how_much(tmp_path, make, said):
    loop = {"a": {"do": "Step $(n)", "for": "n in range(1, 45)", "then": "a"}}
    write(tmp_path / "own.yaml", CARD.format(loop))
    aid = {"make": make} | ({} if make == "mine" else {"blocks": [{"flow": loop}]})
    pack = write_pack(tmp_path, tables=["own.yaml"], print={"cover": False}, aids={"a": aid})
    result = run("build", pack, "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert re.search(said, result.output)


def test_a_word_that_is_too_wide_is_not_broken_or_cut_off(tmp_path):
    aids = {"a": sheet({"a": "W" * 40, "b": "Stop"}, columns=3)}
    result = run("build", write_pack(tmp_path, aids=aids), "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert re.search(r"is \d+ mm too wide even at 7 pt", result.output)


def test_words_and_answers_are_translated_and_names_are_not(tmp_path):
    write(tmp_path / "translations/de.yaml", "'Yes': Ja\nForm square: Karree\nsquare: Platz\n")
    [aid] = rolled(tmp_path, language="de", aids={"a": sheet(ATTACK)}).document.aids
    assert steps_of(aid)["Horse against foot?"] == ["Karree", "Find the column"]
    assert "Ja" in words(aid.parts[0]).split()
