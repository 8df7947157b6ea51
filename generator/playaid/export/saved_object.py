"""Writes a deck or tokens as a saved object, the JSON file that Tabletop Simulator loads."""

import json
from pathlib import Path
from typing import NamedTuple

from playaid.export.interface import PictureFolder
from playaid.export.plans.piece_plan import Card
from playaid.model.units import INCH

_IDS_PER_SHEET = 100  # a card's id is its sheet's number in hundreds, plus its slot
# Face down, and upright as the first seat sees it.
_TRANSFORM = {
    **{"posX": 0, "posY": 1, "posZ": 0},
    **{"rotX": 0, "rotY": 180, "rotZ": 180},
    **{"scaleX": 1, "scaleY": 1, "scaleZ": 1},
}
_FACE_UP = _TRANSFORM | {"rotZ": 0}
_TILE_TYPES = {"square": 0, "hex": 1, "round": 2}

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


def saved_object(title: str, sheets: list[FaceSheet], folder: PictureFolder) -> bytes:
    """Return a deck's JSON file, which names the sheets' pictures by their URLs in `folder`."""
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


class Tile(NamedTuple):
    """One design of token."""

    name: str
    kind: str  # its shape, as a pack names it
    size: tuple[float, float]  # mm
    front: int  # which picture, from 0
    back: int | None

    @property
    def is_oblong(self) -> bool:
        """Whether it is a flat rectangle with unequal sides."""
        return self.kind == "square" and self.size[0] != self.size[1]

    @property
    def sides(self) -> tuple[int, int]:
        """The pictures on its top and bottom."""
        return self.front, self.front if self.back is None else self.back


def square_copy(picture: str) -> str:
    """Return the file for an oblong tile's picture, resized to a square.

    The game's manual says that `Stretch` makes a tile square, and its users that it gives a tile
    the shape of its picture. A square picture makes a square tile either way, which the tile's
    scale then draws out to the token's shape.
    """
    return f"{Path(picture).stem}-square.png"


def saved_tiles(
    title: str, tiles: dict[Tile, int], pictures: list[str], folder: PictureFolder
) -> bytes:
    """Return the JSON file of a bag that holds each tile, as many times as `tiles` says."""
    held = [
        each for tile, copies in tiles.items() for each in [_tile(tile, pictures, folder)] * copies
    ]
    bag = {"Name": "Bag", "Nickname": title, "Transform": _FACE_UP, "ContainedObjects": held}
    return json.dumps({"SaveName": title, "ObjectStates": [bag]}, indent=1).encode() + b"\n"


def _tile(tile: Tile, pictures: list[str], folder: PictureFolder) -> _Json:
    """Describe one token: a figurine if it folds, or else a tile. The game's unit is an inch."""
    top, bottom = (square_copy(pictures[n]) if tile.is_oblong else pictures[n] for n in tile.sides)
    image: _Json = {"ImageURL": folder.address(top), "ImageSecondaryURL": folder.address(bottom)}
    if flat := tile.kind in _TILE_TYPES:
        image["CustomTile"] = {"Type": _TILE_TYPES[tile.kind], "Thickness": 0.1, "Stretch": True}
    size = tile.size if tile.is_oblong else (min(tile.size),) * 2
    # A tile starts two units wide.
    across, down = (round(side / INCH / (2 if flat else 1), 3) for side in size)
    return {
        "Name": "Custom_Tile" if flat else "Figurine_Custom",
        "Nickname": tile.name,
        "Transform": _FACE_UP | {"scaleX": across, "scaleY": 1 if flat else down, "scaleZ": down},
        "HideWhenFaceDown": tile.back not in (None, tile.front),
        "CustomImage": image,
    }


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


def _images(sheet: FaceSheet, folder: PictureFolder) -> _Json:
    return {
        "FaceURL": folder.address(sheet.name),
        "BackURL": folder.address(sheet.back),
        "NumWidth": sheet.across,
        "NumHeight": sheet.down,
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_backs,
    }
