"""Reads packs and games, and checks them as far as is possible without rolling."""

import threading
from collections.abc import Iterable
from pathlib import Path

from playaid.compose.game_check import check_game
from playaid.compose.own_texts import untranslated_note
from playaid.errors import Problems, WrongCallError
from playaid.export.targets import TARGETS
from playaid.files.importers import read_table_file
from playaid.files.importers.common.drafts import sheet_skipped_in
from playaid.files.read.game_loader import built_in_games, load_game
from playaid.files.read.lists.row_sources import sheets_named
from playaid.files.read.pack_loader import load_pack
from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.pack import AidRequest, Pack
from playaid.model.values import find_name, fold
from playaid.positions import Place
from playaid.rules.checks.encounter_check import check_encounters
from playaid.services.disk_store import DiskStore

# The models are built on first use, which two threads must not do together.
_ONE_AT_A_TIME = threading.Lock()


def read_pack(
    path: Path,
    problems: Problems,
    within: Path | None = None,
    data: object = None,
    language: str | None = "",
    output: str = "",
) -> Pack:
    """Read as much of the pack as can be read. It is fit to roll only if no problem was added."""
    pack = load_pack(path, problems, read_table_file, within, data, language, output)
    pack.game.store = DiskStore()
    # A workbook of tables may also hold the charts and lists that the aids print.
    printed = sheets_named(pack.spec.aids.values()) - {""}
    pack.notes[:] = [note for note in pack.notes if fold(sheet_skipped_in(note)) not in printed]
    return pack


def read_game(
    folder: Path | None, own_files: Iterable[tuple[Path, Place | None]], problems: Problems
) -> Game:
    """Read as much of a game as can be read.

    `own_files` are the referee's table files, each with the place that names it.
    """
    game = load_game(folder, own_files, problems, read_table_file)
    game.store = DiskStore()
    return game


def open_pack(
    path: Path,
    within: Path | None = None,
    data: object = None,
    language: str | None = "",
    output: str = "",
    *,
    trust_shipped: bool = False,
) -> Pack:
    """Read and check a pack, and raise all of its problems at once.

    With `within`, no user's file outside that folder is read. `data` replaces the file's content.
    `language` chooses an edition other than the pack's own; with None, nothing is translated.
    `output` names one of the pack's `outputs`, whose language and `print` are then used.
    With `trust_shipped`, a game that is just as playaid ships it is not checked: the tests do that.
    """
    problems = Problems()
    with _ONE_AT_A_TIME, problems.gather():
        pack = read_pack(path, problems, within, data, language, output)
        for wanted in filter(None, (each.for_ for each in pack.spec.outputs.values())):
            if not find_name(wanted, TARGETS):
                problems.add(
                    wanted, f"no target called {shown(wanted)}", suggestion(wanted, TARGETS)
                )
        composed = [
            o.aid for o in pack.requested_aids if o.aid is not pack.game.aids.find(o.entry.make)
        ]
        check_game(pack.game, problems, composed, trust_shipped and _is_as_shipped(pack.game))
        noted = len(problems.notes)
        check_encounters(pack, problems)
        pack.notes.extend(problems.notes[noted:])
    problems.stop_if_any()
    pack.notes.extend(untranslated_note(pack))
    return pack


def _is_as_shipped(game: Game) -> bool:
    """Tell whether the game is a built-in one, with no file or translation of a user's in it."""
    return (
        game.folder in built_in_games().values()
        and all(path.parent == game.folder for path in game.files)
        and not (game.own_tables or game.translation.wanted)
    )


def open_game(folder: Path | None, table_files: Iterable[Path] = ()) -> Game:
    """Read and check a game with any further table files, and raise all problems at once."""
    problems = Problems()
    with _ONE_AT_A_TIME:
        game = read_game(folder, [(path, None) for path in table_files], problems)
        check_game(game, problems)
    problems.stop_if_any()
    return game


def requested_aid(pack: Pack, aid_id: str) -> AidRequest:
    """Return the aid of the pack that a command names."""
    aids = {requested.id: requested for requested in pack.requested_aids}
    if (found := find_name(aid_id, aids)) is None:
        raise WrongCallError(
            Message(f"{pack.path} has no aid {shown(aid_id)}", suggestion(aid_id, aids))
        )
    return aids[found]
