"""Builds the forms that stand in for the sheets, for a referee who played in pencil."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playaid.blocks.block import Block, every_block
from playaid.blocks.feed_register import Feed, Target
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.heading import Heading
from playaid.blocks.kinds.entries import Entries
from playaid.blocks.kinds.track import Track
from playaid.campaign.evenings.story import brief_of
from playaid.campaign.typed_sheets import fed_fields
from playaid.compose.assembly import Assembled
from playaid.compose.provenance import faces_in
from playaid.model.inputs import Input
from playaid.model.pack import Pack
from playaid.model.people import text_in
from playaid.model.text.inline import plain
from playaid.workbench.key_labels import in_words, input_label

# The figures of a fight feed the cast, though most never join it.
_PEOPLE = {"party": "The players", "cast": "Other figures"}


class FedField(NamedTuple):
    """A field of a sheet whose value is carried into next week."""

    name: str  # as in the PDF
    feed: Feed


class FedColumn(NamedTuple):
    """One text field, or one run of boxes."""

    label: str  # as on the paper
    effect: str  # what it does to a number
    is_box: bool
    key: str  # of the list's column


@dataclass
class FedRow:
    """One character, unit or line of a log."""

    title: str
    is_further: bool  # a blank row like the one before it, which shows once that is filled in
    columns: dict[FedColumn, list[FedField]] = field(default_factory=dict)


class FedSheet(NamedTuple):
    """The rows of one aid that can be filled in, under the titles of their lists."""

    title: str
    lists: dict[str, dict[Target, FedRow]]


class FedEnding(NamedTuple):
    """One of the ways in which the evening can end, with its box."""

    name: str
    text: str
    box: FedField


class SheetForms(NamedTuple):
    """All that can be filled in for one pack."""

    endings: list[FedEnding]
    sheets: list[FedSheet]

    def with_labels(self, message: str) -> str:
        """Return a message in which each blank line's cell is called what the form calls it."""
        lists = (rows for sheet in self.sheets for rows in sheet.lists.values())
        for row in (row for rows in lists for row in rows.values()):
            for column, (first, *_) in row.columns.items():
                if (target := first.feed.target).is_new:
                    message = message.replace(target.label, f"{row.title}: {column.label}")
        return message


def sheet_forms(pack: Pack, made: Assembled) -> SheetForms:
    """Return the brief's endings, and a form for each aid that has other fields to read."""
    game, brief = pack.game, brief_of(pack)
    titles = {aid.id: plain(aid.title) for aid in made.document.aids}
    labels = printed_labels(made)
    endings: list[FedEnding] = []
    sheets: dict[str, FedSheet] = {}
    for name, (aid, feed) in fed_fields(made).items():
        target, fed = feed.target, aid.fed_lists[feed.target.aid_id, feed.target.list]
        if brief and (target.aid_id, target.list) == (brief.id, "endings"):
            text = text_in(fed.rows[target.row], "text")
            endings.append(FedEnding(target.name, text, FedField(name, feed)))
            continue
        sheet = sheets.setdefault(aid.requested.id, FedSheet(titles[aid.requested.id], {}))
        heading = fed.declared.title or in_words(fed.declared.name_in_formulas(target.list), game)
        heading = _PEOPLE.get(fed.declared.people or "", heading)
        row = sheet.lists.setdefault(heading, {}).setdefault(
            replace(target, column=""), _row(target)
        )
        declared = fed.declared.columns[target.column]
        label = labels.get(feed) or input_label(target.column, declared, game)
        column = FedColumn(label, _effect(feed, declared), bool(feed.box), target.column)
        row.columns.setdefault(column, []).append(FedField(name, feed))
    return SheetForms(endings, list(sheets.values()))


def _row(target: Target) -> FedRow:
    if not target.is_new:
        return FedRow(target.name or "A new player", is_further=False)
    title = f"{target.name}, line {target.row}" if target.name else f"New line {target.row}"
    return FedRow(title, is_further=target.row > 1)


def _effect(feed: Feed, declared: Input) -> str:
    """Say whether a field is added to a number or replaces it."""
    if feed.target.is_new or declared.kind.control != "number" or feed.sets:
        return ""
    if feed.box:
        return "ticks add up" if feed.adds > 0 else "ticks count down"
    if feed.adds and not feed.printed:
        return "is added" if feed.adds > 0 else "is taken off"
    return "new total"


def printed_labels(made: Assembled) -> dict[Feed, str]:
    """Return the words that stand over or beside each field on the paper."""
    feeds = {aid.requested.id: aid.feeds for aid in made.carried}
    labels = {}
    for aid in (aid for aid in made.document.aids if feeds.get(aid.id)):
        for face in faces_in(aid.parts):
            heading = ""
            for block in every_block(face.blocks):
                if isinstance(block, Heading):
                    heading = plain(block.text).split(maxsplit=1)[-1] if block.icon else block.text
                for key, label in _labels_in(block, heading, feeds[aid.id]):
                    labels[feeds[aid.id][key]] = _without_marks(label)
    return labels


def _labels_in(block: Block, heading: str, feeds: dict[int, Feed]) -> Iterator[tuple[int, str]]:
    """Yield the key and the label of each of a block's fields."""
    if isinstance(block, Entries):
        yield from ((pair.feed, pair.label) for pair in block.pairs if pair.feed)
    elif isinstance(block, Track):
        yield from ((box.feed, block.text or heading) for box in block.boxes if box.feed)
    elif isinstance(block, Grid):
        yield from _heads_in(block, feeds)


def _heads_in(block: Grid, feeds: dict[int, Feed]) -> Iterator[tuple[int, str]]:
    """Yield the key of each field in a table, with its column's head."""
    for row in block.rows:
        runs: dict[Target, dict[int, str]] = {}
        for column, cell in zip(block.columns, row.cells, strict=False):
            if cell.feed:
                yield cell.feed, column.head
            for box in (box for box in cell.boxes if box.feed):
                runs.setdefault(feeds[box.feed].target, {})[box.feed] = column.head
        for heads in runs.values():
            # Boxes that run across the columns are named by the first head and their row.
            across = len(set(heads.values())) > 1
            stub = f"{block.columns[0].head} {row.cells[0].text.lower()}"
            yield from ((key, stub if across else head) for key, head in heads.items())


def _without_marks(label: str) -> str:
    return " ".join(plain(label).replace("†", "").replace("‡", "").split())
