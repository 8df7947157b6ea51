"""A path as it is typed after a command, for the commands that suggest what to run next."""

import re
import shlex
from pathlib import Path


def as_argument(path: Path) -> str:
    """Double quotes are the only ones that cmd.exe takes, and every other shell takes them too."""
    text = path.as_posix()
    if re.fullmatch(r"[\w./:+-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'
