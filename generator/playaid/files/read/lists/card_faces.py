"""Decides how each column of a plain card prints, in the same way for every card of the deck."""

import re
from itertools import dropwhile, takewhile

from playaid.files.read.lists.nested_cells import Paragraph, is_prose, label
from playaid.model.values import Record, fold

Figures = dict[str, list[Paragraph]]  # by header

# Up to nine figures print large if all are this short.
_FEW, _SHORT_LABEL, _SHORT_VALUE = 9, 12, 8
_NUMBER = re.compile(r"[+−-]?\d[\d.,/]{0,5}%?|[-–—*xX?]")
_LONGEST_NUMBER_LABEL = 18
_NARROW_LABEL = 5  # six such fit across a card
_MOST_RULED_LINES = 7
_UNLABELLED = ("desc", "description")


class FacePlan:
    """Sorts the columns into large figures, labelled lines and passages of prose."""

    def __init__(self, cards: list[Figures]) -> None:
        self._cards = cards
        columns: dict[str, list[list[Paragraph]]] = {}
        for card in cards:
            for header, cell in card.items():
                columns.setdefault(header, []).append(cell)
        # `hit_points` prints as `hit points`, unless that is another column's name.
        self._labels = {h: h if label(h) in columns else label(h) for h in columns}
        self._prose = {header for header, cells in columns.items() if _is_passage(cells)}
        short = {h: [c[0].text for c in columns[h]] for h in columns if h not in self._prose}
        self._numbers = {h for h, texts in short.items() if _is_numeric(h, texts)}
        self._large = self._large_figures(short)
        lines = self._most_on_a_card(set(short) - self._large)
        named = any(p.name for h in self._prose for cell in columns[h] for p in cell)
        # A stat block's lines run on in one paragraph, to leave room for its prose.
        self._run_in = lines > _MOST_RULED_LINES or (named and lines > 2)
        if self._run_in and self._prose:
            self._large = self._large_in_stat_block(list(short))

    def face(self, card: Figures) -> Record:
        """Return one card's figures in the groups that `make: cards` prints."""
        large, numbers, lines = Record(), Record(), Record()
        for header, cell in card.items():
            if header not in self._prose:
                apart = self._run_in and header in self._numbers and len(self._numbers) > 3
                group = large if header in self._large else numbers if apart else lines
                group[self._labels[header]] = cell[0].text
        return Record(
            large=large,
            dense=self._run_in or len(self._large) > _FEW,
            ruled=Record() if self._run_in else lines,
            run_in=tuple(filter(None, [numbers, lines])) if self._run_in else (),
            passages=tuple(self._passage(h, card[h]) for h in card if h in self._prose),
        )

    def _passage(self, header: str, cell: list[Paragraph]) -> Record:
        heading = "" if fold(header) in _UNLABELLED else self._labels[header]
        paragraphs = tuple(Record(name=name, text=text) for name, text in cell)
        return Record(heading=heading, paragraphs=paragraphs)

    def _most_on_a_card(self, headers: set[str]) -> int:
        return max((len(card.keys() & headers) for card in self._cards), default=0)

    def _large_figures(self, short: dict[str, list[str]]) -> set[str]:
        """Return the columns to print large: all if they are few and short, or else the numbers."""
        longest = max((len(text) for texts in short.values() for text in texts), default=0)
        brief = longest <= _SHORT_VALUE and all(len(header) <= _SHORT_LABEL for header in short)
        if brief and self._most_on_a_card(set(short)) <= _FEW:
            return set(short)
        return self._numbers if len(self._numbers) > 2 else set()

    def _large_in_stat_block(self, headers: list[str]) -> set[str]:
        """Return the columns to print large above prose: all narrow numbers, or the first few."""
        if len(self._large) <= 12 and all(len(header) <= _NARROW_LABEL for header in self._large):
            return self._large
        from_first = dropwhile(lambda header: header not in self._large, headers)
        leading = set(takewhile(self._large.__contains__, from_first))
        return leading if len(leading) <= 4 else set()


def _is_numeric(header: str, texts: list[str]) -> bool:
    return len(header) <= _LONGEST_NUMBER_LABEL and all(map(_NUMBER.fullmatch, texts))


def _is_passage(cells: list[list[Paragraph]]) -> bool:
    if any(len(cell) > 1 or cell[0].name for cell in cells):
        return True
    return sum(is_prose(cell[0].text) for cell in cells) * 3 >= len(cells)
