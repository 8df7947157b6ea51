"""Finds a game's folder, and merges its files with a referee's own tables."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import playaid.maps.functions
import playaid.maps.step
import playaid.rules.steps  # noqa: F401
from playaid.errors import Problems, fault
from playaid.files.read.input_binder import bind_defaults
from playaid.files.read.own_tables import make_own_table
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import parse_yaml, read_yaml
from playaid.files.read.translation_loader import translate_data
from playaid.messages import shown, suggestion
from playaid.model.aids import Aid
from playaid.model.game import Catalog, Game
from playaid.model.game_file import GameFile, GameInfo
from playaid.model.pack import OWN_ENDINGS, PACK_ENDINGS
from playaid.model.text.markup import marked
from playaid.model.text.translation import Translation
from playaid.model.validation import validate_rest
from playaid.model.values import find_name, fold, to_value
from playaid.positions import Place, place_of
from playaid.shipped import shipped

GAME_FILE = "game.yaml"  # marks a folder as a game
# Reads a referee's table file of any kind. It is passed in, as importers lie above readers.
TableReader = Callable[[Path, Problems, Place | None], Any]
_PAGES = ("aids", "blocks")
_PAGE_SECTION = re.compile(rf"^(?:{'|'.join(_PAGES)}):\n(?:(?:[ #].*)?\n)*", re.MULTILINE)
_BELOW_NAME = re.compile(r"^((?:  )?[\w-]+:)?.*", re.MULTILINE)
_SECTIONS = ("options", "rulings", "rules", "records", "blocks", "aids", "examples")


def is_game_folder(folder: Path) -> bool:
    return (folder / GAME_FILE).is_file()


def built_in_games() -> dict[str, Path]:
    """Return the folder of each game that comes with playaid, by its id."""
    return {f.name: f for f in sorted(shipped("tables").iterdir()) if is_game_folder(f)}


def find_game(name: str, base: Path) -> Path:
    """Return a game's folder, from a path relative to `base` or else from a built-in id."""
    if is_game_folder(base / name):
        return base / name
    games = built_in_games()
    if found := find_name(name, games):
        return base if _is_copy(base, games[found]) else games[found]
    if (base / name).is_dir():
        raise fault(name, f"the folder {shown(name)} has no {GAME_FILE}, so it is no game; add one")
    raise fault(name, f"no game or folder called {shown(name)}", suggestion(name, games))


def _is_copy(folder: Path, original: Path) -> bool:
    """Tell whether `folder` is a copy of a built-in game. A pack in it uses the copy."""
    return is_game_folder(folder) and (
        folder.resolve().name == original.name
        or game_info(folder).title == game_info(original).title
    )


def game_info(folder: Path) -> GameInfo:
    """Return a game's title and description, without reading its other files."""
    _register_pages()
    path, problems = folder / GAME_FILE, Problems()
    with problems.gather():
        file, _ = validate_rest(GameFile, read_yaml(path, problems), Place(str(path)), problems)
        return file.game or GameInfo()
    return GameInfo()


def sample_pack(folder: Path) -> Path:
    """Return the path of the sample pack in a game's folder."""
    return folder / f"{folder.resolve().name}{PACK_ENDINGS[0]}"


def load_game(
    folder: Path | None,
    own_files: Iterable[tuple[Path, Place | None]],
    problems: Problems,
    read_tables: TableReader,
    translation: Translation | None = None,
    with_evening: bool = False,
) -> Game:
    """Read the aids that every game has, then the game's files, then the referee's own.

    Last come the aids in `tables/any-game` that none of those has replaced. `with_evening` adds
    the files in the game's folder `evening`, which no build needs.
    """
    _register_pages()
    game = Game(folder.resolve().name if folder else "", folder)
    game.translation = translation or game.translation
    common, *paths = files_of_game(folder, problems)
    _merge(game, common, read_yaml(common, problems), problems, {})
    _translate_titles(game, [*game.aids])
    declared: dict[tuple[str, str], str] = {}
    for path in [*paths, *(_evening_files(folder, problems) if with_evening else [])]:
        _read(game, path, None, problems, declared)
    declared = {}
    for path, named_at in dict(own_files).items():
        _read(game, path, named_at, problems, declared, read_tables)
    _add_missing_aids(game, problems)
    if game.whole:
        _borrow_inputs(game, problems)
        bind_defaults(game, problems)
    game.notes = list(dict.fromkeys(problems.notes))
    return game


def _register_pages() -> None:
    """Register the kinds of block and part. That is slow, and a roll has no need of them."""
    import playaid.blocks.registry
    import playaid.parts  # noqa: F401


def load_rules(folder: Path | None) -> Game:
    """Read only what rolls and odds need of a game that comes with playaid: none of its pages."""
    game, problems = Game(folder.name if folder else "", folder), Problems()
    for path in files_of_game(folder, problems):
        data = parse_yaml(_without_pages(read_text(path)), str(path), problems)
        _merge(game, path, {key: data[key] for key in data if key not in _PAGES}, problems, {})
        for name in data.get("aids", ()):
            game.aids.put(name, Aid.model_construct())  # a formula may name one
    bind_defaults(game, problems)
    problems.stop_if_any()
    return game


def _without_pages(text: str) -> str:
    """Return one of our own files with only the names left of its aids and lists of blocks.

    They are a third of the text. Every other line keeps its number.
    """
    return _PAGE_SECTION.sub(lambda section: _BELOW_NAME.sub(r"\1", section[0]), text)


def _add_missing_aids(game: Game, problems: Problems) -> None:
    """Read the file of each aid for any game that this game lacks. Its own options stay."""
    for path in sorted(shipped("tables").glob("any-game/*.yaml")):
        if not game.aids.find(path.stem):
            own_options = dict(game.options)
            _merge(game, path, read_yaml(path, problems), problems, {})
            game.options.update(own_options)
            _translate_titles(game, [path.stem])


def _translate_titles(game: Game, makes: list[str]) -> None:
    for make in makes:
        title = common_title(make, game.aids[make].title, game)
        game.aids[make] = game.aids[make].model_copy(update={"title": title})


def _borrow_inputs(game: Game, problems: Problems) -> None:
    """Give each aid the inputs that its `inputs_from` names."""
    for name, aid in list(game.aids.items()):
        inputs = dict(aid.inputs)
        for source, keys in aid.inputs_from.items():
            if (owner := game.recipe(source) or game.aids.find(source)) is None:
                mend = suggestion(source, [*game.rules, *game.records, *game.aids])
                problems.add(source, f"no rule, record or aid called {shown(source)}", mend)
                continue
            for key in keys:
                if find_name(key, inputs):
                    problems.add(key, f"this aid has an input {shown(key)} already; keep one")
                elif found := find_name(key, owner.inputs):
                    inputs[found] = owner.inputs[found]
                else:
                    mend = suggestion(key, owner.inputs)
                    problems.add(key, f"{shown(source)} has no input {shown(key)}", mend)
        if aid.inputs_from:
            game.aids[name] = aid.model_copy(update={"inputs": inputs})


def common_title(make: str, title: str, game: Game) -> str:
    """Return the title of an aid that every game has, which prints in the pack's language."""
    name = f"aid_{fold(make)}"
    return marked(title, game.language.say(name)) if name in game.language.words else title


def files_of_game(folder: Path | None, problems: Problems) -> list[Path]:
    """Return the file of the aids that every game has, followed by the game's own files."""
    return [shipped("tables") / "any-game.yaml", *(_game_files(folder, problems) if folder else [])]


def evening_folder(folder: Path | None) -> Path:
    """Return where a game keeps its evening, or with no game where the evening for any is."""
    return (folder or shipped("tables") / "any-game") / "evening"


def _evening_files(folder: Path | None, problems: Problems) -> list[Path]:
    own = evening_folder(folder)
    shared = shipped("tables") / "scenarios.yaml"
    return [shared, *_game_files(own, problems)] if own.is_dir() else []


def _game_files(folder: Path, problems: Problems) -> list[Path]:
    """Return a game's YAML files. Subfolders hold its pictures and samples, and are not read."""
    paths = []
    for path in sorted(folder.iterdir(), key=lambda path: (path.name != GAME_FILE, path.name)):
        of_a_pack = path.name.endswith(OWN_ENDINGS)
        if path.suffix not in (".yaml", ".yml") or of_a_pack or path.name.startswith("."):
            continue
        if path.resolve().is_relative_to(folder.resolve()):
            paths.append(path)
        else:
            problems.add(Place(str(path)), "this link leads out of the game's folder; use a copy")
    return paths


def _read(
    game: Game,
    path: Path,
    named_at: Place | None,
    problems: Problems,
    declared: dict[tuple[str, str], str],
    read_tables: TableReader | None = None,
) -> None:
    """Read one file into the game. With `read_tables`, it is one of the referee's own."""
    own = read_tables is not None
    whole, game.whole = game.whole, False
    game.files.append(path)
    with problems.gather():
        data = read_tables(path, problems, named_at) if read_tables else read_yaml(path, problems)
        data = translate_data(data, game.translation)
        game.whole = _merge(game, path, data, problems, declared, own) and whole


def _merge(
    game: Game,
    path: Path,
    data: Any,
    problems: Problems,
    declared: dict[tuple[str, str], str],
    own: bool = False,
) -> bool:
    """Add a file's content to the game, and return whether all of it could be read.

    `declared` has the names that earlier files took, so that one declared twice is reported.
    """
    file, whole = validate_rest(GameFile, data, Place(str(path)), problems)

    def put(section: str, name: str, thing: object) -> None:
        catalog: Catalog[Any] = getattr(game, section)
        namespace = "rollable" if section in ("tables", "rules", "records") else section
        earlier = declared.setdefault((namespace, name.casefold().replace("_", "-")), name)
        if earlier is not name:
            problems.add(name, f"{shown(name)} is already at {place_of(earlier)}; rename one")
        catalog.put(name, thing)

    if file.game:
        game.info = file.game
    game.evening = file.evening or game.evening
    for section in _SECTIONS:
        for name, thing in getattr(file, section).items():
            put(section, name, thing)
    for name, value in file.values.items():
        put("values", name, to_value(value))
    for name, spec in file.tables.items():
        original = game.tables.find(name) if own else None
        put("tables", name, table := make_own_table(name, spec, original, problems))
        game.revision = max([game.revision, *spec.revisions])
        if own:
            game.own_tables.append(name)
        if own and (not spec.extend or original in game.replaced):
            game.replaced.add(table)
    return whole
