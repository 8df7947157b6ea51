"""Building from Python leaves the calling process as it was."""

import os
import signal
import subprocess
import sys

import pytest

from tests.export.exported import cards
from tests.layout.jobs.test_processes import laying_out, on_linux, running, wait_until
from tests.tools import page_texts, write, write_pack

# No script here has a `__main__` guard.
IMPORTS = """
import os
from pathlib import Path
from playaid.services.building import BuildOptions, build_pack
from playaid.services.loading import open_pack
"""
SNAPSHOTS = """
import gc, logging, os, signal, sys, threading, warnings
import numpy  # Its first import adds filters for its own warnings, as the manual says.
from PIL import Image, ImageFile

def snapshot():
    loggers = [logging.root, *logging.root.manager.loggerDict.values()]
    return {
        "switch interval": sys.getswitchinterval(),
        "collector": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "environment": dict(os.environ),
        "signals": [signal.getsignal(number) for number in sorted(signal.valid_signals())],
        "levels": {each.name: each.level for each in loggers if getattr(each, "level", 0)},
        "pillow": (ImageFile.LOAD_TRUNCATED_IMAGES, Image.MAX_IMAGE_PIXELS),
        "warnings": list(warnings.filters),
        "threads": [each for each in threading.enumerate() if not each.daemon],
        "streams": (sys.stdout, sys.stderr),
        "folder": os.getcwd(),
        "weasyprint, which layout patches": "weasyprint" in sys.modules,
    }

moments = []
sys.addaudithook(lambda event, _: event in ("os.putenv", "os.unsetenv", "os.chdir") and moments.append(event))
before = snapshot()
{IMPORTS}
from playaid.export.targets import TARGETS
for purpose in TARGETS:
    assert build_pack(open_pack(Path("test.pack.yaml")), BuildOptions(purpose=purpose, cache=False)).files
print(*(name for name, now in snapshot().items() if now != before[name]), *moments, "done")
""".replace("{IMPORTS}", IMPORTS)


@pytest.fixture
def script(tmp_path, pytestconfig):
    def start(source, **keys):
        (tmp_path / "temporary").mkdir()
        changes = {
            "TMPDIR": tmp_path / "temporary",
            "PYTHONPATH": pytestconfig.rootpath / "generator",
        }
        return subprocess.Popen(
            [sys.executable, write(tmp_path / "script.py", source)],
            cwd=tmp_path,
            env={**os.environ, **{name: str(path) for name, path in changes.items()}},
            stdout=subprocess.PIPE,
            text=True,
            **keys,
        )

    return start


def test_building_for_every_purpose_changes_no_setting(script, tmp_path):
    write_pack(tmp_path, aids={"deck": cards(2)}, print={"theme": "greyscale"})
    assert script(SNAPSHOTS).communicate()[0] == "done\n"
    assert page_texts(tmp_path / "output/test.pdf")
    assert list((tmp_path / "temporary").iterdir()) == []


def test_a_worker_follows_the_caller_to_another_folder(script, tmp_path):
    for name in ("first", "second"):
        write(
            tmp_path / name / "look/parts/card.html",
            f'{name} {{% include "playaid/parts/card.html" %}}',
        )
        write_pack(tmp_path / name, aids={"deck": cards(1)}, print={"theme": "look"})
    build = 'build_pack(open_pack(Path("test.pack.yaml")), BuildOptions(cache=False))'
    host = script(f'{IMPORTS}\nos.chdir("first")\n{build}\nos.chdir("../second")\n{build}')
    host.communicate()
    for name in ("first", "second"):
        assert name in page_texts(tmp_path / name / "output/test.pdf")[-1]


@on_linux
@pytest.mark.parametrize(("send", "name"), [("kill", "SIGKILL"), ("killpg", "SIGTERM")])
def test_a_script_that_is_killed_leaves_no_worker_and_no_folder(script, tmp_path, send, name):
    write_pack(tmp_path, aids={"deck": cards(900)})
    build = 'build_pack(open_pack(Path("test.pack.yaml")), BuildOptions(cache=False))'
    host = script(
        f'{IMPORTS}\nos.environ["PLAYAID_WORKERS"] = "2"\n{build}', start_new_session=True
    )
    wait_until(lambda: laying_out(tmp_path / "temporary", 2))
    getattr(os, send)(host.pid, getattr(signal, name))
    host.communicate()
    wait_until(lambda: not running(host.pid))
    assert list((tmp_path / "temporary").iterdir()) == []
