"""Reads files of named lists that roll on one another: JSON as Tracery has it, and Perchance."""

import re
from collections.abc import Callable
from typing import Any

from playaid.errors import fault
from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.placeholders import with_choices
from playaid.files.importers.common.table_data import table_file
from playaid.files.importers.common.weights import weigh
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.rolls.dice import DIGIT_DICE
from playaid.positions import Map, Place, Text, place_of

_Lists = dict[Text, list[Text]]

_SYMBOL = re.compile(r"(?<!\\)#([^\W\d][\w-]*)((?:\.[\w(),]+)*)#")
_ACTION = re.compile(r"(?<!\\)\[(?:#|[\w-]+:\S)")
_LIST_HEAD = re.compile(r"^[^\W\d][\w-]* *\n+(?:  |\t)[ \t]*[^\W\d]|^\w+\n+[ \t]+[\[{]", re.M)
_PERCHANCE_SIGN = re.compile(r"\S ?\^\d+(?:\.\d+)? *$|\A\s*output *$", re.MULTILINE)
_CALL = re.compile(r"(?<!\\)\[([^\W\d][\w-]*)((?:\.\w+)*)\]")
_SCRIPT = re.compile(r"(?<!\\)\[|\{import:")
_CHOICE = re.compile(r"(?<!\\)\{([^{}|]*+\|[^{}]*+)\}")
_RANGE = re.compile(r"(?<!\\)\{(\d{1,6})-(\d{1,6})\}")
_GRAMMAR = re.compile(r"\{([aA]|s)\}")
_WEIGHT = re.compile(r"(.*?) *\^ *([\d./]+)")
_SHORTHAND = re.compile(r"([\w$-]+) *= *(.+)")
_PLAIN_METHODS = ("", ".selectOne", ".evaluateItem")


def is_named_lists(data: Any) -> bool:
    """Tell whether `data` maps names to lists of texts. Tracery allows a lone text too."""
    if not isinstance(data, dict) or not any(isinstance(each, list) for each in data.values()):
        return False
    lists = (each if isinstance(each, list) else [each] for each in data.values())
    return all(isinstance(item, str) for each in lists for item in each)


def from_named_lists(data: Map, job: ImportJob) -> Map:
    """Return a table for each list, with Tracery's `#name#` as a roll on that list."""
    lists = {name: each if isinstance(each, list) else [each] for name, each in data.items()}
    names = _table_names(lists, job)

    def result(line: Text, table: str) -> str:
        if _ACTION.search(line):
            raise fault(line, "this row has a Tracery action, which playaid cannot run; remove it")
        return _SYMBOL.sub(lambda call: _roll(call, line, names, job), line.replace("$(", "$$("))

    return _tables(lists, names, result, job)


def is_perchance(text: str) -> bool:
    """Tell whether the text is lists with a name on one line and its items indented below."""
    lists = len(_LIST_HEAD.findall(text))
    has_rolls = re.search(r"^[^\w\n]*\d", text, re.MULTILINE)
    return bool((lists and _PERCHANCE_SIGN.search(text)) or (lists > 1 and not has_rolls))


def from_perchance(text: str, job: ImportJob) -> Map:
    """Return a table for each of Perchance's plain lists. Its scripts are refused."""
    lists = _perchance_lists(text, job.file)
    names = _table_names(lists, job)

    def result(line: Text, table: str) -> str:
        words = _CALL.sub(lambda call: _roll(call, line, names, job), line.replace("$(", "$$("))
        if _SCRIPT.search(words) or re.search(r"\^\s*\$\(", words):
            raise fault(
                line, "this row has Perchance's script, which playaid cannot run; remove it"
            )
        if _GRAMMAR.search(words):
            job.tracker.remark(line, "wrote `a(n)` and `(s)` for what Perchance works out in {}")
        words = _GRAMMAR.sub(lambda found: "(s)" if found[1] == "s" else f"{found[1]}(n)", words)
        return with_choices(_CHOICE, _RANGE.sub(_as_dice, words), line, table, job)

    return _tables(lists, names, result, job, weighted=True)


def _perchance_lists(text: str, file: str) -> _Lists:
    lists: _Lists = {}
    items: list[Text] | None = None
    indent = 0
    for number, typed in enumerate(text.expandtabs(2).split("\n"), 1):
        words = re.sub(r"(^|\s)//.*", "", typed).rstrip()
        depth = len(words) - len(words.lstrip())
        line = Text(words.strip(), Place(file, number, depth + 1))
        if not line:
            continue
        if not depth:
            short = _SHORTHAND.fullmatch(line)
            if (name := Text(short[1], line.place) if short else line) in lists:
                raise fault(line, f"there are two lists called {shown(name)}; rename one")
            items = lists[name] = [Text(short[2], line.place)] if short else []
        elif items is None or (items and depth > indent) or _SHORTHAND.fullmatch(line):
            wrong = "this is a list or a property within a list, which playaid does not read"
            raise fault(line, f"{wrong}; make it a list of its own")
        else:
            items.append(line)
            indent = depth
    return lists


def _table_names(lists: _Lists, job: ImportJob) -> dict[str, str]:
    job.check_rows(sum(map(len, lists.values())))
    job.several = len(lists) > 1
    return dict(zip(lists, job.name_tables([[name] for name in lists]), strict=True))


def _roll(call: re.Match[str], line: Text, names: dict[str, str], job: ImportJob) -> str:
    """Return the placeholder for a call of a list. Its groups are the name and any modifiers."""
    if call[1] not in names:
        raise fault(line, f"no list called {shown(call[1])}", suggestion(call[1], names))
    if call[2] not in _PLAIN_METHODS:
        job.tracker.remark(Text(call[0], line.place), "rolled {} without what follows its dot")
    return f"{'a(n) ' * ('a' in call[2].split('.'))}$({names[call[1]]})"


def _as_dice(found: re.Match[str]) -> str:
    """Return the roll for Perchance's `{3-8}`, in which every number is as likely."""
    low, high = sorted(map(int, found.groups()))
    sides = high - low + 1
    if sides > limits.SIDES or str(sides) in DIGIT_DICE:
        return found[0]
    return f"$(1d{sides}{f'{low - 1:+}' if low != 1 else ''})"


def _tables(
    lists: _Lists,
    names: dict[str, str],
    result: Callable[[Text, str], str],
    job: ImportJob,
    weighted: bool = False,
) -> Map:
    """Return the data of a table file. With `weighted`, an item may end like `^3`."""
    drafts = []
    for name, lines in lists.items():
        if not lines:
            raise fault(name, f"the list {shown(name)} is empty; add its items, or remove it")
        draft, weights = TableDraft(place_of(name)), []
        for line in lines:
            found = _WEIGHT.fullmatch(line) if weighted else None
            weights.append(Text(found[2] if found else "1", line.place))
            words = result(Text(found[1], line.place) if found else line, names[name])
            draft.rows.append([Text(re.sub(r"\\([#\[\]{}^=])", r"\1", words).strip(), line.place)])
        drafts.append(weigh(draft, weights, job) if {*weights} != {"1"} else draft)
    return table_file(drafts, list(names.values()), job)
