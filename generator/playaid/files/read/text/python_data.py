"""Converts Python's dicts, lists and numbers into what the YAML reader would give for them."""

from collections.abc import Iterable, Mapping
from datetime import date
from numbers import Number
from os import PathLike, fspath

from playaid.errors import Problem, fault
from playaid.model import limits
from playaid.model.text.inline import clean
from playaid.positions import Map, Place, Seq, Text

Typed = Map | Seq | Text | None


class PythonData:
    """Converts data that was given through the API.

    Such data has no lines, so each value gets a number as its line. `explained` turns that
    number back into the keys that lead to the value.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self._trails: list[str] = []  # of each value, such as aids.loot.from[2]

    def typed(self, data: object, trail: str = "", depth: int = 0) -> Typed:
        """Return `data` as Map, Seq and Text. `trail` is the keys that lead to it."""
        place = self._place(trail)
        if depth > limits.NESTING or len(self._trails) > limits.YAML_NODES:
            raise fault(place, "this data is too large, is nested too deep or holds itself")
        if data is None or (isinstance(data, float) and data != data):  # NaN marks an empty cell
            return None
        if isinstance(data, str | PathLike):
            return Text(clean(fspath(data)), place, quoted=True)
        if isinstance(data, bool | Number | date):
            return Text(str(data).lower() if isinstance(data, bool) else str(data), place)
        if isinstance(data, Mapping):
            return self._mapping(data, trail, depth, place)
        if isinstance(data, Iterable) and not isinstance(data, bytes | set | frozenset):
            items = Seq(self.typed(v, f"{trail}[{n}]", depth + 1) for n, v in enumerate(data))
            items.place = place
            return items
        raise fault(
            place, f"cannot read a {type(data).__name__}; give text, a number, a list or a dict"
        )

    def _mapping(self, data: Mapping[object, object], trail: str, depth: int, place: Place) -> Map:
        mapping = Map()
        mapping.place = place
        for key, value in data.items():
            inner = f"{trail}.{key}" if trail else str(key)
            word = self.typed(key, inner, depth + 1)
            if not isinstance(word, Text) or word in mapping:
                raise fault(self._place(inner), "each key must be a different word or number")
            mapping[Text(word, word.place)] = self.typed(value, inner, depth + 1)
        return mapping

    def _place(self, trail: str) -> Place:
        self._trails.append(trail)
        return Place(self.file, len(self._trails))

    def explained(self, problem: Problem) -> Problem:
        """Return the problem with the keys that lead to its value in place of a line."""
        if problem.file != self.file:
            return problem
        trail = self._trails[problem.line - 1]
        return Problem(Place(), problem.message).framed(f"{trail}: " if trail else "")
