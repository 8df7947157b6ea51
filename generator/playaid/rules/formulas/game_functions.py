"""The functions that ask about the game: its tables, dice, icons, words, and the marks † and ‡."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from playaid.errors import fault
from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.rolls.dice import Dice, DiceError, parse_dice
from playaid.model.tables import Table, TableRow
from playaid.model.text import inline
from playaid.model.text.language import ENGLISH, shipped_words
from playaid.model.text.markup import marked, on_page
from playaid.model.values import Record, Value, fold, is_flag, to_value
from playaid.positions import NOWHERE
from playaid.rules.context import Context
from playaid.rules.distributions import row_chances
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import Chance, bounded, how_many, kind_of, show

_MARKS = {"house": inline.HOUSE, "ruling": inline.RULING, "rule": ""}


def dice_in(text: str) -> Dice | None:
    """Like `parse_dice`, but raise a `FormulaError` for dice that pass the limits."""
    try:
        return parse_dice(text)
    except DiceError as error:
        raise FormulaError(str(error)) from None


def table_in(value: Value, game: Game) -> Table:
    """Return the table that `value` is or names."""
    if isinstance(value, Table):
        return value
    if not isinstance(value, str):
        raise FormulaError(f"a table is needed here, not {kind_of(value)}")
    if (table := game.tables.find(value)) is None:
        raise FormulaError(game.tables.unknown(value))
    return table


def provenance_mark(name: str, game: Game) -> str:
    """Return † for house content, ‡ for a ruling, and nothing for a rule or the referee's table."""
    return inline.named(_bare_mark(name, game), fold(name))


def _bare_mark(name: str, game: Game) -> str:
    if fold(name) in _MARKS:
        return _MARKS[fold(name)]
    if table := game.tables.find(name):
        return _MARKS[table.spec.source]
    if game.rulings.find(name):
        return inline.RULING
    if thing := game.rules.find(name) or game.records.find(name) or game.options.find(name):
        return _MARKS[thing.source]
    known = [*game.tables, *game.rulings, *game.rules, *game.records, *game.options, *_MARKS]
    raise FormulaError(Message(f"nothing called {shown(name)} to mark", suggestion(name, known)))


def printed_key(table: Table, row: TableRow) -> str:
    """Return a row's key as it prints, with an en dash in a range."""
    return row.key.replace("-", "–") if table.claims and row.key[0].isdigit() else row.key


def results_of(table: Table, value: Value) -> Record:
    """Return a row's values by name. Without columns, the one value is called `result`."""
    return value if table.spec.columns else Record(result=value)


@lru_cache(maxsize=64)
def rows_of_table(table: Table) -> Value:
    """Return the rows as records, each with its `key` and `chance` beside its values."""
    return tuple(
        Record(
            {"key": to_value(printed_key(table, row)), "chance": Chance(chance)}
            | results_of(table, row.value)
        )
        for row, chance in zip(table.rows, row_chances(table), strict=True)
    )


def _dice(context: Context, source: Value) -> str:
    table = table_in(source, context.game)
    return table.dice.text if table.dice else ""


def _is_dice(context: Context, text: Value) -> bool:
    try:
        return parse_dice(show(text)) is not None
    except DiceError:
        return False


def _totals(context: Context, source: Value) -> Value:
    dice = dice_in(source) if isinstance(source, str) else None
    if dice := dice or table_in(source, context.game).dice:
        try:
            return bounded(tuple(dice.totals()))
        except DiceError as error:
            raise FormulaError(str(error)) from None
    raise FormulaError(f"table {shown(show(source))} is not rolled with dice, so it has no totals")


def _default_tables(context: Context, otherwise: Value = "") -> Value:
    """Return the names of the referee's own tables, or else of the game's that have dice."""
    game = context.game
    names = game.own_tables or [name for name, table in game.tables.items() if table.dice]
    if not names:
        mends = filter(None, [show(otherwise), "name a file under the pack's `tables`"])
        # With no position, as it is the pack that needs mending and not the game.
        raise fault(NOWHERE, f"this pack has no table; {', or '.join(mends)}")
    return tuple(names)


def _make(context: Context, make: Value) -> str:
    if context.game.aids.find(show(make)) is None:
        raise FormulaError(context.game.aids.unknown(show(make)))
    return fold(show(make))


def _pack_inputs(context: Context, make: Value) -> Value:
    return tuple(context.pack_facts.inputs_by_make.get(_make(context, make), ()))


def tags(letters: str, count: int) -> tuple[str, ...]:
    """Return the tags for `count` items, such as C01 and C02."""
    digits = max(2, len(str(count)))
    return tuple(f"{letters}{number:0{digits}}" for number in range(1, count + 1))


def _outcomes(context: Context, source: Value) -> Value:
    found: list[tuple[Record, Fraction]] = context.odds(source)
    return tuple(Record(results, chance=Chance(chance)) for results, chance in found)


def _icon(context: Context, name: Value) -> str:
    """Return an icon's page text. An empty name gives no icon, so a column may have gaps."""
    if not (word := show(name).strip(": ")):
        return ""
    if (icon := context.game.markup.icon(word)) is None:
        raise FormulaError(context.game.markup.unknown(word))
    return icon


def _say(context: Context, word: Value, **values: Value) -> str:
    """Return one of playaid's own words.

    Rules see its English, so that every edition rolls alike.
    """
    if (name := show(word)) not in shipped_words():
        raise FormulaError(
            Message(f"no word called {shown(name)}", suggestion(name, shipped_words()))
        )
    given = {
        key: value if isinstance(value, int) and not is_flag(value) else show(value)
        for key, value in values.items()
    }
    try:
        return marked(ENGLISH.say(name, **given), on_page(context.game.language.say(name, **given)))
    except KeyError as missing:
        raise FormulaError(f"{shown(name)} needs a value for `{missing.args[0]}`") from None


GAME_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "default_tables": _default_tables,
    "dice": _dice,
    "given": lambda context, key: fold(show(key)) in context.pack_facts.given,
    "icon": _icon,
    "is_dice": _is_dice,
    "mark": lambda context, name: provenance_mark(show(name), context.game),
    "outcomes": _outcomes,
    "pack_inputs": _pack_inputs,
    "pack_steps": lambda context, make: tuple(context.pack_facts.steps_of(_make(context, make))),
    "page": lambda context, name: inline.symbol("page", show(name)),
    "replaced": lambda context, table: table_in(table, context.game) in context.game.replaced,
    "results": lambda context, table, row: results_of(table_in(table, context.game), row),
    "rows": lambda context, table: rows_of_table(table_in(table, context.game)),
    "say": _say,
    "table": lambda context, name: table_in(name, context.game),
    "tags": lambda context, count: tags(context.pack_facts.tag_letters(), how_many(count)),
    "totals": _totals,
}
