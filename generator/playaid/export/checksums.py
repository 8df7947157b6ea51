"""Each file that we write carries its own checksum, by which a later build knows it is untouched.

The checksum is inside the file, and not in a list beside it, so that it still holds when the file
alone is committed to git or copied to another machine. It also covers the file's role, such as
"players" or its name in an export, so a copy that a user saved under another name is theirs.
"""

import hashlib
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_CHECKSUM = re.compile(rb"playaid-[0-9a-f]{32}")


class _Format(NamedTuple):
    """How a kind of file holds a checksum so that its readers pass over it."""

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


def with_checksum(content: bytes, role: str) -> bytes:
    """A PDF, a PNG, indented JSON, a web page or plain text, with its checksum in it."""
    form = _format_of(content)
    digest = hashlib.sha256(role.encode(errors="replace") + b"\0" + content).hexdigest()
    at = form.position(content)
    return content[:at] + form.wrap(f"playaid-{digest[:32]}".encode()) + content[at:]


def is_untouched(content: bytes, role: str) -> bool:
    """Whether we wrote exactly this content in this role. Git may have changed its line ends."""
    return _matches(content, role) or _matches(content.replace(b"\r\n", b"\n"), role)


def is_ours(path: Path, role: str) -> bool:
    """Whether the file is our own output in this role, and nobody has changed it."""
    try:
        return is_untouched(path.read_bytes(), role)
    except OSError:
        return False


def _matches(content: bytes, role: str) -> bool:
    if not (found := _CHECKSUM.findall(content[-200:])):
        return False
    before, _, after = content.rpartition(_format_of(content).wrap(found[-1]))
    return with_checksum(before + after, role) == content


def _format_of(content: bytes) -> _Format:
    return next(form for start, form in _FORMATS.items() if content.startswith(start))
