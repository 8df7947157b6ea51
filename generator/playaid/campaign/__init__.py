"""Makes next week's pack and rosters from this week's, and from the sheets that were filled in."""
