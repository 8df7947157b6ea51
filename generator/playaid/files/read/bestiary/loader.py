"""Reads a pack's bestiary: finds each entry's name and hit points, and notes what was taken."""

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from pathlib import Path

from playaid.errors import Problems, fault
from playaid.files.read.bestiary.stat_blocks import Entry, Roles, roles_of, sort_block
from playaid.files.read.grids.cell_grid import summarised
from playaid.files.read.lists.row_files import list_files, rows_in_files
from playaid.files.read.lists.selection import (
    ListRow,
    Selection,
    headers_of,
    listed,
    make_row,
    squeezed,
)
from playaid.files.read.text.text_files import read_text
from playaid.mends import Advice, Example
from playaid.messages import counted, shown, suggestion
from playaid.model.bestiary import Bestiary, HitPoints, Monster, name_words, vocabulary
from playaid.model.pack_file import NO_COLUMN, BestiarySpec
from playaid.model.rolls.dice import Dice, DiceError, parse_dice, require_dice
from playaid.positions import Place, place_of

_DICE = re.compile(r"(?<![\w/])\d*[dw]\d+(?: ?[+−–-] ?(?:\d*d)?\d+)*(?!\w)", re.IGNORECASE)
_BROKEN_DICE = re.compile(r"\d+ ?d(?![a-z\d])|d\d+ ?[+-] ?(?:$|\))", re.IGNORECASE)
_ASIDE = r"[\s*†]*(?:$|[(\[,;]|hd\b)"
_LEVELS = re.compile(
    rf"(\d{{1,3}})(?:(?<=\b1)/([248]))?[* ]*(?:([+−–-]) ?(\d{{1,3}}))?{_ASIDE}", re.I
)
_POINTS = re.compile(rf"(\d{{1,6}})(?:\.0+|/\d+)?(?: ?[^\W\d]+(?: [^\W\d]+)?\.?)?{_ASIDE}")
_POINTS_AMONG_DICE = re.compile(r"(?<![\w-])(\d{1,6}) ?(?:hp|hit points?)\b", re.IGNORECASE)
_FRACTIONS = str.maketrans({"½": "1/2", "¼": "1/4", "⅛": "1/8"})
_DECIMAL = re.compile(r"^\d{1,3}\.\d{1,3}")  # a spreadsheet holds a half as 0.5
_JSON_LIST = re.compile(r'\s*(?:\{[^\[\]{}]*"results"\s*:\s*)?\[\s*(?=\{)')
_JSON_GAP = re.compile(r"\s*([,\]])\s*")
_MOST_NAMED = 6


def read_bestiary(
    spec: BestiarySpec, locate: Callable[[str], Path], problems: Problems
) -> Bestiary:
    """Return the bestiary that a pack names. `locate` finds one of the pack's files."""
    selection, where = Selection.of(spec), place_of(spec.file[0])
    usual = [name for names in vocabulary().columns.values() for name in names]
    rows: list[ListRow] = []
    for name in spec.file:
        paths = list_files([name], locate, problems)
        quick = _json_rows(paths[0], problems) if len(paths) == 1 and not spec.sheet else None
        rows += quick or rows_in_files(paths, place_of(name), usual, None, selection, problems)
    rows = selection.apply(rows, problems)
    chosen = _chosen_columns(spec, headers := headers_of(rows))
    entries = [Entry(row, roles_of(tuple(h for h in row if row[h]), chosen)) for row in rows]
    monsters = _distinct(_monsters(entries, _hit_die(spec), problems), problems)
    _note_columns(entries, len(monsters), where, problems)
    return Bestiary(monsters, headers, chosen, any(entry.roles.is_d20 for entry in entries))


def _json_rows(path: Path, problems: Problems) -> list[ListRow] | None:
    """Return the entries of a JSON list, each with its line, or None for any other file.

    The general reader gives every word its position, which takes seconds for a large bestiary.
    """
    text = read_text(path, None, problems) if path.suffix.lower() == ".json" else ""
    gap = _JSON_LIST.match(text)
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
    rows: list[ListRow] = []
    line, start = 1, 0
    while gap:
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            cells, end = decoder.raw_decode(text, start)
            rows.append(make_row(cells.items(), Place(str(path), line, 1)))
        except (ValueError, RecursionError, AttributeError):
            break  # the general reader says what is wrong
        if (gap := _JSON_GAP.match(text, end)) and gap[1] == "]":
            return rows if "[" not in text[gap.end() :] else None
    return None


def _chosen_columns(spec: BestiarySpec, headers: list[str]) -> tuple[tuple[str, str], ...]:
    """Return the pack's own choices, each a role with a column. Refuse a column that is missing."""
    single = [(role, getattr(spec, role)) for role in vocabulary().columns]
    several = [(role, name) for role in ("attacks", "stat_line") for name in getattr(spec, role)]
    chosen = tuple((role, name) for role, name in [*single, *several] if name)
    known = {NO_COLUMN, *map(squeezed, headers)}
    for _, name in chosen:
        if squeezed(name) not in known:
            raise fault(name, f"no column called {shown(name)}", suggestion(name, headers))
    return chosen


def _hit_die(spec: BestiarySpec) -> int:
    """Return the number of sides of the die on which old-school hit dice are rolled."""
    typed = spec.hit_die or vocabulary().hit_die
    if not (found := re.fullmatch(r"1?[dD]([1-9]\d?)", typed)):
        raise fault(typed, f"{shown(typed)} is not one die", Example("hit_die: d6"))
    return int(found[1])


def _monsters(entries: list[Entry], sides: int, problems: Problems) -> list[Monster]:
    """Return a monster for each entry. Report missing names and broken dice, once for each kind."""
    monsters, unnamed, broken, unknown = [], Problems(), Problems(), []
    for entry in entries:
        name, place = entry.words(entry.roles.name), place_of(entry.row)
        if not name_words(name):
            unnamed.add(place, "this entry has no name; give it one")
            continue
        points, dice = entry.words(entry.roles.hit_points), entry.words(entry.roles.hit_dice)
        try:
            hit_points = read_hit_points(points, dice, sides, entry.roles.is_d20)
        except DiceError as error:
            typed = entry.row[entry.roles.hit_dice or entry.roles.hit_points]
            broken.add(place_of(typed, place), str(error))
            continue
        appearing = entry.words(entry.roles.number)
        cells = {head: cell for head, cell in entry.row.items() if head != entry.roles.name}
        block = partial(sort_block, entry)
        monsters.append(Monster(name, place, hit_points, appearing, block, cells=cells))
        if not any(hit_points):
            unknown.append(monsters[-1])
    problems += [*summarised(unnamed, len(entries)), *summarised(broken, len(entries))]
    if unknown:
        names = listed((monster.name for monster in unknown), _MOST_NAMED)
        mends = Advice("give a number or dice"), Advice("name their column in the pack")
        example = Example("bestiary: {file: ..., hit_points: Grit}")
        problems.note(unknown[0].place, f"found no hit points for {names}", *mends, example)
    return monsters


@lru_cache(maxsize=4096)
def read_hit_points(points: str, dice: str, sides: int, is_d20: bool = False) -> HitPoints:
    """Read cells of hit points and of hit dice, such as `7 (2d6)` and `3+1*`. Either may be empty.

    Raise DiceError for dice that are mistyped.
    """
    for cell in filter(_BROKEN_DICE.search, (points, dice)):
        raise DiceError(f"{shown(cell)} is not dice; write them like 2d8+1")
    number = _POINTS.match(points) or _POINTS_AMONG_DICE.search(dice)
    fixed = int(number[1]) if number else None
    if found := _DICE.search(points) or _DICE.search(dice):
        rolled = require_dice(found[0])
        return HitPoints(_with_bonus(rolled, fixed) if is_d20 and fixed else rolled, fixed)
    return HitPoints(None if is_d20 and fixed else _old_school(dice, sides), fixed)


def _old_school(cell: str, sides: int) -> Dice | None:
    """Return the dice that hit dice such as `3+1`, `1-1`, `1/2` or `3**` stand for."""
    typed = _DECIMAL.sub(lambda number: str(Fraction(number[0])), cell.translate(_FRACTIONS))
    if not (found := _LEVELS.match(typed)) or not int(found[1]):
        return None
    number, part, sign, bonus = found.groups()
    if sign and sign != "+" and int(bonus) > int(number):
        return None  # `5-12` is a choice of hit dice
    return parse_dice(f"{number}d{max(1, sides // int(part or 1))}{sign or ''}{bonus or ''}")


def _with_bonus(dice: Dice, average: int) -> Dice:
    """Return the dice with the bonus that their stated `average` implies, if they have none."""
    if dice.bonus or len(dice.terms) != 1:
        return dice
    number, sides = dice.terms[0].number, dice.terms[0].sides
    bonus = average - number * (sides + 1) // 2
    return require_dice(f"{dice.text}{bonus:+}") if bonus and bonus % number == 0 else dice


def _distinct(monsters: list[Monster], problems: Problems) -> list[Monster]:
    """Return one monster for each name: the first in a file, unless a later file has it too."""
    by_name: dict[tuple[str, ...], Monster] = {}
    passed = []
    for monster in monsters:
        key = name_words(monster.name)
        earlier = by_name.setdefault(key, monster)
        if earlier.place.file != monster.place.file:
            by_name[key] = monster
            passed.append(earlier)
        elif earlier is not monster:
            passed.append(monster)
    if passed:
        names = listed(dict.fromkeys(monster.name for monster in passed), _MOST_NAMED)
        rule = "the first in the last file that has it counts"
        problems.note(passed[0].place, f"there is more than one entry for {names}; {rule}")
    return list(by_name.values())


def _note_columns(entries: list[Entry], count: int, where: Place, problems: Problems) -> None:
    taken = "; ".join(_roles_taken(list(dict.fromkeys(entry.roles for entry in entries))))
    mends = (
        Advice("name others in the pack", when="if one is wrong"),
        Example("bestiary: {file: ..., armour: Defence}"),
    )
    problems.note(where, f"read {counted(count, 'monster')}, and took {taken}", *mends)


def _roles_taken(every: list[Roles]) -> Iterator[str]:
    for role in vocabulary().columns:
        if headers := dict.fromkeys(filter(None, (getattr(roles, role) for roles in every))):
            yield f"{role.replace('_', ' ')} from {listed(headers)}"
    if headers := dict.fromkeys(header for roles in every for header in roles.attacks):
        yield f"attacks from {listed(headers)}"
    if any(roles.is_d20 and not roles.initiative for roles in every):
        yield f"initiative from the modifier of {vocabulary().d20.agility}"
