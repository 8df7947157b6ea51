"""Plain data to HTML, pages and finished files."""
