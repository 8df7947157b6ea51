"""A pack and its game to a document of filled blocks."""
