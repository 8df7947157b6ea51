"""Cuts a document into jobs, and gets them from the cache or from worker processes."""
