"""Draws the cover's picture, and prepares users' pictures for the page."""
