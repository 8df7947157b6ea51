"""The functions that give a monster's or a player's figures, sorted for a page."""

import re
from collections.abc import Callable, Iterable

from playaid.mends import Example, Message
from playaid.messages import shown, suggestion
from playaid.model.bestiary import (
    Monster,
    Passage,
    Stat,
    StatBlock,
    column_key,
    leading_number,
    short_label,
    vocabulary,
)
from playaid.model.people import OWN
from playaid.model.values import Record, Value, fold, to_value
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import listed, member, show, whole

_ASIDE = re.compile(r" \(.*\)$")
_SENTENCE = re.compile(r"[^\W\d].* \w{3,}\.")
_LONGEST_FIGURE = 10  # letters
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


def _bare(value: str) -> str:
    """Return a value without its last brackets, as `15` for `15 (mail)`."""
    return _ASIDE.sub("", value)


def _monster(context: Context, name: Value) -> Record:
    """Return the stat block of the monster with this name."""
    monster = _find(context, name)
    block, (dice, fixed) = monster.block, monster.hit_points
    stats = (*block.stat_line, *block.details)
    figures = Record(
        (label, _bare(value))
        for label, value in block.stat_line
        if len(_bare(value)) <= _LONGEST_FIGURE and label not in _TYPE
    )
    by_label = dict(stats)
    facts = [s for s in stats if s.label not in _TYPE and figures.get(s.label) != s.value]
    experience = re.sub(r"(?<=\d),(?=\d{3})", "", by_label.get("XP", ""))
    return Record(
        name=monster.name,
        hit_label=block.hit_label,
        hit_points=fixed,
        hit_dice=dice.text if dice else "",
        armour=_bare(block.armour),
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
        figures=figures,
        facts=_records(one for one in facts if not _is_sentence(one)),
        paragraphs=_records([*_labelled(block.attacks, True), *_other_paragraphs(block)]),
        columns=Record((label, to_value(value)) for label, value in stats),
    )


def _header_for(context: Context, role: str, headers: Iterable[str]) -> str:
    """Return the one of `headers` that has a role such as `armour`, or ""."""
    present = {column_key(header): header for header in headers}
    keys = map(column_key, context.game.bestiary.names_for(role))
    return next((present[key] for key in keys if key in present), "")


def _armour_label(context: Context, headers: Iterable[str]) -> str:
    return short_label(_header_for(context, "armour", headers))


def _in_brief(context: Context, name: Value, letters: Value) -> Record:
    """Return as much of a stat block as goes into so many letters, and whether that is all.

    The stat line and the attacks' names are always there. Attacks then get their words, the
    shortest first. Of the rest there is all, or the names alone, or nothing.
    """
    block = _find(context, name).block
    # Old-school hit dice set a monster's attack too, so they stay.
    said = {*_TYPE, "XP", block.hit_label, *["HD"] * context.game.bestiary.is_d20}
    stats = [one for one in block.stat_line if one.label not in said and not _is_sentence(one)]
    facts = [one for one in block.details if one.label not in said and not _is_sentence(one)]
    attacks = [Stat(label, _shortened(text)) for label, text in _labelled(block.attacks, True)]
    left = whole(letters) - _length(stats) - sum(len(one.label) for one in attacks)
    spelled: set[Stat] = set()
    for one in sorted(attacks, key=lambda one: len(one.value)):
        if len(one.value) <= left or not spelled:
            spelled.add(one)
            left -= len(one.value)
    others = _other_paragraphs(block)
    is_whole = spelled == {*attacks} and _length([*facts, *others]) <= left
    if not is_whole:
        names = [Stat(label, "") for label, _ in _labelled(p for p in block.passages if p.name)]
        others = next((some for some in (others, names) if _length(some) <= left), [])
    return Record(
        stat_line=_records(stats + facts * is_whole),
        attacks=_records(one if one in spelled else Stat(one.label, "") for one in attacks),
        others=_records(others),
        whole=is_whole,
    )


def _length(parts: Iterable[Stat]) -> int:
    return sum(len(label) + len(value) + 3 for label, value in parts)


def _shortened(text: str) -> str:
    for words in vocabulary().needless:
        text = text.replace(words, "")
    return text if text.endswith((".", "!", "?")) or not text else f"{text}."


def _is_sentence(stat: Stat) -> bool:
    return bool(_SENTENCE.fullmatch(stat.value))


def _other_paragraphs(block: StatBlock) -> list[Stat]:
    """Return the paragraphs besides the attacks, with any short sentence among the figures."""
    sentences = filter(_is_sentence, (*block.stat_line, *block.details))
    return _labelled([*(Passage(label, "", text) for label, text in sentences), *block.passages])


def _labelled(passages: Iterable[Passage], are_attacks: bool = False) -> list[Stat]:
    """Return each passage under its name, or else its heading.

    A named one also has its heading if that is new and says something, as `Reactions` does.
    """
    found: list[Stat] = []
    plain, last = {*map(fold, vocabulary().plain_headings)}, ""
    for heading, name, text in passages:
        is_plain = fold(heading) in plain or (are_attacks and not found)
        words = [heading] * (heading != last and not (name and is_plain)) + [name]
        label = ": ".join(filter(None, words)).rstrip(".:")
        found.append(Stat(label and f"{label}.", text))
        last = heading
    return found


def _player(context: Context, row: Value) -> Record:
    """Return the figures that a fight needs from a row of the party, by their usual headers."""
    headers = [member(one, "name") for one in listed(member(row, OWN))]
    columns = Record((header, member(row, header)) for header in headers)
    hits = _header_for(context, "hit_points", headers)
    return Record(
        name=member(row, "name"),
        hit_label=short_label(hits),
        hit_points=max(0, leading_number(show(columns.get(hits))) or 0) or None,
        armour=_bare(show(columns.get(_header_for(context, "armour", headers)))),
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
    "player": _player,
    "sorted_rolls": _sorted_rolls,
}
