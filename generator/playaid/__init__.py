"""Turns checked rule tables into print-ready PDFs for tabletop games.

    import playaid

    playaid.load_pack("tonight.pack.yaml").build("output")
    playaid.load_game("my-game").odds("morale", losses=2)

The names here are the whole public interface. They are imported on first use, so that importing the
package costs nothing.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playaid.api import BuildResult, LoadedGame, LoadedPack, load_game, load_pack
    from playaid.errors import PlayaidError, Problem

__all__ = [
    "BuildResult",
    "LoadedGame",
    "LoadedPack",
    "PlayaidError",
    "Problem",
    "load_game",
    "load_pack",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'playaid' has no attribute {name!r}")
    from playaid import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return list(__all__)
