"""Plans a pack for a home printer."""

from playaid.errors import Problems
from playaid.export.piece_kind import PieceKind
from playaid.export.planned_part import PlannedPart as PlannedPart
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner


def plan_parts(planner: Planner, runner: JobRunner | None = None) -> list[PlannedPart]:
    """Every part of the planner's document, in order. Raises all their faults at once."""
    parts, problems, runner = [], Problems(), runner or JobRunner(Cache(False))
    for aid in planner.document.aids:
        for number, part in enumerate(aid.parts):
            with problems.gather():
                if part.face_count:
                    parts.append(PieceKind.of(part)(planner, aid, runner).for_home(part))
                    parts[-1].number = number
    problems.stop_if_any()
    return parts
