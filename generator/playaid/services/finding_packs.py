"""Finds the packs and games that the words after `build` and `check` name."""

from pathlib import Path

from playaid.errors import PlayaidError, WrongCallError, fault
from playaid.files.read.game_loader import built_in_games, find_game, sample_pack
from playaid.files.read.language_loader import language_code
from playaid.messages import shown, suggestion
from playaid.model.pack import PACK_ENDINGS, pack_name
from playaid.model.values import find_name
from playaid.positions import NOWHERE


def packs_in(folder: Path, pattern: str = "*") -> list[Path]:
    found = (path for ending in PACK_ENDINGS for path in folder.glob(pattern + ending))
    return sorted(path for path in found if path.is_file() and not is_hidden(path, folder))


def is_hidden(path: Path, folder: Path) -> bool:
    """Whether the path is in a hidden folder or an installed package, and so not the user's own."""
    parts = path.relative_to(folder).parts
    return any(part.startswith(".") or part == "site-packages" for part in parts)


def pack_file(target: str) -> Path | None:
    """Return the file that `target` names, with or without a pack's ending, if it exists."""
    paths = [Path(target), *(Path(target + ending) for ending in PACK_ENDINGS)]
    return next((path for path in paths if path.is_file()), None)


def game_folder(target: str) -> Path | None:
    """Return the folder of the built-in game called `target`, if there is one."""
    games = built_in_games()
    return games.get(find_name(target, games) or "")


def unknown_target(target: str) -> WrongCallError:
    known = [*map(pack_name, packs_in(Path())), *built_in_games()]
    mend = suggestion(target, known)
    return WrongCallError(f"no pack, folder or game called {shown(target)}; {mend}")


def find_packs(targets: tuple[str, ...], language: str = "") -> list[Path]:
    """Return the packs to build. Each target is a pack file, a folder or a game with a sample.

    Raise if two would write the same file, counting their editions in `language`.
    """
    if not targets and not packs_in(Path()):
        raise WrongCallError(
            "there is no pack in this folder; start one with `playaid new GAME`, "
            f"or build a game's sample: {', '.join(built_in_games())}"
        )
    found = [pack for target in targets for pack in _packs_for(target)] or packs_in(Path())
    packs = list({pack.resolve(): pack for pack in found}.values())
    names: dict[str, Path] = {}
    endings = ["", "-players", "-only", *([f"-{language_code(language)}"] if language else [])]
    for pack in packs:
        for output in ((pack_name(pack) + ending).casefold() for ending in endings):
            if (other := names.setdefault(output, pack)) != pack:
                raise WrongCallError(_same_output(other, pack, output))
    return packs


def output_name(pack: Path, ending: str) -> str:
    """Return the name for the files of an edition or a proof. Raise if a pack beside it has it."""
    name = pack_name(pack) + ending
    for other in packs_in(pack.parent) if ending else ():
        if pack_name(other).casefold() == name.casefold():
            raise fault(NOWHERE, _same_output(other, pack, name))
    return name


def _same_output(one: Path, other: Path, name: str) -> str:
    return f"{one} and {other} would both write {name}.pdf; rename one"


def _packs_for(target: str) -> list[Path]:
    if file := pack_file(target):
        if file.suffix.lower() not in (".yaml", ".yml", ".json"):
            raise WrongCallError(
                f"{file} is not a pack; write one that names it under `tables:`, "
                "or as the `from:` of its cards"
            )
        return [file]
    if Path(target).is_dir() and (packs := packs_in(Path(target), "**/*")):
        return packs
    if folder := game_folder(target):
        return [sample_pack(folder)]
    if Path(target).is_dir():
        raise WrongCallError(f"there is no *{PACK_ENDINGS[0]} under {shown(target)}")
    raise unknown_target(target)


def named_game(name: str) -> Path:
    """Return the folder of the game that a command names."""
    try:
        return find_game(name, Path())
    except PlayaidError as error:
        raise WrongCallError(str(error)) from None
