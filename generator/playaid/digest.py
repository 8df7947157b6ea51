"""Hashes several texts or files as one, for cache keys and page hashes."""

import hashlib


def digest(*parts: str | bytes) -> str:
    """Return the SHA-256 of the parts, in hex. Dividing the same bytes otherwise changes it."""
    total = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="replace") if isinstance(part, str) else part
        total.update(b"%d:" % len(content))
        total.update(content)
    return total.hexdigest()
