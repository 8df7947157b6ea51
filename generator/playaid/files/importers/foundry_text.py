"""The words of a Foundry VTT result: without HTML or ids, and with its rolls as placeholders."""

import re
from functools import partial
from typing import Any

from playaid.files.importers.drafts import ImportJob, slug
from playaid.files.importers.notation import inclusive, inline_roll, program_dice
from playaid.files.importers.placeholders import NOT_PLAIN
from playaid.files.importers.structured_files import words
from playaid.files.read.grids.html_text import html_words
from playaid.messages import shown
from playaid.model.values import titled
from playaid.positions import Text

_LABEL = r"(?:\{([^{}]*)\})?"
_BRACKETED = r"((?:[^\[\]]|\[[^\[\]]*\]){1,300})"
_INLINE_ROLL = re.compile(rf"\[\[(/\w+ )?{_BRACKETED}\]\]{_LABEL}")
_LINK = re.compile(rf"[@&](\w{{1,30}})\[{_BRACKETED}\]{_LABEL}")
_MENTION = re.compile(r"\b(?:on|see|consult)(?: the)? $", re.IGNORECASE)
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|#.*")
_EXPLODES = re.compile(r"(d(\d+))x(o?)(?:=?\2)?(?![\w<>=])", re.IGNORECASE)  # on its top face
_TESTS_DICE = re.compile(r"(?<=\d)(rr?|cs)([<>]?=?)(\d{1,4})", re.IGNORECASE)
_ID = re.compile(r"(?=.*\d|.+[A-Z].*[A-Z])[A-Za-z0-9]{16}")
_UNNAMED = "(link)"


def formula_dice(formula: str) -> str | None:
    """In our notation; None if that cannot say it."""
    formula = _EXPLODES.sub(r"\1!\3", _FLAVOUR.sub("", formula))
    return program_dice(_TESTS_DICE.sub(_in_our_signs, formula))


def _in_our_signs(found: re.Match[str]) -> str:
    """Foundry's `r` rolls again once, its `cs` counts, and its `<` and `>` are strict."""
    what, sign, number = found[1].lower(), found[2], int(found[3])
    sign = sign or ("=" if what == "cs" else "")
    test = inclusive(sign, number) if sign in ("<", ">") else f"{sign}{number}"
    return {"r": "ro", "rr": "rr", "cs": ""}[what] + test


class ResultWording:
    """Turns results into our text. `known` gives our name for each table's name and id."""

    def __init__(self, known: dict[str, str], job: ImportJob) -> None:
        self.known, self.job = known, job
        self._compendiums: set[str] = set()  # those already noted

    def about(self, markup: Text) -> str:
        text = _LINK.sub(partial(self._label, markup), self._shown(markup))
        return _INLINE_ROLL.sub(lambda found: found[3] or found[2], text)

    def result(self, result: Any) -> Text:
        name, text = words(result, "name"), words(result, "description", "text")
        place = (name or text).place
        if words(result, "type").lower() not in ("", "0", "text"):
            if table := self._table_of(result, name or text):
                self.job.tracker.skip([text] if name else [], "which describes a linked table")
                return Text(f"$({table})", place)
            if not name and not text:
                return Text(
                    self._unnamed(name, words(result, "documentUuid", "documentId", "resultId")),
                    place,
                )
        parts = dict.fromkeys(self._converted(part) for part in (name, text))
        secret = text and not any(parts) and html_words(text)[1]
        return Text("(secret)" if secret else ": ".join(filter(None, parts)), place)

    def _table_of(self, result: Any, label: Text) -> str:
        """The table that a result points to, if it does."""
        uuid = words(result, "documentUuid")
        target = uuid.rpartition(".")[2] or words(result, "documentId", "resultId")
        collection = words(result, "documentCollection", "collection")
        name = html_words(label)[0]
        if "RollTable." in uuid or collection == "RollTable":
            return self.known.get(target) or self.known.get(name) or slug(name)
        # Before version 13, a result names its compendium but not what that holds.
        if not uuid and "." in collection and target in self.known:
            return self.known[target]
        if not uuid and "." in collection and collection not in self._compendiums:
            self._compendiums.add(collection)
            self.job.note(
                label,
                f"kept links into {shown(collection)}, such as {shown(name)}, as text; if they are "
                "tables, export them in one file with this one",
            )
        return ""

    def _shown(self, markup: Text) -> str:
        text, secret = html_words(markup)
        self.job.tracker.skip([Text(secret, markup.place)], "which is a secret section")
        return text

    def _converted(self, markup: Text) -> str:
        text = self._shown(markup).replace("$(", "$$(")
        text = _INLINE_ROLL.sub(partial(self._roll, markup), text)
        return " ".join(_LINK.sub(partial(self._link, markup), text).split())

    def _roll(self, markup: Text, found: re.Match[str]) -> str:
        formula = _FLAVOUR.sub("", found[2]).strip()
        if roll := inline_roll(formula_dice(formula)):
            # The label is what Foundry shows, as in `[[/r 2d6]]{2d6 wolves}`; its words stay.
            rest = (found[3] or "").strip().removeprefix(formula).strip()
            return f"{roll} {rest}" if rest and not formula_dice(rest) else roll
        self.job.tracker.remark(Text(found[0], markup.place), NOT_PLAIN)
        return found[3] or formula

    def _link(self, markup: Text, found: re.Match[str]) -> str:
        target = found[2].rpartition(".")[2]
        to_table = "RollTable" in found[1] + found[2]
        name = self.known.get(target) if to_table or _ID.fullmatch(target) else None
        label = self._label(markup, found)
        if to_table and found[0] == found.string and label != _UNNAMED:
            return f"$({name or slug(label)})"
        mentioned = _MENTION.search(found.string[max(found.start() - 20, 0) : found.start()])
        return f"$({name})" if name and not mentioned else label

    def _label(self, markup: Text, found: re.Match[str]) -> str:
        """Foundry shows the name of what is linked, which the file may not hold."""
        address = found[2].partition("#")[0]
        if found[1] == "Embed":
            address = address.partition(" ")[0]
        target = address.rpartition(".")[2]
        is_id = _ID.fullmatch(target) or (found[1] in ("UUID", "Embed") and " " not in target)
        if found[3] or not is_id:
            return found[3] or target
        return titled(self.known.get(target, "")) or self._unnamed(markup, found[0])

    def _unnamed(self, where: Text, what: str) -> str:
        note = f"wrote `{_UNNAMED}` for {{}}, as the name of what it links to is not in this file"
        self.job.tracker.remark(Text(what, where.place), note)
        return _UNNAMED
