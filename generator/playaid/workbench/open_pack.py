"""A pack that is open in the workbench: its state on disk, its last preview and its undo steps."""

import hashlib
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from playaid.compose.assembly import Assembled
from playaid.compose.document import ComposedAid
from playaid.compose.rolling.item_changes import RolledAid
from playaid.errors import PlayaidError, Problem, Problems
from playaid.files.read.text.text_files import read_bytes
from playaid.files.read.text.yaml_files import read_yaml
from playaid.model.game import Game
from playaid.model.input_types import PICTURES
from playaid.model.pack import AidRequest, Pack, kept_path
from playaid.model.values import Record
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.loading import open_pack, read_pack
from playaid.workbench.folder import Folder, statuses
from playaid.workbench.preview import page_pictures
from playaid.workbench.preview.outlines import outline
from playaid.workbench.preview.page_pictures import Preview
from playaid.workbench.undo_history import Files, UndoHistory

PARTIAL = "partial"  # the stamp of a pack from which whatever has a problem was left out
# This note is hidden: here it is usual to re-roll a card and then keep it, and its form says so.
_KEPT_AFTER_A_REROLL = "is kept, so `reroll` leaves it"


@dataclass
class PackState:
    """The pack as it was read at one moment, with what it rolls or else its problems."""

    content: bytes = b""
    data: Any = None  # None where the file is not YAML
    pack: Pack | None = None  # with problems, whatever could be read
    outline: Assembled | None = None  # None if there are problems; see `outlines`
    outlined_from: Preview | None = None  # whose pages it reuses; None if it is whole
    problems: list[Problem] = field(default_factory=list)
    layout_problems: list[Problem] = field(default_factory=list)  # known once it is laid out
    stamp: str = ""  # a digest of all the files that the preview depends on
    is_searched: bool = False  # for a part of it that has no problem
    is_assumed: bool = False  # only its content and data are new; see `assume_sound`

    @property
    def all_problems(self) -> list[Problem]:
        return self.problems or self.layout_problems

    @cached_property
    def made(self) -> Assembled | None:
        """The whole pack, with every page filled, or None if it has problems.

        If only an outline was made at first, this fills the rest, which may reveal a problem.
        """
        if self.pack and self.outlined_from:
            try:
                self.outline = roll_pack(self.pack, BuildOptions())
            except PlayaidError as error:
                self.outline, self.problems = None, error.problems
            self.outlined_from = None
        return self.outline

    @property
    def notes(self) -> list[Problem]:
        """The notes on what was passed over or assumed while the pack was read and rolled."""
        notes = (note for stage in (self.pack, self.made) if stage for note in stage.notes)
        return [note for note in notes if _KEPT_AFTER_A_REROLL not in note.message]

    @property
    def options(self) -> Record:
        return self.pack.options if self.pack else Record()

    def whole(self) -> tuple[Pack, Assembled]:
        """Return the pack and all that it rolls, or raise its problems."""
        if not (self.pack and self.made):
            raise PlayaidError(*self.problems)
        return self.pack, self.made

    @property
    def game(self) -> Game:
        return self.pack.game if self.pack else Game()


class MadeAid(NamedTuple):
    """One aid as the pack asks for it, as it was rolled, and as its pages were filled."""

    requested: AidRequest
    rolled: RolledAid
    composed: ComposedAid


class OpenPack:
    """Keeps one pack's state and preview up to date with the disk, and saves changes to it."""

    def __init__(self, folder: Folder, path: Path) -> None:
        self.folder, self.path = folder, path
        self.lock = threading.RLock()
        self.preview: Preview | None = None
        self.patches: deque[tuple[str, bytes]] = deque(maxlen=30)  # pictures, with their keys
        # The items' names by aid in the last few previews, any of which a tab may be showing.
        self.printed_names: deque[tuple[str, dict[str, dict[int, str]]]] = deque(maxlen=8)
        self.titles: dict[str, str] = {}  # of the aids, when they were last rolled
        self.history = UndoHistory(folder, path)
        self.last_good: PackState | None = None  # the latest that could be rolled
        self.done: deque[str] = deque(maxlen=100)  # the ids of edits, as a page may send one twice
        self._state = PackState()
        self._aids: dict[str, MadeAid] = {}
        self._watched: list[Path] = []
        self._printing = threading.Lock()

    def state(self, may_assume: bool = False) -> PackState:
        """Return the pack's present state, reading it again if any of its files has changed.

        With `may_assume`, a state that `assume_sound` made will do.
        """
        with self.lock:
            if self._state.is_assumed and not may_assume:
                self._state = replace(self._state, stamp="")
            for _ in range(3):
                if (stamp := self._stamp()) == self._state.stamp:
                    break
                self._state = self._load()
                self._state.stamp = stamp
            return self._state

    def assume_sound(self) -> None:
        """Take in a change that was just saved, and put off rolling the pack until that is needed.

        A map is drawn from its changes alone, and so need not wait for the cards that it affects.
        """
        content, data = read_bytes(self.path), read_yaml(self.path, Problems())
        self._state = replace(
            self._state, content=content, data=data, stamp=self._stamp(), is_assumed=True
        )

    def last_rolled(self, aid_id: str) -> MadeAid | None:
        """Return the aid as it was when the pack last had no problem."""
        return self._aids.get(aid_id)

    def _stamp(self) -> str:
        """Return a digest that changes whenever the pack or a file that it reads does."""
        stamp = hashlib.sha256(statuses(self._watched))
        with suppress(PlayaidError):
            stamp.update(read_bytes(self.path))
        return stamp.hexdigest()[:20]

    def _load(self) -> PackState:
        state = PackState()
        try:
            state.content = read_bytes(self.path)
            state.data = read_yaml(self.path, Problems())
            state.pack = open_pack(self.path, self.folder.path)
            self._fill(state, state.pack)
        except PlayaidError as error:
            state.problems = error.problems
            with suppress(PlayaidError):
                state.pack = state.pack or read_pack(self.path, Problems(), self.folder.path)
        if pack := state.pack:
            theme = sorted(pack.theme.rglob("*")) if pack.theme else []
            game = sorted(pack.game.folder.glob("*.y*ml")) if pack.game.folder else []
            # With problems, watch the pack's folder, in which a missing file may turn up.
            pictures = state.outline.images if state.outline else [self.path.parent]
            self._watched = [*pack.files[1:], kept_path(self.path), *theme, *game, *pictures]
        return state

    def _fill(self, state: PackState, pack: Pack) -> None:
        """Roll the pack, and fill only what has changed since the last preview if that is possible.

        If that fails, the whole pack is filled, so that problems read as they do in a build.
        """
        last, made = self.preview, None
        with suppress(PlayaidError):
            made = last and outline(pack, state.data, last)
        state.outlined_from = last if made else None
        state.outline = made = made or roll_pack(pack, BuildOptions())
        self.last_good = state
        self.titles = {aid.id: aid.title for aid in made.document.aids}
        both = zip(pack.requested_aids, made.document.aids, strict=True)
        self._aids = {aid.id: MadeAid(one, made.rolls[aid.id], aid) for one, aid in both}

    def roll_part(self, data: Any) -> list[Problem]:
        """Take `data`, a part of the pack, as its last good state, or else return its problems."""
        try:
            pack = open_pack(self.path, self.folder.path, data)
            self._fill(PackState(data=data, pack=pack, stamp=PARTIAL), pack)
        except PlayaidError as error:
            return error.problems
        return []

    def update_preview(self) -> None:
        """Bring the preview up to date. A pack with problems keeps or gets its last good pages."""
        with self._printing:
            state = self.state()
            if not (state.made or self.preview):
                state = self.last_good or state
            if not (state.pack and state.made) or state.layout_problems:
                return
            if self.preview and self.preview.made is state.made:
                return
            try:
                printed = page_pictures.print_pack(state.pack, state.made)
            except PlayaidError as error:
                state.layout_problems = error.problems
                return
            pages = page_pictures.pages_of(printed)
            self.preview = Preview(printed, pages, state.data, state.pack, state.made, state.stamp)
            self.printed_names.append((state.stamp, self.preview.names))

    def save(self, old: Files, new: Files, amend: bool = False) -> None:
        """Write the files in `new` as one step to undo, if they are still as in `old`.

        With `amend`, the change becomes part of the last step.
        """
        if old == new:
            return
        lists = None
        if (pack := self._state.pack) and not (self._state.all_problems or self._state.is_assumed):
            files = (file for file in pack.files if file.suffix.lower() not in PICTURES)
            lists = [*filter(self.folder.holds, files)]
        self.history.save(old, new, lists, amend)
