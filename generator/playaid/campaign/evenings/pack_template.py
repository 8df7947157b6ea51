"""Fills in the pack of a game's evening, and checks the names that it uses."""

import re
from collections.abc import Iterator, Mapping, Set
from typing import Any

from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.files.write.yaml_text import Commented, commented, keeping_types
from playaid.messages import shown
from playaid.model.block_spec import Repeated
from playaid.model.pack import COMPOSED
from playaid.model.source_text import Formula, Template
from playaid.model.text.markup import ICON_NAME
from playaid.model.validation import validate
from playaid.positions import place_of
from playaid.rules.formulas.templates import render, split
from playaid.rules.plain_values import to_plain

_REPEATING = ("for", "let", "when")
_VALUE = "value"  # beside those keys, what is repeated if it is not a mapping
_BLANKS: tuple[object, ...] = (None, "", [], {})
_MARKUP = re.compile(rf"\*|(?<![A-Za-z]):(?={ICON_NAME}:(?![A-Za-z]))")


def with_comments(data: Any, lines: list[str]) -> Any:
    """Return `data` with each key marked with the comment directly above it in `lines`."""
    if isinstance(data, list):
        return [with_comments(part, lines) for part in data]
    if not isinstance(data, dict):
        return data
    return {_with_comment(key, lines): with_comments(part, lines) for key, part in data.items()}


def _with_comment(key: str, lines: list[str]) -> str:
    place = place_of(key)
    if not place.line or lines[place.line - 1][: place.column - 1].strip():
        return key
    start = place.line - 1
    while start and lines[start - 1].startswith(" " * (place.column - 1) + "#"):
        start -= 1
    above = [line.strip() for line in lines[start : place.line - 1]]
    # A comment that starts with `##` is for the game's author alone.
    comments = [line for line in above if not line.startswith("##")]
    return commented(key, comments) if comments else key


def filled(data: Any, scope: PageScope, on_sheet: bool = False) -> Any:
    """Return `data` with its placeholders filled, and its entries repeated or left out.

    Whatever comes to nothing is left out too. Text `on_sheet` will be read as a template when the
    pack is built, so the values in it are escaped.
    """
    if isinstance(data, list):
        items = (filled(one, at, on_sheet) for part in data for one, at in _turns(part, scope))
        return [item for item in items if item not in _BLANKS]
    if isinstance(data, dict):
        return _filled_mapping(data, scope, on_sheet or data.get("make") == COMPOSED)
    return _filled_text(data, scope, on_sheet) if isinstance(data, str) else data


def _filled_mapping(data: Mapping[str, Any], scope: PageScope, on_sheet: bool) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for key, part in data.items():
        comments = key.comments if isinstance(key, Commented) else []
        for one, at in _turns(part, scope):
            name = str(_filled_text(key, at, on_sheet))
            if name in made:
                raise fault(key, f"{shown(name)} comes twice in the pack; put `$(number)` in it")
            if (value := filled(one, at, on_sheet and key != "map")) not in _BLANKS:
                made[commented(name, comments) if comments else name] = value
                comments = []
    return made


def _repeating(data: Any) -> tuple[Repeated | None, Any]:
    """Split an entry into its `for`, `let` and `when`, if it has any, and what they apply to."""
    if not isinstance(data, dict) or not (own := {k: data[k] for k in _REPEATING if k in data}):
        return None, data
    rest = {key: part for key, part in data.items() if key not in own}
    spec = validate(Repeated, own, place_of(next(iter(data))))
    return spec, rest[_VALUE] if list(rest) == [_VALUE] else rest


def _turns(data: Any, scope: PageScope) -> Iterator[tuple[Any, PageScope]]:
    spec, rest = _repeating(data)
    for turn in scope.turns(spec) if spec else [scope]:
        yield rest, turn


def _filled_text(text: str, scope: PageScope, on_sheet: bool) -> Any:
    """Fill in text. A placeholder that stands alone gives its value: a number, a list or rows."""
    if "$(" not in text:
        return text
    escape = _escaped if on_sheet else str
    template = Template.read(text)
    words, placeholders = split(template)
    if words != ["", ""]:
        return keeping_types(to_plain(render(template, scope.names, scope.engine, escape)).strip())
    value = to_plain(scope.value(Formula(placeholders[0], template.place)))
    return as_data(value, on_sheet)


def as_data(value: Any, on_sheet: bool = False) -> Any:
    """Return a value without its blank fields, and with its text escaped if it is `on_sheet`."""
    if isinstance(value, dict):
        fields = ((key, as_data(part, on_sheet)) for key, part in value.items())
        return {key: part for key, part in fields if part not in _BLANKS}
    if isinstance(value, list):
        return [as_data(part, on_sheet) for part in value]
    return keeping_types(_escaped(value) if on_sheet and isinstance(value, str) else value)


def _escaped(text: str) -> str:
    """Return a template that prints as `text`."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("$(", "$$(").replace("[^", "$('[^')")


def check_names(data: Any, check: PageCheck, known: Set[str]) -> None:
    """Report each name in the pack to fill in that is not `known`, without rolling anything."""
    if isinstance(data, str):
        check.text(Template.read(data), known)
    elif isinstance(data, list | dict):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            with check.problems.gather():
                spec, rest = _repeating(part)
                inner = check.repeated(spec, known) if spec else known
                check_names([key] if isinstance(key, str) and "$(" in key else None, check, inner)
                check.value(spec and spec.when, inner)
                check_names(rest, check, inner)
