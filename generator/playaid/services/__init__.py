"""Whole jobs that the commands, the workbench and the API share."""
