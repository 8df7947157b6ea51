"""Reads Datasworn oracles, as source YAML or built JSON, in versions 0.0 and 0.1."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from playaid.errors import fault
from playaid.files.importers.common.dice_choice import rollable, settle_dice
from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.notation import program_dice
from playaid.files.importers.common.placeholders import MOST_ROLLS
from playaid.files.importers.common.table_data import table_file
from playaid.files.importers.common.weights import roll_gaps_again, trim_to_dice
from playaid.files.importers.programs.documents import get, items, roll_key, words
from playaid.files.read.grids.markdown_tables import plain
from playaid.messages import shown
from playaid.model.text.cell_text import cell
from playaid.positions import Map, Place, Text

_LINK = re.compile(r"\[([^\[\]]*)\]\(([^()\s]*)\)")
_SLOT = re.compile(r"\{\{\w+[>:]([^{}]+)\}\}")
_ROLL_AGAIN = re.compile(
    r"\s*\(?roll (?:twice|again|\w+ times)(?: more)?(?: on this table)?(?:[.;)]|$)", re.IGNORECASE
)
_TEXTS = ("text", "text2", "text3")
_SECTIONS = "rules moves assets truths npcs atlas rarities delve_sites site_domains site_themes"
_WRAPPERS = ("contents", "collections", "oracles", "options", "abilities", "table")
_PROSE = ("description", "match", "recommended_rolls", "suggestions", "embed_table")


class _Oracle(NamedTuple):
    """One rollable oracle, and where it is in the document."""

    path: tuple[str, ...]
    node: Any
    owner: str  # the name of the collection, move, asset or truth that holds it
    labels: Any  # the column labels of its collection


class _Roll(NamedTuple):
    """A further roll that a row asks for."""

    oracle: str
    placeholder: str


def from_datasworn(data: Any, job: ImportJob) -> Map:
    """Return the oracles of a Datasworn document as the data of a table file."""
    sections = [key for key in _SECTIONS.split() if get(data, key)]
    whole_file = not sections and not get(data, "oracles")
    listed = list(_oracles(data if whole_file else get(data, "oracles"), ()))
    embedded = [oracle for key in sections for oracle in _oracles(get(data, key), (key,))]
    oracles = listed + embedded
    if not oracles:
        raise fault(Place(job.file), "this Datasworn file holds no oracle with `rows`")
    own = [o.path[-1] if o.path else words(o.node, "name") or job.stem for o in listed]
    choices = [[name, " ".join(o.path)] for name, o in zip(own, listed, strict=True)]
    names = job.name_tables(choices + [[" ".join(dict.fromkeys(o.path))] for o in embedded])
    known, job.several = _Names(words(data, "_id"), oracles, names), len(oracles) > 1
    drafts = [_draft(o, name, known, job) for o, name in zip(oracles, names, strict=True)]
    _fill_variants(known, job)
    _note_unread(sections, oracles, job)
    return table_file(drafts, names, job)


def _oracles(
    node: Any, path: tuple[str, ...], owner: str = "", labels: Any = None
) -> Iterator[_Oracle]:
    """Yield every oracle at or below `node`, which lies at `path`."""
    if items(node, "rows"):
        yield _Oracle(path, node, owner, labels)
    elif isinstance(node, dict):
        owner, labels = words(node, "name") or owner, get(node, "column_labels")
        for key, child in node.items():
            # These only wrap what they hold, unless an oracle has one as its own key.
            wraps = key in _WRAPPERS and not (items(child, "rows") and key != "table")
            if key != "<<":
                yield from _oracles(child, path if wraps else (*path, key), owner, labels)
    elif isinstance(node, list):
        for number, child in enumerate(node, 1):
            yield from _oracles(child, (*path, str(number)), owner)


class _Names:
    """Finds our name for the oracle that a Datasworn id points to."""

    def __init__(self, package: str, oracles: list[_Oracle], names: list[str]) -> None:
        self.package = package
        self.by_id: dict[str, str] = {}
        self.by_path: dict[str, str] = {}
        self.oracles = dict(zip(names, oracles, strict=True))
        # By an oracle's name and other dice that a row rolls on it, the table made for that roll.
        self.variants: dict[tuple[str, Text], str] = {}
        for oracle, name in zip(oracles, names, strict=True):
            self.by_path["/".join(oracle.path)] = name
            ids = [get(oracle.node, "_id"), get(oracle.node, "replaces")]
            for one in [*ids, *items(oracle.node, "replaces")]:
                if isinstance(one, str):
                    self.by_id[one.rpartition(":")[2]] = name

    def get(self, identifier: str) -> str | None:
        """Return the table's name for an id, or None if that oracle is not in this file.

        Source files have no ids, so there `oracle_rollable:game/core/action` is found by its path.
        """
        address = identifier.rpartition(":")[2]
        package, _, path = address.partition("/")
        if address in self.by_id or self.package.partition("/")[0] not in ("", package):
            return self.by_id.get(address)
        return self.by_path.get(path.removeprefix("oracles/"))


def _note_unread(sections: list[str], oracles: list[_Oracle], job: ImportJob) -> None:
    """Note the sections and fields of the file that no table holds."""
    file = Place(job.file)
    if sections:
        job.note(file, f"skipped all but the oracles in {', '.join(map(shown, sections))}")
    rows = [row for oracle in oracles for row in items(oracle.node, "rows")]
    nodes = [*(oracle.node for oracle in oracles), *rows]
    held = {key for node in nodes if isinstance(node, dict) for key in node if node[key]}
    if fields := [key for key in _PROSE if key in held]:
        job.note(file, f"skipped the oracles' {', '.join(map(shown, fields))}")


def _fill_variants(known: _Names, job: ImportJob) -> None:
    """Fill in the tables for further rolls that have their own dice. Each may need more of them."""
    done = 0
    while done < len(known.variants):
        (name, dice), variant = list(known.variants.items())[done]
        draft = _rows(known.oracles[name], name, known, job)
        draft.title, draft.roll = f"{draft.title} ({dice})", _dice(dice)
        trim_to_dice(draft)
        roll_gaps_again(draft, job)
        job.further_tables[variant] = draft
        job.check_rows(sum(len(each.rows) for each in job.further_tables.values()))
        done += 1


def _dice(typed: Text) -> Text:
    return Text(program_dice(typed or "1d100") or typed, typed.place)


def _draft(oracle: _Oracle, name: str, known: _Names, job: ImportJob) -> TableDraft:
    draft = _rows(oracle, name, known, job)
    settle_dice(draft, job)
    # A gap in a source file is for its author to mend, but a published one cannot be.
    if get(oracle.node, "_id"):
        roll_gaps_again(draft, job)
    return draft


def _rows(oracle: _Oracle, name: str, known: _Names, job: ImportJob) -> TableDraft:
    """Return a draft with the oracle's title, dice and rows, as they stand in the file."""
    node, title = oracle.node, words(oracle.node, "name")
    draft = TableDraft(title.place, title or oracle.owner, about=plain(words(node, "summary")))
    if words(node, "oracle_type").startswith("column") and oracle.owner:
        draft.title = f"{oracle.owner}: {title}"
    draft.roll = _dice(words(node, "dice"))
    rows = items(node, "rows")
    fields = [key for key in _TEXTS if key == "text" or any(words(row, key) for row in rows)]
    if len(fields) > 1:
        labels = get(node, "column_labels") or oracle.labels
        draft.columns = [words(labels, key) or Text(key, title.place) for key in fields]
    for row in rows:
        ends = get(row, "roll") or row
        if key := roll_key(get(ends, "min"), get(ends, "max")):
            draft.keys.append(key)
            draft.rows.append([_cell(row, field, name, known, job) for field in fields])
        else:
            texts = [words(row, field) for field in (*_TEXTS, "result")]
            job.tracker.skip(texts, "which has no roll")
    return draft


def _cell(row: Any, field: str, own: str, known: _Names, job: ImportJob) -> Text:
    """Return one `field` of a row of the table `own`, with its further rolls as placeholders."""
    typed = words(row, field, "result") if field == "text" else words(row, field)
    typed = cell(typed, typed.place)
    template = words(get(row, "template"), field, "result" if field == "text" else field)
    if template and all(map(known.get, _SLOT.findall(template))):
        filled = _SLOT.sub(lambda slot: f"$({known.get(slot[1])})", _escaped(template))
        return Text(filled, typed.place)
    rolls = _further_rolls(row, own, known, job) if field == "text" else []
    whole = not _LINK.sub("", typed).strip(" +")

    def link(found: re.Match[str]) -> str:
        """Put a further roll where its oracle is linked to, so that it is not added at the end."""
        name = known.get(found[2])
        if roll := next((roll for roll in rolls if roll.oracle == name), None):
            rolls.remove(roll)
            return roll.placeholder
        return f"$({name})" if name and whole else found[1]

    text = plain(_LINK.sub(link, _escaped(typed)))
    if more := " and ".join(roll.placeholder for roll in rolls):
        rest = _ROLL_AGAIN.sub("", text).strip()
        if rest and rest != text:
            text = f"{more}. {rest[0].upper()}{rest[1:]}"
        else:
            text = _followed_by(rest.rstrip(",:"), more)
    return Text(text, typed.place)


def _followed_by(text: str, rolls: str) -> str:
    """Return a row's text with `rolls` after it, behind a colon unless it ends a sentence."""
    return f"{text} {rolls}".strip() if text[-1:] in ".?!" else f"{text}: {rolls}"


def _escaped(text: str) -> str:
    return text.replace("$(", "$$(")


def _further_rolls(row: Any, own: str, known: _Names, job: ImportJob) -> list[_Roll]:
    """Return the rolls on oracles that a row of the table `own` asks for."""
    rolls = []
    # Another column may say when, and how often, to roll.
    explained = {
        known.get(link[1]) for key in _TEXTS[1:] for link in _LINK.findall(words(row, key))
    }
    for roll in items(row, "oracle_rolls"):
        target, times = words(roll, "oracle"), words(roll, "number_of_rolls", "times") or "1"
        name = known.get(target) if target else own
        if name is None:
            job.tracker.remark(target, "made no roll on {}, which is no oracle of this file")
        elif name in explained and words(roll, "auto") == "false":
            continue
        elif times in map(str, range(1, MOST_ROLLS + 1)):
            table = _table_for(name, words(roll, "dice"), known, job)
            if times != "1" and _must_differ(roll):
                rolls.append(_Roll(name, f"$({times} different {table})"))
            else:
                rolls += [_Roll(name, f"$({table})")] * int(times)
        else:
            job.problems.add(times, f"{shown(times)} rolls; write from 1 to {MOST_ROLLS}")
    return rolls


def _must_differ(roll: Any) -> bool:
    """Return whether a repeated result is rolled again, which is Datasworn's default."""
    return words(roll, "duplicates") in ("", "reroll")


def _table_for(name: str, dice: Text, known: _Names, job: ImportJob) -> str:
    """Return the table to roll on for the oracle `name`. Other `dice` than its own need a copy."""
    own = _dice(words(known.oracles[name].node, "dice"))
    if not dice or rollable(_dice(dice)) == rollable(own):
        return name
    if (name, dice) not in known.variants:
        known.variants[name, dice] = job.add_table(f"{name} on {dice}", TableDraft(dice.place))
    return known.variants[name, dice]
