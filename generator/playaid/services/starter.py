"""Writes a new pack that is ready to build: for a game, or for any with a small bestiary."""

import os
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path

from playaid.errors import WrongCallError, fault
from playaid.files.read.game_loader import built_in_games, is_game_folder
from playaid.files.read.text.text_files import read_text
from playaid.files.write.yaml_text import keeping_types, one_line
from playaid.messages import nearest, shown
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.pack import PACK_ENDINGS, pack_name
from playaid.model.paper import DEFAULT_PAPER, PAPER_CHOICES
from playaid.model.text.inline import name_as_text
from playaid.model.values import Value, numbered_names, titled
from playaid.positions import NOWHERE
from playaid.rules.plain_values import to_plain
from playaid.services.evenings import (
    OWN_FILES,
    first_evening,
    first_lines,
    fresh_seed,
    game_keys,
    game_with_evening,
)
from playaid.services.finding_packs import named_game
from playaid.services.loading import open_game
from playaid.shipped import shipped

ANY_GAME = shipped("templates") / "starter"
_ANY_PACK = ANY_GAME / f"starter{PACK_ENDINGS[0]}"
_SAMPLES = {"bestiary": "monsters.csv", "tables": "tables.md", "players": "party.csv"}
_USUAL_NAME = "my-game"


def write_starter(
    game_name: str | None,
    name: str | None,
    seed: str | None = None,
    blank: bool = False,
    given: Mapping[str, str] | None = None,
) -> list[Path]:
    """Write a new pack, and return its path followed by those of any files that it reads.

    It is the game's evening, rolled with the inputs `given`, unless it is `blank` or the game has
    none. A lone word that is no game, nor nearly one, names a pack for any game. No file is
    overwritten.
    """
    if name is None and game_name and not _is_like_a_game(game_name):
        game_name, name = None, game_name
    folder = named_game(game_name) if game_name else None
    name = name or (folder.resolve().name if folder else _USUAL_NAME)
    path = Path(name if name.endswith(PACK_ENDINGS) else name + PACK_ENDINGS[0])
    title = titled(name_as_text(pack_name(path)))
    inputs = dict(given or {})
    settings = {} if blank else _own_files(inputs, path.parent)
    if not blank and (evening := evening_files(folder, path, seed, inputs, settings)):
        files = evening
    elif given:
        why = "a blank pack has nothing to roll" if blank else "this game has no evening to roll"
        raise WrongCallError(f"{why}, so leave out {shown(next(iter(given)))}")
    elif folder:
        files = {path: starter_text(open_game(folder), title, path.parent, seed or "")}
    else:
        files = any_game_files(path, title, seed or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    for new, text in files.items():
        try:
            with new.open("x", encoding="utf-8") as file:
                file.write(text)
        except FileExistsError:
            raise fault(NOWHERE, f"{new} exists already; give the new pack another name") from None
    return [*files]


def evening_files(
    folder: Path | None,
    path: Path,
    seed: str | None,
    inputs: Mapping[str, str],
    own: Mapping[str, str],
) -> dict[Path, str]:
    """Return the text of a rolled evening's pack and of any samples that it reads, by path.

    `own` has the referee's files. A game that has no evening gives no files.
    """
    samples = {} if folder else _samples_wanted(own)
    # The pack's folder may not exist yet, so its files are not read by way of it.
    files = {key: path.parent / file for key, file in own.items()} | samples
    read = {key: os.path.normpath(file) for key, file in files.items()}
    if not (game := game_with_evening(folder, read, Path())).evening:
        return {}
    copies = {key: _free_copy(sample, path) for key, sample in samples.items()}
    settings = {**own, **{key: copy.name for key, copy in copies.items()}}
    pack = {path: first_evening(game, path.parent, seed, inputs, settings)}
    return pack | {copies[key]: read_text(sample) for key, sample in samples.items()}


def _own_files(inputs: dict[str, str], home: Path) -> dict[str, str]:
    """Take the referee's files out of `inputs`, and return their paths from the folder `home`."""
    files = {key: inputs.pop(key) for key in OWN_FILES if key in inputs}
    for file in files.values():
        if not Path(file).exists():
            raise WrongCallError(f"there is no file called {shown(file)}")
    return {key: Path(os.path.relpath(file, home)).as_posix() for key, file in files.items()}


def _samples_wanted(own: Mapping[str, str]) -> dict[str, Path]:
    """Return, by a pack's key, the sample files that an evening for any game needs.

    They belong to the sample bestiary, so a referee who has his own gets none.
    """
    if "bestiary" in own:
        return {}
    if "tables" in own:
        raise WrongCallError("your tables need their monsters; add bestiary=FILE")
    return {key: ANY_GAME / name for key, name in _SAMPLES.items() if key not in own}


def _free_copy(sample: Path, pack: Path) -> Path:
    """Return a path beside the pack, not yet taken, for a copy of a sample file."""
    copies = (pack.with_name(stem + sample.suffix) for stem in numbered_names(sample.stem))
    return next(copy for copy in copies if not copy.exists())


def _is_like_a_game(word: str) -> bool:
    return is_game_folder(Path(word)) or bool(nearest(word, built_in_games(), cutoff=0.75))


def any_game_files(path: Path, title: str, seed: str = "") -> dict[Path, str]:
    """Return the text of a pack for any game, then of its bestiary, tables and party, by path."""
    body, files = read_text(_ANY_PACK), {}
    for sample in _samples_wanted({}).values():
        copy = _free_copy(sample, path)
        body, files[copy] = body.replace(sample.name, copy.name), read_text(sample)
    return {path: "\n".join([*_title_lines(title, None), _seed_line(seed), "", body])} | files


def _title_lines(title: str, game: Game | None) -> list[str]:
    return [*first_lines(game), f"format: {limits.FORMAT}", f"title: {_flow(title)}"]


def _seed_line(seed: str) -> str:
    return f"seed: {_flow(seed or fresh_seed())}  # the same seed always rolls the same pack"


def starter_text(game: Game, title: str, home: Path, seed: str = "") -> str:
    """Return the YAML of a blank pack that is to be saved in the folder `home`."""
    lines = [
        *_title_lines(title, game),
        *(f"{key}: {_flow(value)}" for key, value in game_keys(game, home).items()),
        _seed_line(seed),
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
