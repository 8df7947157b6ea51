"""The page that makes next week's pack: the sheets to fill in, and what they will change."""
