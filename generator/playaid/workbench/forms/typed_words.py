"""A sheet's words as a form shows them, and as the pack holds them.

What is typed prints as typed, but for emphasis. Whatever the pack works out or draws, such as a
die's face, is shown as its result in ⟦brackets⟧, and stays for as long as those do.
"""

import re
from contextlib import suppress

from playaid.blocks.page_scope import PageScope
from playaid.errors import PlayaidError
from playaid.model.source_text import Template
from playaid.model.text import inline
from playaid.model.text.markup import ICON_NAME
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.templates import split

_ICON = re.compile(rf"(?<![A-Za-z])(\\?)(:{ICON_NAME}:)(?![A-Za-z])")
_MARK = re.compile(r"\[\^[\w-]+\]")
_LITERAL = re.compile(r"'([$\[])'")  # a placeholder that only keeps a sign from being read
_LINE_BREAK = re.compile(r"(?<=\S) *\n(?=[^\n])")
_MARKDOWN_LINK = re.compile(r"(?<=!)\[|^\[(?=[^\n]*\]:)", re.MULTILINE)  # these would not print


class TypedWords:
    """One text of the pack. `shown` is for the form, and `stored` turns that back."""

    def __init__(self, template: str, scope: PageScope, is_markdown: bool = False) -> None:
        self._scope, self._is_markdown = scope, is_markdown
        self._sources: dict[str, str] = {}  # by what stands for each in the form
        try:
            words, placeholders = split(template)
        except FormulaError:  # saving it as words mends it
            words, placeholders = [template], []
        self.shown = self._shown_words(words[0])
        for formula, following in zip(placeholders, words[1:], strict=True):
            literal = _LITERAL.fullmatch(formula)
            self.shown += literal[1] if literal else self._stand_in(f"$({formula})")
            self.shown += self._shown_words(following)

    def _shown_words(self, words: str) -> str:
        words = _MARK.sub(lambda mark: self._stand_in(mark[0]), words)
        if self._is_markdown:
            return re.sub(r"(?:(?<=!)|^)\\\[", "[", _LINE_BREAK.sub("\n", words), flags=re.M)
        return _ICON.sub(self._shown_icon, words)

    def _shown_icon(self, found: re.Match[str]) -> str:
        if not self._is_icon(found[2]):
            return found[0]
        return found[2] if found[1] else self._stand_in(found[2])

    def _is_icon(self, word: str) -> bool:
        return self._scope.engine.game.markup.with_icons(word) != word

    def _stand_in(self, source: str) -> str:
        result = "…"
        with suppress(PlayaidError):
            spans = inline.spans(self._scope.text(Template(source)))
            result = " ".join(span.text.strip() for span in spans) or result
        while self._sources.setdefault(f"⟦{result}⟧", source) != source:
            result += "′"
        return f"⟦{result}⟧"

    def stored(self, text: str) -> str:
        pieces = re.split("(⟦[^⟦⟧]*⟧)", inline.clean(text).strip())
        stored = [self._sources.get(piece) or self._as_words(piece) for piece in pieces]
        for n in range(len(pieces) - 1):
            if stored[n].endswith("$") and stored[n + 1].startswith("$("):
                stored[n] = self._as_words(pieces[n].rstrip("$")) + "$('$')" * _dollars(pieces[n])
        whole = "".join(stored)
        return _LINE_BREAK.sub("  \n", whole) if self._is_markdown else whole

    def _as_words(self, text: str) -> str:
        if self._is_markdown:
            text = _MARKDOWN_LINK.sub(r"\\[", text)
        else:
            text = _ICON.sub(lambda at: f"\\{at[2]}" if self._is_icon(at[2]) else at[0], text)
        text = text.replace("$(", "$$(")
        return re.sub(
            r"(\$*)\[(?=\^[\w-]+\])", lambda at: "".join(f"$('{c}')" for c in at[0]), text
        )


def _dollars(text: str) -> int:
    return len(text) - len(text.rstrip("$"))
