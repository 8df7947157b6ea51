"""Reads YAML so that every scalar is text with its position. The models decide what it means.

A loader that converts would read `07` as 7, `No` as false and `1:30` as 90, and would drop a
key that was typed twice.
"""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from playaid.errors import Problems, fault
from playaid.files.read.text.text_files import read_text
from playaid.messages import shown
from playaid.model import limits
from playaid.model.text.inline import clean
from playaid.positions import Map, Place, Seq, Text

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE_IT = "if this is text with a colon, bracket or other sign in it, put it in quotes"
_TOO_DEEP = f"nesting is over {limits.NESTING} deep here; flatten it"
_FENCED = re.compile(r"\A(\s*)```\w*(\n.*)```\s*\Z", re.DOTALL)
_LINE_START = re.compile(r"^[ \xa0]*+(?:-[ \xa0]++)?(?:[^:\n]{1,40}:[ \xa0]+)?", re.MULTILINE)
_CUT_AT_HASH = re.compile(r" +#\d")
_ESCAPED_EMOJI = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
JSON_ENDINGS = (".json", ".jsonl", ".ndjson")


def json_as_yaml(text: str) -> str:
    """Return JSON in a form that YAML parsers read: emoji unescaped, and JSON Lines as a list."""
    text = _ESCAPED_EMOJI.sub(lambda e: e[0] if len(e[0]) == 2 else json.loads(f'"{e[0]}"'), text)
    lines = text.split("\n")
    documents = [line.strip() for line in lines if line.strip()]
    if len(documents) > 1 and all(line[0] + line[-1] == "{}" for line in documents):
        return "[" + "\n".join(line + "," if line.strip() else "" for line in lines) + "]"
    return text


def read_yaml(path: Path, problems: Problems, named_at: Place | None = None) -> Any:
    """Read and parse a YAML file. A missing file is reported at `named_at`."""
    return parse_yaml(read_text(path, named_at, problems), str(path), problems)


def parse_yaml(text: str, file: str, problems: Problems) -> Any:
    """Parse YAML into Map, Seq, Text and None. Raise only if parsing cannot go on."""
    builder = _Builder(unpasted(clean(text)), file, problems)
    try:
        for event in yaml.parse(builder.text, Loader=_PARSER):
            builder.take(event)
    except yaml.YAMLError as error:
        raise fault(*_explain(error, builder.text, file)) from None
    return builder.root


def unpasted(text: str) -> str:
    """Remove the code fence and no-break spaces that come with YAML copied from a web page.

    Every other character keeps its line and column.
    """
    text = _FENCED.sub(r"\1\2", text) if text.lstrip().startswith("```") else text
    if "\xa0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    return text


def _explain(error: yaml.YAMLError, text: str, file: str) -> tuple[Place, str]:
    """Return the position of a parser's error, and a message that says how to mend it."""
    position = getattr(error, "problem_mark", None)
    if position is None:
        return Place(file), "this file holds characters that are not text; save it as UTF-8"
    context = getattr(error, "context", None) or ""
    if "flow" in context or "quoted" in context or "simple key" in context:
        position = getattr(error, "context_mark", None) or position
    line = "".join(text.split("\n")[position.line : position.line + 1])
    problem = getattr(error, "problem", "")
    if "nesting" in problem:  # the parser looks ahead, and may meet its own limit before ours
        return Place(file, position.line + 1), _TOO_DEEP
    if "\t" in line[: len(line) - len(line.lstrip())]:
        mend = "indent with spaces, not tabs"
    elif "flow" in context or "quoted" in context:
        mend = f"close the bracket or quote that opens here; {_QUOTE_IT}"
    else:
        mend = f"check the indentation and the space after each colon; {_QUOTE_IT}"
    return Place(
        file, position.line + 1, position.column + 1
    ), f"not valid YAML ({problem}): {mend}"


class _OpenNode:
    """A map or list that the parser has started and not yet ended."""

    def __init__(self, node: Map | Seq, anchor: str | None, nodes_before: int) -> None:
        self.node, self.anchor, self.nodes_before = node, anchor, nodes_before
        self.key: Text | None = None
        self.keys: dict[str, Text] = {}
        self.nulls: dict[Any, Text] = {}
        self.depth = 1


class _Builder:
    """Builds values from the parser's events.

    It does not recurse, so deep nesting meets our limit before it overflows the stack.
    """

    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.text, self.file, self.problems = text, file, problems
        self.root: Any = None
        self.open: list[_OpenNode] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the node, its size and its depth
        self.nodes = 0

    def take(self, event: Any) -> None:
        """Add one event of the parser to the value that is being built."""
        start = event.start_mark
        place = Place(self.file, start.line + 1, start.column + 1)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            self.problems.add(place, "text that starts with `!` needs quotes round it")
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event, place)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Map() if isinstance(event, yaml.MappingStartEvent) else Seq()
            node.place = place
            self.open.append(_OpenNode(node, event.anchor, self.nodes))
            self._count(1, 0, place)
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = self.open.pop()
            if ended.nulls:
                ended.node.nulls = ended.nulls
            if ended.anchor:
                size = self.nodes - ended.nodes_before
                self.anchors[ended.anchor] = (ended.node, size, ended.depth)
            self._attach(ended.node, ended.depth, ended.node.place)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event.anchor, place)

    def _scalar(self, event: Any, place: Place) -> None:
        quoted = bool(event.style or event.tag)
        words = clean(event.value) if event.style == '"' else event.value
        text = Text(words, place, quoted)
        value = text if quoted or words not in ("", "~", "null") else self._null(text)
        if not quoted:
            self._check_not_cut(event.end_mark.index, words, place)
        if event.anchor:
            self.anchors[event.anchor] = (value, 1, 0)
        self._count(1, 0, place)
        self._attach(value, 0, place)

    def _null(self, word: Text) -> Text | None:
        """Return None for `null` or `~`, and record the word in its parent's `nulls`.

        Cards print the word, so it must not be lost. As a key, it is returned as text.
        """
        if not word or not self.open or self.file.lower().endswith(JSON_ENDINGS):
            return None
        parent = self.open[-1]
        if isinstance(parent.node, Map) and parent.key is None:
            return word
        parent.nulls[parent.key if isinstance(parent.node, Map) else len(parent.node)] = word
        return None

    def _check_not_cut(self, end: int, words: str, place: Place) -> None:
        """Report unquoted text that a comma or a `#` seems to have cut short."""
        if words.count("(") > words.count(")") and self.text.startswith(",", end) and self.open:
            raise fault(place, f"the comma cuts {shown(words)} short; put the whole text in quotes")
        if _CUT_AT_HASH.match(self.text, end) and any(map(str.isalpha, words)):
            self.problems.add(
                place,
                f"the `#` after {shown(words)} starts a comment, so the rest would not print; "
                "put the text in quotes, or a space after the `#`",
            )

    def _alias(self, anchor: str | None, place: Place) -> None:
        if anchor not in self.anchors:
            raise fault(place, "text that starts with `*` needs quotes round it")
        node, size, depth = self.anchors[anchor]
        self._count(size, depth, place)
        self._attach(node, depth, place)

    def _count(self, size: int, depth: int, place: Place) -> None:
        """Count `size` more values, and refuse a file that is too large or too deep."""
        self.nodes += size
        if self.nodes > limits.YAML_NODES:
            raise fault(
                place,
                f"the file holds over {limits.YAML_NODES:,} values once its aliases are "
                "expanded; split it, or repeat less",
            )
        if len(self.open) + depth > limits.NESTING:
            raise fault(place, _TOO_DEEP)

    def _attach(self, value: Any, depth: int, place: Place) -> None:
        """Put a finished value into the innermost open map or list."""
        if not self.open:
            if self.root is not None and value is not None:
                raise fault(place, "a second document starts here; remove the `---` above it")
            self.root = self.root if value is None else value
            return
        parent = self.open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.node, Seq):
            parent.node.append(value)
        elif parent.key is not None:
            self._set(parent, parent.key, value)
            parent.key = None
        elif isinstance(value, Text):
            parent.key = value
        else:
            raise fault(place, f"a key must be a word or a number; {_QUOTE_IT}")

    def _set(self, parent: _OpenNode, key: Text, value: Any) -> None:
        assert isinstance(parent.node, Map)
        if key == "<<" and isinstance(value, Map):
            parent.node.update({k: v for k, v in value.items() if k not in parent.node})
        elif key in parent.keys:
            first = parent.keys[key].place.line
            self.problems.add(key, f"{shown(key)} is already on line {first}; keep one of the two")
        else:
            parent.keys[key] = key
            parent.node[key] = value
