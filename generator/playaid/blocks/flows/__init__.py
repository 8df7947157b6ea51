"""Lays out flowcharts: which column each box is in, how each line runs, and where all lie."""
