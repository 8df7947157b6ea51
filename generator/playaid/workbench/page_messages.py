"""Words a message for the page: its mends as the page's controls, and its names set off."""

import os
from pathlib import Path

from markupsafe import Markup, escape

from playaid.errors import PlayaidError, WrongCallError
from playaid.mends import (
    EditorAdvice,
    Example,
    GiveOption,
    Mend,
    Message,
    OmitOption,
    RenameColumn,
    RunCommand,
    SetKey,
    SupplyFile,
    UseName,
    joined,
)
from playaid.messages import NAME, shown
from playaid.model.values import titled
from playaid.workbench.key_labels import LABELS

# The controls that stand for the command line's options. A table's `roll` is the same control.
_OPTION_CONTROLS = {"roll": "Dice"}


def page_wording(message: str, *folders: Path) -> str:
    """Return `message` with its mends worded for the page. Its names are still in backticks.

    A file in one of the `folders` goes by its name there.
    """
    whole = Message(message)
    worded = [(mend, words) for mend in whole.mends if (words := _mend_wording(mend))]
    text = joined(whole.wrong, worded) + whole.aside
    for folder in folders:
        text = text.replace(f"{folder}{os.sep}", "")
    return text


def error_wording(error: Exception) -> str:
    """Return the page's wording of an error, with a line for each problem."""
    if isinstance(error, PlayaidError):
        return "\n".join(page_wording(problem.message) for problem in error.problems)
    messages = error.args if isinstance(error, WrongCallError) else [str(error)]
    return "\n".join(map(page_wording, messages))


def as_html(message: str, folder: Path | None = None) -> Markup:
    """Return a message as a sentence with its names in bold. All of it is escaped."""
    safe = str(escape(_as_sentence(message, folder)))
    return Markup(NAME.sub(lambda name: f"<code>{name['fenced'] or name['plain']}</code>", safe))


def as_text(message: str, folder: Path | None = None) -> str:
    """Return a message as a sentence with its names in quotes, for where no HTML can go."""
    sentence = _as_sentence(message, folder)
    return NAME.sub(lambda name: f"“{name['fenced'] or name['plain']}”", sentence)


def button_wording(mend: Mend) -> str:
    """Return the words on the button that applies `mend`. Its names are still in backticks."""
    if isinstance(mend, RenameColumn):
        return f"call the second {shown(mend.name)}"
    return f"use {shown(mend.name)}" if isinstance(mend, UseName) else _mend_wording(mend)


def key_label(key: str) -> str:
    """Return the usual label of the control that sets `key`."""
    return _OPTION_CONTROLS.get(key) or (LABELS[key].title if key in LABELS else titled(key))


def _as_sentence(message: str, folder: Path | None) -> str:
    text = page_wording(message, folder) if folder else page_wording(message)
    return text[:1].upper() + text[1:]


def _mend_wording(mend: Mend) -> str:
    """Return the mend in terms of the page's controls, or nothing if the page has none for it."""
    match mend:
        case SetKey(keys=("columns", column), value=job):
            return f"use {shown(column)} as {shown(job)}"
        case SetKey(keys=(*_, key), value="true" | "false" as value):
            return f"{'tick' if value == 'true' else 'untick'} “{key_label(key)}”"
        case SetKey(keys=(*_, key), value=value):
            return f"put {shown(value)} under “{key_label(key)}”"
        case GiveOption(option="for", value=target):
            return f"make the {shown(target)} export"
        case GiveOption(option=option, value=value) if option in _OPTION_CONTROLS:
            control = _OPTION_CONTROLS[option]
            return f"type {shown(value)} under “{control}”" if value else f"fill in “{control}”"
        case OmitOption(option=option) if option in _OPTION_CONTROLS:
            return f"empty “{_OPTION_CONTROLS[option]}”"
        case SupplyFile():
            return "drop it on this page"
        case EditorAdvice() | Example() | RunCommand() | GiveOption() | OmitOption():
            return ""
    return str(mend)
