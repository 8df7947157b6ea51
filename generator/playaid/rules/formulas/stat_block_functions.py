"""The functions that give a monster's or a player's figures, sorted for a page."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from playaid.mends import Example, Message
from playaid.messages import shown, suggestion
from playaid.model.bestiary import (
    Monster,
    Passage,
    Stat,
    StatBlock,
    column_key,
    d20_modifier,
    leading_number,
    short_label,
    vocabulary,
)
from playaid.model.people import OWN
from playaid.model.text.inline import BOLD, symbol
from playaid.model.values import Record, Value, find_name, fold, to_value
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import listed, member, show, whole

_ASIDE = re.compile(r" \(.*\)$")
_SENTENCE = re.compile(r"[^\W\d].* \w{3,}\.|[^\d ]+( [^\d ]+){4,}")
_EXPERIENCE = re.compile(r"\d[\d,]*(?= XP\b)")  # as in a challenge of `2 (450 XP)`
_LONGEST_FIGURE = 10  # letters
_HALF_LINE = 22  # letters, on a card
_LONGEST_ROUTINE = 90  # letters, of attacks that are listed in no sentence
_MOST_KEY_FIGURES = 3
_DOT = "\u00a0· "
_TYPE = ("Size", "Type")  # the labels that go beside a monster's name


def _records(parts: Iterable[Stat] | Iterable[Passage]) -> tuple[Record, ...]:
    return tuple(Record(part._asdict()) for part in parts)


def _find(context: Context, name: Value) -> Monster:
    bestiary = context.game.bestiary
    if not bestiary.monsters:
        raise FormulaError(Message("this pack has no bestiary", Example("bestiary: monsters.csv")))
    if not (monster := bestiary.find(str(name))):
        mend = suggestion(name, [each.name for each in bestiary.monsters])
        raise FormulaError(Message(f"the bestiary has no {shown(name)}", mend))
    return monster


def _unbroken(value: str) -> str:
    """Return a value whose second figure stays on its line, as in `6 [13]`."""
    return value.replace(" [", "\u00a0[")


def _bare(value: str) -> str:
    """Return a value without its last brackets, as `15` for `15 (mail)`."""
    return _ASIDE.sub("", value)


def _monster(context: Context, name: Value) -> Record:
    """Return the stat block of the monster with this name."""
    monster = _find(context, name)
    block, (dice, fixed) = monster.block, monster.hit_points
    stats = (*block.stat_line, *block.details)
    by_label = dict(stats)
    in_passing = (found for value in by_label.values() for found in _EXPERIENCE.findall(value))
    experience = re.sub(r"(?<=\d),(?=\d{3})", "", by_label.get("XP") or next(in_passing, ""))
    return Record(
        name=monster.name,
        hit_label=block.hit_label,
        hit_points=fixed,
        hit_dice=dice.text if dice else "",
        armour=_unbroken(_bare(block.armour)),
        armour_label=_armour_label(context, by_label),
        initiative=block.initiative,
        size=block.size,
        token=block.size if fold(block.size) in vocabulary().token_sizes else "",
        type=" ".join(by_label[label] for label in _TYPE if label in by_label),
        xp=leading_number(experience),
        stat_line=_records(block.stat_line),
        attacks=_records(block.attacks),
        details=_records(block.details),
        passages=_records(block.passages),
        entry=_entry(block, context.game.bestiary.is_d20),
        columns=Record((label, to_value(value)) for label, value in stats),
    )


def _monsters(context: Context) -> Value:
    """Return the names of the bestiary's entries, without any member of the cast."""
    return tuple(one.name for one in context.game.bestiary.monsters if not one.kind)


def _header_for(context: Context, role: str, headers: Iterable[str]) -> str:
    """Return the one of `headers` that has a role such as `armour`, or ""."""
    names, every = context.game.bestiary.names_for(role), [*headers]
    alike = (header for name in names for header in every if column_key(header) == column_key(name))
    return next(filter(None, (find_name(name, every) for name in names)), None) or next(alike, "")


def _armour_label(context: Context, headers: Iterable[str]) -> str:
    return short_label(_header_for(context, "armour", headers))


def _entry(block: StatBlock, is_d20: bool) -> Record:
    """Return a whole stat block as a row of `figures`, one of `scores`, and its `text`."""
    figures, scores, facts = Record(), Record(), []
    for stat in (*block.stat_line, *block.details):
        label, value = stat.label, _shortened(stat.value)
        short = value if len(value) <= _LONGEST_FIGURE else _bare(value)
        if is_d20 and label.upper() in vocabulary().d20.scores:
            scores[label] = _with_modifier(value)
        elif label not in _TYPE and not _is_sentence(stat):
            if len(short) <= _LONGEST_FIGURE and (stat in block.stat_line or short[:1].isdigit()):
                figures[label] = short
            if figures.get(label) != value:
                facts.append(_run_in(label, value, "\u00a0"))
    paragraphs = _lines([*block.attacks, *_other_passages(block)])
    text = "\n\n".join([_DOT.join(facts), *paragraphs])
    return Record(figures=figures, scores=scores, text=text)


def _with_modifier(score: str) -> str:
    if score.isdecimal():
        score = f"{score} ({d20_modifier(score):+})"
    return _ASIDE.sub(lambda found: " " + symbol("quiet", found[0].strip(" ()")), score)


def _in_brief(context: Context, name: Value, letters: Value) -> Record:
    """Return a `stat_line`, as much `text` as goes into so many letters, and whether it is `whole`.

    The stat line and the attacks' key figures are always there. Attacks then get their words, the
    shortest first. Of the rest there is all, or the names alone, or nothing.
    """
    block, bestiary = _find(context, name).block, context.game.bestiary
    # The card says these elsewhere. Old-school hit dice set a monster's attack too, so they stay.
    said = [*_TYPE, "XP", block.hit_label, *bestiary.names_for("number"), *["HD"] * bestiary.is_d20]
    line, details = (
        _DOT.join(
            _unbroken(f"{one.label}\u00a0{_shortened(one.value)}")
            for one in stats
            if not (find_name(one.label, said) or _is_sentence(one))
        )
        for stats in (block.stat_line, block.details)
    )
    full = [one._replace(text=_shortened(one.text)) for one in block.attacks]
    others, left = _other_passages(block), whole(letters) - len(line)
    lines = _lines([*full, *others])
    if (spare := left - _length([*full, *others]) - len(details)) >= 0:
        # Room to spare gives each passage a line of its own, and then a long stat line larger type.
        spare -= _HALF_LINE * len(lines)
        lines = lines if spare >= 0 else [_run_together([*full, *others])]
        text = "\n".join(filter(None, [*lines, details and symbol("quiet", details)]))
        line = line if 2 * _HALF_LINE < len(line) < spare / 2 else symbol("quiet", line)
        return Record(stat_line=line, text=text, whole=True)
    attacks = [one._replace(text=_key_figures(one.text)) for one in full]
    for at in sorted(range(len(full)), key=lambda at: len(full[at].text)):
        if _length(longer := [*attacks[:at], full[at], *attacks[at + 1 :]]) <= left:
            attacks = longer
    names = [one._replace(text="") for one in others if one.name]
    rest = next((some for some in (others, names) if _length(attacks + some) <= left), [])
    return Record(stat_line=symbol("quiet", line), text=_run_together(attacks + rest), whole=False)


def _length(passages: list[Passage]) -> int:
    return len(_run_together(passages))


def _shortened(text: str) -> str:
    for pattern, shorter in vocabulary().shortenings.items():
        text = re.sub(pattern, shorter, text)
    return text


def _key_figures(text: str) -> str:
    """Return the dice and difficulties in a text, or the text itself if it is hardly longer.

    A list such as `2 × claw (1d3), bite (1d6)` stays whole, as its dice alone would miscount it.
    """
    if len(text) <= _LONGEST_ROUTINE and not text.endswith("."):
        return text
    found = [match[0] for match in re.finditer("|".join(vocabulary().key_figures), text)]
    figures = ", ".join(found[:_MOST_KEY_FIGURES]) + "…"
    return text if len(text) <= len(figures) + _HALF_LINE * (1 if found else 4) else figures


def _is_sentence(stat: Stat) -> bool:
    return bool(_SENTENCE.fullmatch(stat.value))


def _other_passages(block: StatBlock) -> list[Passage]:
    """Return the passages besides the attacks, with any short sentence among the figures."""
    stats = (*block.stat_line, *block.details)
    sentences = (one for one in stats if _is_sentence(one) and one.label not in _TYPE)
    return [*(Passage(label, "", text) for label, text in sentences), *block.passages]


def _run_in(label: str, text: str, space: str = " ") -> str:
    return f"{BOLD}{label}{BOLD}{space}{text}".rstrip() if label else text


def _lines(passages: list[Passage]) -> list[str]:
    """Return each passage as page text, after its name or else its heading.

    Named ones stand under their headings from the first that says something, as `Reactions` does.
    """
    lines, needs_heading = [], False
    for heading, section in groupby(passages, key=lambda one: one.heading):
        for nth, (_, name, text) in enumerate(section):
            if name and not nth:
                needs_heading |= bool(heading) and not find_name(
                    heading, vocabulary().plain_headings
                )
                if needs_heading and heading:
                    lines.append(symbol("quiet", heading.upper()))
            lines.append(_run_in(f"{name.rstrip('.:')}." if name else heading * (not nth), text))
    return lines


def _run_together(passages: list[Passage]) -> str:
    ended = (one._replace(text=re.sub(r"(?<=[\w)])$", ".", one.text)) for one in passages)
    return " ".join(_lines([*ended]))


def _player(context: Context, row: Value) -> Record:
    """Return the figures that a fight needs from a row of the party, by their usual headers."""
    headers = [member(one, "name") for one in listed(member(row, OWN))]
    columns = Record((header, member(row, header)) for header in headers)
    hits = _header_for(context, "hit_points", (head for head in headers if show(columns[head])))
    return Record(
        name=member(row, "name"),
        hit_label=short_label(hits),
        hit_points=max(0, leading_number(show(columns.get(hits))) or 0) or None,
        armour=_unbroken(_bare(show(columns.get(_header_for(context, "armour", headers))))),
        armour_label=_armour_label(context, headers),
        columns=columns,
    )


def _sorted_rolls(context: Context, *records: Value) -> Record:
    """Return labelled values as short `figures`, longer `lines`, and `treasure`."""
    found: dict[str, dict[str, Value]] = {"figures": {}, "lines": {}, "treasure": {}}
    for label, value in (pair for record in records for pair in (record or {}).items()):
        is_short = len(show(value)) <= _LONGEST_FIGURE
        place = "figures" if is_short else "lines"
        if value not in (None, ""):
            found["treasure" if fold(label) in vocabulary().treasure else place][label] = value
    return Record((place, Record(values)) for place, values in found.items())


STAT_BLOCK_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "in_brief": _in_brief,
    "monster": _monster,
    "monsters": _monsters,
    "player": _player,
    "sorted_rolls": _sorted_rolls,
}
