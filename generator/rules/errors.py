"""Faults met while running, before and after they have a place."""

from generator.reading.problems import ProblemError, fault


class FormulaError(Exception):
    """Raised where the place is not known. The formula or step that was running gives it one."""


class TooCostlyError(FormulaError):
    pass


class OverBudgetError(ProblemError):
    """A TooCostlyError with its place."""


def placed(error: FormulaError, where: object) -> ProblemError:
    kind = OverBudgetError if isinstance(error, TooCostlyError) else ProblemError
    return kind(*fault(where, str(error)).problems)
