"""A column of weights: whole numbers, decimals, fractions or percentages."""

import re
from fractions import Fraction
from math import lcm

from playaid.files.importers.drafts import ImportJob, TableDraft
from playaid.files.importers.labels import AMOUNT
from playaid.files.read.grids.cell_grid import TOTAL
from playaid.messages import shown
from playaid.positions import Text

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_MOST = 10**15 - 1


def weigh(draft: TableDraft, cells: list[Text], job: ImportJob) -> TableDraft:
    weights = [_weight(cell, job) for cell in cells]
    if TOTAL.fullmatch(draft.rows[-1][0]) and weights[-1] == sum(weights[:-1]):
        row = draft.rows.pop()
        job.note(row[0], f"skipped {shown(', '.join([*row, cells[-1]]))}, the sum of the weights")
        weights.pop()
    job.tracker.use(cells)
    total = sum(weights)
    # Rounded percentages may miss by a little.
    if all(cell.endswith("%") for cell in cells) and not 99 <= total <= 101:
        mend = "mend them, or drop the % signs to use them as weights"
        job.problems.add(cells[0], f"these chances add up to {float(total):g}%; {mend}")
    scale = lcm(*(weight.denominator for weight in weights))
    if total * scale > _MOST:
        job.problems.add(cells[0], "these weights have too many digits; round them")
        scale = 1
    draft.weights = [int(weight * scale) for weight in weights]
    draft.roll = None
    return draft


def is_whole(cells: list[Text]) -> bool:
    """Whether these chances make up a whole, as percentages or as shares of 1."""
    amounts = [_amount(cell) for cell in cells]
    total = sum(amount or 0 for amount in amounts)
    return None not in amounts and (99 <= total <= 101 or 99 <= total * 100 <= 101)


def _amount(cell: str) -> Fraction | None:
    found = AMOUNT.fullmatch(cell)
    # A spreadsheet holds a third as 0.333333333333333.
    return Fraction(found[1].replace(",", ".")).limit_denominator(10**6) if found else None


def _weight(cell: Text, job: ImportJob) -> Fraction:
    amount = _amount(cell)
    if _THOUSANDS.fullmatch(cell):
        mend = "write it without the separator, or with another number of decimals"
        job.problems.add(cell, f"{shown(cell)} could be thousands or a decimal; {mend}")
    elif amount is None:
        what = f"{shown(cell)} is not a weight" if cell else "this row has no weight"
        job.problems.add(cell, f"{what}; write a number, 0 or more")
    return amount or Fraction(0)
