import os
import shutil
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import settings

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Tests never touch the user's cache."""
    os.environ["PLAYAID_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def _known_seeds(monkeypatch):
    """New packs get seeds that differ from one another, but are the same in every run."""
    numbers = count()
    counted = SimpleNamespace(token_hex=lambda _: f"{next(numbers):06x}")
    for module in ("services.starter", "workbench.editing.item_edits"):
        monkeypatch.setattr(f"playaid.{module}.secrets", counted)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)
