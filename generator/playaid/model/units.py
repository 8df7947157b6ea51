"""Defines the lengths of the printing trade that every layer shares, in mm."""

INCH = 25.4
BLEED = INCH / 8  # A press wants art to run this far outside the cut.
SAFE_ZONE = INCH / 8  # A press wants text to stay this far inside the cut.
