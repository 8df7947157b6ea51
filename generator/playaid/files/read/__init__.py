"""YAML, CSV, workbooks, Markdown and lists of rows, read into the model."""
