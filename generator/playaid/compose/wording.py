"""Lists the cells and sentences of a pack's tables and sheets, for `playaid diff` to compare."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from playaid.blocks.block import Excerpt, every_block
from playaid.blocks.kinds.markdown import Markdown
from playaid.compose.document import ComposedAid, Cover, Deck, Face, PlainBack
from playaid.compose.provenance import faces_in
from playaid.model.game import Game
from playaid.model.pack import AidRequest
from playaid.model.tables import Table
from playaid.model.text.cell_text import rolls_as_typed
from playaid.model.text.inline import spans, without_provenance
from playaid.model.text.markup import on_page
from playaid.model.values import Value
from playaid.rules.formulas.game_functions import results_of
from playaid.rules.formulas.operations import show

Rows = list[list[str]]  # The first row has the heads, and each row's first cell names it.
Sentence = tuple[str, str, str]  # its section, its label and its words

RESULT = "result"  # heads the one column of a table that names none
_SENTENCE_END = re.compile(r"""(?:(?<=[^\W\d]{2}[.!?])|(?<=[.!?][”"')])|(?<=\s\d[.!?]))\s+|\n""")
_SYMBOLS = {"box": "", "line": "", "provenance": "", "raised": "^{}", "icon": "[{}]"}


@dataclass
class Wording:
    """What an aid says, apart from its cards' fields and the game's tables."""

    charts: list[tuple[str, Rows]] = field(default_factory=list)  # each under its heading
    sentences: list[Sentence] = field(default_factory=list)

    def add(self, excerpts: Iterable[Excerpt], title: str = "", prefix: str = "") -> None:
        """Add one face's excerpts. Each lies under the last heading, or else under `title`."""
        section = title
        for heading, label, words, rows in excerpts:
            if heading := _as_name(heading):
                self.sentences.append((prefix, "heading", heading))
                section = f"{prefix}, {heading}" if prefix else heading
            if rows:
                self.charts.append((section, [[*map(as_text, row)] for row in rows]))
            found = filter(None, map(as_text, _SENTENCE_END.split(words)))
            self.sentences += [(section, as_text(label), sentence) for sentence in found]


def as_text(value: Value) -> str:
    """Return a cell or page text as one line without markup, in the edition's language."""
    if isinstance(value, dict):
        return ", ".join(f"{as_text(name)}: {as_text(cell)}" for name, cell in value.items())
    if isinstance(value, tuple | list):
        return ", ".join(map(as_text, value))
    text = on_page(show(value))
    if not text.isprintable():
        found = spans(without_provenance(text))
        text = "".join(_SYMBOLS.get(span.symbol, "{}").format(span.text) for span in found)
    return " ".join(text.split())


def _as_name(heading: str) -> str:
    """Return a heading without its icons, unless it has nothing else."""
    found = spans(without_provenance(on_page(heading)))
    return as_text("".join(span.text for span in found if span.symbol != "icon").strip() or heading)


def table_rows(game: Game) -> dict[str, Rows]:
    """Return the cells of the game's and the pack's tables and bestiary, printed or not."""
    tables = {str(name): _rows_of(table) for name, table in game.tables.items()}
    if monsters := game.bestiary.monsters:
        heads = [*dict.fromkeys(head for monster in monsters for head in monster.cells)]
        rows = ([*map(as_text, [one.name, *map(one.cells.get, heads)])] for one in monsters)
        tables["the bestiary"] = [["name", *map(as_text, heads)], *rows]
    return tables


def _rows_of(table: Table) -> Rows:
    """Return the table as it was typed. A listed row's number is left out, as it may move."""
    spec, keyed = table.spec, bool(table.claims or table.names)
    columns = spec.columns or [RESULT]
    weights = [*(spec.chances or spec.weighted).values()]
    last = "chance" if spec.chances else "count" if spec.bag else "weight"
    first = table.dice.text if table.dice else "row"
    rows = [[first] * keyed + [*map(as_text, columns)] + [last] * bool(weights)]
    for at, row in enumerate(table.rows):
        values = results_of(table, row.value)
        cells = [*map(as_text, [*(values[name] for name in columns), *weights[at : at + 1]])]
        rows += [[as_text(key), *cells] for key in rolls_as_typed(row.key)] if keyed else [cells]
    return rows


def aid_wording(aid: ComposedAid, requested: AidRequest, game: Game, listed: bool) -> Wording:
    """Return what the aid's sheets and its cards' backs say.

    `listed` says that its cards are compared by their list's cells. Those lack the words that are
    typed in their design, so these are added.
    """
    wording, decks = Wording(), aid.decks
    others = [part for part in aid.parts if not (isinstance(part, Deck) or part.printed())]
    faces = [face for part in others for face in faces_in(part)]
    for face in faces:
        title = _as_name(face.title)
        wording.add(_excerpts(face), title, prefix=title * (len(faces) > 1))
    wording.add(Excerpt(label="footer", words=sheet.footer) for sheet in aid.sheets)
    if listed or not decks:
        for (_, side), boxes in requested.designs.items():
            texts = [(name, game.translation.page(box.text)) for name, box in boxes.items()]
            wording.add((Excerpt(label=name, words=text) for name, text in texts), side)
    backs = [] if listed else [card.back for deck in decks for card in deck.cards]
    said = (words for back in filter(None, backs) for words in _on_back(back))
    wording.add((Excerpt(words=words) for words in dict.fromkeys(said)), "back")
    return wording


def cover_wording(cover: Cover) -> Wording:
    """Return the cover's own text, the options in play and the rulings."""
    wording = Wording()
    labelled = [*((pair.label, pair.value) for pair in cover.options), *cover.rulings.items()]
    wording.add(Excerpt(label=label, words=words) for label, words in labelled)
    wording.add(Markdown(source=cover.about).excerpts() if cover.about else ())
    return wording


def _excerpts(face: Face) -> Iterator[Excerpt]:
    for label, words in (("title", face.title), ("kicker", face.kicker), ("foot", face.foot)):
        yield Excerpt(label=label, words=words)
    for block in every_block(face.blocks):
        yield from block.excerpts()


def _on_back(back: Face | PlainBack) -> list[str]:
    if isinstance(back, PlainBack):
        return [back.title, back.text]
    return [words for block in every_block(back.blocks) for _, words in block.labelled_words()]
