"""The YAML of a game's aid: what it rolls, what it prints, and what it carries to next week."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, PlainValidator, WithJsonSchema, field_validator

from playaid.mends import Advice, Message
from playaid.messages import shown, suggestion
from playaid.model.block_spec import Line, Repeated
from playaid.model.inputs import Input
from playaid.model.kind_registry import OneOfKinds
from playaid.model.recipes import Step
from playaid.model.source_text import NO_FORMULA, NO_KEYWORD, NO_TEXT, Formula, Keyword, Template
from playaid.model.units import UNITS, lengths_in_mm
from playaid.model.validation import Model, Several, Words, one_of
from playaid.model.values import find_name

CARD_SIZES = {
    "poker": "2.5x3.5in",
    "bridge": "2.25x3.5in",
    "tarot": "2.75x4.75in",
    "mini": "1.75x2.5in",
    "3x5": "3x5in",
}
_SMALLEST_MM, _LARGEST_MM = 20, 216  # up to half a sheet of A4 or Letter


class Carry(Model):
    """A formula for next week's value; or for a list, these keys."""

    shorthand = {"type": ["string", "number", "boolean", "array"]}

    rows: Formula = NO_FORMULA
    """The list's rows, with their blanks rolled. By default they stay as they were typed. They fill
    the blanks in typed rows of the same name, or of no name, and the rest are added."""
    when: Formula = NO_FORMULA
    """Makes joining the list optional. A new `row` joins if this holds, if its name is typed under
    the aid's `edit`, or if a field that feeds it was filled in."""
    whole: bool = False
    """If the pack gives no such list, whether all the rows start one once any is filled in. A
    rolled force then comes back as its survivors."""
    in_pack: bool = False
    """Whether rows that are typed in the pack stay there, and do not become a CSV file."""
    starts: dict[Words, Formula] = {}
    """New values for the aid's other keys, once this list is started. `none` takes a key out."""
    join: list[Words] = []
    """Text columns, such as wounds, that keep what every sheet adds. In others the last counts. In
    the cast, `dead` or `returns` typed there counts as a tick."""
    let: dict[Words, Formula] = {}
    """Names for `set` and `say`, which are worked out as `set` is."""
    set: dict[Words, Formula] = {}
    """Columns that are worked out from `was`, this week's row, and `row`, as the sheets leave
    it."""
    say: list[Line] = []
    """Remarks for the report. They see `row` as `set` leaves it."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"rows": data}

    @property
    def value(self) -> Formula:
        """The formula for next week's value, where the input is not a list."""
        return self.rows


def name_column(columns: Mapping[str, Input]) -> str:
    """Return the column that identifies a list's rows: `name`, or else the first."""
    return find_name("name", columns) or next(iter(columns))


def card_size(words: object) -> tuple[float, float]:
    """Return the width and height in mm for a size's name, or for a size such as 60x90mm."""
    name = "".join(str(words).lower().split())
    lengths = lengths_in_mm(size := CARD_SIZES.get(name, name))
    if len(lengths) != 2 or not size.endswith(tuple(UNITS)):
        mends = suggestion(name, CARD_SIZES), Advice("give a size, such as 60x90mm")
        raise ValueError(Message(f"{shown(words)} is not a card size", *mends))
    width, height = lengths
    if min(width, height) < _SMALLEST_MM or max(width, height) > _LARGEST_MM:
        raise ValueError(f"a card's sides must be from {_SMALLEST_MM} to {_LARGEST_MM} mm")
    return width, height


CardSize = Annotated[
    tuple[float, float],
    PlainValidator(card_size),
    WithJsonSchema({"type": "string", "examples": [*CARD_SIZES, "60x90mm"]}),
]
_Audience = Literal["referee", "players"]
Audience = Annotated[_Audience, one_of(_Audience)]


class Part(Repeated, OneOfKinds):
    """Something that an aid prints. Each kind of part has a module in `parts`."""

    family = "a part"
    kinds: ClassVar[dict[str, type[Any]]] = {}
    entry_keys: ClassVar[tuple[str, ...]] = ()  # which of a pack's `card`, `front`, `back` it reads
    pack_keys: ClassVar[tuple[str, ...]] = ()  # its own keys that a pack may set on the aid

    layout: Words = "sheet"
    """The kind of part. A sheet starts a page and runs on; cards in a row make one deck."""
    audience: Audience | None = None
    """Whom it is for. By default it is for the aid's audience."""
    title: Template = NO_TEXT
    """Its title. The pack's title for the aid replaces that of its first sheet, unless it
    repeats."""

    @classmethod
    def kind_of(cls, given: dict[str, Any]) -> str:
        word = given.get("layout", "sheet")
        if (kind := find_name(word, cls.kinds)) is None:
            raise ValueError(
                Message(f"{shown(word)} is not a `layout`", suggestion(word, cls.kinds))
            )
        return kind

    def seen_by_players(self) -> list[Model]:
        """Return the specs of what the players see of this part, even if it is the referee's."""
        return []

    @field_validator("layout")
    @classmethod
    def _as_its_kind_spells_it(cls, word: str) -> str:
        return cls.kind


class Figure(Repeated):
    """One of an aid's figures, as another aid's tokens show it."""

    number: Template = NO_TEXT
    """Its number, as on its sheet."""
    name: Template = NO_TEXT
    """Its name, as on its sheet."""
    icon: Keyword = NO_KEYWORD
    """The name of an icon for its token."""
    side: Keyword = NO_KEYWORD
    """Its side. The tokens of one side look alike, and unlike the rest."""
    style: Keyword = NO_KEYWORD
    """The style of its side's tokens, unless an earlier side has taken that style."""
    size: Keyword = NO_KEYWORD
    """The size of its token, such as Large or 40mm."""
    player: Formula = NO_FORMULA
    """Whether it is a player's, and so gets one token however many aids list it."""


class Aid(Model):
    title: Words = ""
    """What sort of aid this is, such as Fight sheet."""
    about: Words = ""
    """What it prints, for `playaid list` and the workbench."""
    audience: Audience = "referee"
    """Whom it is for. The players' aids go in the players' PDF too."""
    inputs: dict[Words, Input] = {}
    """The keys that a pack may give it."""
    inputs_from: dict[Words, Several] = {}
    """Further inputs, as a rule, record or aid declares them: `{encounter: [terrain, week]}`."""
    options: dict[Words, Words] = {}
    """Defaults for the game's options, in a pack that has this aid."""
    steps: dict[Words, Step] = {}
    """The values that it rolls or works out, in order, for its parts to print."""
    items: Several = []
    """The steps whose items `reroll`, `edit` and `keep` count. By default it is the first step that
    repeats, in the aid or else in a record that it uses. It may name a record's step, as in
    `unit.figures`. The numbers run on from one step to the next."""
    draws: Literal["own", "first", "shared"] = "own"
    """A `shared` aid avoids the rows drawn by `first` aids and by earlier `shared` ones. An `own`
    aid takes no part in that."""
    figures: list[Figure] = []
    """Who gets a token from `make: tokens`. By default each of its items does."""
    party: Formula = NO_FORMULA
    """The players as this aid has rolled and edited them. Other aids get those who have a name."""
    card: CardSize | None = None
    """The size of its cards, such as tarot or 60x90mm."""
    parts: list[Part] = Field(min_length=1)
    """The sheets, cards and other pieces that it prints."""
    next: dict[Words, Carry] = {}
    """How its inputs and the game's options move on, for `playaid next`."""
    lasting: Formula = NO_FORMULA
    """Whether it is the same next week, as a map is. `playaid next` then keeps its seed."""

    @property
    def card_list(self) -> str:
        """The name of the input that holds the cards, if the aid only prints a list."""
        lists = [key for key, one in self.inputs.items() if one.takes_rows and not one.columns]
        return lists[0] if lists and not self.steps else ""

    @property
    def party_input(self) -> str:
        """The key of the input that takes the party, or "" if there is none."""
        return next((key for key, one in self.inputs.items() if one.people == "party"), "")

    @property
    def party_name(self) -> str:
        """The name by which formulas know that input."""
        return self.inputs[self.party_input].name_in_formulas(self.party_input)

    @property
    def needs_keys(self) -> bool:
        """Whether a pack must give this aid some input."""
        return any(one.required for one in self.inputs.values())
