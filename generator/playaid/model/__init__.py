"""What dice, tables, rules, games and packs are: validated, with the position of each word.

The docstrings of the file formats' keys become the help in the JSON Schemas.
"""
