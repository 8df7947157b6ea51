"""The form for what happened in play, made from the fields that the pack's sheets feed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.blocks.feed_register import CarriedList, Feed, Target
from playaid.campaign.typed_sheets import fed_fields
from playaid.compose.assembly import Assembled
from playaid.model.game import Game
from playaid.model.marks import plain
from playaid.workbench.form_controls import in_words


class FedField(NamedTuple):
    name: str  # as in the PDF
    feed: Feed


@dataclass
class FedRow:
    """One character, unit or line of a log. A column has one text field or a run of boxes."""

    title: str
    is_further: bool  # a blank row like the one before it, which shows once that is filled in
    columns: dict[tuple[str, bool, int], list[FedField]] = field(default_factory=dict)


class FedSheet(NamedTuple):
    title: str
    rows: list[FedRow]


def fed_sheets(made: Assembled, game: Game) -> list[FedSheet]:
    """Each aid that has a field to read, with its rows in the order of its pages."""
    titles = {aid.id: plain(aid.title) for aid in made.document.aids}
    lists = {(each.aid_id, each.key): each for aid in made.carried for each in aid.lists}
    sheets: dict[str, dict[tuple[object, ...], FedRow]] = {}
    for name, (aid, feed) in fed_fields(made).items():
        target, rows = feed.target, sheets.setdefault(aid.requested.id, {})
        carried = lists[target.aid_id, target.list]
        key = target.aid_id, target.list, target.is_new, target.name, target.row
        further = target.is_new and target.row > 1
        row = rows.setdefault(key, FedRow(_row_title(target, carried, game), further))
        label = carried.declared.columns[target.column].title or in_words(target.column, game)
        row.columns.setdefault((label, bool(feed.box), feed.adds), []).append(FedField(name, feed))
    return [FedSheet(titles[aid_id], list(rows.values())) for aid_id, rows in sheets.items()]


def _row_title(target: Target, carried: CarriedList, game: Game) -> str:
    if not target.is_new:
        return target.name
    words = carried.declared.title or in_words(carried.declared.name_in_formulas(carried.key), game)
    return ", ".join(filter(None, [target.name, f"{words}: new line {target.row}"]))
