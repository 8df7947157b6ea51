"""The form for what happened in play, made from the fields that the pack's sheets feed."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playaid.blocks.feed_register import Feed, Target
from playaid.campaign.typed_sheets import fed_fields
from playaid.compose.assembly import Assembled
from playaid.model.game import Game
from playaid.model.text.inline import plain
from playaid.workbench.forms.form_controls import in_words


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
    """One aid's rows, under the titles of the lists that they are in."""

    title: str
    lists: dict[str, dict[Target, FedRow]]


def fed_sheets(made: Assembled, game: Game) -> list[FedSheet]:
    """Each aid that has a field to read, with its rows in the order of its pages."""
    titles = {aid.id: plain(aid.title) for aid in made.document.aids}
    lists = {(each.aid_id, each.key): each for aid in made.carried for each in aid.lists}
    sheets: dict[str, FedSheet] = {}
    for name, (aid, feed) in fed_fields(made).items():
        target, declared = feed.target, lists[feed.target.aid_id, feed.target.list].declared
        sheet = sheets.setdefault(aid.requested.id, FedSheet(titles[aid.requested.id], {}))
        heading = declared.title or in_words(declared.name_in_formulas(target.list), game)
        rows = sheet.lists.setdefault(heading, {})
        row = rows.setdefault(replace(target, column=""), _row(target))
        label = declared.columns[target.column].title or in_words(target.column, game)
        row.columns.setdefault((label, bool(feed.box), feed.adds), []).append(FedField(name, feed))
    return list(sheets.values())


def _row(target: Target) -> FedRow:
    if not target.is_new:
        return FedRow(target.name, is_further=False)
    title = f"{target.name}, line {target.row}" if target.name else f"New line {target.row}"
    return FedRow(title, is_further=target.row > 1)
