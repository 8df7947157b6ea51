"""What the pack's page shows beside the preview: its contents, and the form that is open."""

import json
from contextlib import suppress
from functools import partial
from typing import Any

from playaid.blocks.page_scope import PageScope
from playaid.errors import PlayaidError
from playaid.files.read.aid_requests import part_keys
from playaid.files.read.lists.row_sources import row_keys
from playaid.model.inputs import Input
from playaid.model.pack import COMPOSED, pack_name
from playaid.model.pack_file import AidEntry, Print, RowKeys
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import Record, find_name, fold, titled
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.editing.dependants import users_of
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.editing.rows import SPREADSHEETS, TEXT, Rows, takes_players
from playaid.workbench.forms.bound_form import BoundForm
from playaid.workbench.forms.card_form import sheet_control
from playaid.workbench.forms.form_controls import FormControl, FormControls, in_words
from playaid.workbench.forms.own_forms import aid_sections
from playaid.workbench.forms.print_form import print_form
from playaid.workbench.forms.rolled_ratings import show_rolled
from playaid.workbench.forms.views import AidForm, RowsForm, SettingsForm
from playaid.workbench.preview.printed_items import forecasts, item_names, players_share

_input = Input.model_construct
_MOST_ROWS = 300  # more would make typing slow
_ONE_LINE = 55  # letters that a field shows
_AUDIENCES = {"referee": "The referee only", "players": "The players too"}
_ANY_AID = {
    "label": _input(title="Badge", type="text"),
    "audience": _input(title="For", choices=_AUDIENCES),
}
_BACK = _input(title="Words or picture on the backs", type="text")


class Panels:
    """Makes the forms and the list of contents for one pack."""

    def __init__(self, draft: PackDraft) -> None:
        self.draft, self.game, self.state = draft, draft.game, draft.state
        self.titles = {aid_id: self.draft.title_of(aid_id) for aid_id in draft.aids}
        self.fields = FormControls(
            self.game,
            self.state.pack.options if self.state.pack else Record(),
            self.state.problems,
            {aid_id: (draft.make_of(aid_id), title) for aid_id, title in self.titles.items()},
            partial(draft.opened.folder.files, draft.home),
        )
        self.bound = BoundForm(draft, self.fields)

    def kind(self, aid_id: str) -> str:
        aid = self.draft.aid(aid_id)
        return (aid and aid.title) or titled(self.draft.make_of(aid_id))

    def for_players(self, aid_id: str) -> str:
        good = self.draft.opened.last_rolled(aid_id)
        return players_share(good.composed) if good else ""

    def _field(self, declared: Input, *address: Any) -> FormControl:
        made = self.fields.of(address, address[-1], declared, get(self.draft.data, *address))
        if made.kind == "rows":
            made.value = _summary(Rows(self.draft, address))
        elif made.kind == "text" and len(made.value) > _ONE_LINE:
            made.kind = "long-text"
        return made

    def _group(self, inputs: dict[str, Input], *address: str) -> list[FormControl]:
        """A key that should not be there gets a field too, so that it can be cleared."""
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

    def pack(self) -> SettingsForm:
        idle = set()
        view = PageScope(RuleEngine(self.game, self.fields.options), {})
        for name, option in self.game.options.items():
            with suppress(PlayaidError):
                if option.when and not self.state.problems and not view.value(option.when):
                    idle.add(name)
        options = self._group(
            {name: _as_setting(one) for name, one in self.game.options.items()}, "options"
        )
        printing = print_form(self.bound)
        printing.paper += self._group({}, "print")
        return SettingsForm(
            title=self._field(TEXT, "title"),
            about=self._field(_input(title="On the cover", type="long-text"), "about"),
            seed=self._field(TEXT, "seed"),
            printing=printing,
            options=[made for made in options if made.address[-1] not in idle],
        )

    def aid(self, aid_id: str) -> AidForm:
        aid, address = self.draft.aid(aid_id), ("aids", aid_id)
        title = self._field(TEXT, *address, "title")
        title.hint = self.titles[aid_id]
        has_backs = aid and any("back" in part.entry_keys for part in aid.parts)
        keys = _ANY_AID | ({"back": _BACK} if has_backs else {})
        general = [self._field(declared, *address, key) for key, declared in keys.items()]
        for made in general:
            made.short = True
        general[0].hint = aid_id.upper()
        inputs = []
        if fold(self.draft.make_of(aid_id)) != COMPOSED:
            inputs = self._group(aid.inputs if aid else {}, *address)
            inputs.sort(key=lambda made: (made.kind == "rows") * (1 + (made.address[-1] != "from")))
        content, paper = aid_sections(self.bound, aid_id)
        shown = AidForm(
            id=aid_id,
            about=aid.about if aid else "",
            inputs=[title, *inputs],
            content=content,
            general=[*general, *paper],
            takes_pictures=bool(aid and aid.card_list),
        )
        shown.used_by = [self.titles[user] for user in users_of(self.draft, aid_id)]
        if self.state.outline and (good := self.draft.opened.last_rolled(aid_id)):
            shown.can_reroll, shown.forecast = good.rolled.has_dice, forecasts(good.composed)
            names = item_names(good.composed, good.requested) if good.rolled.items else {}
            shown.names = {n: name for n, name in names.items() if n in good.rolled.items}
            shown.kept = set(good.requested.kept)
        return shown

    def rows(self, address: Address) -> RowsForm:
        rows = Rows(self.draft, address)
        columns = rows.columns()
        lines = []
        for number, row in enumerate([*rows.rows, *[{}] * rows.editable][:_MOST_ROWS]):
            cells = []
            for name, declared in columns.items():
                value = as_displayed(rows.cell(number, name))
                cell = self.fields.of([number, name], name, declared, value)
                if cell.kind == "rows" and row:
                    cell.address = [*address, number, name]
                    cell.value = _summary(Rows(self.draft, cell.address))
                cells.append(cell)
            lines.append(cells)
        lacking = [*rows.others_without(), *(other for other, _ in rows.unlinked())]
        lacking = lacking if takes_players(rows.declared) else []
        source = FormControl(list(address), "Kept in", kind="choice", value=rows.file)
        files = [*filter(None, [rows.file]), *self.fields.files(SPREADSHEETS)]
        source.choices = {"": "The pack itself"} | {file: file for file in files}
        return RowsForm(
            id=address[1],
            rows=rows,
            at=json.dumps(address),
            title=self.fields.label(address[-1], rows.declared),
            heads=[self._head(rows, name, one) for name, one in columns.items()],
            lines=lines,
            whole=len(rows.rows) < _MOST_ROWS,
            rolled=takes_players(rows.declared) and show_rolled(rows, lines),
            source=source,
            sheet=None if rows.outer else sheet_control(self.bound, rows),
            sharing=[self.titles[o] for o in rows.others_with()] if rows.file else [],
            other_packs=_other_packs(rows),
            lacking=[self.titles[o] for o in lacking] if rows.rows else [],
        )

    def _head(self, rows: Rows, name: str, declared: Input) -> str:
        name = name if name in rows.declared.columns else rows.name_of(name)
        return declared.title or in_words(name, self.game)

    def roster(self) -> FormControl | None:
        """The control for the players: those of the last aid that has some, or could have."""
        found = [
            self._field(declared, "aids", aid_id, key)
            for aid_id in reversed(self.titles)
            if (aid := self.draft.aid(aid_id))
            for key, declared in aid.inputs.items()
            if takes_players(declared)
        ]
        return max(found, key=lambda made: bool(made.value), default=None)

    def makes(self) -> list[tuple[str, str, str]]:
        """What can be added, the game's own first: its make, title and description."""
        aids = (self.game.own_aids() | self.game.aids).items()
        own = (
            COMPOSED,
            "A sheet of your own",
            "A briefing, a quick reference, a map or a handout.",
        )
        return [*((make, aid.title or titled(make), aid.about) for make, aid in aids), own]

    def table_makes(self) -> list[tuple[str, str]]:
        """The aids that any table can be printed as."""
        return [
            (make, aid.title)
            for make, aid in self.game.aids.items()
            if make not in self.game.own_aids()
            and any(one.type == "table" for one in aid.inputs.values())
        ]


def _as_setting(option: Input) -> Input:
    """An option that takes rows, such as a cast, is set by the name of its file."""
    if not option.takes_rows:
        return option
    return _input(type="text", title=option.title, about=f"A file. {option.about}".strip())


def _other_packs(rows: Rows) -> list[str]:
    opened = rows.draft.opened
    return (
        [*map(pack_name, opened.folder.other_readers(rows.path, opened.path))] if rows.csv else []
    )


def _summary(rows: Rows) -> str:
    title = rows.title_column()
    firsts = [rows.cell(number, title) for number in range(len(rows.rows))]
    names = [first for first in firsts if first and isinstance(first, str)]
    count = f"{len(rows.rows)} row{'s' * (len(rows.rows) != 1)}"
    return ": ".join(filter(None, [count, ", ".join(names[:6])])) if rows.rows else rows.file
