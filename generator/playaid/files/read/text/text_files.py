"""Reads a file as bytes or as text, within the size limit."""

import codecs
import re
from pathlib import Path

from playaid.errors import Problems, fault
from playaid.messages import shown
from playaid.model import limits
from playaid.positions import Place
from playaid.shipped import shipped

_MOST_WORDS = 4  # in the note on a guessed encoding
_WORD = re.compile(r"""[^\s,;|:"]+""")


def read_bytes(path: Path, named_at: Place | None = None) -> bytes:
    """Return the file's content. A missing file is reported at `named_at`, where it was named."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        where = named_at or Place(str(path))
        raise fault(where, f"cannot read {path}: {reason}; check the path") from None
    if len(content) > limits.FILE_BYTES:
        raise fault(Place(str(path)), f"the file is over {limits.FILE_BYTES // 10**6} MB; split it")
    return content


def encoding_of(content: bytes) -> str:
    """Return the name of the encoding that `content` is most likely saved in."""
    if _is_plain_utf8(content):
        return "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
    import chardet

    found = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        # Spreadsheets and editors save Cyrillic as Windows-1251. KOI8 would claim `½` and `×`.
        exclude_encodings=["koi8-r", "koi8-u"],
        max_bytes=limits.FILE_BYTES,
    )
    return found["encoding"] or "utf-8"


def _is_plain_utf8(content: bytes) -> bool:
    """Tell whether `content` is UTF-8 beyond doubt, which spares nearly every file a slow guess."""
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return False
    # UTF-16 and the Japanese encoding of e-mails may be valid UTF-8, but have these characters.
    return b"\0" not in content and b"\x1b" not in content


def plain_lines(text: str) -> str:
    """Return `text` with no byte order mark, and with a line feed for every line end."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decoded(content: bytes) -> str:
    """Return `content` as text, in whichever encoding it was saved."""
    return plain_lines(content.decode(encoding_of(content)))


def read_text(path: Path, named_at: Place | None = None, problems: Problems | None = None) -> str:
    """Return the file's text. If its encoding had to be guessed, add a note to `problems`."""
    content = read_bytes(path, named_at)
    encoding = "utf-8" if path.is_relative_to(shipped("tables")) else encoding_of(content)
    try:
        text = plain_lines(content.decode(encoding))
    except UnicodeDecodeError:
        raise fault(Place(str(path)), "this is not readable text; save it as UTF-8") from None
    if problems is not None and not text.isascii() and not encoding.lower().startswith("utf"):
        _note_encoding(text, encoding, str(path), problems)
    return text


def _note_encoding(text: str, encoding: str, file: str, problems: Problems) -> None:
    """Note the guessed encoding with some words as they were read, for their author to check."""
    words = [word for word in _WORD.finditer(text) if not word[0].isascii()]
    # One letter may come out right and another wrong, so show a word for each letter.
    by_letter = {c: w[0] for w in reversed(words) for c in w[0] if c.isalpha() and not c.isascii()}
    if words:
        examples = sorted(set(by_letter.values()), key=text.index)[:_MOST_WORDS] or [words[0][0]]
        before = text[: text.index(examples[0])].split("\n")
        problems.note(
            Place(file, len(before), len(before[-1]) + 1),
            f"this file is not Unicode, so it was read as {encoding}, which gives "
            f"{', '.join(map(shown, examples))}; if that is wrong, save it as UTF-8 "
            "(in Excel: CSV UTF-8)",
        )
