"""Builds a pack's list of contents, its settings form and its aids' forms."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from playaid.blocks.page_scope import PageScope
from playaid.errors import PlayaidError
from playaid.files.read.aid_requests import part_keys
from playaid.files.read.lists.row_sources import row_keys
from playaid.model.evening import BRIEF, STORY_LISTS
from playaid.model.inputs import Input
from playaid.model.pack import COMPOSED
from playaid.model.pack_file import AidEntry, Print, RowKeys
from playaid.model.people import CAST
from playaid.model.tables import Table
from playaid.model.values import Record, find_name, fold, titled
from playaid.rules.formulas.game_functions import results_of
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.drops.dropped_lists import lists_in_folder
from playaid.workbench.editing.aid_edits import nameable_aids, users_of
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.rows import TEXT, Rows, takes_players
from playaid.workbench.folder import named_files
from playaid.workbench.forms.aid_sections import sections_of
from playaid.workbench.forms.bound_form import BoundForm, FormPart, mark_sections
from playaid.workbench.forms.form_controls import ONE_LINE, FormControl
from playaid.workbench.forms.print_form import PrintForm, print_form
from playaid.workbench.forms.product_form import ProductForm, product_form
from playaid.workbench.forms.rows_form import summary
from playaid.workbench.preview.printed_items import forecasts, item_names, players_share

_input = Input.model_construct
_AUDIENCES = {"referee": "The referee only", "players": "The players too"}
_ANY_AID = {
    "label": _input(title="Badge", type="text"),
    "audience": _input(title="For", choices=_AUDIENCES),
}
_BACK = _input(title="Words or picture on the backs", type="text")


@dataclass
class SettingsForm:
    """The controls for the pack's title, paper and options."""

    title: FormControl
    about: FormControl
    seed: FormControl
    printing: PrintForm
    options: list[FormControl]
    product: ProductForm | None = None


@dataclass
class AidForm:
    """The controls for one aid, and what the page says about it."""

    id: str
    about: str
    inputs: list[FormControl]
    content: list[FormPart]  # its blocks, or the columns of its cards
    general: list[FormPart]
    takes_pictures: bool  # it is a list of cards
    problems: list[str] = field(default_factory=list)  # those that none of its parts shows
    list_file: str = ""  # the file that its cards are made from
    can_reroll: bool = False
    names: dict[int, str] = field(default_factory=dict)  # of the items that print, by their numbers
    kept: set[int] = field(default_factory=set)
    forecast: list[str] = field(default_factory=list)  # its paragraphs
    used_by: list[str] = field(default_factory=list)  # the titles of the aids that name it


def _holds_records(table: Table) -> bool:
    """Tell whether any cell is a record, which an aid that rolls on the table could not print."""
    cells = (cell for row in table.rows for cell in results_of(table, row.value).values())
    return any(isinstance(cell, Record) for cell in cells)


class Panels:
    """Gives the pack's page its list of contents and its main forms."""

    def __init__(self, draft: PackDraft) -> None:
        self.draft, self.game, self.state = draft, draft.game, draft.state
        self.titles = {aid_id: self.draft.title_of(aid_id) for aid_id in draft.aids}
        self.bound = BoundForm(draft)
        self.fields = self.bound.controls

    def kind(self, aid_id: str) -> str:
        aid = self.draft.aid(aid_id)
        return (aid and aid.title) or titled(self.draft.make_of(aid_id))

    def for_players(self, aid_id: str) -> str:
        good = self.draft.opened.last_rolled(aid_id)
        return players_share(good.composed) if good else ""

    def has_problem(self, aid_id: str) -> bool:
        return any(one.aid == aid_id for one in self.fields.problems)

    def _field(self, declared: Input, *address: Any) -> FormControl:
        control = self.fields.of(address, address[-1], declared, get(self.draft.data, *address))
        if control.kind == "rows":
            control.value = summary(Rows(self.draft, address))
        elif control.kind == "text" and len(control.value) > ONE_LINE:
            control.kind = "long-text"
        elif address[0] == "aids" and declared.names_aids:
            fitting = nameable_aids(self.draft, address[1], declared)
            taken = [item.value for item in control.items]
            for one in control.items or [control]:
                offered = ["", one.value, *(aid_id for aid_id in fitting if aid_id not in taken)]
                one.choices = {key: words for key, words in one.choices.items() if key in offered}
        elif declared.type == "table" and not declared.many:
            tables = self.game.tables.items()
            for name in (n for n, t in tables if n != control.value and _holds_records(t)):
                control.choices.pop(name, None)
        return control

    def _group(self, inputs: dict[str, Input], *address: str) -> list[FormControl]:
        """Return a control for each input, and for each unknown key there, so that it can be
        cleared.
        """
        given = get(self.draft.data, *address)
        known = [*inputs, *AidEntry.key_names(), *Print.key_names(), *self._bound_keys(address)]
        strays = [k for k in given if not find_name(k, known)] if isinstance(given, dict) else []
        inputs = inputs | dict.fromkeys(strays, TEXT)
        return [self._field(declared, *address, name) for name, declared in inputs.items()]

    def _bound_keys(self, address: tuple[str, ...]) -> list[str]:
        aid = self.draft.aid(address[1]) if address[0] == "aids" else None
        if not aid:
            return []
        keys = RowKeys.key_names() if aid.card_list else ["sheet"] * bool(row_keys(aid.inputs))
        return [*part_keys(aid), *keys]

    def export(self) -> SettingsForm:
        return replace(self.pack(), product=product_form(self.bound))

    def pack(self) -> SettingsForm:
        idle = set()
        view = PageScope(RuleEngine(self.game, self.fields.options), {})
        for name, option in self.game.options.items():
            with suppress(PlayaidError):
                if option.when and not self.state.problems and not view.value(option.when):
                    idle.add(name)
        options = self._group(dict(self.game.options), "options")
        printing = print_form(self.bound)
        printing.paper += self._group({}, "print")
        return SettingsForm(
            title=self._field(TEXT, "title"),
            about=self._field(_input(title="On the cover", type="long-text"), "about"),
            seed=self._field(TEXT, "seed"),
            printing=printing,
            options=[control for control in options if control.address[-1] not in idle],
        )

    def aid(self, aid_id: str) -> AidForm:
        aid, address = self.draft.aid(aid_id), ("aids", aid_id)
        title = self._field(TEXT, *address, "title")
        title.hint = self.draft.printed_title(aid_id)
        has_backs = aid and any("back" in part.entry_keys for part in aid.parts)
        keys = _ANY_AID | ({"back": _BACK} if has_backs else {})
        general = [self._field(declared, *address, key) for key, declared in keys.items()]
        for control in general:
            control.short = True
        general[0].hint = aid_id.upper()
        if has_backs:
            self._explain_backs(general[-1])
        inputs = []
        if fold(self.draft.make_of(aid_id)) != COMPOSED:
            inputs = self._group(aid.inputs if aid else {}, *address)
            inputs.sort(
                key=lambda control: (control.kind == "rows") * (1 + (control.address[-1] != "from"))
            )
            inputs.sort(key=lambda control: control.kind != "map")
        content, paper = sections_of(self.bound, aid_id)
        shown = AidForm(
            id=aid_id,
            about=aid.about if aid else "",
            inputs=[title, *inputs],
            content=content,
            general=[*general, *paper],
            takes_pictures=bool(aid and aid.card_list),
        )
        if aid and aid.card_list:
            shown.list_file = Rows(self.draft, [*address, aid.card_list]).file
        shown.used_by = [self.titles[user] for user in users_of(self.draft, aid_id)]
        own = (one for one in self.fields.problems if one.aid == aid_id)
        shown.problems = mark_sections([*shown.inputs, *content, *shown.general], own)
        if good := self.draft.opened.last_rolled(aid_id):
            shown.can_reroll, shown.forecast = good.rolled.has_dice, forecasts(good.composed)
            names = item_names(good.composed, good.requested) if good.rolled.items else {}
            shown.names = {n: name for n, name in names.items() if n in good.rolled.items}
            shown.kept = set(good.rolled.changes.kept)
        return shown

    def _explain_backs(self, control: FormControl) -> None:
        control.short, control.takes_upload = False, True
        pack = self.state.pack
        if control.value and pack and pack.spec.print.sides_in_use == "one":
            control.about = (
                "They are not printed, as the pack is one-sided. To print them, change “Sides” "
                "under “Title, paper and options”"
            )

    def campaign(self) -> list[FormControl]:
        """Return the controls for the cast, and for each brief's story so far."""
        options = self.game.options.items()
        controls = [self._field(one, "options", key) for key, one in options if one.people == CAST]
        for aid_id in self.titles:
            if fold(self.draft.make_of(aid_id)) == BRIEF and (aid := self.draft.aid(aid_id)):
                keys = (key for key in STORY_LISTS if key in aid.inputs)
                controls += [self._field(aid.inputs[key], "aids", aid_id, key) for key in keys]
        return controls

    def has_campaign(self) -> bool:
        """Tell whether the contents should lead to the cast and the story, even to empty ones."""
        has_brief = any(fold(self.draft.make_of(aid_id)) == BRIEF for aid_id in self.titles)
        return has_brief or any(one.people == CAST for one in self.game.options.values())

    def has_bestiary(self) -> bool:
        """Tell whether the contents should lead to the bestiary, even to an empty one."""
        is_for_any_game = not get(self.draft.data, "game")
        return bool(get(self.draft.data, "bestiary")) or is_for_any_game

    def unused_files(self) -> list[str]:
        """Return the lists and tables in the folder that the pack does not read."""
        named = named_files(self.draft.opened.path, self.draft.data)
        found = lists_in_folder(self.draft)
        return [name for name in found if (self.draft.home / name).resolve() not in named]

    def roster(self) -> FormControl | None:
        """Return the control for the players: of the last aid that has some, or else could have."""
        found = [
            self._field(declared, "aids", aid_id, key)
            for aid_id in reversed(self.titles)
            if (aid := self.draft.aid(aid_id))
            for key, declared in aid.inputs.items()
            if takes_players(declared)
        ]
        return max(found, key=lambda control: bool(control.value), default=None)

    def makes(self) -> list[tuple[str, str, str]]:
        """Return the make, title and description of each aid that can be added."""
        aids = (self.game.own_aids() | self.game.aids).items()
        own = (
            COMPOSED,
            "A sheet of your own",
            "A briefing, a quick reference, a map or a handout.",
        )
        return [*((make, aid.title or titled(make), aid.about) for make, aid in aids), own]

    def table_makes(self) -> list[tuple[str, str]]:
        """Return the make and title of each aid that can print any table."""
        makes = [
            (make, aid.title)
            for make, aid in self.game.aids.items()
            if make not in self.game.own_aids()
            and any(one.type == "table" for one in aid.inputs.values())
        ]
        return [*makes, (COMPOSED, "A chart, which can have a key")]
