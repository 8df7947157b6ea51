"""Reads users' files, imports other tools' tables, and writes changes back."""
