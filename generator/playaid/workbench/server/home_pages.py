"""Serves the first page, starts packs from it, and serves the pages of a game's rules."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from flask import (
    Blueprint,
    Response,
    abort,
    render_template,
    request,
    send_from_directory,
    url_for,
)

from playaid.errors import Problems, WrongCallError
from playaid.files.read.game_loader import built_in_games, evening_folder, game_info, sample_pack
from playaid.files.read.input_binder import InputBinder
from playaid.model.game import Game
from playaid.model.game_file import GameInfo
from playaid.model.pack import pack_name
from playaid.model.text import icon_font
from playaid.model.values import Record, titled
from playaid.positions import NOWHERE
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.evenings import game_with_evening
from playaid.services.loading import open_game, open_pack
from playaid.services.starter import ANY_GAME
from playaid.typography.fonts import FONTS
from playaid.workbench import actions
from playaid.workbench.drops import dropped_lists, dropping
from playaid.workbench.editing import new_packs
from playaid.workbench.editing.edit_request import Edit, Upload
from playaid.workbench.folder import named_files, read_pack_data
from playaid.workbench.forms import charts
from playaid.workbench.forms.form_controls import FormControls
from playaid.workbench.key_labels import in_words
from playaid.workbench.open_pack import OpenPack
from playaid.workbench.page_messages import as_text
from playaid.workbench.preview import page_pictures
from playaid.workbench.server.asked import folder, open_pack_at, uploads
from playaid.workbench.server.pack_list import GameTile, deleted_packs, present_packs, text_at

pages = Blueprint("home", __name__)


def _game_folder() -> Path:
    return folder().games().get(request.values.get("game", "")) or abort(404, "No such game.")


@pages.get("/")
def first() -> str:
    games: dict[str, GameTile] = {}
    for key, path in folder().games().items():
        info, sample = game_info(path), sample_pack(path)
        has_sample = folder().holds(sample) if key.startswith("./") else sample.is_file()
        games[key] = GameTile(
            info=info,
            title=info.title or titled(path.name),
            sample=(text_at(read_pack_data(sample), "title") or "The sample") if has_sample else "",
            has_evening=evening_folder(path).is_dir(),
        )
    return render_template(
        "home.html",
        games=games,
        accent_of_any=GameInfo().accent,
        packs=present_packs(games),
        deleted=deleted_packs(games),
        folder=folder().path,
    )


@pages.get("/picture")
def picture() -> Response:
    game_folder = ANY_GAME if request.args.get("any") else _game_folder()
    return Response(_game_picture(game_folder), mimetype="image/png")


def _game_picture(game_folder: Path) -> bytes:
    changed = max(path.lstat().st_mtime_ns for path in game_folder.iterdir())
    within = game_folder if game_folder in built_in_games().values() else folder().path
    return _picture(within, game_folder, changed)


@lru_cache(maxsize=32)
def _picture(within: Path, game_folder: Path, changed: int) -> bytes:
    """Draw the first page of one aid of the game's sample, which is quicker than the whole pack.

    `changed` only makes the cache miss once the game's files have changed.
    """
    pack = open_pack(sample_pack(game_folder), within)
    leading = next(iter(pack.game.own_aids()), "squad")
    requested = min(pack.requested_aids, key=lambda one: one.entry.make != leading)
    printed = page_pictures.print_pack(pack, roll_pack(pack, BuildOptions(only=(requested.id,))))
    return page_pictures.picture(printed.pdf, 1, 640)


@pages.get("/evening-choices")
def evening_choices() -> str:
    """Send the lists of what a new evening may be, which the first page cannot wait for."""
    game = game_with_evening(_game_folder(), {}, folder().path)
    controls = FormControls(game, InputBinder(game, Problems()).options({}, NOWHERE))
    inputs = game.evening.inputs if game.evening else {}
    fields = (controls.of([name], name, declared, None) for name, declared in inputs.items())
    return render_template(
        "evening-choices.html", game=game, fields=[f for f in fields if f.choices]
    )


@pages.post("/start")
def start() -> dict[str, str]:
    game = _game_folder() if request.form.get("game") else None
    if request.form.get("any"):
        path = new_packs.start_for_any_game(folder())
    elif request.form.get("evening"):
        form = request.form.items()
        chosen = {k.removeprefix("in."): v for k, v in form if v and k.startswith("in.")}
        path = new_packs.start_evening(folder(), game, chosen)
    elif game and request.form.get("sample"):
        path = new_packs.start_from_sample(folder(), game)
    else:
        path = new_packs.start_fresh(folder(), game)
    return {"go": url_for("pack.page", file=folder().name_of(path))}


@pages.post("/start-cards")
def start_cards() -> dict[str, str]:
    """Give the dropped files to the pack that reads an earlier version, or else to a new pack."""
    files = uploads()
    lists = [file for file in files if file.ending in dropped_lists.LISTS]
    if not lists:
        raise WrongCallError(
            "Drop a spreadsheet of cards with any pictures, or of players, monsters or a chart. "
            "For pictures alone or another kind of table, open a pack first and drop them there."
        )
    dropping.check_kinds(files)
    for file in lists:
        dropped_lists.check_is_readable(file)
    opened, aid = _pack_that_reads(lists), ""
    if not opened:
        opened = open_pack_at(new_packs.start_from_list(folder(), titled(lists[0].stem)))
        [aid] = opened.state().data["aids"]
    _, notice, view = actions.apply(opened, Edit(do="drop", aid=aid, files=files))
    notice = notice if aid else f"This pack reads that file already. {notice}"
    query: dict[str, Any] = view or {}
    address = url_for("pack.page", file=folder().name_of(opened.path), **query)
    return {"go": address, "notice": as_text(notice)}


def _pack_that_reads(lists: list[Upload]) -> OpenPack | None:
    """Return the latest changed pack that reads an earlier version of one of these files."""
    for path in sorted(folder().packs(), key=lambda path: -path.stat().st_mtime_ns):
        for named in filter(folder().holds, named_files(path, read_pack_data(path))):
            if any(dropped_lists.is_like(file, named, pack_name(path)) for file in lists):
                return open_pack_at(path)
    return None


@pages.get("/rules")
def rules() -> str:
    game = open_game(_game_folder())
    options = InputBinder(game, Problems()).options({}, NOWHERE)
    return rules_page(game, options, {"game": request.args["game"]})


def rules_page(game: Game, options: Record, source: dict[str, str]) -> str:
    """Render the page of rules and odds. `source` has the query that leads back to this game."""
    name = request.args.get("name") or next(
        (n for n in [*game.rules, *game.tables] if n[0] != "_"), ""
    )
    page = partial(
        render_template, "rules.html", game=game, source=source, name=name, in_words=in_words
    )
    given = {key.removeprefix("in."): value for key, value in request.args.items() if "." in key}
    if rule := game.rules.get(name):
        panel = charts.rule_panel(game, options, name, given)
        return page(title=rule.title or in_words(name, game), spec=rule, **panel._asdict())
    if table := game.tables.get(name):
        panel = charts.table_panel(game, options, table, given)
        return page(title=table.title, spec=table.spec, **panel._asdict())
    return page()


@pages.get("/fonts/icons")
def icons() -> Response:
    font = icon_font.font_file()
    return send_from_directory(font.parent, font.name, mimetype="font/ttf", max_age=24 * 3600)


@pages.get("/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, name, mimetype="font/ttf", max_age=24 * 3600)
