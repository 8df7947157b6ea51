"""Spares WeasyPrint's import the searches for libraries that cannot succeed.

WeasyPrint tries each library under the names that it has on every system. On Linux, Python starts
up to three programs to look for each wrong name, and every process that lays out pages waits.
"""

import contextlib
import ctypes.util
import re
import sys
from collections.abc import Iterator

# On Linux the search puts "lib" before the name itself, and only Windows ends one in "-0" or "-1".
_NOT_FOUND_ON_LINUX = re.compile(r"^lib|-\d$")


@contextlib.contextmanager
def short_library_search() -> Iterator[None]:
    """Within the `with` block, search only for names that a library can have on this system."""
    search = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        hopeless = sys.platform == "linux" and _NOT_FOUND_ON_LINUX.search(name)
        return None if hopeless else search(name)

    ctypes.util.find_library = find_library
    try:
        yield
    finally:
        ctypes.util.find_library = search
