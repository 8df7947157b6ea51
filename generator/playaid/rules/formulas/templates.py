"""Text with placeholders: `$(formula)`, `**bold**`, `*italic*`, `:icon:` and `[^name]`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from playaid.errors import fault
from playaid.mends import Message
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.source_text import Formula, Keyword
from playaid.model.text import inline
from playaid.model.text.markup import Markup, emphasised, made_from, marked, on_page
from playaid.model.values import Value
from playaid.positions import Place, place_of
from playaid.rules.context import Context, Scope
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import compiled
from playaid.rules.formulas.localised import in_language, reordered
from playaid.rules.formulas.operations import bounded, show

_OPENING = re.compile(r"\$\$\(|\$\(")
_INSIDE = re.compile(r"""'[^']*'|"[^"]*"|[()]""")
_PROVENANCE = re.compile(r"\[\^([\w\-]+)\]")
_SLOT = "\0"  # holds a placeholder's place while the words round it are styled


class Pieces(NamedTuple):
    """A template split into words and placeholders, in turn. It starts and ends with words."""

    words: list[str]
    placeholders: list[str]

    def fill(self, values: list[str]) -> str:
        return made_from(self._filled, *values) if values else self.words[0]

    def _filled(self, *values: str) -> str:
        text = self.words[0]
        for value, word in zip(values, self.words[1:], strict=True):
            text += inline.inside(text, value) + word
        return str(bounded(text))


@lru_cache(maxsize=16384)
def split(text: str) -> Pieces:
    """Split a template into its words and placeholders. `$$(` is a literal `$(`."""
    words, placeholders, position = [""], [], 0
    while opening := _OPENING.search(text, position):
        words[-1] += text[position : opening.start()]
        position = opening.end()
        if opening[0] == "$$(":
            words[-1] += "$("
            continue
        end = _closing(text, position)
        placeholders.append(text[position:end].strip())
        words.append("")
        position = end + 1
    words[-1] += text[position:]
    return Pieces(words, placeholders)


def _closing(text: str, start: int) -> int:
    depth = 1
    for token in _INSIDE.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            return token.start()
    mend = "add `)`, or write `$$(` for a literal `$(`"
    wrong = f"{shown(text[start - 2 :])} is never closed; {mend}"
    raise FormulaError(Message(wrong, trace=". Inside [ ] or { }, text with a comma needs quotes"))


@lru_cache(maxsize=4096)
def parse_template(text: str, markup: Markup | None = None) -> Pieces:
    """Like `split`, but turn each `[^name]` into a placeholder too.

    With `markup`, the author's words are styled, but never a placeholder's value.
    """
    pieces = split(text)
    whole = _SLOT.join(pieces.words)
    given = iter(pieces.placeholders)
    slots = re.finditer(f"{_SLOT}|{_PROVENANCE.pattern}", whole)
    formulas = [f"mark({slot[1]!r})" if slot[1] else next(given) for slot in slots]
    whole = _PROVENANCE.sub(_SLOT, whole)
    if markup:
        whole = markup.with_icons(emphasised(whole))
    return Pieces(whole.split(_SLOT), formulas)


def read_cell(text: str, markup: Markup) -> str:
    """Return a table's cell as page text. Its placeholders stay, to be rolled."""
    try:
        words, placeholders = split(text)
    except FormulaError:  # the table's check reports it
        return text
    if (read := markup.read(whole := _SLOT.join(words))) == whole:
        return text
    styled = Pieces(read.replace("$(", "$$(").split(_SLOT), placeholders)
    return styled.fill([f"$({placeholder})" for placeholder in placeholders])


def fill_cell(text: str, values: list[str]) -> str:
    """Return a table's cell with `values` in its placeholders."""
    pieces = split(text)
    if on_page(text) is text:
        return pieces.fill(values)
    page, named = split(on_page(text)), zip(pieces.placeholders, values, strict=True)
    return marked(str(pieces.fill(values)), page.fill(reordered(named, page.placeholders)))


def render(
    text: str, scope: Scope, context: Context, escape: Callable[[str], str] | None = None
) -> str:
    """Return the template with its placeholders filled.

    With `escape`, the template is in another markup, such as Markdown. Its words are left alone,
    and the values are escaped.
    """
    return rendered(text, scope, context, escape).text


class RenderedText(NamedTuple):
    """A filled template, with its author's own words and the values of its placeholders."""

    text: str
    words: list[str]
    values: list[Value]


def rendered(
    text: str, scope: Scope, context: Context, escape: Callable[[str], str] | None = None
) -> RenderedText:
    """Like `render`, but also return the words and values that the text was made of."""
    try:
        pieces = parse_template(text, None if escape else context.game.markup)
        values = [compiled(formula).run(scope, context) for formula in pieces.placeholders]
        return RenderedText(
            _filled(text, pieces, values, context.game, escape), pieces.words, values
        )
    except FormulaError as error:
        raise placed(error, text) from None


def _filled(
    text: str, pieces: Pieces, values: list[Value], game: Game, escape: Callable[[str], str] | None
) -> str:
    """Return the template with `values` in it. Any translation is filled too, as its page text."""
    if not (values or game.translation.wanted):
        return pieces.words[0]
    if isinstance(text, Keyword):
        return str(pieces.fill([*map(show, values)]))
    texts = [in_language(value, game) for value in values]
    texts = [escape(on_page(each)) for each in texts] if escape else texts
    if (translated := game.translation.of(text)) is None:
        return pieces.fill(texts)
    other = parse_template(translated, None if escape else game.markup)
    page = other.fill(reordered(zip(pieces.placeholders, texts, strict=True), other.placeholders))
    return page if escape else marked(str(pieces.fill(texts)), page)


_LOOP = re.compile(r"\s*([^\W\d]\w*)\s+in\s+(.+)", re.DOTALL)


def parse_loop(text: str) -> tuple[str, Formula]:
    """Split `figure in figures` into the name and the formula."""
    return _loop_at(text, place_of(text))


@lru_cache(maxsize=1024)
def _loop_at(text: str, place: Place) -> tuple[str, Formula]:
    if not (found := _LOOP.fullmatch(text)):
        raise fault(text, f"write {shown(text)} with a name for each item, like `item in items`")
    return found[1], Formula(found[2], place)


def marks_in(text: str) -> list[str]:
    """Return the names in a template's `[^name]` marks."""
    return _PROVENANCE.findall(text)
