"""A game with all its files merged, and the catalogs in which its things are found by name."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from playaid.errors import Problem, fault
from playaid.mends import Message
from playaid.messages import nearest, shown, suggestion
from playaid.model.aids import Aid
from playaid.model.bestiary import NO_BESTIARY, Bestiary
from playaid.model.block_spec import BlockSpec, Line
from playaid.model.evening import Evening
from playaid.model.game_file import GameInfo
from playaid.model.inputs import Input, Option
from playaid.model.recipes import Example, Recipe, Rule, Step
from playaid.model.rolls.dice import is_dice, why_not_dice
from playaid.model.tables import FIRST_REVISION, Table
from playaid.model.text.language import ENGLISH, Language
from playaid.model.text.markup import Markup
from playaid.model.text.translation import Translation
from playaid.model.values import Record, Value, fold

T = TypeVar("T")
_STARTS_AS_DICE = re.compile(r"[\s\d(]*d(\d|%|f\b)|\d+[wk]\d", re.IGNORECASE)


class Store:
    """Keeps slow results as texts by key, in memory.

    The model does no I/O, so a higher layer may give a game a subclass that also writes to disk.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, text: str) -> None:
        self._texts[key] = text


class Catalog(dict[str, T], Generic[T]):
    """A mapping from names to things, in which lookups ignore letter case and separators."""

    def __init__(self, what: str) -> None:
        self.what = what
        self._names: dict[str, str] = {}

    def put(self, name: str, thing: T) -> None:
        self[self._names.setdefault(fold(name), name)] = thing

    def name_of(self, word: str) -> str | None:
        """Return the name as it was declared, which knows its place in its file, or None."""
        return self._names.get(fold(word))

    def find(self, word: str) -> T | None:
        name = word if word in self else self.name_of(word)
        return None if name is None else self[name]

    def unknown(self, word: str) -> str:
        """Return the message for a name that the catalog lacks."""
        return Message(f"no {self.what} called {shown(word)}", suggestion(word, self))

    def need(self, word: str, where: object = None) -> T:
        """Return the thing of this name.

        If there is none, raise a problem at `where` or the word.
        """
        if (thing := self.find(word)) is None:
            raise fault(where or word, self.unknown(word))
        return thing


class TableCatalog(Catalog[Table]):
    """The catalog of tables.

    Dice may stand wherever a table may, so an unknown name that looks like dice is reported as
    wrong dice.
    """

    def unknown(self, word: str) -> str:
        like_dice = _STARTS_AS_DICE.match(word) and not nearest(word, self, cutoff=0.8)
        return (like_dice and not is_dice(word) and why_not_dice(word)) or super().unknown(word)


@dataclass
class Game:
    id: str = ""
    folder: Path | None = None
    info: GameInfo = field(default_factory=GameInfo)
    options: Catalog[Option] = field(default_factory=lambda: Catalog("option"))
    rulings: Catalog[Line] = field(default_factory=lambda: Catalog("ruling"))
    values: Catalog[Value] = field(default_factory=lambda: Catalog("value"))
    tables: Catalog[Table] = field(default_factory=lambda: TableCatalog("table"))
    rules: Catalog[Rule] = field(default_factory=lambda: Catalog("rule"))
    records: Catalog[Recipe] = field(default_factory=lambda: Catalog("record"))
    blocks: Catalog[list[BlockSpec]] = field(default_factory=lambda: Catalog("list of blocks"))
    aids: Catalog[Aid] = field(default_factory=lambda: Catalog("aid"))
    examples: Catalog[Example] = field(default_factory=lambda: Catalog("example"))
    evening: Evening | None = None
    own_tables: list[str] = field(default_factory=list)  # from the referee's files
    replaced: set[Table] = field(default_factory=set)  # own tables that do not merely extend
    defaults: dict[int, Value] = field(default_factory=dict)  # by the id() of their inputs
    files: list[Path] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)  # what reading passed over or assumed
    markup: Markup = field(default_factory=Markup)  # as the pack has set it
    translation: Translation = field(default_factory=Translation)  # as the pack has set it
    bestiary: Bestiary = NO_BESTIARY  # as the pack has set it
    store: Store = field(default_factory=Store)  # for its forecasts
    # Cached results, shared by every pack that this process reads with the same game files.
    memo: dict[object, Any] = field(default_factory=dict, repr=False)
    revision: int = FIRST_REVISION  # the latest under `revisions`, in any table that was read
    whole: bool = True  # False where something had to be left out for its mistakes

    @property
    def title(self) -> str:
        return self.info.title or self.id

    @property
    def language(self) -> Language:
        return self.translation.language

    @property
    def is_plain_english(self) -> bool:
        """Whether the pack is in English with no translation, so that no text needs converting."""
        return self.translation.language is ENGLISH and not self.translation.wanted

    @property
    def is_foreign(self) -> bool:
        """Whether the game's own text prints in a different language from the pack's."""
        if self.translation.english_game:
            return self.language.base != "en"
        typed_in = self.info.language.lower().partition("-")[0]
        return typed_in not in ("", self.language.base) and not self.translation.entries

    def at_revision(self, revision: int) -> "Game":
        """Return the game without the rows that later revisions added to its tables."""
        if revision >= self.revision:
            return self
        # Caches know a game by its tables, so these are made once.
        if (key := (Game.at_revision, id(self.tables), revision)) not in self.memo:
            earlier = {table: table.at_revision(revision) for table in self.tables.values()}
            tables = copy(self.tables)
            tables.update({name: earlier[table] for name, table in self.tables.items()})
            self.memo[key] = tables, {earlier.get(table, table) for table in self.replaced}
        tables, replaced = self.memo[key]
        return replace(self, tables=tables, replaced=replaced)

    def own_aids(self) -> dict[str, Aid]:
        """Return the aids that are this game's alone, in the order of `game.aids`."""
        listed = [name for name in map(self.aids.name_of, self.info.aids) if name]
        own = [name for name, aid in self.aids.items() if Path(aid.place.file) in self.files]
        return {name: self.aids[name] for name in [*listed, *own]}

    @property
    def party_aid(self) -> Aid | None:
        """The aid that keeps the party, such as the players' records. A game's own is first."""
        aids = [*self.own_aids().values(), *self.aids.values()]
        return next((aid for aid in aids if aid.party and aid.party_input), None)

    def defaults_of(self, inputs: Mapping[str, Input]) -> Record:
        """Return the values that these inputs have when nothing is given."""
        return Record(
            (
                one.name_in_formulas(key),
                self.defaults.get(id(one), () if one.many or one.takes_rows else None),
            )
            for key, one in inputs.items()
        )

    def blank_row(self, declared: Input) -> Record:
        """Return a row of this list with nothing typed in it. Its cells of text are empty."""
        texts = {c.name_in_formulas(key) for key, c in declared.columns.items() if c.kind.is_prose}
        cells = self.defaults_of(declared.columns).items()
        return Record((key, "" if cell is None and key in texts else cell) for key, cell in cells)

    def recipe(self, name: str) -> Recipe | None:
        return self.rules.find(name) or self.records.find(name)

    def item_steps(self, aid: Aid) -> list[Step]:
        """Return the aid's steps whose items can be re-rolled, edited and kept singly."""
        if aid.items:
            return [step for name in aid.items if (step := self.item_step(aid, name))]
        waiting = [aid.steps]
        for steps in waiting:  # the list grows, so the outermost come first
            if repeated := [step for step in steps.values() if step.repeats]:
                return repeated[:1]
            inner = filter(None, (step.inner_recipe(self) for step in steps.values()))
            waiting += [recipe.steps for recipe in inner if not isinstance(recipe, Rule)]
        return []

    def item_step(self, aid: Aid, name: str) -> Step | None:
        """Return the step that an entry of `items` names: one of the aid's, or `record.step`."""
        record, _, name = name.rpartition(".")
        owner = self.records.find(record) if record else aid
        return owner.steps.get(name) if owner else None

    def rollable(self, name: str, where: object = None) -> Table | Recipe:
        """Return the table, rule or record of this name. The three share one set of names."""
        found = self.recipe(name) or self.tables.find(name)
        if found is None and self.tables.unknown(name) == why_not_dice(name):
            raise fault(where or name, self.tables.unknown(name))
        if found is None:
            names = [*self.rules, *self.records, *self.tables]
            mend = suggestion(name, [one for one in names if not one.startswith("_")])
            raise fault(where or name, f"no table, rule or record called {shown(name)}", mend)
        return found
