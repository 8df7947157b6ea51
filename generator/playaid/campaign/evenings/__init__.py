"""Rolls an evening and writes it as an ordinary pack: the first, or the one that follows."""
