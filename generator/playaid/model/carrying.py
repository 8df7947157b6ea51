"""An aid's `next`: how its inputs, and the game's options, are carried over to next week's pack."""

from collections.abc import Mapping
from typing import Any

from playaid.model.block_spec import Line
from playaid.model.inputs import Input
from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.validation import Model, Words
from playaid.model.values import find_name


class Carry(Model):
    """A formula for next week's value; or for a list, these keys."""

    shorthand = {"type": ["string", "number", "boolean", "array"]}

    rows: Formula = NO_FORMULA
    """The list's rows, with their blanks rolled. By default, as they were typed."""
    when: Formula = NO_FORMULA
    """Whether a new `row` joins the list though no sheet marks it. By default, all join."""
    whole: bool = False
    """If the pack gives no such list, all the rows start one once a sheet marks any of them."""
    starts: dict[Words, Formula] = {}
    """The aid's other keys, once this list is started. `none` takes a key out."""
    join: list[Words] = []
    """Text columns, such as wounds, that keep what every sheet adds. In others the last counts."""
    let: dict[Words, Formula] = {}
    """Names for `set` and `say`, worked out as `set` is."""
    set: dict[Words, Formula] = {}
    """Columns worked out from `row`, as the filled sheets leave it, and from `was`."""
    say: list[Line] = []
    """Remarks on each `row`, for the report."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"rows": data}

    @property
    def value(self) -> Formula:
        """Of an input that is no list."""
        return self.rows


def name_column(columns: Mapping[str, Input]) -> str:
    """The column by which a list's rows are known."""
    return find_name("name", columns) or next(iter(columns))
