"""Keeps finished work on disk, under the digest of all that went into it.

An entry is written whole or not at all and carries a checksum, so any number of builds can share
the folder. A cache that cannot be read or written only makes a build slower.
"""

import contextlib
import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from playaid.atomic import write_atomically

LIMIT = 200 * 10**6  # bytes
_CHECKSUM = 32
# Files with other names are never deleted, as the folder may be a user's own.
_KEY = re.compile("[0-9a-f]{64}")


class CacheEntry(NamedTuple):
    """Holds what is stored under one key."""

    facts: dict[str, Any]  # These have been through JSON, so tuples are lists.
    files: list[bytes]


class Cache:
    """Reads and writes the cache's folder. If not `enabled`, it finds and stores nothing."""

    def __init__(self, enabled: bool = True) -> None:
        root = os.environ.get("PLAYAID_CACHE") or platformdirs.user_cache_dir("playaid", False)
        self.folder = Path(root) / "pages"
        self.enabled = enabled

    def get(self, key: str) -> CacheEntry | None:
        """Return the entry under this key, or None if it is missing or damaged."""
        if not self.enabled:
            return None
        try:
            with (self.folder / key).open("rb") as file:
                checksum, header, rest = file.read(_CHECKSUM), file.readline(), file.read()
        except OSError:
            return None
        if checksum != _checksum(key, [header, rest]):
            return None
        with contextlib.suppress(OSError):
            os.utime(self.folder / key)
        facts, lengths = json.loads(header)
        files, start = [], 0
        for length in lengths:
            files.append(rest[start : start + length])
            start += length
        return CacheEntry(facts, files)

    def put(self, key: str, facts: dict[str, Any], files: list[bytes]) -> None:
        if self.enabled:
            header = json.dumps([facts, [len(file) for file in files]]).encode()
            parts = [header, b"\n", *files]  # The parts are not joined, as a PDF may be very large.
            with contextlib.suppress(OSError):
                write_atomically(self.folder / key, _checksum(key, parts), *parts)

    def trim(self) -> None:
        """Drops what was used longest ago, until the folder is within its limit."""
        if not self.enabled:
            return
        entries = []
        # Each build does this for thousands of files, for which `Path.glob` is too slow.
        with contextlib.suppress(OSError), os.scandir(self.folder) as files:
            for file in (file for file in files if _KEY.fullmatch(file.name)):
                with contextlib.suppress(OSError):
                    status = file.stat()
                    entries.append((status.st_mtime, status.st_size, file.path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > LIMIT:
                with contextlib.suppress(OSError):
                    Path(path).unlink()


def _checksum(key: str, parts: list[bytes]) -> bytes:
    checksum = hashlib.sha256(key.encode())
    for part in parts:
        checksum.update(part)
    return checksum.digest()
