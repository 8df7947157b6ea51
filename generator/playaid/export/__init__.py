"""Turns a document into files for a home printer, a press, a card maker or a virtual table.

Each folder imports only from those after it: `targets` has a module for each choice of `--for`,
`home` paginates and merges the pack's PDF, `kinds` plans each kind of part, and `plans` has the
classes that those plans are made of.
"""
