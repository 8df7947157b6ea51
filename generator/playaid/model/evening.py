"""The YAML of a game's evening, and of what a pack records about the evening that it holds."""

from pydantic import Field

from playaid.model.inputs import Input
from playaid.model.recipes import Step
from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.validation import Data, Model, Several, Words

BRIEF = "brief"  # the make of the aid that says what an evening is about, and how it ended
STORY_LISTS = ("earlier", "met", "threads")  # the keys of a brief that hold the story so far


class Evening(Model):
    """What `playaid new` rolls, and the pack that it writes from the rolls."""

    inputs: dict[Words, Input] = {}
    """What may be chosen, such as a theatre. One that has choices and no default is rolled. They
    hold for the evenings that follow."""
    steps: dict[Words, Step] = {}
    """The values that it rolls or works out, in order. They see the inputs, `week`, `last` and
    `last_aids`. `last` is `none` in week 1, and later has the keys of last week's brief, its
    `title`, the ticked `ending` with its `number`, the open `threads`, what the pack wrote under
    `remember`, and the `opponent`, with his `name`, `manner`, `wants`, `fate`, `got_away`,
    `wounded`, `wound` and `member`, his row of the cast. Each of `last_aids` has its `id` and
    `make`, its inputs as the sheets left them, its steps if it carries anything over, `before` (its
    inputs as printed), `taken_as` (its id if it goes on) and `progress` (a row for each place that
    was marked)."""
    pack: dict[Words, Data]
    """The pack to fill in. Its text takes placeholders, and its entries `for`, `let` and `when`.
    Beside those, `value` holds what is not a mapping, and a repeated key needs a placeholder. A
    comment directly above a key is copied, unless it starts with `##`."""
    carries: Several = []
    """The ids of the aids that the following evening takes over, such as the party's record."""
    updates: Several = []
    """The ids of further aids that it takes over, but with the keys that `pack` gives them in place
    of last week's, such as a lasting map that gains places."""
    wound: Formula = NO_FORMULA
    """The wounds of `member`, a row of the cast, in words. It is blank if he has none."""


class RolledEvening(Model):
    """What `playaid next --evening` needs to know of the evening that a pack holds."""

    week: int = Field(default=1, ge=1)
    """Which evening of the story this is."""
    inputs: dict[Words, Data] = {}
    """What was chosen or rolled for all its evenings, such as the theatre."""
    drawn: dict[Words, Several] = {}
    """By table, a code for each row that it drew, which later evenings avoid."""
    afresh: bool = False
    """Whether it took over none of the aids that evenings carry, as when a force is relieved."""
    remember: dict[Words, Data] = {}
    """Whatever else the game's evening wrote down for the following one."""
