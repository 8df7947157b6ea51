"""What is wrong with a user's files, and where."""

import difflib
from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self


class Place(NamedTuple):
    """A position in a file, counted from 1. In a spreadsheet: the row and the column."""

    file: str = ""
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place()


class Text(str):
    """Text as typed, with its place. Quoted text is never taken for a number."""

    __slots__ = ("place", "quoted")
    place: Place
    quoted: bool

    def __new__(cls, text: str, place: Place = NOWHERE, quoted: bool = False) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        self.quoted = quoted
        return self


def place_of(thing: object, fallback: Place = NOWHERE) -> Place:
    place = getattr(thing, "place", None)
    return place if isinstance(place, Place) and place.file else fallback


class Problem(NamedTuple):
    """The message says what is wrong, and how to mend it."""

    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place.file else self.message


class ProblemError(Exception):
    """Problems that stop the work. The user sees them, and never a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class WrongCallError(Exception):
    """The request is at fault, not the user's files."""


def fault(where: object, message: str) -> ProblemError:
    """One problem, at a place or at anything that has one."""
    place = where if isinstance(where, Place) else place_of(where)
    return ProblemError(Problem(place, str(message)))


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
        except ProblemError as error:
            self.extend(error.problems)

    def stop_if_any(self) -> None:
        if self:
            raise ProblemError(*self)


def shown(text: object) -> str:
    """A user's words in a message: on one line, and cut when long."""
    line = " ".join(str(text).split())
    return f"`{line if len(line) <= 60 else line[:57] + '...'}`"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {name.casefold(): name for name in known}
    word, names = word.casefold()[:100], sorted(folded)
    if len(names) > 200:  # too many to compare with each, for each of many mistakes
        middle = bisect(names, word)
        names = names[max(0, middle - 10) : middle + 10]
    close = difflib.get_close_matches(word, names, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def suggestion(word: object, known: Iterable[object]) -> str:
    """The end of a message about an unknown name: the likely one, or else the choices."""
    names = [str(name) for name in known]
    if likely := nearest(str(word), names):
        return f"did you mean `{likely}`?"
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
