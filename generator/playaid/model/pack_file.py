"""The YAML of a pack, which says which aids to print and how."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator, WithJsonSchema, field_validator
from pydantic.json_schema import SkipJsonSchema

from playaid.errors import Problem
from playaid.mends import Advice, Example, Mend, Message, RemoveKey
from playaid.messages import shown
from playaid.model.aids import Audience, CardSize, card_size
from playaid.model.card_layouts import CardLayout
from playaid.model.evening import RolledEvening
from playaid.model.paper import DEFAULT_PAPER, PAPERS, paper_name
from playaid.model.tables import FIRST_REVISION, Revision
from playaid.model.units import BLEED
from playaid.model.validation import Data, Model, Several, Versioned, Words, one_of, validate, words
from playaid.model.values import find_name
from playaid.positions import Map, place_of

Paper = Annotated[
    str,
    PlainValidator(paper_name),
    WithJsonSchema({"type": "string", "examples": [*PAPERS, "210x280mm"]}),
]
Margin = Annotated[float, Field(ge=5, le=60)]
Sides = Literal["one", "long-edge", "short-edge", "fold"]
_Shift = Annotated[float, Field(ge=-10, le=10)]
# These are read as a `Progress`, unless the aid has an input of the same name.
_Places = Annotated[Data, WithJsonSchema({"type": ["array", "string"]})]


class ItemNumber(int):
    """An item's number as a key of `edit` or `reroll`, with the text that was typed for it."""

    typed: str


ItemKey = int | str  # an item's number, with 0 for the aid itself, or its name


def item_key(typed: str) -> ItemKey:
    """Read a word as an item's number if it is one, and otherwise as a name."""
    if not _is_count(typed):
        return typed
    number = ItemNumber(typed)
    number.typed = typed
    return number


def set_aside(what: str, key: ItemKey, why: str, mends: list[Mend]) -> Problem:
    """Return the note for a key of `edit` or `reroll` that means no one item."""
    typed = key.typed if isinstance(key, ItemNumber) else str(key)
    message = Message(f"{why}, so this {what} is set aside", *mends, RemoveKey(typed))
    return Problem(place_of(typed), message)


def _is_count(typed: object) -> bool:
    return isinstance(typed, str) and typed.isascii() and typed.isdecimal() and len(typed) < 9


def _rerolls(data: Any) -> dict[ItemKey, int]:
    """Read `reroll` as the number of re-rolls for each item. Item 0 is the whole aid."""
    pairs = list(data.items()) if isinstance(data, dict) else [("0", data)]
    if not all(_is_count(count) for _, count in pairs):
        raise ValueError(
            Message(
                "`reroll` needs a count",
                Advice("give one for the whole aid"),
                Example("reroll: 1"),
                Advice("one for each item by its number or name"),
                Example("reroll: {7: 1}"),
            )
        )
    rerolls = {item_key(item): int(count) for item, count in pairs}
    if len(rerolls) < len(pairs):
        raise ValueError("an item is listed twice under `reroll`; keep one of the two")
    kept = [item for item, count in rerolls.items() if item and not count]
    if kept and rerolls.get(0):
        raise ValueError(
            Message(
                f"a count of 0 cannot keep item {kept[0]} when item 0 rolls the whole aid again",
                Advice("remove item 0, and list the items to roll again"),
                Example("reroll: {1: 1, 3: 1}"),
            )
        )
    return rerolls


def _edits(data: Any) -> dict[ItemKey, dict[str, Any]]:
    """Read `edit` as the new fields for each item. Item 0 is the aid itself."""
    how = (
        Advice("list each item by number or name, with 0 for the aid itself"),
        Example("edit: {2: {name: Ann}}"),
    )
    if not isinstance(data, dict):
        raise ValueError(Message("`edit` needs items with their fields", *how))
    for item, fields in data.items():
        if not isinstance(fields, dict):
            what = f"item {item}" if _is_count(item) else shown(item)
            raise ValueError(Message(f"{what} needs fields with their values", *how))
    edits = {item_key(item): fields for item, fields in data.items()}
    if len(edits) < len(data):
        raise ValueError("an item is listed twice under `edit`; put its fields together")
    return edits


class Print(Model):
    paper: Paper = DEFAULT_PAPER
    """The paper: a4, letter, a3, a5, a6, legal, tabloid, or a size such as 210x280mm or 6x9in. A
    size is from 70 to 1200 mm, and with its long side first makes sheets landscape."""
    margin: Margin | None = None
    """Millimetres of blank paper round each sheet. By default 12, or 9 on small paper."""
    footer: Words = ""
    """Your own line for the foot of every page, in place of the pack's title and seed."""
    quotes: bool = True
    """Whether straight quotes print as the language's typographic ones."""
    sides: Annotated[Sides, one_of(Sides)] = "one"
    """One-sided, two-sided with a flip on that edge, or with card backs that fold over."""
    cover: bool = True
    """Whether the pack starts with a cover that lists its contents."""
    reprint: bool = False
    """Also prints the pages that the pack's `history` says the table has already."""
    booklet: bool = False
    """Prints the sheets at half size, to fold and staple. `sides` is then `short-edge` by
    default."""
    offset: tuple[_Shift, _Shift] = (0, 0)
    """[x, y]: mm to move the backs right and down, as `playaid calibrate` measures."""
    gap: Annotated[float, Field(ge=0, le=20)] = 0
    """Millimetres of blank paper between cards."""
    bleed: Annotated[float, Field(ge=0, le=BLEED)] = 0
    """Millimetres by which a card's art runs on past its cut, up to 1/8 in."""
    card: CardSize | None = None
    """The size of cards: poker (the default), bridge, tarot, mini, 3x5, or such as 60x90mm."""
    theme: Words = ""
    """The folder of a theme of your own, or greyscale."""
    greyscale: bool = False
    """Saves ink, on top of any theme: all is grey, with no backgrounds or full-bleed art."""
    profile: Words = ""
    """The file of your printer's CMYK ICC profile, for `--for press`."""
    pictures_at: Words = ""
    """For `--for tts`: the web address of the folder to which you will upload the pictures."""

    @field_validator("pictures_at")
    @classmethod
    def _is_on_the_web(cls, address: str) -> str:
        if address and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", address, re.IGNORECASE):
            example = Example("pictures_at: https://example.com/cards/")
            raise ValueError(Message("give a folder's web address, with no `?` or spaces", example))
        return address

    @property
    def sides_in_use(self) -> Sides:
        return "short-edge" if self.booklet and "sides" not in self.model_fields_set else self.sides


class Output(Print):
    """One of a product's files. Its keys take the place of those under `print`."""

    shorthand = {"type": ["string", "null"]}

    for_: Words = Field("", alias="for")
    """What it is for, as in `build --for`. By default it is for a home printer."""
    language: Words = ""
    """Its edition, as in `build --language`."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"for": data} if data is None or isinstance(data, str) else data

    def over(self, usual: Print) -> Print:
        """Return the pack's `print` with this output's keys in the place of its own."""
        given = self.model_fields_set & Print.model_fields.keys()
        return usual.model_copy(update={key: getattr(self, key) for key in given})


# It is a folder's name on every system, and not the one in which the action leaves its report.
_OUTPUT_NAME = re.compile(r"(?!(changes|con|prn|aux|nul|com\d|lpt\d)$)\w[\w-]{0,59}", re.I)

DEFAULT_CARD = card_size("poker")


class AidEntry(Model):
    """One aid. Its further keys are the inputs of its make."""

    make: Words
    """What to make: one of the game's aids, or one for any game."""
    title: Words = ""
    """Its name in the contents, and on its first sheet."""
    label: Words = ""
    """Its badge, by default its id. Its cards are numbered after the first letter, or after a label
    of one or two letters. `""` prints no badge."""
    audience: Audience | None = None
    """`players` puts it in the players' PDF too, and `referee` keeps it out."""
    card: CardSize | None = None
    """The size of its cards, in place of the size under `print`."""
    front: Annotated[Any, PlainValidator(lambda data: data, CardLayout)] = None
    """The design of its cards' fronts: named boxes, or the name of a layout."""
    back: Annotated[str, PlainValidator(words, CardLayout)] = ""
    """The backs of its cards: words, the path of a picture, or named boxes."""
    back_boxes: SkipJsonSchema[Data] = Field(None, alias="\0back")
    seed: Words = ""
    """A seed for this aid alone, in place of the pack's and of `--seed`."""
    map_seed: Words = ""
    """A seed for this aid's rolled maps alone. `playaid next` sets it, so that they stay."""
    found: _Places = None
    """The hidden places of its map that the players have found. Their copy then shows them. It also
    takes a hidden region, zone, label or line. Where places share a name, add the cell, as in
    `Cache 0505`."""
    visited: _Places = None
    """The places of its map that the players have been to."""
    cleared: _Places = None
    """The places of its map that have nothing more to fight or find."""
    held_by: Annotated[Data, WithJsonSchema({"type": "object"})] = None
    """Who holds a place of its map now, as in `{Toll bridge: the party}`."""
    reroll: Annotated[
        dict[ItemKey, int],
        PlainValidator(_rerolls),
        WithJsonSchema({"type": ["integer", "object"]}),
    ] = {}
    """`1` rolls the aid again and `2` once more. `{7: 1}` or `{Ann: 1}` rolls one item alone."""
    edit: Annotated[
        dict[ItemKey, dict[str, Any]],
        PlainValidator(_edits),
        WithJsonSchema({"type": "object", "additionalProperties": {"type": "object"}}),
    ] = {}
    """`{2: {name: Ann}}` sets a field of an item, by number or name. `playaid list` has them."""
    given: SkipJsonSchema[Data] = Field({}, alias="\0given")

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            make = data if isinstance(data, str) else "cards"
            raise ValueError(Message("an aid says what to make", Example(f"{{make: {make[:40]}}}")))
        own = {key: value for key, value in data.items() if find_name(key, cls.key_names())}
        given = Map(item for item in data.items() if item[0] not in own)
        given.place = place_of(data)
        if isinstance(own.get(back := find_name("back", own)), dict):
            own["\0back"] = own.pop(back)
        return own | {"\0given": given}

    @property
    def designed(self) -> tuple[str, ...]:
        """The sides of the aid's cards, "front" or "back", that the pack designs with boxes."""
        return ("front",) * bool(self.front) + ("back",) * bool(self.back_boxes)

    def layout(self, side: str) -> CardLayout | None:
        """Return the boxes for the "front" or the "back" of the cards. Raise if they are wrong."""
        data = self.front if side == "front" else self.back_boxes
        return validate(CardLayout, data, self.place) if data else None


def _columns(data: Any) -> Any:
    """Check that `columns` is a list of names and renames, or a mapping of renames."""
    data = [data] if isinstance(data, str) else data
    for item in data if isinstance(data, list) else [data]:
        names = list(item.values()) if isinstance(item, dict) else [item]
        if isinstance(item, dict) and any(name in (None, "", "false") for name in names):
            raise ValueError("a column needs its new name here; to leave it out, use `omit`")
        if not names or not all(isinstance(name, str) for name in names):
            raise ValueError(
                Message(
                    "`columns` needs names",
                    Advice("pick some"),
                    Example("columns: [Name, Cost]"),
                    Advice("rename some"),
                    Example("columns: {Cost: Price}"),
                )
            )
    return data


def _only(data: Any) -> Any:
    """Check that `only` is a list of names, or a mapping of columns to one or more values."""
    data = [data] if isinstance(data, str) else data
    for wanted in data.values() if isinstance(data, dict) else [data]:
        options = wanted if isinstance(wanted, list) else [wanted]
        if not options or not all(isinstance(option, str) and option for option in options):
            names = Advice("list the names of rows"), Example("only: [Goblin, Wolf]")
            tests = Advice("say what a column must hold"), Example("only: {Level: 3 or less}")
            raise ValueError(Message("`only` needs names or tests", *names, *tests))
    return data


class RowKeys(Model):
    """Further keys of an aid that reads rows, unless it has inputs of these names."""

    sheet: Words = ""
    """Which list to read: a workbook's sheet (even a hidden one), a Markdown table by its heading,
    or one of several lists in YAML or JSON."""
    header: Several = []
    """For a file with no header: a name for each of its columns, in order."""
    columns: Annotated[
        Any, PlainValidator(_columns), WithJsonSchema({"type": ["array", "object", "string"]})
    ] = []
    """`[Name, Cost]` picks those columns, in that order. `{Creature: title}` renames one and keeps
    the rest. `[Name, Effect: text]` does both."""
    omit: Several = []
    """The columns to leave out, with no note."""
    only: Annotated[
        Any, PlainValidator(_only), WithJsonSchema({"type": ["array", "object", "string"]})
    ] = []
    """`[Goblin, Wolf]` takes the rows of these names. `{Level: 3 or less}` tests a column."""
    sort: Several = []
    """The columns to sort the rows by, such as `[Level descending, Name]`."""
    show: Several = []
    """For a party or a force: columns of your own, to print on its sheets."""
    pictures: dict[Words, Words] = {}
    """`{Wolf: art/wolf.png}` sets the picture of the card of that title. `none` is no picture."""


NO_COLUMN = "none"


class BestiarySpec(RowKeys):
    """A pack's monsters. A column that is not named here is found by its usual names.

    The name `none` says that no column has that role.
    """

    shorthand = {"type": ["string", "array"]}

    file: Several
    """A list of any kind, a folder of them, or several. A later file's entries win."""
    name: Words = ""
    """The column of the monsters' names."""
    hit_points: Words = ""
    """The column of hit points, or of whatever the game counts in their place."""
    hit_dice: Words = ""
    """The column of the dice on which they are rolled."""
    hit_die: Words = ""
    """The die for hit dice such as 3+1; by default d8."""
    armour: Words = ""
    """The column of armour or defence."""
    initiative: Words = ""
    """The column of the number that is added to initiative."""
    size: Words = ""
    """The column of sizes such as Large."""
    number: Words = ""
    """The column that says how many appear, where a table's row does not."""
    attacks: Several = []
    """The columns that hold attacks."""
    stat_line: Several = []
    """The columns of the short stat line, in order."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"file": data}

    @field_validator("file")
    @classmethod
    def _names_a_file(cls, files: list[str]) -> list[str]:
        if not files:
            raise ValueError(Message("name a file", Example("bestiary: monsters.csv")))
        return files

    @field_validator("pictures")
    @classmethod
    def _has_no_pictures(cls, pictures: object) -> object:
        raise ValueError("`pictures` goes with a list of cards; remove it")


def _icons(data: Any) -> Any:
    files = data.values() if isinstance(data, dict) else [data]
    if not all(file and isinstance(file, str) for file in files):
        raise ValueError(
            Message("name a folder, or each picture", Example("icons: {mana: art/mana.png}"))
        )
    return data


class CoverArt(Model):
    """The picture on the first page of the digital edition."""

    image: Words
    """The picture's path."""
    alt: Words = ""
    """What it shows, for those who cannot see it. By default it is the pack's title."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"image": data} if isinstance(data, str) else data


class PackFile(Versioned):
    title: Words = ""
    """The pack's title, which the cover and the referee's footers print."""
    about: Words = ""
    """Markdown that prints on the cover."""
    author: Words = ""
    """Who made it. This and the next three keys are for `--for digital`."""
    subject: Words = ""
    """One line that says what it is, for shops and libraries."""
    keywords: Several = []
    """Words by which to find it."""
    cover_art: CoverArt | None = None
    """The path of a picture for its first page, or `{image, alt}`."""
    game: Words = ""
    """A built-in game's id, or a game's folder. Plain cards and tables need none."""
    seed: Words = ""
    """Any text, which decides every roll. By default it is the pack's name."""
    revision: Revision = FIRST_REVISION
    """The revision of the game's tables to roll on. `new` and `next` set the latest, which has the
    most rows."""
    history: Words = ""
    """The file in which `playaid next` lists the rows and pages that earlier sessions used."""
    tables: Several = []
    """Your own table files. A table with the name of one of the game's replaces it."""
    bestiary: BestiarySpec | None = None
    """Your monsters: a file, a folder or several files."""
    players: Data = None
    """The party, for every aid that takes it and has no `from`: a file, or rows typed here."""
    options: dict[Words, Data] = {}
    """The variants of the game's rules to play with."""
    icons: Annotated[
        str | dict[str, str], PlainValidator(_icons), WithJsonSchema({"type": ["string", "object"]})
    ] = {}
    """Your own icons: a folder of pictures, or each by name, as in {mana: art/mana.png}."""
    markup: bool = True
    """With false, the stars and colons in cells print as typed."""
    language: Words = ""
    """The language of playaid's own words: en, de, fr, es, pl, or another with `words`."""
    words: dict[Words, Data] = {}
    """Your own wording for any of playaid's words. `playaid list words` prints them all."""
    print: Print = Field(default_factory=Print)
    """How the pack is put on paper."""
    outputs: dict[Words, Output] = {}
    """The files of a product, each by the name of its folder. `build --all` makes them."""
    aids: dict[Words, AidEntry]
    """What to print, each under an id that you choose."""
    evening: RolledEvening | None = None
    """What `playaid new` rolled this evening from. Only `playaid next --evening` reads it."""

    @field_validator("tables", mode="before")
    @classmethod
    def _names_files(cls, tables: Any) -> Any:
        if isinstance(tables, dict):
            raise ValueError(
                Message(
                    "a pack's `tables` names files",
                    Example("tables: [my-tables.yaml]"),
                    Advice("move these tables, under their `tables`, to such a file"),
                )
            )
        if isinstance(tables, list) and any(isinstance(each, dict) for each in tables):
            wrong = "a pack's `tables` names whole files, and reads every sheet of a workbook"
            raise ValueError(Message(wrong, Example("tables: [charts.xlsx]")))
        return tables

    @field_validator("outputs", mode="before")
    @classmethod
    def _names_folders(cls, outputs: Any) -> Any:
        if not isinstance(outputs, dict):
            example = Example("outputs: {shop: {for: press}}")
            raise ValueError(Message("give each output a name, and no dash", example))
        for name in outputs:
            if not _OUTPUT_NAME.fullmatch(name):
                mend = "choose another, of letters, digits and hyphens"
                raise ValueError(f"{shown(name)} cannot name an output's folder; {mend}")
            if sum(other.casefold() == name.casefold() for other in outputs) > 1:
                raise ValueError(f"there are two outputs called {shown(name)}; rename one")
        return outputs

    @field_validator("aids", mode="before")
    @classmethod
    def _has_ids(cls, aids: Any) -> Any:
        if not isinstance(aids, dict):
            raise ValueError(
                Message("give each aid an id, and no dash", Example("foes: {make: cards}"))
            )
        return aids
