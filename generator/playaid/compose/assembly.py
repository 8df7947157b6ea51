"""A checked pack to a Document, and the record of what was rolled."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from playaid.blocks.feed_register import CarriedList, FeedRegister
from playaid.blocks.filling import Filler
from playaid.blocks.page_scope import PageScope
from playaid.compose import document
from playaid.compose.aid_rolls import Rolls, too_many
from playaid.compose.audiences import audience_of
from playaid.compose.blame import blamed
from playaid.compose.card_backs import back_picture, listed_back
from playaid.compose.carried_lists import CarriedAid, carried_lists, lists_of_inputs, rolled_scope
from playaid.compose.chosen_cards import item_numbers
from playaid.compose.cover_facts import cover
from playaid.compose.designed_faces import DesignedFaces
from playaid.compose.field_names import FieldNamer
from playaid.compose.tags import label_of, tag_letters
from playaid.errors import PlayaidError, Problem, Problems, fault
from playaid.model import limits, marks
from playaid.model.aids import Audience, Part
from playaid.model.marks import name_as_text
from playaid.model.pack import AidRequest, Pack
from playaid.model.pack_file import DEFAULT_CARD, Paper
from playaid.model.values import Record, Value, fold, titled
from playaid.positions import Place, place_of
from playaid.rules.formulas.templates import parse_loop
from playaid.rules.plain_values import to_plain
from playaid.rules.rule_engine import RuleEngine
from playaid.shipped import shipped


@dataclass
class Assembled:
    document: document.Document
    rolled: dict[str, Any] = field(default_factory=dict)  # by aid, as are the chances
    chances: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    averages: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    images: list[Path] = field(default_factory=list)
    options_read: set[str] = field(default_factory=set)
    notes: list[Problem] = field(default_factory=list)  # what the user should know of the rolls
    carried: list[CarriedAid] = field(default_factory=list)  # the aids that bear on next week


def assemble(
    pack: Pack,
    seed: str | None = None,
    paper: Paper | None = None,
    only: Collection[str] = (),
    blame: bool = True,
) -> Assembled:
    """With `only`, those aids and no cover. `blame` looks for the edit behind a failure."""
    seed = pack.seed if seed is None else seed
    engine = RuleEngine(pack.game, pack.options)
    rolls = Rolls(pack, seed, engine)
    rolls.refuse_too_many()
    made = Assembled(_empty_document(pack, seed, paper, engine, only))
    filler = Filler(made.document.folders)
    problems = Problems()
    faces, letters = 0, tag_letters(pack.requested_aids, pack.game)
    for requested in [
        requested for requested in pack.requested_aids if not only or requested.id in only
    ]:
        engine.chances = made.chances[requested.id] = {}
        engine.averages = made.averages[requested.id] = {}
        try:
            rolled = rolls.of(requested)
            others = lists_of_inputs(pack, requested, rolls)
            scope = rolled_scope(requested, rolls)
            lists = carried_lists(pack, requested, scope)
            numbers = item_numbers(rolls.rolled_aid(requested))
            aid = _AidComposer(pack, requested, filler, numbers).compose(
                engine, rolled, letters[requested.id], lists + others
            )
        except PlayaidError as error:
            again = partial(assemble, seed=seed, only=[requested.id], blame=False)
            cause = blame and blamed(error.problems[0], pack, requested, again)
            problems += [cause] if cause else [_in_aid(p, requested, pack) for p in error.problems]
            continue
        faces += len(aid.sheets) + sum(len(deck.cards) for deck in aid.decks)
        if max(faces, filler.figures) > limits.ITEMS:
            raise too_many(requested)
        made.document.aids.append(aid)
        if requested.aid.next or aid.feeds:
            made.carried.append(CarriedAid(requested, scope, engine.pack_facts, lists, aid.feeds))
        made.notes += _idle_keys(requested, letters[requested.id])
        made.rolled[requested.id] = _recorded(rolled, requested)
    problems.stop_if_any()
    made.images = list(dict.fromkeys(filler.images))
    made.notes += rolls.notes
    made.options_read = engine.options_read
    return made


def _idle_keys(requested: AidRequest, letters: str) -> list[Problem]:
    """Says so where a key of the aid cannot do what it asks."""
    entry, parts, notes = requested.entry, requested.aid.parts, []
    if not any(part.layout == "card" for part in parts):
        keys = sorted(entry.model_fields_set & {"card", "back"} | {*entry.designed})
        notes += [f"`{key}` does nothing, as this aid has no cards" for key in keys]
    if entry.audience == "players" and all(part.audience == "referee" for part in parts):
        notes.append("`audience` does nothing, as the game keeps all of this aid from the players")
    if 0 < len(entry.label) <= 2 and entry.label != letters:
        notes.append(f"another aid is labelled {entry.label}, so these cards take {letters}")
    return [Problem(place_of(requested.id), note) for note in notes]


def _recorded(rolled: Record, requested: AidRequest) -> Any:
    """Another aid that this one reads is recorded by its id."""
    return to_plain(Record(rolled | requested.inputs))


def _in_aid(problem: Problem, requested: AidRequest, pack: Pack) -> Problem:
    """A fault in the game's files may come of what the pack gave, so both places are named."""
    asked_at = place_of(requested.id)
    if problem.place.file == str(pack.path):
        return problem
    if not problem.place.file:
        return Problem(asked_at, problem.message)
    ours = shipped("tables")
    if Path(problem.place.file).is_relative_to(ours) and not pack.path.is_relative_to(ours):
        return Problem(asked_at, f"{problem.message} (at {problem.place})")
    return Problem(problem.place, f"{problem.message} (making `{requested.id}`, {asked_at})")


def _empty_document(
    pack: Pack, seed: str, paper: Paper | None, engine: RuleEngine, only: Collection[str]
) -> document.Document:
    chosen, info = pack.spec.print, pack.game.info
    settings = document.Settings(
        paper or chosen.paper,
        chosen.sides,
        chosen.offset,
        pack.theme,
        chosen.gap,
        chosen.bleed,
        profile=pack.profile,
    )
    folders = [pack.path.parent, *filter(None, [pack.game.folder])]
    return document.Document(
        title=_pack_title(pack),
        seed=str(seed),
        game=str(pack.game.title),
        credit=str(info.credit),
        accent=info.accent,
        cover=cover(pack, engine) if chosen.cover and not only else None,
        aids=[],
        settings=settings,
        folders=list(dict.fromkeys(folder.resolve() for folder in folders)),
        place=Place(str(pack.path)),
        field_namer=field_namer(pack, seed),
        icons=dict(pack.game.markup.pictures),
    )


def field_namer(pack: Pack, seed: str) -> FieldNamer:
    return FieldNamer(str(pack.game.title), _pack_title(pack), str(pack.seed), str(seed))


def _pack_title(pack: Pack) -> str:
    return str(pack.spec.title or titled(name_as_text(pack.name)))


class _AidComposer:
    def __init__(
        self, pack: Pack, requested: AidRequest, filler: Filler, numbers: dict[int, int]
    ) -> None:
        self.numbers = numbers
        self.pack, self.requested, self.filler = pack, requested, filler
        self.kind = str(requested.aid.title or titled(requested.entry.make))
        self.label = label_of(requested)
        self.designs = DesignedFaces(requested, filler)
        named = fold(requested.id) != fold(requested.entry.make) and len(requested.id) > 2
        self.plain_title = titled(requested.id) if named else self.kind
        # The pack's title for the aid heads its first sheet, unless that is one of many.
        sheets = [part for part in requested.aid.parts if part.layout == "sheet"]
        self.titled_part = next((part for part in sheets[:1] if not part.for_), None)

    def compose(
        self, engine: RuleEngine, rolled: Record, letters: str, lists: list[CarriedList]
    ) -> document.ComposedAid:
        parts: list[document.Sheet | document.Deck] = []
        title = self.requested.entry.title
        feeds = FeedRegister(self.requested.id, lists)
        turns = [
            (part, seen)
            for part in self.requested.aid.parts
            for seen in PageScope(engine, self._names(part) | rolled, letters).turns(part)
        ]
        for part, seen in turns:
            face = self._face(part, replace(seen, feeds=feeds) if part.fillable else seen)
            if part is self.titled_part and part.title:
                title = title or marks.plain(face.title)
            if part.layout == "sheet":
                parts.append(self._sheet(part, face))
            else:
                self._add_card(self._deck(part, parts), face, part, seen)
        if not parts:
            raise fault(self.requested.id, "this aid comes to nothing; give it something to print")
        title = str(title or self.plain_title)
        place = place_of(self.requested.id)
        return document.ComposedAid(
            str(self.requested.id), title, self.kind, self.label, parts, place, feeds.feeds
        )

    def _names(self, part: Part) -> dict[str, Value]:
        requested = self.requested
        about = Record(
            id=requested.id, title=requested.entry.title, label=self._badge(part), kind=self.kind
        )
        return {"aid": about, "pack": Record(title=_pack_title(self.pack))}

    def _audience(self, part: Part) -> Audience:
        return audience_of(part, self.requested)

    def _badge(self, part: Part) -> str:
        """An aid's id is the referee's own name for it, so the players see only a `label`."""
        return self.label if self._audience(part) == "referee" else str(self.requested.entry.label)

    def _face(self, part: Part, scope: PageScope) -> document.Face:
        sheet = part.layout == "sheet"
        own_title = self.requested.entry.title if part is self.titled_part else ""
        for_referee = self._audience(part) == "referee"
        untitled = (self.plain_title if for_referee else self.kind) if sheet else ""
        kicker = [self.pack.game.title, self.kind, self._audience(part)] if sheet else []
        label = self._badge(part) if sheet else scope.names.get("tag", "")
        return document.Face(
            kicker=" · ".join(filter(None, kicker))
            if part.kicker is None
            else scope.text(part.kicker),
            title=str(own_title or scope.text(part.title) or untitled),
            label=label if part.label is None else scope.text(part.label),
            blocks=[] if self.designs.has_front(part) else self.filler.blocks(part.blocks, scope),
            foot=scope.text(part.foot),
        )

    def _sheet(self, part: Part, face: document.Face) -> document.Sheet:
        return document.Sheet(
            audience=self._audience(part),
            face=face,
            columns=part.columns,
            landscape=part.landscape,
            pages=part.pages,
            fillable=part.fillable,
            handout=part.handout,
        )

    def _add_card(
        self, deck: document.Deck, face: document.Face, part: Part, scope: PageScope
    ) -> None:
        subject = scope.names[parse_loop(part.for_)[0]] if part.for_ else None
        card = self.designs.apply(face, part, scope, deck.size)
        card.back = card.back or listed_back(
            subject, scope, self.filler, self.requested.entry.place
        )
        deck.cards.append(card)
        deck.numbers.append(self.numbers.get(id(subject), 0))

    def _deck(self, part: Part, parts: list[document.Sheet | document.Deck]) -> document.Deck:
        """Cards that follow one another, of one size and for one audience, make one deck."""
        audience, entry = self._audience(part), self.requested.entry
        size = entry.card or self.pack.spec.print.card or self.requested.aid.card or DEFAULT_CARD
        size = (max(size), min(size)) if part.landscape else size
        last = parts[-1] if parts else None
        if isinstance(last, document.Deck) and (last.audience, last.size) == (audience, size):
            return last
        picture = back_picture(entry.back, self.filler, entry.place)
        title = str(self.kind if picture else entry.back or self.kind)
        deck = document.Deck(audience, size, title, cards=[], back_picture=picture)
        parts.append(deck)
        return deck
