"""Plans how each kind of part reaches paper. A module `KIND_kind.py` is found by its name."""

import importlib
import pkgutil
from typing import Any

from playaid.export.plans.piece_kind import PieceKind
from playaid.parts.part_kind import ComposedPart


def kind_of(part: ComposedPart) -> type[PieceKind[Any]]:
    """Return the class that plans this part. The kinds are imported when one is first needed."""
    if type(part) not in PieceKind.by_part:
        for module in pkgutil.iter_modules(__path__):
            if module.name.endswith("_kind"):
                importlib.import_module(f"{__name__}.{module.name}")
    return PieceKind.by_part[type(part)]
