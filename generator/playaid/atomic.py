"""Replace files whole or not at all."""

import secrets
from pathlib import Path


def write_atomically(path: Path, *parts: bytes) -> None:
    """Readers see the old content or all of the parts, even if this process is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(parts)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
