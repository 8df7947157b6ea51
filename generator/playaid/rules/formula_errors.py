"""The errors that formulas and steps raise, before and after they are given a place in a file."""

from playaid.errors import PlayaidError, fault


class FormulaError(Exception):
    """An error that has no place yet. The formula or step that was running gives it one."""


class TooCostlyError(FormulaError):
    """A formula or a step would take more work or memory than is allowed."""


class OverBudgetError(PlayaidError):
    """A `TooCostlyError` that has been given its place."""


def placed(error: FormulaError, where: object) -> PlayaidError:
    """Return the error as a problem at `where`, which is a place or anything that has one."""
    kind = OverBudgetError if isinstance(error, TooCostlyError) else PlayaidError
    return kind(*fault(where, str(error)).problems)
