"""Sorts a card list's figures by how they read best, alike on every card of the deck."""

import re

from generator.reading.nested import Paragraph, is_prose, label
from generator.reading.values import Record, fold

Figures = dict[str, list[Paragraph]]  # by header

# Up to nine figures print large if all are this short.
_FEW, _SHORT_LABEL, _SHORT_VALUE = 9, 12, 8
_NUMBER = re.compile(r"[+−-]?\d[\d.,/]{0,5}%?|[-–—*xX?]")
_LONGEST_NUMBER_LABEL = 18
_MOST_RULED_LINES = 7
_UNLABELLED = ("desc", "description")


class FacePlan:
    """Each column is a large figure, a line with its label, or a passage of prose."""

    def __init__(self, cards: list[Figures]) -> None:
        columns: dict[str, list[list[Paragraph]]] = {}
        for card in cards:
            for header, cell in card.items():
                columns.setdefault(header, []).append(cell)
        self.prose = {header for header, cells in columns.items() if _is_passage(cells)}
        rest = {h: [cell[0].text for cell in columns[h]] for h in columns if h not in self.prose}
        self.large = _large(rest, most=_most_on_a_card(cards, set(rest)))
        lines = _most_on_a_card(cards, set(rest) - self.large)
        named = any(p.name for header in self.prose for cell in columns[header] for p in cell)
        self.run_in = lines > _MOST_RULED_LINES or (named and lines > 2)
        self.dense = _most_on_a_card(cards, self.large) > _FEW or self.run_in
        # `hit_points` prints as `hit points`, unless that is another column's name.
        self.labels = {h: h if label(h) in columns else label(h) for h in columns}

    def face(self, card: Figures) -> Record:
        """What `make: cards` prints from."""
        short = [
            (h, self.labels[h], cell[0].text) for h, cell in card.items() if h not in self.prose
        ]
        passages = (self._passage(header, card[header]) for header in card if header in self.prose)
        return Record(
            large=Record((name, text) for h, name, text in short if h in self.large),
            lines=Record((name, text) for h, name, text in short if h not in self.large),
            passages=tuple(passages),
            run_in=self.run_in,
            dense=self.dense,
        )

    def _passage(self, header: str, cell: list[Paragraph]) -> Record:
        heading = "" if fold(header) in _UNLABELLED else self.labels[header]
        paragraphs = tuple(Record(name=name, text=text) for name, text in cell)
        return Record(heading=heading, paragraphs=paragraphs)


def _is_passage(cells: list[list[Paragraph]]) -> bool:
    if any(len(cell) > 1 or cell[0].name for cell in cells):
        return True
    return sum(is_prose(cell[0].text) for cell in cells) * 3 >= len(cells)


def _most_on_a_card(cards: list[Figures], headers: set[str]) -> int:
    return max((len(card.keys() & headers) for card in cards), default=0)


def _large(columns: dict[str, list[str]], most: int) -> set[str]:
    """All of a few short figures; among many or long ones, the numbers."""
    longest = max((len(text) for texts in columns.values() for text in texts), default=0)
    if most <= _FEW and longest <= _SHORT_VALUE and all(len(h) <= _SHORT_LABEL for h in columns):
        return set(columns)
    numbers = {
        header
        for header, texts in columns.items()
        if len(header) <= _LONGEST_NUMBER_LABEL and all(map(_NUMBER.fullmatch, texts))
    }
    return numbers if len(numbers) > 2 else set()
