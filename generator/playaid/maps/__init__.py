"""Maps: what they are (`model`), how they are read and rolled (`rolling`), and `drawing`.

Importing `step` and `functions` adds the `map` step and the map functions to the rule language.
"""
