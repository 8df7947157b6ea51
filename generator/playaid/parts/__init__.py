"""Defines the kinds of part that aids print. Importing it registers every kind with `Part`.

A module `KIND_part.py` holds the YAML of `layout: KIND` (a `PartKind`) and its filled data (a
`ComposedPart`). `export/kinds/KIND_kind.py` puts that on paper.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    if _module.name.endswith("_part"):
        importlib.import_module(f"{__name__}.{_module.name}")
