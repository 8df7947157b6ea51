"""Writes YAML and CSV. Whatever is not changed in a file stays as it was typed."""
