"""Reads what was filled in on this week's PDFs, and checks that they are this pack's and agree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from playaid.blocks.feed_register import Feed
from playaid.compose.carried_lists import CarriedAid
from playaid.compose.field_names import FieldName, FieldNamer
from playaid.errors import Problems, fault
from playaid.mends import Advice, GiveOption
from playaid.messages import counted, shown
from playaid.model.text.language import SHIPPED, Language
from playaid.pdf.form_reader import Marking, SavedField, SavedForm, read_form
from playaid.positions import Place

_MOST_COVERED = 12  # fields that the report names; a line across a page covers many more


@dataclass(frozen=True)
class Answer:
    """A form field that feeds a cell and was changed from what was printed."""

    aid: CarriedAid
    feed: Feed
    value: str  # for a box, any if it is ticked
    file: Path

    @property
    def place(self) -> Place:
        return Place(str(self.file))

    @property
    def is_typed_value(self) -> bool:
        """Whether it is text that replaces the cell, and no box or number to add."""
        return not self.feed.box and not self.feed.adds


@dataclass
class FilledIn:
    """All that was entered on this week's sheets."""

    answers: list[Answer] = field(default_factory=list)  # in the order of the pack's pages
    notes: list[str] = field(default_factory=list)  # what was filled in and feeds nothing


def read_forms(paths: Iterable[Path]) -> list[SavedForm]:
    """Read each PDF once. Raises the faults of all those that hold no form of ours."""
    forms, problems = [], Problems()
    for path in {path.resolve(): path for path in paths}.values():
        with problems.gather():
            forms.append(_checked(read_form(path)))
    problems.stop_if_any()
    return forms


def _checked(form: SavedForm) -> SavedForm:
    if not form.fields:
        raise fault(
            Place(str(form.path)),
            "this PDF has no form fields: it was flattened or printed to PDF, or has no sheet to "
            "fill in; give the copy that was filled in and saved, or update the roster by hand",
        )
    if not _seed_digests(form):
        mend = "only sheets that this release of playaid has built can be read"
        raise fault(Place(str(form.path)), f"these form fields are not this pack's; {mend}")
    return form


def _seed_digests(form: SavedForm) -> set[tuple[str, str]]:
    """Return the digests of the seeds that the fields' names carry: as rolled, and as written."""
    names = filter(None, (FieldName.read(each.name) for each in form.fields))
    return {(name.rolled, name.written) for name in names}


def seed_of(forms: list[SavedForm], namer: FieldNamer, pack: Path, given: str | None) -> str:
    """Return the seed that the PDFs were built with.

    Raises unless all are of one build of this pack.
    """
    known = {namer.fingerprint(seed): seed for seed in (namer.own_seed, given) if seed is not None}
    builds: dict[str, Path] = {}
    problems = Problems()
    for form in forms:
        for rolled, written in sorted(_seed_digests(form)):
            if namer.fingerprint(namer.own_seed) not in (rolled, written):
                problems.add(
                    Place(str(form.path)),
                    f"this PDF was not built from {pack.name}: it is of another pack or another "
                    "week, or the pack's title or seed has been changed since; give the pack as "
                    "it was built",
                )
            elif rolled not in known:
                known |= {namer.fingerprint(seed): seed for seed in _seeds_in_footers(form)}
            builds.setdefault(rolled, form.path)
    problems.stop_if_any()
    if not builds:
        return namer.own_seed if given is None else given
    (played, path), *others = builds.items()
    if others:
        mend = "give the PDFs of the one build that was played"
        raise fault(Place(str(path)), f"this and {others[0][1]} have different seeds; {mend}")
    if played not in known or given not in (None, known[played]):
        how = "was built with another seed" if given is None else f"has not the seed {shown(given)}"
        mends = (
            Advice("add the referee's PDF, whose footer has the seed"),
            GiveOption("run", "seed"),
        )
        raise fault(Place(str(path)), f"this PDF {how}", *mends)
    return known[played]


def _seeds_in_footers(form: SavedForm) -> Iterator[str]:
    """Yield every text on the pages that may be the seed, to be tried against the digests."""
    labels = (Language(code).say("seed", seed="") for code in SHIPPED)
    seed = re.compile(rf"(?=\b(?:{'|'.join(map(re.escape, labels))})(.{{1,80}}))")
    lines = {line for text in form.page_texts() for line in seed.findall(text)}
    for words in map(str.split, lines):
        yield from (" ".join(words[:count]) for count in range(1, len(words) + 1))


class _FeedFinder:
    """Finds the feed of each saved field, though rows have moved or been renamed since."""

    def __init__(self, aids: list[CarriedAid], namer: FieldNamer) -> None:
        self.feeds = [(aid, feed) for aid in aids for feed in aid.feeds.values()]
        keys = (key for aid in aids for key in aid.feeds)
        self._by_key = {namer.of_key(key): number for number, key in enumerate(keys)}
        self._by_position: dict[str, int] = {}
        self._by_trace: dict[str, list[int]] = {}
        for number, (_, feed) in enumerate(self.feeds):
            self._by_position[namer.of_key(feed.positional_key)] = number
            self._by_trace.setdefault(namer.of_key(feed.trace), []).append(number)

    def numbers_in(self, form: SavedForm) -> dict[str, int]:
        """Return the index in `feeds` for each of the form's fields that has one, by its name."""
        names = filter(None, (FieldName.read(saved.name) for saved in form.fields))
        found, lost = dict[str, int](), dict[str, list[str]]()
        for name in dict.fromkeys(name.field for name in names if name.feeds):
            key, _, trace = name.partition("-")
            if (number := (self._by_key if trace else self._by_position).get(key)) is not None:
                found[name] = number
            else:
                lost.setdefault(trace, []).append(name)
        taken = set(found.values())
        for trace, fields in lost.items():
            free = [number for number in self._by_trace.get(trace, ()) if number not in taken]
            if len(free) == len(fields) == 1:
                found[fields[0]] = free[0]
        return found


def _renaming(saved: SavedField, feed: Feed, notes: list[str]) -> list[str]:
    """Return a note if the field was printed under another name, unless `notes` has it."""
    was, now = saved.tooltip.rpartition(": ")[0], feed.target.name
    note = (
        f"{shown(was)} on the sheets is taken to be {shown(now)}, whose row is otherwise the same"
    )
    return [note] if was and now and was != now and note not in notes else []


def filled_in(forms: list[SavedForm], aids: list[CarriedAid], namer: FieldNamer) -> FilledIn:
    """Collect the changed fields. Raises if a sheet is out of date, or two copies disagree."""
    feeds = _FeedFinder(aids, namer)
    copies: list[list[Answer]] = [[] for _ in feeds.feeds]
    found, problems, noted = FilledIn(), Problems(), set[tuple[str, str]]()
    for form in forms:
        unfed, numbers = [], feeds.numbers_in(form)
        for saved in form.fields:
            name = FieldName.read(saved.name)
            if name and name.field in numbers:
                aid, feed = feeds.feeds[number := numbers[name.field]]
                if saved.value != _printed(saved, feed):
                    copies[number].append(Answer(aid, feed, saved.value, form.path))
                    found.notes += _renaming(saved, feed, found.notes)
            elif saved.value == (saved.default or ""):
                continue
            elif name and name.feeds:
                problems.add(Place(str(form.path)), _out_of_date(saved))
            elif (saved.name, saved.value) not in noted:
                noted.add((saved.name, saved.value))
                unfed.append(saved)
        found.notes += _not_carried(form, unfed)
    _check_copies_agree([answer for each in copies for answer in each], problems)
    problems.stop_if_any()
    found.answers = [each[0] for each in copies if each]
    return found


def _printed(saved: SavedField, feed: Feed) -> str:
    """Return what the field held when it was printed."""
    if feed.box:
        return feed.printed
    # Text too long for its field is printed beside it, and the field is left empty.
    return saved.default or (feed.printed if saved.value else "")


def _out_of_date(saved: SavedField) -> str:
    who = saved.tooltip.rpartition(": ")[0] or saved.tooltip
    return (
        f"page {saved.page} was filled in for {shown(who)}, whose row has changed or gone since "
        "this PDF was built; put the pack and its roster back as they were, and make the change "
        "in next week's"
    )


def _check_copies_agree(answers: list[Answer], problems: Problems) -> None:
    """Report two copies of a sheet that change one cell in different ways.

    A track is compared whole, or the ticks of two copies would be added together.
    """
    said: dict[tuple[str, object], dict[Path, list[Answer]]] = {}
    for answer in answers:
        what = answer.feed.target if answer.feed.box else id(answer.feed)
        by_file = said.setdefault((answer.aid.requested.id, what), {})
        by_file.setdefault(answer.file, []).append(answer)
    for by_file in said.values():
        first, *others = by_file.values()
        for other in others:
            if _in_words(other) != _in_words(first):
                label = shown(first[0].feed.target.label)
                problems.add(
                    first[0].place,
                    f"two copies disagree on {label}: this one {_in_words(first)}, but "
                    f"{other[0].file} {_in_words(other)}; correct one, or leave it out",
                )


def _in_words(answers: list[Answer]) -> str:
    if not answers[0].feed.box:
        return f"says `{answers[0].value}`"
    boxes = (f"{'ticks' if each.value else 'clears'} box {each.feed.box}" for each in answers)
    return ", ".join(boxes)


def _not_carried(form: SavedForm, unfed: list[SavedField]) -> Iterator[str]:
    """Yield a note for each page that has entries or markings that feed nothing."""
    for page in sorted({saved.page for saved in unfed} | {each.page for each in form.markings}):
        here = [saved for saved in unfed if saved.page == page]
        things = [_quoted(saved) for saved in here if not saved.is_box]
        if ticks := sum(saved.is_box for saved in here):
            things.append(counted(ticks, "tick"))
        if markings := [each for each in form.markings if each.page == page]:
            things.append(_markings_in_words(markings))
        yield f"Not carried over from {form.path.name}, page {page}: {'; '.join(things)}"


def _markings_in_words(markings: list[Marking]) -> str:
    """Say that there is writing, with any text that it has and the fields that it covers."""
    texts = dict.fromkeys(f"`{each.text}`" for each in markings if each.text)
    covered = dict.fromkeys(f"`{tooltip}`" for each in markings for tooltip in each.covers)
    words = " ".join(["writing outside the form's fields", *texts])
    if not 0 < len(covered) <= _MOST_COVERED:
        return words
    return f"{words}, over {', '.join(covered)}"


def _quoted(saved: SavedField) -> str:
    return f"{saved.tooltip} `{saved.value}`".lstrip()
