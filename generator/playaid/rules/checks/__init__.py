"""What can be found wrong with a game's tables and rules without printing."""
