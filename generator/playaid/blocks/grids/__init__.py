"""Defines the cells and columns that typed grids, rosters, tables and odds share."""
