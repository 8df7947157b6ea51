"""The classes in which each kind of part states its plan, for home and for publishers."""
