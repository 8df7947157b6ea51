"""Writes a game's evening as the text of a pack, and tries evenings for `playaid check`."""

import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from playaid.campaign.evenings.rolling import (
    EveningRequest,
    PackKeys,
    check_evening,
    in_order,
    roll_evening,
    with_drawn,
)
from playaid.campaign.evenings.story import brief_of, story_after, tell_story
from playaid.compose.assembly import assemble
from playaid.compose.game_check import check_game
from playaid.errors import PlayaidError, Problems
from playaid.files.importers import read_table_file
from playaid.files.read.game_loader import built_in_games, load_game
from playaid.files.read.text.yaml_files import parse_yaml, read_yaml
from playaid.files.write.yaml_text import keeping_types, pack_text
from playaid.messages import shown
from playaid.model import limits
from playaid.model.evening import Evening, RolledEvening
from playaid.model.game import Game
from playaid.model.history import History, Session
from playaid.model.pack import Pack
from playaid.model.pack_file import PackFile
from playaid.model.tables import FIRST_REVISION
from playaid.model.text.language import SHIPPED
from playaid.model.validation import validate
from playaid.model.values import Record
from playaid.positions import NOWHERE, place_of
from playaid.services.disk_store import DiskStore
from playaid.services.finding_packs import packs_in
from playaid.services.loading import open_pack
from playaid.services.schemas import schema_path

# The keys of a pack that name the referee's own files. An evening is rolled with those files.
OWN_FILES = ("players", "tables", "bestiary")
_SEED = "check"  # of the evenings that are tried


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
    game: Game, home: Path, seed: str | None, given: Mapping[str, str], settings: Mapping[str, Any]
) -> str:
    """Roll the game's evening, and return its pack. `settings` replace keys of that pack.

    With no seed, it takes a fresh one and avoids the rows of the other evenings in `home`.
    """
    assert game.evening
    history = History() if seed else _evenings_in(home, game)
    request = EveningRequest(seed or fresh_seed(), given, history=history)
    keys = roll_evening(game, game.evening, request)
    return evening_text(game, {**keys, **game_keys(game, home), **settings}, request.seed)


def fresh_seed() -> str:
    """Return a seed that no other pack is likely to have."""
    return f"s{secrets.token_hex(3)}"


def _evenings_in(home: Path, game: Game) -> History:
    """Return what the evenings in a folder have drawn, oldest first. Broken packs are left out."""
    history = History()
    for path in sorted(packs_in(home), key=lambda path: path.stat().st_mtime):
        with suppress(PlayaidError):
            data = read_yaml(path, Problems())
            if isinstance(data, dict) and data.get("evening"):
                drawn = validate(RolledEvening, data["evening"], NOWHERE).drawn
                history = with_drawn(history.with_session(Session()), drawn, game)
    return history


def try_evenings(folder: Path, problems: Problems) -> int:
    """Check the names in a game's evening, and compose some evenings. Return how many.

    They are one for each choice of each input, and one after each ending of the first.
    """
    game, before = game_with_evening(folder, {}, folder), len(problems)
    if not (evening := game.evening):
        return 0
    check_game(game, problems)
    check_evening(game, problems)
    packs: list[Pack] = []
    for given in _choices(game) if len(problems) == before else ():
        # A problem's line is that of the pack which this command writes.
        typed = "".join(f" {name}={choice}" for name, choice in given.items())
        name = f"the pack of `playaid new {game.id} --seed {_SEED}{typed}`"
        with problems.gather():
            packs.append(_composed(first_evening(game, folder, _SEED, given, {}), name, folder))
    brief = brief_of(packs[0]) if packs else None
    for ending in brief.inputs["endings"] if brief else ():
        with problems.gather():
            text = _after(packs[0], ending, game, evening)
            packs.append(_composed(text, f"the evening after {shown(ending['name'])}", folder))
    return len(packs)


def _after(pack: Pack, ending: Record, game: Game, evening: Evening) -> str:
    """Return the evening that follows the pack's after this ending, with nothing carried over."""
    brief, before = brief_of(pack), pack.spec.evening
    assert brief and before
    endings = [Record(one, ticked=one is ending) for one in brief.inputs["endings"]]
    story = story_after(pack, game, evening, {"endings": endings}, ())
    keys = roll_evening(game, evening, EveningRequest(ending["name"], before.inputs, 2, story.last))
    tell_story(keys, story)
    return evening_text(game, keys | game_keys(game, pack.path.parent), _SEED)


def _composed(text: str, name: str, folder: Path) -> Pack:
    """Return the pack that has this text, once all its pages have been filled. It is not saved."""
    problems = Problems()
    data = parse_yaml(text, name, problems)
    problems.stop_if_any()
    assemble(pack := open_pack(folder / _SEED, data=data))
    return pack


def _choices(game: Game) -> Iterator[dict[str, str]]:
    """Yield the inputs of the evenings to try: each choice of each input, or else none."""
    assert game.evening
    lists = {name: one for name, one in game.evening.inputs.items() if one.kind.control == "choice"}
    for name, declared in lists.items():
        yield from ({name: str(choice)} for choice in declared.kind.domain(game) or ())
    if not lists:
        yield {}
