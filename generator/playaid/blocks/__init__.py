"""The blocks that pages are made of. Importing `registry` registers every kind with `BlockSpec`.

A module in `kinds` holds all of one kind: its YAML (a `BlockKind`) and, unless it prints as another
kind does, its filled data, height, words and stretching (a `Block`). Its template is
`blocks/KIND.html`, and any styles of its own are in `blocks/KIND.css`.
"""
