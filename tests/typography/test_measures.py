"""The table of measures and the style sheets agree on their variables."""

import inspect
import re

from playaid.blocks import panel
from playaid.shipped import shipped
from playaid.typography.measures import as_css

STYLES = "".join(path.read_text(encoding="utf-8") for path in shipped("templates").rglob("*.css"))
PAGES = "".join(path.read_text(encoding="utf-8") for path in shipped("templates").rglob("*.html"))


def declared(text):
    return set(re.findall(r"(--[a-z-]+):", text))


def used(text):
    return set(re.findall(r"var\((--[a-z-]+)", text))


def test_every_measure_is_used_by_a_style():
    assert declared(as_css()) - used(STYLES) == set()


def test_every_variable_that_a_style_uses_is_declared():
    on_panels = inspect.getsource(panel)  # A block's own colours are set on its element.
    assert used(STYLES) - declared(as_css() + STYLES + PAGES + on_panels) == set()
