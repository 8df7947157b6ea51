"""Builds the workbench's forms from a pack and from the models that declare its keys."""
