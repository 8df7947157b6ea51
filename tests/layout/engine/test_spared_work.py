"""WeasyPrint's import looks for its libraries only under names that can be found."""

import ctypes.util

import pytest

from playaid.layout.engine.spared_work import short_library_search

NAMES = ["libpango-1.0-0", "pango-1.0-0", "pango-1.0", "fontconfig-1", "fontconfig"]


@pytest.mark.parametrize(
    ("system", "searched"),
    [("linux", ["pango-1.0", "fontconfig"]), ("win32", NAMES), ("darwin", NAMES)],
)
def test_only_linux_skips_the_names_of_other_systems(monkeypatch, system, searched):
    monkeypatch.setattr(ctypes.util, "find_library", str)
    monkeypatch.setattr("sys.platform", system)
    with short_library_search():
        assert [*filter(ctypes.util.find_library, NAMES)] == searched
    assert ctypes.util.find_library is str
