"""The checked types for dice, tables, rules, games and packs. Each word keeps its place in its
file.

The docstrings of the file formats' keys become the help in the JSON Schemas.
"""
