"""Card lists and rosters: from a grid of cells, or from YAML or JSON, to rows of values."""
