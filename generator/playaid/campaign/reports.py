"""What next week's plan says of each row. As text, each phrase is the command line's wording."""

from collections.abc import Mapping
from dataclasses import dataclass

from playaid.campaign.cell_changes import as_text
from playaid.messages import shown
from playaid.model.values import Value

_LONGEST_BARE = 30  # letters of a value that the report does not quote


@dataclass(frozen=True)
class Changed:
    """A cell that has another value next week."""

    column: str
    was: Value
    now: Value

    def __str__(self) -> str:
        return f"{self.column} {_shown(self.was)} -> {_shown(self.now)}"


@dataclass(frozen=True)
class Added:
    """A new row of the list `to`, with its cells besides its name."""

    to: str
    cells: Mapping[str, Value]

    def __str__(self) -> str:
        return f"added to the {self.to} ({_listed(self.cells)})".removesuffix(" ()")


@dataclass(frozen=True)
class WrittenDown:
    """The cells that were blank, and now hold what was rolled for them."""

    cells: Mapping[str, Value]

    def __str__(self) -> str:
        return f"written down: {_listed(self.cells)}"


Phrase = Changed | Added | WrittenDown | str


@dataclass(frozen=True)
class RowReport:
    """The report on one row, in phrases such as `firefights 9 -> 10`."""

    name: str
    phrases: list[Phrase]

    def __str__(self) -> str:
        return f"{self.name}: {'; '.join(map(str, self.phrases))}"


def _listed(cells: Mapping[str, Value]) -> str:
    return ", ".join(f"{name} {_shown(value)}" for name, value in cells.items())


def _shown(value: Value) -> str:
    """Write a value for the report. Prose is quoted and cut short, so the report stays a list."""
    text = as_text(value) or "blank"
    return shown(text) if len(text) > _LONGEST_BARE or "," in text else text
