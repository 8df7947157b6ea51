"""Reads a card of rpg-cards, whose `contents` are lines such as `property | Range | 10 ft`."""

import re

from playaid.errors import Problems
from playaid.files.read.lists.selection import ListRow, make_row
from playaid.messages import shown
from playaid.model.bestiary import vocabulary
from playaid.positions import Place, Text, place_of

_LAYOUT = ("rule", "ruler", "fill", "p2e_rule", "p2e_ruler", "disabled", "")
_PLAIN = ("text", "center", "justify", "subtitle")
_KINDS = (*_LAYOUT, *_PLAIN, "property", "description", "section", "bullet", "boxes", "dndstats")
_LOOKS = re.compile(r"colou?r.*|icon.*|.*_(size|colou?r)|background_image|tags|uuid")
_PIPE = re.compile(r"(?<!\\)\|")


def from_rpg_cards(row: ListRow, problems: Problems) -> ListRow:
    """Return the row with its `contents` as columns and text. Any other row comes back as it is."""
    contents = row.get("contents")
    if not isinstance(contents, list) or not all(isinstance(line, str) for line in contents):
        return row
    lines = [[p.strip().replace("\\|", "|") for p in _PIPE.split(line)] for line in contents]
    if not any(len(parts) > 1 and parts[0] in _KINDS for parts in lines):
        return row
    file = Place(place_of(row).file)
    if any(_LOOKS.fullmatch(key) for key in row):
        problems.note(file, "passed over the colours, icons and type sizes of rpg-cards")
    cells = {k: cell for k, cell in row.items() if k != "contents" and not _LOOKS.fullmatch(k)}
    text = []
    for line, (kind, *parts) in zip(contents, lines, strict=True):
        if kind == "property" and len(parts) == 2 and all(parts) and parts[0] not in cells:
            cells[Text(parts[0], place_of(line))] = Text(parts[1], place_of(line))
        elif kind == "dndstats":
            scores = zip(vocabulary().d20.scores, parts, strict=False)
            cells |= {name: Text(score, place_of(line)) for name, score in scores}
        elif kind in ("picture", "icon"):
            problems.note(line, f"passed over {shown(line)}; give the card an `image` instead")
        elif kind not in _LAYOUT:
            text.append(_paragraph(kind, parts))
    cells["text"] = Text("\n".join(filter(None, text)), place_of(contents))
    return make_row(cells, row)


def _paragraph(kind: str, parts: list[str]) -> str:
    """Return one line of a card's contents as text, with HTML for its emphasis."""
    first, rest = "".join(parts[:1]), " ".join(parts[1:])
    if kind in ("property", "description", "section"):
        return f"<b>{first}</b> {rest}".strip()
    if kind == "subtitle":
        return f"<i>{first} {rest}".strip() + "</i>"
    if kind == "bullet":
        return f"• {first} {rest}".strip()
    if kind == "boxes" and re.fullmatch("[0-9]{1,2}", first):
        return " ".join("☐" * int(first))
    return " ".join(parts) if parts or kind in _KINDS else kind
