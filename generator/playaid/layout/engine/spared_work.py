"""Spares WeasyPrint and its libraries work that has no effect on a page."""

import contextlib
import ctypes.util
import importlib
import re
import sys
from collections.abc import Hashable, Iterator
from functools import partial
from types import ModuleType
from typing import Any

# On Linux the search puts "lib" before the name itself, and only Windows ends one in "-0" or "-1".
_NOT_FOUND_ON_LINUX = re.compile(r"^lib|-\d$")
# These are the functions and classes that WeasyPrint calls, by their modules.
_SELDOM_CALLED = {
    "fontTools.subset": ("Options", "Subsetter"),
    "fontTools.varLib.instancer": ("instantiateVariableFont",),
}
_ARRAY_LENGTH = re.compile(r"\[\d+\]$")


@contextlib.contextmanager
def short_library_search() -> Iterator[None]:
    """Within the `with` block, search only for names that a library can have on this system.

    WeasyPrint tries each library under the names that it has on every system. On Linux, Python
    starts up to three programs to look for each wrong name.
    """
    search = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        hopeless = sys.platform == "linux" and _NOT_FOUND_ON_LINUX.search(name)
        return None if hopeless else search(name)

    ctypes.util.find_library = find_library
    try:
        yield
    finally:
        ctypes.util.find_library = search


@contextlib.contextmanager
def late_font_tools() -> Iterator[None]:
    """Within the `with` block, two parts of fontTools are imported only when they are called.

    WeasyPrint needs the subsetter only where HarfBuzz's is missing, and the instancer only for a
    theme's variable font. Together they are a third of its import.
    """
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


def mend_caches(weasyprint: Any) -> None:
    """Make two caches in WeasyPrint's libraries find what they have already worked out."""
    weasyprint.tinyhtml5.inputstream.characters_until_regex = _StoredAsAsked()
    weasyprint.pdf.fonts.ffi = _ArraysOfAnyLength(weasyprint.pdf.fonts.ffi)


class _StoredAsAsked(dict[Hashable, object]):
    """Stores a value under the key that was last missed.

    tinyhtml5 2.1 stores its patterns under the wrong key, and so builds one again for every word.
    """

    def __missing__(self, key: Hashable) -> object:
        self._missed = key
        raise KeyError(key)

    def __setitem__(self, _: Hashable, value: object) -> None:
        super().__setitem__(self._missed, value)


class _ArraysOfAnyLength:
    """Stands in for cffi's `FFI`, which runs a C parser for each new length in an array's type."""

    def __init__(self, ffi: Any) -> None:
        self._ffi = ffi

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ffi, name)

    def new(self, c_type: str, items: Any = None) -> Any:
        """Return a new C value. An array whose items are given takes its length from them."""
        return self._ffi.new(c_type if items is None else _ARRAY_LENGTH.sub("[]", c_type), items)
