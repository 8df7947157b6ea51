"""What is wrong with a user's files, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playaid.positions import Place, place_of


class Problem(NamedTuple):
    """The message says what is wrong, and how to mend it."""

    place: Place
    message: str

    @property
    def file(self) -> str:
        """Empty if the problem lies in no file."""
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place.file else self.message


class PlayaidError(Exception):
    """Problems that stop the work. The user sees them, and never a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class WrongCallError(Exception):
    """The request is at fault, not the user's files."""


def fault(where: object, message: str) -> PlayaidError:
    """One problem, at a place or at anything that has one."""
    place = where if isinstance(where, Place) else place_of(where)
    return PlayaidError(Problem(place, str(message)))


class Problems(list[Problem]):
    """Gathers problems, so that the user hears of all of them at once.

    `notes` stop nothing. They say what was passed over or assumed while reading.
    """

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        super().__init__(problems)
        self.notes: list[Problem] = []

    def note(self, where: object, message: str) -> None:
        self.notes.extend(fault(where, message).problems)

    def add(self, where: object, message: str) -> None:
        self.extend(fault(where, message).problems)

    @contextmanager
    def gather(self) -> Iterator[None]:
        try:
            yield
        except PlayaidError as error:
            self.extend(error.problems)

    def stop_if_any(self) -> None:
        if self:
            raise PlayaidError(*self)
