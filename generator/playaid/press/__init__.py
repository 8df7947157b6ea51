"""Turns finished pages into PDF/X-1a files for a printing press, and checks them."""
