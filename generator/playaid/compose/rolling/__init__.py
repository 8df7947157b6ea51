"""Rolls the aids of a pack, with their re-rolls, edits and kept items."""
