"""Builds long sheets, and sets of similar sheets, from strips that are laid out once each.

A strip is a piece of a sheet that is never split between columns. `sets` chooses the sheets,
`cutting` and `bundles` cut them up, `plan` gathers the strips into jobs, and `pasting` puts the
results together as pages.
"""
