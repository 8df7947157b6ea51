"""Reads the records that builds left in an output folder."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from playaid.compose.printed_cards import listed_cards
from playaid.compose.wording import Rows, Wording
from playaid.errors import PlayaidError, fault
from playaid.export.record import COVER
from playaid.positions import Place
from playaid.services.diffs.matching import words_in
from playaid.services.outputs import was_moved_aside

Cards = list[dict[str, str]]


class BuildRecord(BaseModel, defer_build=True):
    """What a build's JSON holds. Those of earlier releases lack `wording` and `tables`."""

    odds: dict[str, dict[str, Fraction]]
    averages: dict[str, dict[str, Fraction]] = {}
    cards: dict[str, Cards] = {}
    lists: dict[str, Cards] = {}
    tables: dict[str, Rows] = {}
    wording: dict[str, Wording] = {}
    translations: dict[str, list[str]] = {}
    output: str = ""
    edition: str = ""

    # Of a build for a home printer:
    seed: str = ""
    aids: dict[str, Any] = {}
    pages: dict[str, tuple[int, int]] = {}
    page_hashes: list[str] = []
    places: list[tuple[str, int]] = []  # of a booklet: each page's aid, and its page of the PDF

    # Of any other: its files' paths, from the record's folder.
    files: list[str] = []

    @property
    def aid_ids(self) -> list[str]:
        return [COVER] * bool(self.pages_of(COVER)) + [*self.pages] or [*self.wording]

    def words_of(self, aid: str) -> set[str]:
        """Return the different words of the aid's sheets and cards, to know it by another id."""
        wording = self.wording.get(aid, Wording())
        cells = [cell for _, rows in wording.charts for row in rows for cell in row]
        fields = [words for card in self.cards_of(aid, self) for words in card.values()]
        return words_in([*cells, *fields, *(words for *_, words in wording.sentences)])

    def with_ids(self, new: dict[str, str]) -> "BuildRecord":
        """Return the record with some of its aids under `new` ids."""
        by_aid = ("odds", "averages", "cards", "lists", "wording", "aids", "pages")
        update: dict[str, object] = {
            key: {new.get(aid, aid): value for aid, value in getattr(self, key).items()}
            for key in by_aid
        }
        update["places"] = [(new.get(aid, aid), page) for aid, page in self.places]
        return self.model_copy(update=update)

    def cards_of(self, aid: str, other: "BuildRecord") -> Cards:
        """Return the aid's cards, in a form that the `other` record has too."""
        listed = self.lists.get(aid) if other.wording else None
        return self.cards.get(aid) or listed or listed_cards(self.aids.get(aid))

    def pages_of(self, aid: str) -> Sequence[int]:
        """Return the numbers of the aid's pages, in reading order."""
        start = min((first for first, _ in self.pages.values()), default=1)
        first, last = (1, start - 1) if aid == COVER else self.pages.get(aid, (1, 0))
        numbers = range(first, last + 1)
        if self.places and aid != COVER:
            return [number for number in numbers if self.places[number - 1][0] == aid]
        return numbers

    def in_pdf(self, page: int | None) -> int | None:
        """Return the page of the PDF that holds this page. They differ only in a booklet."""
        return self.places[page - 1][1] if page and self.places else page

    def hash_of(self, page: int | None) -> list[str]:
        return self.page_hashes[page - 1 : page] if page else []


class FoundBuild(NamedTuple):
    """One build in an output folder."""

    stem: str  # of its files: the pack's name, and any edition's code
    output: str  # the name of its folder, if it is one of a pack's `outputs`
    record: BuildRecord
    path: Path  # of its record

    @property
    def pack_name(self) -> str:
        return self.stem.removesuffix(f"-{self.record.edition}" if self.record.edition else "")

    @property
    def files(self) -> list[str]:
        """The paths of its files, from the output folder. A home build has its whole PDF."""
        return self.record.files or [Path(self.output, f"{self.stem}.pdf").as_posix()]


def builds_in(folder: Path) -> Iterator[FoundBuild]:
    """Yield the builds in the folder, and those that `build --all` put in folders within it."""
    for path in sorted(folder.glob("*.json")):
        if path.with_suffix(".pdf").is_file() and not was_moved_aside(path):
            yield FoundBuild(path.stem, "", _read(path), path)
    yield from outputs_in(folder)


def outputs_in(folder: Path) -> Iterator[FoundBuild]:
    """Yield the builds that `build --all` put in folders within this one, if it exists."""
    for inner in sorted(path for path in folder.glob("*") if path.is_dir()):
        ending = f".{inner.name}.json"
        beside = [path for path in folder.iterdir() if path.name.endswith(ending)]
        within = [path for path in inner.glob("*.json") if path.with_suffix(".pdf").is_file()]
        for path in sorted(beside + within):
            with suppress(PlayaidError):  # The folder may be one of the user's own.
                if not was_moved_aside(path) and (record := _read(path)).output == inner.name:
                    stem = path.name.removesuffix(ending if record.files else ".json")
                    yield FoundBuild(stem, inner.name, record, path)


def _read(path: Path) -> BuildRecord:
    try:
        return BuildRecord.model_validate(json.loads(path.read_bytes()))
    except (ValueError, ValidationError, RecursionError):
        raise fault(Place(str(path)), "playaid did not write this; build it again") from None
