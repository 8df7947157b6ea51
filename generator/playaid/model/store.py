"""Where slow results are kept, for the layers that do no I/O."""


class Store:
    """Texts by key, in memory. A layer above may hand a game one that also keeps them on disk."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, text: str) -> None:
        self._texts[key] = text
