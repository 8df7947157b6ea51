"""An aid's `pictures`, which gives listed cards their pictures by title."""

from playaid.errors import Problems
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.selection import Row, listed, make_row
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import fold

NO_PICTURE = "none"


def with_pictures(cards: CardList, problems: Problems) -> list[Row]:
    """The list's rows, each with the picture that the aid gives its title in place of its own."""
    pictures = {fold(title): file for title, file in cards.selection.pictures.items()}
    rows, used = [], set()
    for row in cards.rows:
        roles = cards.roles(row)
        title = fold(as_displayed(cell)) if isinstance(cell := row.get(roles.title), str) else ""
        if file := pictures.get(title):
            used.add(title)
            image = {roles.image or "image": "" if file == NO_PICTURE else file}
            row = make_row({**row, **image}, row)
        rows.append(row)
    if idle := [title for title in cards.selection.pictures if fold(title) not in used]:
        problems.note(
            idle[0], f"passed over the pictures of {listed(idle)}, as no card is so called"
        )
    return rows
