"""Paginates a pack, gives it a cover and merges it into a PDF for a home printer."""
