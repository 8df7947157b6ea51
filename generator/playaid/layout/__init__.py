"""Turns filled blocks into PDF pages.

`jobs` cuts a document into jobs and runs them, `strips` pastes long or similar sheets together from
parts, `fitting` chooses type sizes, `engine` drives WeasyPrint, `themes` fills the templates, and
`pictures` prepares images. Each imports only those after it, and the modules beside this one.
"""
