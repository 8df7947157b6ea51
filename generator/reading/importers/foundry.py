"""Foundry VTT roll tables, from version 0.7 to 13."""

import html
import re
from typing import Any

from generator.reading.dice import is_dice
from generator.reading.files import clean
from generator.reading.importers.documents import items, roll_key, true_dice, words
from generator.reading.importers.reading import Draft, Reading, slug, unique_names
from generator.reading.importers.shaping import table_file
from generator.reading.importers.weights import weigh
from generator.reading.problems import Text, place_of, shown
from generator.reading.ranges import parse_spans
from generator.reading.yaml_files import Map

_BREAK = re.compile(r"</?(?:p|br|div|li|ul|ol|tr|td|th|h[1-6]|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|sup|sub|img|table|tbody|thead|section|blockquote|code|font)"
    r"\b[^<>]*>",
    re.IGNORECASE,
)
_LABEL = r"(?:\{([^{}]*)\})?"
_INLINE_ROLL = re.compile(r"\[\[(/\w+ )?((?:[^\[\]]|\[[^\[\]]*\]){1,200})\]\]" + _LABEL)
_LINK = re.compile(r"[@&](\w{1,30})\[([^\[\]]{1,300})\]" + _LABEL)
_MENTION = re.compile(r"\b(?:on|see|consult)(?: the)? $", re.IGNORECASE)
_ADDED = re.compile(r"\s?[+-]\s?@[\w.]+")


def from_foundry(tables: list[Any], reading: Reading) -> Map:
    names = unique_names([[words(table, "name") or reading.stem] for table in tables])
    known: dict[str, str] = {}
    for table, name in zip(tables, names, strict=True):
        known |= {key: name for key in (words(table, "name"), words(table, "_id")) if key}
    return table_file([_draft(table, known, reading) for table in tables], names, reading)


def _draft(table: Any, known: dict[str, str], reading: Reading) -> Draft:
    name, formula = words(table, "name"), words(table, "formula")
    draft = Draft(name.place, name, about=_about(words(table, "description")))
    results = items(table, "results")
    texts = [_result(result, known, reading) for result in results]
    keys = [roll_key(*[*items(result, "range"), None, None][:2]) for result in results]
    if results and not formula and (None in keys or len(set(keys)) < len(keys)):
        # Foundry lays such a table out by weight when it is first rolled.
        draft.rows = [[text] for text in texts]
        return weigh(draft, [words(r, "weight") or Text("1", name.place) for r in results], reading)
    _add_rows(draft, keys, texts, reading)
    if formula:
        dice = re.sub(r"\((\d*d\d+ ?\* ?\d+)\)", r"\1", _ADDED.sub("", formula))
        draft.roll = Text(true_dice(dice), formula.place)
        draft.modifier = "true" if "@" in formula else ""
    elif draft.keys and (last := parse_spans(draft.keys[-1])):
        draft.roll = Text(true_dice(f"1d{last[-1].high}"), name.place)
    return draft


def _add_rows(draft: Draft, keys: list[Text | None], texts: list[Text], reading: Reading) -> None:
    rows: dict[Text, list[Text]] = {}
    for key, text in zip(keys, texts, strict=True):
        if key is None:
            where = place_of(text, draft.place)
            reading.problems.add(where, f"{shown(text)} has no range; give it one, such as [1, 3]")
            continue
        if key in rows:
            reading.note(
                key, f"joined the results for {shown(key)}, as Foundry draws them together"
            )
        rows.setdefault(key, []).append(text)
    draft.keys = sorted(rows, key=lambda key: parse_spans(key) or [])
    for key in draft.keys:
        draft.rows.append([Text(" and ".join(filter(None, rows[key])), rows[key][0].place)])


def _result(result: Any, known: dict[str, str], reading: Reading) -> Text:
    name, text = words(result, "name"), words(result, "description", "text")
    place = (name or text).place
    uuid, label = words(result, "documentUuid"), _unmarked(name or text)
    target = uuid.rpartition(".")[2] or words(result, "documentId", "resultId")
    collection = words(result, "documentCollection", "collection")
    if words(result, "type").lower() not in ("", "0", "text"):
        # Before version 13, a row says which compendium it points into but not what that holds.
        in_compendium = "table" in collection.lower().rpartition(".")[2]
        if "RollTable." in uuid or in_compendium or (target and target in known):
            return Text(f"$({known.get(target) or known.get(label) or slug(label)})", place)
    parts = [_converted(part, known, reading) for part in dict.fromkeys((name, text)) if part]
    return Text(": ".join(filter(None, parts)), place)


def _unmarked(markup: str) -> str:
    return " ".join(clean(html.unescape(_TAG.sub("", _BREAK.sub(" ", markup)))).split())


def _about(markup: str) -> str:
    text = _LINK.sub(lambda found: found[3] or found[2], _unmarked(markup))
    return _INLINE_ROLL.sub(lambda found: found[3] or found[2], text)


def _converted(markup: Text, known: dict[str, str], reading: Reading) -> str:
    def roll(found: re.Match[str]) -> str:
        dice = re.sub(r"\[[^\[\]]*\]", "", found[2].partition("#")[0]).strip()
        if is_dice(dice):
            return f"$({true_dice(dice)}){_unit(found[3] or '', dice)}"
        reading.note(markup, f"kept {shown(found[0])} as text, as it is not plain dice")
        return found[3] or dice

    def link(found: re.Match[str]) -> str:
        target = found[2].rpartition(".")[2]
        label, name = found[3] or target, known.get(target)
        if "RollTable" in found[1] + found[2] and found[0] == found.string:
            return f"$({name or slug(label)})"
        mentioned = _MENTION.search(found.string[max(found.start() - 20, 0) : found.start()])
        return f"$({name})" if name and not mentioned else label

    text = _unmarked(markup).replace("$(", "$$(")
    return _LINK.sub(link, _INLINE_ROLL.sub(roll, text))


def _unit(label: str, dice: str) -> str:
    """The label is what Foundry shows, as in `[[/r 2d6]]{2d6 wolves}`; its other words stay."""
    rest = label.strip().removeprefix(dice).strip()
    return f" {rest}" if rest and not is_dice(rest) else ""
