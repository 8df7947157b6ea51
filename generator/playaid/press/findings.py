"""What the preflight can find wrong with a press file."""

from typing import Literal, NamedTuple

Rule = Literal[
    "standard", "boxes", "safe zone", "font", "colour", "ink", "black", "transparency", "resolution"
]


class Finding(NamedTuple):
    """One fault, and the rule of the preflight that it breaks."""

    rule: Rule
    message: str  # the cause and the mend; of an image, it follows the image's name
    page: int = 0  # the first that shows it, from 1; 0 for the file as a whole
    image: str = ""  # the image's name in the PDF
