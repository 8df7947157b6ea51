"""Makes the cover, which lists the pack's aids and explains their † and ‡."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from math import ceil

from playaid.blocks.block import Block
from playaid.blocks.kinds.group import Group
from playaid.blocks.kinds.lists import PlainList
from playaid.blocks.kinds.notes import Notes
from playaid.blocks.kinds.text import Paragraphs
from playaid.compose.cover_facts import Cover
from playaid.compose.document import ComposedAid, Document
from playaid.export.home.contents import contents_rows
from playaid.export.home.paging import Pagination, markdown_headings, paginate
from playaid.export.home.print_advice import how_to_bind
from playaid.export.plans.planned_part import PlannedPart, Results
from playaid.files.read.theme_loader import read_theme
from playaid.layout.job import Job
from playaid.layout.job_content import CoverSection, CoverText, SheetContent
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner, Meanwhile
from playaid.layout.pictures import cover_picture
from playaid.model.text.inline import BOLD, HOUSE, RULING
from playaid.parts.face import Face
from playaid.pdf.imposition import sheet_margin
from playaid.typography.colours import with_accent

_LINE = 75  # characters, roughly, in one of two columns
_LETTER = 1.17  # mm: the usual width of one, in the text of the lists
_LEAST_PICTURE, _LARGEST_PICTURE = 0.085, 0.5  # of the paper's height
_FOOTER = 8  # mm kept back for a booklet's, which often takes two lines
_TIGHTER = 12  # mm that a loose cover may be over even without its picture, and still be shrunk
_FEW_LINES = 35  # mm: the least room that is worth giving to notes


def paginate_with_cover(
    planner: Planner,
    parts: list[PlannedPart],
    runner: JobRunner,
    published: bool = False,
    meanwhile: Meanwhile = None,
) -> Pagination:
    """Number the pages of `parts`, which must be laid out already, after any cover.

    The cover lists page numbers that depend on its own length, so it is laid out again if it grows.
    """
    document, results = planner.document, runner.results
    mode = document.settings.sides
    if document.cover is None:
        return paginate(parts, results, 0, mode)
    before = 1
    while True:
        pages = paginate(parts, results, before, mode)
        cover = cover_job(planner, document.cover, pages, results, published)
        runner.do([(cover, document.place)], meanwhile)
        if results[cover].pages <= before:
            return pages._replace(cover=cover)
        before = results[cover].pages


def cover_job(
    planner: Planner, cover: Cover, pages: Pagination, results: Results, published: bool
) -> Job:
    """Return the job that lays out the cover. A `published` one has no seed or printing advice."""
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
        contents=contents_rows(aids, numbers, markdown_headings(pages, results), document),
        sections=[CoverSection(head, [_listed(items)]) for head, items in lists.items()],
        credits=cover.credits,
        motto=cover.motto,
        author=document.listing.author if published else "",
        points=cover.points,
    )
    width -= 2 * sheet_margin(size)
    spare = height - _text_height(text, lists.values(), width)
    # One page may take smaller type. If it has run over even so, `pages` has more room for it.
    crowded = spare < (height * _LEAST_PICTURE if pages.bound else -_TIGHTER) or pages.before > 1
    if lists and crowded:
        # The small print goes overleaf, if the contents do not need that page.
        alone = height - _text_height(replace(text, credits=[]), [], width) - _FOOTER
        text.turns = alone > 0
        spare = alone if text.turns else spare
    tall = round(min(max(spare, height * _LEAST_PICTURE), height * _LARGEST_PICTURE))
    if not (planner.digital and document.listing.cover_art):
        text.picture = cover_picture.draw(cover.motif, width, tall, _colours(document))
    notes = Notes(heading=document.language.say("notes"), stretches=True)
    has_room = text.turns or spare - tall > _FEW_LINES
    blocks: list[Block] = [notes] if has_room and not planner.digital else []
    face = Face(kicker=document.game, title=document.title, label="", blocks=blocks, foot="")
    footer = " · ".join(filter(None, planner.footer("referee")))
    return planner.job(
        SheetContent(face, size, footer, planner.bleed, cover=text, bound=bool(pages.bound))
    )


def _colours(document: Document) -> dict[str, str]:
    folder = document.settings.theme
    themed = read_theme(folder).colours if folder and not document.settings.greyscale else {}
    return {"paper": "#ffffff"} | with_accent(document.accent, themed)


def _lists(cover: Cover, aids: list[ComposedAid], document: Document) -> dict[str, list[str]]:
    """Return the cover's lists, such as its options and rulings, by heading. None is empty."""
    used = list(dict.fromkeys(name for aid in aids for name in cover.used.get(aid.id, [])))
    rulings = [
        text for name, text in cover.rulings.items() if name in used or name in cover.general
    ]
    say = document.language.say
    lists = {
        say("cover_left_out"): [
            f"{names}. {say('cover_reprint')}" for names in _run_on(cover.left_out)
        ],
        say("cover_options"): _run_on(_headed(pair.label, pair.value) for pair in cover.options),
        say("cover_house", mark=HOUSE): _run_on(cover.house.get(name, "") for name in used),
        say("cover_rulings", mark=RULING): rulings
        + _run_on(cover.ruled.get(name, "") for name in used),
    }
    return {heading: items for heading, items in lists.items() if items}


def _run_on(texts: Iterable[str]) -> list[str]:
    """Join the distinct texts into a list of one item, or return an empty list."""
    item = " · ".join(dict.fromkeys(filter(None, texts)))
    return [item] if item else []


def _headed(label: str, text: str) -> str:
    return f"{BOLD}{label}:{BOLD} {text}"


def _listed(items: list[str]) -> Block:
    """Return one item as a paragraph, or several as two columns of about equal height."""
    if len(items) == 1:
        return Paragraphs(paragraphs=items)
    heights = list(accumulate(len(item) // _LINE + 1.5 for item in items))
    split = 1 + min(range(len(items)), key=lambda at: abs(heights[at] - heights[-1] / 2 - 0.1))
    halves = filter(None, (items[:split], items[split:]))
    columns: list[list[Block]] = [[PlainList(items=half)] for half in halves]
    return Group(columns=columns, loose=True)


def _text_height(text: CoverText, lists: Iterable[list[str]], width: float) -> float:
    """Estimate the height in mm of all but the picture, margins included.

    A rough figure will do, as the type shrinks if it is over. The cover is laid out last, while
    nothing else can be, so laying it out to measure it would delay every build.
    """

    def lines(words: str, share: float) -> int:
        return sum(ceil(len(line) * _LETTER / width / share) for line in words.split("\n"))

    head = 58 + 6 * lines(text.motto, 0.6) + 4.8 * lines(text.about, 0.7) + 4 * bool(text.about)
    points = max((4 + 4 * lines(p.value, 0.6 / len(text.points)) for p in text.points), default=0)
    listed = sum(
        11 + 3.4 * lines(each[0], 1)
        if len(each) == 1
        else 12 + sum(1.6 + 3.4 * lines(item, 0.47) for item in each) / 2
        for each in lists
    )
    credits = sum(1 + 3.4 * lines(credit, 1) for credit in text.credits)
    rows = sum(2 + 4.2 * max(1, lines(row.kind, 0.28)) for row in text.contents)
    rows += sum(4.8 * ceil(len(row.headings) / 2) for row in text.contents)
    return head + points + 10 + rows + listed + credits + 9 * bool(credits)
