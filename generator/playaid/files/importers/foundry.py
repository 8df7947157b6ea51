"""Foundry VTT roll tables, from version 0.7 to 13, with the odds that Foundry gives them."""

import re
from bisect import bisect_left
from itertools import pairwise
from typing import Any, NamedTuple

from playaid.errors import fault
from playaid.files.importers.dice_choice import settle_dice
from playaid.files.importers.drafts import ImportJob, TableDraft
from playaid.files.importers.foundry_text import ResultWording, formula_dice
from playaid.files.importers.gaps import roll_gaps_again, trim_to_dice
from playaid.files.importers.structured_files import items, roll_key, words
from playaid.files.importers.table_data import table_file
from playaid.files.importers.weights import weigh
from playaid.files.read.grids.cell_grid import MOST_CELLS
from playaid.messages import shown
from playaid.model.rolls.ranges import RollRange, listed, parse_spans
from playaid.positions import Map, Place, Text, place_of

_ADDED = re.compile(r"\s?[+-]\s?@[\w.]+")


class _Result(NamedTuple):
    """One result of a table, with the rolls that give it."""

    span: RollRange
    text: Text


def from_foundry(entries: list[Any], job: ImportJob) -> Map:
    """Reads exported roll tables."""
    tables = _tables(entries, job)
    names = job.name_tables([[words(table, "name") or job.stem] for table in tables])
    known: dict[str, str] = {}
    for table, name in zip(tables, names, strict=True):
        known |= {key: name for key in (words(table, "name"), words(table, "_id")) if key}
    wording, job.several = ResultWording(known, job), len(tables) > 1
    drafts = [_draft(table, wording, job) for table in tables]
    return table_file(drafts, names, job)


def _tables(entries: list[Any], job: ImportJob) -> list[Any]:
    """A `.db` file has a line for each change, and the last for an id holds."""
    latest: dict[object, Any] = {}
    for n, entry in enumerate(entries):
        latest[(job.file.endswith(".db") and words(entry, "_id")) or n] = entry
    tables = [entry for entry in latest.values() if items(entry, "results")]
    kept = set(map(id, tables))
    others = (words(entry, "name") for entry in entries if id(entry) not in kept)
    job.tracker.skip(others, "which has no results, or was replaced or deleted further on")
    if not tables:
        raise fault(Place(job.file), "this Foundry VTT export holds no table with results")
    return tables


def _draft(table: Any, wording: ResultWording, job: ImportJob) -> TableDraft:
    name, formula = words(table, "name"), words(table, "formula")
    draft = TableDraft(name.place, name, about=wording.about(words(table, "description")))
    results = items(table, "results")
    texts = [wording.result(result) for result in results]
    if words(table, "replacement") == "false":
        job.tracker.remark(name, "Foundry draws each result of {} once; here they may repeat")
    if not formula and not job.roll:
        # Foundry lays such a table out by weight before it rolls.
        draft.rows = [[text] for text in texts]
        return weigh(draft, [words(r, "weight") or Text("1", name.place) for r in results], job)
    ranged = _ranged(results, texts, draft, job)
    if formula:
        draft.roll = Text(_dice(formula), formula.place)
        draft.modifier = "true" if "@" in formula else ""
    for span, text in _drawn_together(ranged, job):
        draft.keys.append(Text(str(span), text.place))
        draft.rows.append([text])
    settle_dice(draft, job)
    if not draft.modifier:
        job.tracker.skip(trim_to_dice(draft), "which its table's dice never reach")
        roll_gaps_again(draft, job)
    return draft


def _dice(formula: str) -> str:
    """What we cannot roll is passed on so that it is refused by name."""
    plain = _ADDED.sub("", formula)
    explodes = re.search(r"\dx", plain, re.IGNORECASE)  # which we would take for "times"
    return formula_dice(plain) or (f"{formula} (exploding)" if explodes else formula)


def _ranged(
    results: list[Any], texts: list[Text], draft: TableDraft, job: ImportJob
) -> list[_Result]:
    ranged = []
    for result, text in zip(results, texts, strict=True):
        key = roll_key(*[*items(result, "range"), None, None][:2])
        spans = parse_spans(key or "")
        if spans and spans[0].low <= spans[0].high:
            ranged.append(_Result(spans[0], text))
        elif spans:
            job.tracker.skip([text], "which has a backward range, so Foundry never draws it")
        else:
            where = place_of(text, draft.place)
            job.problems.add(where, f"{shown(text)} has no range; give it one, such as [1, 3]")
    return ranged


def _drawn_together(results: list[_Result], job: ImportJob) -> list[_Result]:
    """Foundry draws every result whose range holds the roll."""
    edges = sorted({edge for span, _ in results for edge in (span.low, span.high + 1)})
    drawn: list[list[Text]] = [[] for _ in edges[1:]]
    size = 0
    for span, text in results:
        stretches = range(bisect_left(edges, span.low), bisect_left(edges, span.high + 1))
        if (size := size + len(stretches)) > MOST_CELLS:
            raise fault(text, "too many of this table's ranges overlap; split it")
        for n in stretches:
            drawn[n].append(text)
    rows, joined = [], []
    for (low, end), texts in zip(pairwise(edges), drawn, strict=True):
        if texts:
            text = Text(" and ".join(filter(None, texts)), texts[0].place)
            rows.append(_Result(RollRange(low, end - 1), text))
            joined += rows[-1:] * (len(texts) > 1)
    if joined:
        rolls = listed([row.span for row in joined])
        job.note(joined[0].text, f"joined the results for {rolls}: Foundry draws them together")
    return rows
