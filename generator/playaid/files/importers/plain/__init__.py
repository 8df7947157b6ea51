"""The importer for spreadsheets, notes and pasted text, which finds tables by how they look."""
