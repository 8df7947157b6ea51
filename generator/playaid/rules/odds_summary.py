"""Summarises one result's odds, with running totals, the mean, and its rare ends joined."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from playaid.model.text.language import ENGLISH, Language
from playaid.model.values import Value, is_flag

_LONGEST_FRACTION = 15  # characters; a longer one tells a reader nothing
_FEW_VALUES = 12  # so short a list is never folded
_NEGLIGIBLE = Fraction(1, 2000)  # prints as "<0.1%"
# On a d10000 every value is negligible, so a tail must also be far rarer than the likeliest value.
_TIMES_RARER = 20


class OddsLine(NamedTuple):
    """A value, or a tail of values, with its chance. Only numbers have running totals."""

    label: str
    chance: Fraction
    at_least: Fraction | None = None
    at_most: Fraction | None = None


class OddsSummary(NamedTuple):
    """A result's lines, and its mean if all its values are numbers."""

    lines: list[OddsLine]
    mean: Fraction | None = None


def summarise(
    chances: Mapping[Value, Fraction],
    label: Callable[[Value], str],
    fold_tails: bool = True,
    language: Language = ENGLISH,
) -> OddsSummary:
    """Return the lines and the mean for a result's chances.

    `label` puts a value in words. Numbers are sorted, and other values keep their order.
    """
    if not all(isinstance(value, int | Fraction) and not is_flag(value) for value in chances):
        return OddsSummary([OddsLine(label(value), chance) for value, chance in chances.items()])
    lines, below, mean = [], Fraction(0), Fraction(0)
    for value, chance in sorted(chances.items()):
        lines.append(OddsLine(label(value), chance, 1 - below, below + chance))
        below += chance
        mean += chance * value
    return OddsSummary(_folded(lines, language) if fold_tails else lines, mean)


def _folded(lines: list[OddsLine], language: Language) -> list[OddsLine]:
    """Join the very rare values at each end into one line, such as `12 or more`."""
    if len(lines) <= _FEW_VALUES:
        return lines
    limit = min(_NEGLIGIBLE, max(line.chance for line in lines) / _TIMES_RARER)
    low, high = _tail(lines, limit), _tail(reversed(lines), limit)
    kept = lines[len(low) : len(lines) - len(high)]
    if low:
        chance = sum((line.chance for line in low), Fraction(0))
        kept.insert(
            0, OddsLine(language.say("or_less", number=low[-1].label), chance, at_most=chance)
        )
    if high:
        chance = sum((line.chance for line in high), Fraction(0))
        kept.append(
            OddsLine(language.say("or_more", number=high[-1].label), chance, at_least=chance)
        )
    return kept


def _tail(from_the_end: Iterable[OddsLine], limit: Fraction) -> list[OddsLine]:
    """Return the lines at one end that are rarer than `limit`, if there are two or more."""
    rare = list(takewhile(lambda line: line.chance < limit, from_the_end))
    return rare if len(rare) > 1 else []


def all_blank(values: Iterable[Value]) -> bool:
    return all(value in (None, "", ()) for value in values)


def short_fractions(chances: Iterable[Fraction]) -> list[str]:
    """Return each chance as a fraction, or an empty list if any is too long to read."""
    fractions = []
    for chance in chances:
        # Python refuses to write out a number of thousands of digits.
        if chance.denominator >= 10**_LONGEST_FRACTION or len(str(chance)) > _LONGEST_FRACTION:
            return []
        fractions.append(str(chance))
    return fractions


def mean_text(mean: Fraction) -> str:
    """Write a mean to two decimals, or to as many more as a small one needs for two figures."""
    decimals = next((n for n in range(2, 9) if abs(mean) * 10**n >= 10), 2)
    whole, part = divmod(int(abs(mean) * 10**decimals + Fraction(1, 2)), 10**decimals)
    sign = "-" if mean < 0 and (whole or part) else ""
    return f"{sign}{whole}.{part:0{decimals}}".rstrip("0").rstrip(".")
