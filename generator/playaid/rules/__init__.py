"""Runs formulas and steps, rolls tables and works out odds.

It reads no files and lays nothing out.
"""
