"""Keeps what is slow to work out about a game between runs."""

from functools import cached_property

from playaid.digest import digest
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.model.game import Store


class DiskStore(Store):
    """Keeps a game's forecasts between builds, in the cache that also holds pages.

    Its keys include a fingerprint of the code, so it never returns another version's results.
    """

    @cached_property
    def _installation(self) -> str:
        return fingerprint(None)

    def get(self, key: str) -> str | None:
        entry = Cache().get(digest(self._installation, key))
        return entry.files[0].decode() if entry else super().get(key)

    def put(self, key: str, text: str) -> None:
        super().put(key, text)  # in case the cache cannot be written
        Cache().put(digest(self._installation, key), {}, [text.encode()])
