"""The base class of the modules in `export/kinds`, each of which plans one kind of part."""

from typing import Any, ClassVar, Generic, TypeVar

from playaid.compose.document import ComposedAid
from playaid.export.file_names import FileNames
from playaid.export.plans.piece_plan import PiecePlan
from playaid.export.plans.planned_part import PlannedPart
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner
from playaid.parts.part_kind import ComposedPart

P = TypeVar("P", bound=ComposedPart)


class PieceKind(Generic[P]):
    """Plans an aid's parts of one kind, for a home printer or for a publisher.

    A kind names its parts, as in `class CardKind(PieceKind[Deck], part=Deck)`. That is all that
    there is to register.
    """

    by_part: ClassVar[dict[type[ComposedPart], type["PieceKind[Any]"]]] = {}
    not_in_tts: ClassVar[str] = ""  # what to tell the user, if Tabletop Simulator has no use for it

    def __init_subclass__(cls, part: type[ComposedPart]) -> None:
        super().__init_subclass__()
        cls.by_part[part] = cls

    def __init__(self, planner: Planner, aid: ComposedAid, runner: JobRunner) -> None:
        """`runner` is for a part whose plan depends on how another is laid out."""
        self.planner, self.aid, self.runner = planner, aid, runner

    def for_home(self, part: P) -> PlannedPart:
        """Plan the part on the pack's paper. Raises if it does not fit."""
        raise NotImplementedError

    def for_digital(self, part: P) -> PlannedPart:
        """Plan the part for the edition that is read on screens. By default it is as at home."""
        return self.for_home(part)

    def for_publishers(self, parts: list[P], names: FileNames, target: str) -> list[PiecePlan]:
        """Plan all the aid's parts of this kind as pieces to order from a printer."""
        raise NotImplementedError

    def is_bound(self, part: P) -> bool:
        """Whether the part goes in the pack's booklet. Publishers then get `for_home`'s plan."""
        return False

    def file_stem(self, names: FileNames, ending: str) -> str:
        """Return the aid's file name, with `ending` if it has parts of other kinds too."""
        return names.stem(self.aid.id, ending if self._is_mixed else "")

    def die_stem(self, names: FileNames, ending: str) -> str:
        """Return the name of the file of die lines that goes with `file_stem`'s."""
        return names.stem(self.aid.id, f"{ending}-die" if self._is_mixed else "die")

    @property
    def _is_mixed(self) -> bool:
        return len({type(part) for part in self.aid.parts}) > 1
