"""Finds the roles of a bestiary's columns, and sorts an entry into a fight's needs and the rest."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from playaid.files.read.lists.nested_cells import Flattener, Paragraph, is_link, is_prose
from playaid.files.read.lists.selection import ListRow, squeezed
from playaid.model.bestiary import (
    Passage,
    Stat,
    StatBlock,
    d20_modifier,
    leading_number,
    short_label,
    vocabulary,
)
from playaid.model.text.cell_text import as_displayed
from playaid.model.text.inline import clean

_FEW_STATS = 8  # so many all go on the stat line
_LONGEST_STAT = 40
_DASHES = ("-", "–", "—")
_MODIFIER = "mod"  # `STR_mod` goes with `STR`
_VALUE_KEYS = ("value", "average", "max", "ac")


class Roles(NamedTuple):
    """The header of the column that has each role in an entry, or "" if none has it."""

    name: str
    hit_points: str
    hit_dice: str
    armour: str
    initiative: str
    size: str
    number: str
    attacks: tuple[str, ...]
    stat_line: tuple[str, ...]
    is_line_chosen: bool  # the pack has listed the stat line's columns
    is_d20: bool


class Entry(NamedTuple):
    """A bestiary's row, with the roles of its columns."""

    row: ListRow
    roles: Roles

    def words(self, header: str) -> str:
        """Return a cell as one line. A record such as `{average: 7, formula: 2d6}` is `7 (2d6)`."""
        return _one_line(self.row.get(header))


def _one_line(cell: Any) -> str:
    if isinstance(cell, str):
        return " ".join(clean(as_displayed(cell)).split())
    if isinstance(cell, list):
        return ", ".join(filter(None, map(_one_line, cell)))
    if not isinstance(cell, dict):
        return ""
    if not (key := next((key for key in (*_VALUE_KEYS, "name") if cell.get(key)), None)):
        return _one_line(list(cell.values()))
    others = [] if key == "name" else [part for other, part in cell.items() if other != key]
    # A type such as `armor` only says that the armour's name follows.
    rest = _one_line([part for part in others if isinstance(part, list)] or others)
    return f"{_one_line(cell[key])} ({rest})" if rest else _one_line(cell[key])


@lru_cache(maxsize=1024)
def roles_of(headers: tuple[str, ...], chosen: tuple[tuple[str, str], ...]) -> Roles:
    """Return the roles of an entry's filled columns. `chosen` has the pack's own choices."""
    usual, present = vocabulary(), {squeezed(header): header for header in reversed(headers)}
    spoken_for = {squeezed(name) for _, name in chosen}

    def columns(role: str, names: Iterable[str]) -> list[str]:
        own = [squeezed(name) for each, name in chosen if each == role]
        wanted = own or [name for name in map(squeezed, names) if name not in spoken_for]
        return [present[name] for name in dict.fromkeys(wanted) if name in present]

    single = {role: "".join(columns(role, names)[:1]) for role, names in usual.columns.items()}
    if not single["name"] and headers and not any(role == "name" for role, _ in chosen):
        single["name"] = "" if headers[0] in single.values() else headers[0]
    # Among scores called S, D and C, a `D` is not the damage.
    attacks = [h for h in columns("attacks", usual.attacks) if len(h) > 1 or "c" not in present]
    return Roles(
        **single,
        attacks=tuple(sorted(attacks, key=headers.index)),
        stat_line=tuple(columns("stat_line", usual.stat_line)),
        is_line_chosen=any(role == "stat_line" for role, _ in chosen),
        is_d20=any(squeezed(sign) in present for sign in usual.d20.signs),
    )


def sort_block(entry: Entry) -> StatBlock:
    """Return an entry's cells as a short stat line, its attacks, and everything else."""
    roles = entry.roles
    stats: dict[str, Stat] = {}
    attacks: list[Passage] = []
    passages: list[Passage] = []
    for header, paragraphs in _printed_cells(entry):
        label, (name, text) = short_label(header), paragraphs[0]
        if header in roles.attacks:
            attacks += [Passage(label, *paragraph) for paragraph in paragraphs]
        elif name or paragraphs[1:] or not label or is_prose(text):
            passages += [Passage(label, *paragraph) for paragraph in paragraphs]
        else:
            stats[header] = Stat(label, text)
    line = _stat_line(stats, roles)
    return StatBlock(
        hit_label=short_label(roles.hit_points or vocabulary().columns["hit_points"][0]),
        armour=entry.words(roles.armour),
        initiative=_initiative(entry, stats.values()),
        size=_size(entry, stats.values()),
        stat_line=tuple(stats[header] for header in line),
        attacks=tuple(attacks),
        details=tuple(stat for header, stat in stats.items() if header not in line),
        passages=tuple(passages),
    )


def _stat_line(stats: dict[str, Stat], roles: Roles) -> list[str]:
    """Return the headers of the figures that a fight needs."""
    if roles.is_line_chosen:
        return [header for header in roles.stat_line if header in stats]
    first = (roles.armour, roles.hit_dice, roles.hit_points, roles.initiative, *roles.stat_line)
    brief = [header for header, stat in stats.items() if len(stat.value) <= _LONGEST_STAT]
    wanted = [*first, *(brief if len(stats) <= _FEW_STATS else ())]
    return [header for header in dict.fromkeys(wanted) if header in stats]


def _printed_cells(entry: Entry) -> Iterator[tuple[str, list[Paragraph]]]:
    """Yield the header and paragraphs of each cell that is worth printing."""
    roles, row = entry.roles, dict(_with_scores(_as_text(entry.row)))
    flattener = Flattener(row.values(), least_seen=1)
    unprinted = {*map(squeezed, vocabulary().unprinted)} - {*map(squeezed, roles.stat_line)}
    for header, cell in row.items():
        is_second = roles.hit_dice and header != roles.hit_dice and short_label(header) == "HD"
        if header == roles.name or squeezed(header) in unprinted or is_link(cell) or is_second:
            continue
        if header in (roles.armour, roles.hit_points, roles.hit_dice, roles.size):
            cell = entry.words(header)
        found = flattener.paragraphs(header, cell) if cell and cell not in _DASHES else []
        if paragraphs := list(filter(any, found)):
            yield header, paragraphs


def _as_text(data: Any) -> Any:
    """Return JSON's data with every value as clean text, as the other readers give it."""
    if isinstance(data, dict):
        return {clean(key): _as_text(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_as_text(part) for part in data]
    if isinstance(data, bool):
        return "true" if data else None
    return data and clean(as_displayed(data))


def _with_scores(row: ListRow) -> Iterator[tuple[str, Any]]:
    """Yield the cells, with a list of ability scores spread out, and modifiers by their scores."""
    d20, by_name = vocabulary().d20, {squeezed(header): cell for header, cell in row.items()}
    for header, cell in row.items():
        name = squeezed(header)
        is_scores = name in map(squeezed, d20.score_lists)
        if is_scores and isinstance(cell, list) and len(cell) == len(d20.scores):
            yield from zip(d20.scores, cell, strict=True)
        elif is_scores and isinstance(cell, dict):
            yield from cell.items()
        elif isinstance(cell, str) and isinstance(mod := by_name.get(name + _MODIFIER), str):
            yield header, f"{cell} ({mod.strip('()')})"
        elif not (name.endswith(_MODIFIER) and by_name.get(name.removesuffix(_MODIFIER))):
            yield header, cell


def _initiative(entry: Entry, stats: Iterable[Stat]) -> int | None:
    if entry.roles.initiative or not entry.roles.is_d20:
        return leading_number(entry.words(entry.roles.initiative))
    agility = vocabulary().d20.agility
    return d20_modifier(next((value for label, value in stats if label.upper() == agility), ""))


def _size(entry: Entry, stats: Iterable[Stat]) -> str:
    """Return the entry's size, from its own column or from a type such as `Large beast`."""
    types = (value.split()[0] for label, value in stats if label == "Type" and value.strip())
    sizes = (word for word in types if word.lower() in vocabulary().token_sizes)
    return entry.words(entry.roles.size) or next(sizes, "")
