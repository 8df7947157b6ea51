"""Changing a map by hand: finding the maps of a pack, showing one, and saving a stroke."""
