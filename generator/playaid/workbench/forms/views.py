"""What each of the workbench's templates is given to show."""

from dataclasses import dataclass, field

from playaid.model.game_file import GameInfo
from playaid.workbench.editing.rows import Rows
from playaid.workbench.forms.bound_form import Item
from playaid.workbench.forms.form_controls import FormControl
from playaid.workbench.forms.print_form import PrintForm


@dataclass
class GameTile:
    """A game on the first page."""

    info: GameInfo
    title: str
    sample: str  # its sample pack's title; empty if it has none


@dataclass
class SettingsForm:
    """The pack's title, paper and options."""

    title: FormControl
    about: FormControl
    seed: FormControl
    printing: PrintForm
    options: list[FormControl]


@dataclass
class AidForm:
    """One aid's inputs, and the keys that every aid has."""

    id: str
    about: str
    inputs: list[FormControl]
    content: list[Item]  # its blocks, or the columns of its cards
    general: list[Item]
    takes_pictures: bool  # it is a list of cards
    can_reroll: bool = False
    names: dict[int, str] = field(default_factory=dict)  # of the items that print, by their numbers
    kept: set[int] = field(default_factory=set)
    forecast: list[str] = field(default_factory=list)  # its paragraphs
    used_by: list[str] = field(default_factory=list)  # the titles of the aids that name it


@dataclass
class RowsForm:
    """One list of rows, as a small spreadsheet."""

    id: str  # the aid's
    rows: Rows
    at: str  # its address in the pack, as JSON
    title: str
    heads: list[str]
    lines: list[list[FormControl]]
    whole: bool  # false if there are more rows than are shown
    rolled: bool  # some blank cells show what was rolled for them
    source: FormControl
    sheet: FormControl | None
    sharing: list[str]  # the titles of the other aids that read the same file
    other_packs: list[str]  # the names of the other packs that read it
    lacking: list[str]  # and of those that could take these players, and have none


Form = SettingsForm | AidForm | RowsForm
