"""The blocks that pages are made of. Importing this package registers every kind with `BlockSpec`.

A module `KIND_block.py` holds all of one kind: its YAML (a `BlockKind`) and, unless it prints as
another kind does, its filled data and layout (a `Block`). Its template is `blocks/KIND.html`, and
any styles of its own are in `blocks/KIND.css`.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    if _module.name.endswith("_block"):
        importlib.import_module(f"{__name__}.{_module.name}")
