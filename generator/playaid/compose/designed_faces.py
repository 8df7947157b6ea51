"""Guides over the sides that are designed as boxes."""

from playaid.blocks.card_design import design_of
from playaid.compose.document import Document
from playaid.compose.provenance import faces_in


def mark_as_proof(document: Document) -> bool:
    """Has the guides drawn over every designed side. Tells whether there is any."""
    faces = (face for aid in document.aids for part in aid.parts for face in faces_in(part))
    designs = [design for face in faces if (design := design_of(face.blocks))]
    for design in designs:
        design.proof = True
    return bool(designs)
