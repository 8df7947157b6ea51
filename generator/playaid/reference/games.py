"""A page for each built-in game: its aids and their keys, options, rulings, rules and tables."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from playaid.blocks.page_scope import PageScope
from playaid.errors import Problems
from playaid.files.read.aid_requests import part_keys
from playaid.files.read.input_binder import InputBinder
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.inputs import Input, Option
from playaid.model.recipes import Recipe
from playaid.model.source_text import Template
from playaid.model.text.inline import plain
from playaid.model.values import Value, to_value
from playaid.positions import NOWHERE
from playaid.reference.markdown import anchor, code, paragraphs, section, sentence, table
from playaid.rules.plain_values import key_text
from playaid.rules.rule_engine import RuleEngine

_HEADS = ["Takes", "Default", "Meaning"]
Named = TypeVar("Named")


class GamePage:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.default_options = InputBinder(game, Problems()).options({}, NOWHERE)
        # Several aids often take the same roster, whose columns are then listed only once.
        self.heading_of_columns: dict[str, str] = {}

    def aids(self, aids: Mapping[str, Aid]) -> str:
        return paragraphs(*(self._aid(make, aid) for make, aid in _public(aids)))

    def whole(self) -> str:
        options = self.game.options
        return paragraphs(
            self.aids(self.game.own_aids()),
            section("## Options", *self._inputs(options, "options"), self._choices()),
            section("## Rulings", self._rulings()),
            section("## Rules", self._rules()),
            section("## Records", self._records()),
            section("## Tables", self._tables()),
        )

    def _aid(self, make: str, aid: Aid) -> str:
        keys, *columns = self._inputs(aid.inputs, make)
        return paragraphs(
            f"## `{make}`",
            sentence(aid.about) + (" It is for the players." if aid.audience == "players" else ""),
            keys,
            _keys_of_parts(aid),
            *columns,
        )

    def _inputs(self, inputs: Mapping[str, Input], owner: str, head: str = "Key") -> list[str]:
        """Return a table of the inputs, and then one for the columns of each that takes rows."""
        rows, further = [], []
        for key, one in _public(inputs):
            takes = one.describe(self.game)
            if one.columns:
                heading = f"Columns of `{key}` in {owner}"
                tables = self._inputs(one.columns, f"{owner} {key}", "Column")
                first = self.heading_of_columns.setdefault(tables[0], heading)
                further += [f"### {heading}", *tables] if first == heading else []
                takes = f"[rows or a file](#{anchor(first)})"
            also = f" Also spelt {code(*one.also)}." if one.also else ""
            rows.append((code(key), takes, _default(one), sentence(one.help_text()) + also))
        return [table([head, *_HEADS], rows), *further]

    def _choices(self) -> str:
        rows = [
            (code(f"{key}: {choice}"), self._filled(words, option.name_in_formulas(key), choice))
            for key, option in self.game.options.items()
            if isinstance(option.choices, dict)
            for choice, words in option.choices.items()
        ]
        return section("### Choices", table(["Choice", "Meaning"], rows))

    def _filled(self, words: str, option: str = "", choice: str = "") -> str:
        """Return the words with their placeholders filled in, as if `option` were `choice`."""
        chosen: dict[str, Value] = {option: to_value(choice)} if option else {}
        scope = PageScope(RuleEngine(self.game, self.default_options | chosen), {})
        return plain(scope.text(Template.read(words)))

    def _rulings(self) -> str:
        rows = [
            (self._filled(ruling.text), code(ruling.when) if ruling.when else "")
            for ruling in self.game.rulings.values()
        ]
        return table(["Ruling, under the default options", "Applies if"], rows)

    def _rules(self) -> str:
        rules = _public(self.game.rules)
        rows = [(*self._recipe(name, rule), code(*rule.results)) for name, rule in rules]
        return table(["Rule, for `playaid odds`", "Meaning", "Inputs", "Results"], rows)

    def _records(self) -> str:
        """Leave out those that take other records, which the command line cannot give."""
        rows = [
            self._recipe(name, record)
            for name, record in _public(self.game.records)
            if not any(one.takes_anything for one in record.inputs.values())
        ]
        return table(["Record, for `playaid roll` and `forecast`", "Meaning", "Inputs"], rows)

    def _recipe(self, name: str, recipe: Recipe) -> tuple[str, str, str]:
        inputs = [f"`{key}`: {one.describe(self.game)}" for key, one in _public(recipe.inputs)]
        return code(name), sentence(recipe.about or recipe.title), "; ".join(inputs)

    def _tables(self) -> str:
        rows = []
        for name, one in _public(self.game.tables):
            spec = one.spec
            columns = [f"({code(c)})" if c in spec.defaults else code(c) for c in spec.columns]
            dice = one.dice.text if one.dice else ""
            rows.append((code(name), one.title, spec.source, dice, ", ".join(columns)))
        note = "A [replacement](../tables.md#replacing-a-games-table) may leave out the columns"
        heads = ["Table", "Title", "Source", "Dice", "Columns"]
        return paragraphs(f"{note} in brackets.", table(heads, rows))


def _keys_of_parts(aid: Aid) -> str:
    """Return a sentence on the keys of the aid's parts that a pack may set, if there are any."""
    if not (keys := part_keys(aid)):
        return ""
    kind = next(part.kind for part in aid.parts if part.pack_keys)
    return f"It takes these keys of a [`{kind}` part](parts.md#{kind}-part): {code(*keys)}."


def _public(things: Mapping[str, Named]) -> Iterator[tuple[str, Named]]:
    """Leave out the names that start with an underscore, which are the game's own business."""
    return ((name, thing) for name, thing in things.items() if not name.startswith("_"))


def _default(one: Input) -> str:
    if one.required:
        return "required"
    if one.default is not None and not one.columns:
        return code(key_text(to_value(one.default)))
    return code(next(iter(one.choices))) if isinstance(one, Option) and one.choices else ""
