"""Problems and notes as the page lists them: with where each lies, and buttons that mend it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from playaid.errors import PlayaidError, Problem
from playaid.files.read.text.text_files import read_text
from playaid.mends import SupplyFile
from playaid.messages import counted
from playaid.model.pack_file import item_key
from playaid.model.values import find_name
from playaid.workbench.editing.last_resorts import last_resorts
from playaid.workbench.editing.mending import MendButton, file_name, own_buttons
from playaid.workbench.editing.own_tables import table_at
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.problem_places import PackPlaces, PlacedProblem
from playaid.workbench.editing.rows import lists_of, party_lists
from playaid.workbench.forms.print_form import EXPORT_KEYS
from playaid.workbench.forms.product_form import PRODUCT_KEYS
from playaid.workbench.open_pack import OpenPack, PackState

_MOST_LISTED = 50


class ListedProblem(NamedTuple):
    message: str
    control: str = ""  # the aid and the field, such as "Foes › Size"
    view: dict[str, Any] | None = None  # the query of the form that has the field
    where: str = ""  # the file and the line, if it is a list or no form shows it
    row: str = ""  # that line, if it is a row of a list
    buttons: tuple[MendButton, ...] = ()
    picture: str = ""  # the bare name of a picture that is missing
    picture_at: str = ""  # the address that names it, as JSON


class ProblemList(NamedTuple):
    """The first of a pack's problems or notes, and the number of them all."""

    listed: list[ListedProblem]
    total: int
    way_back: MendButton | None = None


def listed_problems(opened: OpenPack, state: PackState) -> ProblemList:
    """Return the pack's problems, each with a last resort besides its own mends."""
    found = _listed(opened, state, state.all_problems, are_notes=False)
    if found.total and (way := opened.history.way_back()):
        words = f"Go back to the last good pack, {counted(way.changes, 'change')} ago"
        return found._replace(way_back=MendButton(words, {"do": "go-back"}))
    return found


def listed_notes(opened: OpenPack, state: PackState) -> ProblemList:
    return _listed(opened, state, state.notes, are_notes=True)


def _listed(
    opened: OpenPack, state: PackState, problems: list[Problem], are_notes: bool
) -> ProblemList:
    first = problems[:_MOST_LISTED]
    if not (first and isinstance(state.data, dict)):
        return ProblemList(
            [ListedProblem(p.message, where=_where(p)) for p in first], len(problems)
        )
    places, listed = PackPlaces(draft := PackDraft(opened, state)), []
    for placed in places.placed(first):
        buttons = [*own_buttons(places, placed)]
        edits = [button.edit for button in buttons]
        others = () if are_notes else last_resorts(places, placed)
        buttons += [button for button in others if button.edit not in edits]
        listed.append(_one(draft, placed, buttons))
    return ProblemList(listed, len(listed) + len(problems) - len(first))


def _one(draft: PackDraft, placed: PlacedProblem, buttons: list[MendButton]) -> ListedProblem:
    problem, view = placed.problem, _view(draft, placed)
    control = " › ".join(filter(None, [placed.aid and draft.title_of(placed.aid), placed.label]))
    value = get(draft.data, *placed.address)
    is_picture = any(isinstance(m, SupplyFile) and m.name == value for m in problem.mends)
    return ListedProblem(
        placed.words,
        control,
        view,
        where="" if view and problem.file.endswith((".yaml", ".yml")) else _where(problem),
        row=_row(draft.opened, problem),
        buttons=tuple(buttons),
        picture=file_name(value) if is_picture else "",
        picture_at=json.dumps(placed.address) if is_picture else "",
    )


def _view(draft: PackDraft, placed: PlacedProblem) -> dict[str, Any] | None:
    """Return the query of the form that shows the problem's field, or None if none does."""
    address = placed.address
    if not placed.aid:
        is_for_export = address[1:] and find_name(address[1], EXPORT_KEYS)
        if is_for_export or (address and find_name(address[0], PRODUCT_KEYS)):
            return {"view": "export"}
        if find_name("bestiary", address[:1]):
            return {"view": "bestiary"}
        if find_name("players", address[:1]):
            return next((rows.view for rows in party_lists(draft)), None)
        of_options = (rows for rows in lists_of(draft) if not rows.aid_id)
        if view := next((rows.view for rows in of_options if placed.lies_in(rows.address)), None):
            return view
        if not find_name("tables", address[:1]):
            return {"view": "settings"} if placed.label else None
        table = table_at(draft, placed.problem.place)
        return {"table": table.name} if table else {"view": "tables"}
    aid, good = draft.aid(placed.aid), draft.opened.last_rolled(placed.aid)
    lists = [key for key, one in aid.inputs.items() if one.takes_rows] if aid else []
    if address[2:] and (key := find_name(address[2], lists)):
        return {"rows": json.dumps(["aids", placed.aid, key])}
    if good and address[2:3] == ["edit"] and address[3:]:
        for number in good.rolled.who.find(item_key(address[3]))[:1]:
            return {"aid": placed.aid, "item": number}
    return {"aid": placed.aid}


def _where(problem: Problem) -> str:
    return f"{Path(problem.file).name}, line {problem.line}" if problem.file else ""


def _row(opened: OpenPack, problem: Problem) -> str:
    path = Path(problem.file)
    if path.suffix == ".csv" and opened.folder.holds(path):
        with suppress(PlayaidError, IndexError):
            return read_text(path).split("\n")[problem.line - 1].strip()[:200]
    return ""
