"""Serves a pack's page with its forms, takes its edits, and sends its PDFs."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, send_file
from pydantic import ValidationError

from playaid.errors import PlayaidError, WrongCallError
from playaid.mends import framed
from playaid.model.pack import pack_name
from playaid.model.values import titled
from playaid.services.building import BuildOptions, roll_pack
from playaid.workbench import actions
from playaid.workbench.drops import dropped_lists, dropping, file_uses
from playaid.workbench.editing.aid_edits import OfferError
from playaid.workbench.editing.edit_request import Edit, Upload
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.pasted_tables import PastedTables, read_dropped
from playaid.workbench.forms.bestiary_form import bestiary_form
from playaid.workbench.forms.charts import table_chart
from playaid.workbench.forms.item_form import item_form, present_number
from playaid.workbench.forms.listed_problems import listed_problems
from playaid.workbench.forms.panels import Panels
from playaid.workbench.forms.rows_form import rows_form
from playaid.workbench.forms.table_forms import table_form, table_list
from playaid.workbench.maps.map_form import map_form
from playaid.workbench.open_pack import OpenPack
from playaid.workbench.page_messages import error_wording
from playaid.workbench.partial_pack import roll_what_is_sound
from playaid.workbench.preview import page_pictures
from playaid.workbench.server.asked import add_identity, asked_pack, folder, uploads
from playaid.workbench.server.export_pages import EXPORTS
from playaid.workbench.server.home_pages import rules_page

pages = Blueprint("pack", __name__, url_prefix="/pack")
pages.app_url_defaults(add_identity)
_QUERY = ("aid", "item", "rows", "map", "table", "view", "use", "deck", "as")  # picks the form


@pages.get("")
def page() -> str:
    opened, asked, notice = asked_pack(), request.args.to_dict(), ""
    if "printed" in asked:  # by a click on the pages, which may be older than the pack
        number = present_number(
            opened, asked.get("aid", ""), asked.get("item", ""), asked["printed"]
        )
        asked["item"] = str(number or "")
        notice = "" if number else "That one is on older pages, and is no longer in the pack."
    return _page(opened, asked, notice=notice)


def _page(
    opened: OpenPack, asked: dict[str, str], refusal: Exception | None = None, notice: str = ""
) -> str:
    if (state := opened.state(may_assume="map" in asked)).problems:
        roll_what_is_sound(opened)
    panels = Panels(PackDraft(opened, state)) if isinstance(state.data, dict) else None
    view, shown = _open(panels, asked) if panels else ("broken", None)
    title = get(state.data, "title")
    return render_template(
        "pack.html",
        file=folder().name_of(opened.path),
        title=title if title and isinstance(title, str) else titled(pack_name(opened.path)),
        opened=opened,
        state=state,
        panels=panels,
        problems=listed_problems(opened, state),
        view=view,
        asked={key: asked[key] for key in _QUERY if key in asked},
        shown=shown,
        refusal=error_wording(refusal) if refusal else "",
        exports=EXPORTS,
        offer=refusal if isinstance(refusal, OfferError) else None,
        notice=notice,
        identity=folder().identity(opened.path),
    )


def _open(panels: Panels, asked: dict[str, str]) -> tuple[str, object]:
    """Return the template's name and the form asked for, or the nearest that still exists."""
    aid = asked.get("aid")
    if view := next((key for key in ("rows", "map") if key in asked), ""):
        with suppress(WrongCallError, ValueError, LookupError, TypeError):
            address = json.loads(asked[view])
            aid = address[1]
            return view, (rows_form if view == "rows" else map_form)(panels.bound, address)
    if aid in list(panels.titles):
        if item := item_form(panels.draft, panels.fields, str(aid), asked.get("item", "")):
            return "item", item
        return "aid", panels.aid(str(aid))
    if "table" in asked and (table := table_form(panels.draft, asked["table"])):
        return "one-table", table
    if "table" in asked or asked.get("view") == "tables":
        return "tables", table_list(panels.draft)
    if asked.get("view") in ("add", "table"):
        return asked["view"], None
    if "use" in asked and (
        uses := file_uses.uses_of(panels.draft, asked["use"], asked.get("as", ""))
    ):
        return "file", uses
    if "use" in asked:
        return "add", None
    forms: dict[str, Callable[[], object]] = {
        "campaign": panels.campaign,
        "bestiary": lambda: bestiary_form(panels.bound),
        "export": panels.export,
    }
    view = asked.get("view", "")
    return (view, forms[view]()) if view in forms else ("settings", panels.pack())


@pages.post("")
def edit() -> tuple[str, int]:
    opened, asked = asked_pack(), request.args.to_dict()
    files = uploads()
    try:
        change = Edit.model_validate_json(request.form["edit"])
        change.files = files
        added, notice, view = actions.apply(opened, change)
        if added or view:
            asked = view or {"aid": str(added)}
        elif change.do == "add-table":
            asked = {}
        elif change.do == "own-table":
            asked = {"table": str(change.at[1])}
    except (ValidationError, LookupError):
        abort(400, "That is not a change that the page makes.")
    except (WrongCallError, PlayaidError) as error:
        return _page(opened, asked, error), 409
    return _page(opened, asked, notice=notice), 200


@pages.get("/stamp")
def stamp() -> Response:
    return Response(asked_pack().state(may_assume=True).stamp, mimetype="text/plain")


@pages.get("/pdf")
def pdf() -> Response:
    """Send the same PDF as `playaid build` writes, or as `--only` does for one aid."""
    (pack, made), aid = asked_pack().state().whole(), request.args.get("aid")
    made = roll_pack(pack, BuildOptions(only=(aid,))) if aid else made
    printed = page_pictures.print_pack(pack, made)
    players = "players" in request.args
    content = printed.players_pdf if players else printed.pdf
    if content is None:
        abort(404, "No aid in this pack is for the players.")
    name = "-".join(filter(None, [pack.name, aid, "players" * players]))
    name = "".join(letter for letter in name if letter.isprintable())
    attached = "open" not in request.args
    return send_file(io.BytesIO(content), "application/pdf", attached, f"{name}.pdf")


@pages.post("/pasted")
def pasted() -> str:
    text, name, roll = (request.form.get(key, "") for key in ("text", "name", "roll"))
    found = PastedTables(text, name, roll, asked_pack().state())
    found.notes += request.form.getlist("note")  # on the file that the text came from
    charts = [table_chart(table, found.engine) for table in found.tables] if found.ready else []
    return render_template("pasted.html", pasted=found, charts=charts)


@pages.post("/dropped")
def dropped() -> dict[str, Any]:
    """Return a dropped file as text to paste, with the make to print it as if one suits it.

    With `or-cards`, only if it is a new table.
    """
    upload = Upload.named(request.files["upload"].filename, request.files["upload"].read())
    if request.form.get("or-cards") and not _is_new_table(upload):
        return {}
    try:
        table = read_dropped(upload.content, upload.name)._asdict()
    except PlayaidError as error:
        raise WrongCallError(framed(f"“{upload.name}”: ", error.problems[0].message)) from None
    with dropped_lists.on_disk(upload) as path:
        has_monsters = dropped_lists.encounter_tables(path, asked_pack().state().game)
    return table | ({"make": dropped_lists.ENCOUNTERS} if has_monsters else {})


def _is_new_table(upload: Upload) -> bool:
    draft = PackDraft(opened := asked_pack(), opened.state())
    if upload.ending in dropped_lists.LISTS and dropping.earlier_version(draft, upload):
        return False
    with dropped_lists.on_disk(upload) as path:
        return dropped_lists.likely_use(path, draft.game) == dropped_lists.TABLE


@pages.get("/rules")
def rules() -> str:
    """Show the rules and odds with the pack's own tables and options."""
    pack, _ = asked_pack().state().whole()
    return rules_page(pack.game, pack.options, {"file": folder().name_of(pack.path)})
