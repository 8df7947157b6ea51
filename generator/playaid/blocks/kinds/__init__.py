"""Holds a module for each kind of block."""
