"""Sheets print as they are laid out, at home and for a publisher."""

from playaid.blocks.block import every_block
from playaid.export.file_names import FileNames
from playaid.export.plans.piece_kind import PieceKind
from playaid.export.plans.piece_plan import PiecePlan, published_title
from playaid.export.plans.planned_part import PlannedPart
from playaid.layout.job import Job
from playaid.mends import GiveOption, Message
from playaid.model.text.inline import plain
from playaid.parts.sheet_part import Sheet


class SheetKind(PieceKind[Sheet], part=Sheet):
    not_in_tts = Message(
        "Sheets are left out",
        GiveOption("build", "for", "images", when="for pictures of them"),
        aside=".",
    )

    def for_home(self, part: Sheet) -> PlannedPart:
        cut, bound = _is_cut(part), self.is_bound(part)
        alone = cut or part.handout or part.two_sided or part.audience == "players"
        title = plain(part.face.title)
        return PlannedPart(
            self.aid,
            part.audience,
            title,
            self._jobs(part),
            alone,
            cut,
            bound=bound,
            two_sided=part.two_sided,
        )

    def for_publishers(self, parts: list[Sheet], names: FileNames, target: str) -> list[PiecePlan]:
        public = [part.face.title for part in parts if part.audience == "players"]
        title = published_title(self.aid, public) or self.planner.document.language.say(
            "sheets_title"
        )
        jobs = [job for part in parts for job in self._jobs(part)]
        return [PiecePlan(self.aid, self.file_stem(names, "sheets"), title, jobs)]

    def is_bound(self, part: Sheet) -> bool:
        loose = part.handout or part.two_sided or _is_cut(part)
        return self.planner.document.settings.booklet and not loose

    def _jobs(self, sheet: Sheet) -> list[Job]:
        return [self.planner.sheet_job(self.aid, sheet, self.is_bound(sheet))]


def _is_cut(sheet: Sheet) -> bool:
    """Return whether the sheet's back must stay blank, which its author may overrule."""
    return not sheet.two_sided and any(block.cut_out for block in every_block(sheet.face.blocks))
