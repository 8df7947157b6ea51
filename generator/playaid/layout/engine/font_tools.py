"""Spares WeasyPrint's import the parts of fontTools that few jobs use.

It needs the subsetter only where HarfBuzz's is missing, and the instancer only for a theme's
variable font. Together they are a third of its import, in every process that lays out pages.
"""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from functools import partial
from types import ModuleType
from typing import Any

# These are the functions and classes that WeasyPrint calls, by their modules.
_SELDOM_CALLED = {
    "fontTools.subset": ("Options", "Subsetter"),
    "fontTools.varLib.instancer": ("instantiateVariableFont",),
}


@contextlib.contextmanager
def late_font_tools() -> Iterator[None]:
    """Within the `with` block, those modules are stand-ins that import the real ones if called."""
    waiting = [name for name in _SELDOM_CALLED if name not in sys.modules]
    for name in waiting:
        sys.modules[name] = stand_in = ModuleType(name)
        for function in _SELDOM_CALLED[name]:
            setattr(stand_in, function, partial(_call, name, function))
    try:
        yield
    finally:
        for name in waiting:
            del sys.modules[name]


def _call(module: str, function: str, /, *arguments: Any, **keywords: Any) -> Any:
    return getattr(importlib.import_module(module), function)(*arguments, **keywords)
