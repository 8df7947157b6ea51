"""Importers for the files of other programs, with a module for each program."""
