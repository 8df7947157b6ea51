"""A pack's language: the words that playaid itself prints, and how it spells numbers and dice.

The words are data, in `templates/words`. Babel gives the plural rules and the signs in numbers.
It is slow to import, so English does without it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

import yaml

from playaid.digest import digest
from playaid.model.rolls.dice import DIE_LETTERS
from playaid.model.text import inline
from playaid.model.text.markup import emphasised, made_from
from playaid.shipped import shipped

if TYPE_CHECKING:
    from babel import Locale

# A word's text for each plural category. One that needs no count has only `other`.
Forms = tuple[tuple[str, str], ...]
SHIPPED = ("en", "de", "fr", "es", "pl")
PLACEHOLDER = re.compile(r"\$\((\w+)\)")
_DIE = re.compile(rf"((?:^|[-+−–\s])\d*)([{DIE_LETTERS}])(?=[\d%f])", re.IGNORECASE)
_SIGN_IN_NUMBER = re.compile(r"(?<=\d)(?:[.,](?=\d)|%)")


def forms_of(word: str | Mapping[str, str]) -> Forms:
    return (("other", word),) if isinstance(word, str) else tuple(word.items())


@cache
def shipped_words() -> dict[str, dict[str, Forms]]:
    """Return every word that playaid prints, by its name and then by language."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return {
        name: {code: forms_of(word) for code, word in languages.items()}
        for path in sorted((shipped("templates") / "words").glob("*.yaml"))
        for name, languages in yaml.load(path.read_bytes(), loader).items()
    }


class _Signs(NamedTuple):
    decimal: str
    thousands: str
    percent: str  # with any space before it


@dataclass(frozen=True)
class Language:
    """A language to print in.

    `code` is a tag such as de or de-AT. `own` holds the pack's own wording, by the word's name.
    """

    code: str = "en"
    own: tuple[tuple[str, Forms], ...] = ()
    hyphenates: bool = False  # only where all of a pack's text is in this language

    @property
    def base(self) -> str:
        """The language's code without its region."""
        return self.code.partition("-")[0]

    @cached_property
    def words(self) -> dict[str, Forms]:
        ours = {name: each.get(self.base, each["en"]) for name, each in shipped_words().items()}
        return ours | dict(self.own)

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.code, repr(self.words), str(self.hyphenates))

    def say(self, name: str, /, **values: object) -> str:
        """Return one of playaid's words as page text, with `values` in its placeholders.

        A value called `count` also chooses the plural form.
        """
        text = self.form(self.words[name], values.get("count"))
        pieces = PLACEHOLDER.split(emphasised(text))

        def filled(*given: str) -> str:
            made = pieces[0]
            for value, words in zip(given, pieces[2::2], strict=True):
                made += inline.inside(made, value) + words
            return made

        given = [values[placeholder] for placeholder in pieces[1::2]]
        return made_from(filled, *(one if isinstance(one, str) else str(one) for one in given))

    def form(self, forms: Forms, count: object) -> str:
        """Return the plural form for `count`. A missing form falls back on `other`, or the last."""
        by_category = dict(forms)
        category = self._plural(count) if len(forms) > 1 and isinstance(count, int) else "other"
        return by_category.get(category) or by_category.get("other") or forms[-1][1]

    def listed(self, items: Sequence[str]) -> str:
        """Join the items as `a, b and c`."""
        if len(items) < 2:
            return "".join(items)
        return self.say("and", others=", ".join(items[:-1]), last=items[-1])

    def number(self, figure: str) -> str:
        """Respell figures that playaid wrote the English way, such as `1,250` or `16.7%`."""
        if self.base == "en":
            return figure
        signs = dict(zip(".,%", _signs(self.code), strict=True))
        return _SIGN_IN_NUMBER.sub(lambda sign: signs[sign[0]], figure)

    def dice(self, notation: str) -> str:
        """Respell dice with the language's letter for a die, as in 2W6."""
        letter = self.say("die_letter")
        if "!o" in notation:  # in capitals, `!O` would look like a number
            notation = notation.replace("!o", f"! ({self.say('explodes_once')})")
        return _DIE.sub(
            lambda die: die[0] if die[2].lower() == letter.lower() else die[1] + letter, notation
        )

    def _plural(self, count: int) -> str:
        if self.base == "en":
            return "one" if count == 1 else "other"
        return str(locale_of(self.code).plural_form(count))


ENGLISH = Language()


@cache
def locale_of(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code, sep="-")


@cache
def _signs(code: str) -> _Signs:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    locale = locale_of(code)
    percent = locale.percent_formats[None].suffix[0] or "%"
    signs = get_decimal_symbol(locale), get_group_symbol(locale), percent
    # The typeface has no narrow no-break space.
    return _Signs(*(sign.replace("\u202f", "\u00a0") for sign in signs))
