"""`feeds` and `adds`, by which a page says what its form fields are for."""

import re
from collections.abc import Set
from typing import Any, Self

from pydantic import model_validator

from playaid.blocks.feed_register import Target
from playaid.blocks.page_check import ChecksItself, PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.model.source_text import NO_FORMULA, NO_KEYWORD, Formula, Keyword
from playaid.model.text.inline import plain
from playaid.model.validation import Model, Words
from playaid.model.values import Record
from playaid.positions import Text
from playaid.rules.formulas.operations import kind_of, show
from playaid.rules.running.dependencies import INPUTS

_RECORD_AND_COLUMN = re.compile(r"(.+)(?:\.(\w+)|\[([^\[\]]+)\])\s*", re.DOTALL)


class FeedSpec(ChecksItself):
    """The cell that `playaid next` fills from this field, such as `pc.wounds`."""

    shorthand = {"type": "string"}

    to: Formula
    """The cell to fill, as `pc.wounds` or `pc[column]`: a record that has the row's name, and a
    column. Or one of the aid's plain inputs, as `inputs.fuel`."""
    add: int = 0
    """What each tick, or each point typed beyond the printed number, adds."""
    set: Keyword = NO_KEYWORD
    """The value that a tick gives the cell. It may read `box`."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"to": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not _RECORD_AND_COLUMN.fullmatch(self.to):
            raise ValueError("`feeds` names a row and one of its columns, such as `pc.wounds`")
        if self.add and self.set:
            raise ValueError("`feeds` takes `add` or `set`, not both")
        return self

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known | {INPUTS})

    def target(self, scope: PageScope) -> Target | None:
        """None on a page that is no form, and for a row that is not carried over."""
        if scope.feeds is None:
            return None
        ((source, column, formula),) = _RECORD_AND_COLUMN.findall(self.to)
        column = column or show(scope.value(Formula(formula, self.to.place)))
        column = Text(column.strip(), self.to.place)
        if source.strip() == INPUTS:
            target: Target | None = scope.feeds.input_cell(column)
        elif isinstance(record := scope.value(Formula(source, self.to.place)), Record | None):
            target = scope.feeds.cell_of(record, column) if record else None
        else:
            raise fault(self.to, f"`feeds` needs a record before its column, not {kind_of(record)}")
        if target and self.add and scope.feeds.declared(target).kind.control != "number":
            raise fault(self.to, f"`add` needs a column of numbers, which `{column}` is not")
        return target


class AddsSpec(Model):
    """The list to which each blank row is added, if it is filled in."""

    shorthand = {"type": "string"}

    to: Words
    """The input that holds the list."""
    name: Keyword = NO_KEYWORD
    """The name of every such row, where no column asks for it."""
    of: Formula = NO_FORMULA
    """The person whose log the rows are, in place of `name`. `lines_of` finds them again."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"to": data} if isinstance(data, str) else data

    def blank_row(self, scope: PageScope) -> Target | None:
        if scope.feeds is None:
            return None
        person = scope.value(self.of)
        if person is not None and not isinstance(person, Record):
            raise fault(self.of, f"`of` needs a record, not {kind_of(person)}")
        owner = scope.feeds.row_of(person) if person else None
        name = owner.name if owner else plain(scope.text(self.name))
        return scope.feeds.blank_row(self.to, name, owner)


def text_feed(spec: FeedSpec | None, text: str, scope: PageScope) -> int:
    """The key of a field that shows this text, or 0 if it feeds nothing."""
    if not (spec and scope.feeds and (target := spec.target(scope))):
        return 0
    if spec.set:
        raise fault(spec.to, "`set` is for boxes, as a field that is typed in gives its own value")
    return scope.feeds.add_text(target, plain(text), spec.add)
