"""Faces that are designed as named boxes, as a publisher's cards are."""
