"""WeasyPrint is spared work that has no effect, and gives the same results."""

import ctypes.util
from unittest import mock

import pytest

from playaid.layout.engine.loading import load_weasyprint, short_library_search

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


def test_the_html_parser_builds_its_patterns_once():
    parser = load_weasyprint().tinyhtml5
    html = '<p class="a">One &amp; two</p>'
    parser.parse(html)
    with mock.patch.object(parser.inputstream, "re") as patterns:
        [paragraph] = parser.parse(html, namespace_html_elements=False).iter("p")
    assert (paragraph.text, paragraph.attrib) == ("One & two", {"class": "a"})
    patterns.compile.assert_not_called()


def test_a_font_s_arrays_have_their_lengths():
    ffi = load_weasyprint().pdf.fonts.ffi
    assert list(ffi.new("hb_codepoint_t[3]", [7, 8, 9])) == [7, 8, 9]
    assert len(ffi.new("char[4]")) == 4
