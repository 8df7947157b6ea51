"""Follows docs/tutorial.md from an empty folder."""

import json
import re
import shlex
from pathlib import Path

from tests.form_filling import fill
from tests.tools import page_texts, run, write

ROOT = Path(__file__).parent.parent


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", tutorial, re.DOTALL):
        if language == "yaml":
            name, text = block.removeprefix("# ").split("\n", 1)
            assert text == (ROOT / "examples" / name).read_text(encoding="utf-8")
            write(tmp_path / name, text)
        for command in block.splitlines() if language == "console" else []:
            if " --from " in command:
                pdf = Path(command.split()[-1])
                fill(pdf, pdf, {"Sigrun: broken 1": True, "Sigrun: hoard": "A gold torc"})
            result = run(*shlex.split(command)[2:])
            assert result.exit_code == 0, result.stderr
    _, guard, _, deck, record, rules = page_texts("output/barrows.pdf")
    assert "Housecarls" in guard and "C09" in deck and "LANTERN OIL" in record
    # Three dice that each hit one time in three: 19/27, 7/27 and 1/27.
    assert "3 70% 26% 4%" in rules
    before, after = (
        json.loads(Path(f"output/{name}.json").read_bytes())["aids"]["robber"]["robbers"][0][
            "robber"
        ]
        for name in ("barrows", "week2")
    )
    assert after == before | {"broken": 1, "hoard": "A gold torc"}
    assert run("build", "second-night").exit_code == 0
