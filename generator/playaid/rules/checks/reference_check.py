"""Checks the placeholders in tables: that each means something, and that rolling ends."""

from fractions import Fraction
from graphlib import TopologicalSorter

from playaid.errors import Problems
from playaid.messages import shown
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.tables import Table, TableRow
from playaid.positions import place_of
from playaid.rules.distributions import row_weights
from playaid.rules.formula_errors import FormulaError, TooCostlyError
from playaid.rules.formulas.compiler import compiled
from playaid.rules.formulas.templates import split
from playaid.rules.running.inline_rolls import Reference, meaning, texts_in

# For each table, for each row, the tables that the row rolls on.
Links = dict[Table, list[list[Table]]]


def check_references(game: Game, problems: Problems) -> None:
    """Report placeholders that mean nothing, and tables whose rolling may never end."""
    links = {t: [_links(row, game, problems) for row in t.rows] for t in game.tables.values()}
    looping = _looping(links)
    endless = _endless(links, looping)
    for table in looping:
        row = next(r for r, to in zip(table.rows, links[table], strict=True) if looping.keys() & to)
        if table in endless:
            cause = "can never end: each of its rows rolls on again; add a row that does not"
        elif not endless and _may_never_end(table, links, looping):
            cause = "may never end: it rolls again more often than it stops; make such rows rarer"
        else:
            continue
        problems.add(row.place, f"rolling on {shown(table.name)} {cause}")
    _check_chains(links, looping, problems)


def _check_chains(links: Links, looping: dict[Table, None], problems: Problems) -> None:
    """Report a table with no loop whose further rolls nest too deep or are too many."""
    onward = {
        t: {to for row in rows for to in row} for t, rows in links.items() if t not in looping
    }
    depths: dict[Table, int] = {}
    sizes: dict[Table, int] = {}
    for table in filter(onward.__contains__, TopologicalSorter(onward).static_order()):
        depths[table] = max((depths.get(to, 0) + 1 for to in onward[table]), default=0)
        sizes[table] = 1 + max((sum(sizes.get(to, 1) for to in r) for r in links[table]), default=0)
        if depths[table] > limits.NESTING:
            cause = f"nests over {limits.NESTING} tables deep; flatten them"
        elif sizes[table] > limits.ITEMS:
            cause = f"can take over {limits.ITEMS:,} further rolls; name fewer tables in a row"
        else:
            continue
        problems.add(table.name, f"rolling on {shown(table.name)} {cause}")
        return


def _links(row: TableRow, game: Game, problems: Problems) -> list[Table]:
    """Check a row's placeholders, and return the tables that they roll on."""
    found = []
    for text in texts_in(row.value):
        where = place_of(text, row.place)
        try:
            placeholders = split(text).placeholders
        except FormulaError as error:
            problems.add(where, str(error))
            continue
        for placeholder in placeholders:
            try:
                meant = meaning(placeholder, game)
                found += [meant.table] * meant.rolls if isinstance(meant, Reference) else []
                if isinstance(meant, str):
                    _check_formula(meant, game)
            except FormulaError as error:
                problems.add(where, str(error))
    return found


def _check_formula(text: str, game: Game) -> None:
    formula = compiled(text)
    for name in formula.names:
        raise FormulaError(f"a table knows no {shown(name)}; only values and options")
    for namespace, name in formula.qualified_names:
        if not getattr(game, namespace).name_of(name):
            raise FormulaError(getattr(game, namespace).unknown(name))


def _looping(links: Links) -> dict[Table, None]:
    """Return the tables that lie on a loop or between two, by cutting off all the loose ends."""
    onward = {table: {to for row in rows for to in row} for table, rows in links.items()}
    backward: dict[Table, set[Table]] = {table: set() for table in links}
    for table, targets in onward.items():
        for target in targets:
            backward[target].add(table)
    loose = list(links)
    while loose:
        table = loose.pop()
        if table in onward and not (onward[table] and backward[table]):
            for mine, theirs in ((onward, backward), (backward, onward)):
                for other in mine.pop(table):
                    theirs.get(other, set()).discard(table)
                    loose.append(other)
    return dict.fromkeys(onward)


def _chances(table: Table) -> list[Fraction]:
    try:
        weights = row_weights(table)
    except TooCostlyError:
        weights = [1] * len(table.rows)
    total = sum(weights) or 1
    return [Fraction(weight, total) for weight in weights]


def _endless(links: Links, looping: dict[Table, None]) -> set[Table]:
    """Return the tables on which every possible row leads to rolling on for ever."""
    endless = set(looping)
    while ending := [
        table
        for table in endless
        if any(
            c and endless.isdisjoint(to)
            for c, to in zip(_chances(table), links[table], strict=True)
        )
    ]:
        endless.difference_update(ending)
    return endless


def _may_never_end(start: Table, links: Links, looping: dict[Table, None]) -> bool:
    """Return whether the number of rolls still to be made fails to shrink, on average."""
    further: dict[Table, dict[Table, float]] = {}
    waiting = {start: 1.0}
    sizes = []
    for _ in range(120):
        following: dict[Table, float] = {}
        for table, count in waiting.items():
            if table not in further:
                further[table] = _mean_further_rolls(table, links, looping)
            for target, share in further[table].items():
                following[target] = following.get(target, 0) + min(count * share, 1e100)
        waiting = following
        sizes.append(sum(waiting.values()))
    return sum(sizes[60:]) >= 0.999 * sum(sizes[:60]) > 0


def _mean_further_rolls(
    table: Table, links: Links, looping: dict[Table, None]
) -> dict[Table, float]:
    """Return how many rolls on each looping table one roll on `table` causes, on average."""
    shares: dict[Table, float] = {}
    for chance, targets in zip(_chances(table), links[table], strict=True):
        for target in targets:
            if target in looping:
                shares[target] = shares.get(target, 0) + float(chance)
    return shares
