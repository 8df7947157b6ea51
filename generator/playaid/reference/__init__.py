"""Writes the manual's reference pages from the classes and game files that declare each key."""
