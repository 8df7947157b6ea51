"""The few pieces of Markdown that the reference pages are made of."""

import re
from collections.abc import Iterable, Sequence


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table without its empty columns, or no text if there are no rows."""
    cells = [[" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in rows]
    used = [index for index in range(len(heads)) if any(row[index] for row in cells)]
    lines = [heads, ["---"] * len(heads), *cells] if cells else []
    return "\n".join(f"| {' | '.join(line[index] for index in used)} |" for line in lines)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def section(heading: str, *texts: str) -> str:
    """Return the texts under the heading, or no text if they are all empty."""
    return paragraphs(heading, *texts) if any(texts) else ""


def sentence(text: str) -> str:
    return text if not text or text.endswith((".", "?")) else f"{text}."


def code(*words: object) -> str:
    return ", ".join(f"`{word}`" for word in words)


def anchor(heading: str) -> str:
    """Return the name by which GitHub links to a heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
