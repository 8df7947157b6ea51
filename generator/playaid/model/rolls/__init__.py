"""Dice notation, the ranges of rolls that key a table's rows, and whether the two fit."""
