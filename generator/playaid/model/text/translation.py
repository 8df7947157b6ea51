"""A game's or a pack's own text in a second language, found by the text as it was typed.

A translated text stays what it was for formulas, keys and rolls, and carries the translation as
its page text (see `model.markup`). So every edition rolls alike.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from playaid.digest import digest
from playaid.model.rolls.dice import is_dice
from playaid.model.text.inline import plain
from playaid.model.text.language import ENGLISH, Forms, Language
from playaid.model.text.markup import emphasised, marked
from playaid.model.values import titled
from playaid.positions import MarkedText, Text, place_of

FOLDER = "translations"  # beside a pack, or in a game's folder
_ROLLED = re.compile(r"\$\([^()]*\)")


class Entry(NamedTuple):
    """One line of a file of translations."""

    source: str  # with its place
    forms: Forms  # none, while it waits to be translated


def source_key(text: str) -> str:
    """One spelling of a text, however its lines are broken."""
    return " ".join(text.split())


def derived_title(name: str) -> Text:
    """The title that something takes from its name, with that name's place."""
    return Text(titled(name), place_of(name))


@dataclass
class Translation:
    """The text of one edition. It is `wanted` if the edition is not in the language as typed."""

    language: Language = ENGLISH
    entries: dict[str, Entry] = field(default_factory=dict)  # by `source_key`
    wanted: bool = False
    is_second: bool = False  # in another language than the pack's file sets
    english_game: Path | None = None  # the folder of a built-in game, whose text stays as it is
    codes: frozenset[str] = frozenset()  # of all the editions that have a file
    in_lists: set[str] = field(default_factory=set)  # the texts that lists' own columns translate
    listed_codes: set[str] = field(default_factory=set)  # the languages of such columns

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.language.fingerprint, repr(self.entries), str(self.wanted))

    def of(self, text: str, count: int = 1) -> str | None:
        """The translation, with the spaces that the text has round it. Dice are respelt."""
        if not self.wanted or self.stays_english(text):
            return None
        entry = self.entries.get(source_key(text))
        if not (entry and entry.forms):
            return self.language.dice(text) if is_dice(text) else None
        return text.replace(text.strip(), self.language.form(entry.forms, count))

    def marked(self, text: str) -> str:
        """The text, which prints as its translation if it has one. Any page text stays."""
        page = None if type(text) is MarkedText else self.of(text)
        return text if page is None else marked(text, page)

    def page(self, text: str) -> str:
        """The text as this edition prints it."""
        return self.of(text) or text

    def of_rolled(self, text: str) -> str | None:
        """The translation of a text whose rolls were made earlier, as a kept item's were."""
        if (whole := self.of(text)) or not self.wanted or self.stays_english(text):
            return whole
        for pattern, entry in self._patterns:
            if found := pattern.fullmatch(plain(text)):
                rolled = zip(_ROLLED.findall(entry.source), found.groups(), strict=True)
                page = self.language.form(entry.forms, 1)
                for placeholder, part in rolled:
                    page = page.replace(placeholder, self.of_rolled(part) or part, 1)
                return page
        return None

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], Entry]]:
        """For the entries that have placeholders and words, those with most words first."""
        worded = [
            (_ROLLED.split(plain(emphasised(key))), entry)
            for key, entry in self.entries.items()
            if entry.forms and _ROLLED.search(key) and _ROLLED.sub("", key)
        ]
        worded.sort(key=lambda each: -len("".join(each[0])))
        return [(re.compile("(.+?)".join(map(re.escape, words))), e) for words, e in worded]

    def stays_english(self, text: str) -> bool:
        """Whether it is a built-in game's, or may be, as words in a formula have no place."""
        if self.english_game is None:
            return False
        file = place_of(text).file
        return not file or Path(file).parent == self.english_game
