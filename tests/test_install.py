"""The package as users get it: from a wheel or an sdist, away from the checkout."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from playaid.files.read.game_loader import built_in_games
from tests.tools import page_texts

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "generator"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIRED = {canonicalize_name(r.name): r for r in map(Requirement, PROJECT["dependencies"])}


def run(*command, cwd, path=(SOURCE,)):
    """Python looks for playaid in `path` first, whichever playaid is installed."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path)), "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def python(*arguments, **options):
    return run(sys.executable, *arguments, **options)


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if "__pycache__" not in path.parts and path.name[0] != "."}


@pytest.fixture(scope="module", params=[WheelBuilder, SdistBuilder], ids=["wheel", "sdist"])
def site(request, tmp_path_factory):
    """A folder into which pip has installed the package and nothing else."""
    folder = tmp_path_factory.mktemp("install")
    (archive,) = request.param(str(ROOT)).build(directory=str(folder), versions=["standard"])
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--no-compile"]
    done = python("-m", "pip", "install", *offline, "--target", "site", archive, cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def test_one_package_is_installed_with_its_types_tables_and_templates(site):
    installed = {path.name for path in site.iterdir()} - {"bin", "Scripts"}
    assert installed == {"playaid", f"playaid-{PROJECT['version']}.dist-info"}
    assert (site / "playaid/py.typed").is_file()
    data = {name / path for name in ("tables", "templates") for path in files_in(ROOT / name)}
    assert files_in(site / "playaid") == files_in(SOURCE / "playaid") | data


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """A cache for the two installations alone. They share pages only if their files are equal."""
    return tmp_path_factory.mktemp("cache")


def test_the_installed_command_builds_a_pack_from_any_folder(site, tmp_path, cache, monkeypatch):
    monkeypatch.setenv("PLAYAID_CACHE", str(cache))
    where = "from playaid.shipped import shipped; print(shipped('tables'), shipped('templates'), sep='\\n')"
    found = python("-c", where, cwd=tmp_path, path=[site]).stdout.splitlines()
    assert found == [str(site / "playaid/tables"), str(site / "playaid/templates")]
    (command,) = [*site.glob("bin/playaid*"), *site.glob("Scripts/playaid*")]
    built = run(command, "build", "recon", cwd=tmp_path, path=[site])
    assert (built.returncode, built.stderr) == (0, "")
    assert "Ambush on Route 9" in page_texts(tmp_path / "output/recon.pdf")[0]


def imported_names():
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_the_declared_libraries_are_those_that_are_imported():
    packages = {name.split(".")[0] for name in imported_names()}
    libraries = packages - sys.stdlib_module_names - {"playaid", "_typeshed"}
    providers = metadata.packages_distributions()
    assert {canonicalize_name(providers[name][0]) for name in libraries} == set(REQUIRED)


def test_every_library_is_pinned_within_its_bounds():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for name, required in REQUIRED.items():
        versions = [
            s.version for p in pins if canonicalize_name(p.name) == name for s in p.specifier
        ]
        assert versions and all(version in required.specifier for version in versions), name


def test_without_pango_printing_says_how_to_get_it_and_the_rest_works(tmp_path, monkeypatch):
    monkeypatch.delenv("PLAYAID_WORKERS")
    # WeasyPrint loads Pango through cffi, here in the workers too.
    (tmp_path / "sitecustomize.py").write_text(
        "import cffi\n"
        "def missing(self, name, flags=0): raise OSError(f'cannot load library {name}')\n"
        "cffi.FFI.dlopen = missing\n"
    )

    def playaid(*arguments):
        return python("-m", "playaid", *arguments, cwd=tmp_path, path=(tmp_path, SOURCE))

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
