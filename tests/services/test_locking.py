"""Writers of one file take turns, so that none loses another's change."""

import os
import subprocess
import sys
import threading

import pytest
import yaml

from playaid import atomic
from playaid.errors import WrongCallError
from playaid.services import keeping
from playaid.services.loading import open_pack
from playaid.services.pack_files import move_pack
from playaid.services.translating import add_missing
from playaid.workbench.folder import replace_files
from tests.tools import write_pack

COUNTING = """
import sys
from pathlib import Path
from playaid.atomic import locked, write_atomically
path = Path(sys.argv[1])
print(flush=True)
sys.stdin.read()
for _ in range(100):
    with locked(path), locked(path):
        write_atomically(path, b"%d" % (int(path.read_bytes()) + 1))
"""


@pytest.fixture
def pack(tmp_path):
    aids = {aid: {"make": "squad", "size": 2} for aid in "ab"}
    return open_pack(write_pack(tmp_path, game="recon", aids=aids))


def kept_aids(path):
    return {entry["aid"] for entry in yaml.safe_load(path.read_bytes())["kept"]}


def test_processes_take_turns_and_leave_no_file(tmp_path, pytestconfig):
    (count := tmp_path / "count").write_text("0")
    env = os.environ | {"PYTHONPATH": str(pytestconfig.rootpath / "generator")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [
        subprocess.Popen([sys.executable, "-c", COUNTING, count], env=env, **pipes) for _ in "abc"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    for writer in writers:
        with writer:
            assert writer.wait() == 0
    assert (count.read_text(), list(tmp_path.iterdir())) == ("300", [count])


def during_a_keep(pack, monkeypatch, other):
    """Keeps aid `a`, and starts `other` between the reading of the kept file and its writing."""
    errors, write = [], keeping.write_atomically

    def run_other():
        try:
            other()
        except WrongCallError as error:
            errors.append(str(error))

    thread = threading.Thread(target=run_other)

    def write_late(*arguments):
        if thread.ident is None:
            thread.start()
            thread.join(0.3)  # time enough to finish, if nothing makes it wait
        write(*arguments)

    monkeypatch.setattr(keeping, "write_atomically", write_late)
    kept = keeping.keep(pack, "a", [1])
    thread.join()
    return kept.path, errors


def test_two_keeps_at_once_both_count(pack, monkeypatch):
    path, errors = during_a_keep(pack, monkeypatch, lambda: keeping.keep(pack, "b", [1]))
    assert (kept_aids(path), errors) == ({"a", "b"}, [])


def test_the_workbench_is_told_of_a_keep_that_came_first(pack, monkeypatch, tmp_path):
    file = tmp_path / "test.kept.yaml"
    _, errors = during_a_keep(pack, monkeypatch, lambda: replace_files({file: None}, {file: b"#"}))
    assert kept_aids(file) == {"a"} and "was changed elsewhere" in errors[0]


def test_a_pack_that_is_renamed_meanwhile_takes_its_entries_along(pack, monkeypatch, tmp_path):
    during_a_keep(pack, monkeypatch, lambda: move_pack(pack.path, tmp_path / "new.pack.yaml"))
    assert kept_aids(tmp_path / "new.kept.yaml") == {"a"}
    with pytest.raises(WrongCallError, match="renamed or deleted"):
        keeping.keep(pack, "b", [1])


def test_two_translate_commands_add_each_text_once(tmp_path):
    aids = {"a": {"make": "sheet", "title": "Orders", "blocks": [{"text": "Hold the ford."}]}}
    pack = open_pack(write_pack(tmp_path, aids=aids), language="de")
    [path] = add_missing(pack)
    assert add_missing(pack) == {} and path.read_text().count("Hold the ford.") == 1


def test_a_lock_file_as_on_windows_is_waited_for(tmp_path):
    (path := tmp_path / "lock").touch()
    with pytest.raises(FileExistsError):
        atomic._create_when_free(path, 0, seconds=0)
    threading.Timer(0.05, path.unlink).start()
    os.close(atomic._create_when_free(path, 0))
