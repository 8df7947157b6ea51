"""Filled blocks to pages: fitting sheets and cards, themes, and WeasyPrint."""
