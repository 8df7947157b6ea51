"""Games that this process has read, used again for as long as their files stay the same."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from playaid.digest import digest
from playaid.errors import PlayaidError, Problems
from playaid.files.read.cell_markup import mark_tables
from playaid.files.read.game_loader import TableReader, files_of_game, load_game
from playaid.files.read.text_files import read_bytes
from playaid.model.game import Game
from playaid.model.text.markup import Markup
from playaid.model.text.translation import Translation
from playaid.positions import Place

_MOST_GAMES = 4
_games: dict[object, Game] = {}  # the one used last comes last
_lock = threading.Lock()


def game_for_pack(
    folder: Path | None,
    own_files: Sequence[tuple[Path, Place | None]],
    problems: Problems,
    read_tables: TableReader,
    translation: Translation,
    markup: Markup,
) -> Game:
    """As `load_game`, with the pack's markup read. Packs share all that the game's fields hold."""
    paths = [path for path, _ in own_files]
    files = _contents(folder, paths)
    edition = translation.fingerprint, translation.english_game
    key = files, folder, folder and folder.resolve(), edition, markup, read_tables
    with _lock:
        if (game := _games.pop(key, None)) is None:
            found = Problems()
            try:
                game = load_game(folder, own_files, found, read_tables, translation)
            finally:
                problems += found
            game.markup = markup
            mark_tables(game)
            is_sound = not found and files is not None and files == _contents(folder, paths)
        else:
            is_sound = True
        if is_sound:
            _games[key] = game
        for old in list(_games)[:-_MOST_GAMES]:
            del _games[old]
    problems.notes += game.notes
    return replace(game, translation=translation)


def _contents(folder: Path | None, own_files: list[Path]) -> str | None:
    """A digest of the files' names and bytes. None if one is at fault, as reading will report."""
    problems = Problems()
    try:
        paths = [*files_of_game(folder, problems), *own_files]
        contents = digest(*map(str, paths), *map(read_bytes, paths))
    except PlayaidError:
        return None
    return None if problems else contents
