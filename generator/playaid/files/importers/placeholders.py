"""Rolls inside the results of spreadsheets and notes, as our placeholders."""

import re
from functools import partial
from urllib.parse import unquote

from playaid.files.importers.drafts import ImportJob, TableDraft, slug
from playaid.files.importers.notation import in_notation
from playaid.model.dice import is_dice
from playaid.model.values import find_name
from playaid.positions import Text

MOST_ROLLS = 10  # on one table, from one link
NOT_PLAIN = "kept {} as text, as it is not plain dice"
_OPENING = re.compile(r"(?<!\$)\$\((?:([^()]{1,100})\))?")
_NAME = re.compile(r"[^\W\d][\w ./-]*")
_ROLLER = r"\bdice(?:[+-]|-mod)?: ?"
_FLAG = r"\|(?:no)?(?:dice|form|render|avg|none|paren)\b"
_DICE = re.compile(
    rf"{_ROLLER}(\d*d[\d%][\w!<>=*]*(?: ?[+*-] ?\d*d?\d+\b)*)(?:{_FLAG})*"
    r"|\[\[(?:/r )?([^\[\]]{2,20})\]\]"
)
# Obsidian's Dice Roller: `dice: 2[[Note#^table]]|Column` or `dice: [label](Note.md#^table)`.
_LINK = re.compile(
    rf"{_ROLLER}(?P<count>\d*d?\d*(?:[+-]\d+)?) ?"
    r"(?:\[\[(?P<wiki>[^\[\]|]{1,300})(?:\|[^\[\]]*)?\]\]|\[[^\[\]]*\]\((?P<url>[^()]{1,300})\))"
    rf"(?:{_FLAG})*(?:\|(?P<column>\w+))?(?:{_FLAG})*"
)


def linked_anchors(text: str) -> set[str]:
    """The tables that a note rolls on."""
    return {_target(found)[1] for found in _LINK.finditer(text)} - {""}


def add_placeholders(drafts: list[TableDraft], names: list[str], job: ImportJob) -> None:
    anchors = {d.anchor: (name, d) for d, name in zip(drafts, names, strict=True) if d.anchor}
    for draft in drafts:
        for row in draft.rows:
            for n, cell in enumerate(row):
                if "$(" in cell or "dice" in cell or "[[" in cell:
                    text = _OPENING.sub(_escaped, cell)
                    text = _LINK.sub(partial(_linked, anchors, draft, cell, job), text)
                    row[n] = Text(_DICE.sub(partial(_rolled, cell, job), text), cell.place)


def _escaped(found: re.Match[str]) -> str:
    """`$(...)` is ours where it holds dice or a name; in `$(5)` it is only a price."""
    ours = found[1] and (is_dice(found[1]) or _NAME.fullmatch(found[1].strip()))
    return found[0] if ours else "$" + found[0]


def _rolled(cell: Text, job: ImportJob, found: re.Match[str]) -> str:
    dice = in_notation(found[1] or found[2])
    if is_dice(dice):
        return f"$({dice})"
    if found[1]:
        job.tracker.remark(Text(found[1], cell.place), NOT_PLAIN)
    return found[1] or found[0]


def _target(link: re.Match[str]) -> tuple[str, str]:
    """The note's name, and the table's within it."""
    path, _, anchor = (link["wiki"] or unquote(link["url"])).rstrip("\\").partition("^")
    return path.rstrip("#").rpartition("/")[2].removesuffix(".md"), anchor


def _linked(
    anchors: dict[str, tuple[str, TableDraft]],
    own: TableDraft,
    cell: Text,
    job: ImportJob,
    link: re.Match[str],
) -> str:
    note, anchor = _target(link)
    if not anchor:
        job.tracker.remark(Text(note, cell.place), "kept {} as text, as it links to no table")
        return note
    name, column = slug(anchor), link["column"]
    if slug(note) not in ("", slug(job.stem)) and anchor == own.anchor:
        name = slug(note)  # every note may call its one table the same
    elif anchor in anchors:
        name, table = anchors[anchor]
        column = column and table.columns and (find_name(column, table.columns) or column)
    roll = f"$({name}.{column})" if column else f"$({name})"
    count = link["count"].removesuffix("d") or "1"
    if count.isdigit() and 0 < int(count[:9]) <= MOST_ROLLS:
        return " and ".join([roll] * int(count))
    job.tracker.remark(cell, "made one roll, with the count before it, of the link in {}")
    return f"{f'$({count})' if is_dice(count) else count} × {roll}"
