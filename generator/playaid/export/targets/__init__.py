"""The export targets. `--for`, its help and the dispatch all come from `TARGETS`.

The target NAME is the module `playaid.export.targets.NAME`, whose function `export` takes an
`ExportRequest` and returns an `Export`. It is imported only when used, to keep `--help` quick.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playaid.export.interface import Export, ExportRequest

# Each target, and what `--help` says that it is for.
TARGETS = {
    "home": "a home printer",
    "press": "a press (PDF/X-1a)",
    "digital": "screens (one tagged PDF to sell)",
    "images": "PNG faces",
    "tts": "Tabletop Simulator",
}
DEFAULT_TARGET = "home"


def exporter(target: str) -> Callable[["ExportRequest"], "Export"]:
    """Return the `export` function of one of the TARGETS."""
    export: Callable[[ExportRequest], Export] = import_module(f"{__name__}.{target}").export
    return export
