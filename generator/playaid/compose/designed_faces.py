"""Guides over the sides that are designed as boxes."""

from playaid.blocks.card_design import design_of
from playaid.compose.document import Document, Face


def mark_as_proof(document: Document) -> bool:
    """Has the guides drawn over every designed side. Tells whether there is any."""
    fronts = [card for aid in document.aids for deck in aid.decks for card in deck.cards]
    faces = [*fronts, *(card.back for card in fronts if isinstance(card.back, Face))]
    designs = [design for face in faces if (design := design_of(face.blocks))]
    for design in designs:
        design.proof = True
    return bool(designs)
