"""Work on finished PDFs: merging, imposition, forms, colour and the preflight."""
