"""The shell steps of the workflow and the action, run on real git repositories."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
import yaml
from PIL import Image

from tests.tools import write

ROOT = Path(__file__).parent.parent
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())["runs"]["steps"]
TABLE = "tables:\n  sky:\n    rows:\n      1-{}: Rain\n      {}-6: Sun\n"
PACK = "tables: [sky.yaml]\naids:\n  odds: {make: table-sheet}\n"
OLD_ENTRY = """
    import sys
    sys.path.insert(0, "generator")
    from playaid.cli.main import main
    if __name__ == "__main__":
        print("Built by the base", file=sys.stderr)
        main()
"""


def git(repository, *arguments):
    command = ["git", "-C", repository, "-c", "user.name=T", "-c", "user.email=t@example.org"]
    return subprocess.check_output([*command, *arguments], text=True).strip()


def commit(repository):
    if not (repository / ".git").exists():
        git(repository, "init", "-q", "--initial-branch=main")
    git(repository, "add", ".")
    git(repository, "commit", "-qm", "Change", "--no-gpg-sign")
    return git(repository, "rev-parse", "HEAD")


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


def action(repository, base, targets=".", **environment):
    return run_steps(ACTION, repository, TARGETS=targets, OUT="output", BASE=base, **environment)


def test_the_actions_next_run_lays_out_only_what_changed(publisher, tmp_path):
    (kept,) = (step["with"]["path"] for step in ACTION if "/cache@" in step.get("uses", ""))
    assert ACTION[-2]["env"]["PLAYAID_CACHE"] == kept
    gear = "  gear: {make: cards, from: [Rope]}\nprint: {cover: false}"
    pack = write(publisher / "packs/sheet.pack.yaml", PACK + gear)
    cache, base = tmp_path / "cache", commit(publisher)

    def laid_out(clone):
        git(tmp_path, "clone", "-q", publisher, clone)
        done, _ = action(tmp_path / clone, base, PLAYAID_CACHE=str(cache))
        assert done.returncode == 0, done.stderr
        return {path for path in cache.glob("pages/*") if b"card_pages" in path.read_bytes()}

    first = laid_out("first")
    assert len(first) >= 2 and laid_out("again") == first
    replace_in(pack, "Rope", "Lamp")
    commit(publisher)
    assert len(laid_out("changed") - first) == 1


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


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    write(path, text.replace(old, new))


def test_the_action_gives_a_products_errata_and_fails_on_a_broken_press_file(tmp_path):
    repository = tmp_path / "repository"
    for name in ("charts", "publisher"):
        shutil.copytree(ROOT / "examples" / name, repository / name)
    charts, deck = "charts/chart-card.pack.yaml", "publisher/spring-tide.pack.yaml"
    replace_in(repository / charts, "\naids:", "\noutputs: {shop: {for: press}}\naids:")
    replace_in(repository / deck, "\naids:", "\noutputs: {german: {language: de}}\naids:")
    base = commit(repository)
    workbook = openpyxl.load_workbook(repository / "charts/weather.xlsx")
    was, workbook.active["D5"] = workbook.active["D5"].value, 9
    workbook.save(repository / "charts/weather.xlsx")
    replace_in(repository / charts, "The lowest ship", "The highest ship")
    replace_in(repository / "publisher/translations/de.yaml", "Warpanker", "Wurfanker")
    commit(repository)
    done, summary = action(repository, base, f"{charts} {deck}")
    assert done.returncode == 0, done.stderr
    assert f"- Weather, Fog, Speed at each level / Middle: {was} -> 9" in summary
    assert 'The lowest ship goes first." -> "Fly. The highest ship goes first."' in summary
    assert "- (de) Warpanker: title Warpanker -> Wurfanker" in summary
    assert "- **shop/chart-card-press/card.pdf**: changed" in summary

    Image.new("RGB", (20, 20), "red").save(repository / "charts/logo.png")
    replace_in(
        repository / charts, "    blocks:\n", "    blocks:\n      - {image: logo.png, height: 9}\n"
    )
    done, _ = action(repository, commit(repository), charts)
    assert done.returncode == 1 and "::error file=charts/logo.png," in done.stdout


def test_the_action_on_a_first_push(publisher):
    commit(publisher)
    done, summary = action(publisher, "0" * 40)
    assert done.returncode == 0 and "## sheet: added" in summary
    assert summary.startswith("There is no earlier commit")


def clone_of_a_branch(publisher, *options):
    """Two commits on main, and a clone that has checked out a branch where rain is likelier."""
    commit(publisher)
    write(publisher / "notes.txt", "A second commit")
    commit(publisher)
    git(publisher, "tag", "--no-sign", "first-edition")
    git(publisher, "switch", "-qc", "wetter")
    write(publisher / "packs/sky.yaml", TABLE.format(3, 4))
    commit(publisher)
    git(publisher.parent, "clone", "-q", *options, publisher.as_uri(), "clone")
    return publisher.parent / "clone"


@pytest.mark.parametrize(
    ("option", "base"),
    [
        ("--no-single-branch", "main"),
        ("--single-branch", "main"),
        ("--depth=1", "main"),
        ("--depth=1", "origin/main"),
        ("--depth=1", "first-edition"),
    ],
)
def test_the_action_finds_a_base_by_name_and_keeps_the_history(publisher, option, base):
    clone = clone_of_a_branch(publisher, option)
    history = git(clone, "log", "--format=%H")
    done, summary = action(clone, base)
    assert done.returncode == 0, done.stderr
    assert "sky (result: Rain): 33% -> 50%" in summary
    assert git(clone, "log", "--format=%H") == history


def test_the_action_names_a_base_that_it_cannot_find(publisher):
    done, summary = action(clone_of_a_branch(publisher), "mian")
    assert done.returncode == 0 and summary.startswith('The base "mian" is neither')


def test_the_action_builds_every_line_of_its_targets(publisher):
    for name in ("second", "third", "unwanted"):
        write(publisher / f"packs/{name}.pack.yaml", PACK)
    targets = "packs/sheet.pack.yaml\npacks/second.pack.yaml packs/third.pack.yaml\n"
    done, _ = action(publisher, commit(publisher), targets)
    assert done.returncode == 0, done.stderr
    assert {pdf.stem for pdf in publisher.glob("output/*.pdf")} == {"sheet", "second", "third"}


def test_no_action_that_we_use_runs_on_node_20():
    first_on_node_24 = {
        "actions/cache": 5,
        "actions/checkout": 5,
        "actions/setup-python": 6,
        "actions/upload-artifact": 6,
        "conda-incubator/setup-miniconda": 4,
    }
    files = [ROOT / "action.yml", ROOT / "docs/ci.md", *ROOT.glob(".github/workflows/*.yml")]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    used = re.findall(r"uses: (\S+)@v(\d+)", text)
    assert {name for name, _ in used} == set(first_on_node_24)
    assert [(name, major) for name, major in used if int(major) < first_on_node_24[name]] == []


def test_the_tests_that_make_and_the_workflows_name_exist():
    commands = subprocess.check_output(["make", "-n", "quick", "lowest"], cwd=ROOT, text=True)
    workflows = [path.read_text(encoding="utf-8") for path in ROOT.glob(".github/workflows/*.yml")]
    named = re.findall(r"\b(tests/[\w./]+)(?:::(\w+))?", "\n".join([commands, *workflows]))
    assert len(named) > 20
    for path, test in named:
        assert (ROOT / path).exists(), path
        assert not test or f"def {test}(" in (ROOT / path).read_text(encoding="utf-8")


def test_the_action_annotates_a_mistake_and_fails(publisher):
    base = commit(publisher)
    write(publisher / "packs/sky.yaml", TABLE.format(2, 4))
    done, _ = action(publisher, base)
    assert (
        done.returncode == 1 and "::error file=packs/sky.yaml,line=5,col=7::gap: 3" in done.stdout
    )


@pytest.mark.parametrize("package", ["generator/playaid", "generator"])
def test_the_projects_own_workflow_builds_the_base_with_its_own_code(tmp_path, package):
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
    # The base's entry point says that it ran. Up to 0.2.0 it lay directly in generator/.
    entry = repository / package / "__main__.py"
    write(entry, OLD_ENTRY)
    base = commit(repository)
    entry.unlink()
    shutil.copy(ROOT / "generator/playaid/__main__.py", repository / "generator/playaid")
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
    assert "Built by the base" in done.stderr
    assert workflow["permissions"] == {"contents": "read"}
