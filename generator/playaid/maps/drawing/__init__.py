"""Draws a map, with a module for each of its layers. Points are complex numbers, in mm."""
