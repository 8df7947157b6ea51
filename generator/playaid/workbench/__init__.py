"""The workbench: a local web page that makes, changes and prints packs."""
