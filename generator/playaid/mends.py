"""The ways to mend a problem, as data, and the message that carries them.

`str()` of a mend words it for the command line, as YAML or a flag. The workbench words the same
mend in terms of its controls, and applies those that change the pack.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Self

from playaid.positions import NOWHERE, Place

_NEEDS_QUOTES = re.compile(r"^\W|[,\[\]{}]|:(\s|$)|\s#|\s$|^$")


@dataclass(frozen=True)
class Mend:
    """One way to mend a problem. `when` says what it is for, such as "if it counts copies"."""

    when: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Advice(Mend):
    """Something to do that needs the user's judgement. The `words` hold no YAML and no flag."""

    words: str

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class EditorAdvice(Advice):
    """Advice about a key that only an editor can set. The workbench leaves this out."""


@dataclass(frozen=True)
class Example(Mend):
    """YAML that shows what the message asks for. The workbench leaves this out."""

    yaml: str

    def __str__(self) -> str:
        return f"as in `{self.yaml}`"


@dataclass(frozen=True)
class UseName(Mend):
    """Put `name` in place of the word that was `typed` at the problem's position."""

    typed: str
    name: str

    def __str__(self) -> str:
        return f"did you mean `{self.name}`?"


@dataclass(frozen=True)
class SetKey(Mend):
    """Set a key, or with several `keys` a nested one, to `value`.

    The keys start in the mapping that lies at `at` or holds the word there. By default that is the
    problem's own position. With `top`, they start at the top of the pack.
    """

    keys: tuple[str, ...]
    value: str
    at: Place = NOWHERE
    top: bool = False

    def __str__(self) -> str:
        *outer, last = map(_scalar, self.keys)
        opened = "".join(f"{key}: {{" for key in outer)
        return f"write `{opened}{last}: {_scalar(self.value)}{'}' * len(outer)}`"


@dataclass(frozen=True)
class RemoveKey(Mend):
    """Remove `key` from the mapping that lies at `at`, or by default at the problem's position."""

    key: str
    at: Place = NOWHERE

    def __str__(self) -> str:
        return f"remove `{self.key}`"


@dataclass(frozen=True)
class RenameColumn(Mend):
    """Give the header that was `typed` at the problem's position another name, such as `name`."""

    typed: str
    name: str

    def __str__(self) -> str:
        return "rename one"


@dataclass(frozen=True)
class GiveOption(Mend):
    """Run `command` again with an option. With no `value`, the user chooses one."""

    command: str
    option: str
    value: str = ""

    def __str__(self) -> str:
        value = f'"{self.value}"' if " " in self.value else self.value
        return f"{self.command} with `{f'--{self.option} {value}'.strip()}`"


@dataclass(frozen=True)
class OmitOption(Mend):
    """Run the command again without an option."""

    option: str

    def __str__(self) -> str:
        return f"leave out `--{self.option}`"


@dataclass(frozen=True)
class SupplyFile(Mend):
    """Supply the missing picture that is called `name` at the problem's position."""

    name: str

    def __str__(self) -> str:
        return "check the path"


@dataclass(frozen=True)
class RunCommand(Mend):
    """Run `playaid ARGUMENTS`, which `does` something that helps. The workbench leaves this out."""

    arguments: str
    does: str

    def __str__(self) -> str:
        return f"`playaid {self.arguments}` {self.does}"


class Message(str):
    """What is wrong and how to mend it. As text, it is the command line's wording.

    It is a `str` so that any exception or note can carry it. An f-string keeps only the text, so
    add to a message with `framed`.
    """

    wrong: str
    key: str  # the key whose value is wrong or missing, where that is known
    mends: tuple[Mend, ...]
    aside: str  # follows the mends
    trace: str  # comes last and only on the command line, such as " (making `foes`)"

    def __new__(
        cls, wrong: str, *mends: Mend, key: str = "", aside: str = "", trace: str = ""
    ) -> Self:
        """If `wrong` is itself a message, the new one adds to it."""
        if isinstance(inner := wrong, Message):
            wrong, mends = inner.wrong, inner.mends + mends
            key, aside = inner.key or key, inner.aside + aside
            trace = inner.trace + trace
        text = joined(wrong, [(mend, str(mend)) for mend in mends])
        self = super().__new__(cls, text + aside + trace)
        self.wrong, self.key, self.mends, self.aside = str(wrong), str(key), mends, aside
        self.trace = trace
        return self

    def __str__(self) -> str:
        return self  # so that `str(error)` keeps the mends


def framed(before: str, message: str, after: str = "") -> Message:
    """Return `message` with words before and after it, keeping its mends."""
    inner = Message(message)
    wrong, aside = before + inner.wrong, inner.aside + after
    return Message(wrong, *inner.mends, key=inner.key, aside=aside, trace=inner.trace)


def joined(wrong: str, worded: list[tuple[Mend, str]]) -> str:
    """Return one sentence of what is wrong and of each mend in the words given for it."""
    text, follows = wrong, False
    for mend, words in worded:
        is_alternative = follows and not mend.when and not isinstance(mend, RunCommand)
        if isinstance(mend, Example):
            text += ", "
        elif text.endswith("?"):
            text += " Or " if is_alternative else " "
        elif text:
            text += ", or " if is_alternative else "; "
        text += f"{mend.when}, {words}" if mend.when else words
        follows = follows or not isinstance(mend, Example)
    return text


def _scalar(text: str) -> str:
    """Return `text` as it must be typed within YAML's braces."""
    return json.dumps(text, ensure_ascii=False) if _NEEDS_QUOTES.search(text) else text
