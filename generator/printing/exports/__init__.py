"""A pack's aids as files for a press, for a card maker's upload page and for a virtual table."""
