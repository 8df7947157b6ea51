"""Maps: reading them, rolling them, finding routes on them, and the players' copy."""
