"""Defines the keys that make a grid a chart: groups of columns, a key of results and footnotes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, starmap
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from playaid.blocks.filling import BlockKind
from playaid.blocks.grids.cells import Alignment, Cell, Column, GridRow
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.source_text import NO_KEYWORD, NO_TEXT, Keyword, Template
from playaid.model.text import inline
from playaid.model.validation import SCALAR_SCHEMA, Model, Words, one_of
from playaid.model.values import find_name
from playaid.typography.colours import needs_white, parsed_colour

DASH = "–"
_DASHES = re.compile("[-‐‑‒–—―−]+")
_FOOTNOTE = re.compile(r"\^([^\W_]{1,2})(?![^\W_])")
_RAISED = re.compile(f"{inline.SYMBOL}raised:[^{inline.SYMBOL}]*{inline.SYMBOL}")
_CLOSING_MARKS = re.compile(r"(?<=.)[*†‡¹²³⁴-⁹ᵃ-ᵛᶜᶠ]+$")
_BETWEEN_RESULTS = re.compile(r"[/,;+&]")
LONE_ICON = re.compile(f"{inline.SYMBOL}icon:[^{inline.SYMBOL}]*{inline.SYMBOL}")
_LONGEST_CENTRED = 24  # letters. A column with longer cells is prose.


def _as_list(data: Any) -> Any:
    return [data] if isinstance(data, str) else data


Names = Annotated[
    list[Words], BeforeValidator(_as_list, json_schema_input_type=list[Words] | Words)
]
_Aligned = Annotated[Alignment, one_of(Alignment)]


class KeyEntry(Model):
    """One result in a chart's key."""

    shorthand = SCALAR_SCHEMA

    means: Template = NO_TEXT
    """What the result means. Without this, it is coloured but not listed."""
    colour: Keyword = NO_KEYWORD
    """The colour of its cells, such as green or "#cde6d5". Their words turn white on a dark one."""
    italic: bool = False
    """Sets it in italics, which tell it from a result whose colour makes the same grey."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"means": data} if isinstance(data, str) else data or {}

    def painted(self, cell: Cell, scope: PageScope) -> Cell:
        """Return the cell in this result's colour and type."""
        try:
            fill = (typed := scope.text(self.colour)) and parsed_colour(typed)
        except ValueError as error:
            raise fault(self.colour, str(error)) from None
        style = "strong" if cell.style == "plain" else cell.style
        dark = bool(fill) and needs_white(fill)
        return replace(cell, fill=fill, dark=dark, italic=self.italic, style=style)


def result_name(text: str) -> str:
    """Return a result as a key names it: without emphasis or footnotes, and with one dash."""
    words = inline.plain(inline.without_provenance(_RAISED.sub("", _FOOTNOTE.sub("", text))))
    return _DASHES.sub(DASH, _CLOSING_MARKS.sub("", " ".join(words.split())))


def results_in(text: str, known: Iterable[str]) -> list[str]:
    """Return the results in a cell. `DR/EX` holds two, unless it is itself one of the `known`."""
    whole, names = result_name(text), set(known)
    phrases = filter(None, map(result_name, _BETWEEN_RESULTS.split(whole)))
    parts = [part for phrase in phrases for part in _results_in_phrase(phrase, names)]
    return parts if whole not in names and names & set(parts) else [whole]


def _results_in_phrase(phrase: str, known: set[str]) -> list[str]:
    """Return the words of `DR EX` or `2 Hits`. `No Hit` starts with no result, so it is one."""
    first, *_ = words = [*map(result_name, phrase.split())]
    is_list = first in known or not any(map(str.isalpha, first))
    return words if is_list and phrase not in known else [phrase]


class ChartKeys(BlockKind):
    """The keys that a grid, a table and a roster share. With any of them, it is set as a chart."""

    groups: dict[Template, Names] = {}
    """Each spanning head, with the heads of the columns under it, or of the first and the last."""
    align: Annotated[
        list[_Aligned], BeforeValidator(_as_list, json_schema_input_type=list[_Aligned] | _Aligned)
    ] = []
    """`left`, `centre` or `right` for each column. The last one holds for all further columns."""
    key: dict[Words, KeyEntry] = {}
    """Each result as its cells spell it, with its meaning and its colour."""
    key_heading: Template = NO_TEXT
    """Sets the key beside the chart, under this heading."""
    footnotes: dict[Words, Template] = {}
    """Each mark and its note. `3^a` in a cell, a head or the key prints the mark `a`."""

    @model_validator(mode="after")
    def _key_heading_has_a_key(self) -> Self:
        if self.key_heading and not any(entry.means for entry in self.key.values()):
            raise ValueError(
                "`key_heading` stands over a `key` with meanings; add one, or remove it"
            )
        return self

    @property
    def is_chart(self) -> bool:
        return bool(self.groups or self.align or self.key or self.footnotes)

    def key_entries(self, scope: PageScope) -> dict[str, KeyEntry]:
        """Return the key's entries by their results' names, as typed and as they print."""
        game = scope.engine.game
        return {
            result_name(game.markup.read(spelt)): entry
            for name, entry in self.key.items()
            for spelt in (game.translation.page(name), name)
        }

    def chart_columns(
        self, columns: list[Column], rows: list[GridRow], scope: PageScope
    ) -> list[Column]:
        """Return the columns under their groups, aligned, and with rules between the groups."""
        if len(self.align) > len(columns):
            raise fault(self, f"`align` has {len(self.align)} values for {len(columns)} columns")
        columns = _with_blank_heads_joined(self._grouped(columns, scope))
        divided = [False, *(_groups_of(a) != _groups_of(b) for a, b in pairwise(columns))]
        stubs = stub_count(columns, rows)
        return [
            replace(
                column,
                head=self.with_marks(column.head),
                above=[replace(cell, text=self.with_marks(cell.text)) for cell in column.above],
                align=self._alignment(at, column, rows, is_stub=at < stubs),
                divided=divided[at],
                bold=at >= stubs and not column.fills_header,
            )
            for at, column in enumerate(columns)
        ]

    def chart_rows(self, rows: list[GridRow], stubs: int, scope: PageScope) -> list[GridRow]:
        """Return the rows with their results coloured, and their footnotes' marks raised."""
        entries = self.key_entries(scope)
        has_colours = any(entry.colour for entry in entries.values())

        def finished(at: int, cell: Cell) -> Cell:
            if at < stubs and cell.style == "plain":
                cell = replace(cell, style="strong")
            if LONE_ICON.fullmatch(cell.text) and cell.style != "quiet":
                cell = replace(cell, style="big")
            found = [entries.get(name) for name in results_in(cell.text, entries)]
            if found[0] and all(each and each.colour == found[0].colour for each in found):
                cell = found[0].painted(cell, scope)
            text = DASH if _DASHES.fullmatch(cell.text) else self.with_marks(cell.text)
            if has_colours and cell.merge and not cell.fill and (found[0] or text == DASH):
                cell = replace(cell, fill="none")  # A merged cell's tint would pass for a colour.
            return replace(cell, text=text)

        return [
            row if row.total else replace(row, cells=[*starmap(finished, enumerate(row.cells))])
            for row in rows
        ]

    def key_rows(self, scope: PageScope) -> list[GridRow]:
        """Return a row for each result that has a meaning, with a sample of its cell."""
        game = scope.engine.game
        return [
            GridRow([entry.painted(Cell(sample), scope), Cell(self.with_marks(means))])
            for name, entry in self.key.items()
            if (means := scope.text(entry.means))
            for page in [game.markup.read(game.translation.page(name))]
            for sample in [DASH if _DASHES.fullmatch(page) else page]
        ]

    def footnote_lines(self, scope: PageScope) -> list[str]:
        return [
            f"{inline.symbol('raised', mark) if mark.isalnum() else mark} {scope.text(note)}"
            for mark, note in self.footnotes.items()
        ]

    def with_marks(self, text: str) -> str:
        """Raise each footnote's mark in the text. Refuse a letter that has no footnote."""

        def raised(found: re.Match[str]) -> str:
            if found[1] in self.footnotes:
                return inline.symbol("raised", found[1])
            if found[1].isalpha():
                wrong = f"{shown(inline.plain(text))} has the mark {shown(found[1])}"
                raise fault(next(iter(self.footnotes)), f"{wrong}, which has no footnote; add it")
            return found[0]

        return _FOOTNOTE.sub(raised, text) if self.footnotes and "^" in text else text

    def _alignment(self, at: int, column: Column, rows: list[GridRow], is_stub: bool) -> Alignment:
        if column.aligned:
            return column.align
        if self.align:
            return self.align[min(at, len(self.align) - 1)]
        cells = [row.cells[at] for row in rows if not row.cells[at].merge]
        is_prose = any(len(inline.plain(cell.text)) > _LONGEST_CENTRED for cell in cells)
        drawn = any(cell.boxes or cell.bar is not None for cell in cells)
        return "left" if is_stub or is_prose or drawn else "centre"

    def _grouped(self, columns: list[Column], scope: PageScope) -> list[Column]:
        """Return the columns with a further row of heads above them, if there are `groups`."""
        if not self.groups:
            return columns
        tops = [Cell() for _ in columns]
        for number, (title, names) in enumerate(self.groups.items(), 1):
            if not names:
                raise fault(title, f"the group {shown(title)} has no columns; list their heads")
            places = [column_called(name, columns, scope) for name in names]
            span = range(min(places), max(places) + 1)
            if len(places) > 2 and len(span) > len(places):
                mend = "put them side by side, or name only the first and the last"
                raise fault(title, f"other columns stand among those of {shown(title)}; {mend}")
            for at in span:
                if tops[at].merge:
                    head = shown(inline.plain(columns[at].head))
                    raise fault(title, f"the column {head} is in two groups; take it out of one")
                tops[at] = Cell(scope.text(title), merge=-number)
        # Outside the groups, a head that fills the header grows with it.
        tops = [
            c.above[0] if c.fills_header and not top.merge else top
            for c, top in zip(columns, tops, strict=True)
        ]
        return [replace(c, above=[top, *c.above]) for c, top in zip(columns, tops, strict=True)]


def column_called(name: str, columns: list[Column], scope: PageScope) -> int:
    """Return the index of the one column that has this head, or its translation."""
    heads = [column.name or inline.plain(_FOOTNOTE.sub("", column.head)) for column in columns]
    head = find_name(name, heads) or find_name(scope.engine.game.translation.page(name), heads)
    if head is None:
        raise fault(name, f"no column {shown(name)}", suggestion(name, [*filter(None, heads)]))
    if heads.count(head) > 1:
        raise fault(name, f"several columns are headed {shown(name)}; give this one its own head")
    return heads.index(head)


def stub_count(columns: list[Column], rows: list[GridRow]) -> int:
    """Return how many columns name the rows: the first, and the second if the first has icons."""
    firsts = [row.cells[0].text for row in rows if row.cells[0].text]
    are_icons = firsts and all(map(LONE_ICON.fullmatch, firsts))
    return 2 if are_icons and len(columns) > 2 else 1


def _groups_of(column: Column) -> list[int | str]:
    """Return the heads over a column's own, each by its merged cell's number or else its words."""
    return [
        top.merge or top.text
        for top in column.above
        if top.text and (top.merge or None) != column.merge
    ]


def _with_blank_heads_joined(columns: list[Column]) -> list[Column]:
    """Let a column's only head take up the blank rows of the header above and below it."""
    highest = max(0, *(cell.merge for column in columns for cell in column.head_cells()))
    joined = []
    for number, column in enumerate(columns, highest + 1):
        cells = column.head_cells()
        texts = [cell.text for cell in cells if cell.text]
        if column.above and len(texts) <= 1 and not any(cell.merge for cell in cells):
            above = [Cell(merge=number) for _ in column.above]
            joined.append(replace(column, head="".join(texts), above=above, merge=number))
        else:
            joined.append(column)
    return joined
