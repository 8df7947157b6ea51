"""Text as it prints: its inline markup, icons, language and translations."""
