"""Reads CSV files, workbooks, and Markdown and HTML tables as grids of cells."""
