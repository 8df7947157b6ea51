"""Puts a referee's values in place of rolled ones, and works out again what depends on them."""
