"""From this week's pack and its filled sheets to next week's pack and rosters."""
