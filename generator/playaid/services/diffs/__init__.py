"""Reads the records of builds, and reports what changed between two of them."""
