"""A pack's bestiary: its monsters, the index of their names, and the usual words for them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple
from unicodedata import normalize

import yaml
from pydantic import BaseModel

from playaid.model.rolls.dice import Dice
from playaid.model.text.inline import clean
from playaid.model.values import Record, fold, titled
from playaid.positions import Place
from playaid.shipped import shipped

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_UNSPOKEN = re.compile(r"['’\u0300-\u036f]")
_SIGNED = re.compile(r"[(\s]*([+−–-]?) ?(\d{1,6})(?![\dd])")
_INVERTED = re.compile(r"(.+?)(?:, (.+)| \((.+)\))")  # as an index has it: `Wolf, Dire`


class D20Words(BaseModel, defer_build=True):
    """What the entries of d20 games leave unsaid."""

    signs: list[str]
    scores: list[str]
    score_lists: list[str]
    agility: str
    average_score: int
    points_per_step: int
    initiative: str


class Vocabulary(BaseModel, defer_build=True):
    """The content of `tables/bestiary.yaml`, whose comments say what each key is for."""

    columns: dict[str, list[str]]
    attacks: list[str]
    stat_line: list[str]
    labels: list[str]
    headings: list[str]
    stat_headings: list[str]
    unprinted: list[str]
    short_labels: dict[str, str]
    hit_die: str
    d20: D20Words
    plain_headings: list[str]
    shortenings: dict[str, str]
    key_figures: list[str]
    treasure: list[str]
    token_sizes: dict[str, str]
    numbers: dict[str, int]
    articles: list[str]
    usual_sides: list[int]
    plurals: dict[str, list[str]]
    joiners: list[str]
    alternatives: list[str]
    followers: list[str]
    verb_endings: list[str]
    traces: list[str]
    party: list[str]
    callings: list[str]


@cache
def vocabulary() -> Vocabulary:
    """Return the usual words of bestiaries and encounter tables."""
    text = (shipped("tables") / "bestiary.yaml").read_text(encoding="utf-8")
    return Vocabulary(**yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


class HitPoints(NamedTuple):
    """How much harm a monster takes. With dice it is rolled, and with neither it is unknown."""

    dice: Dice | None = None
    fixed: int | None = None


class Stat(NamedTuple):
    """A short value with its label, such as `AC` and `13`."""

    label: str
    value: str


class Passage(NamedTuple):
    """A paragraph of a stat block, such as one attack or one trait."""

    heading: str  # of its column, such as `Reactions`; empty for a plain description
    name: str
    text: str


class StatBlock(NamedTuple):
    """A monster's entry, sorted into what a fight needs and the rest."""

    hit_label: str  # what the game calls hit points, such as `HP` or `Wounds`
    armour: str
    initiative: int | None
    size: str
    stat_line: tuple[Stat, ...]
    attacks: tuple[Passage, ...]
    details: tuple[Stat, ...]
    passages: tuple[Passage, ...]


@dataclass(frozen=True, eq=False)
class Monster:
    """One entry of a bestiary. Its stat block is sorted only if it comes up, as most never do."""

    name: str
    place: Place
    hit_points: HitPoints
    appearing: str  # how many there are if a row does not say, as typed; may be empty
    sort_block: Callable[[], StatBlock] = field(repr=False)
    kind: str = ""  # for a member of the cast, the name of the entry that he is one of
    cells: Mapping[str, object] = field(default_factory=dict, repr=False)  # as they were typed

    @cached_property
    def block(self) -> StatBlock:
        return self.sort_block()


class NameMatch(NamedTuple):
    """A monster whose name starts a run of words."""

    monster: Monster
    length: int  # in words
    is_plural: bool


class Bestiary:
    """Finds monsters by their names, whatever the letter case, accents or plural."""

    def __init__(
        self,
        monsters: Iterable[Monster] = (),
        columns: Sequence[str] = (),
        chosen: Sequence[tuple[str, str]] = (),
        is_d20: bool = False,
    ) -> None:
        """`chosen` has each role for which the pack names one of the `columns`."""
        self.monsters = tuple(monsters)
        self.columns, self.chosen, self.is_d20 = columns, chosen, is_d20
        names = {name_words(monster.name): monster for monster in self.monsters}
        turned = {
            name_words(f"{found[2] or found[3]} {found[1]}"): monster
            for monster in self.monsters
            if (found := _INVERTED.fullmatch(monster.name))
        }
        self.by_words: Mapping[tuple[str, ...], Monster] = turned | names
        self._starts = {words[:n] for words in self.by_words for n in range(1, len(words) + 1)}

    def with_cast(self, cast: Iterable[Record]) -> "Bestiary":
        """Return the bestiary with an entry for each member of the cast who has his own name."""
        named = []
        for row in cast:
            name, kind = str(row.get("name")), self.find(str(row.get("kind") or ""))
            if kind and not self.find(name.rstrip("0123456789 ()")):
                points = HitPoints(fixed=row["hp"]) if row.get("hp") else kind.hit_points
                named.append(
                    replace(kind, name=name, kind=kind.name, hit_points=points, appearing="")
                )
        every = [*self.monsters, *named]
        return Bestiary(every, self.columns, self.chosen, self.is_d20) if named else self

    def names_for(self, role: str) -> list[str]:
        """Return the headers that may have a role, such as `armour`, with the likeliest first."""
        return [*(name for of, name in self.chosen if of == role), *vocabulary().columns[role]]

    def find(self, name: str) -> Monster | None:
        """Return the monster that the whole of `name` means, or None."""
        words = name_words(name)
        match = self.match(words)
        return match.monster if match and match.length == len(words) else None

    def match(self, words: Sequence[str]) -> NameMatch | None:
        """Return the longest name that `words` start with. Of two, the one spelled alike wins."""
        best = None
        starts: list[tuple[tuple[str, ...], bool]] = [((), False)]
        for length, word in enumerate(words, 1):
            starts = [
                ((*start, form), was_plural or is_plural)
                for start, was_plural in starts
                for form, is_plural in _forms(word)
                if (*start, form) in self._starts
            ]
            if not starts:
                break
            if whole := [pair for pair in starts if pair[0] in self.by_words]:
                best = NameMatch(self.by_words[whole[0][0]], length, whole[0][1])
        return best


NO_BESTIARY = Bestiary()


def column_key(header: str) -> str:
    """Return the form in which `Armor Class`, `armor_class` and `AC` are one column."""
    return fold(short_label(header) or header).replace("_", "")


def short_label(header: str) -> str:
    """Return a column's label in a stat block, which is empty for a plain description."""
    usual = _short_labels().get(fold(header).replace("_", ""))
    return titled(clean(header)) if usual is None else usual


@cache
def _short_labels() -> dict[str, str]:
    return {name.replace(" ", ""): label for name, label in vocabulary().short_labels.items()}


def leading_number(text: str) -> int | None:
    """Return the whole number that a cell such as `+2` or `15 (mail)` starts with, or None."""
    found = _SIGNED.match(text)
    return int(found[2]) * (1 if found[1] in ("", "+") else -1) if found else None


def d20_modifier(typed: str) -> int | None:
    """Return the modifier of an ability score. With a sign, it is the modifier already."""
    d20, score = vocabulary().d20, leading_number(typed)
    if score is None or not typed[0].isdigit():
        return score
    return (score - d20.average_score) // d20.points_per_step


def plain_word(word: str) -> str:
    """Return a word in lower case, without accents or apostrophes."""
    return _UNSPOKEN.sub("", normalize("NFKD", word.casefold()))


def name_words(name: str) -> tuple[str, ...]:
    """Return the words of a name, in the form in which names are compared."""
    return tuple(WORD.findall(plain_word(name)))


@lru_cache(maxsize=4096)
def _forms(word: str) -> tuple[tuple[str, bool], ...]:
    """Return the word, its possible singulars and its plurals, each with whether it is a singular.

    Plurals are among them because a bestiary may list `Goblins`.
    """
    endings = [(many, one) for many, ones in vocabulary().plurals.items() for one in ones]
    singulars = [word.removesuffix(many) + one for many, one in endings if word.endswith(many)]
    plurals = [word.removesuffix(one) + many for many, one in endings if word.endswith(one)]
    return (word, False), *((w, True) for w in singulars), *((w, False) for w in plurals)


def singulars(word: str) -> list[str]:
    """Return the word and all that it may be the plural of."""
    return [word, *(form for form, is_singular in _forms(word) if is_singular)]
