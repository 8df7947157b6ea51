"""Files to validated models that remember where each word was typed."""
