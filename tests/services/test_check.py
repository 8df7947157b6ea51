import json
import re

import pytest

from playaid.shipped import shipped
from tests.tools import run, write


def problems(path):
    result = run("check", path)
    assert result.exit_code == 1
    return [line.removeprefix(f"{path}:") for line in result.stderr.splitlines()]


def test_every_problem_in_a_pack_comes_at_once(tmp_path):
    text = """
    game: recon
    titel: Tonight
    options: {initiative: plus-d8}
    print: {paper: zz}
    aids:
      a: {make: sqaud}
      b: {make: squad, unit: nva-sqad, sise: 3}
      c: {make: deck, count: many}
      d: {make: record-sheet, from: nobody.csv}
    """
    found = problems(write(tmp_path / "a.pack.yaml", text))
    expected = [
        ("2:1", "did you mean `title`?"),
        ("3:23", "did you mean `plus-d6`?"),
        ("4:16", "choose from a4, letter, a3"),
        ("6:13", "`sqaud`; did you mean `squad`?"),
        ("7:26", "did you mean `nva-squad`?"),
        ("7:36", "did you mean `size`?"),
        ("8:26", "from 1 to 1,000, not `many`"),
        ("9:33", "no file called `nobody.csv`"),
    ]
    assert len(found) == len(expected)
    for line, (place, words) in zip(found, expected, strict=True):
        assert line.startswith(place) and words in line


def test_every_problem_in_a_table_file_comes_at_once(tmp_path):
    text = """
    tables:
      gappy:
        roll: d6
        rows:
          1-2: A
          2-3: $(gapy)
          5-6:
          7: $(1d4
        titel: x
    """
    found = "\n".join(problems(write(tmp_path / "t.yaml", text)))
    for words in ("6:7: overlap: 2", "did you mean `gappy`", "7:7: gap: 4", "empty result"):
        assert words in found
    for words in ("8:7: row `7` is unreachable", "never closed", "9:5: unknown key `titel`"):
        assert words in found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\nwhatever: 1", "needs a newer playaid"),
        ("tables: {a: {rows: [$(b)]}, b: {rows: [$(a), x $(b)]}}", "can never end"),
        ("tables: {a: {rows: [x, $(a)$(a)$(a)]}}", "may never end"),
        ("tables: {a: {rows: [$(101d6)]}}", "over 100 dice"),
        ("tables: {a: {rows: [$(d10001)]}}", "10,000 sides"),
        ("tables: {a: {rows: [x]}}\nrecords: {A: {steps: {x: 1}}}", "rename one"),
        ("records: {a: {steps: {x: {use: a}}}}", "uses itself"),
        ("records: {a: {steps: {x: {roll: wether}}}}", "no table called `wether`"),
        ("records: {a: {steps: {x: y, y: 1}}}", "unknown name `y`"),
        ("records: {a: {steps: {my-step: 1}}}", "cannot spell"),
        ("records: {a: {steps: {x: {roll: d6, use: a}}}}", "not both"),
        ("records: {a: {steps: {x: {deal: 5, kit: {gun: {SMG: 1, AK: 3}}}}}}", "4 of `gun` for 5"),
        (
            "records: {a: {inputs: {n: {type: text, not_with: m}}, steps: {x: n}}}",
            "no input called `m`",
        ),
        ("rules: {a: {steps: {}}}", "a rule needs `steps`"),
        (
            "tables: {t: {roll: none, rows: {a: 1}}}\n"
            "rules: {r: {steps: {x: \"find_or_other(tables.t, 'b')\"}}}",
            "no row for `b`; add one, or a row `other`",
        ),
        ("rules: {a: {inputs: {n: number}, steps: {x: n}, results: {x: number}}}", "needs bounds"),
        (
            "rules: {a: {inputs: {n: 1-9}, steps: {d: {roll: d6}, x: n + d}, results: {x: 2-14}}}",
            "it can be the number 15, but is declared as 2-14; mend one or the other (with n=9)",
        ),
        (
            "rules: {a: {inputs: {n: 1-9}, steps: {x: n + 'a' if n == 7 else 0}, results: {x: 0-0}}}",
            "cannot add the number 7 and the text `a`; make them one kind (with n=7)",
        ),
        (
            "options: {o: [a, b]}\n"
            "rules: {r: {steps: {x: 1 if options.o == 'a' else 2}, results: {x: 0-1}}}",
            "out of bounds",
        ),
        (
            "tables: {t: {rows: {1-3: A, 4-6: B}}}\n"
            "examples: {e: {use: t, rolls: [4], expect: {result: A}}}",
            "expects result to be A, but the rules give B",
        ),
        ("aids: {a: {parts: [{title: $(nme)}], steps: {name: 1}}}", "did you mean `name`"),
        ("aids: {a: {parts: [{title: $(r.b)}], steps: {r: record(a=1)}}}", "no field called `b`"),
        ("aids: {a: {parts: [{title: 'x[^nope]'}]}}", "nothing called `nope` to mark"),
        ("aids: {a: {parts: [{blocks: [{include: b}]}]}}\nblocks: {b: [{include: b}]}", "itself"),
    ],
)
def test_what_check_finds(tmp_path, text, message):
    found = problems(write(tmp_path / "t.yaml", text))
    assert message in found[0] and found[0][0].isdigit()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.pack.yaml", "gam: recon\naids: {a: {make: squad}}", "did you mean `game`?"),
        ("a.pack.yaml", "game: recon\naid: {a: {make: squad}}", "did you mean `aids`?"),
        ("a.pack.yaml", "game: recon\naids: [{make: squad}]", "give each aid an id"),
        ("a.pack.yaml", "game: recon\naids: {a: deck}", "as in `{make: deck}`"),
        ("a.pack.yaml", "aids: {a: {make: table-sheet}}", "1:8: this pack has no table"),
        ("a.pack.yaml", "aids:", "`aids` is empty"),
        ("t.yaml", "records: {r: {steps: {a: {roll: 2d6 + skill}}}}", "add one with `plus`"),
        ("t.yaml", "records: {r: {steps: {a: if 1 then 2 else 3}}}", "`A if TEST else B`"),
        ("t.yaml", "records: {r: {steps: {a: {deal: 1, gun: {AK: 1}}}}}", "goes under `kit`"),
        ("t.yaml", "tables: {t: {row: [a]}}", "did you mean `rows`?"),
        (
            "t.yaml",
            "tables: {t: {columns: [x], rows: [[1]]}}\n"
            "records: {r: {steps: {a: {roll: t, column: x}}}}",
            "write `('x')`",
        ),
    ],
)
def test_one_mistake_has_one_message(tmp_path, name, text, message):
    (found,) = problems(write(tmp_path / name, text))
    assert message in found


@pytest.mark.parametrize(
    ("tables", "rolls", "message"), [(51, 1, "over 50 tables deep"), (20, 2, "10,000 further")]
)
def test_tables_that_nest_past_the_limits(tmp_path, tables, rolls, message):
    chain = "".join(f"  t{n}: {{rows: [{f'$(t{n + 1})' * rolls}]}}\n" for n in range(tables))
    (found,) = problems(write(tmp_path / "t.yaml", f"tables:\n{chain}  t{tables}: {{rows: [x]}}"))
    assert message in found


def test_a_pack_is_checked_as_one_whatever_its_name(tmp_path):
    result = run("check", write(tmp_path / "pack.yaml", "game: recon\naids: {a: {make: squad}}"))
    assert (result.exit_code, result.stdout[-7:]) == (0, " 1 aid\n")


def test_formats_for_machines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a,b.yaml", "tables:\n  t:\n    rows: {1-3: 50%, 5-6: B}")
    (found,) = json.loads(run("check", "a,b.yaml", "--format", "json").stdout)
    assert (found["file"], found["line"], found["column"]) == ("a,b.yaml", 3, 22)
    annotated = run("check", tmp_path / "a,b.yaml", "--format", "github")
    assert annotated.stdout.startswith("::error file=a%2Cb.yaml,line=3,col=22::gap: 4")
    assert annotated.exit_code == 1


def test_the_shipped_games_pass():
    result = run("check", shipped("tables"))
    assert (result.exit_code, result.stderr) == (0, "")
    for game in ("recon", "rapid-fire", "fimp", "corps", "t2k"):
        assert f"ok  {game}: " in result.stdout and f"ok  {game}.pack.yaml" in result.stdout
        assert re.search(f"ok  {game}: .*worked examples", result.stdout)


def test_a_built_in_game_is_checked_by_its_name():
    result = run("check", "fimp")
    assert result.exit_code == 0, result.stderr
    assert "ok  fimp: " in result.stdout and "worked examples" in result.stdout
