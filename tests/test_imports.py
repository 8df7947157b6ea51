"""A process imports only what its work needs, as imports are much of a short command's time."""

import os
import pickle
import subprocess
import sys

import pytest

from playaid.blocks.kinds.text import paragraphs
from playaid.layout.job import Job, Styling
from playaid.layout.job_content import CardsContent
from playaid.parts.face import Face
from tests.tools import page_texts

ROLL = """
from playaid.cli.main import main
main(["roll", "t2k/special-weapon"], standalone_mode=False)
"""
WORKER = """
import pickle
from pathlib import Path
from playaid.layout.jobs import worker
worker._import_layout()
{meanwhile}
result = worker._answer((pickle.loads(Path("job").read_bytes()), Path.cwd()))
Path("card.pdf").write_bytes(result.pdf)
"""
NEEDED_BY_NEITHER = {"chardet", "openpyxl", "pikepdf", "markdown_it", "icepool", "playaid.compose"}


@pytest.fixture
def modules_after(tmp_path, pytestconfig):
    """Run a script in a new process, beside a card's job, and return the modules that it loaded."""
    card = Face("", "Ford", "", paragraphs(["Waist deep"], "plain"), "")
    job = Job.of(CardsContent((60, 90), [card], 0), Styling("#14505c", None, ""))
    (tmp_path / "job").write_bytes(pickle.dumps(job))
    paths = os.pathsep.join(map(str, pytestconfig.getini("pythonpath")))

    def run(script):
        command = [sys.executable, "-c", f"{script}\nimport sys; print(*sys.modules)"]
        environment = {**os.environ, "PYTHONPATH": paths}
        return {*subprocess.check_output(command, env=environment, cwd=tmp_path, text=True).split()}

    return run


def test_a_roll_loads_no_pages_and_no_readers_of_lists(modules_after):
    loaded = modules_after(ROLL)
    unwanted = {"playaid.blocks", "playaid.parts", "playaid.files.read.lists", "PIL", "weasyprint"}
    assert "playaid.rules.rule_engine" in loaded
    assert loaded & (NEEDED_BY_NEITHER | unwanted) == set()


def test_a_plain_card_s_worker_loads_no_rules_maps_or_validators(modules_after):
    no_subsetter = 'import sys; assert "fontTools.varLib" not in sys.modules'
    loaded = modules_after(WORKER.format(meanwhile=no_subsetter))
    unwanted = {"playaid.files.read.game_loader", "playaid.maps", "playaid.rules.rule_engine"}
    unwanted |= {"playaid.blocks.kinds.flow", "playaid.blocks.kinds.markdown"}
    unwanted |= {"pydantic.plugin._loader"}  # which building any validator imports
    assert loaded & (NEEDED_BY_NEITHER | unwanted) == set()


def test_fonts_are_still_subset_without_harfbuzz_s_subsetter(modules_after, tmp_path):
    without = "import weasyprint.pdf.fonts as fonts; fonts.harfbuzz_subset = None"
    assert "fontTools.subset" in modules_after(WORKER.format(meanwhile=without))
    assert "Waist deep" in page_texts(tmp_path / "card.pdf")[0]
