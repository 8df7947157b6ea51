"""Holds the typeface, the table of sizes and spacings, and estimates of the size of text."""
