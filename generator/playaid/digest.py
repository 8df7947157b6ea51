"""One hash of several texts or files, for cache keys and page hashes."""

import hashlib


def digest(*parts: str | bytes) -> str:
    """The SHA-256 of the parts, in hex. Where one part ends and the next begins counts too."""
    total = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="replace") if isinstance(part, str) else part
        total.update(b"%d:" % len(content))
        total.update(content)
    return total.hexdigest()
