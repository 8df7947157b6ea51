"""Composes a checked pack into a Document, and records what was rolled."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, cast

from playaid.blocks.feed_register import FeedRegister
from playaid.blocks.filling import Filler
from playaid.blocks.page_scope import PageScope
from playaid.compose import document
from playaid.compose.carried_lists import (
    CarriedAid,
    carried_lists,
    inputs_as_list,
    lists_of_inputs,
    notes_on_people,
    places_as_list,
    rolled_scope,
)
from playaid.compose.cover_facts import cover
from playaid.compose.field_names import FieldNamer
from playaid.compose.provenance import merge_marks, users_words
from playaid.compose.rolling.aid_rolls import Rolls
from playaid.compose.rolling.item_changes import RolledAid
from playaid.compose.rolling.item_limit import refuse_too_many, too_many
from playaid.compose.tags import tag_letters
from playaid.errors import PlayaidError, Problem, Problems, fault
from playaid.files.read.chart_files import read_chart
from playaid.files.read.text.text_files import read_text
from playaid.mends import Message, SetKey, framed
from playaid.messages import shown
from playaid.model import limits
from playaid.model.aids import Part
from playaid.model.pack import AidRequest, Pack
from playaid.model.pack_file import Paper
from playaid.model.paper import paper_size
from playaid.model.text.markup import on_page
from playaid.model.values import Record, Value, originals
from playaid.parts.card_part import CardPart
from playaid.parts.part_kind import AidContext, ComposedPart, PartKind
from playaid.positions import Place, place_of
from playaid.rules.plain_values import to_plain
from playaid.rules.rule_engine import RuleEngine
from playaid.shipped import shipped

_MOST_CHANGES_TRIED = 30  # as each costs a roll of the whole aid


@dataclass
class Assembled:
    """A composed pack: the document to print, and the rolls and odds that went into it."""

    document: document.Document
    rolled: dict[str, Any] = field(default_factory=dict)  # by aid, as are the chances
    chances: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    averages: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    images: list[Path] = field(default_factory=list)
    options_read: set[str] = field(default_factory=set)
    notes: list[Problem] = field(default_factory=list)  # what the user should know of the rolls
    carried: list[CarriedAid] = field(default_factory=list)  # the aids that bear on next week
    rolls: dict[str, RolledAid] = field(default_factory=dict)  # each aid's items, by its id


def assemble(
    pack: Pack,
    seed: str | None = None,
    paper: Paper | None = None,
    only: Collection[str] = (),
    blame: bool = True,
    cards_of: Collection[int] = (),
) -> Assembled:
    """Roll the pack's aids and fill their pages. Raise every aid's problems together.

    With `only`, compose those aids and no cover. With `cards_of`, fill only those items' cards and
    do not record the rolls. With `blame`, report a failure at the edit or kept item that causes it.
    """
    seed = pack.seed if seed is None else seed
    engine = RuleEngine(pack.game, pack.options)
    rolls = Rolls(pack, seed, engine)
    refuse_too_many(pack, rolls.seed, rolls.engine)
    made = Assembled(_empty_document(pack, seed, paper, engine, only))
    filler = Filler(made.document.folders, read_text, read_chart)
    problems = Problems()
    faces, letters = 0, tag_letters(pack.requested_aids, pack.game)
    for requested in [
        requested for requested in pack.requested_aids if not only or requested.id in only
    ]:
        engine.chances = made.chances[requested.id] = {}
        engine.averages = made.averages[requested.id] = {}
        try:
            rolled = rolls.of(requested)
            others = lists_of_inputs(pack, requested, rolls) + places_as_list(requested, rolls)
            lists = carried_lists(pack, requested, rolls)
            for note in notes_on_people(requested, lists):
                rolls.note(requested, note)
            scope = rolled_scope(requested, rolls)
            made.rolls[requested.id] = rolls.rolled_aid(requested)
            feeds = FeedRegister(requested.id, lists + others, inputs_as_list(requested))
            engine.users_words = users_words(pack, requested)
            context = AidContext(pack, requested, filler, feeds, partial(_parts_of, pack, made))
            aid = _composed(
                context, engine, made.rolls[requested.id], letters[requested.id], cards_of
            )
        except PlayaidError as error:
            again = partial(assemble, seed=seed, only=[requested.id], blame=False)
            cause = blame and _blame_a_change(error.problems[0], pack, requested, again)
            problems += (
                [cause] if cause else [_placed_in_aid(p, requested, pack) for p in error.problems]
            )
            continue
        faces += sum(part.face_count for part in aid.parts)
        if max(faces, filler.figures) > limits.ITEMS:
            raise too_many(requested)
        marked = merge_marks(aid, pack.game)
        if made.document.cover:
            made.document.cover.used[aid.id] = marked
        made.document.aids.append(aid)
        if requested.aid.next or requested.aid.lasting or lists or aid.feeds:
            facts, items = engine.pack_facts, made.rolls[requested.id]
            carried = CarriedAid(requested, scope, facts, lists, aid.feeds, items, feeds.lists)
            made.carried.append(carried)
        made.notes += _notes_on_unused_keys(requested, letters[requested.id])
        made.rolled[requested.id] = None if cards_of else _recorded(rolled, requested)
    problems.stop_if_any()
    made.images = list(dict.fromkeys(filler.images))
    made.notes += [*rolls.notes, *dict.fromkeys(filler.notes)]
    made.options_read = engine.options_read
    return made


def _parts_of(pack: Pack, made: Assembled, other: AidRequest) -> list[ComposedPart]:
    """Return another aid's parts, composing it if that has not been done yet."""
    aids = [aid for aid in made.document.aids if aid.id == other.id]
    aids = aids or assemble(pack, made.document.seed, only=[other.id], blame=False).document.aids
    return aids[0].parts


def _notes_on_unused_keys(requested: AidRequest, letters: str) -> list[Problem]:
    """Return a note for each key of the aid that cannot do what it asks."""
    entry, parts = requested.entry, requested.aid.parts
    read = {key for part in parts for key in part.entry_keys}
    keys = sorted((entry.model_fields_set & {"card", "back"} | {*entry.designed}) - read)
    notes = [f"`{key}` does nothing, as this aid has no cards" for key in keys]
    if entry.audience == "players" and all(part.audience == "referee" for part in parts):
        notes.append("`audience` does nothing, as the game keeps all of this aid from the players")
    if 0 < len(entry.label) <= 2 and entry.label != letters:
        notes.append(f"another aid is labelled {entry.label}, so these cards take {letters}")
    return [Problem(place_of(requested.id), note) for note in notes]


def _recorded(rolled: Record, requested: AidRequest) -> Any:
    """Return the aid's values as plain data. An input that is another aid becomes its id."""
    return to_plain(Record(rolled | requested.inputs))


def _placed_in_aid(problem: Problem, requested: AidRequest, pack: Pack) -> Problem:
    """Add the aid's place to a problem in the game's files, as the pack may be its cause."""
    asked_at = place_of(requested.id)
    if problem.place.file == str(pack.path):
        return problem
    if not problem.place.file:
        return Problem(asked_at, problem.message)
    ours = shipped("tables")
    if Path(problem.place.file).is_relative_to(ours) and not pack.path.is_relative_to(ours):
        return Problem(asked_at, Message(problem.message, trace=f" (at {problem.place})"))
    trace = f" (making `{requested.id}`, {asked_at})"
    return Problem(problem.place, Message(problem.message, trace=trace))


def _empty_document(
    pack: Pack, seed: str, paper: Paper | None, engine: RuleEngine, only: Collection[str]
) -> document.Document:
    """Return the document with its settings and cover, but no aids yet."""
    chosen, info = pack.spec.print, pack.game.info
    if chosen.booklet and not paper_size(paper or chosen.paper).folded:
        wrong = "this paper is too small for a booklet, as `paper` is the sheet that is folded"
        mend = SetKey(("print", "paper"), "a4", top=True, when="for A5 pages")
        raise fault(chosen, wrong, mend, key="paper")
    settings = document.Settings(
        paper or chosen.paper,
        chosen.sides_in_use,
        chosen.offset,
        pack.theme,
        chosen.gap,
        chosen.bleed,
        profile=pack.profile,
        cover=chosen.cover,
        booklet=chosen.booklet,
        pictures_at=chosen.pictures_at,
        greyscale=chosen.greyscale,
        margin=chosen.margin or 0,
        footer=str(on_page(chosen.footer)),
        quotes=chosen.quotes,
    )
    return document.Document(
        title=str(on_page(pack.title)),
        seed=str(seed),
        game=str(on_page(pack.game.title)),
        credit=str(on_page(info.credit)),
        accent=info.accent,
        cover=cover(pack, engine) if chosen.cover and not only else None,
        aids=[],
        settings=settings,
        folders=pack.folders,
        place=Place(str(pack.path)),
        field_namer=field_namer(pack, seed),
        icons=dict(pack.game.markup.pictures),
        language=pack.game.language,
        listing=_listing(pack),
    )


def _listing(pack: Pack) -> document.Listing:
    spec = pack.spec
    keywords = ", ".join(map(on_page, spec.keywords))
    alt = str(on_page(spec.cover_art.alt)) if spec.cover_art else ""
    subject = str(on_page(spec.subject))
    return document.Listing(str(spec.author), subject, keywords, pack.cover_art, alt)


def field_namer(pack: Pack, seed: str) -> FieldNamer:
    return FieldNamer(str(pack.game.title), str(pack.title), str(pack.seed), str(seed))


def _composed(
    aid: AidContext, engine: RuleEngine, rolled: RolledAid, letters: str, cards_of: Collection[int]
) -> document.ComposedAid:
    """Fill every part of one aid. `letters` start the tags of its cards."""
    requested, values = aid.requested, rolled.whole.own.value
    scope = PageScope(engine, {}, letters, item_of=ItemFinder(rolled).number_of)
    turns = [
        (part, seen)
        for part in requested.aid.parts
        for seen in _turns(part, replace(scope, names=_names(aid, part) | values), cards_of)
    ]
    for part, seen in turns:
        # Every part is one of the kinds, which the model's layer cannot name.
        cast(PartKind, part).add_to(aid, replace(seen, for_players=aid.audience(part) == "players"))
    if not aid.parts:
        raise fault(requested.id, "this aid comes to nothing; give it something to print")
    title, place = aid.title or aid.plain_title, place_of(requested.id)
    return document.ComposedAid(
        str(requested.id),
        title,
        aid.kind,
        aid.label,
        aid.parts,
        place,
        aid.feeds.feeds,
        is_titled=bool(aid.title),
    )


def _turns(part: Part, scope: PageScope, cards_of: Collection[int]) -> Iterable[PageScope]:
    """Return a scope for each copy of the part that prints, or for the cards in `cards_of`.

    A card that shows no item, as in a list of cards, is numbered by its place in the loop.
    """
    if not cards_of:
        return scope.turns(part)
    each = scope.loop(part.for_) if isinstance(part, CardPart) and part.for_ else []
    chosen = (seen for seen in each if (seen.item or seen.names["number"]) in cards_of)
    return (turn for seen in chosen for turn in seen.turns(part.model_copy(update={"for_": ""})))


def _names(aid: AidContext, part: Part) -> dict[str, Value]:
    """Return the values of `aid` and `pack` that the part's formulas see."""
    requested = aid.requested
    about = Record(
        id=requested.id, title=aid.given_title(part), label=aid.badge(part), kind=aid.kind
    )
    return {"aid": about, "pack": Record(title=aid.pack.title)}


def _blame_a_change(
    problem: Problem, pack: Pack, requested: AidRequest, compose: Callable[[Pack], object]
) -> Problem | None:
    """Find the one edit or kept item without which `compose` works, and put the problem there.

    Return None if there is no such change.
    """
    if problem.file == str(pack.path):
        return None
    for place, what, without in islice(_changes_undone(requested), _MOST_CHANGES_TRIED):
        with suppress(PlayaidError):
            compose(with_request(pack, without))
            return Problem(place, framed(f"{what}: ", problem.message))
    return None


def with_request(pack: Pack, changed: AidRequest) -> Pack:
    """Return a copy of the pack in which `changed` replaces the aid of the same id."""
    aids = [changed if aid.id == changed.id else aid for aid in pack.requested_aids]
    return replace(pack, requested_aids=aids)


def _changes_undone(requested: AidRequest) -> Iterator[tuple[Place, str, AidRequest]]:
    """Yield each edit and kept item as its place, its message and the aid without it."""
    edits = requested.entry.edit
    for item, fields in edits.items():
        for name in fields:
            rest = edits | {item: {key: data for key, data in fields.items() if key != name}}
            without = replace(requested, entry=requested.entry.model_copy(update={"edit": rest}))
            yield place_of(name), f"{shown(name)} cannot take this value", without
    for kept in requested.kept:
        others = tuple(one for one in requested.kept if one is not kept)
        what = "this entry does not fit the game; mend it or delete it"
        yield kept.place, what, replace(requested, kept=others)


class ItemFinder:
    """Tells which of an aid's items a card or a roster's row shows.

    A page seldom loops over the items themselves. It has copies of them, or of their parts.
    """

    def __init__(self, rolled: RolledAid) -> None:
        self._items = rolled.items

    def number_of(self, value: Value, position: int) -> int:
        """Return the number of the item that a list's member comes from, or 0 if there is none.

        `position` is the member's place in its list, from 1.
        """
        item = self._items.get(position)
        if item and any(stage.value is value for stage in item.stages):
            return position
        if not isinstance(value, Record):
            return self._numbers.get(id(value), 0) if isinstance(value, str) else 0
        held = [part for name, part in value.items() if _is_own_record(name, part)]
        found = (self._numbers.get(id(one)) for each in [value, *held] for one in originals(each))
        return next(filter(None, found), 0)

    @cached_property
    def _numbers(self) -> dict[int, int]:
        """Map the id() of each item, and of each record in it, to the item's number.

        A record that two items share maps to 0.
        """
        numbers: dict[int, int] = {}
        for number, item in self._items.items():
            for value in (part for stage in item.stages for part in _with_parts(stage.value)):
                numbers[id(value)] = number if numbers.get(id(value), number) == number else 0
        return numbers


def _with_parts(value: Value) -> Iterator[Value]:
    yield value
    for name, part in value.items() if isinstance(value, Record) else ():
        if _is_own_record(name, part):
            yield from _with_parts(part)


def _is_own_record(name: str, value: Value) -> bool:
    """Whether the field holds a record that belongs to its item.

    A private field does not. Nor does a table's row, which a page may list for its own sake.
    """
    return isinstance(value, Record) and not name.startswith("_") and "key" not in value
