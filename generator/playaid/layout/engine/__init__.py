"""Drives WeasyPrint, and reads back from its pages where things lie and what is lost."""
