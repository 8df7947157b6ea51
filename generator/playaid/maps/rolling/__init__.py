"""Reads a map's keys, rolls what they leave open, finds routes, and makes the players' copy."""
