"""Plays an evening: fills in its PDF, and runs `next`."""

from tests.form_filling import fill
from tests.tools import run


def ticks(name, column, boxes):
    return {f"{name}: {column} {box}": True for box in range(1, boxes + 1)}


def play(pack, new, fields=None):
    """Fills in this week's PDF. Gives next week's pack, and what `next` said."""
    folder, filled = pack.parent, []
    if fields:
        assert run("build", pack, "-o", folder).exit_code == 0
        built = folder / pack.name.replace(".pack.yaml", ".pdf")
        filled = ["--from", fill(built, folder / f"for-{new}.pdf", fields)]
    result = run("next", pack, new, *filled)
    assert (result.exit_code, result.stderr) == (0, "")
    return folder / f"{new}.pack.yaml", result.stdout
