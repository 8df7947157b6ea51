"""Puts a checksum in each file that we write, so a later build can tell that it is untouched.

The checksum is inside the file, and not in a list beside it, so that it still holds when the file
alone is committed to git or copied to another machine. It also covers the file's role, such as
"players" or its name in an export, so a copy that a user saved under another name is theirs.
"""

import hashlib
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

_CHECKSUM = re.compile(rb"playaid-[0-9a-f]{32}")
_END, _BLOCK = 200, 1 << 20  # bytes


class _Format(NamedTuple):
    """How one file format holds a checksum where its readers ignore it."""

    wrap: Callable[[bytes], bytes]
    position: Callable[[bytes], int]


def _png_chunk(checksum: bytes) -> bytes:
    body = b"tEXtComment\0" + checksum
    return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)


# By how the content starts.
_FORMATS = {
    # After the last object, so that no offset moves.
    b"%PDF-": _Format(lambda line: b"%" + line + b"\n", lambda pdf: pdf.rfind(b"startxref")),
    b"\x89PNG": _Format(_png_chunk, lambda png: png.rfind(b"IEND") - 4),
    b'{\n "': _Format(lambda line: b',\n "checksum": "%b"' % line, lambda text: text.rfind(b"\n}")),
    b"<!doctype": _Format(lambda line: b"<!-- %b -->\n" % line, len),
    b"": _Format(lambda line: b"\nChecksum: %b\n" % line, len),
}
_PDF = _FORMATS[b"%PDF-"]


def with_checksum(content: bytes, role: str) -> bytes:
    """Return the content with its checksum. It may be PDF, PNG, indented JSON, HTML or text."""
    return b"".join(parts_with_checksum(content, role))


def parts_with_checksum(content: bytes, role: str) -> list[bytes | memoryview]:
    """Return what `with_checksum` does, in parts, so that a large file is not copied."""
    form = _format_of(content)
    at, view = form.position(content), memoryview(content)
    return [view[:at], form.wrap(_checksum(role, [content])), view[at:]]


def add_checksum(pdf: Path, role: str) -> None:
    """Puts its checksum into a PDF that may be too large to hold in memory."""
    with pdf.open("r+b") as file:
        start, end = _end_of(file)
        checksum, at = _checksum(role, chain(_blocks(file, start), [end])), _PDF.position(end)
        file.seek(start + at)
        file.write(_PDF.wrap(checksum) + end[at:])


def is_untouched(content: bytes, role: str) -> bool:
    """Whether we wrote exactly this content in this role. Git may have changed its line ends."""
    return _matches(content, role) or _matches(content.replace(b"\r\n", b"\n"), role)


def is_ours(path: Path, role: str) -> bool:
    """Whether the file is our own output in this role, and nobody has changed it."""
    try:
        return _is_our_pdf(path, role) or is_untouched(path.read_bytes(), role)
    except OSError:
        return False


def _is_our_pdf(path: Path, role: str) -> bool:
    """Whether the file is an untouched PDF of ours. It is read a block at a time."""
    with path.open("rb") as file:
        start, end = _end_of(file)
        if not (found := _CHECKSUM.findall(end)):
            return False
        before, line, after = end.rpartition(_PDF.wrap(found[-1]))
        in_place = line and _PDF.position(before + after) == len(before)
        return bool(in_place) and found[-1] == _checksum(
            role, chain(_blocks(file, start), [before, after])
        )


def _end_of(file: BinaryIO) -> tuple[int, bytes]:
    """Return the offset and content of the file's last bytes, where a checksum would be."""
    start = file.seek(max(0, file.seek(0, os.SEEK_END) - _END))
    return start, file.read()


def _blocks(file: BinaryIO, length: int) -> Iterator[bytes]:
    file.seek(0)
    return (file.read(min(_BLOCK, length - at)) for at in range(0, length, _BLOCK))


def _checksum(role: str, parts: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256(role.encode(errors="replace") + b"\0")
    for part in parts:
        digest.update(part)
    return f"playaid-{digest.hexdigest()[:32]}".encode()


def _matches(content: bytes, role: str) -> bool:
    if not (found := _CHECKSUM.findall(content[-_END:])):
        return False
    before, _, after = content.rpartition(_format_of(content).wrap(found[-1]))
    return with_checksum(before + after, role) == content


def _format_of(content: bytes) -> _Format:
    return next(form for start, form in _FORMATS.items() if content.startswith(start))
