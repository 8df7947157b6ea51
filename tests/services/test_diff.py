import re

from PIL import Image

from tests.tools import run, write, write_pack

AIDS = {"cards": {"make": "cards", "from": ["Rope"]}, "odds": {"make": "table-sheet"}}


def build(folder, name, wet, aids=AIDS):
    table = f"tables: {{sky: {{rows: {{1-{wet}: <b>Rain, {wet + 1}-6: Sun}}}}}}"
    write(folder / "t.yaml", table)
    pack = write_pack(folder, tables="t.yaml", aids=aids)
    assert run("build", pack, "-o", folder / name).exit_code == 0
    return folder / name


def test_nothing_changed(tmp_path):
    result = run("diff", build(tmp_path, "old", 2), build(tmp_path, "new", 2))
    assert (result.exit_code, result.stdout) == (0, "No changes.\n")


def test_names_the_aid_the_page_and_the_odds_that_moved(tmp_path):
    old, new = build(tmp_path, "old", 2), build(tmp_path, "new", 3)
    assert run("diff", old, new, "-o", tmp_path / "report").stdout.splitlines() == [
        "## test: changed",
        "",
        "- **odds**: changed (page 3)",
        r"  - sky (result: \<b>Rain): 33% -> 50%",
        "  - sky (result: Sun): 67% -> 50%",
    ]
    page = (tmp_path / "report/index.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Rain" in page and "<b>" not in page
    before, after = (Image.open(tmp_path / "report" / n) for n in re.findall('src="(.*?)"', page))
    assert before.size == after.size and before.tobytes() != after.tobytes()


def test_a_page_that_only_moved_has_not_changed(tmp_path):
    more = {
        "extra": {"make": "cards", "from": ["Map"]},
        "odds": AIDS["odds"],
        "cards": AIDS["cards"],
    }
    old, new = build(tmp_path, "old", 2), build(tmp_path, "new", 2, more)
    assert run("diff", old, new).stdout.splitlines()[2:] == [
        "- **(cover)**: changed (page 1)",
        "- **extra**: added (page 2)",
    ]
    assert "- **extra**: removed" in run("diff", new, old).stdout


def test_a_file_that_is_no_build(tmp_path):
    old = build(tmp_path, "old", 2)
    write(old / "test.json", "[1]")
    result = run("diff", old, old)
    assert result.exit_code == 1 and "test.json:1:1" in result.stderr
