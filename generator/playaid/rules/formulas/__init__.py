"""Formulas and text templates: their grammar, their compiler and their functions."""
