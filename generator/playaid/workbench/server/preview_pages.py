"""Serves a pack's preview: its problems, the pictures of its pages, and patches for those."""

from flask import Blueprint, Response, abort, render_template, request, url_for

from playaid.workbench.forms.listed_problems import listed_notes, listed_problems
from playaid.workbench.open_pack import PARTIAL
from playaid.workbench.partial_pack import roll_what_is_sound
from playaid.workbench.preview import page_pictures, quick_pictures
from playaid.workbench.preview.page_pictures import Preview, item_links, placed
from playaid.workbench.server.asked import asked_pack, folder

pages = Blueprint("preview", __name__, url_prefix="/pack")


@pages.get("/preview")
def whole() -> str:
    opened = asked_pack()
    roll_what_is_sound(opened)
    opened.update_preview()
    preview, state = opened.preview, opened.state()
    notes = listed_notes(opened, state)
    return render_template(
        "preview.html",
        file=folder().name_of(opened.path),
        preview=preview,
        links=item_links(preview) if preview else {},
        is_partial=preview and preview.stamp == PARTIAL,
        problems=listed_problems(opened, state),
        notes=notes,
    )


@pages.get("/patches")
def patches() -> list[dict[str, object]]:
    """Return new pictures for what has changed on each `page` in the query."""
    opened = asked_pack()
    preview, state = opened.preview, opened.state()
    made = state.outline if state.outlined_from is preview else state.made
    if not (preview and made):
        return []
    found = quick_pictures.patches(preview, made.document, request.args.getlist("page", int))
    opened.patches.extend((patch.key, patch.png) for patch in found)
    return [_for_the_script(patch, preview, folder().name_of(opened.path)) for patch in found]


def _for_the_script(patch: quick_pictures.Patch, preview: Preview, file: str) -> dict[str, object]:
    spot = patch.spot
    style = placed(spot._replace(turn=0).area, preview.pages[spot.page - 1])
    return {
        "page": spot.page,
        "src": url_for("preview.picture", key=patch.key, file=file),
        "className": "patch" if patch.is_card else "patch sheet",
        "style": f"{style};rotate:{-spot.turn}deg",
    }


@pages.get("/picture/<key>")
def picture(key: str) -> Response:
    opened = asked_pack()
    content, found = dict(opened.patches.copy()).get(key), opened.preview
    numbers = [page.number for page in found.pages if page.key == key] if found else []
    if found and numbers:
        content = page_pictures.picture(found.printed.pdf, numbers[0], page_pictures.PAGE_PIXELS)
    if content is None:
        abort(404, "This page is no longer in the pack.")
    return Response(content, mimetype="image/png", headers={"Cache-Control": "max-age=3600"})
