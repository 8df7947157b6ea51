"""Adds the session that was just played to a campaign's history, and writes that as a file."""

from playaid.compose.assembly import Assembled
from playaid.compose.unchanged_pages import page_checksums
from playaid.files.write.yaml_text import Keys, block, keeping_types
from playaid.model import limits
from playaid.model.history import History, Session, rows_drawn
from playaid.model.pack import Pack

_HEAD = """\
# What earlier sessions have used, as `playaid next` wrote it down. A row that is listed here is
# drawn again only when no other is left. Delete a line to let that row come up as any other does.
# `printed` has a checksum of each page that the table has, and that is not printed again.
"""


def history_after(pack: Pack, made: Assembled) -> History:
    """Return the pack's history with its own session added, and the pages that it printed."""
    seeds = {aid.id: aid.entry.seed or made.document.seed for aid in pack.requested_aids}
    # An aid that has lasted from an earlier session drew its rows then.
    new = {
        aid.id: seeds[aid.id]
        for aid in pack.requested_aids
        if not pack.history.session_of(aid.entry.seed)
    }
    session = Session.model_construct(
        pack=pack.name,
        seeds=list(dict.fromkeys(new.values())),
        revision=pack.spec.revision,
        drawn=rows_drawn(pack.game, (draw for aid in new for draw in made.rolls[aid].draws)),
    )
    history = pack.history.with_session(session)
    return history.model_copy(update={"printed": page_checksums(pack, made)})


def history_text(history: History) -> str:
    """Return the YAML of a history file, with a line for each row."""
    sessions = [
        {key: value for key in ("pack", "seeds", "revision", "drawn") if (value := getattr(s, key))}
        for s in history.sessions
    ]
    data = {"format": limits.FORMAT, "sessions": sessions, "printed": history.printed}
    return f"{_HEAD}{block(keeping_types(data), _is_on_one_line)}\n"


def _is_on_one_line(keys: Keys, value: object) -> bool:
    return keys[-1] == "seeds" or keys[:-1] == ("printed",)
