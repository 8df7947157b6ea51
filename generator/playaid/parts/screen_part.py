"""`layout: screen`: panels that stand between the referee and the players."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import Field

from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Advice, Example
from playaid.model.block_spec import BlockSpec
from playaid.model.text.markup import on_page
from playaid.model.validation import Model, Several, Words
from playaid.model.values import find_name
from playaid.parts.face import Face
from playaid.parts.part_kind import AidContext, BlocksPart, ComposedPart
from playaid.positions import place_of


@dataclass
class Screen(ComposedPart):
    """A filled screen. It belongs to the referee, though the players see one side of it."""

    face: Face  # the referee's side
    players: Face
    panels: int
    landscape: bool
    art: str  # a file


class ScreenPart(BlocksPart, kind="screen"):
    pack_keys = ("blocks", "tables", "players", "panels", "landscape", "art", "icon")

    audience: Literal["referee"] = "referee"
    """A screen is always in the referee's PDF."""
    tables: Several = []
    """Tables for the referee's side, after any `blocks`."""
    players: list[BlockSpec] = []
    """Blocks for the players' side: the rules that they may know."""
    panels: int = Field(3, ge=3, le=4)
    """How many panels it has, each a sheet of the pack's paper."""
    art: Words = ""
    """A picture that runs across the players' panels that have no rules, in place of the icon."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        """`tables` stands for a `table` block for each, without chances, after any `blocks`."""
        if not (isinstance(data, dict) and (tables := data.get(find_name("tables", data)))):
            return data
        key = find_name("blocks", data) or "blocks"
        if not isinstance(blocks := data.get(key) or [], list):
            return data
        names = tables if isinstance(tables, list) else [tables]
        return data | {key: [*blocks, *({"table": name, "chances": "false"} for name in names)]}

    def seen_by_players(self) -> list[Model]:
        return [self.model_copy(update={"blocks": []})]

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        game = str(on_page(aid.pack.game.title))
        face = self.face(aid, scope, Face(game, "", "", [], ""))
        if not face.blocks:
            mends = Advice("give it `blocks`"), Example("- table: weather")
            raise fault(aid.requested.id, "this screen has nothing for the referee", *mends)
        face.title = str(on_page(aid.requested.entry.title)) or face.title
        # The pack's title and the aid's id may be secrets, so neither stands in for a title.
        title, kicker = (face.title, face.kicker) if face.title else (face.kicker, "")
        rules = aid.filler.blocks(self.players, replace(scope, for_players=True))
        players = Face(kicker, title, "", rules, "", icon=face.icon)
        art = self.art and str(aid.filler.file(self.art, place_of(self.art, self.place)))
        aid.parts.append(Screen("referee", face, players, self.panels, self.landscape, art))
