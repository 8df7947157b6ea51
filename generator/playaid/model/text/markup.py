"""Turns typed `**bold**`, `*italic*` and `:icon:` into the inline markup of page text.

A cell keeps its typed text for rolls, formulas and JSON, and carries its page text beside it. So
markup changes what is printed, and never what is rolled.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from playaid.mends import Message, RunCommand, UseName
from playaid.messages import shown, suggestion
from playaid.model.text import icon_font, inline
from playaid.positions import MarkedText, Text, place_of

ICON_NAME = r"[^\W\d_][\w-]{0,60}"
_ICON = re.compile(rf"(?<![A-Za-z])(\\?):({ICON_NAME}):(?![A-Za-z])")
_PARAGRAPH_BREAK = re.compile(r"(\n\s*\n)")
# Stars that follow a word or a bracket, or stand before a comma, multiply or mark a footnote.
_OPENS = r"(?![\s,;)\]/])"
_BOLD = re.compile(rf"(?<!\\)(?!(?<=\d)\*\*\d)\*\*{_OPENS}((?:\*?[^*])+?)(?<![\s\\])\*\*")
_ITALIC = re.compile(rf"(?<![\w*\\)\]])\*{_OPENS}([^*]+?)(?<![\s\\(\[/])\*(?![\w*])")


def emphasised(text: str) -> str:
    """Turn pairs of stars into emphasis, and an escaped star into a star.

    Emphasis ends with its paragraph.
    """
    if "*" not in text:
        return text
    parts = (_BOLD.sub(rf"{inline.BOLD}\1{inline.BOLD}", p) for p in _PARAGRAPH_BREAK.split(text))
    styled = (_ITALIC.sub(rf"{inline.ITALIC}\1{inline.ITALIC}", part) for part in parts)
    return "".join(styled).replace("\\*", "*")


@dataclass(frozen=True)
class Markup:
    """A pack's settings for markup: whether it is read at all, and the pack's own icons."""

    enabled: bool = True
    pictures: tuple[tuple[str, Path], ...] = ()  # by name; they hide the font's icons

    def icon(self, word: str) -> str | None:
        """Return the page text of the icon with this name, or None if there is none."""
        name = icon_font.icon_name(word)
        known = name in dict(self.pictures) or name in icon_font.glyphs()
        return inline.symbol("icon", name) if known else None

    def unknown(self, word: str) -> str:
        """Return the message for a name that no icon has."""
        mend = self.nearest(word) or RunCommand("list icons WORD", "finds one")
        return Message(f"no icon called {shown(word)}", mend)

    def nearest(self, word: str) -> UseName | None:
        """Return the mend that offers an icon with a like name, if there is one."""
        mend = suggestion(word, [*dict(self.pictures), *icon_font.glyphs()])
        return mend if isinstance(mend, UseName) else None

    def with_icons(self, text: str) -> str:
        """Turn each known `:name:` into its icon. One that follows a backslash stays as words."""
        done, start = "", 0
        position = 0 if self.enabled else len(text)
        while found := _ICON.search(text, position):
            if icon := self.icon(found[2]):
                done += text[start : found.start()] + (found[0][1:] if found[1] else icon)
                start = found.end()
            position = found.end() - (not icon)  # its last colon may start an icon
        return done + text[start:]

    def read(self, text: str) -> str:
        """Return a cell's page text. A backslash is removed only where it escapes markup."""
        if not self.enabled:
            return text
        unescaped = text.replace("\\*", "*")
        return self.with_icons(text if emphasised(unescaped) == unescaped else emphasised(text))


def marked(typed: str, page: str) -> str:
    """Return text that is `typed` to formulas and rolls, but prints as `page`."""
    if page == on_page(typed):
        return typed
    text = MarkedText(typed, place_of(typed), isinstance(typed, Text) and typed.quoted)
    text.page = page
    return text


def on_page(text: str) -> str:
    """Return the text as it prints."""
    return text.page if type(text) is MarkedText else text


def made_from(make: Callable[..., str], *texts: str) -> str:
    """Call `make` on the typed texts and again on their page texts, and return both as one."""
    typed = make(*texts)
    if MarkedText not in map(type, texts):
        return typed
    return marked(str(typed), make(*map(on_page, texts)))
