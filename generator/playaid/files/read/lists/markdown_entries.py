"""Reads a Markdown document that has a heading, a line or a `statblock` for each entry."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from playaid.errors import Problems, fault
from playaid.files.read.lists.selection import ListRow, listed, make_row
from playaid.files.read.lists.stat_lines import (
    Fields,
    fields_in,
    is_usual_label,
    stat_line,
    unmarked,
)
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.model.bestiary import vocabulary
from playaid.model.text.cell_text import cell
from playaid.model.text.inline import clean
from playaid.positions import NOWHERE, Place, Text

_HEADING = re.compile(r"(#{1,6}) +(.+?)[ #]*")
_BULLET = re.compile(r"[-*+•] +")
_RULER = re.compile(r"[|: -]*\|[|: -]*")
_LAYOUT = re.compile(r"[-_*:= ]*|\{\{\S*|\}\}|\\(page|column)\w*|```\w*|!\[.*|\[!.*|\^[\w-]+")
_LEAD_IN = re.compile(r"(\*{2,3}|_{2,3}|\*\*_|_\*\*)([^*_]{1,80})[*_]{2,3}([.:]?) *(.+)")
_ITALIC = re.compile(r"[*_][^*_]{1,80}[*_]")
_NAMED_LINE = re.compile(
    r"(?:\*\*([^*]{1,60}?)[:.]?\*\*[:. –—-]*|([^:*]{1,60}?)(?::| [–—-]) +)(.+)"
)
_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(.*?)^---$", re.DOTALL | re.MULTILINE)
_FENCE = re.compile(r"^(```|~~~)+ *[\w-]*statblock *\n(.*?)^\1+", re.DOTALL | re.MULTILINE)
_PLUGIN_KEYS = ("statblock", "layout", "dice", "columns", "tags", "aliases", "cssclasses")


@dataclass
class _Section:
    """A heading with what stands between it and the next heading."""

    title: Text
    level: int
    fields: list[tuple[Text, Text]] = field(default_factory=list)
    paragraphs: list[tuple[str, str]] = field(default_factory=list)  # each a lead-in and its text
    has_long_table: bool = False

    @property
    def is_part(self) -> bool:
        """Whether the heading is one such as `Actions`, which belongs to the entry above."""
        return self.title.lower() in (*vocabulary().headings, *vocabulary().stat_headings)

    @property
    def has_stats(self) -> bool:
        return any(is_usual_label(label) for label, _ in self.fields)


def markdown_entries(path: Path, text: str, problems: Problems) -> list[ListRow]:
    """Return the document's entries, or none if it is not laid out in one of these ways."""
    text = clean(text)
    if rows := _statblocks(path, text, problems):
        return rows
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = [cell(line, NOWHERE).lstrip("> ") for line in text.split("\n")]
    if rows := _one_line_entries(lines, str(path), problems):
        return rows
    sections = list(_sections(lines, path))
    starts = _entry_starts(sections, path)
    return list(_rows(sections, starts, problems)) if starts else []


def _statblocks(path: Path, text: str, problems: Problems) -> list[ListRow]:
    """Return the entries of an Obsidian note: its `statblock` fences, or else its properties."""
    front = _FRONT_MATTER.match(text)
    blocks = [(found.start(2), found[2]) for found in _FENCE.finditer(text)]
    if front and not blocks and sum(map(is_usual_label, re.findall(r"(?m)^\w+", front[1]))) > 1:
        blocks = [(front.start(1), front[1])]
    rows: list[ListRow] = []
    line, counted_to = 0, 0
    for start, block in blocks:
        line, counted_to = line + text.count("\n", counted_to, start), start
        data = parse_yaml("\n" * line + block, str(path), problems)
        where = Place(str(path), line + 1, 1)
        if not isinstance(data, dict):
            raise fault(where, "a statblock needs keys with values, such as `name` and `hp`")
        # A picture here is a link within Obsidian, and not a path.
        cells = {k: v for k, v in data.items() if k not in (*_PLUGIN_KEYS, "image")}
        name = cells.pop("name", None) or cells.pop("monster", None) or Text(path.stem, where)
        rows.append(make_row({"name": name} | cells, where))
    return rows


def _one_line_entries(lines: list[str], file: str, problems: Problems) -> list[ListRow]:
    """Return the entries of a document in which each is a line such as `Orc: AC 6, HD 1`."""
    rows: list[ListRow] = []
    others = []
    for number, line in enumerate(lines, 1):
        found = _NAMED_LINE.fullmatch(
            _BULLET.sub("", line, count=1) if _BULLET.match(line) else line
        )
        name = Text(found[1] or found[2] if found else "", Place(file, number, 1))
        is_name = (
            found and not is_usual_label(name) and name.lower() not in vocabulary().stat_headings
        )
        if found and is_name and len(fields := stat_line(unmarked(found[3]))) > 1:
            rows.append(make_row({"name": name}, name))
            _add_fields(rows[-1], _placed(fields, name.place))
        elif not (_LAYOUT.fullmatch(line) or line.startswith("#")):
            others.append(Text(line, name.place))
    if len(rows) < max(1, len(others)):
        return []
    if others:
        problems.note(others[0], f"passed over {listed(others, 3)}, where there is no stat line")
    return rows


def _placed(fields: Fields, place: Place) -> list[tuple[Text, Text]]:
    return [(Text(label, place), Text(value, place)) for label, value in fields]


def _sections(lines: list[str], path: Path) -> Iterator[_Section]:
    """Yield the document's sections. What stands above every heading has the file's name."""
    file = str(path)
    section = _Section(Text(path.stem, Place(file, 1, 1)), 0)
    runs_on = False
    for is_table, group in groupby(enumerate(lines, 1), lambda pair: pair[1].startswith("|")):
        if is_table:
            _add_table(section, list(group), file)
            runs_on = False
            continue
        for number, line in group:
            if heading := _HEADING.fullmatch(line):
                yield section
                title = Text(unmarked(heading[2]), Place(file, number, 1))
                section, runs_on = _Section(title, len(heading[1])), False
            elif _LAYOUT.fullmatch(line):
                runs_on = False
            else:
                runs_on = _add_line(section, line, Place(file, number, 1), runs_on)
    yield section


def _add_line(section: _Section, line: str, place: Place, runs_on: bool) -> bool:
    """Add a line to the section, and tell whether the next line may continue it as a paragraph."""
    if bullet := _BULLET.match(line):
        line, runs_on = line[bullet.end() :], False
    line = line.replace(" :: ", " ").removesuffix("\\")
    is_prose_part = section.title.lower() in vocabulary().headings
    if not is_prose_part and (fields := fields_in(line)) and not _is_trait(fields):
        section.fields += _placed(fields, place)
        return False
    if not (section.fields or section.paragraphs or is_prose_part) and _is_type(line):
        section.fields += _placed([("Type", unmarked(line))], place)
        return False
    if lead_in := _LEAD_IN.fullmatch(line):
        section.paragraphs.append((lead_in[2] + lead_in[3], unmarked(lead_in[4])))
    elif runs_on:
        name, text = section.paragraphs.pop()
        section.paragraphs.append((name, f"{text} {unmarked(line)}"))
    else:
        section.paragraphs.append(("", unmarked(line)))
    return True


def _is_trait(fields: Fields) -> bool:
    """Tell `**Hug:** It squeezes hard.`, which is a named paragraph, from a labelled value."""
    (label, value), *others = fields
    is_sentence = value[0].isupper() and value.count(" ") > 1 and value.endswith(".")
    return is_sentence and not (others or is_usual_label(label) or value.endswith(" ft."))


def _is_type(line: str) -> bool:
    """Tell whether a line is like `*Large beast, unaligned*`, and not a sentence of flavour."""
    return bool(_ITALIC.fullmatch(line)) and line[-2] not in '.!?"”'


def _add_table(section: _Section, lines: list[tuple[int, str]], file: str) -> None:
    """Add a table of one row, or of labels and values, as fields, and any other as lines."""
    rows = [
        [Text(unmarked(part), Place(file, number, 1)) for part in line.strip("|").split("|")]
        for number, line in lines
        if not _RULER.fullmatch(line)
    ]
    if not rows:
        return
    names = vocabulary().columns["name"]
    is_list = any(header.lower() in names for header in rows[0])
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) and not is_list:
        section.fields += [pair for pair in zip(*rows, strict=True) if all(pair)]
    elif all(len(row) == 2 for row in rows) and sum(is_usual_label(r[0]) for r in rows) > 1:
        body = rows if is_usual_label(rows[0][0]) else rows[1:]
        section.fields += [(label, value) for label, value in body if label and value]
    else:
        section.has_long_table = True
        section.paragraphs += [("", ", ".join(filter(None, row))) for row in rows]


def _entry_starts(sections: list[_Section], path: Path) -> set[int]:
    """Return the indexes of the sections that start an entry, or none if this is no such list."""
    owners: dict[int, bool] = {}  # each heading with figures, and whether any has a usual label
    owner = 0
    for at, section in enumerate(sections):
        owner = owner if section.is_part else at
        if section.fields:
            owners[owner] = owners.get(owner, False) or section.has_stats
    stat_blocks = [at for at, has_stats in owners.items() if has_stats]
    has_list = any(section.has_long_table for section in sections)
    if len(stat_blocks) < 2 and (has_list or _has_only_tables(sections, stat_blocks)):
        return set()
    if stat_blocks == [0] and (path.suffix == ".txt" or _repeats_labels(sections[0])):
        return set()
    filled = [at for at, s in enumerate(sections) if at and (s.fields or s.paragraphs)]
    likely = stat_blocks or [at for at in filled if not sections[at].is_part]
    if not stat_blocks and len(likely) < 2:
        return set()
    level = Counter(sections[at].level for at in likely).most_common(1)[0][0]
    alike = {at for at in filled if sections[at].level == level and not sections[at].is_part}
    # A heading over entries names their family.
    return {*stat_blocks} | {
        at for at in alike if at + 1 not in stat_blocks or sections[at + 1].level <= level
    }


def _has_only_tables(sections: list[_Section], stat_blocks: list[int]) -> bool:
    """Tell whether the one heading with figures has only a table, which may be a list of one."""
    if not stat_blocks:
        return False
    section = sections[stat_blocks[0]]
    in_table = [label.place != value.place for label, value in section.fields]
    return bool(in_table) and all(in_table) and not section.paragraphs


def _repeats_labels(section: _Section) -> bool:
    return len({label for label, _ in section.fields}) < len(section.fields)


def _rows(sections: list[_Section], starts: set[int], problems: Problems) -> Iterator[ListRow]:
    """Yield a row for each entry, with the sections below it as its further columns."""
    row: ListRow = {}
    level, part, passed = 0, None, []
    for at, section in enumerate(sections):
        if at in starts:
            if row:
                yield row
            row, level, part = make_row({"name": section.title}, section.title), section.level, None
            _add_section(row, section, "")
        elif row and (section.is_part or section.level > level):
            if part and section.level > part.level and not section.is_part:
                text = " ".join(" ".join(pair) for pair in [*section.fields, *section.paragraphs])
                _add_paragraphs(row, part.title, [(section.title, text.strip())])
            else:
                part = section
                is_stats = section.title.lower() in vocabulary().stat_headings
                _add_section(row, section, "" if is_stats else section.title)
        elif section.fields or section.paragraphs:
            passed.append(section.title)
    yield row
    if passed:
        problems.note(passed[0], f"passed over the text under {listed(passed, 6)}, in no entry")


def _add_section(row: ListRow, section: _Section, header: str) -> None:
    """Add a section's content to a row. With no `header`, it is the entry's own text and traits."""
    _add_fields(row, section.fields)
    if header:
        _add_paragraphs(row, header, section.paragraphs)
        return
    if prose := "\n".join(text for name, text in section.paragraphs if not name):
        _add_fields(row, _placed([("text", prose)], section.title.place))
    _add_paragraphs(row, "Traits", [pair for pair in section.paragraphs if pair[0]])


def _add_fields(row: ListRow, fields: list[tuple[Text, Text]]) -> None:
    for label, value in fields:
        earlier = row.get(label)
        if isinstance(earlier, list):
            earlier.append({"desc": value})
        else:
            row[label] = Text(f"{earlier}, {value}", earlier.place) if earlier else value


def _add_paragraphs(row: ListRow, header: str, paragraphs: list[tuple[str, str]]) -> None:
    if paragraphs:
        earlier = row.get(header, [])
        added = [{"name": name, "desc": text} for name, text in paragraphs]
        row[header] = [*(earlier if isinstance(earlier, list) else [{"desc": earlier}]), *added]
