"""`values: FORMULA`: a record, printed as fields or as figures."""

from pydantic import Field

from generator.blocks.fields_block import Fields
from generator.blocks.figures_block import Figures
from generator.blocks.filled import Block
from generator.blocks.filling import BlockKind, Filler
from generator.blocks.page_scope import PageScope
from generator.blocks.pairs import Pair, with_values
from generator.reading.source_text import Formula
from generator.reading.values import Record
from generator.rules.errors import FormulaError
from generator.rules.kinds import kind_of, show


class ValuesSpec(BlockKind, kind="values"):
    values: Formula
    """A record, printed as fields; or with `across`, as big figures."""
    across: int | None = Field(None, ge=1, le=8)

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        record = scope.value(self.values)
        if not isinstance(record, Record | None):
            raise FormulaError(f"`values` needs a record, not {kind_of(record)}")
        pairs = with_values(Pair(name, show(value)) for name, value in (record or {}).items())
        if not pairs:
            return []
        return [Figures(pairs=pairs, across=self.across) if self.across else Fields(pairs=pairs)]
