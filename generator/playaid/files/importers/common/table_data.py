"""Turns drafts into the data that reading a table file would give."""

import re
from typing import Any

from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.headings import totals_in
from playaid.messages import shown
from playaid.model.rolls.coverage import row_ranges_of
from playaid.model.rolls.ranges import looks_like_date, parse_spans
from playaid.model.tables import listed_row_numbers
from playaid.model.text.cell_text import joined_rolls
from playaid.model.values import find_name
from playaid.positions import Map, Place, Seq, Text

_PLAIN_KEY = re.compile(r"([0-9]{1,9})(?:\.0*)?(?:(?:\s*[-‐‑‒–—―−]\s*| to )([0-9]{1,9}))?")
_CONTINUED = re.compile(r"[ ,:-]*\(?\bcont(?:inued|'?d)?\b\.?\)?$", re.IGNORECASE)
_ROLL_AGAIN = re.compile(
    r"(?:re-?)?roll (?:again,? )?(twice|(?:two|three|2|3)(?: more)? times)(?: more| again)?"
    r"(?: on this table)?[.!]?",
    re.IGNORECASE,
)


class _Repeated(Text):
    """A key that equals no other, so that two rows with one roll both stay and are reported."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


def join_continued(drafts: list[TableDraft]) -> list[TableDraft]:
    """Return the drafts with the parts of a table joined, as where it runs on to a new page."""
    joined = drafts[:1]
    for draft in drafts[1:]:
        last = joined[-1]
        alike = draft.roll in (None, last.roll) and draft.columns == last.columns
        ends, starts = row_ranges_of(last.keys[-2:]), row_ranges_of(draft.keys[:1])
        goes_on = ends and starts and ends[-1].span.high < starts[0].span.low
        if (
            alike
            and goes_on
            and _CONTINUED.sub("", draft.title) in ("", last.title, *last.names[2:3])
        ):
            last.anchor = last.anchor or draft.anchor
            last.keys += draft.keys
            last.rows += draft.rows
        else:
            joined.append(draft)
    return joined


def table_file(drafts: list[TableDraft], names: list[str], job: ImportJob) -> Map:
    """Return the data of a table file that holds the drafts and the job's further tables."""
    drafts, names = [*drafts, *job.further_tables.values()], [*names, *job.further_tables]
    job.check_rows(sum(len(draft.rows) for draft in drafts))
    job.converted = True
    tables = _map(Place(job.file))
    for draft, name in zip(drafts, names, strict=True):
        tables[Text(name, draft.place)] = _table(draft, name, job)
    job.note_unused_cells()
    return _map(tables.place, tables=tables)


def _map(place: Place, **entries: Any) -> Map:
    """Return a mapping at `place` of the entries that are not empty."""
    made = Map()
    made.place = place
    for key, value in entries.items():
        if value:
            plain = isinstance(value, str) and not isinstance(value, Text)
            made[Text(key, place)] = Text(value, place) if plain else value
    return made


def _seq(items: list[Any], place: Place) -> Seq:
    made = Seq(items)
    made.place = place
    return made


def _table(draft: TableDraft, name: str, job: ImportJob) -> Map:
    """Return one table's keys and rows, as a table file has them."""
    draft.rows = [[_rolled_again(cell, name) for cell in row] for row in draft.rows]
    if draft.roll and draft.roll.lower() != "none" and not draft.keys:
        numbers = listed_row_numbers(totals_in(draft.roll), len(draft.rows))
        draft.keys = [Text(str(n), r[0].place) for n, r in zip(numbers, draft.rows, strict=True)]
    rest: dict[str, Any]
    if draft.chances:
        rest = {"chances": _chances(draft, job)}
    elif draft.weights:
        rest = _weighted(draft, job)
    elif draft.keys:
        _check_rolled(draft, job)
        rest = {"rows": _keyed(draft)}
    else:
        rest = {"rows": _seq([_result(row) for row in draft.rows], draft.place)}
    return _map(
        draft.place,
        title=draft.title,
        about=draft.about,
        extend="true" if draft.extends else "",
        roll=draft.roll,
        modifier=draft.modifier,
        columns=_seq(draft.columns, draft.place),
        heads=_heads(draft),
        **rest,
    )


def _heads(draft: TableDraft) -> Map:
    heads = _map(draft.place)
    heads.update({c: _seq(draft.heads[c], c.place) for c in draft.columns if c in draft.heads})
    return heads


def _check_rolled(draft: TableDraft, job: ImportJob) -> None:
    """Report keys that are not rolls, where so many are that they would pass for names of rows."""
    wrong = [key for key in draft.keys if not parse_spans(key) and not looks_like_date(key)]
    has_range = any(_ends(key)[0] != _ends(key)[1] for key in draft.keys)  # checked as rolls anyway
    if not draft.roll and not has_range and len(wrong) * 2 >= len(draft.keys):
        for key in wrong:
            job.problems.add(key, f"{shown(key)} is not a roll; write it like `3` or `2-5`")


def _rolled_again(cell: Text, name: str) -> Text:
    """Turn a result such as `Roll twice` into rolls on its own table, which is called `name`."""
    if not (found := _ROLL_AGAIN.fullmatch(cell)):
        return cell
    times = 3 if found[1].lower().startswith(("three", "3")) else 2
    return Text(" and ".join([f"$({name})"] * times), cell.place)


def _result(cells: list[Text]) -> Text | Seq:
    """Return a row's cells as a list, or as one text if the table has no columns."""
    return _seq(cells, cells[0].place) if len(cells) > 1 and any(cells) else cells[0]


def _weighted(draft: TableDraft, job: ImportJob) -> dict[str, Any]:
    """Return the keys that give a table its weights: `weights`, or `rows` and a `weight` column."""
    pairs = list(zip(draft.rows, draft.weights, strict=True))
    if draft.columns:
        column = Text("chance" if find_name("weight", draft.columns) else "weight", draft.place)
        draft.columns = [*draft.columns, column]
        rows = [_result([*row, Text(str(weight), row[0].place)]) for row, weight in pairs]
        return {"weight": column, "rows": _seq(rows, draft.place)}
    totals: dict[Text, int] = {}
    for (result,), weight in pairs:
        if result in totals:
            job.tracker.remark(result, "added the weight of {} to that of the same result above")
        totals[result] = totals.get(result, 0) + weight
    weights = _map(draft.place)
    weights.update({result: Text(str(total), result.place) for result, total in totals.items()})
    return {"weights": weights}


def _chances(draft: TableDraft, job: ImportJob) -> Map:
    """Return each result with its own chance. A row's further cells go in brackets."""
    chances, draft.columns = _map(draft.place), []
    for (first, *others), chance in zip(draft.rows, draft.chances, strict=True):
        more = ", ".join(filter(None, others))
        result = Text(f"{first} ({more})" if more else first, first.place)
        if result in chances:
            job.problems.add(first, f"{shown(result)} has a row already; word one differently")
        chances[result] = chance
    return chances


def _keyed(draft: TableDraft) -> Map:
    """Return the rows by their rolls. Neighbours with the same result are joined into one row."""
    merged: list[tuple[Text, list[Text]]] = []
    for typed, cells in zip(draft.keys, draft.rows, strict=True):
        low, high = _ends(typed)
        start, end = _ends(merged[-1][0]) if merged else ("", "")
        follows = low and end and int(end) + 1 == int(low) <= int(high)
        tidy = typed if not low else low if low == high else f"{low}-{high}"
        if follows and any(cells) and cells == merged[-1][1]:
            merged[-1] = (joined_rolls(f"{start}-{high}", merged[-1][0], tidy), merged[-1][1])
        else:
            merged.append((Text(tidy, typed.place), cells))
    rows = _map(draft.place)
    for key, cells in merged:
        rows[_Repeated(key, key.place) if key in rows else key] = _result(cells)
    return rows


def _ends(key: str) -> tuple[str, str]:
    """Return the low and high end of a plain number or range as typed, or two empty texts."""
    found = _PLAIN_KEY.fullmatch(key)
    return (found[1], found[2] or found[1]) if found else ("", "")
