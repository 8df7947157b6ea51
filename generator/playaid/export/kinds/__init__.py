"""How each kind of part reaches paper. Importing this package registers each with `PieceKind`."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    if _module.name.endswith("_kind"):
        importlib.import_module(f"{__name__}.{_module.name}")
