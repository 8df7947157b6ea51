"""What the targets ask of a kind of part. Each kind has a module in `kinds`."""

import importlib
from typing import Any, ClassVar, Generic, TypeVar

from playaid.compose.document import ComposedAid
from playaid.export.file_names import FileNames
from playaid.export.piece_plan import PiecePlan
from playaid.export.planned_part import PlannedPart
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner
from playaid.parts.part_kind import ComposedPart

P = TypeVar("P", bound=ComposedPart)


class PieceKind(Generic[P]):
    """Plans the parts of one kind that an aid has.

    A kind names its parts, as in `class CardKind(PieceKind[Deck], part=Deck)`. That is all that
    there is to register.
    """

    _kinds: ClassVar[dict[type[ComposedPart], type["PieceKind[Any]"]]] = {}
    not_in_tts: ClassVar[str] = ""  # what to tell the user, if Tabletop Simulator has no use for it

    def __init_subclass__(cls, part: type[ComposedPart]) -> None:
        super().__init_subclass__()
        cls._kinds[part] = cls

    def __init__(self, planner: Planner, aid: ComposedAid, runner: JobRunner) -> None:
        """`runner` is for a part whose plan depends on how another is laid out."""
        self.planner, self.aid, self.runner = planner, aid, runner

    @classmethod
    def of(cls, part: ComposedPart) -> type["PieceKind[Any]"]:
        importlib.import_module("playaid.export.kinds")  # late, as they import this module
        return cls._kinds[type(part)]

    def for_home(self, part: P) -> PlannedPart:
        """The part on the pack's paper. Raises if it does not fit."""
        raise NotImplementedError

    def for_publishers(self, parts: list[P], names: FileNames, target: str) -> list[PiecePlan]:
        """All the aid's parts of this kind, as things to order from a printer."""
        raise NotImplementedError

    def is_bound(self, part: P) -> bool:
        """Whether it goes in the pack's booklet, as `for_home` plans it, for publishers too."""
        return False

    def file_stem(self, names: FileNames, ending: str) -> str:
        """The aid's name, with the ending if it has parts of other kinds too."""
        return names.stem(self.aid.id, ending if self._is_mixed else "")

    def die_stem(self, names: FileNames, ending: str) -> str:
        """The same, for the file of its die lines."""
        return names.stem(self.aid.id, f"{ending}-die" if self._is_mixed else "die")

    @property
    def _is_mixed(self) -> bool:
        return len({type(part) for part in self.aid.parts}) > 1
