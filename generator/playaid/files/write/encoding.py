"""Text as the bytes of the file that it came from."""

from playaid.files.read.text.text_files import decoded, encoding_of


def encoded(text: str, like: bytes) -> bytes:
    """In the encoding and line ends of the file as it was; in UTF-8 if that would lose a letter."""
    codec = "utf-8" if like.isascii() and b"\0" not in like else encoding_of(like)
    old = like.decode(codec)
    mark = "\ufeff" * old.startswith("\ufeff")
    ended = text.replace("\n", "\r\n") if "\r\n" in old else text
    content = (mark + ended).encode(codec, errors="replace")
    return content if decoded(content) == text else ended.encode("utf-8-sig")
