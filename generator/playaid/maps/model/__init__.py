"""The types that describe a map: its grid, its YAML keys, and the finished map."""
