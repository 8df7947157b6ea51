"""However a build ends, it leaves no temporary file and no worker."""

import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from playaid.export.home.printing import plan_parts
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.worker import Worker
from tests.export.exported import cards
from tests.layout import documents as d
from tests.tools import write_pack

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")


@pytest.fixture
def temporary(tmp_path):
    (tmp_path / "temporary").mkdir()
    return tmp_path / "temporary"


@pytest.fixture
def start(tmp_path, temporary, pytestconfig):
    def start(deck, processes):
        command = ["-m", "playaid", "build", "--no-cache", write_pack(tmp_path, aids={"a": deck})]
        changes = {"TMPDIR": temporary, "PYTHONPATH": pytestconfig.rootpath / "generator"}
        return subprocess.Popen(
            [sys.executable, *command],
            cwd=tmp_path,
            env={**os.environ, **changes, "PLAYAID_WORKERS": str(processes)},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    return start


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def running(session):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, own, *_ = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        found += [path.parent.name] * (int(own) == session and state != "Z")
    return found


def laying_out(temporary, processes):
    """Each process has a folder of fonts by then."""
    return sum(bool(files) for _, _, files in os.walk(temporary)) >= processes


@on_linux
@pytest.mark.parametrize(("words", "status"), [("Fine.", 0), ("\u0378", 1)])
def test_a_build_that_ends_leaves_nothing(start, temporary, words, status):
    build = start(cards(40, text=words), 2)
    assert build.wait() == status
    assert (list(temporary.iterdir()), running(build.pid)) == ([], [])


@on_linux
@pytest.mark.parametrize(
    ("send", "name", "processes"),
    [("killpg", "SIGINT", 2), ("kill", "SIGTERM", 1), ("kill", "SIGTERM", 2), ("killpg", "SIGHUP", 2)],
)  # fmt: skip
def test_a_build_that_is_stopped_leaves_nothing(start, temporary, send, name, processes):
    build = start(cards(900), processes)
    wait_until(lambda: laying_out(temporary, processes))
    getattr(os, send)(build.pid, getattr(signal, name))
    assert build.wait() == (1 if name == "SIGINT" else -getattr(signal, name))
    assert (list(temporary.iterdir()), running(build.pid)) == ([], [])


@on_linux
def test_no_worker_outlives_a_build_that_is_killed(start, temporary):
    build = start(cards(900), 2)
    wait_until(lambda: laying_out(temporary, 2))
    build.kill()
    build.wait()
    wait_until(lambda: not running(build.pid))


def test_a_worker_drops_its_job_when_its_parent_goes():
    rows = [d.row(f"Row {at}", "of a long table") for at in range(3000)]
    [part] = plan_parts(Planner(d.one_sheet(d.grid(["A", "B"], rows))))
    worker = Worker()
    worker.wait_until_ready()
    with worker.process as process:
        pickle.dump((part.faces[0], Path.cwd()), process.stdin)
        process.stdin.close()
        assert process.stdout.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_worker_waits_for_jobs_on_a_pipe_that_is_not_its_stdin():
    """On Windows, a DLL that examines stdin as it loads would wait for that read to end."""
    worker = Worker()
    worker.wait_until_ready()
    with worker.process as process:
        assert Path(f"/proc/{process.pid}/fd/0").readlink() == Path(os.devnull)


def test_a_worker_ended_as_it_starts_leaves_no_file_of_a_library(temporary, pytestconfig):
    """The search for Pango makes temporary files, and the signal may come in the middle of it."""
    script = """
import signal, tempfile
from playaid.layout.jobs import worker
worker._import_layout = lambda: (tempfile.mkstemp(), signal.raise_signal(signal.SIGTERM))
worker._serve()
"""
    (temporary / "parent").mkdir()
    changes = {"TMPDIR": temporary / "parent", "PYTHONPATH": pytestconfig.rootpath / "generator"}
    ended = subprocess.run([sys.executable, "-c", script], env=os.environ | changes, check=False)
    assert (ended.returncode, list(temporary.iterdir())) == (-signal.SIGTERM, [])
