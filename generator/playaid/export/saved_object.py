"""A deck as one of Tabletop Simulator's saved objects, which loads it with nothing to type."""

import json
from pathlib import Path
from typing import NamedTuple

from playaid.export.pieces import Card

_IDS_PER_SHEET = 100  # a card's id is its sheet's number in hundreds, plus its slot
# Face down, and upright as the first seat sees it.
_TRANSFORM = {
    **{"posX": 0, "posY": 1, "posZ": 0},
    **{"rotX": 0, "rotY": 180, "rotZ": 180},
    **{"scaleX": 1, "scaleY": 1, "scaleZ": 1},
}

_Json = dict[str, object]


class FaceSheet(NamedTuple):
    """One image that holds a grid of card faces."""

    name: str
    back: str  # the file of their one back, or of a like grid of their backs
    unique_backs: bool
    across: int
    down: int
    cards: list[Card]
    pixels: tuple[int, int]  # of a card


def saved_object(title: str, sheets: list[FaceSheet], folder: Path) -> bytes:
    """The JSON file. It names the sheets' pictures by their whole paths in `folder`."""
    images = {str(number): _images(sheet, folder) for number, sheet in enumerate(sheets, 1)}
    cards = [
        _object("Card", card.name)
        | {"CardID": number * _IDS_PER_SHEET + slot, "CustomDeck": {key: images[key]}}
        for number, (key, sheet) in enumerate(zip(images, sheets, strict=True), 1)
        for slot, card in enumerate(sheet.cards)
    ]
    deck = _object("DeckCustom", title) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": images,
        "ContainedObjects": cards,
    }
    # The game has no decks of one card.
    saved = {"SaveName": title, "ObjectStates": [deck] if len(cards) > 1 else cards}
    return json.dumps(saved, indent=1).encode() + b"\n"


def _object(kind: str, name: str) -> _Json:
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": _TRANSFORM,
        "Hands": kind == "Card",
        "HideWhenFaceDown": True,  # or its name would show
        # The game takes a card's shape from its picture, and a landscape one is already upright.
        "SidewaysCard": False,
    }


def _images(sheet: FaceSheet, folder: Path) -> _Json:
    return {
        "FaceURL": _address(folder / sheet.name),
        "BackURL": _address(folder / sheet.back),
        "NumWidth": sheet.across,
        "NumHeight": sheet.down,
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_backs,
    }


def _address(path: Path) -> str:
    """As the game's own saves name a local file: the path as it is, with nothing escaped."""
    return f"file:///{path.resolve().as_posix().removeprefix('/')}"
