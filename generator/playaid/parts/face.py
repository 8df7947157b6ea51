"""The filled content of a sheet, or of one side of a card."""

from dataclasses import dataclass, field

from playaid.blocks.filled import Block, every_block
from playaid.blocks.text_block import Paragraphs
from playaid.messages import shown
from playaid.model.text.inline import plain


@dataclass(frozen=True)
class PlainBack:
    """The back of a card that has no layout of its own: a title, rules or a picture."""

    title: str = ""
    text: str = ""
    picture: str = ""  # its file; in a job, the name by which its page asks for it
    own: bool = False  # its words are a card's, and not its deck's


@dataclass
class Face:
    """One side of a card, or the content of a sheet."""

    kicker: str  # the small line over the title
    title: str
    label: str  # the badge
    blocks: list[Block]
    foot: str  # a quiet last line; on a sheet it joins the footer
    icon: str = field(default="", kw_only=True)  # beside the title, as page text
    band: str = field(default="", kw_only=True)  # the style of a card's head: one of BANDS
    # A card's own, in place of its deck's. A face here is laid out as a front is.
    back: "Face | PlainBack | None" = field(default=None, kw_only=True)

    def name_in_messages(self) -> str:
        """Its label and title, or else its first words."""
        blocks = every_block(self.blocks)
        texts = (block.paragraphs[0] for block in blocks if isinstance(block, Paragraphs))
        name = f"{self.label} {self.title}".strip() or self.kicker or next(texts, "untitled")
        return shown(plain(name))
