"""`values: FORMULA`: a record, printed as fields or as figures."""

from collections.abc import Iterable

from pydantic import Field

from playaid.blocks.block import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.kinds.fields import Fields
from playaid.blocks.kinds.figures import Figures
from playaid.blocks.page_scope import PageScope
from playaid.blocks.pairs import Pair, with_values
from playaid.model.game import Game
from playaid.model.source_text import Formula
from playaid.model.text.markup import on_page
from playaid.model.values import Record
from playaid.positions import Text
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.operations import kind_of
from playaid.rules.formulas.quoted_words import field_names


class ValuesSpec(BlockKind, kind="values"):
    values: Formula
    """A record, whose fields print as ruled rows."""
    across: int | None = Field(None, ge=1, le=8)
    """Prints the fields as big figures, with this many side by side."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        record = scope.value(self.values)
        if not isinstance(record, Record | None):
            raise FormulaError(f"`values` needs a record, not {kind_of(record)}")
        game = scope.engine.game
        pairs = with_values(
            Pair(on_page(game.translation.marked(name)), on_page(in_language(value, game)))
            for name, value in (record or {}).items()
        )
        if not pairs:
            return []
        return [Figures(pairs=pairs, across=self.across) if self.across else Fields(pairs=pairs)]

    def names_as_labels(self, game: Game) -> Iterable[str]:
        return [Text(name, self.place) for name in field_names(self.values)]
