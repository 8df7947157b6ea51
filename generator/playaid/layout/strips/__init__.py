"""Long sheets, and sets of like ones, as strips: laid out once each, and pasted into pages."""
