"""Follows a page of the manual as its reader would, and fails on any block that it cannot run.

Each page starts in a folder that holds the reader's own files, and its blocks run in order.

- A block is a file if its first line is a comment with a path, or if the text before it ends with
  that path and a colon. It is saved there, and `prove` gives it to playaid.
- Any other YAML is a pack if it has only a pack's keys, and gets a deck if it has no aids.
  Otherwise it is a file of a game: on a game's page it changes that game, and elsewhere it stands
  alone.
- In a console block, each line that starts with `$` is run and any other must be in the output.
- Python is run as a script, which must print nothing.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import click
import openpyxl
import yaml
from PIL import Image

from playaid import load_pack
from playaid.cli.main import main
from playaid.files.read.game_loader import built_in_games, sample_pack
from playaid.model.pack_file import PackFile
from tests.form_filling import fill
from tests.tools import run, write

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# These change the machine or the shell, so the tests cannot run them.
INSTALLERS = (".", "brew", "conda", "export", "pipx", "sudo")
# What the reader types into a form before it is given to `playaid next`.
ENTRIES = {
    "output/barrows-players.pdf": {"Sigrun: broken 1": True, "Sigrun: hoard": "A gold torc"},
    "output/week1.pdf": {"Ray Delgado: wounds 1": True},
}
ONE_DECK = "aids: {deck: {make: cards, from: [Rope]}}\n"
# Only layout shows whether these keys' words fit, so a pack that has one is built.
MUST_FIT = re.compile(r"\b(front|pages|theme):|make: (screen|tokens|box)\b")
_BLOCK = re.compile(r"(?:`([\w./-]+)`:\s+)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_PATH_COMMENT = re.compile(r"(?:#|/\*|\{#) ([\w./-]+\.\w+)(?: \*/| #\})?\n")


@dataclass(frozen=True)
class Example:
    language: str
    text: str
    path: str  # where it is saved, if it is a file


def examples_in(page):
    text = page.read_text(encoding="utf-8")
    found = [
        Example(language, body, comment[1] if (comment := _PATH_COMMENT.match(body)) else named)
        for named, language, body in _BLOCK.findall(text)
    ]
    assert 2 * len(found) == len(re.findall("```|~~~", text)), "a block is indented or not closed"
    return found


def follow(page):
    """Run every example of the page in the current folder."""
    _put_own_files()
    examples = examples_in(page)
    for number, example in enumerate(examples, 1):
        if example.path:
            later = " ".join(one.text for one in examples[number:])
            prove(write(Path(example.path), example.text), later)
        elif example.language == "yaml":
            _run_yaml(example.text, f"example{number}", _game_of(page))
        elif example.language == "console":
            _run_console(example.text)
        else:
            assert example.language == "python", f"nothing runs this block:\n{example.text}"
            _run_script(example.text)


def prove(path, later_examples):
    """Give a saved file to playaid, unless a later example of its page does."""
    name = path.name.partition(".")[0]
    if path.parts[0] == "theme":
        _run_pack("print: {theme: theme, cover: false}\n" + ONE_DECK, "themed")
    elif path.parts[0] == "translations":
        assert f"also in {name}" in _run_pack(ONE_DECK, "translated")
    elif path.parts[0] == ".github":
        (job,) = yaml.safe_load(path.read_bytes())["jobs"].values()
        inputs = yaml.safe_load((ROOT / "action.yml").read_bytes())["inputs"]
        assert set(job["steps"][-1].get("with", {})) <= set(inputs)
    elif path.name.endswith(".kept.yaml"):
        output = playaid("check", name)
        assert "Note" not in output, output
    elif path.suffix == ".yaml":
        playaid("check", path)
    else:
        assert path.name in later_examples, f"no example reads {path}"


def playaid(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, f"playaid {' '.join(map(str, arguments))}\n{result.output}"
    return result.output


def _game_of(page):
    return page.stem.removesuffix("-journey") if page.parent.name == "games" else ""


def _run_yaml(text, name, game):
    keys = yaml.load(text, yaml.BaseLoader)
    has_own_aids = any("make" not in aid for aid in keys.get("aids", {}).values())
    has_own_tables = isinstance(keys.get("tables"), dict)
    if set(keys) <= set(PackFile.key_names()) and not (has_own_aids or has_own_tables):
        _run_pack(text if "aids" in keys else text + ONE_DECK, name)
    elif game:
        own = write(Path(f"{name}.yaml"), text)
        assert load_pack({"game": game, "tables": own.name, "aids": {"a": {"make": "deck"}}}).roll()
    else:
        playaid("check", write(Path(name, "game.yaml"), text).parent)


def _run_pack(text, name):
    pack = write(Path(f"{name}.pack.yaml"), text)
    return playaid("build" if MUST_FIT.search(text) else "check", pack)


def _run_console(text):
    output = ""
    for line in text.splitlines():
        if line.startswith("$ "):
            output = _run_command(*shlex.split(line[2:], comments=True))
        else:
            assert line in output


def _run_command(program, *arguments):
    if program == "make":  # which would install playaid, and run these tests
        subprocess.run(["make", "-n", *arguments], cwd=ROOT, check=True, capture_output=True)
        return ""
    if program != "playaid":
        assert program in INSTALLERS, f"nothing runs `{program}`"
        return ""
    name, *rest = arguments
    given = main.commands[name].make_context(name, [*rest], click.Context(main)).params
    if name == "serve":  # which does not end; the workbench's tests start it
        return ""
    if name == "build" and (game := built_in_games().get(given["targets"][0])):
        assert load_pack(sample_pack(game)).roll()  # the game's own tests lay it out
        return ""
    for pdf in set(rest) & set(ENTRIES):
        fill(Path(pdf), Path(pdf), ENTRIES[pdf])
    return playaid(*arguments)


def _run_script(text):
    script = write(Path("script.py"), text)
    environment = os.environ | {"PYTHONPATH": str(ROOT / "generator")}
    done = subprocess.run([sys.executable, script], capture_output=True, env=environment)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def _put_own_files():
    """Write the files that examples name but do not show."""
    write(Path("adventure.md"), "# Arrival\n\nIt is dusk.")
    write(Path("abenteuer.md"), "# Ankunft\n\nEs dämmert.")
    write(Path("spells.csv"), "name,type,cost,art,text\nSpark,Fire,1,art/mana.png,Deal **2**.")
    Path("art").mkdir()
    Image.new("RGB", (64, 64), "teal").save("art/mana.png")
    Path("theme").mkdir()
    shutil.copy(ROOT / "examples/themed/theme/logo.svg", "theme")
    book = openpyxl.Workbook()
    book.active.title = "Spells"
    for row in (["Spell", "Effect", "Notes"], ["Spark", "Deal 2.", "Too cheap?"]):
        book.active.append(row)
    book.save("game.xlsx")
