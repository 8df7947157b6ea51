"""What each kind of file may hold. Docstrings here become the JSON Schemas' help."""
