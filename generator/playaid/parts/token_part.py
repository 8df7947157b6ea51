"""`layout: token`: a flat token, a folding stand-up or a name tent."""

from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from playaid.blocks.design.filling import plain_text
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.messages import shown
from playaid.model.bestiary import vocabulary
from playaid.model.source_text import NO_KEYWORD, NO_TEXT, Formula, Keyword, Template
from playaid.model.text.inline import plain
from playaid.model.text.language import Language
from playaid.model.units import INCH, lengths_in_mm
from playaid.model.values import fold
from playaid.parts.emblem import Emblem, EmblemPart, choose
from playaid.parts.part_kind import AidContext, ComposedPart
from playaid.parts.shapes import Shape

SHAPES = ("round", "hex", "square", "stand-up", "tent")
_ALSO = {"circle": "round", "hexagon": "hex", "hexagonal": "hex", "name_tent": "tent"}
_ALSO |= {"standup": "stand-up", "standee": "stand-up"}
_USUAL_WIDTH = {"tent": 90.0}
_TALLNESS = {"stand-up": 1.5, "tent": 0.4}  # for each mm of width, unless a height is given
_USUAL, _SMALLEST, _LARGEST = 25.0, INCH / 2, 250  # mm
_SAME = "same"


@dataclass
class Token:
    kind: str  # one of SHAPES
    shape: Shape  # of one face
    front: Emblem
    back: Emblem | None  # a folded piece always has one: its far side
    copies: int

    @property
    def folds(self) -> bool:
        return self.kind in _TALLNESS


@dataclass
class Tokens(ComposedPart):
    """Tokens that share pages."""

    tokens: list[Token]

    @property
    def face_count(self) -> int:
        return sum(token.copies for token in self.tokens)

    @classmethod
    def counted(cls, faces: int, language: Language) -> str:
        return language.say("contents_tokens", count=faces)

    def printed(self) -> list[dict[str, str]]:
        return [fields for token in self.tokens for fields in [_fields(token)] * token.copies]


def _fields(token: Token) -> dict[str, str]:
    front, back, size = token.front, token.back, "{:g} x {:g} mm".format(*token.shape.size)
    found = {"title": front.title, "label": front.label, "text": front.foot, "icon": front.icon}
    found |= {"shape": token.kind, "size": size, "style": front.style, "colour": front.colour}
    found["back"] = back.title if back and back is not front else ""
    return {name: plain(words) for name, words in found.items() if words}


class TokenPart(EmblemPart, kind="token"):
    entry_keys = ("back",)

    label: Template = NO_TEXT
    """Its large number."""
    shape: Keyword = NO_KEYWORD
    """Its shape: round, hex, square, stand-up or tent."""
    size: Keyword = NO_KEYWORD
    """Its width in mm, or a size such as 1in or 25x40mm."""
    back: Template = NO_TEXT
    """Words, a picture's path, or `same`. It keeps the front's colour and number."""
    copies: Formula = Formula("1")
    """How many of it to print."""

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        kind = self.read("shape", scope, "round", _kind)
        usual = _shape(kind, f"{_USUAL_WIDTH.get(kind, _USUAL)}")
        shape = self.read("size", scope, usual, partial(_shape, kind))
        front = replace(self.emblem(aid, scope), label=scope.text(self.label))
        token = Token(kind, shape, front, self._back(front, aid, scope), scope.count(self.copies))
        if token.folds:
            token.back = token.back or front
        last, audience = aid.parts[-1] if aid.parts else None, aid.audience(self)
        if token.copies and not (isinstance(last, Tokens) and last.audience == audience):
            aid.parts.append(Tokens(audience, []))
        if token.copies:
            cast(Tokens, aid.parts[-1]).tokens.append(token)

    def _back(self, front: Emblem, aid: AidContext, scope: PageScope) -> Emblem | None:
        """Return the token's own back, or else the aid's, which is alike for all its tokens."""
        entry, own = aid.requested.entry, scope.text(self.back)
        if entry.designed and not any("front" in p.entry_keys for p in aid.requested.aid.parts):
            mend = "give them an `image`, and as their `back` words, a picture's path or `same`"
            raise fault(entry, f"tokens have no named boxes; {mend}")
        if not (words := own or scope.engine.game.markup.read(entry.back)):
            return None
        if fold(words) == _SAME:
            return front
        if not own:
            return Emblem("", "", "", [], "").with_back(words, aid, entry.place)
        blank = replace(front.plain(), label=front.label)
        return blank.with_back(words, aid, plain_text(self.back, scope).place)


def _kind(word: str) -> str:
    return _ALSO.get(fold(word)) or choose(word, SHAPES)


def _named_size(word: str) -> str:
    """Return the width that a creature's size such as `Large` stands for, or ""."""
    return vocabulary().token_sizes.get(fold(word), "")


def _shape(kind: str, size: str) -> Shape:
    """Read a size such as 25, 1in or 25x40mm as the shape of this kind of token."""
    width, *more = lengths_in_mm(size) or lengths_in_mm(_named_size(size)) or [0]
    if not width:
        raise ValueError(f"{shown(size)} is not a size; write it like 25, 1in, 25x40mm or Large")
    height = more[0] if more else max(_SMALLEST, width * _TALLNESS.get(kind, 1))
    if min(width, height) < _SMALLEST or max(width, height) > _LARGEST:
        raise ValueError(f"a token is from {_SMALLEST} to {_LARGEST} mm, not {shown(size)}")
    if kind in ("round", "hex") and height != width:
        raise ValueError(f"a {kind} token has one length, such as {width:g}")
    if kind == "hex":
        return Shape.hexagon(width)
    return Shape("round" if kind == "round" else "rectangle", width, round(height, 3))
