"""The `home` target. It names a build's files, and withdraws a players' PDF that is out of date."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playaid.compose.document import Document
from playaid.compose.unchanged_pages import Reduced, without_unchanged
from playaid.export.checksums import is_ours, with_checksum
from playaid.export.home.printing import Printed, cached_print
from playaid.export.interface import Export, ExportFile, ExportRequest, StaleFile
from playaid.export.record import RECORD, record
from playaid.messages import counted

# The roles of the files. They leave out the pack's name, so a renamed pack gives the same bytes.
_WHOLE, _PLAYERS = "pack", "players"


class HomeFiles(NamedTuple):
    """The names of one build's files."""

    pdf: str
    players: str
    record: str

    @classmethod
    def of(cls, pack_name: str, only: bool) -> "HomeFiles":
        stem = f"{pack_name}-only" if only else pack_name
        return cls(f"{stem}.pdf", f"{stem}-players.pdf", f"{stem}.json")


def with_checksums(printed: Printed) -> Printed:
    """Return the PDFs with their checksums, exactly as a build writes them."""
    players = printed.players_pdf and with_checksum(printed.players_pdf, _PLAYERS)
    return replace(printed, pdf=with_checksum(printed.pdf, _WHOLE), players_pdf=players)


def export(request: ExportRequest) -> Export:
    """Return the pack's PDF, the players' PDF and the record of what was rolled."""
    whole = Reduced(request.assembled.document, [])
    document, left_out = (
        whole if request.partial else without_unchanged(request.pack, request.assembled)
    )
    printed = cached_print(document, request.runner)
    names = HomeFiles.of(request.pack_name, request.partial)
    files = [ExportFile(names.pdf, printed.pdf, counted(printed.pdf_length, "page"), _WHOLE)]
    stale = _leaked_secrets(request)
    if players := printed.players_pdf:
        files.append(ExportFile(names.players, players, "the players' pages alone", _PLAYERS))
    elif _is_players_pdf(request.out / names.players):
        stale.append(StaleFile(names.players, _PLAYERS))
    files.append(ExportFile(names.record, _record(request, printed), "what was rolled", RECORD))
    unchanged = f"Unchanged, and so left out unless you add --reprint: {' · '.join(left_out)}."
    return Export(request.out, files, [*printed.advice, *[unchanged] * bool(left_out)], stale)


def _leaked_secrets(request: ExportRequest) -> list[StaleFile]:
    """Return the pack's other players' PDF, if it holds an aid that has become secret.

    The other PDF is that of `--only` during a whole build, and the whole one during `--only`.
    """
    other = HomeFiles.of(request.pack_name, not request.partial)
    document = request.assembled.document
    if not _is_players_pdf(path := request.out / other.players):
        return []
    shown, built = _players_parts(document), {aid.id for aid in document.aids}
    # Without its record, it may hold anything.
    held = _recorded_players_parts(request.out / other.record) or dict.fromkeys(built, 1)
    known = [aid for aid in held if aid in built or aid not in request.aid_ids]
    if secret := [aid for aid in known if held[aid] > shown.get(aid, 0)]:
        note = f"{path} is withdrawn, as `{secret[0]}` is not for the players."
        return [StaleFile(other.players, _PLAYERS, note)]
    return []


def _is_players_pdf(path: Path) -> bool:
    """Whether the file is a players' PDF that we wrote, even if it was filled in since."""
    if not path.is_file() or is_ours(path, _WHOLE):
        return False
    if is_ours(path, _PLAYERS):
        return True
    import pikepdf

    try:
        with pikepdf.open(path) as pdf:
            return str(pdf.docinfo.get("/Creator")) == "playaid"
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError):
        return False


def _players_parts(document: Document) -> dict[str, int]:
    """Count each aid's parts that are for the players, leaving out aids that have none."""
    counts = {
        aid.id: sum(part.audience == "players" for part in [*aid.parts, *(aid.left_out or [])])
        for aid in document.aids
    }
    return {aid: parts for aid, parts in counts.items() if parts}


def _recorded_players_parts(path: Path) -> dict[str, int]:
    """Read what `_players_parts` gave an earlier build, if its record is untouched."""
    if not is_ours(path, RECORD):
        return {}
    return dict(json.loads(path.read_bytes())["players"])


def _record(request: ExportRequest, printed: Printed) -> bytes:
    """Return the JSON file of what was rolled and printed, and on which pages."""
    made = request.assembled
    return record(
        request,
        seed=made.document.seed,
        aids=made.rolled,
        pages=printed.pages,
        players=_players_parts(made.document),
        page_hashes=printed.page_hashes,
        **({"places": printed.places} if printed.pdf_length < len(printed.places) else {}),
    )
