"""Serves the page that makes next week's pack from what happened in this one."""

import re
import tempfile
from contextlib import suppress
from pathlib import Path, PurePosixPath

from flask import Blueprint, render_template, request, url_for

from playaid.campaign.next_week import NextWeek
from playaid.campaign.typed_sheets import typed_form
from playaid.compose.assembly import Assembled
from playaid.errors import PlayaidError, Problem, WrongCallError
from playaid.mends import framed
from playaid.messages import shown
from playaid.model.pack import Pack, pack_name
from playaid.model.text.inline import name_as_text, plain
from playaid.services.advancing import NeedsChangeError, plan_next, write_next
from playaid.services.pack_files import free_pack_path, path_for, require_free
from playaid.workbench.key_labels import column_labels
from playaid.workbench.page_messages import error_wording, page_wording
from playaid.workbench.server.asked import MOST_UPLOAD_BYTES, asked_pack, folder
from playaid.workbench.weeks.sheet_forms import sheet_forms
from playaid.workbench.weeks.week_report import week_report, with_titles

pages = Blueprint("next", __name__, url_prefix="/pack/next")
_FIELD = "field."  # starts the name of a sheet's field in the page's form


def _this_week() -> tuple[Pack, Assembled]:
    state = asked_pack().state()
    if not (state.pack and state.made):
        raise WrongCallError("Mend the pack's problems before you make next week's.")
    return state.pack, state.made


@pages.get("")
def page() -> str:
    pack, made = _this_week()
    return render_template(
        "next.html",
        file=folder().name_of(pack.path),
        this_week=name_as_text(pack.name),
        game=pack.game,
        is_evening=bool(pack.spec.evening),
        name=_likely_name(pack.path),
        identity=folder().identity(pack.path),
        **sheet_forms(pack, made)._asdict(),
    )


def _likely_name(pack: Path) -> str:
    name = name_as_text(pack_name(pack))
    found = re.fullmatch(r"(.*week\W?)([0-9]{1,4})", name, re.IGNORECASE)
    name = f"{found[1]}{int(found[2]) + 1}" if found else f"{name} week 2"
    with suppress(WrongCallError):
        return pack_name(free_pack_path(path_for(name, pack)))
    return ""


def _planned() -> NextWeek:
    """Work out next week's pack from the name, fields and PDFs that were posted."""
    request.max_content_length = MOST_UPLOAD_BYTES
    request.max_form_parts = None
    pack, made = _this_week()
    require_free(new := path_for(request.form["name"], pack.path))
    values = {k.removeprefix(_FIELD): v for k, v in request.form.items() if k.startswith(_FIELD)}
    typed = [typed_form(made, values)] if values else []
    with tempfile.TemporaryDirectory() as scratch:
        pdfs = _saved_uploads(Path(scratch))
        try:
            return plan_next(
                pack.path, new.name, pdfs, typed=typed, evening="evening" in request.form
            )
        except PlayaidError as error:
            homes = [*(pdf.parent for pdf in pdfs), pack.path.parent]
            lines = [page_wording(_located(problem), *homes) for problem in error.problems]
            message = sheet_forms(pack, made).with_labels("\n".join(lines))
            raise WrongCallError(with_titles(message, _titles(pack, made))) from None


def _saved_uploads(scratch: Path) -> list[Path]:
    """Save each posted PDF in a folder of its own, as the players' copies may share one name."""
    paths = []
    for number, upload in enumerate(request.files.getlist("pdf")):
        stem = PurePosixPath((upload.filename or "").replace("\\", "/")).stem
        name = re.sub(r"[^\w ()-]", "_", stem)[:50] or "sheet"
        paths.append(scratch / str(number) / f"{name}.pdf")
        paths[-1].parent.mkdir()
        upload.save(paths[-1])
    return paths


def _located(problem: Problem) -> str:
    """Return a problem's message, after the name of the PDF if it is about one."""
    is_pdf = problem.file.endswith(".pdf")
    return framed(f"{shown(Path(problem.file).name)}: " if is_pdf else "", problem.message)


@pages.post("/plan")
def plan() -> str:
    try:
        week = _planned()
    except WrongCallError as error:
        return render_template("next-changes.html", problems=error_wording(error).splitlines())
    pack, made = _this_week()
    report = week_report(week, pack.game, _titles(pack, made))
    return render_template("next-changes.html", report=report)


def _titles(pack: Pack, made: Assembled) -> dict[str, str]:
    """Return what the page calls each aid and each column."""
    return column_labels(pack.game) | {aid.id: plain(aid.title) for aid in made.document.aids}


@pages.post("")
def make() -> dict[str, str]:
    with asked_pack().lock:
        week = _planned()
        with suppress(NeedsChangeError):  # the new pack's page shows what to change
            write_next(week)
    return {"go": url_for("pack.page", file=folder().name_of(week.pack))}
