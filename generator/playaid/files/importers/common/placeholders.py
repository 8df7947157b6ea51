"""Turns the rolls and choices that are typed inside results into our `$(...)` placeholders."""

import re
from functools import partial
from urllib.parse import unquote

from playaid.files.importers.common.drafts import ImportJob, TableDraft, slug
from playaid.files.importers.common.notation import (
    ROLLER,
    ROLLER_FLAG,
    in_notation,
    inline_roll,
    obsidian_dice,
)
from playaid.model.rolls.dice import is_dice
from playaid.model.values import find_name
from playaid.positions import Text

MOST_ROLLS = 10  # on one table, from one link
NOT_PLAIN = "kept {} as text, as it is not plain dice"
_OPENING = re.compile(r"(?<!\$)\$\((?:([^()]{1,100})\))?")
_NAME = re.compile(r"(?:\d\d? different )?[^\W\d][\w ./-]*")
_BRACKETED_DICE = re.compile(r"\[\[(?:/r )?([^\[\]]{2,20})\]\]")
# `{{a|b}}` and `{@item a|b}` are other programs' links, and no choices.
_CHOICE = re.compile(r"(?!(?<=\{)\{[^{}]*+\}\})\{(?!@)([^{}|]*+\|[^{}]*+)\}")
_LONGEST_CHOICE_TITLE = 60
# Obsidian's Dice Roller: `dice: 2[[Note#^table]]|Column` or `dice: [label](Note.md#^table)`.
_TARGET = (
    r"(?P<count>\d*d?\d*(?:[+-]\d+)?) ?"
    r"(?:\[\[(?P<wiki>[^\[\]|]{1,300})(?:\|[^\[\]]*)?\]\]|\[[^\[\]]*\]\((?P<url>[^()]{1,300})\))"
)
_LINK = re.compile(rf"{_TARGET}(?:\|(?P<column>[^|]+))?")
_BARE_DICE = r"\d*d[\d%F][\w!<>=*%]*(?: ?[+*/-] ?\d*d?\d+\b)*"
_ROLL = re.compile(
    rf"`{ROLLER}(?P<code>[^`]+)`"
    rf"|{ROLLER}(?P<bare>(?:{_TARGET}|{_BARE_DICE})(?:{ROLLER_FLAG}|(?<=[\])])\|\w+)*)"
)

_Anchors = dict[str, tuple[str, TableDraft]]  # the name and draft that each `^anchor` marks


def linked_anchors(text: str) -> set[str]:
    """Return the anchors of the tables that an Obsidian note rolls on."""
    return {_target(found)[1] for found in re.finditer(ROLLER + _TARGET, text)} - {""}


def protect_rolls(markdown: str) -> str:
    """Make the backticks round each Obsidian roll survive as text, as they show where it ends."""
    return re.sub(rf"(?<!`)(?<!`` )`{ROLLER}[^`\n]+`", r"`` \g<0> ``", markdown)


def add_placeholders(drafts: list[TableDraft], names: list[str], job: ImportJob) -> None:
    """Rewrite the rolls and choices in every result of `drafts`, which are called `names`."""
    anchors = {d.anchor: (name, d) for d, name in zip(drafts, names, strict=True) if d.anchor}
    for draft, name in zip(drafts, names, strict=True):
        for row in draft.rows:
            for n, cell in enumerate(row):
                if any(sign in cell for sign in ("$(", "dice", "[[", "|")):
                    text = _OPENING.sub(_escaped, cell)
                    text = _ROLL.sub(partial(_obsidian_roll, anchors, draft, cell, job), text)
                    text = _BRACKETED_DICE.sub(_bracketed_roll, text)
                    row[n] = Text(with_choices(_CHOICE, text, cell, name, job), cell.place)


def with_choices(choice: re.Pattern[str], text: str, cell: Text, table: str, job: ImportJob) -> str:
    """Return `text` with each even choice as a roll on a small table, which is added to the job.

    The first group of the pattern `choice` holds the options, with `|` between them.
    """

    def roll(found: re.Match[str]) -> str:
        options = [option.strip() for option in found[1].split("|")]
        if not all(options) or re.search(r"\^\d|>>", found[1]):
            note = "kept {} as text, as it is not an even choice between words"
            job.tracker.remark(Text(found[0], cell.place), note)
            return found[0]
        title = re.sub(r"\$\(([^()]*)\)", r"\1", " or ".join(options))
        title = title if len(title) <= _LONGEST_CHOICE_TITLE else f"{title[:40].rstrip()}…"
        draft = TableDraft(cell.place, title, rows=[[Text(o, cell.place)] for o in options])
        return f"$({job.add_table(f'{table} {title}', draft)})"

    while (rolled := choice.sub(roll, text)) != text:  # a choice may hold another
        text = rolled
    return text


def _escaped(found: re.Match[str]) -> str:
    """Keep `$(...)` as a placeholder if it holds dice or a name. In `$(5)` it is only a price."""
    ours = found[1] and (is_dice(found[1]) or _NAME.fullmatch(found[1].strip()))
    return found[0] if ours else "$" + found[0]


def _bracketed_roll(found: re.Match[str]) -> str:
    return inline_roll(in_notation(found[1])) or found[0]


def _obsidian_roll(
    anchors: _Anchors, own: TableDraft, cell: Text, job: ImportJob, found: re.Match[str]
) -> str:
    """Return the placeholders for one `dice:` roll, or its formula if we cannot roll that."""
    formula = re.sub(ROLLER_FLAG, "", (found["code"] or found["bare"]).replace("\\|", "|")).strip()
    if link := _LINK.fullmatch(formula):
        return _table_roll(anchors, own, cell, job, link)
    if roll := inline_roll(obsidian_dice(formula)):
        return roll
    job.tracker.remark(Text(formula, cell.place), NOT_PLAIN)
    return formula


def _target(link: re.Match[str]) -> tuple[str, str]:
    """Return the name of the note that a link points to, and the table's anchor within it."""
    path, _, anchor = (link["wiki"] or unquote(link["url"])).rstrip("\\").partition("^")
    return path.rstrip("#").rpartition("/")[2].removesuffix(".md"), anchor


def _table_roll(
    anchors: _Anchors, own: TableDraft, cell: Text, job: ImportJob, link: re.Match[str]
) -> str:
    """Return the placeholders for an Obsidian link to a table, in a `cell` of the table `own`."""
    note, anchor = _target(link)
    if not anchor:
        job.tracker.remark(Text(note, cell.place), "kept {} as text, as it links to no table")
        return note
    name, table = anchors.get(anchor, (slug(anchor), None))
    if slug(note) not in ("", slug(job.stem)) and anchor == own.anchor:
        name, table = slug(note), None  # every note may give its one table the same anchor
    column = (link["column"] or "").strip()
    if column == "xy" and not table:
        why = "kept {} as text, as it picks any cell of a table that is not in this file"
        job.tracker.remark(Text(link[0], cell.place), why)
        return link[0]
    roll = f"$({_column_of(name, table, column, job)})"
    count = link["count"].removesuffix("d") or "1"
    if count.isdigit() and 0 < int(count[:9]) <= MOST_ROLLS:
        return " and ".join([roll] * int(count))
    job.tracker.remark(cell, "made one roll, with the count before it, of the link in {}")
    return f"{inline_roll(obsidian_dice(count)) or count} × {roll}"


def _column_of(name: str, table: TableDraft | None, column: str, job: ImportJob) -> str:
    """Return what to roll on for one `column` of a table. The column `xy` means any of them."""
    if not column or (table and not table.columns):
        return name
    if not table:
        return f"{name}.{column}"
    if column != "xy":
        return f"{name}.{find_name(column, table.columns) or column}"
    rows = [[Text(f"$({name}.{each})", each.place)] for each in table.columns]
    title = f"{table.title or name}, any column"
    return job.add_table(f"{name} any column", TableDraft(table.place, title, rows=rows))
