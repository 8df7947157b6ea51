"""Writes a new pack for a game, ready to build and with every choice shown in a comment."""

import os
import secrets
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path

from playaid.errors import fault
from playaid.files.read.game_loader import built_in_games
from playaid.files.write.yaml_text import keeping_types, one_line
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.pack import PACK_ENDINGS, pack_name
from playaid.model.paper import DEFAULT_PAPER, PAPER_CHOICES
from playaid.model.text.inline import name_as_text
from playaid.model.text.language import SHIPPED
from playaid.model.values import Value, titled
from playaid.positions import NOWHERE
from playaid.rules.plain_values import to_plain
from playaid.services.finding_packs import named_game
from playaid.services.loading import open_game
from playaid.services.schemas import schema_path


def write_starter(game_name: str, name: str | None) -> Path:
    """Writes a new pack for the game and gives its path. Never overwrites a file."""
    folder = named_game(game_name)
    name = name or folder.resolve().name
    path = Path(name if name.endswith(PACK_ENDINGS) else name + PACK_ENDINGS[0])
    text = starter_text(open_game(folder), titled(name_as_text(pack_name(path))), path.parent)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise fault(NOWHERE, f"{path} exists already; give the new pack another name") from None
    return path


def starter_text(game: Game, title: str, home: Path) -> str:
    """Return the YAML of a new pack that is to be saved in the folder `home`."""
    assert game.folder
    built_in = game.folder in built_in_games().values()
    named = game.id if built_in else Path(os.path.relpath(game.folder, home)).as_posix()
    schema = schema_path("pack", game.id if built_in else "")
    typed_in = game.info.language.lower().partition("-")[0]
    translated = typed_in in SHIPPED and typed_in != "en"
    lines = [
        f"# yaml-language-server: $schema={schema.as_uri()}",
        f"# `playaid list {game.id}` tells of everything that can go here.",
        f"format: {limits.FORMAT}",
        f"title: {_flow(title)}",
        f"game: {_flow(named)}",
        *([f"language: {game.info.language}"] if translated else []),
        f"seed: s{secrets.token_hex(3)}  # the same seed always rolls the same pack",
        "# tables: [my-tables.yaml]  # a table with the name of one of the game's replaces it",
        "",
        *(["options:", *_hints(game.options, game, "  "), ""] if game.options else []),
        "print:",
        f"  paper: {DEFAULT_PAPER}  # {PAPER_CHOICES}",
        "  sides: one  # one, long-edge, short-edge or fold",
        "",
        "# Each aid also takes `title`, and `reroll: 1` to roll it again and keep the others.",
        "aids:",
    ]
    aids = {name: aid for name, aid in game.own_aids().items() if not aid.needs_keys}
    for name, aid in (aids or {"table-sheet": game.aids.need("table-sheet")}).items():
        lines += [*_comment(aid.about, "  "), f"  {_flow(name)}:", f"    make: {_flow(name)}"]
        lines += [*_hints(aid.inputs, game, "    "), ""]
    return "\n".join(lines)


def _comment(text: str, indent: str) -> list[str]:
    return [f"{indent}# {line}" for line in textwrap.wrap(text, 96 - len(indent))]


def _hints(inputs: Mapping[str, Input], game: Game, indent: str) -> Iterator[str]:
    """Yield a comment for each input, with an example that works once its `#` is removed."""
    for name, one in inputs.items():
        takes = "" if one.kind.is_prose else one.describe(game)
        note = "; ".join(filter(None, [one.help_text().rstrip("."), takes]))
        yield f"{indent}# {name}: {_flow(one.example_in(game))}  # {' '.join(note.split())}"


def _flow(value: Value) -> str:
    """Return `value` on one line, so that it can stand in a comment."""
    return one_line(keeping_types(to_plain(value)))
