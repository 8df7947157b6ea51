"""Problems and notes as the preview lists them: with where each lies, and buttons that mend it."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from playaid.errors import PlayaidError, Problem
from playaid.files.read.text.text_files import read_text
from playaid.model.values import find_name
from playaid.workbench.editing.mending import MendButton, PackPlaces
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.open_pack import OpenPack
from playaid.workbench.page_messages import key_label


class ListedProblem(NamedTuple):
    message: str
    control: str  # the aid and the field, such as "Foes › Size"; empty outside the pack's file
    aid: str  # the id of the aid that it lies in
    where: str  # the file and the line
    row: str  # that line, if it is a row of a list
    buttons: list[MendButton]


def listed_problems(opened: OpenPack, problems: list[Problem]) -> list[ListedProblem]:
    """Return each problem as the preview shows it."""
    if not problems:
        return []
    state = opened.state()
    draft = PackDraft(opened, state) if isinstance(state.data, dict) else None
    places, listed = PackPlaces(draft.data if draft else None), []
    for problem in problems:
        address = places.address_at(problem.place)
        aid, control = _control(draft, address, problem.key) if draft and address else ("", "")
        where = f"{Path(problem.file).name}, line {problem.line}" if problem.file else ""
        row, buttons = _row(opened, problem), places.buttons(problem)
        listed.append(ListedProblem(problem.message, control, aid, where, row, buttons))
    return listed


def _control(draft: PackDraft, address: list[Any], key: str) -> tuple[str, str]:
    """Return the id of the aid at `address`, if any, and the names of that aid and of the field."""
    aid_id = address[1] if find_name("aids", address[:1]) and address[1:] else ""
    if aid_id not in draft.aids:
        return "", key_label(key)
    aid = draft.aid(aid_id)
    declared = aid.inputs.get(find_name(key, aid.inputs) or "") if aid else None
    label = (declared and declared.title) or (key_label(key) if key != aid_id else "")
    return aid_id, " › ".join(filter(None, [draft.title_of(aid_id), label]))


def _row(opened: OpenPack, problem: Problem) -> str:
    path = Path(problem.file)
    if path.suffix == ".csv" and opened.folder.holds(path):
        with suppress(PlayaidError, IndexError):
            return read_text(path).split("\n")[problem.line - 1].strip()[:200]
    return ""
