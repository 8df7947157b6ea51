"""Says who each listed row is, and which member of the cast each figure of a fight is.

A row's identity is a private field, so every copy that a formula makes of the row still has it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from playaid.digest import digest
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold, unaccented

WHO = "_who"  # a row's identity within its list
ID = "_id"  # the cell of the column `id`, which outlasts a change of name
LISTED_AS = "_listed_as"  # the name in the list, which an edit does not change
OWN = "_own"  # the user's own columns that are to print, each a record of `name` and `value`
PLAYED_BY = "_played_by"  # his player, if that is needed to tell him from a namesake
NTH = "_nth"  # which one a row is of the several that its `count` stands for
MET_IN = "_met_in"  # where in its aid a listed figure is met, such as a room

NAMED = "_named"  # whether the referee chose the figure's name
CAST_ID = "_cast_id"  # the figure's `id`, should he join the cast
USUAL_NAME = "_usual_name"  # the name that he has unless the referee chooses one
MEMBER = "_member"  # the number of his row in the cast, or 0
TWIN = "_twin"  # whether his name alone does not say who he is

CAST = "cast"  # the option that holds the cast
LOG = "log"  # the input, beside the party, whose lines each have the `name` of a player
ABSENT, RETURNS = "absent", "returns"
# These cells may change while the row stays the same person.
INCIDENTAL = {ABSENT, "count", "number"}
_DIGITS = 6


def who_of(value: Value) -> str:
    """Return the identity of the listed row that `value` was made from, or "" if there is none."""
    return str(value.get(WHO) or "") if isinstance(value, Record) else ""


def text_in(record: Record, field: str) -> str:
    """Return a field as plain text, which is empty if the record lacks it."""
    return "" if (value := record.get(field)) is None else plain(str(value))


def typed_cells(row: Mapping[str, Value]) -> dict[str, Value]:
    """Return the filled cells that tell a row from its namesakes."""
    return {
        name: cell
        for name, cell in row.items()
        if cell not in (None, "", ()) and name not in INCIDENTAL and not name.startswith("_")
    }


def identities_of(rows: Sequence[Record], name: str, own: Sequence[Mapping[str, str]]) -> list[str]:
    """Return each row's identity: its `id`, or else its `name`, with more added for namesakes.

    `own` has each row's cells in the columns that the game does not know.
    """
    names = [text_in(row, ID) or text_in(row, name) for row in rows]
    counts, seen, found = Counter(map(fold, names)), Counter[str](), []
    ids = Counter(fold(text_in(row, ID)) for row in rows)
    for who, row, more in zip(names, rows, own, strict=True):
        # An id stays with its row, though a newcomer may have it as his name.
        rivals = ids if row.get(ID) else counts
        if not who or rivals[fold(who)] > 1:
            who = f"{who} ({digest(repr([typed_cells(row), more]))[:_DIGITS]})".lstrip()
        seen[who] += 1
        found.append(who if seen[who] == 1 else f"{who} ({seen[who]})")
    return found


def lines_of(log: Sequence[Record], people: Sequence[Record]) -> tuple[Record, ...]:
    """Return the lines of a log whose `name` means any of these people."""
    names = set()
    for one in people:
        names.add(unaccented(who_of(one)))
        # A name that has had to be qualified is somebody else's too.
        if not who_of(one).startswith(f"{text_in(one, LISTED_AS)} ("):
            names |= {unaccented(text_in(one, field)) for field in (LISTED_AS, "name")}
    return tuple(line for line in log if unaccented(text_in(line, "name")) in names)


def cast_id(aid_id: str, *facts: object) -> str:
    """Return an id that names the aid where a figure was met, and is the same for these facts."""
    return f"{aid_id}-{digest(repr(facts))[:_DIGITS]}"


def is_counted(figure: Record) -> bool:
    """Whether the figure is listed as one of a kind, as `Dog 2` is. His identity is `Dog/2`."""
    _, slash, nth = who_of(figure).rpartition("/")
    return bool(slash and nth.isdecimal() and text_in(figure, LISTED_AS))


def is_twin(figure: Record) -> bool:
    """Whether the figure is listed as one of a kind, or beside a namesake."""
    listed = text_in(figure, LISTED_AS)
    return bool(figure.get(TWIN) or (listed and fold(listed) != fold(who_of(figure))))


class Cast:
    """Finds figures among those whom earlier weeks have left in the cast."""

    def __init__(self, rows: Sequence[Record], name: str = "name") -> None:
        self.rows, self._name = rows, name
        self._by_id = {text_in(row, ID): at for at, row in enumerate(rows) if row.get(ID)}
        self._by_name: dict[str, list[int]] = {}
        for at, row in enumerate(rows):
            self._by_name.setdefault(unaccented(text_in(row, name)), []).append(at)

    def named(self, name: str) -> Record | None:
        """Return the row of the member who has this name, if one has."""
        return self.likeliest(Record({self._name: name, NAMED: True}))

    def likeliest(self, figure: Record) -> Record | None:
        """Return the row of a figure who has only his name and his typed cells so far."""
        is_chosen = figure.get(NAMED) or figure.get(LISTED_AS)
        claims = [c for c in self._claims(figure) if is_chosen or c[1] == self._own_row(figure)]
        return self.rows[min(claims)[1]] if claims else None

    def matched(self, figures: Sequence[Record]) -> list[Record]:
        """Return the figures of one fight, each with the number of his row. No two share a row."""
        figures = self._told_apart(figures)
        claims = [(*claim, n) for n, one in enumerate(figures) for claim in self._claims(one)]
        rows: dict[int, int] = {}
        taken = set()
        for _, at, n in sorted(claims):
            if n not in rows and at not in taken:
                rows[n] = at + 1
                taken.add(at)
        for n, figure in enumerate(figures):
            figure[MEMBER] = rows.get(n, 0)
        return figures

    def _told_apart(self, figures: Sequence[Record]) -> list[Record]:
        """Return copies of the figures, in which namesakes are marked and no two share an id."""
        names = Counter(fold(text_in(one, self._name)) for one in figures if one.get(NAMED))
        seen, copies = Counter[str](), []
        for figure in figures:
            copy, own = Record(figure), text_in(figure, CAST_ID)
            copy.copy_of = figure
            seen[own] += 1
            copy[CAST_ID] = f"{own}.{seen[own]}" if own and seen[own] > 1 else own
            copy[TWIN] = is_twin(figure) or names[fold(text_in(figure, self._name))] > 1
            copies.append(copy)
        return copies

    def _own_row(self, figure: Record) -> int | None:
        return self._by_id.get(text_in(figure, CAST_ID))

    def _claims(self, figure: Record) -> Iterator[tuple[tuple[int, ...], int]]:
        """Yield the index of each row that may be the figure's, after a rank. The least is best."""
        own = self._own_row(figure)
        name, listed = text_in(figure, self._name), text_in(figure, LISTED_AS)
        # To give him the name of somebody else in the cast makes him that person.
        for order, called in enumerate(filter(None, (name, listed))):
            for at in self._by_name.get(unaccented(called), ()):
                if at == own:
                    yield (0,), at
                elif rank := self._rank(figure, self.rows[at], called):
                    yield (1 + 2 * order, *rank), at
        if own is not None:
            yield (2,), own

    def _rank(self, figure: Record, row: Record, called: str) -> tuple[int, ...] | None:
        """Rank a row that has the figure's name and not his id, or return None if it is not his."""
        shared = (key for key in typed_cells(row) if key != self._name)
        differences = sum(figure.get(key) not in (None, "", row[key]) for key in shared)
        met_in = text_in(row, ID).rpartition("-")[0]
        is_elsewhere = bool(met_in) and met_in != text_in(figure, CAST_ID).rpartition("-")[0]
        is_renamed = figure.get(NAMED) and text_in(figure, LISTED_AS) not in ("", called)
        if is_twin(figure) and is_elsewhere and not is_renamed:
            return None
        # A rolled name may be a member's by chance, so the rest of him must agree too.
        if differences and not (figure.get(NAMED) or figure.get(LISTED_AS)):
            return None
        is_misspelt = fold(called) != fold(text_in(row, self._name))
        return is_misspelt, bool(met_in), is_elsewhere, differences, bool(row.get("dead"))
