"""Writes a game's first evening as the text of a pack, and tries evenings for `playaid check`."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from playaid.campaign.evenings.rolling import (
    EveningRequest,
    PackKeys,
    check_evening,
    in_order,
    roll_evening,
)
from playaid.compose.assembly import assemble
from playaid.compose.game_check import check_game
from playaid.errors import Problems
from playaid.files.importers import read_table_file
from playaid.files.read.game_loader import built_in_games, load_game
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.files.write.yaml_text import keeping_types, pack_text
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.pack_file import PackFile
from playaid.model.tables import FIRST_REVISION
from playaid.model.text.language import SHIPPED
from playaid.model.validation import validate
from playaid.positions import NOWHERE, place_of
from playaid.services.disk_store import DiskStore
from playaid.services.loading import open_pack
from playaid.services.schemas import schema_path

# The keys of a pack that name the referee's own files. An evening is rolled with those files.
OWN_FILES = ("players", "tables", "bestiary")


def game_with_evening(folder: Path | None, settings: Mapping[str, Any], home: Path) -> Game:
    """Read a game with its evening, and with the tables and bestiary that a pack's keys name.

    `home` is that pack's folder.
    """
    problems = Problems()
    spec = validate(PackFile, {**settings, "aids": {}}, NOWHERE)
    own = [(home / name, place_of(name)) for name in spec.tables]
    game = load_game(folder, own, problems, read_table_file, with_evening=True)
    game.store = DiskStore()
    if spec.bestiary:
        from playaid.files.read.bestiary.loader import read_bestiary

        game.bestiary = read_bestiary(spec.bestiary, home.joinpath, problems)
    problems.stop_if_any()
    return game.at_revision(game.revision)


def game_keys(game: Game, home: Path) -> PackKeys:
    """Return the keys by which a pack in the folder `home` names its game and its tables."""
    if not game.folder:
        return {}
    built_in = game.folder in built_in_games().values()
    named = game.id if built_in else Path(os.path.relpath(game.folder, home)).as_posix()
    keys: PackKeys = {"game": named}
    if game.info.language.lower().partition("-")[0] in {*SHIPPED} - {"en"}:
        keys["language"] = game.info.language
    return keys | ({"revision": game.revision} if game.revision > FIRST_REVISION else {})


def first_lines(game: Game | None) -> list[str]:
    """Return the comments that start a new pack: its schema, and where to learn of its keys."""
    built_in = game.id if game and game.folder in built_in_games().values() else ""
    lines = [f"# yaml-language-server: $schema={schema_path('pack', built_in).as_uri()}"]
    if game and game.folder:
        lines.append(f"# `playaid list {game.id}` tells of everything that can go here.")
    return lines


def evening_text(game: Game, keys: PackKeys, seed: str) -> str:
    """Return the file of a pack that has these keys and this seed."""
    whole = {"format": limits.FORMAT, **keys, "seed": keeping_types(seed)}
    return "\n".join([*first_lines(game), pack_text(in_order(whole))])


def first_evening(
    game: Game, home: Path, seed: str, given: Mapping[str, str], settings: Mapping[str, Any]
) -> str:
    """Roll the game's evening, and return its pack. `settings` replace keys of that pack."""
    assert game.evening
    keys = roll_evening(game, game.evening, EveningRequest(seed, given))
    return evening_text(game, {**keys, **game_keys(game, home), **settings}, seed)


def try_evenings(folder: Path, problems: Problems) -> int:
    """Check the names in a game's evening, and compose one for each choice. Return how many."""
    game, before = game_with_evening(folder, {}, folder), len(problems)
    if not game.evening:
        return 0
    check_game(game, problems)
    check_evening(game, problems)
    trials = list(_choices(game)) if len(problems) == before else []
    for given in trials:
        # A problem's line is that of the pack which this command writes.
        typed = "".join(f" {name}={choice}" for name, choice in given.items())
        name = f"the pack of `playaid new {game.id} --seed check{typed}`"
        with problems.gather():
            data = parse_yaml(first_evening(game, folder, "check", given, {}), name, problems)
            assemble(open_pack(folder / "check", data=data))
    return len(trials)


def _choices(game: Game) -> Iterator[dict[str, str]]:
    """Yield the inputs of the evenings to try: each choice of each input, or else none."""
    assert game.evening
    lists = {name: one for name, one in game.evening.inputs.items() if one.kind.control == "choice"}
    for name, declared in lists.items():
        yield from ({name: str(choice)} for choice in declared.kind.domain(game) or ())
    if not lists:
        yield {}
