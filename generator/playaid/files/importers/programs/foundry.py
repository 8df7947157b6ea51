"""Reads Foundry VTT roll tables, from version 0.7 to 13, with the odds that Foundry gives them."""

import re
from bisect import bisect_left
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from playaid.errors import fault
from playaid.files.importers.common.dice_choice import settle_dice
from playaid.files.importers.common.drafts import ImportJob, TableDraft, slug
from playaid.files.importers.common.notation import inclusive, inline_roll, program_dice
from playaid.files.importers.common.placeholders import NOT_PLAIN
from playaid.files.importers.common.table_data import table_file
from playaid.files.importers.common.weights import roll_gaps_again, trim_to_dice, weigh
from playaid.files.importers.programs.documents import items, roll_key, words
from playaid.files.read.grids.cell_grid import MOST_CELLS
from playaid.files.read.grids.html_text import html_words
from playaid.messages import shown
from playaid.model.rolls.ranges import RollRange, listed, parse_spans
from playaid.model.values import titled
from playaid.positions import Map, Place, Text, place_of

_ADDED = re.compile(r"\s?[+-]\s?@[\w.]+")
_LABEL = r"(?:\{([^{}]*)\})?"
_BRACKETED = r"((?:[^\[\]]|\[[^\[\]]*\]){1,300})"
_INLINE_ROLL = re.compile(rf"\[\[(/\w+ )?{_BRACKETED}\]\]{_LABEL}")
_LINK = re.compile(rf"[@&](\w{{1,30}})\[{_BRACKETED}\]{_LABEL}")
_MENTION = re.compile(r"\b(?:on|see|consult)(?: the)? $", re.IGNORECASE)
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|#.*")
_EXPLODES = re.compile(r"(d(\d+))x(o?)(?:=?\2)?(?![\w<>=])", re.IGNORECASE)  # on its top face
_TESTS_DICE = re.compile(r"(?<=\d)(rr?|cs)([<>]?=?)(\d{1,4})", re.IGNORECASE)
_ID = re.compile(r"(?=.*\d|.+[A-Z].*[A-Z])[A-Za-z0-9]{16}")
_UNNAMED = "(link)"


class _Result(NamedTuple):
    """One result of a table, with the rolls that give it."""

    span: RollRange
    text: Text


class ResultWording:
    """Turns Foundry's results into text without HTML or ids, with their rolls as placeholders.

    `known` gives our name for each table's name and id.
    """

    def __init__(self, known: dict[str, str], job: ImportJob) -> None:
        self.known, self.job = known, job
        self._compendiums: set[str] = set()  # those already noted

    def about(self, markup: Text) -> str:
        """Return a table's description as plain text, with the labels of its links and rolls."""
        text = _LINK.sub(partial(self._label, markup), self._shown(markup))
        return _INLINE_ROLL.sub(lambda found: found[3] or found[2], text)

    def result(self, result: Any) -> Text:
        """Return the text of one result, which is a placeholder if it points to a table."""
        name, text = words(result, "name"), words(result, "description", "text")
        place = (name or text).place
        if words(result, "type").lower() not in ("", "0", "text"):
            if table := self._table_of(result, name or text):
                self.job.tracker.skip([text] if name else [], "which describes a linked table")
                return Text(f"$({table})", place)
            if not name and not text:
                return Text(
                    self._unnamed(name, words(result, "documentUuid", "documentId", "resultId")),
                    place,
                )
        parts = dict.fromkeys(self._converted(part) for part in (name, text))
        secret = text and not any(parts) and html_words(text)[1]
        return Text("(secret)" if secret else ": ".join(filter(None, parts)), place)

    def _table_of(self, result: Any, label: Text) -> str:
        """Return the name of the table that a result points to, or "" if it points to none."""
        uuid = words(result, "documentUuid")
        target = uuid.rpartition(".")[2] or words(result, "documentId", "resultId")
        collection = words(result, "documentCollection", "collection")
        name = html_words(label)[0]
        if "RollTable." in uuid or collection == "RollTable":
            return self.known.get(target) or self.known.get(name) or slug(name)
        # Before version 13, a result names its compendium but not what that holds.
        if not uuid and "." in collection and target in self.known:
            return self.known[target]
        if not uuid and "." in collection and collection not in self._compendiums:
            self._compendiums.add(collection)
            self.job.note(
                label,
                f"kept links into {shown(collection)}, such as {shown(name)}, as text; if they are "
                "tables, export them in one file with this one",
            )
        return ""

    def _shown(self, markup: Text) -> str:
        """Return the words of some HTML, and note any secret section that is left out."""
        text, secret = html_words(markup)
        self.job.tracker.skip([Text(secret, markup.place)], "which is a secret section")
        return text

    def _converted(self, markup: Text) -> str:
        """Return the words of some HTML, with its rolls and links to tables as placeholders."""
        text = self._shown(markup).replace("$(", "$$(")
        text = _INLINE_ROLL.sub(partial(self._roll, markup), text)
        return " ".join(_LINK.sub(partial(self._link, markup), text).split())

    def _roll(self, markup: Text, found: re.Match[str]) -> str:
        formula = _FLAVOUR.sub("", found[2]).strip()
        if roll := inline_roll(formula_dice(formula)):
            # The label is what Foundry shows, as in `[[/r 2d6]]{2d6 wolves}`; its words stay.
            rest = (found[3] or "").strip().removeprefix(formula).strip()
            return f"{roll} {rest}" if rest and not formula_dice(rest) else roll
        self.job.tracker.remark(Text(found[0], markup.place), NOT_PLAIN)
        return found[3] or formula

    def _link(self, markup: Text, found: re.Match[str]) -> str:
        """Return a roll on the linked table, or the link's label if it is only mentioned."""
        target = found[2].rpartition(".")[2]
        to_table = "RollTable" in found[1] + found[2]
        name = self.known.get(target) if to_table or _ID.fullmatch(target) else None
        label = self._label(markup, found)
        if to_table and found[0] == found.string and label != _UNNAMED:
            return f"$({name or slug(label)})"
        mentioned = _MENTION.search(found.string[max(found.start() - 20, 0) : found.start()])
        return f"$({name})" if name and not mentioned else label

    def _label(self, markup: Text, found: re.Match[str]) -> str:
        """Return a link's label, or else the name of what it links to if the file holds that."""
        address = found[2].partition("#")[0]
        if found[1] == "Embed":
            address = address.partition(" ")[0]
        target = address.rpartition(".")[2]
        is_id = _ID.fullmatch(target) or (found[1] in ("UUID", "Embed") and " " not in target)
        if found[3] or not is_id:
            return found[3] or target
        return titled(self.known.get(target, "")) or self._unnamed(markup, found[0])

    def _unnamed(self, where: Text, what: str) -> str:
        """Return the stand-in for a link whose name is unknown, and note it."""
        note = f"wrote `{_UNNAMED}` for {{}}, as the name of what it links to is not in this file"
        self.job.tracker.remark(Text(what, where.place), note)
        return _UNNAMED


def from_foundry(entries: list[Any], job: ImportJob) -> Map:
    """Return exported roll tables as the data of a table file."""
    tables = _tables(entries, job)
    names = job.name_tables([[words(table, "name") or job.stem] for table in tables])
    known: dict[str, str] = {}
    for table, name in zip(tables, names, strict=True):
        known |= {key: name for key in (words(table, "name"), words(table, "_id")) if key}
    wording, job.several = ResultWording(known, job), len(tables) > 1
    drafts = [_draft(table, wording, job) for table in tables]
    return table_file(drafts, names, job)


def _tables(entries: list[Any], job: ImportJob) -> list[Any]:
    """Return the entries that have results. In a `.db` file, the last line for an id counts."""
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
    """Return a table's formula in our notation, or as typed so that it is refused by name."""
    plain = _ADDED.sub("", formula)
    explodes = re.search(r"\dx", plain, re.IGNORECASE)  # which we would take for "times"
    return formula_dice(plain) or (f"{formula} (exploding)" if explodes else formula)


def _ranged(
    results: list[Any], texts: list[Text], draft: TableDraft, job: ImportJob
) -> list[_Result]:
    """Return the results with their ranges. One that has none is reported."""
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
    """Join the results whose ranges overlap, as Foundry draws all that hold the roll."""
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


def formula_dice(formula: str) -> str | None:
    """Return a Foundry formula in our notation, or None if that cannot say it."""
    formula = _EXPLODES.sub(r"\1!\3", _FLAVOUR.sub("", formula))
    return program_dice(_TESTS_DICE.sub(_in_our_signs, formula))


def _in_our_signs(found: re.Match[str]) -> str:
    """Rewrite Foundry's `r` (roll again once), `cs` (count) and strict `<` and `>` in our way."""
    what, sign, number = found[1].lower(), found[2], int(found[3])
    sign = sign or ("=" if what == "cs" else "")
    test = inclusive(sign, number) if sign in ("<", ">") else f"{sign}{number}"
    return {"r": "ro", "rr": "rr", "cs": ""}[what] + test
