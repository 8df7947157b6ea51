"""CSV, workbooks, Markdown and HTML tables, each read as a grid of cells."""
