"""Tokens print packed on pages, at home and for a press. As pictures, each face is a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from playaid.compose.document import Settings
from playaid.export.file_names import FileNames
from playaid.export.interface import ExportFile, PictureFolder
from playaid.export.kinds.token_pages import TokenPages, TokenSettings
from playaid.export.plans.cut_outs import DIE_LINES, CutOutPart, CutOutPlan, FaceSet, margins_job
from playaid.export.plans.piece_kind import PieceKind
from playaid.export.plans.piece_plan import Piece, PiecePlan, published_title
from playaid.export.plans.planned_part import PageNumbers, PlannedPart, Results
from playaid.export.saved_object import Tile, saved_tiles, square_copy
from playaid.layout.job import Rendered
from playaid.layout.jobs.planner import one_line
from playaid.model.rolls.ranges import named_pages
from playaid.parts.shapes import Shape
from playaid.parts.token_part import Token, Tokens


class TokenKind(PieceKind[Tokens], part=Tokens):
    def for_home(self, part: Tokens) -> PlannedPart:
        planner, aid, settings = self.planner, self.aid, self.planner.document.settings
        printing = TokenSettings(
            planner.paper, settings.sides, settings.offset, settings.gap, settings.bleed
        )
        pages = self._pages(part.tokens, printing)
        jobs, order = pages.faces.jobs()
        say = planner.document.language.say
        notes = [say("cut_tokens"), say("cut_and_fold_tokens"), say("fold_tokens_over")]
        margins = margins_job(
            planner, aid, part.audience, [[n, *planner.legend(part, part.audience)] for n in notes]
        )
        return _HomeTokens(
            aid,
            part.audience,
            say("aid_tokens"),
            jobs,
            alone=True,
            cut=True,
            cut_pages=pages.pages,
            order=order,
            margins=margins,
        )

    def for_publishers(self, parts: list[Tokens], names: FileNames, target: str) -> list[PiecePlan]:
        planner, name = self.planner, self.file_stem(names, "tokens")
        tokens = [token for part in parts for token in part.tokens]
        public = [self.aid.kind for part in parts if part.audience == "players"]
        title = published_title(self.aid, public)
        if target != "press":
            return [self._as_pictures(name, title, tokens, target == "tts")]
        pages = self._pages(
            tokens, TokenSettings(planner.paper, "long-edge", (0, 0), 0, planner.bleed)
        )
        jobs, order = pages.faces.jobs()
        die, backed = self.die_stem(names, "tokens"), any(page.backs for page in pages.pages)
        backs = ", each followed by its back, flipped on the long edge" * backed
        advice = (
            f"{name}.pdf has sheets of tokens{backs}. {die}.pdf has their die lines: {DIE_LINES}"
        )
        plan = CutOutPlan(
            self.aid,
            name,
            title,
            jobs,
            cut_pages=pages.pages,
            order=order,
            size=planner.paper,
            bleed=planner.bleed,
            advice=[advice],
        )
        return plan.with_die(die)

    def _pages(self, tokens: list[Token], printing: TokenSettings) -> TokenPages:
        pages = TokenPages(printing, FaceSet(self.planner, self.aid, "token"), self.aid.place)
        pages.add(tokens)
        return pages

    def _as_pictures(self, name: str, title: str, tokens: list[Token], tts: bool) -> PiecePlan:
        faces, counted = FaceSet(self.planner, self.aid, "token"), dict[Tile, int]()
        for token in tokens:
            shape = token.shape
            if tts and shape.form == "hex":
                # The game cuts a square picture to its own hexagon, whichever way that points.
                shape = Shape("round", shape.width, shape.width)
            front = faces.add(token.front, shape)
            back = faces.add(token.back, shape) if token.back else None
            words = one_line(f"{token.front.label} {token.front.title}")
            tile = Tile(words, token.kind, token.shape.size, front, back)
            counted[tile] = counted.get(tile, 0) + token.copies
        jobs, order = faces.jobs()
        tiles = {
            tile._replace(
                front=order[tile.front], back=None if tile.back is None else order[tile.back]
            ): count
            for tile, count in counted.items()
        }
        return _PicturesPlan(self.aid, name, title, jobs, tiles, tts)


class _HomeTokens(CutOutPart):
    @classmethod
    def advice(cls, numbers: PageNumbers, settings: Settings) -> list[str]:
        fronts = [page for page in numbers.pages if page not in numbers.backs]
        return [f"Cut out the tokens on {named_pages(fronts)} as the line at the head says."]


@dataclass(frozen=True, kw_only=True)
class _TokenPictures(Piece):
    """Tokens as pictures, with a page for each distinct face."""

    tiles: dict[Tile, int]  # with the copies of each
    for_tts: bool

    def index_files(self, folder: PictureFolder, names: list[str]) -> Iterator[ExportFile]:
        if self.for_tts:
            yield from self._square_copies(names)
            content = saved_tiles(self.title, self.tiles, names, folder)
            yield ExportFile(f"{self.name}.json", content, "the tokens as a saved object")
            return
        rows = [("front", "back", "copies", "shape", "mm", "name")]
        for (name, kind, (width, height), front, back), copies in self.tiles.items():
            sides = names[front], "" if back is None else names[back]
            rows.append((*sides, str(copies), kind, f"{width:g} x {height:g}", name))
        lines = "".join("\t".join(row) + "\n" for row in rows)
        yield ExportFile(f"{self.name}.txt", lines.encode())

    def _square_copies(self, names: list[str]) -> Iterator[ExportFile]:
        """Yield the pictures that the saved object uses for oblong tiles."""
        from playaid.export.pictures import pictures, png  # late, as it loads PDFium

        wanted = {number for tile in self.tiles if tile.is_oblong for number in tile.sides}
        for number, picture in enumerate(pictures(self.pdfs) if wanted else ()):
            if number in wanted:
                square = picture.resize((max(picture.size),) * 2)
                yield ExportFile(square_copy(names[number]), png(square))


@dataclass
class _PicturesPlan(PiecePlan):
    tiles: dict[Tile, int]
    for_tts: bool

    def piece(self, results: Results, digits: Rendered) -> Piece:
        listed = f"{self.name}.txt has each token's front, back, shape and copies."
        piece = replace(self.plain_piece(results), advice=[] if self.for_tts else [listed])
        return _TokenPictures(**vars(piece), tiles=self.tiles, for_tts=self.for_tts)
