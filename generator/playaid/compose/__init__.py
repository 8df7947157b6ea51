"""Rolls a pack's aids and fills their blocks, to make the document that layout prints."""
