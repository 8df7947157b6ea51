"""A document as files for a home printer, a press, a card maker or a virtual table."""
