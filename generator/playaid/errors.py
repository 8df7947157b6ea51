"""What is wrong with a user's files, where, and how it can be mended."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playaid.mends import Mend, Message, framed
from playaid.positions import Place, place_of


class Problem(NamedTuple):
    """One thing that is wrong. `message` says what, and how to mend it on the command line."""

    place: Place
    message: str

    @property
    def file(self) -> str:
        """The file's path, which is empty if the problem lies in no file."""
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    @property
    def key(self) -> str:
        """The key whose value is wrong or missing, where that is known."""
        return Message(self.message).key

    @property
    def mends(self) -> tuple[Mend, ...]:
        return Message(self.message).mends

    def framed(self, before: str = "", after: str = "") -> "Problem":
        """Return the same problem with words before and after its message."""
        return Problem(self.place, framed(before, self.message, after))

    def __str__(self) -> str:
        return framed(f"{self.place}: " if self.place.file else "", self.message)


class PlayaidError(Exception):
    """Problems that stop the work. The user sees them, and never a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class WrongCallError(Exception):
    """The request is at fault, not the user's files. Each argument is one message."""

    def __str__(self) -> str:
        return str(self.args[0]) if len(self.args) == 1 else "\n".join(self.args)


def fault(where: object, wrong: str, *mends: Mend, key: str = "") -> PlayaidError:
    """Return an error with one problem. `where` is a place, or anything that has one."""
    place = where if isinstance(where, Place) else place_of(where)
    return PlayaidError(Problem(place, Message(wrong, *mends, key=key)))


class Problems(list[Problem]):
    """Gathers problems, so that the user hears of all of them at once.

    `notes` stop nothing. They say what was passed over or assumed while reading.
    """

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        super().__init__(problems)
        self.notes: list[Problem] = []

    def note(self, where: object, wrong: str, *mends: Mend, key: str = "") -> None:
        self.notes.extend(fault(where, wrong, *mends, key=key).problems)

    def add(self, where: object, wrong: str, *mends: Mend, key: str = "") -> None:
        self.extend(fault(where, wrong, *mends, key=key).problems)

    @contextmanager
    def gather(self, key: str = "") -> Iterator[None]:
        """Add the problems of an error that is raised within, and carry on after the block.

        `key` is the key at fault in those that name none.
        """
        try:
            yield
        except PlayaidError as error:
            for place, message in error.problems:
                self.add(place, message, key=key)

    def stop_if_any(self) -> None:
        if self:
            raise PlayaidError(*self)
