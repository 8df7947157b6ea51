"""What all importers share: drafts of tables, their dice, and the rolls inside their results."""
