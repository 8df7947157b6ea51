"""Faults met while running, before and after they have a place."""

from playaid.errors import PlayaidError, fault


class FormulaError(Exception):
    """Raised where the place is not known. The formula or step that was running gives it one."""


class TooCostlyError(FormulaError):
    """A formula or a step would take more work or memory than is allowed."""

    pass


class OverBudgetError(PlayaidError):
    """A TooCostlyError with its place."""


def placed(error: FormulaError, where: object) -> PlayaidError:
    """The error as a problem at a position in a file."""
    kind = OverBudgetError if isinstance(error, TooCostlyError) else PlayaidError
    return kind(*fault(where, str(error)).problems)
