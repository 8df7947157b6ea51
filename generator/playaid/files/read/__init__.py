"""Reads a user's files into the model: packs, games, themes, translations and lists of rows."""
