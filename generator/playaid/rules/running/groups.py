"""Reads words such as "1d4+1 cave wolves and a troll" as a group of a bestiary's monsters."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from playaid.messages import nearest, shown
from playaid.model.bestiary import (
    WORD,
    Bestiary,
    Monster,
    NameMatch,
    plain_word,
    singulars,
    vocabulary,
)
from playaid.model.rolls.dice import Dice
from playaid.model.values import Record, Value, find_name
from playaid.rules.formulas.game_functions import dice_in

_DICE = r"\d*[dwk](?:\d+|%)!?(?: ?[+−–-] ?(?:\d*d)?\d+(?!\d))*(?: ?[x×*] ?\d+)?"
_FIGURES = rf"{_DICE}|\d{{1,6}} ?(?:[-–]|to) ?\d{{1,6}}|\d{{1,3}}(?:,\d{{3}})+|\d{{1,6}}"
_RANGE = re.compile(r"(\d+) ?(?:[-–]|to) ?(\d+)")
_COUNT_AFTER = re.compile(
    rf"[*_]* ?(?:[(\[] ?[x×]?({_FIGURES}) ?[)\]]|[x×] ?({_FIGURES})\b"
    rf"|[:,–-]? ?({_FIGURES})(?= ?(?:$|[;,.](?!\d))))",
    re.IGNORECASE,
)
# Without a monster beside them, dice are a count only before a word, at the start of a phrase.
LOOSE_COUNT = re.compile(
    rf"(?:^|(?<=\band )|(?<=, ))(?:{_DICE})(?= [^\W\d])(?! (?:damage|dmg|hp)\b)", re.IGNORECASE
)
BRACKETED_COUNT = re.compile(rf"(?<=\()(?:{_DICE})(?=\))", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;:.!?()\[\]&+/–—\n]| - ")
_LONGEST_NAME = 3  # in words, of a near match
_MOST_BETWEEN = 3  # words between a number and its name


class Member(NamedTuple):
    """One kind of monster in a group, and how many of it there are."""

    monster: Monster
    number: Dice | int
    typed_count: str  # as it stands in the text; empty if the text has none
    span: tuple[int, int]  # of its count and name in the text
    called: str  # its name as typed, with any words between the count and that
    is_plural: bool

    def phrase(self, text: str, count: int) -> str:
        """Return the member's words with its rolled number, such as `3 imps` or `1 imp`."""
        if isinstance(self.number, int) and (self.typed_count or count == 1):
            return text[slice(*self.span)]
        if self.is_plural and count == 1:
            name, words = self.monster.name, self.called.split()
            name = name.lower() if self.called.islower() else name
            return " ".join(["1", *words[: -len(name.split())], name])
        return f"{count} {'' if self.is_plural or count == 1 else '× '}{self.called}"


class Group(NamedTuple):
    """What a text names. With no members, the text is an event."""

    members: tuple[Member, ...]
    rest: str  # the words that are left over, such as "arguing over a boot"
    doubts: tuple[str, ...]  # a sentence for each reading that the user should check
    missed: tuple[str, ...] = ()  # those of them that are surely about a monster that was not found


class _Token(NamedTuple):
    """A word, or a count such as `2d4` or `pair of`."""

    word: str
    start: int
    end: int
    is_count: bool
    starts_clause: bool


@cache
def _token_pattern() -> re.Pattern[str]:
    numbers = "|".join(sorted(vocabulary().numbers, key=len, reverse=True))
    count = rf"(?P<count>{_FIGURES})(?: ?[x×](?!\w))?(?![\w%'’])|(?P<said>{numbers})(?![\w'’-])"
    return re.compile(rf"{count}|{WORD.pattern}", re.IGNORECASE)


def _tokens(text: str) -> Iterator[_Token]:
    end = 0
    for found in _token_pattern().finditer(text):
        count = found["count"] or found["said"]
        starts_clause = not end or bool(_CLAUSE_END.search(text, end, found.start()))
        yield _Token(count or plain_word(found[0]), *found.span(), bool(count), starts_clause)
        end = found.end()


def count_of(typed: str) -> Dice | int:
    """Return the number or dice that a count means. The range `2-8` means 2d4."""
    if found := _RANGE.fullmatch(typed.lower()):
        return _dice_for_range(*sorted(map(int, found.groups())))
    if (digits := typed.replace(",", "")).isdecimal():
        return int(digits)
    return vocabulary().numbers.get(typed.lower()) or dice_in(typed) or 1


def _dice_for_range(low: int, high: int) -> Dice | int:
    """Return the usual dice that run from `low` to `high`: with no bonus, or else the fewest."""
    spread = high - low
    fitting = [(spread // (s - 1), s) for s in vocabulary().usual_sides if spread % (s - 1) == 0]
    ranked = sorted((n != low, n, sides) for n, sides in fitting if 0 < n <= max(low, 1))
    _, number, sides = ranked[0] if ranked else (True, 1, spread + 1)
    bonus = f"{low - number:+}" if low != number else ""
    return (dice_in(f"{number}d{sides}{bonus}") if spread else None) or low


def _usual_count(monster: Monster) -> Dice | int | None:
    """Return the first count above 0 in the entry's number appearing, such as `0 (2d4)`."""
    counts = map(count_of, re.findall(_FIGURES, monster.appearing, re.IGNORECASE))
    return next(filter(None, counts), None)


def words_of_row(row: Value, bestiary: Bestiary) -> str:
    """Return the cell of a table's row that names its monsters, after any column's number."""
    if not isinstance(row, Record):
        return row if isinstance(row, str) else "" if row is None else str(row)
    counted = next(filter(None, (find_name(n, row) for n in vocabulary().columns["number"])), "")
    cells = [cell for name, cell in row.items() if isinstance(cell, str) and name != counted]
    named = next((cell for cell in cells if read_group(cell, bestiary).members), None)
    if named is None:
        return next((cell for cell in cells if any(map(str.isalpha, cell))), "")
    number = str(row.get(counted, ""))
    is_count = re.fullmatch(_FIGURES, number, re.IGNORECASE)
    return f"{number} {named}" if is_count else named


def read_group(text: str, bestiary: Bestiary) -> Group:
    """Return the monsters that `text` names, with their numbers."""
    return _GroupReader(text, bestiary).read()


class _GroupReader:
    """Goes through a text once, and takes each name with the count that stands beside it."""

    def __init__(self, text: str, bestiary: Bestiary) -> None:
        self.text, self.bestiary, self.usual = text, bestiary, vocabulary()
        self.tokens = list(_tokens(text))
        self.members: list[Member] = []
        self.doubts: list[str] = []
        self.missed: list[str] = []
        self.spans: list[tuple[int, int]] = []  # of the text that the members account for
        self.free = 0  # the first token that no name has claimed

    def read(self) -> Group:
        words = [plain_word(token.word) for token in self.tokens]
        at = 0
        while at < len(words):
            match = self.bestiary.match(words[at:])
            if match and self._is_one_phrase(at, match):
                self._take(at, match)
                at = self.free
            else:
                at += 1
        if self.members:
            self._doubt_other_counts()
        return Group(tuple(self.members), self._rest(), tuple(self.doubts), tuple(self.missed))

    def _is_one_phrase(self, at: int, match: NameMatch) -> bool:
        """Tell a name from words that only spell it, as `the dragon's lair` and `giant, rat` do."""
        first, *others = run = self.tokens[at : at + match.length]
        typed, name = self.text[first.start : run[-1].end], match.monster.name
        is_owner = match.is_plural and typed.lower().endswith(("'s", "’s"))
        is_split = any(token.starts_clause for token in others) and not _CLAUSE_END.search(name)
        return not (is_owner or is_split)

    def _clause_before(self, at: int) -> list[_Token]:
        start = at
        while start > self.free and not self.tokens[start].starts_clause:
            start -= 1
        return self.tokens[start:at]

    def _take(self, at: int, match: NameMatch) -> None:
        """Add the monster whose name starts at token `at`, unless the text only mentions it."""
        before, monster = self._clause_before(at), match.monster
        start, end = self.tokens[at].start, self.tokens[at + match.length - 1].end
        after = _COUNT_AFTER.match(self.text, end)
        count, between = self._count_before(before, match)
        if after and not (count and count_of(count.word) != 1):
            typed, end = after[after.lastindex or 0], after.end()
        else:
            typed = count.word if count else ""
        self.free = sum(token.start < end for token in self.tokens)
        following = self._next_word()
        if {following, *(token.word for token in before)} & {*self.usual.traces}:
            return
        is_again = any(member.monster is monster for member in self.members)
        if is_again and not typed:
            return
        runs_on = bool(following) and not (match.is_plural or after or self._may_follow(following))
        if runs_on and not typed:
            self.doubts.append(f"{shown(monster.name)} is taken for a mention; give it a number")
            return
        first = count or (between[0] if between else self.tokens[at])
        if between or runs_on:
            phrase = self.text[first.start : self.tokens[self.free].end if runs_on else end]
            self.doubts.append(f"{shown(phrase)} is read as {shown(monster.name)}")
        if self.members and {token.word for token in before} & {*self.usual.alternatives}:
            self.doubts.append("both sides of its `or` are taken; give each a row of its own")
        span = (self._count_start(count) if count else start, end)
        first_word = between[0].start if count and between else start
        called = self.text[first_word : self.tokens[at + match.length - 1].end]
        is_the_one = not (typed or match.is_plural) and any(
            token.word in self.usual.articles for token in before[-len(between) - 1 :]
        )
        number = 1 if is_the_one else self._number(match, typed)
        self.members.append(Member(monster, number, typed, span, called, match.is_plural))
        self.spans.append((start if between or not count else self._count_start(count), end))
        if count and between:
            self.spans.insert(-1, (self._count_start(count), count.end))

    def _number(self, match: NameMatch, typed: str) -> Dice | int:
        count = count_of(typed) if typed else _usual_count(match.monster)
        if count is None and match.is_plural:
            name = shown(match.monster.name)
            self.doubts.append(f"it has no number for {name}, so there is one; add a number")
        return 1 if count is None else count

    def _count_before(
        self, before: list[_Token], match: NameMatch
    ) -> tuple[_Token | None, list[_Token]]:
        """Return the count that stands before a name, if any, and the words between the two."""
        between: list[_Token] = []
        for token in reversed(before):
            if token.is_count:
                # In `a pack of wolves`, the one is the pack.
                is_other = match.is_plural and token.word.isalpha() and count_of(token.word) == 1
                return (None if is_other or len(between) > _MOST_BETWEEN else token), between
            if any(token.word == joiner.split()[-1] for joiner in self.usual.joiners):
                break
            between.insert(0, token)
        return None, between

    def _count_start(self, count: _Token) -> int:
        """Return where a count starts, with the `a` of `a pair of`."""
        at = self.tokens.index(count)
        article = self.tokens[at - 1] if at and not count.starts_clause else count
        return article.start if self.usual.numbers.get(article.word.lower()) == 1 else count.start

    def _next_word(self) -> str:
        following = self.tokens[self.free : self.free + 1]
        return next((t.word for t in following if not (t.starts_clause or t.is_count)), "")

    def _may_follow(self, word: str) -> bool:
        small = (*self.usual.followers, *self.usual.joiners, *self.usual.alternatives)
        is_verb = word.endswith(tuple(self.usual.verb_endings))
        return is_verb or any(word == phrase.split()[0] for phrase in small)

    def _doubt_other_counts(self) -> None:
        """Doubt what is counted beside the monsters, as the `3 wargs` in `an orc and 3 wargs`."""
        for at, token in enumerate(self.tokens[:-1]):
            is_free = not any(
                start <= self.tokens[n].start < end
                for start, end in self.spans
                for n in (at, at + 1)
            )
            is_listed = token.starts_clause or self.tokens[at - 1].word in self.usual.joiners
            if token.is_count and is_free and is_listed and not self.tokens[at + 1].starts_clause:
                phrase = _CLAUSE_END.split(self.text[self.tokens[at + 1].start :])[0].strip()
                if read_group(phrase, self.bestiary).members:
                    continue  # as in `a band of 3 orcs`
                near = near_name(phrase, self.bestiary)
                if near or self.tokens[at - 1].word not in self.usual.followers:
                    guess = f"; did you mean {shown(near)}?" if near else ""
                    self.doubts.append(f"{shown(f'{token.word} {phrase}')} is no monster{guess}")
                    if near or (count_of(token.word) != 1 and not token.starts_clause):
                        self.missed.append(self.doubts[-1])

    def _rest(self) -> str:
        """Return the text without the members, and without the words that only joined them."""
        if not self.spans:
            return self.text
        edges = [0, *(edge for span in self.spans for edge in span), len(self.text)]
        pieces = (self.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
        joiners = "|".join(self.usual.joiners)
        only_joins = re.compile(rf"\W*((?:{joiners})\b\W*)*", re.IGNORECASE)
        kept = (piece.strip(" ,;:.*_–—-") for piece in pieces if not only_joins.fullmatch(piece))
        return " … ".join(kept)


def near_name(text: str, bestiary: Bestiary) -> str | None:
    """Return the name of a monster that the first words of `text` nearly spell, or are part of."""
    words = [token.word for token in _tokens(text) if not token.is_count][:_LONGEST_NAME]
    if {*words} & {*vocabulary().traces}:
        return None
    for length in range(len(words), 0, -1):
        for last in singulars(words[length - 1]):
            phrase = " ".join([*words[: length - 1], last])
            names = _names_like(phrase, bestiary)
            if near := nearest(phrase, names, cutoff=0.8):
                return names[near]
    wanted = {form for word in words[:1] for form in singulars(word)}
    # `Kobolds` may mean `Kobold Slinger`, but `Rock` is no `Rock Worm`.
    entries = bestiary.by_words.items()
    ending = (m.name for key, m in entries if key[-1] in wanted)
    starting = (m.name for key, m in entries if key[0] in wanted and key[0] != words[0])
    return next(chain(ending, starting), None)


def _names_like(phrase: str, bestiary: Bestiary) -> dict[str, str]:
    """Return the names that are worth comparing with `phrase`, as comparing them all is slow."""
    first = phrase[:2]
    alike = ((" ".join(key), m) for key, m in bestiary.by_words.items() if key[0][:2] == first)
    return {key: monster.name for key, monster in alike if abs(len(key) - len(phrase)) <= 2}
