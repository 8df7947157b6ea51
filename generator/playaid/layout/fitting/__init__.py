"""Chooses the size of type at which each sheet, card, screen and token fits its page."""
