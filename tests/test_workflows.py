"""The shell steps of the workflow and the action, run on real git repositories."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.tools import write

ROOT = Path(__file__).parent.parent
TABLE = "tables:\n  sky:\n    rows:\n      1-{}: Rain\n      {}-6: Sun\n"
PACK = "tables: [sky.yaml]\naids:\n  odds: {make: table-sheet}\n"


def commit(repository):
    git = ["git", "-C", repository, "-c", "user.name=T", "-c", "user.email=t@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Change", "--no-gpg-sign"]):
        subprocess.run([*git, *command], check=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


def run_steps(steps, repository, **environment):
    """As a runner would, until one fails. Returns that one or the last, and the job summary."""
    summary = write(repository.parent / "summary.md", "")
    environment |= {
        "GITHUB_STEP_SUMMARY": str(summary),
        "GITHUB_ACTION_PATH": str(ROOT),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "MAKEFLAGS": "",  # `make test` may be what is running us
    }
    for step in steps:
        if "run" in step and step["name"] != "Install":
            command = ["bash", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(
                command,
                cwd=repository,
                env=os.environ | environment,
                capture_output=True,
                text=True,
            )
            if done.returncode:
                break
    return done, summary.read_text(encoding="utf-8")


@pytest.fixture
def publisher(tmp_path):
    repository = tmp_path / "repository"
    write(repository / "packs/sky.yaml", TABLE.format(2, 3))
    write(repository / "packs/sheet.pack.yaml", PACK)
    return repository


def action(repository, base):
    steps = yaml.safe_load((ROOT / "action.yml").read_bytes())["runs"]["steps"]
    return run_steps(steps, repository, TARGETS=".", OUT="output", BASE=base)


def test_the_action_rebuilds_and_reports_a_changed_table(publisher):
    base = commit(publisher)
    write(publisher / "packs/sky.yaml", TABLE.format(3, 4))
    commit(publisher)
    done, summary = action(publisher, base)
    assert done.returncode == 0, done.stderr
    assert "sky (result: Rain): 33% -> 50%" in summary
    assert (publisher / "output/sheet.pdf").exists() and (
        publisher / "output/changes/index.html"
    ).exists()


def test_the_action_on_a_first_push(publisher):
    commit(publisher)
    done, summary = action(publisher, "0" * 40)
    assert done.returncode == 0 and "## sheet: added" in summary


def test_the_action_annotates_a_mistake_and_fails(publisher):
    base = commit(publisher)
    write(publisher / "packs/sky.yaml", TABLE.format(2, 4))
    done, _ = action(publisher, base)
    assert (
        done.returncode == 1 and "::error file=packs/sky.yaml,line=5,col=7::gap: 3" in done.stdout
    )


def test_the_projects_own_workflow(tmp_path):
    repository = tmp_path / "repository"
    for name in ("generator", "templates", "scripts"):
        shutil.copytree(
            ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy2(ROOT / name, repository)
    # One small game stands in for the five.
    shutil.copytree(ROOT / "examples/barrows", repository / "tables/barrows")
    shutil.copy(ROOT / "tables/any-game.yaml", repository / "tables")
    base = commit(repository)
    game = repository / "tables/barrows/game.yaml"
    write(game, game.read_text(encoding="utf-8").replace("Dust: 3", "Dust: 7"))
    commit(repository)
    # The tests' own environment, marked as freshly set up.
    write(repository / ".venv/installed", "")
    for part in Path(sys.prefix).iterdir():
        if part.name != "installed":
            (repository / ".venv" / part.name).symlink_to(part)
    workflow = yaml.safe_load((ROOT / ".github/workflows/pdfs.yml").read_bytes())
    done, summary = run_steps(workflow["jobs"]["rebuild"]["steps"], repository, BASE=base)
    assert done.returncode == 0, done.stderr
    assert (
        summary.startswith("## barrows: changed") and "loot (result: Dust): 30% -> 50%" in summary
    )
    assert workflow["permissions"] == {"contents": "read"}
