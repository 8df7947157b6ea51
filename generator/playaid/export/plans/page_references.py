"""Fills in the page numbers that `page()` stands for.

The pages are counted, the numbers are put into the text, and that is repeated until none moves.
Only a job whose text cites a page changes, so all the others stay in the cache.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple, TypeVar

from playaid.blocks.heading import Heading
from playaid.compose.document import ComposedAid, Document
from playaid.errors import PlayaidError, fault
from playaid.export.plans.planned_part import Results
from playaid.layout.job import Job
from playaid.layout.job_content import SheetContent
from playaid.layout.jobs.runner import JobRunner
from playaid.mends import Advice
from playaid.messages import shown
from playaid.model.text.inline import PAGE_NUMBER, SYMBOL, plain, symbol

T = TypeVar("T")
CITED = 6  # This is the level of a bookmark that only marks a heading's page.
_MOST_ROUNDS = 6
_ICON = re.compile(f"{SYMBOL}icon:[^{SYMBOL}]*{SYMBOL}")
_Numbers = dict[tuple[str, str], int]  # The key is the id of the citing aid, and what it names.


class Target(NamedTuple):
    """Is a page of an aid, with a heading on it or with ""."""

    aid_id: str
    heading: str
    page: int
    doubt: str = ""  # why a reader of another aid might not find it by its number


_Locate = Callable[[Document, JobRunner], Iterable[Target]]


def bare(text: str) -> str:
    """Return the text's letters and digits in lower case, by which headings are compared."""
    return re.sub(r"[\W_]", "", plain(_ICON.sub("", text)).casefold())


def targets_on(aid_id: str, job: Job, results: Results, page: int, number: int) -> Iterator[Target]:
    """Yield the title and headings on one page of a sheet's job. That page has this `number`."""
    if isinstance(job.content, SheetContent):
        headings = [text for _, text, on in results[job].headings if on == page]
        doubt = "" if job.content.numbered else "that page bears no number"
        for text in ["", job.content.face.title, *headings]:
            yield Target(aid_id, text, number, doubt)


def with_page_numbers(
    document: Document,
    runner: JobRunner,
    locate: _Locate,
    players_only: bool = False,
    linked: bool = False,
) -> Document:
    """Return the document with its page numbers filled in. `locate` lays a document out.

    With `linked`, each number is a link to its page. If some of a pack's aids cite one that is left
    out, all their numbers are those of the whole pack.
    """
    try:
        numbers = _settled(document, runner, locate, players_only, linked)
    except PlayaidError:
        if not document.whole:
            raise
        whole = replace(document.whole(), settings=document.settings)
        numbers = _settled(whole, runner, locate, players_only, linked)
        linked = False
    return _filled(document, numbers, players_only, linked)


def _settled(
    document: Document, runner: JobRunner, locate: _Locate, players_only: bool, linked: bool
) -> _Numbers:
    """Return the numbers with which no cited page moves."""
    numbers: _Numbers = {}
    _filled(document, numbers, players_only, linked)
    for _ in range(_MOST_ROUNDS):
        numbered = _filled(document, numbers, players_only, linked)
        # A trial's remarks may not hold for the final pages.
        trial = JobRunner(runner.cache, runner.progress)
        trial.results = runner.results
        targets = list(locate(numbered, trial))
        trial.stop_if_faulty()
        found = {key: _page_of(*key, targets, document, players_only) for key in numbers}
        pages = {key: target.page for key, target in found.items()}
        if pages == numbers:
            runner.remark(*() if linked else _doubts(found))
            return numbers
        numbers = pages
    wrong = "the numbers from `page()` keep moving the pages that they name"
    raise fault(document.place, wrong, Advice("put a page break before the heading"))


def _doubts(found: dict[tuple[str, str], Target]) -> Iterator[str]:
    """Yield a remark on each number that may send its reader to the wrong page."""
    for (citing, name), target in found.items():
        if target.doubt and target.aid_id != citing:
            yield (
                f"`{citing}` cites {shown(name)} as page {target.page}, but {target.doubt}; "
                f"say in words that it is on `{target.aid_id}`."
            )


def _page_of(
    citing: str, name: str, targets: list[Target], document: Document, players: bool
) -> Target:
    """Return the first page of an aid or a heading. One in the citing aid hides any others."""
    aid_id, _, heading = name.partition("#")
    found = [
        t for t in targets if (bare(t.aid_id), bare(t.heading)) == (bare(aid_id), bare(heading))
    ]
    found = found or [t for t in targets if t.heading and bare(t.heading) == bare(name)]
    found = [t for t in found if t.aid_id == citing] or found
    aids = list(dict.fromkeys(each.aid_id for each in found))
    if len(aids) == 1:
        return found[0]
    place = next(aid.place for aid in document.aids if aid.id == citing)
    if aids:
        wrong = f"{shown(name)} heads a page in both `{aids[0]}` and `{aids[1]}`"
        raise fault(place, wrong, Advice(f"name one as `{aids[0]}#{name}` in `page()`"))
    among = "the players' pages" if players else "the numbered pages being printed"
    mend = Advice(
        "give `page()` the id of an aid or a heading of a sheet that is printed with this"
    )
    raise fault(place, f"{shown(name)} is on none of {among}", mend)


def _filled(document: Document, numbers: _Numbers, players_only: bool, linked: bool) -> Document:
    """Put the numbers in, and mark the headings that they name. A new name is added with 0."""
    cited = {bare(part) for _, name in numbers for part in (name, name.partition("#")[2])}

    def filled(aid: ComposedAid) -> ComposedAid:
        def number(found: re.Match[str]) -> str:
            page = numbers.setdefault((aid.id, found[1]), 0)
            return symbol("link", page) if linked else str(page)

        def change(value: object) -> object:
            if isinstance(value, Heading):
                return replace(value, cited=name if (name := bare(value.text)) in cited else "")
            if isinstance(value, str) and SYMBOL in value:
                return PAGE_NUMBER.sub(number, value)
            return value

        parts = [
            part if players_only and part.audience != "players" else _changed(part, change)
            for part in aid.parts
        ]
        return replace(aid, parts=parts)

    return replace(document, aids=[*map(filled, document.aids)])


def _changed(data: T, change: Callable[[Any], Any]) -> T:
    """Return a copy of nested lists and dataclasses, with `change` applied to every value."""
    made = change(data)
    if isinstance(made, list):
        made = [_changed(each, change) for each in made]
    elif is_dataclass(made) and not isinstance(made, type):
        values, made = vars(made), object.__new__(type(made))
        vars(made).update({key: _changed(value, change) for key, value in values.items()})
    return made  # type: ignore[no-any-return]
