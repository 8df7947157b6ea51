"""Reads the files under a pack's `bestiary` as monsters."""
