"""The files of a build for a home printer, and what becomes of those of earlier builds."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playaid.compose.assembly import Assembled
from playaid.compose.document import Document
from playaid.export.home import Printed
from playaid.messages import counted
from playaid.model import limits
from playaid.services.checksums import with_checksum
from playaid.services.outputs import OutputFolder, is_ours

# The roles of the files. They leave out the pack's name, so a renamed pack gives the same bytes.
_WHOLE, _PLAYERS, _RECORD = "pack", "players", "record"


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
    players = printed.players_pdf and with_checksum(printed.players_pdf, _PLAYERS)
    return replace(printed, pdf=with_checksum(printed.pdf, _WHOLE), players_pdf=players)


def add_files(
    output: OutputFolder, names: HomeFiles, made: Assembled, printed: Printed
) -> dict[str, str]:
    """Returns each file's name, and what it is."""
    output.add(names.pdf, printed.pdf, _WHOLE)
    written = {names.pdf: counted(len(printed.page_hashes), "page")}
    if printed.players_pdf:
        output.add(names.players, printed.players_pdf, _PLAYERS)
        written[names.players] = "the players' pages alone"
    elif _is_players_pdf(output.folder / names.players):
        output.remove(names.players, _PLAYERS)
    output.add(names.record, with_checksum(_record(made, printed), _RECORD), _RECORD)
    return written | {names.record: "what was rolled"}


def withdraw_secrets(
    output: OutputFolder, other: HomeFiles, document: Document, aid_ids: list[str]
) -> None:
    """Clears away the pack's other players' PDF, if it holds what the players may no longer see.

    That is the one of `--only` after a whole build, and the whole one after `--only`.
    """
    if not _is_players_pdf(path := output.folder / other.players):
        return
    shown, built = _players_parts(document), {aid.id for aid in document.aids}
    # Without its record, it may hold anything.
    held = _recorded_players_parts(output.folder / other.record) or dict.fromkeys(built, 1)
    known = [aid for aid in held if aid in built or aid not in aid_ids]
    if secret := [aid for aid in known if held[aid] > shown.get(aid, 0)]:
        output.remove(other.players, _PLAYERS)
        output.notes.append(f"{path} is withdrawn, as `{secret[0]}` is not for the players.")


def _is_players_pdf(path: Path) -> bool:
    """Whether it began as a players' PDF of ours, and is not another file that has its name."""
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
    """For each aid that has any, how many of its sheets and decks are the players'."""
    counts = {a.id: sum(part.audience == "players" for part in a.parts) for a in document.aids}
    return {aid: parts for aid, parts in counts.items() if parts}


def _recorded_players_parts(record: Path) -> dict[str, int]:
    if not is_ours(record, _RECORD):
        return {}
    return dict(json.loads(record.read_bytes())["players"])


def _record(made: Assembled, printed: Printed) -> bytes:
    odds = {aid: {k: str(v) for k, v in found.items()} for aid, found in made.chances.items()}
    record = {
        "format": limits.FORMAT,
        "title": made.document.title,
        "seed": made.document.seed,
        "aids": made.rolled,
        "pages": printed.pages,
        "players": _players_parts(made.document),
        "odds": odds,
        "page_hashes": printed.page_hashes,
    }
    return json.dumps(record, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"
