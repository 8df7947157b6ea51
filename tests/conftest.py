import gc
import os
import shutil
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import settings

# This only ends a test that hangs. One wait may span a whole pack's layout on a busy machine.
BROWSER_WAIT_MS = 240_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# Chromium draws parts of its own window as web pages, which would cost each test half a second.
WINDOW_PAGES = [
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton"),
]
# Our list replaces Playwright's, so it repeats those that use the network or upset its control.
PLAYWRIGHTS = [
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PaintHolding", "ThirdPartyStoragePartitioning", "Translate"),
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Keep tests out of the user's cache. All the processes of one run share a new one."""
    own = tmp_path_factory.getbasetemp()
    of_the_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["PLAYAID_CACHE"] = str(of_the_run / "page-cache")


@pytest.fixture(scope="session", autouse=True)
def _shared_work():
    """Tune playaid for thousands of small builds on cores that are all busy.

    The tests of parallel layout set PLAYAID_WORKERS for themselves.
    """
    os.environ.setdefault("PLAYAID_WORKERS", "1")
    gc.freeze()
    gc.set_threshold(50_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("playaid.files.read.loaded_games._MOST_GAMES", 24)
        yield


@pytest.fixture(autouse=True)
def _known_seeds(monkeypatch):
    """New packs get seeds that differ from one another, but are the same in every run."""
    numbers = count()
    counted = SimpleNamespace(token_hex=lambda _: f"{next(numbers):06x}")
    for module in ("services.evenings", "workbench.editing.item_edits"):
        monkeypatch.setattr(f"playaid.{module}.secrets", counted)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    expect.set_options(timeout=BROWSER_WAIT_MS)
    with sync_playwright() as playwright:
        lean = f"--disable-features={','.join(WINDOW_PAGES + PLAYWRIGHTS)}"
        arguments = [*QUIET, "--disable-software-rasterizer", lean]
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)
