"""Draws a map, a module for each layer of it. Points are complex numbers, in mm."""
