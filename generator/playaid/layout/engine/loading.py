"""Imports WeasyPrint, which no other module does, and spares it work that has no effect."""

import contextlib
import ctypes.util
import importlib
import io
import re
import sys
from collections.abc import Hashable, Iterator
from functools import cache, partial
from types import ModuleType
from typing import Any

from playaid.errors import fault
from playaid.layout import temp_folder
from playaid.positions import NOWHERE

# On Linux the search puts "lib" before the name itself, and only Windows ends one in "-0" or "-1".
_NOT_FOUND_ON_LINUX = re.compile(r"^lib|-\d$")
# These are the functions and classes that WeasyPrint calls, by their modules.
_SELDOM_CALLED = {
    "fontTools.subset": ("Options", "Subsetter"),
    "fontTools.varLib.instancer": ("instantiateVariableFont",),
}
_ARRAY_LENGTH = re.compile(r"\[\d+\]$")


@cache
def load_weasyprint() -> Any:
    """Imports WeasyPrint. Raises a PlayaidError that says how to install Pango, if that fails."""
    try:
        # Without Pango the import prints a banner, which must not mix with our output.
        # Its search for libraries makes temporary files, which an interruption would leave.
        with (
            temp_folder.in_use,
            contextlib.redirect_stdout(io.StringIO()),
            short_library_search(),
            _late_font_tools(),
        ):
            import weasyprint
            import weasyprint.text.fonts
    except OSError as error:
        raise fault(NOWHERE, _no_pango(error)) from None
    _mend_caches(weasyprint)
    return weasyprint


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
def _late_font_tools() -> Iterator[None]:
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


def _mend_caches(weasyprint: Any) -> None:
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


def _no_pango(error: OSError) -> str:
    """Return a message that says how to install Pango, and why it could not be loaded."""
    return f"""printing needs the Pango library, which could not be loaded. To install it:
  Any system:       in playaid's repository, run `conda env create -f environment.yml`,
                    which takes Python and Pango from conda-forge, and activate that environment
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:            brew install pango, and on Apple silicon also
                    export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:$DYLD_FALLBACK_LIBRARY_PATH
  Windows:          install MSYS2 in C:\\msys64, and in its UCRT64 shell run
                    pacman -S mingw-w64-ucrt-x86_64-pango
                    Leave WEASYPRINT_DLL_DIRECTORIES unset, unless MSYS2 is in another folder:
                    then set it to the ucrt64\\bin in that folder
The system said: {error}"""
