"""`tree: FORMULA`: boxes joined by lines, such as a chain of command."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope, shading
from playaid.model.source_text import Formula, Keyword
from playaid.model.text.markup import on_page
from playaid.model.values import Record, Value
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.operations import listed
from playaid.typography import measures
from playaid.typography.measures import Em
from playaid.typography.metrics import extent

_NARROWEST_BRANCH = 27  # mm. If branches would be narrower, they are listed down the page.


class TreeSpec(BlockKind, kind="tree"):
    tree: Formula
    """The top of a tree, as `record(text=, sub=, strong=, children=[...])`."""
    style: Keyword = Keyword("tint")
    """The style of its strong boxes: solid, outline or tint."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        top = scope.value(self.tree)
        roots = [
            _node(node, scope) for node in ((top,) if isinstance(top, Record) else listed(top))
        ]
        return [Tree(roots=roots, style=shading(self.style, scope))] if roots else []


@dataclass
class Node:
    text: str
    sub: str
    strong: bool
    children: list["Node"]

    spread: bool = False  # The node is a root whose children stand side by side.
    crown: int = 0  # This is the width of a root's own box, in mm.


def _node(value: Value, scope: PageScope) -> Node:
    if not isinstance(value, Record) or "text" not in value:
        raise FormulaError("a tree is made of records such as record(text='A', children=[...])")
    children = [_node(child, scope) for child in listed(value.get("children"))]
    text, sub = (on_page(in_language(value.get(k), scope.engine.game)) for k in ("text", "sub"))
    return Node(text, sub, bool(value.get("strong")), children)


@dataclass(kw_only=True)
class Tree(Block):
    kind = "tree"

    roots: list[Node]
    style: str = "tint"  # Its strong boxes have this fill, which is one of SHADINGS.

    def arranged(self, room: Room) -> list[Self]:
        return [replace(self, roots=[_sized(root, room) for root in self.roots])]

    def estimated_height(self, room: Room) -> float:
        gaps = room.mm(room.spacing.gap) * (len(self.roots) - 1)
        return gaps + sum(_tree_height(root, self.width, room) for root in self.roots)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [("", f"{node.text} {node.sub}".strip()) for node in _every_node(self.roots)]

    def stretching(self) -> Stretching:
        return Stretching.NONE


def _sized(root: Node, room: Room) -> Node:
    words = max(extent(root.text, room.type.size, 800).most, extent(root.sub, room.type.small).most)
    spread = len(root.children) > 1 and room.width / len(root.children) >= _NARROWEST_BRANCH
    return replace(root, spread=spread, crown=round(min(room.width, max(40, words + 8))))


def _every_node(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from _every_node(node.children)


def _tree_height(root: Node, width: float, room: Room) -> float:
    if not root.spread:
        return _hanging_height(root, width, room)
    each = width / len(root.children) - 2
    branches = max(_hanging_height(child, each, room) for child in root.children)
    return _box_height(root, root.crown, room) + 2 * measures.STEM_HEIGHT + branches


def _hanging_height(node: Node, width: float, room: Room) -> float:
    """Return the height of a node with its children indented under it."""
    below = (measures.TWIG_DROP + _hanging_height(each, width - 6, room) for each in node.children)
    return _box_height(node, width, room) + sum(below)


def _box_height(node: Node, width: float, room: Room) -> float:
    words = room.text_height(node.text, room.type.size, width - 4, 600)
    words += room.text_height(node.sub, room.type.small, width - 4)
    return words + room.mm(Em(2 * measures.NODE_PADDING + 0.1))  # The 0.1 em is for its border.
