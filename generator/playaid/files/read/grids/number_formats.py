"""Formats a number as a spreadsheet's format code does: prices, percentages and fractions."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_LITERAL = r'"[^"]*"|[\\_*].|\[[^\]]*\]'
_TOKEN = re.compile(
    rf'(?P<fraction>(?P<mixed>[#0?]+(?:\\? |" "))?[#0?]+/(?P<below>[1-9][0-9]{{0,5}}|[#0?]{{1,6}}))'
    rf"|(?P<digits>[#0?][#0?,]*(?:\.[#0?]*)?,*|\.[#0?]+)|(?P<general>(?i:general))|{_LITERAL}|."
)
_SECTION = re.compile(rf"(?:^|;)((?:{_LITERAL}|[^;])*+)")
# Conditions, scientific notation, dates and text.
_UNSUPPORTED = re.compile(r"\[[<>=].*|[Eedhmsy@]")
_LONGEST_CODE = 255
_EXACT = Context(prec=1_000, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    """One of the parts of a format code, which semicolons separate."""

    before: str
    number: re.Match[str] | None
    after: str
    percent: bool


def is_percentage(code: str) -> bool:
    """Tell whether a format code shows its number as a percentage."""
    return "%" in re.sub(_LITERAL, "", code[:_LONGEST_CODE])


def format_number(value: float, code: str) -> str | None:
    """Return `value` as `code` shows it, or None if the code is of a kind that is not supported.

    Decimals follow a point, and commas separate thousands.
    """
    sections = _sections(code[:_LONGEST_CODE])
    # The sections are for positive numbers, negative numbers and zero.
    index = 1 if value < 0 else 2 if value == 0 else 0
    own = index < len(sections)
    section = sections[index if own else 0] if sections else None
    if section is None or not abs(value) < 1e15:
        return None
    size = Decimal(f"{abs(value):.15g}") * (100 if section.percent else 1)
    digits = _number(size, section.number) if section.number else ""
    sign = "-" if value < 0 and not own and digits.partition("/")[0].strip("0.,") else ""
    return re.sub(" +", " ", f"{sign}{section.before}{digits}{section.after}").strip(" ")


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section | None]:
    return [_section(part) for part in _SECTION.findall(code)[:3] if part != "@"]


def _section(code: str) -> _Section | None:
    tokens = list(_TOKEN.finditer(code))
    numbers = [n for n, token in enumerate(tokens) if token.lastgroup]
    if len(numbers) > 1 or any(_UNSUPPORTED.fullmatch(token[0]) for token in tokens):
        return None
    words = [_literal(token[0]) for token in tokens]
    if not numbers:
        return _Section("".join(words), None, "", percent=False)
    (at,) = numbers
    return _Section("".join(words[:at]), tokens[at], "".join(words[at + 1 :]), is_percentage(code))


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and its locale, as in [$€-407]
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # a colour, or padding
        return ""
    return token[1:-1] if token[0] == '"' else token[-1]


def _number(size: Decimal, pattern: re.Match[str]) -> str:
    if pattern["fraction"]:
        return _fraction(Fraction(size), pattern["below"], mixed=bool(pattern["mixed"]))
    return _decimal(size, pattern["digits"]) if pattern["digits"] else f"{size.normalize():f}"


def _decimal(size: Decimal, pattern: str) -> str:
    bare = pattern.rstrip(",")  # each comma at the end divides by a thousand
    left, point, right = bare.partition(".")
    size = size.scaleb(-3 * (len(pattern) - len(bare)))
    rounded = size.quantize(Decimal(1).scaleb(-len(right)), context=_EXACT)
    whole, _, part = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(left.count("0"))
    if "," in left:
        whole = re.sub(r"\B(?=(\d{3})+$)", ",", whole)
    part = part.rstrip("0").ljust(right.count("0"), "0")
    return whole + (point + part if part else "")


def _fraction(size: Fraction, below: str, mixed: bool) -> str:
    if below[0] in "#0?":
        above, denominator = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        above, denominator = int(size * int(below) + Fraction(1, 2)), int(below)
    if not mixed:
        return f"{above}/{denominator}"
    whole, above = divmod(above, denominator)
    parts = [str(whole)] * bool(whole) + [f"{above}/{denominator}"] * bool(above)
    return " ".join(parts) or "0"
