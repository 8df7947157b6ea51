"""Fills the templates and applies a theme, within limits on what a theme may read and do."""
