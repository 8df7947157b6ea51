"""Cards print several to a page at home, and a page each for a publisher."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from math import ceil
from typing import TYPE_CHECKING

from playaid.compose.document import Settings
from playaid.errors import Problem, fault
from playaid.export.file_names import FileNames
from playaid.export.plans.piece_kind import PieceKind
from playaid.export.plans.piece_plan import Card, Piece, PiecePlan, published_title
from playaid.export.plans.planned_part import PageNumbers, PlannedPart, Results, pages_of
from playaid.layout.job import Job, Rendered
from playaid.layout.job_content import StampsContent
from playaid.layout.jobs.planner import BackJobs, back_jobs, legend, one_line
from playaid.mends import Message, SetKey
from playaid.messages import shown
from playaid.model.paper import paper_size
from playaid.model.rolls.ranges import named_pages
from playaid.model.text.inline import plain
from playaid.model.text.language import Language
from playaid.parts.card_key import key_cards, key_line, key_of
from playaid.parts.card_part import Deck
from playaid.parts.face import Face
from playaid.pdf.drawing import cutting_guides
from playaid.pdf.imposition import DUPLEX, Imposition, Size, impose, margin_placements
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import extent

if TYPE_CHECKING:
    from playaid.export.plans.home_merging import HomeMerger


class CardKind(PieceKind[Deck], part=Deck):
    def for_home(self, part: Deck) -> PlannedPart:
        planner, aid, settings = self.planner, self.aid, self.planner.document.settings
        imposition = self._imposition(part.size)
        public = part.audience == "players"
        name = part.back if public else " · ".join(filter(None, (aid.label, aid.title)))
        key, width = key_line(key_of(part.cards)), imposition.footer_length - 8
        notes, key_deck = planner.legend(part.cards, part.audience), self._key_deck(part)
        if key and extent(" · ".join(["", key, *notes]), SMALLEST).most > width:
            # The margin cannot hold the key, so its card prints even if that takes a page.
            part = replace(part, cards=[*part.cards, *key_deck.cards])
            key, key_deck = "", replace(key_deck, cards=[])
        lines = planner.margin_lines(name, part.audience, [key, *notes])
        # What a card has on a back of its own is part of it, so it prints whatever the `sides`.
        backed = settings.sides != "one" or any(card.back for card in part.cards)
        return ImposedDeck(
            aid,
            part.audience,
            plain(part.back) or planner.document.language.say("aid_cards"),
            planner.card_jobs(aid, part),
            alone=True,
            cut=True,
            imposition=imposition,
            backs=back_jobs(planner, aid, part) if backed else None,
            margins=planner.job(StampsContent("margin", width, lines)),
            key=planner.card_jobs(aid, key_deck),
        )

    def for_digital(self, part: Deck) -> PlannedPart:
        """Plan a page for each card, for any key, and for each different back that is not bare."""
        planner, aid = self.planner, self.aid
        fronts = planner.card_jobs(aid, part)
        has_backs = part.back_picture or any(card.back for card in part.cards)
        return _PagedDeck(
            aid,
            part.audience,
            plain(part.back),
            [*fronts, *planner.card_jobs(aid, self._key_deck(part))],
            alone=True,
            backs=back_jobs(planner, aid, part) if has_backs else BackJobs([], []),
        )

    def _key_deck(self, deck: Deck) -> Deck:
        """Return a deck of just the key card. It is empty if no key is needed or wanted."""
        key = key_of(deck.cards) if self.aid.left_out is None else {}
        cards = key_cards(key, deck.back, deck.size, self.planner.document.language)
        return replace(deck, cards=cards, numbers=[])

    def _imposition(self, card: Size) -> Imposition:
        settings = self.planner.document.settings
        fold = settings.sides == "fold"
        if found := impose(self.planner.paper, card, fold, settings.bleed, settings.gap):
            return found
        how = " beside their backs" * fold + " with their `bleed`" * bool(settings.bleed)
        raise fault(
            self.aid.place,
            f"cards of {card[0]:g} x {card[1]:g} mm do not fit{how} on "
            f"{paper_size(settings.paper).name}; use smaller cards or larger paper",
        )

    def for_publishers(self, parts: list[Deck], names: FileNames, target: str) -> list[PiecePlan]:
        """Plan a deck for each size of card, and a separate piece for any key card."""
        planner, aid, language = self.planner, self.aid, self.planner.document.language
        plans: list[PiecePlan] = []
        for nth, size in enumerate(dict.fromkeys(deck.size for deck in parts), 1):
            decks = [deck for deck in parts if deck.size == size]
            # A few chosen cards must not replace the files of the whole deck.
            endings = [f"deck{nth}"] * (nth > 1) + ["only"] * (aid.left_out is not None)
            name = names.stem(aid.id, "-".join(endings))
            title = self._published_title(decks) or language.say("aid_cards")
            fronts = [job for deck in decks for job in planner.card_jobs(aid, deck)]
            whole = replace(decks[0], cards=[card for deck in decks for card in deck.cards])
            backs = back_jobs(planner, aid, whole)
            plans.append(_DeckPlan(aid, name, title, fronts, decks, backs, language))
            if (key := self._key_deck(whole)).cards:
                name = names.stem(aid.id, "-".join([*endings, "key"]))
                title = plain(language.say("key"))
                fronts, backs = planner.card_jobs(aid, key), back_jobs(planner, aid, key)
                plans.append(_DeckPlan(aid, name, title, fronts, [key], backs, language))
        return plans

    def _published_title(self, decks: list[Deck]) -> str:
        """Return the words on the players' backs, or the deck's own title, or the product's."""
        aid = self.aid
        backs = [deck.back for deck in decks if deck.audience == "players"]
        if backs and backs[0] != aid.kind:
            return published_title(aid, backs)
        # The title of an aid that has any part for the referee is not for the players.
        is_secret = backs and any(part.audience == "referee" for part in aid.parts)
        if aid.is_titled and not is_secret:
            return one_line(aid.title)
        product = "" if is_secret else self.planner.document.published_title
        return one_line(product) or published_title(aid, backs)


@dataclass(kw_only=True)
class _PagedDeck(PlannedPart):
    """A deck for screens. A back follows its card, or the whole deck if several cards share it."""

    backs: BackJobs
    _order: list[tuple[Job, int]] = field(default_factory=list)

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, *self.backs.jobs]

    def pages(self, results: Results) -> int:
        return len(self._in_order(results))

    def bookmarked_levels(self, nth: int, results: Results) -> int:
        return int(self._in_order(results)[nth][0] in self.faces)

    def add_side(self, merger: "HomeMerger", nth: int, back: bool) -> None:
        job, page = self._in_order(merger.results)[nth]
        merger.add_page(merger.results[job].pdf, page, margin=None)

    def _in_order(self, results: Results) -> list[tuple[Job, int]]:
        """Return each page as its job and its index there."""
        if not self._order:
            fronts, backs = iter(pages_of(self.faces, results)), pages_of(self.backs.jobs, results)
            counts = (count for job in self.faces for count in results[job].card_pages)
            users = Counter(self.backs.of_card)
            for back, count in zip(self.backs.of_card, counts, strict=False):
                self._order += [*islice(fronts, count), *[backs[back]] * (users[back] == 1)]
            self._order += [*fronts, *(backs[back] for back in users if users[back] > 1)]
        return self._order


@dataclass(kw_only=True)
class ImposedDeck(PlannedPart):
    """A deck for a home printer. The pages of its `faces` are the cards' fronts."""

    imposition: Imposition
    backs: BackJobs | None  # None if they do not print
    margins: Job  # its footer and its legend
    key: list[Job]  # of its key card, which prints if the last page has room for it

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, *(self.backs.jobs if self.backs else []), self.margins, *self.key]

    @property
    def drawings(self) -> list[Job]:
        return self.faces

    @property
    def has_backs(self) -> bool:
        return bool(self.backs) and not self.imposition.fold

    @property
    def facts(self) -> object:
        return self.backs and self.backs.of_card

    def pages(self, results: Results) -> int:
        return ceil(super().pages(results) / self.imposition.capacity)

    def add_side(self, merger: "HomeMerger", nth: int, back: bool) -> None:
        from playaid.pdf.merging import Placed

        sheet, settings = self.imposition, merger.settings
        on_page = slice(nth * sheet.capacity, (nth + 1) * sheet.capacity)
        fronts, placed = merger.forms(self.faces)[on_page], []
        backs = merger.forms(self.backs.jobs) if self.backs and (back or sheet.fold) else []
        back_of = self._back_pages(merger.results)[on_page] if backs else []
        key = merger.forms(self.key)
        if len(fronts) + len(key) <= sheet.capacity and not back:
            fronts = [*fronts, *key]
        for at, front in enumerate(fronts):
            if not back:
                spot = sheet.front(at)
                placed.append(Placed(f"/Card{at}", front, spot, sheet.up_to_crease(at, spot)))
            if at < len(back_of):
                spot, form = sheet.back(at, settings.sides, settings.offset), backs[back_of[at]]
                placed.append(Placed(f"/Back{at}", form, spot, sheet.up_to_crease(at, spot)))
        if back and settings.sides in DUPLEX:
            merger.add_new_page(merger.paper, placed)
            return
        footer, legend = merger.forms([self.margins])
        margins = margin_placements(sheet, footer.size[0])
        placed.append(Placed("/Footer", footer, margins.footer))
        placed.append(Placed("/Legend", legend, margins.legend))
        merger.add_new_page(
            merger.paper, placed, cutting_guides(sheet, len(fronts)), margins.number
        )

    def _back_pages(self, results: Results) -> list[int]:
        """Return the index of each printed card's back. A continuation shares its card's."""
        counts = [count for job in self.faces for count in results[job].card_pages]
        pairs = zip(self.backs.of_card if self.backs else [], counts, strict=True)
        return [page for page, count in pairs for _ in range(count)]

    @classmethod
    def advice(cls, numbers: PageNumbers, settings: Settings) -> list[str]:
        advice = [f"Cut the cards on {named_pages(numbers.pages)} along the crop marks."]
        if numbers.backs and settings.sides == "one":
            advice.append(
                Message(
                    f"The cards' backs are on {named_pages(numbers.backs)}, in the same order: "
                    "sleeve or glue each behind its front",
                    SetKey(("sides",), "long-edge", when="to print it there"),
                    aside=".",
                )
            )
        if settings.sides == "fold":
            advice.append("Fold each card on its dashed line, print outwards, and glue it.")
        return advice


@dataclass
class _DeckPlan(PiecePlan):
    """Cards of one size for a publisher."""

    decks: list[Deck]
    backs: BackJobs
    language: Language

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, *self.backs.jobs]

    def problems(self, results: Results) -> Iterator[Problem]:
        """Refuse each card that runs on to another, as a product has a fixed number of cards."""
        counts = (count for job in self.faces for count in results[job].card_pages)
        for (number, card), count in zip(self._numbered_cards(), counts, strict=True):
            if count > 1:
                yield Problem(
                    self.aid.place,
                    f"card {number} of {shown(self.name)}, {card.name_in_messages()}, does not "
                    f"fit on one card even at {SMALLEST:g} pt; shorten it, split it into two "
                    "cards, or choose a larger `card` size",
                )

    def piece(self, results: Results, digits: Rendered) -> Piece:
        pairs = zip(self._numbered_cards(), self.backs.of_card, strict=True)
        return replace(
            self.plain_piece(results),
            size=self.decks[0].size,
            backs=[results[job].pdf for job in self.backs.jobs],
            legend=legend(self.decks, self.language),
            cards=[Card(n, one_line(card.title), back) for (n, card), back in pairs],
        )

    def _numbered_cards(self) -> list[tuple[int, Face]]:
        """Number the cards. Chosen cards keep their numbers, unless two would share one."""
        cards = [card for deck in self.decks for card in deck.cards]
        numbers = [number for deck in self.decks for number in deck.numbers]
        if self.aid.left_out is None or len(set(numbers)) < len(cards):
            return list(enumerate(cards, 1))
        return list(zip(numbers, cards, strict=True))
