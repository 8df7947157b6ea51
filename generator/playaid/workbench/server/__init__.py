"""The workbench's web server and its pages."""
