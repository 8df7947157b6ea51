"""Works on finished PDFs: merging, imposition, forms and greyscale."""
