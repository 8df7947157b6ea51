"""Writes new packs into the folder: fresh ones, copies of a game's sample, and ones for a list."""

import os
from collections.abc import Mapping
from pathlib import Path

from playaid.files.importers.common.drafts import slug
from playaid.files.read.game_loader import built_in_games, sample_pack
from playaid.files.read.text.text_files import read_bytes, read_text
from playaid.files.write.rewriting import read, rewrite
from playaid.model.pack import COMPOSED, PACK_ENDINGS
from playaid.model.values import find_name
from playaid.services.loading import open_game, open_pack
from playaid.services.pack_files import with_texts
from playaid.services.starter import any_game_files, evening_files, starter_text
from playaid.workbench.editing.aid_edits import NEW_SHEET
from playaid.workbench.editing.rows import FIRST_CARDS
from playaid.workbench.folder import Folder, free_path, replace_files
from playaid.workbench.undo_history import Files


def start_fresh(folder: Folder, game_folder: Path | None) -> Path:
    """Write a starter pack for the game, or a briefing if there is no game, and return its path."""
    if game_folder:
        game = open_game(game_folder)
        title = f"{game.title} session"
        text = starter_text(game, title, folder.path)
    else:
        title = "My pack"
        aids = {"briefing": {"make": COMPOSED, **NEW_SHEET}}
        text = rewrite(f"title: {title}\n", {"title": title, "aids": aids})
    return _create(folder, title, text, {})


def start_evening(folder: Folder, game_folder: Path | None, chosen: Mapping[str, str]) -> Path:
    """Roll an evening of the game or for any, write it as a pack, and return its path."""
    unnamed = folder.path / f"evening{PACK_ENDINGS[0]}"  # its title is not rolled yet
    if not (texts := evening_files(game_folder, unnamed, None, chosen, {})):
        return start_fresh(folder, game_folder)
    text = texts.pop(unnamed)
    samples: Files = {path: sample.encode() for path, sample in texts.items()}
    return _create(folder, read(text).get("title") or "Evening", text, samples)


def start_for_any_game(folder: Folder) -> Path:
    """Write a pack with a small bestiary, tables and a party, and return its path."""
    title = "My game"
    path = free_path(folder.path, title, PACK_ENDINGS[0], folder.history.former_paths())
    files: Files = {new: text.encode() for new, text in any_game_files(path, title).items()}
    replace_files(dict.fromkeys(files), files)
    return path


def start_from_list(folder: Folder, title: str) -> Path:
    """Write a pack with no game and one deck, for a dropped list to fill. Return its path."""
    aids = {slug(title)[:30] or "cards": {"make": "cards", "from": FIRST_CARDS}}
    data = {"title": title, "print": {"cover": "false"}, "aids": aids}
    return _create(folder, title, rewrite("title: Cards\n", data), {})


def start_from_sample(folder: Folder, game_folder: Path) -> Path:
    """Write a copy of the game's sample pack and of the files that it reads. Return its path."""
    sample = sample_pack(game_folder)
    pack, text = open_pack(sample, folder.path), read_text(sample)
    copies: dict[Path, Path] = {}

    def copied(name: str) -> str:
        if (file := game_folder / name) not in pack.files:
            return name
        free = free_path(folder.path, file.stem, file.suffix, copies.values())
        return copies.setdefault(file, free).name

    data = with_texts(read(text), copied)
    if game_folder not in built_in_games().values():
        data[find_name("game", data) or "game"] = folder.name_of(game_folder)
    elif (named := find_name("game", data)) and not find_name(data[named], built_in_games()):
        data[named] = game_folder.name
    if pack.theme and pack.theme.is_relative_to(game_folder):
        data["print"]["theme"] = Path(os.path.relpath(pack.theme, folder.path)).as_posix()
    if not pack.spec.seed:
        data["seed"] = pack.seed
    files: Files = {copy: read_bytes(file) for file, copy in copies.items()}
    return _create(folder, pack.spec.title or pack.name, rewrite(text, data), files)


def _create(folder: Folder, title: str, text: str, files: Files) -> Path:
    path = free_path(folder.path, title, PACK_ENDINGS[0], folder.history.former_paths())
    files = files | {path: text.encode()}
    replace_files(dict.fromkeys(files), files)
    return path
