"""Checks a game's tables and rules without printing anything."""
