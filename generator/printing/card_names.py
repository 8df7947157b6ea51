"""How a message tells the user which card it means."""

from collections.abc import Mapping
from typing import Any

from generator.printing.jobs import every_block
from generator.reading.problems import shown
from generator.rules.marks import plain


def card_name(face: Mapping[str, Any]) -> str:
    """Its label and title, or else its first words."""
    texts = (text for block in every_block(face["blocks"]) for text in block.get("paragraphs", ()))
    name = f"{face['label']} {face['title']}".strip() or face["kicker"] or next(texts, "untitled")
    return shown(plain(name))
