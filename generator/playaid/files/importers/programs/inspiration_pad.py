"""Reads Inspiration Pad's tables, in which `3:Wool` is a weight unless the table is a lookup."""

import re
from functools import partial

from playaid.errors import fault
from playaid.files.importers.common.dice_choice import settle_dice
from playaid.files.importers.common.drafts import ImportJob, TableDraft, slug
from playaid.files.importers.common.notation import inline_roll, program_dice
from playaid.files.importers.common.placeholders import MOST_ROLLS, with_choices
from playaid.files.importers.common.table_data import table_file
from playaid.files.importers.common.weights import weigh
from playaid.positions import Map, Place, Text, place_of

_TABLE = re.compile(r"^ *table: *(.+)", re.IGNORECASE | re.MULTILINE)
_OWN_SIGNS = re.compile(r"\[[@!]|^ *(type|roll|use|endtable):", re.IGNORECASE | re.MULTILINE)
_COMMAND = re.compile(
    r"(table|endtable|type|roll|default|shuffle|set|define|use|prompt|header|footer|maxreps|title"
    r"|formatting): *(.*)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(\d+(?: ?- ?\d+)?) ?: *(.*)")
_CHOICE = re.compile(r"\[\|([^\[\]|]*+\|[^\[\]]*?)\|?\]")
_CALL = re.compile(r"\[[@!](?:(\d{1,9}) +)?([\w][\w -]*)\]|\{([^{}]+)\}")


def is_inspiration_pad(text: str, suffix: str, job: ImportJob) -> bool:
    """Return whether the text is an Inspiration Pad file.

    `Table: Weather` over rows that count upwards is taken for a table from a book.
    """
    if suffix == ".ipt" or not _TABLE.search(text) or suffix not in ("", ".txt"):
        return suffix == ".ipt"
    if _OWN_SIGNS.search(text):
        return True
    for table in _TABLE.split(text)[2::2]:
        rows = [line for line in map(str.strip, table.split("\n")) if line]
        numbers = [int(found[1]) for row in rows if (found := re.match(r"(\d{1,9}):", row))]
        ranges = any(re.match(r"\d+ ?[-–]", row) for row in rows)
        if numbers and not ranges and numbers != list(range(numbers[0], numbers[0] + len(numbers))):
            return True
    if re.search(r"^\d+:\S", text, re.MULTILINE):
        mend = "if they are Inspiration Pad's weights, give the file the ending `.ipt`"
        job.note(Place(job.file), f"took the numbers before the colons for rolls; {mend}")
    return not re.search(r"^\W*\d", text, re.MULTILINE)


def from_inspiration_pad(text: str, job: ImportJob) -> Map:
    """Return the tables of an Inspiration Pad file as the data of a table file."""
    job.check_rows(text.count("\n") // 2)
    tables: list[tuple[Text, list[Text]]] = []
    lines = _lines(text, job.file)
    job.tracker.enter(lines)
    ended = True
    for line in lines:
        if found := _TABLE.match(line):
            tables.append((Text(found[1], line.place), []))
            job.tracker.use([line])
            ended = False
        elif line.lower().startswith("endtable:"):
            job.tracker.use([line])
            ended = True
        elif not ended and not line.startswith((";", "#", "//")):
            tables[-1][1].append(line)
    if not tables:
        raise fault(
            Place(job.file),
            "this Inspiration Pad file has no line that starts a table with the word `Table`",
        )
    names = job.name_tables([[title] for title, _ in tables])
    known = {title.lower(): name for (title, _), name in zip(tables, names, strict=True)}
    job.several = len(tables) > 1
    drafts = [_draft(title, body, known, job) for title, body in tables]
    return table_file(drafts, names, job)


def _lines(text: str, file: str) -> list[Text]:
    """Return the lines that are not empty. One that ends in `&` is joined to the next."""
    lines, parts = [], list[str]()
    for number, line in enumerate([*map(str.strip, text.split("\n")), ""], 1):
        parts.append(line.removesuffix("&"))
        if not line.endswith("&"):
            lines.append(Text("".join(parts), Place(file, number + 1 - len(parts))))
            parts = []
    return list(filter(None, lines))


def _draft(title: Text, lines: list[Text], known: dict[str, str], job: ImportJob) -> TableDraft:
    draft, commands, numbers = TableDraft(title.place, title), dict[str, str](), []
    for line in lines:
        if command := _COMMAND.fullmatch(line):
            commands[command[1].lower()] = Text(command[2], line.place)
            job.tracker.skip([line], "which is a command that playaid does not follow")
            job.tracker.use([line] if command[1].lower() in ("type", "roll") else [])
            continue
        job.tracker.use([line])
        named = commands.get("type", "").lower() == "dictionary"
        row = re.fullmatch("([^:]+): *(.*)", line) if named else _NUMBERED.fullmatch(line)
        numbers.append(Text(row[1] if row else "", line.place))
        draft.rows.append([_result(Text(row[2], line.place) if row else line, title, known, job)])
    kind, roll = commands.get("type", "").lower(), commands.get("roll", "")
    if kind == "dictionary":
        draft.keys, draft.roll = numbers, Text("none", title.place)
    elif roll or kind == "lookup" or any("-" in number for number in numbers):
        draft.keys = numbers
        draft.roll = Text(program_dice(roll) or roll, place_of(roll)) if roll else None
    elif any(numbers):
        job.tracker.remark(title, "took the numbers in {} for weights, as Inspiration Pad does")
        weigh(draft, [number or Text("1", number.place) for number in numbers], job)
    settle_dice(draft, job)
    return draft


def _result(line: Text, table: str, known: dict[str, str], job: ImportJob) -> Text:
    """Return a result of `table` with its calls, dice and choices as placeholders."""
    text = line.replace("$(", "$$(").replace("\\n", " ").replace("\\_", " ")
    text = with_choices(_CHOICE, _CALL.sub(partial(_called, known), text), line, table, job)
    if re.search(r"[\[{]|\\[a-z]", text):
        job.tracker.remark(line, "kept Inspiration Pad's script as text in {}")
    return Text(" ".join(text.split()), line.place)


def _called(known: dict[str, str], call: re.Match[str]) -> str:
    """Return the placeholders for `[@2 Cargo]` or `{1d6}`, or the call itself if there are none."""
    if call[3]:
        return inline_roll(program_dice(call[3].removeprefix("!"))) or call[0]
    name, count = known.get(call[2].strip().lower()) or slug(call[2]), int(call[1] or 1)
    return " and ".join([f"$({name})"] * count) if 0 < count <= MOST_ROLLS else call[0]
