"""Reads files as text, and YAML, JSON or Python data as values that know their positions."""
