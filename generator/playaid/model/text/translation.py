"""Translations of a game's or a pack's own text, which are looked up by the text as typed.

A translated text stays what it was for formulas, keys and rolls, and carries the translation as its
page text (see `markup`). So every edition rolls alike.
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
    """Return the key by which a text is looked up, which ignores how its lines are broken."""
    return " ".join(text.split())


def derived_title(name: str) -> Text:
    """Return the title that something takes from its name, with that name's place."""
    return Text(titled(name), place_of(name))


@dataclass
class Translation:
    """The translations for one edition. `wanted` is false for the edition in the typed language."""

    language: Language = ENGLISH
    entries: dict[str, Entry] = field(default_factory=dict)  # by `source_key`
    wanted: bool = False
    is_second: bool = False  # in another language than the pack's file sets
    english_game: Path | None = None  # the folder of a built-in game, whose text stays as it is
    codes: frozenset[str] = frozenset()  # of all the editions that have a file
    in_lists: set[str] = field(default_factory=set)  # the texts that lists' own columns translate
    listed_codes: set[str] = field(default_factory=set)  # the languages of such columns
    listed_pairs: list[tuple[str, str]] = field(default_factory=list)  # their originals and cells

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.language.fingerprint, repr(self.entries), str(self.wanted))

    def of(self, text: str, count: int = 1) -> str | None:
        """Return the translation of `text` with its outer spaces, or None. Dice are respelt."""
        if not self.wanted or self.stays_english(text):
            return None
        entry = self.entries.get(source_key(text))
        if not (entry and entry.forms):
            return self.language.dice(text) if is_dice(text) else None
        return text.replace(text.strip(), self.language.form(entry.forms, count))

    def marked(self, text: str) -> str:
        """Return `text` set to print as its translation.

        Any page text that it has already stays.
        """
        page = None if type(text) is MarkedText else self.of(text)
        return text if page is None else marked(text, page)

    def page(self, text: str) -> str:
        """Return the text as this edition prints it."""
        return self.of(text) or text

    def of_rolled(self, text: str) -> str | None:
        """Return the translation of a text whose rolls are already made, as a kept item's are."""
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
        """A regular expression for each entry with placeholders, those with most words first."""
        worded = [
            (_ROLLED.split(plain(emphasised(key))), entry)
            for key, entry in self.entries.items()
            if entry.forms and _ROLLED.search(key) and _ROLLED.sub("", key)
        ]
        worded.sort(key=lambda each: -len("".join(each[0])))
        return [(re.compile("(.+?)".join(map(re.escape, words))), e) for words, e in worded]

    def stays_english(self, text: str) -> bool:
        """Return whether `text` is a built-in game's.

        Text with no place, such as a formula's words, counts as that.
        """
        if self.english_game is None:
            return False
        file = place_of(text).file
        return not file or Path(file).parent == self.english_game
