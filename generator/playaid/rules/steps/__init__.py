"""The kinds of step, a module each. Importing this package registers them all with `Step`."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
