import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import PlayaidError, Problems
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.model.values import to_value
from playaid.positions import Place


def problems_in(text):
    problems = Problems()
    with problems.gather():
        parse_yaml(text, "f", problems)
    return [str(problem) for problem in problems]


def test_scalars_stay_as_typed():
    data = parse_yaml("[07, 08, No, 1:30, 1e3, 1.50, '12', 12, +1, true]", "f", Problems())
    assert to_value(data) == ("07", "08", "No", "1:30", "1e3", "1.50", "12", 12, 1, True)
    assert str(to_value(data)[8]) == "+1"


def test_text_knows_its_place():
    assert parse_yaml("a:\n  - x\n  - yy", "f", Problems())["a"][1].place == Place("f", 3, 5)


def test_merged_keys_yield_to_typed_ones():
    data = parse_yaml("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: {<<: *a, y: 4}", "f", Problems())
    assert (data["b"], data["c"]) == ({"x": "1", "y": "3"}, {"x": "1", "y": "4"})


@pytest.mark.parametrize(
    ("text", "start", "cause"),
    [
        ("a: 1\nb: 2\na: 3", "f:3:1", "already on line 1"),
        ("a:\n\tb: 1", "f:2:1", "tabs"),
        ("a: Ambush: three men", "f:1:10", "quotes"),
        ("a: [1, 2\nb: 3", "f:1:4", "close the bracket"),
        ("a: Room #3", "f:1:4", "starts a comment"),
        ("a: Rifle (5.56) #3", "f:1:4", "starts a comment"),
        ("a: {b: max(1, 2)}", "f:1:8", "comma"),
        ("a: !important news", "f:1:4", "quotes"),
        ("a: *sigh", "f:1:4", "quotes"),
        ("a: 1\n---\nb: 2", "f:3:1", "second document"),
        ("[" * 51 + "]" * 51, "f:1:51", "over 50 deep"),
        ("[" * 100_000, "f:1:", "over 50 deep"),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes_name_their_place_and_cause(text, start, cause):
    (message,) = problems_in(text)
    assert message.startswith(start) and cause in message


def test_aliases_may_not_expand_past_the_limit():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 9)]
    (message,) = problems_in("\n".join(["a0: &a0 x", *lines]))
    assert "500,000" in message


def test_a_file_over_five_megabytes_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"#" * 5_000_001)
    with pytest.raises(PlayaidError, match="over 5 MB"):
        read_text(tmp_path / "big")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(tmp_path, encoding):
    (tmp_path / "f").write_bytes("title: Straße für Zündkerzen\r\nb: größer\r\n".encode(encoding))
    assert read_text(tmp_path / "f") == "title: Straße für Zündkerzen\nb: größer\n"


def test_no_file_can_smuggle_in_page_markup():
    assert parse_yaml('"\\x02bold\\x02 e\\u0301"', "f", Problems()) == "bold é"


@given(st.text(alphabet="ab1:-[]{},&*!|>'\"#%?< \n\té\x00", max_size=40))
def test_any_text_gives_data_or_a_placed_problem(text):
    assert all(message.startswith("f:") for message in problems_in(text))


def test_text_pasted_from_a_web_page():
    data = parse_yaml("```yaml\na:\n\xa0\xa0b:\xa0x\xa0y\n```\n", "f", Problems())
    assert data == {"a": {"b": "x\xa0y"}} and data["a"]["b"].place == Place("f", 3, 6)
