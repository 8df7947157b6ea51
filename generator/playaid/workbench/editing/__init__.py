"""Applies the changes that the workbench's forms ask for to a pack and its files."""
