"""Encodes changed text in the way that its file was encoded before."""

from playaid.files.read.text.text_files import decoded, encoding_of


def encoded(text: str, like: bytes) -> bytes:
    """Return `text` in the encoding and with the line ends of the bytes `like`.

    If that encoding would lose a letter, UTF-8 is used.
    """
    codec = encoding_of(like)
    old = like.decode(codec)
    bom = "\ufeff" * old.startswith("\ufeff")
    ended = text.replace("\n", "\r\n") if "\r\n" in old else text
    content = (bom + ended).encode(codec, errors="replace")
    return content if decoded(content) == text else ended.encode("utf-8-sig")
