"""Reads a pack file, with its game and the files that it names."""

import io
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import playaid.blocks.registry
import playaid.parts  # noqa: F401
from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.aid_requests import read_request
from playaid.files.read.cell_markup import pack_markup, translated_kept, with_marked_cards
from playaid.files.read.game_loader import TableReader, find_game
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.kept_files import kept_by_aid, read_kept_file
from playaid.files.read.layout_loader import LayoutLoader, with_designs
from playaid.files.read.lists.row_sources import sheets_named, with_sources
from playaid.files.read.loaded_games import game_for_pack, take_option_defaults
from playaid.files.read.text.yaml_files import read_yaml
from playaid.files.read.translation_loader import hyphenate_if_fit, read_edition, translate_data
from playaid.mends import Example, SetKey
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.history import History
from playaid.model.pack import Kept, Pack, kept_path, pack_name
from playaid.model.pack_file import PackFile
from playaid.model.people import CAST
from playaid.model.text.markup import Markup
from playaid.model.text.translation import Translation
from playaid.model.validation import validate, validate_rest
from playaid.model.values import Record, find_name, fold
from playaid.positions import Place, place_of
from playaid.shipped import shipped

_NEWEST_PROFILE = 2  # PDF/X-1a predates version 4


def built_in_themes() -> dict[str, Path]:
    """Return the folder of each theme that comes with playaid, by its name."""
    return {path.name: path for path in sorted(shipped("templates").glob("themes/*"))}


class _Paths:
    """Finds the files that a pack names, and records them. With `within`, they must lie there."""

    def __init__(self, folder: Path, within: Path | None) -> None:
        self.folder, self.within = folder, within
        self.files: list[Path] = []

    def allow(self, path: Path, name: str) -> Path:
        """Return `path`, unless it lies outside the folders that may be read."""
        homes = (self.within, shipped("tables"), shipped("templates"))
        if self.within and not any(h and path.resolve().is_relative_to(h.resolve()) for h in homes):
            raise fault(name, f"{shown(name)} lies outside {self.within}; copy it in")
        return path

    def file(self, name: str, folder: Path | None = None) -> Path:
        path = self.allow((folder or self.folder) / name.replace("\\", "/"), name)
        self.files.append(path)
        if not path.exists() and path.parent.is_dir():
            beside = sorted(file.name for file in path.parent.iterdir() if file.suffix)
            raise fault(name, f"no file called {shown(name)}", suggestion(path.name, beside))
        return path

    def theme(self, name: str) -> Path:
        if (self.folder / name).is_dir():
            return self.allow(self.folder / name, name)
        themes = built_in_themes()
        if found := find_name(name, themes):
            return themes[found]
        raise fault(name, f"no theme or folder called {shown(name)}", suggestion(name, themes))


def load_pack(
    path: Path,
    problems: Problems,
    read_tables: TableReader,
    within: Path | None = None,
    data: object = None,
    language: str | None = "",
    output: str = "",
) -> Pack:
    """Read a pack. It can be rolled only if nothing was added to `problems`.

    With `within`, no user's file outside that folder is read. `data` replaces the file's content.
    `language` chooses an edition other than the pack's own; with None, nothing is translated.
    `output` names one of the pack's `outputs`, whose language and `print` are then used.
    """
    where = Place(str(path))
    paths = _Paths(path.parent, within)
    paths.allow(path, path.name)
    data = read_yaml(path, problems) if data is None else data
    spec, _ = validate_rest(PackFile, data, where, problems)
    language = spec.outputs[output].language if output in spec.outputs else language
    translation = Translation() if language is None else _edition(spec, language, paths, problems)
    if translation.wanted:
        spec, _ = validate_rest(PackFile, translate_data(data, translation), where, Problems())
    own_paper = spec.print.paper
    if output in spec.outputs:
        spec = spec.model_copy(update={"print": spec.outputs[output].over(spec.print)})
    markup = pack_markup(spec, path.parent, paths.file, problems)
    game = _game(spec, paths, problems, read_tables, translation, markup)
    binder = InputBinder(game or Game(markup=markup), problems, paths.file)
    hyphenate_if_fit(binder.game)
    with problems.gather(key="bestiary"):
        if spec.bestiary:
            from playaid.files.read.bestiary.loader import read_bestiary

            binder.game.bestiary = read_bestiary(spec.bestiary, paths.file, problems)
    requested_aids, theme, profile, art = [], None, None, None
    given = {}
    with problems.gather():
        given = with_sources(binder.game.options, spec.options)
    options = binder.options(given, where) if game else Record()
    if isinstance(cast := options.get(CAST), tuple):
        binder.game.bestiary = binder.game.bestiary.with_cast(cast)
    if not spec.aids and not problems:
        example = Example("aids: {notes: {make: sheet, blocks: [text: Hello]}}")
        problems.add(where, "this pack has no aids; add one", example)
    # Every sheet of a workbook of tables is read, so its file's name stands for them all.
    sheets = sheets_named(spec.aids.values()) | {fold(Path(name).name) for name in spec.tables}
    kept = _kept(path, spec, paths, problems)
    layouts = LayoutLoader(spec.aids, paths.file, problems)
    for aid_id, entry in spec.aids.items() if game else []:
        seed = f"{entry.seed or spec.seed or pack_name(path)}/{aid_id}/{entry.reroll.get(0, 0)}"
        with problems.gather():
            seeded = replace(binder, seed=seed)
            requested = read_request(aid_id, entry, seeded, sheets, layouts, spec.players)
            requested = with_designs(requested, layouts, binder.game)
            requested = with_marked_cards(requested, entry.edit, binder.game)
            requested_aids.append(
                replace(requested, kept=translated_kept(kept.get(aid_id, ()), binder.game))
            )
    if spec.players and not problems and not any(one.takes_players for one in requested_aids):
        why = "each has a list of its own, or takes no party"
        problems.note(place_of(spec.players, where), f"no aid reads `players`, as {why}")
    with problems.gather():
        if spec.print.theme:
            from playaid.files.read.theme_loader import read_theme

            theme = paths.theme(spec.print.theme)
            read_theme(theme)
    with problems.gather():
        if spec.print.profile:
            profile = _read_profile(paths.file(spec.print.profile), spec.print.profile)
    with problems.gather():
        art = _cover_art(spec.cover_art.image, paths) if spec.cover_art else None
    history = _history(spec, paths, problems)
    files = list(dict.fromkeys([path, *paths.files, *binder.game.files]))
    notes = list(dict.fromkeys(problems.notes))
    return Pack(
        path,
        spec,
        binder.game,
        options,
        requested_aids,
        theme,
        files,
        notes,
        profile,
        output,
        art,
        history,
        own_paper,
    )


def _history(spec: PackFile, paths: _Paths, problems: Problems) -> History:
    with problems.gather(key="history"):
        if spec.history:
            path = paths.file(spec.history)
            return validate(History, read_yaml(path, problems), Place(str(path)))
    return History()


def _edition(spec: PackFile, language: str, paths: _Paths, problems: Problems) -> Translation:
    folders = [paths.folder]
    with suppress(PlayaidError):  # reported when the game is read
        folders[:0] = [find_game(spec.game, paths.folder)] if spec.game else []
    return read_edition(spec, language, folders, paths.file, problems)


def _game(
    spec: PackFile,
    paths: _Paths,
    problems: Problems,
    read_tables: TableReader,
    translation: Translation,
    markup: Markup,
) -> Game | None:
    """Return the pack's game with the pack's own tables, or None if it cannot be read."""
    own_files = []
    before = len(problems)
    for name in spec.tables:
        with problems.gather():
            own_files.append((paths.file(name), place_of(name)))
    all_found = len(problems) == before
    with problems.gather():
        folder = paths.allow(find_game(spec.game, paths.folder), spec.game) if spec.game else None
        game = game_for_pack(folder, own_files, problems, read_tables, translation, markup)
        game.whole &= all_found
        take_option_defaults(game, (entry.make for entry in spec.aids.values()), problems)
        if spec.revision > game.revision and game.whole:
            wrong = f"this game's tables have no revision {spec.revision}"
            problems.add(spec, wrong, SetKey(("revision",), str(game.revision)), key="revision")
        return game.at_revision(spec.revision)
    return None


def _kept(
    pack: Path, spec: PackFile, paths: _Paths, problems: Problems
) -> dict[str, tuple[Kept, ...]]:
    """Return each aid's kept items, from the kept file if the pack has one."""
    with problems.gather():
        if kept_path(pack).is_file():
            entries = read_kept_file(paths.file(kept_path(pack).name), problems)
            return kept_by_aid(entries, spec.aids, problems)
    return {}


def _cover_art(name: str, paths: _Paths) -> Path:
    """Return the picture's file, which must lie in the pack's folder as all pictures do."""
    path = paths.file(name).resolve()
    if not (path.is_file() and path.is_relative_to(paths.folder.resolve())):
        raise fault(name, f"{shown(name)} is not a file in the pack's folder; put it there")
    return path


def _read_profile(path: Path, name: str) -> bytes:
    """Return the content of a printer's ICC profile, if a press file can be made with it.

    `name` is the file's name as the pack has it.
    """
    from PIL import ImageCms

    ask = "ask your printer for the CMYK profile of their press, an .icc or .icm file"
    try:
        content = path.read_bytes()
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content))
        space = profile.profile.xcolor_space.strip()
        if space != "CMYK":
            raise fault(name, f"{shown(name)} is a profile for {space}, not for inks; {ask}")
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        raise fault(name, f"cannot read {shown(name)} as an ICC profile; {ask}") from None
    if profile.profile.device_class != "prtr":
        raise fault(name, f"{shown(name)} is not the profile of a press; {ask}")
    if (version := int(profile.profile.version)) > _NEWEST_PROFILE:
        mend = f"ask your printer for the same profile in version {_NEWEST_PROFILE}"
        why = f"is an ICC profile of version {version}, which PDF/X-1a cannot hold"
        raise fault(name, f"{shown(name)} {why}; {mend}")
    return content
