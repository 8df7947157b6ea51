"""A pack and its game to rolled aids, as plain data."""
