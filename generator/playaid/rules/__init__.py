"""Dice, formulas, steps and odds. No files and no layout."""
