"""Whole-process time and memory, beside a plain WeasyPrint document. See docs/speed.md."""
