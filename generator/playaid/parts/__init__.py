"""The kinds of part that aids print. Importing this package registers every kind with `Part`.

A module `KIND_part.py` holds the YAML of `layout: KIND` (a `PartKind`) and its filled data (a
`ComposedPart`). How that reaches paper is in `export/kinds/KIND_kind.py`.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    if _module.name.endswith("_part"):
        importlib.import_module(f"{__name__}.{_module.name}")
