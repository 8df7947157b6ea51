"""Parses CommonMark with tables, and writes it as HTML for paper.

It departs from the usual rendering wherever that would drop or change what was typed. HTML and
web links print as typed, a list keeps its numbers, and a table's row keeps its surplus cells.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from playaid.messages import shown
from playaid.model.text.inline import plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

CODE = ("code_inline", "code_block", "fence")  # Nothing is markup in tokens of these types.

_BAR = re.compile(r"(?<!\\)\|")
_SPACED_BAR = re.compile(r"(?<!\S)\||(?<!\\)\|(?!\S)")
_OUTER_BARS = re.compile(r"^\||(?:(?<!\\)\|\s*)+$")
# This matches a link's target, or an address in angle brackets.
_ADDRESS = re.compile(r"\]\([^\s()]{1,2000}\)|<[A-Za-z][\w+.-]{1,31}:[^\s<>]{0,2000}>")
# This matches a link to a heading or to another Markdown file.
_CROSS_REFERENCE = re.compile(r"\[([^\[\]`]{1,500})\]\(((?:[\w./%-]+\.md|(?=#))(?:#[^\s()]+)?)\)")
_WEB_ADDRESS = re.compile(r"(https?://[!#-;=?-~]*[\w/])", re.ASCII)
# This matches `[name]: address`. Any other line of that shape is words, such as a footnote.
_DEFINITION = re.compile(
    r"^ {0,3}\[[^^\]\n][^\]\n]*\]: *<?(?:https?:|mailto:|#)\S+.*", re.MULTILINE
)
_ENTITY_OR_WORD = re.compile(r"&#?\w+;|([^\W_]+)")
# A list's indent has room for two digits, and a digit is 0.55 em wide.
_DIGITS_IN_INDENT, _DIGIT_WIDTH = 2, 0.55


class Omission(NamedTuple):
    """Describes something that was typed and would not print."""

    line: int  # counted from 1
    message: str


def tokens(source: str, links: bool = False) -> list["Token"]:
    """Return the tokens of `source`. With `links`, links and pictures are recognised too."""
    return _shared_parser(links).parse(source)


def with_children(parsed: list["Token"]) -> Iterator["Token"]:
    """Yield each token in reading order, with a run of text replaced by the tokens inside it."""
    for token in parsed:
        yield from token.children or [token]


def words_of(token: "Token") -> str:
    """Return the words of a run of text, on one line and without its markup."""
    return "".join(" " if "break" in each.type else each.content for each in token.children or ())


def item_numbers(parsed: list["Token"]) -> Iterator[str]:
    """Yield for each token the number of the list item that holds it, such as `2.1`, or ""."""
    reached: list[int] = []  # in each numbered list that is open
    for token in parsed:
        if token.type == "ordered_list_open":
            reached.append(int(token.attrs.get("start", 1)) - 1)
        elif token.type == "ordered_list_close":
            reached.pop()
        elif token.type == "list_item_open" and token.info:
            reached[-1] += 1
        yield ".".join(map(str, reached))


def first_omission(source: str) -> Omission | None:
    """Compare what was typed with what the parser kept, and return the first thing missing."""
    parsed = tokens(source)
    for token in parsed:
        if token.map and (row := token.meta.get("unclear_row")):
            return Omission(
                token.map[0] + 1,
                f"the row {shown(plain(row))} has more cells than its table has columns; "
                "write `\\|` for a bar within a cell, or add a column",
            )
    kept, position = " ".join(f"{t.info} {t.content}" for t in with_children(parsed)), 0
    for word in _ENTITY_OR_WORD.finditer(source):
        if word[1] and (position := kept.find(word[1], position)) < 0:
            line = source.count("\n", 0, word.start()) + 1
            mend = "put fewer lists and quotations inside one another"
            return Omission(line, f"this Markdown would lose words near {shown(word[1])}; {mend}")
        position += len(word[1] or "")
    return None


def html_writer(ink: Callable[[str], str], links: bool = False) -> Callable[[str], str]:
    """Return a function that turns Markdown into HTML, calling `ink` for each run of text.

    With `links`, which is for screens, a link shows its words alone and a web address is a link.
    """

    def text(_: Any, parsed: list["Token"], at: int, *__: Any) -> str:
        in_link = sum(t.nesting for t in parsed[:at] if t.tag == "a") if links else 0
        pieces = [parsed[at].content]
        pieces = _WEB_ADDRESS.split(pieces[0]) if links and not in_link else pieces
        return "".join(
            f"{_link_to(piece)}{ink(piece)}</a>" if nth % 2 else str(ink(piece))
            for nth, piece in enumerate(pieces)
        )

    def code(_: Any, parsed: list["Token"], at: int, *__: Any) -> str:
        token = parsed[at]
        words = f"<code>{ink(token.content)}</code>"
        # The words after an opening fence may be a title, so they print over the block.
        info = plain(token.info).strip()
        title = f'<div class="quiet">{escape(info)}</div>' if info else ""
        return f"<pre>{title}{words}</pre>\n" if token.block else words

    parser = _new_parser(links=False)
    if links:
        parser.enable(["link", "autolink", "reference"]).disable("cross_reference")
        parser.block.ruler.at("reference", _definition)
        parser.add_render_rule(
            "link_open", lambda _, parsed, at, *__: _link_to(parsed[at].attrs["href"])
        )
    parser.core.ruler.push("typed_numbers", lambda state: _number_lists(state.tokens))
    parser.add_render_rule("text", text)
    for kind in CODE:
        parser.add_render_rule(kind, code)
    return parser.render


def link_definitions(source: str) -> str:
    """Return the lines that give the addresses of links written as `[words][name]`."""
    return "".join(f"{line}\n\n" for line in _DEFINITION.findall(source))


def _definition(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    from markdown_it.rules_block import reference

    line = state.src[state.bMarks[start] : state.eMarks[start]]
    return bool(_DEFINITION.match(line)) and reference(state, start, end, silent)


def _link_to(address: str) -> str:
    return f'<a data-link="{escape(address)}">'


def _new_parser(links: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    if not links:
        # Paper has no links, so an address prints as it was typed.
        parser.disable(["link", "image", "autolink", "reference"])
        parser.inline.ruler.push("cross_reference", _cross_reference)
        parser.inline.ruler.push("address", _address)
    return parser


_shared_parser = cache(_new_parser)


def _cross_reference(state: "StateInline", silent: bool) -> bool:
    """Take a link within the product as its words alone, as its target tells a reader nothing."""
    if not (found := _CROSS_REFERENCE.match(state.src, state.pos, end := state.posMax)):
        return False
    if not silent:
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        target = state.push("link_target", "", 0)
        target.info, target.hidden = found[2], True
    state.pos, state.posMax = found.end(), end
    return True


def _address(state: "StateInline", silent: bool) -> bool:
    """Take an address as plain text, so that its stars and underscores are not emphasis."""
    from markdown_it.common.utils import unescapeAll

    if not (found := _ADDRESS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += unescapeAll(found[0])
    state.pos = found.end()
    return True


def _table(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Parse a table as the library does, then put back the surplus cells that it drops."""
    from markdown_it.rules_block import table

    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line, cells in rows.items():
        typed = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
        _keep_surplus(typed.strip(), cells)
    return True


def _keep_surplus(row: str, cells: list["Token"]) -> None:
    """If the row has too many bars, decide which of them are text and fill its cells again.

    Bars with no space on either side are text, if that leaves the right number of cells. Otherwise
    the surplus joins the last cell. With over two columns that could put a value under the wrong
    head, so the row is noted as unclear.
    """
    inner = _OUTER_BARS.sub("", row)
    if len(_BAR.split(inner)) <= len(cells):
        return
    texts = _SPACED_BAR.split(inner)
    if len(texts) != len(cells):
        texts = _BAR.split(inner, len(cells) - 1) if len(cells) > 1 else [inner]
        if len(cells) > 2:
            cells[0].meta["unclear_row"] = row
    for cell, text in zip(cells, texts, strict=True):
        cell.content = text.strip().replace("\\|", "|")


def _number_lists(parsed: list["Token"]) -> None:
    """Give the items of every numbered list their numbers, which the layout engine ignores."""
    open_lists: list[tuple[Token, list[Token]]] = []
    for token in parsed:
        if token.type == "ordered_list_open":
            open_lists.append((token, []))
        elif token.type == "list_item_open" and token.info:
            open_lists[-1][1].append(token)
        elif token.type == "ordered_list_close":
            _number_list(*open_lists.pop())


def _number_list(opening: "Token", items: list["Token"]) -> None:
    """Print each number as it was typed. A list that repeats one number counts up from it."""
    numbers = [item.info for item in items]
    if len(set(numbers)) == 1:
        numbers = [str(int(numbers[0]) + at).zfill(len(numbers[0])) for at in range(len(items))]
    if (extra := max(map(len, numbers)) - _DIGITS_IN_INDENT) > 0:
        opening.attrSet("style", f"margin-inline-start: {extra * _DIGIT_WIDTH:.2f}em")
    # A list that runs 1. 2. 3. is left to the style sheet, where a theme may restyle it.
    if opening.markup != "." or numbers != [str(at + 1) for at in range(len(items))]:
        for item, number in zip(items, numbers, strict=True):
            item.attrSet("style", f"list-style-type: '{number}{opening.markup} '")
