"""The job for the cover, which lists the pages of the aids after it and explains their marks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil

from playaid.blocks.filled import Block
from playaid.blocks.group_block import Group
from playaid.blocks.list_block import PlainList
from playaid.blocks.notes_block import Notes
from playaid.compose.cover_facts import Cover
from playaid.compose.document import ComposedAid, Document, Face
from playaid.export import contents
from playaid.export.headings import in_markdown
from playaid.export.paging import Pagination
from playaid.export.planned_part import Results
from playaid.export.print_advice import how_to_bind
from playaid.layout import cover_picture
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.job_content import CoverSection, CoverText, SheetContent
from playaid.layout.jobs.planner import Planner
from playaid.layout.resources import tint_of
from playaid.loaders.theme_loader import read_theme
from playaid.model.marks import BOLD, HOUSE, RULING, plain, symbol
from playaid.pdf.imposition import sheet_margin

_LINE = 75  # characters, roughly, in one of two columns
_LETTER = 1.17  # mm: the usual width of one, in the text of the lists
_LEAST_PICTURE, _LARGEST_PICTURE = 0.085, 0.5  # of the paper's height
_FOOTER = 8  # mm kept back for a booklet's, which often takes two lines
_FEW_LINES = 35  # mm: the least room that is worth giving to notes


def cover_job(
    planner: Planner, cover: Cover, pages: Pagination, results: Results, published: bool
) -> Job:
    """The job that lays out the cover. One to be `published` has no seed or printing advice."""
    document, numbers = planner.document, pages.of_aids()
    width, height = size = planner.booklet_page if pages.bound else planner.paper
    by_id = {aid.id: aid for aid in document.aids}
    aids = [by_id[name] for name in numbers]
    lists = _lists(cover, aids, document)
    if pages.bound and not published:
        advice = how_to_bind(document.settings, pages.bound, document.language)
        lists = {document.language.say("booklet_heading"): advice} | lists
    text = CoverText(
        seed="" if published else document.seed,
        about=cover.about,
        contents=contents.entries(aids, numbers, in_markdown(pages, results), document),
        sections=[CoverSection(head, [_two_columns(items)]) for head, items in lists.items()],
        credits=cover.credits,
        motto=cover.motto,
        points=cover.points,
    )
    width -= 2 * sheet_margin(size)
    spare = height - _text_height(text, lists.values(), width)
    if pages.bound and lists and spare < height * _LEAST_PICTURE:
        # The small print goes inside the front cover, if the contents do not need that page.
        alone = height - _text_height(replace(text, credits=[]), [], width) - _FOOTER
        text.turns = alone > 0
        spare = alone if text.turns else spare
    tall = round(min(max(spare, height * _LEAST_PICTURE), height * _LARGEST_PICTURE))
    text.picture = cover_picture.draw(cover.motif, width, tall, _colours(document))
    notes = Notes(heading=document.language.say("notes"), stretches=True)
    blocks: list[Block] = [notes] if text.turns or spare - tall > _FEW_LINES else []
    face = Face(kicker=document.game, title=document.title, label="", blocks=blocks, foot="")
    footer = " · ".join(filter(None, planner.footer("referee")))
    return planner.job(
        SheetContent(face, size, footer, planner.bleed, cover=text, bound=bool(pages.bound))
    )


def _colours(document: Document) -> dict[str, str]:
    folder = document.settings.theme
    themed = read_theme(folder).colours if folder else {}
    accent = themed.get("accent", document.accent)
    return {"accent": accent, "tint": tint_of(accent), "paper": "#ffffff"} | themed


def _lists(cover: Cover, aids: list[ComposedAid], document: Document) -> dict[str, list[str]]:
    """The items under each heading that has any."""
    users: dict[str, list[str]] = defaultdict(list)
    for aid in aids:
        for name in cover.used.get(aid.id, []):
            users[name].append(aid.label or plain(aid.title))
    rulings = [
        _with_aids(text, users.get(name, []))
        for name, text in cover.rulings.items()
        if name in users or name in cover.general
    ]
    say = document.language.say
    lists = {
        say("cover_options"): [_headed(pair.label, pair.value) for pair in cover.options],
        say("cover_house", mark=HOUSE): _titles_used(cover.house, users),
        say("cover_rulings", mark=RULING): rulings + _titles_used(cover.ruled, users),
    }
    return {heading: items for heading, items in lists.items() if items}


def _titles_used(titles: dict[str, str], users: dict[str, list[str]]) -> list[str]:
    """One item for all the things that the same aids use."""
    by_aids: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, labels in users.items():
        if name in titles:
            by_aids[tuple(labels)].append(titles[name])
    return [_with_aids(" · ".join(each), labels) for labels, each in by_aids.items()]


def _with_aids(text: str, labels: Sequence[str]) -> str:
    return f"{text} {symbol('quiet', '(' + ', '.join(labels) + ')')}" if labels else text


def _headed(label: str, text: str) -> str:
    return f"{BOLD}{label}:{BOLD} {text}"


def _two_columns(items: list[str]) -> Group:
    """The items in two lists of about the same height."""
    heights = list(accumulate(len(item) // _LINE + 1.5 for item in items))
    split = 1 + min(range(len(items)), key=lambda at: abs(heights[at] - heights[-1] / 2 - 0.1))
    halves = filter(None, (items[:split], items[split:]))
    columns: list[list[Block]] = [[PlainList(items=half)] for half in halves]
    return Group(columns=columns, loose=True)


def _text_height(text: CoverText, lists: Iterable[list[str]], width: float) -> float:
    """Of all but the picture, with the margins, in mm: roughly, as the type shrinks if it is over.

    The cover is laid out last, while nothing else can be, so it is not laid out just to measure it.
    """

    def lines(words: str, share: float) -> int:
        return sum(ceil(len(line) * _LETTER / width / share) for line in words.split("\n"))

    head = 58 + 6 * lines(text.motto, 0.6) + 4.8 * lines(text.about, 0.7) + 4 * bool(text.about)
    points = max((4 + 4 * lines(p.value, 0.6 / len(text.points)) for p in text.points), default=0)
    listed = sum(12 + sum(1.6 + 3.4 * lines(item, 0.47) for item in each) / 2 for each in lists)
    credits = sum(1 + 3.4 * lines(credit, 1) for credit in text.credits)
    rows = sum(2 + 4.2 * max(1, lines(row.kind, 0.28)) for row in text.contents)
    rows += sum(4.8 * ceil(len(row.headings) / 2) for row in text.contents)
    return head + points + 10 + rows + listed + credits + 9 * bool(credits)
