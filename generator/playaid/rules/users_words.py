"""Tells what the user typed from what a game's tables gave, so that only the latter gets a †."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from playaid.model.game import Game
from playaid.model.source_text import texts_within
from playaid.model.text import inline
from playaid.model.text.markup import on_page
from playaid.model.values import UsersNumber, Value
from playaid.positions import place_of
from playaid.rules.formulas.templates import RenderedText

_WORD = re.compile(r"[^\W_]+")
_PLACEHOLDER = re.compile(r"\$\([^()]*\)")
# A template with more words of its own is a sentence of the game's, and not a value with its unit.
_MOST_OWN_WORDS = 3


class UsersText(str):
    """Page text all of whose values are the user's. A table's mark on its label does not apply."""


class UsersWords:
    """Recognises the text that the user gave one aid, and the rows that they added to the game.

    Formulas join text and change its case, so text is recognised by its words. A number is
    recognised by its type, as it may equal another by chance.
    """

    def __init__(self, game: Game, given: Iterable[Value] = ()) -> None:
        self._game, self._given = game, given

    def attributed(self, made: RenderedText) -> str:
        """Return the page text, without the tables' † and ‡ if all its values are the user's."""
        text = on_page(made.text).strip()
        if not made.values or not self._are_users(made):
            return text
        return UsersText(without_table_marks(text, self._game))

    def _are_users(self, made: RenderedText) -> bool:
        verdicts = (self._is_users(value) for value in made.values if not _is_blank(value))
        if not (next(verdicts, False) and all(verdicts)):
            return False
        return len(_words(" ".join(made.words))) <= _MOST_OWN_WORDS

    def _is_users(self, value: Value) -> bool:
        if not isinstance(value, str) or not self._texts:
            return isinstance(value, UsersNumber)
        if (file := place_of(value).file) and file not in self._files:
            return False
        return self._is_made_of_phrases(_words(on_page(value)))

    def _is_made_of_phrases(self, words: list[str]) -> bool:
        """Return whether `words` are all the user's phrases.

        Numbers may stand between them, as a row of the user's may roll some.
        """
        at, found = 0, False
        while at < len(words):
            by_length = self._phrases.get(words[at], {}).items()
            length = max((n for n, some in by_length if (*words[at : at + n],) in some), default=0)
            if not length and not words[at].isdigit():
                return False
            found = found or not all(map(str.isdigit, words[at : at + length]))
            at += length or 1
        return found

    @cached_property
    def _texts(self) -> list[str]:
        tables = map(self._game.tables.need, self._game.own_tables)
        # Whoever gives a table of their own a `source` wants its mark.
        rows = [r.value for t in tables for r in t.rows if t.is_added(r) or t.spec.source == "rule"]
        # An input's default is the game's text, and so is a column's name.
        declared = set(map(str, self._game.files))
        given = texts_within(list(self._given), keys=False)
        typed = [text for text in given if place_of(text).file not in declared]
        return [*typed, *texts_within(rows, keys=False)]

    @cached_property
    def _files(self) -> set[str]:
        return {place_of(text).file for text in self._texts} - self._games_files()

    def _games_files(self) -> set[str]:
        """Return the files of the game's tables, whose `defaults` a user's row may take."""
        tables = self._game.tables.values()
        return {table.spec.place.file for table in tables if table not in self._game.replaced}

    @cached_property
    def _phrases(self) -> dict[str, dict[int, set[tuple[str, ...]]]]:
        """The user's phrases as tuples of words, by their first word and then by their length."""
        phrases: dict[str, dict[int, set[tuple[str, ...]]]] = defaultdict(dict)
        for text in set(map(on_page, self._texts)):
            for words in filter(None, map(_words, _PLACEHOLDER.split(text))):
                phrases[words[0]].setdefault(len(words), set()).add(tuple(words))
        return phrases


def without_table_marks(text: str, game: Game) -> str:
    """Remove the † and ‡ of tables and records. Those of rulings, rules and options stay."""

    def kept(mark: re.Match[str]) -> str:
        name = mark[2] or ""
        return "" if game.tables.find(name) or game.records.find(name) else mark[0]

    return inline.PROVENANCE.sub(kept, text)


def _is_blank(value: Value) -> bool:
    return value is None or (isinstance(value, str) and not inline.without_provenance(value))


def _words(text: str) -> list[str]:
    return _WORD.findall(inline.plain(text).casefold())
