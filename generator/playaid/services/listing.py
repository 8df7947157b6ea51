"""Gathers what `playaid list` prints: under each heading, names with their descriptions."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from playaid.errors import fault
from playaid.files.read.game_loader import GAME_FILE, built_in_games, game_info
from playaid.files.read.lists.row_sources import row_keys
from playaid.messages import counted
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.pack import COMPOSED
from playaid.model.recipes import Recipe, Rule
from playaid.model.tables import Table
from playaid.model.text.icon_font import glyphs, icon_name
from playaid.model.text.markup import Markup
from playaid.model.values import Record, to_value
from playaid.positions import NOWHERE
from playaid.rules.plain_values import key_text
from playaid.services.finding_packs import named_game
from playaid.services.loading import open_game

Entries = list[tuple[str, str]]


def games_on_offer() -> dict[str, Entries]:
    """List the built-in games, and those in the current folder."""
    here = {marker.parent.name: marker.parent for marker in sorted(Path().glob(f"*/{GAME_FILE}"))}
    sections = {}
    for heading, folders in (("Games", built_in_games()), ("Games in this folder", here)):
        infos = {name: game_info(folder) for name, folder in folders.items()}
        sections[heading] = [(n, _sentence(info.title, info.about)) for n, info in infos.items()]
    return without_empty(sections)


def contents_of(name: str) -> dict[str, Entries]:
    """List a game's aids, options, tables, rules and records."""
    game = open_game(named_game(name))
    sections = {
        f"{game.title}: aids (make)": list(_aids(game)),
        **_choice_tables(game),
        "Options": list(_inputs(game.options, game, "")),
        "Tables": [(name, _table(table)) for name, table in game.tables.items()],
        "Rules (roll, odds)": [(name, _recipe(rule, game)) for name, rule in game.rules.items()],
        "Records (roll)": [
            (name, _recipe(record, game))
            for name, record in game.records.items()
            if not any(one.takes_anything for one in record.inputs.values())
        ],
    }
    # A name that starts with an underscore is private to the game.
    public = {h: [e for e in entries if e[0][0] != "_"] for h, entries in sections.items()}
    return without_empty(public)


def without_empty(sections: dict[str, Entries]) -> dict[str, Entries]:
    """Drop the headings that have nothing under them."""
    return {heading: entries for heading, entries in sections.items() if entries}


def _sentence(*parts: str) -> str:
    return " ".join(part if part.endswith(".") else f"{part}." for part in parts if part)


def _aids(game: Game) -> Iterator[tuple[str, str]]:
    for name, aid in (game.own_aids() | game.aids).items():
        yield name, _sentence(aid.title, aid.about)
        yield from aid_keys(aid, game, "  ")
    yield COMPOSED, "A sheet that you compose in the pack, from `blocks`."


def aid_keys(aid: Aid, game: Game, indent: str) -> Iterator[tuple[str, str]]:
    """Yield each key that the aid takes, with its description."""
    yield from _inputs(aid.inputs, game, indent)
    if keys := row_keys(aid.inputs):
        yield indent + ", ".join(keys), "Which sheet and columns of its rows to read."


def _inputs(inputs: Mapping[str, Input], game: Game, indent: str) -> Iterator[tuple[str, str]]:
    for name, one in inputs.items():
        plain = one.default is not None and not one.columns
        default = f"Default: {key_text(to_value(one.default))}" if plain else ""
        takes = f"Takes {one.describe(game)}"
        yield indent + name, _sentence(one.help_text(), takes, default)


def _choice_tables(game: Game) -> dict[str, Entries]:
    """List the rows of each table from which a pack picks by name, such as units."""
    declared = [one for aid in game.aids.values() for one in aid.inputs.values()]
    sections = {}
    for one in [*declared, *(column for rows in declared for column in rows.columns.values())]:
        if one.keys_of:
            table = game.tables.need(one.keys_of)
            phrases = [_row_phrase(row.value) for row in table.rows]
            sections[table.title] = list(zip(one.kind.choices(game), phrases, strict=True))
    return sections


def _row_phrase(value: object) -> str:
    cells = list(value.values())[1:] if isinstance(value, Record) else [value]
    about = value.get("about") if isinstance(value, Record) else None
    first = next((cell for cell in cells if isinstance(cell, str)), "")
    return _sentence(first, about if isinstance(about, str) and about != first else "")


def _table(table: Table) -> str:
    facts = [table.dice.text if table.dice else "", counted(len(table.rows), "row")]
    facts.append("" if table.spec.source == "rule" else table.spec.source)
    columns = f"Columns: {', '.join(table.spec.columns)}" if table.spec.columns else ""
    return _sentence(f"{table.title} ({', '.join(filter(None, facts))})", columns)


def _recipe(recipe: Recipe, game: Game) -> str:
    public = {name: one for name, one in recipe.inputs.items() if not name.startswith("_")}
    inputs = "; ".join(f"{name}: {one.describe(game)}" for name, one in public.items())
    results = f"Gives {', '.join(recipe.results)}" if isinstance(recipe, Rule) else ""
    return _sentence(recipe.about or recipe.title, inputs and f"Takes {inputs}", results)


def icons_called(word: str) -> list[str]:
    """Return the icons whose names hold every part of `word`, the closest first."""
    parts = icon_name(word.strip(": ")).split("-")
    found = [name for name in glyphs() if all(part in name for part in parts)]
    if not found:
        mend = Markup().nearest(word) or "try a shorter or a more general word"
        raise fault(NOWHERE, f"no icon has `{word}` in its name; {mend}")
    return sorted(found, key=lambda name: (not {*parts} <= {*name.split("-")}, len(name), name))
