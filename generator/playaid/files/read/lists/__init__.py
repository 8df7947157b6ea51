"""Reads card lists and rosters, from a grid of cells or from YAML or JSON, as rows of values."""
