"""Turns blocks as authors write them in YAML into filled blocks, ready for layout."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import cast

from playaid.blocks.block import Block, every_block, of_kind
from playaid.blocks.heading import Heading
from playaid.blocks.page_check import ChecksItself
from playaid.blocks.page_scope import PageScope
from playaid.blocks.panel import Panel, panel_classes, panel_style
from playaid.errors import Problem, fault
from playaid.mends import Advice, SupplyFile
from playaid.messages import shown
from playaid.model import limits
from playaid.model.block_spec import BlockSpec
from playaid.model.game import Game
from playaid.model.source_text import Keyword
from playaid.model.text.inline import plain
from playaid.positions import Place
from playaid.rules.formula_errors import FormulaError, placed


class BlockKind(BlockSpec, ChecksItself):
    """Is the base class for the YAML of one kind of block. A subclass's fields are its keys."""

    def fill_in(self, scope: PageScope, filler: "Filler") -> Sequence[Block]:
        """Return the blocks that this prints, without its heading. The list may be empty."""
        raise NotImplementedError

    def fill_in_with_heading(self, scope: PageScope, filler: "Filler") -> Sequence[Block]:
        """Return the heading and the blocks. If there are no blocks, leave the heading out too."""
        made = self.fill_in(scope, filler)
        return [*self.filled_heading(scope), *made] if made else []

    def placed(self, made: Sequence[Block], scope: PageScope) -> Sequence[Block]:
        """Return its finished blocks, heading included, in any columns of its own."""
        return made

    def filled_heading(self, scope: PageScope) -> list[Block]:
        text = scope.text(self.heading)
        return [Heading(text=text, label=scope.text(self.label))] if text else []

    def names_as_labels(self, game: Game) -> Iterable[str]:
        """Return the names from formulas that it prints as labels, so they can be translated."""
        return ()


class Filler:
    """Fills the blocks of one pack, and records the files and figures that they use."""

    def __init__(
        self,
        folders: list[Path],
        read_text: Callable[[Path], str],
        read_chart: Callable[[Path, Place, str], Sequence[Sequence[str]]],
    ) -> None:
        self.folders = folders  # Pictures may come from these folders.
        self.read_text = read_text
        self.read_chart = read_chart
        self.images: list[Path] = []  # This lists the pictures, and all other files that were read.
        # The key is a path as typed, and the file that it was typed in.
        self._found: dict[tuple[str, str], Path] = {}
        self.figures = 0  # This counts the rows of rosters, and counters.
        self.notes: list[Problem] = []
        self._depth = 0

    def file(self, name: str, where: Place, what: str = "picture") -> Path:
        """Return the file that is named at `where`, and record that the pack uses it."""
        if (key := (str(name), where.file)) not in self._found:
            self._found[key] = _find_file(name, where, self.folders, what)
            self.images.append(self._found[key])
        return self._found[key]

    def blocks(self, specs: list[BlockSpec], scope: PageScope) -> list[Block]:
        return [made for spec, seen in scope.each(specs) for made in self._block(spec, seen)]

    def _block(self, spec: BlockSpec, scope: PageScope) -> Sequence[Block]:
        self._depth += 1
        try:
            scope.engine.spend(5)
            if self._depth > limits.NESTING:
                raise FormulaError("blocks include one another without end; remove the loop")
            # Every spec is a BlockKind, but the model cannot import that class to say so.
            kind = cast(BlockKind, spec)
            made = kind.fill_in_with_heading(scope, self)
            if made and isinstance(made[0], Heading) and (spec.icon or spec.aside):
                made = [
                    made[0].with_extras(scope.icon(spec.icon), scope.text(spec.aside)),
                    *made[1:],
                ]
            made = kind.placed(made, scope)
            if spec.colour or spec.class_:
                _put_in_panel(made, spec, scope)
            if spec.span:
                refuse_outside_flow("`span`", scope, spec)
                for block in made:
                    block.spans = True
            return made
        except FormulaError as error:
            raise placed(error, spec) from None
        finally:
            self._depth -= 1


def refuse_outside_flow(what: str, scope: PageScope, where: object) -> None:
    """Raise unless the blocks here run through a sheet's columns and pages."""
    if not scope.in_flow:
        wrong = f"{what} works only among a sheet's own blocks, not on a card or screen"
        raise fault(where, f"{wrong} or in a `group` or `side_by_side`; move it or remove it")


def _put_in_panel(made: Sequence[Block], spec: BlockSpec, scope: PageScope) -> None:
    """Give the blocks their spec's colour and classes.

    A colour makes a bar of the spec's heading or, if it has none, of each heading inside it.
    """

    def read(key: Keyword, parse: Callable[[str], str]) -> str:
        try:
            return parse(typed) if (typed := plain(scope.text(key))) else ""
        except ValueError as error:
            raise fault(key, str(error)) from None

    panel = Panel(read(spec.colour, panel_style), read(spec.class_, panel_classes))
    for block in every_block(made):
        block.panel = (block.panel or Panel()).within(panel)
    if panel.style:
        for heading in of_kind(Heading, made[:1] if spec.heading else made):
            heading.banner = True


def _find_file(name: str, where: Place, folders: list[Path], what: str) -> Path:
    """Look for a file beside the one that names it, and then in each of `folders`.

    Refuse a file that lies outside all of `folders`.
    """
    paths = [
        (home / name.replace("\\", "/")).resolve() for home in [Path(where.file).parent, *folders]
    ]
    inside = [path for path in paths if any(map(path.is_relative_to, folders))]
    if not inside:
        raise fault(where, f"{shown(name)} lies outside the pack's folder; copy it in")
    if not (found := next((path for path in inside if path.is_file()), None)):
        mend = SupplyFile(name) if what == "picture" else Advice("check the path")
        raise fault(where, f"no {what} called {shown(name)}", mend)
    return found
