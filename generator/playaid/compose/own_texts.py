"""Collects every text of a user's that a pack might print, so that it can be translated."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.kinds.grid import GridSpec
from playaid.errors import PlayaidError, Problem
from playaid.files.read.chart_files import read_chart
from playaid.files.read.text.text_files import read_text
from playaid.maps.model.spec import ChangesSpec, FeatureSpec, MapSpec
from playaid.mends import Message, RunCommand
from playaid.messages import counted, shown
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.pack import AidRequest, Pack
from playaid.model.recipes import Step
from playaid.model.rolls.ranges import listed
from playaid.model.source_text import Formula, Keyword, Template
from playaid.model.tables import Table
from playaid.model.text.inline import plain
from playaid.model.text.translation import FOLDER, derived_title, source_key
from playaid.model.validation import Model, validate
from playaid.model.values import Record, Value, find_name, fold
from playaid.positions import Place, Text, place_of
from playaid.rules.formulas.quoted_words import quoted_words
from playaid.rules.formulas.templates import split
from playaid.shipped import shipped

# Placeholders aside: icons, marks, colours and the paths of files.
_NO_WORDS = re.compile(r":[\w-]+:|\[\^[\w-]+\]|^#[0-9a-f]{3,8}$|^[^\n]*\w\.[a-z]{3,4}2?$", re.I)
_TESTS = ("when", "where", "until", "require")  # keys whose formulas print nothing
_PRINTED_OF_A_STEP = ("text", "note")
_PRINTED_OF_A_CARD = ("title", "text", "back", "_face")
_NEVER_WORDS = ("card", "icon", "colour", "color", "stock")  # of columns and inputs


class OwnText(NamedTuple):
    """One text that a user typed. The text itself knows where it was typed."""

    text: str
    counted: bool = False  # it follows a number, and so has plural forms
    optional: bool = False  # it names something, and may never print
    head: bool = False  # of a column, which prints even if something else has that name
    rolled: bool = False  # it is a kept item's, whose rolls have been made
    grid: GridSpec | None = None  # it names this block's file, whose cells are the texts


def own_texts(pack: Pack) -> list[OwnText]:
    """Return the pack's texts and then its game's, leaving out those that ship with playaid."""
    game = pack.game
    found = [*_of_pack(pack), *(each for one in pack.requested_aids for each in _of_aid(one, game))]
    found += _of_game(game)
    names = _internal_names(game)
    return [
        each._replace(optional=each.optional or (each.text in names and not each.head))
        for one in found
        for each in (_of_grid_file(one.grid, one.text, pack) if one.grid else [one])
        if _has_words(each.text) and not _is_ours(each.text, game)
    ]


def untranslated(pack: Pack) -> list[OwnText]:
    """Return each text that this edition prints and has no translation for, once."""
    translation = pack.game.translation
    missing: dict[str, OwnText] = {}
    for each in _in_another_language(pack) if translation.wanted else ():
        key, find = source_key(each.text), translation.of_rolled if each.rolled else translation.of
        done = each.optional or key in translation.in_lists or find(each.text) is not None
        if not done and (key not in missing or each.counted):
            missing[key] = each
    return list(missing.values())


def _in_another_language(pack: Pack) -> list[OwnText]:
    """Return the texts that are not typed in this edition's language.

    A pack is taken to be typed in its own `language`, unless it has a translation into that.
    """
    game, beside = pack.game, pack.path.parent / FOLDER
    files = {place_of(entry.source).file for entry in game.translation.entries.values()}
    of_pack = game.translation.is_second or any(Path(file).parent == beside for file in files)
    of_game = game.info.language.lower().partition("-")[0] != game.language.base
    return [each for each in own_texts(pack) if (of_game if is_games(each, game) else of_pack)]


def is_games(own: OwnText, game: Game) -> bool:
    """Whether the text is typed in one of the game's files, and not in one of the pack's."""
    file = Path(place_of(own.text).file)
    return file in game.files and file.parent == game.folder


def untranslated_note(pack: Pack) -> list[Problem]:
    """Return one note about all the untranslated texts, placed at the first of them."""
    if not (missing := untranslated(pack)):
        return []
    code, some = pack.game.language.code, listed([shown(each.text) for each in missing], 4)
    message = Message(
        f"no translation into {code} for {counted(len(missing), 'text')}, which will print as "
        f"typed: {some}",
        RunCommand(f"translate {pack.path} {code}", "lists them to fill in"),
    )
    return [Problem(place_of(missing[0].text, Place(str(pack.path))), message)]


def _has_words(text: str) -> bool:
    """Whether the text has any letters besides placeholders, icons, colours and paths."""
    words = " ".join(split(text).words) if text.count("$(") <= text.count(")") else text
    return any(map(str.isalpha, _NO_WORDS.sub("", plain(words).strip())))


def _is_ours(text: str, game: Game) -> bool:
    """Whether the text ships with playaid, so that the user need not translate it."""
    file = Path(place_of(text).file)
    tables = shipped("tables")
    ours = file.parent in (tables, tables / "any-game", shipped("templates") / "layouts")
    return ours or game.translation.stays_english(text)


def _internal_names(game: Game) -> set[str]:
    """Return the names that identify things and may never print.

    They are those of tables, rules and records, the keys of rows that have a `name` column, and the
    word `same` on a token's back.
    """
    named = [table for table in game.tables.values() if find_name("name", table.spec.columns)]
    keys = (row.key for table in named for row in table.rows if row.key.islower())
    return {"same", *keys, *game.tables, *game.rules, *game.records}


def _of_pack(pack: Pack) -> Iterator[OwnText]:
    yield OwnText(pack.title)
    yield OwnText(pack.spec.about)
    yield from map(OwnText, [pack.spec.subject, *pack.spec.keywords])
    yield OwnText(pack.spec.cover_art.alt if pack.spec.cover_art else "")
    yield OwnText(pack.spec.print.footer)


def _of_aid(requested: AidRequest, game: Game) -> Iterator[OwnText]:
    entry, aid = requested.entry, requested.aid
    yield from map(OwnText, (entry.title, entry.label, entry.back))
    named = fold(requested.id) != fold(entry.make) and len(requested.id) > 2
    yield OwnText(derived_title(requested.id), optional=not named)
    if aid is not game.aids.find(entry.make):  # the pack has given it blocks
        yield from _in_source([aid.steps, aid.parts], game)
    yield from _in_source(list(requested.designs.values()), game)
    yield from _in_value(tuple(tuple(fields.values()) for fields in entry.edit.values()))
    for name, declared in aid.inputs.items():
        if name not in _NEVER_WORDS:
            yield from _of_input(declared, requested.inputs.get(declared.name_in_formulas(name)))
    for kept in requested.kept:
        values = (kept.fields, *kept.later.values(), *kept.rolls.values())
        yield from (each._replace(rolled=True) for each in _in_value(values))


def _of_grid_file(grid: GridSpec, name: str, pack: Pack) -> Iterator[OwnText]:
    """Yield the cells of a grid's file. They belong to the pack or the game that names it."""
    with suppress(PlayaidError):  # Building the pack reports a file that cannot be read.
        for row in grid.read_file(name, Filler(pack.folders, read_text, read_chart)):
            yield from (OwnText(Text(cell, place_of(name)), head=True) for cell in row)


def _of_input(declared: Input, value: Value) -> Iterator[OwnText]:
    """Yield the texts in an input's value. Those of a roster are optional, as they are names."""
    if declared.takes_rows and not declared.columns:
        for card in value or ():
            yield from _of_card(card)
    elif declared.type in ("map", "map-changes"):
        model: type[Model] = MapSpec if declared.type == "map" else ChangesSpec
        yield from _in_source(validate(model, _as_typed(value or {}), declared.place), Game())
    elif not declared.aid:
        optional = declared.takes_rows or not declared.kind.is_prose
        yield from (each._replace(optional=optional) for each in _in_value(value))


def _as_typed(value: Value) -> object:
    """Return the value with lists in place of tuples, as a file would give it."""
    if isinstance(value, dict):
        return {key: _as_typed(part) for key, part in value.items()}
    return [*map(_as_typed, value)] if isinstance(value, tuple) else value


def _of_card(card: Record) -> Iterator[OwnText]:
    """Yield a listed card's texts: the cells of a designed card, and the labels of a plain one."""
    columns = card.get("_names", {})
    yield from _in_value(tuple(v for k, v in columns.items() if k not in _NEVER_WORDS))
    seen = columns.get("card", card)
    yield from _in_value(tuple(seen.get(key) for key in _PRINTED_OF_A_CARD))
    face = seen.get("_face", {})
    for labelled in (face.get("large", ()), face.get("ruled", ()), *face.get("run_in", ())):
        yield from map(OwnText, labelled)


def _of_game(game: Game) -> Iterator[OwnText]:
    info = game.info
    yield from map(OwnText, (info.title, info.credit, *info.credits))
    yield from _in_source(info.cover, game)
    for name, recipe in (game.rules | game.records).items():
        yield OwnText(recipe.title or derived_title(name), optional=recipe.source == "rule")
    for name, option in game.options.items():
        yield OwnText(option.title or derived_title(name))
        yield from _of_choices(option)
    for name, aid in game.own_aids().items():
        yield OwnText(aid.title or derived_title(name))
        yield from _of_declared_aid(aid, game)
    for table in game.tables.values():
        yield from _of_table(table)
    yield from _in_value(tuple(game.values.values()))
    sections = (game.rulings, game.rules, game.records, game.blocks)
    yield from _in_source([list(section.values()) for section in sections], game)


def _of_choices(option: Input) -> Iterator[OwnText]:
    described = option.choices if isinstance(option.choices, dict) else {}
    for choice in option.choices or ():
        yield OwnText(described.get(choice) or derived_title(choice))


def _of_declared_aid(aid: Aid, game: Game) -> Iterator[OwnText]:
    for declared in aid.inputs.values():
        yield from _of_input(declared, game.defaults.get(id(declared)))
    yield from _in_source([aid.steps, aid.parts], game)


def _of_table(table: Table) -> Iterator[OwnText]:
    spec = table.spec
    yield from map(OwnText, (spec.title or derived_title(table.name), spec.about))
    yield OwnText(spec.modifier, optional=fold(spec.modifier) in ("true", "yes", "false", "no"))
    for name in spec.columns:
        heads = spec.heads.get(name, [])
        yield OwnText(name, optional=name == spec.weight or bool(heads), head=True)
        yield from (OwnText(head, head=True) for head in heads)
    for row in table.rows:
        yield from _in_value((row.key if table.names else None, row.value))


def _in_value(value: Value) -> Iterator[OwnText]:
    if isinstance(value, str):
        yield OwnText(value)
    elif isinstance(value, tuple | list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _in_value(part)


def _in_source(source: object, game: Game) -> Iterator[OwnText]:
    """Yield every template in these models, and the quoted words that their formulas can print."""
    if isinstance(source, Formula):
        yield from _in_formula(source, source.place)
    elif isinstance(source, Template) and not isinstance(source, Keyword):
        yield OwnText(source)
        for formula in split(source).placeholders:
            yield from _in_formula(formula, source.place)
    elif isinstance(source, Model):
        yield from _in_model(source, game)
    elif isinstance(source, list | tuple | dict):
        for part in source.items() if isinstance(source, dict) else source:
            yield from _in_source(part, game)


def _in_model(model: Model, game: Game) -> Iterator[OwnText]:
    for key, value in vars(model).items():
        names_a_thing = isinstance(model, Step) and isinstance(value, Template)
        if key not in _TESTS and (key in _PRINTED_OF_A_STEP or not names_a_thing):
            yield from _in_source(value, game)
    if isinstance(model, FeatureSpec):  # on a map
        yield from map(OwnText, (model.name, getattr(model, "label", "")))
    if isinstance(model, GridSpec) and model.file:
        yield OwnText(model.file, grid=model)
    if isinstance(model, BlockKind):
        yield from (OwnText(name, head=True) for name in model.names_as_labels(game))


def _in_formula(formula: str, place: Place) -> Iterator[OwnText]:
    for words, has_forms in quoted_words(formula) if formula else ():
        yield OwnText(Text(words, place), has_forms)
