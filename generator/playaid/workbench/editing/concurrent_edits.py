"""Fitting a typed change into files that may have changed since the page showed them.

A change comes with what the page held around it when the typing began. It is saved if its own
value is still that, and if its position in a list still means the same item.
"""

from collections.abc import Sequence
from typing import Any

from playaid.errors import WrongCallError
from playaid.messages import shown
from playaid.model.text.inline import clean
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.editing.rows import Rows
from playaid.workbench.editing.table_grids import TableGrid

Seen = dict[tuple[Any, ...], str]  # address: the text there


def seen_from(pairs: Sequence[tuple[Address, str]]) -> Seen:
    return {tuple(address): _text(text) for address, text in pairs}


def _text(value: Any) -> str:
    return clean(value).strip() if isinstance(value, str) else ""


def check_unchanged(now: Any, was: str | None, typed: str) -> None:
    if was is not None and _text(now) not in (was, _text(typed)):
        change = f"changed to {shown(now)}" if _text(now) else "emptied"
        raise WrongCallError(f"This was {change} elsewhere while you typed.")


def check_aid(draft: PackDraft, address: Address) -> None:
    if address[0] == "aids" and address[1] not in draft.aids:
        raise WrongCallError("That aid has been removed or renamed.")


def check_place(draft: PackDraft, address: Address, seen: Seen) -> None:
    """Refuses an address in an aid that has gone, or in a list whose items have moved."""
    check_aid(draft, address)
    if not any(isinstance(step, int) for step in address):
        return
    texts = set(seen.values()) - {""}
    for place, was in seen.items():
        now = get(draft.data, *place)
        if _text(now) != was and (now is None or _text(now) in texts):
            raise WrongCallError("The list that this is in was rearranged elsewhere.")


def find_row(rows: Rows | TableGrid, seen: Seen, number: int) -> int:
    """Where the row that was seen at `number` stands. An empty one is a new last row."""
    cells = {place[1:]: text for place, text in seen.items()}

    def matching(wanted: Seen) -> list[int]:
        return [
            n
            for n in range(len(rows.rows))
            if all(_text(rows.cell(n, *place)) == text for place, text in wanted.items())
        ]

    if not cells or number in (same := matching(cells)):
        return min(number, len(rows.rows))
    if not any(cells.values()):
        return len(rows.rows)
    # With another of its cells changed, a row is known by its name.
    first, name = next(iter(cells.items()))
    for found in (same, matching({first: name}) if name else []):
        if len(found) == 1:
            return found[0]
    raise WrongCallError("Its row has been removed or changed elsewhere.")
