"""Authors' blocks, with their placeholders filled, as plain data."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from generator.packs import document, grids
from generator.packs.odds_grids import odds_grids, table_grid, table_notes
from generator.packs.page_scope import View
from generator.reading import limits
from generator.reading.problems import fault, place_of, shown
from generator.reading.specs.blocks import Block, Line
from generator.reading.values import Record, Value
from generator.rules.errors import FormulaError, placed
from generator.rules.game_functions import provenance_mark, table_in
from generator.rules.kinds import kind_of, listed, show
from generator.rules.templates import render, split

_MARKDOWN_SIGN = re.compile(r"[!-/:-@\[-`{-~]")
Blocks = list[document.Block]


class Layout:
    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders  # where pictures may come from
        self.images: list[Path] = []
        self.figures = 0
        self._depth = 0

    def blocks(self, specs: list[Block], view: View) -> Blocks:
        return [made for spec, seen in view.each(specs) for made in self._block(spec, seen)]

    def _block(self, block: Block, view: View) -> Blocks:
        make: Callable[[Block, View], Blocks] = getattr(self, f"_make_{block.kind}")
        self._depth += 1
        try:
            view.engine.spend(5)
            if self._depth > limits.NESTING:
                raise FormulaError("blocks include one another without end; remove the loop")
            made = make(block, view)
        except FormulaError as error:
            raise placed(error, block) from None
        finally:
            self._depth -= 1
        heading = view.text(block.heading)
        alone = block.kind == "blocks" and not block.blocks
        if heading and (made or alone):
            return [_heading(heading, view.text(block.label)), *made]
        return made

    def _make_text(self, block: Block, view: View) -> Blocks:
        return _paragraphs(re.split(r"\n\s*\n", view.text(block.text)), block.style)

    def _make_markdown(self, block: Block, view: View) -> Blocks:
        source = render(block.markdown, view.names, view.engine, _escape_markdown)
        refuse_pictures(source, block.markdown)
        return [document.Markdown(kind="markdown", source=source)] if source.strip() else []

    def _make_figures(self, block: Block, view: View) -> Blocks:
        return _pairs("figures", _filled(block.figures, view))

    def _make_fields(self, block: Block, view: View) -> Blocks:
        return _pairs("fields", _filled(block.fields, view))

    def _make_entries(self, block: Block, view: View) -> Blocks:
        return _pairs("entries", _filled(block.entries, view), block.across)

    def _make_values(self, block: Block, view: View) -> Blocks:
        record = view.value(block.values)
        if not isinstance(record, Record | None):
            raise FormulaError(f"`values` needs a record, not {kind_of(record)}")
        pairs = [(name, show(value)) for name, value in (record or {}).items()]
        if "across" in block.model_fields_set:
            return _pairs("figures", pairs, block.across)
        return _pairs("fields", pairs)

    def _make_steps(self, block: Block, view: View) -> Blocks:
        return _items("steps", block.steps, view)

    def _make_list(self, block: Block, view: View) -> Blocks:
        return _items("list", block.list_, view)

    def _make_table(self, block: Block, view: View) -> Blocks:
        game = view.engine.game
        table = table_in(view.text(block.table), game)
        made: Blocks = [table_grid(table, block, view.engine)]
        if "heading" not in block.model_fields_set:
            title = table.title + provenance_mark(table.name, game)
            made.insert(0, _heading(title, view.text(block.label)))
        return made + _paragraphs(table_notes(table, block), "note")

    def _make_odds(self, block: Block, view: View) -> Blocks:
        return odds_grids(block, view)

    def _make_roster(self, block: Block, view: View) -> Blocks:
        made = grids.roster(block, view)
        self.figures += len(made["rows"])
        return [made] if made["columns"] and (made["rows"] or made["spare"]) else []

    def _make_grid(self, block: Block, view: View) -> Blocks:
        made = grids.typed_grid(block, view)
        return [made] if made["rows"] or made["spare"] else []

    def _make_track(self, block: Block, view: View) -> Blocks:
        assert block.track
        boxes = grids.boxes(block.track, view)
        text = view.text(block.track.label)
        return [document.Track(kind="track", text=text, boxes=boxes)] if boxes else []

    def _make_notes(self, block: Block, view: View) -> Blocks:
        return [document.Notes(kind="notes", heading=view.text(block.notes), lines=block.lines)]

    def _make_tree(self, block: Block, view: View) -> Blocks:
        top = view.value(block.tree)
        roots = [_node(node) for node in ((top,) if isinstance(top, Record) else listed(top))]
        return [document.Tree(kind="tree", roots=roots)] if roots else []

    def _make_counters(self, block: Block, view: View) -> Blocks:
        counters = [
            document.Counter(text=at.text(c.text), sub=at.text(c.sub), count=count, style=c.style)
            for c, at in view.each(block.counters)
            if (count := at.count(c.count))
        ]
        self.figures += sum(counter["count"] for counter in counters)
        made = document.Counters(kind="counters", size=block.size, counters=counters)
        return [made] if counters else []

    def _make_image(self, block: Block, view: View) -> Blocks:
        pieces = split(block.image)
        # A path that came whole from a list of cards still knows its row.
        typed = view.value(pieces.placeholders[0]) if pieces.words == ["", ""] else block.image
        if not (name := view.text(block.image)):
            return []
        self.images.append(path := self._find_image(name, typed, block))
        return [document.Image(kind="image", path=str(path), height=block.height)]

    def _find_image(self, name: str, typed: Value, block: Block) -> Path:
        where = place_of(typed, block.place)
        homes = [Path(where.file).parent, *self.folders]
        paths = [(home / name.replace("\\", "/")).resolve() for home in homes]
        inside = [p for p in paths if any(p.is_relative_to(folder) for folder in self.folders)]
        if not inside:
            raise fault(where, f"{shown(name)} lies outside the pack's folder; copy it in")
        if not (found := next((path for path in inside if path.is_file()), None)):
            raise fault(where, f"no picture called {shown(name)}; check the path")
        return found

    def _make_blocks(self, block: Block, view: View) -> Blocks:
        return self.blocks(block.blocks, view)

    def _make_group(self, block: Block, view: View) -> Blocks:
        return self._columns([block.group], view)

    def _make_side_by_side(self, block: Block, view: View) -> Blocks:
        return self._columns(block.side_by_side, view)

    def _columns(self, specs: list[list[Block]], view: View) -> Blocks:
        columns = [made for column in specs if (made := self.blocks(column, view))]
        return [document.Group(kind="group", columns=columns)] if columns else []

    def _make_include(self, block: Block, view: View) -> Blocks:
        return self.blocks(view.engine.game.blocks.need(block.include), view)


def _heading(text: str, label: str = "") -> document.Heading:
    return document.Heading(kind="heading", text=text, label=label)


def _paragraphs(texts: list[str], style: Any) -> Blocks:
    paragraphs = [text.strip() for text in texts if text.strip()]
    return [document.Paragraphs(kind="text", paragraphs=paragraphs, style=style)] * bool(paragraphs)


def _filled(lines: Mapping[str, Line], view: View) -> list[tuple[str, str]]:
    turns = [(label, line, at) for label, line in lines.items() for at in view.turns(line)]
    return [(at.text(label), at.text(line.text)) for label, line, at in turns]


def _pairs(kind: Any, pairs: list[tuple[str, str]], across: int = 0) -> Blocks:
    kept = [document.Pair(label=k, value=v) for k, v in pairs if v or kind == "entries"]
    return [document.Pairs(kind=kind, pairs=kept, across=across)] if kept else []


def _items(kind: Any, lines: list[Line], view: View) -> Blocks:
    items = [text for line, seen in view.each(lines) if (text := seen.text(line.text))]
    return [document.Items(kind=kind, items=items)] if items else []


def _node(value: Value) -> document.Node:
    if not isinstance(value, Record) or "text" not in value:
        raise FormulaError("a tree is made of records such as record(text='A', children=[...])")
    return document.Node(
        text=show(value["text"]),
        sub=show(value.get("sub")),
        strong=bool(value.get("strong")),
        children=[_node(child) for child in listed(value.get("children"))],
    )


def _escape_markdown(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)


def refuse_pictures(markdown: str, where: object) -> None:
    """Markdown's own form for a picture would print as it was typed."""
    if "![" not in markdown:
        return
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    if any(child.type == "image" for token in tokens for child in token.children or ()):
        mend = "use an `image:` block for it, or write `!\\[` to print these signs"
        raise fault(where, f"Markdown cannot hold a picture; {mend}")
