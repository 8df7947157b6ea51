"""Makes safe file names of aid ids, which are users' text. No name is a path, and no two clash."""

import re
import unicodedata
from itertools import count

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # Windows has no such files
_LONGEST = 120  # bytes


class FileNames:
    """Names the files of a pack's aids. It is given every id, so `--only` gives the same names."""

    def __init__(self, ids: list[str]) -> None:
        self._taken: set[str] = set()
        self._stems: dict[str, str] = {}
        # An id that is a good name as it stands has first claim on it.
        for aid in sorted(ids, key=lambda aid: _safe(aid) != aid):
            self._stems[aid] = self._free(_safe(aid))
            self._taken.add(_folded(self._stems[aid]))

    def stem(self, aid: str, ending: str = "") -> str:
        """Return the aid's file name without an extension, with `-ending` if that is given."""
        return self._free(f"{self._stems[aid]}-{ending}") if ending else self._stems[aid]

    def of_pack(self, name: str) -> str:
        """Return a free name for a file that belongs to the whole pack."""
        return self._free(name)

    def _free(self, wanted: str) -> str:
        names = (wanted if nth == 1 else f"{wanted}.{nth}" for nth in count(1))
        return next(name for name in names if _folded(name) not in self._taken)


def _safe(text: str) -> str:
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFKC", text))
    name = name.encode()[:_LONGEST].decode(errors="ignore").strip("-") or "aid"
    return f"{name}_" if _DEVICES.fullmatch(name) else name


def _folded(name: str) -> str:
    """Fold a name, so that two are equal if any file system would take them for the same."""
    return unicodedata.normalize("NFKD", name.upper().casefold())


def numbered(stem: str, number: int, total: int, digits: int = 3) -> str:
    """Return the stem with a number, padded with zeros so that the names sort in order."""
    return f"{stem}-{number:0{max(digits, len(str(total)))}}"
