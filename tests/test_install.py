"""The package as users get it: from a wheel, away from the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from playaid.loaders.game_loader import built_in_games
from tests.tools import page_texts

ROOT = Path(__file__).parent.parent


def python(*arguments, cwd, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )


def test_the_wheel_builds_a_pack_from_any_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    installed = python(
        "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel, cwd=tmp_path
    )
    assert installed.returncode == 0, installed.stderr
    where = "from playaid.shipped import shipped; print(shipped('tables'), shipped('templates'))"
    found = python("-c", where, cwd=elsewhere, PYTHONPATH=str(site)).stdout.split()
    assert found == [str(site / "playaid/tables"), str(site / "playaid/templates")]
    built = python(
        site / "bin/playaid", "build", "recon", "--no-cache", cwd=elsewhere, PYTHONPATH=str(site)
    )
    assert (built.returncode, built.stderr) == (0, "")
    assert "Ambush on Route 9" in page_texts(elsewhere / "output/recon.pdf")[0]


def test_without_pango_printing_says_how_to_get_it_and_the_rest_works(tmp_path):
    # WeasyPrint loads Pango through cffi, here in the workers too.
    (tmp_path / "sitecustomize.py").write_text(
        "import cffi\n"
        "def missing(self, name, flags=0): raise OSError(f'cannot load library {name}')\n"
        "cffi.FFI.dlopen = missing\n"
    )

    def playaid(*arguments):
        return python("-m", "playaid", *arguments, cwd=tmp_path, PYTHONPATH=str(tmp_path))

    built = playaid("build", "recon", "--no-cache")
    assert (built.returncode, built.stdout) == (1, "")
    assert "apt" in built.stderr and "brew" in built.stderr and "Traceback" not in built.stderr
    assert [
        playaid(*call).returncode for call in (["odds", "recon/cuf"], ["new", "recon"], ["check"])
    ] == [0] * 3


def test_help_loads_nothing_heavy():
    code = "import sys, playaid.cli.main; print(*sys.modules)"
    loaded = python("-c", code, cwd=ROOT).stdout.split()
    assert "click" in loaded and not {"pydantic", "yaml", "rich", "weasyprint", "flask"} & set(
        loaded
    )


def test_the_code_names_no_game():
    terms = re.compile(
        rf"\b({'|'.join(built_in_games())}|cuf|esprit|twilight|firefight)\b", re.IGNORECASE
    )
    sources = [path for path in (ROOT / "generator").rglob("*.*") if path.suffix != ".pyc"]
    assert len(sources) > 50
    assert [path.name for path in sources if terms.search(path.read_text(encoding="utf-8"))] == []
