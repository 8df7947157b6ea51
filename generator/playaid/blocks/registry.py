"""Importing this module registers every kind of block with `BlockSpec`.

Whatever reads or lists blocks imports it. A worker does not, and so loads only its jobs' kinds.
"""

import importlib
import pkgutil

from playaid.blocks import kinds
from playaid.model.block_spec import BlockSpec

for _module in pkgutil.iter_modules(kinds.__path__):
    importlib.import_module(f"{kinds.__name__}.{_module.name}")

# Messages and schemas list the kinds, in an order that must not depend on earlier imports.
for _name in sorted(BlockSpec.kinds):
    BlockSpec.kinds[_name] = BlockSpec.kinds.pop(_name)
