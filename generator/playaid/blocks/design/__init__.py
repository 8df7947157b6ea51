"""Fills the sides of cards and sheets that a publisher designs as named boxes."""
