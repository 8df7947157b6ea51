"""Messages that were written for the command line, in terms of the page's controls."""

import os
import re
from pathlib import Path

_CONTROLS = {
    r"import (a table that is only looked up) with `--roll none`": r"for \1, “Dice” is `none`",
    r"(?:import with )?`--roll none`": "type `none` under “Dice”",
    r"import with `--roll`": "type the dice under “Dice”",
    r"leave out `--roll`": "empty “Dice”",
    r"say which with `roll:`.*": "type which under “Dice”, such as 2d6, or `none` to look rows up",
    r"add `roll: none`": "type `none` under “Dice”",
    r"was built with `--seed`": "was built with another seed",
    r"give `playaid next` the `--seed` .*": "add the referee's PDF too, which has the seed",
    r"(?:write|rename it:) `columns: \{[^`]*\}`": "say so under “What each column is”",
    r"a column listed under `columns` prints": "they are of no use on paper",
    r"which `columns` does not list": "which this aid leaves out",
    r"(?:use|list the column under) `omit`": "leave it out under “What each column is”",
    r"`sheet` picks another": "choose another under “Sheet”",
    r"choose one, as in `sheet: [^`]*` beside `from`": "choose one under “Sheet”",
    r"(no picture called `[^`]*`); check the path": r"\1; drop it on this page",
    r"`playaid list icons WORD` finds one": "try another word, such as `sword` or `map`",
    r", or `extend: true`": " again",
}


def for_the_page(message: str, *folders: Path) -> str:
    """A file in one of the `folders` goes by its name there."""
    for folder in folders:
        message = message.replace(f"{folder}{os.sep}", "")
    for pattern, words in _CONTROLS.items():
        message = re.sub(pattern, words, message)
    return message
