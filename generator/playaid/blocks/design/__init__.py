"""Fills card faces that are designed as named boxes, as a publisher's cards are."""
