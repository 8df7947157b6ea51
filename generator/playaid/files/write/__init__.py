"""Changes YAML and CSV files, and keeps all else in them as it was typed."""
