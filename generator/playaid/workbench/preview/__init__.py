"""Makes the pictures of pages that the workbench shows beside its forms."""
