"""Reads a pack file, with its game and the files that it names."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.card_designs import with_designs
from playaid.files.read.cell_markup import pack_markup, translated_kept, with_marked_cards
from playaid.files.read.game_loader import TableReader, common_title, find_game
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.kept_loader import kept_by_aid, read_kept_file
from playaid.files.read.layout_loader import LayoutLoader
from playaid.files.read.lists.row_sources import RowSource, row_keys, sheets_named, with_sources
from playaid.files.read.loaded_games import game_for_pack
from playaid.files.read.map_files import with_ground_read
from playaid.files.read.option_defaults import take_option_defaults
from playaid.files.read.part_keys import part_keys, with_part_keys
from playaid.files.read.translation_loader import hyphenate_if_fit, read_edition, translate_data
from playaid.files.read.yaml_files import read_yaml
from playaid.maps.sheet_maps import SheetMaps
from playaid.mends import Advice, Example, RemoveKey, UseName
from playaid.messages import shown, suggestion
from playaid.model.aids import Aid, Part
from playaid.model.game import Game
from playaid.model.pack import COMPOSED, AidRequest, Kept, Pack, kept_path
from playaid.model.pack_file import AidEntry, PackFile
from playaid.model.recipes import Step
from playaid.model.text.markup import Markup
from playaid.model.text.translation import Translation
from playaid.model.validation import validate, validate_rest
from playaid.model.values import Record, find_name, fold
from playaid.parts.part_kind import BlocksPart
from playaid.positions import Place, place_of
from playaid.shipped import shipped


def built_in_themes() -> dict[str, Path]:
    return {path.name: path for path in sorted(shipped("templates").glob("themes/*"))}


class _Paths:
    """Paths as typed in a pack."""

    def __init__(self, folder: Path, within: Path | None) -> None:
        self.folder, self.within = folder, within
        self.files: list[Path] = []

    def allow(self, path: Path, name: str) -> Path:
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
) -> Pack:
    """Fit to roll only if no problem was added.

    With `within`, reads no user's file outside that folder. `data` replaces the file's content.
    `language` chooses an edition other than the pack's own; with None, nothing is translated.
    """
    where = Place(str(path))
    paths = _Paths(path.parent, within)
    paths.allow(path, path.name)
    data = read_yaml(path, problems) if data is None else data
    spec, _ = validate_rest(PackFile, data, where, problems)
    translation = Translation() if language is None else _edition(spec, language, paths, problems)
    if translation.wanted:
        spec, _ = validate_rest(PackFile, translate_data(data, translation), where, Problems())
    markup = pack_markup(spec, path.parent, paths.file, problems)
    game = _game(spec, paths, problems, read_tables, translation, markup)
    binder = InputBinder(game or Game(markup=markup), problems, paths.file)
    hyphenate_if_fit(binder.game)
    requested_aids, theme, profile = [], None, None
    options = binder.options(spec.options, where) if game else Record()
    if not spec.aids and not problems:
        example = Example("aids: {notes: {make: sheet, blocks: [text: Hello]}}")
        problems.add(where, "this pack has no aids; add one", example)
    sheets = sheets_named(spec.aids.values())
    kept = _kept(path, spec, paths, problems)
    layouts = LayoutLoader(spec.aids, paths.file, problems)
    for aid_id, entry in spec.aids.items() if game else []:
        with problems.gather():
            requested = _request(aid_id, entry, binder, sheets)
            requested = with_designs(requested, layouts, binder.game)
            requested = with_marked_cards(requested, entry.edit, binder.game)
            requested_aids.append(
                replace(requested, kept=translated_kept(kept.get(aid_id, {}), binder.game))
            )
    with problems.gather():
        if spec.print.theme:
            from playaid.files.read.theme_loader import read_theme

            theme = paths.theme(spec.print.theme)
            read_theme(theme)
    with problems.gather():
        if spec.print.profile:
            from playaid.files.read.colour_profile import read_profile

            profile = read_profile(paths.file(spec.print.profile), spec.print.profile)
    files = list(dict.fromkeys([path, *paths.files, *binder.game.files]))
    notes = list(dict.fromkeys(problems.notes))
    return Pack(path, spec, binder.game, options, requested_aids, theme, files, notes, profile)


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
        return game
    return None


def _kept(
    pack: Path, spec: PackFile, paths: _Paths, problems: Problems
) -> dict[str, dict[int, Kept]]:
    with problems.gather():
        if kept_path(pack).is_file():
            entries = read_kept_file(paths.file(kept_path(pack).name), problems)
            return kept_by_aid(entries, spec.aids, problems)
    return {}


def _request(
    aid_id: str, entry: AidEntry, binder: InputBinder, sheets: frozenset[str]
) -> AidRequest:
    if fold(entry.make) == COMPOSED:
        return AidRequest(aid_id, entry, _composed(entry, binder), Record())
    aid = binder.game.aids.find(entry.make)
    if aid is None:
        mends = [suggestion(entry.make, [*binder.game.aids, COMPOSED])]
        if not binder.game.folder and not isinstance(mends[0], UseName):
            mends.append(Advice("name a `game` for its aids"))
        raise fault(entry.make, f"nothing to make called {shown(entry.make)}", *mends, key="make")
    aid, entry = with_part_keys(aid, _with_inputs_first(aid, entry))
    given = with_sources(aid.inputs, entry.given, sheets)
    if (entry.edit or entry.designed) and (key := find_name(aid.card_list, given)) and given[key]:
        given[key] = replace(RowSource.of(given[key]), edits=entry.edit, designed=entry.designed)
        entry = entry.model_copy(update={"edit": {}})
    inputs = binder.bind(
        aid.inputs,
        given,
        entry.place,
        [*AidEntry.key_names(), *row_keys(aid.inputs), *part_keys(aid)],
    )
    return AidRequest(aid_id, entry, aid, inputs)


def _with_inputs_first(aid: Aid, entry: AidEntry) -> AidEntry:
    """Where the aid has an input called `front` or `seed`, the game's meaning of the word wins."""
    for key in ("front", "seed"):
        if getattr(entry, key) and find_name(key, aid.inputs):
            given = entry.given | {key: getattr(entry, key)}
            unset = AidEntry.model_fields[key].default
            entry = entry.model_copy(update={"given": given, key: unset})
    return entry


def _composed(entry: AidEntry, binder: InputBinder) -> Aid:
    maps = SheetMaps(lambda data: with_ground_read(data, binder.locate, binder.problems))
    part = validate(Part, maps.taken_from(entry.given), entry.place)
    if isinstance(part, BlocksPart) and not part.blocks:
        raise fault(entry, "a sheet needs `blocks`", Example("- text: Hello"), key="blocks")
    if maps.handouts and entry.audience == "referee":
        raise fault(
            entry,
            "an aid for the referee only would keep the map's `handout` back",
            RemoveKey("audience"),
        )
    return Aid.model_construct(
        title=common_title(COMPOSED, "Sheet", binder.game),
        steps={name: validate(Step, step, entry.place) for name, step in maps.steps.items()},
        parts=[part, *(validate(Part, sheet, entry.place) for sheet in maps.handouts)],
    )
