"""Breaks the words that are wider than a small piece, such as a half-inch counter."""

import re

from playaid.model.text.inline import with_words_changed
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import extent

_LEAST_CARRIED = 3  # letters on the second line


def hyphenated(text: str, width: float, weight: int, language: str) -> str:
    """Put a hyphen and a line break in each word that is over `width` mm even in the smallest type.

    The break is the one nearest the word's middle that the language allows, if there is any.
    """

    def broken(word: re.Match[str]) -> str:
        if extent(word[0], SMALLEST, weight).most <= width:
            return word[0]
        import pyphen

        if not (known := pyphen.language_fallback(language)):
            return word[0]
        halves = sorted(pyphen.Pyphen(lang=known, right=_LEAST_CARRIED).iterate(word[0]))
        return "-\n".join(min(halves, key=lambda pair: max(map(len, pair)), default=[word[0]]))

    return with_words_changed(text, lambda words: re.sub(r"[^\W\d_]+", broken, words))
