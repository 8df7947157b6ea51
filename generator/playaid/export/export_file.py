"""A finished file of an export."""

from typing import NamedTuple


class File(NamedTuple):
    name: str
    content: bytes
    what: str = ""  # for the build's report
