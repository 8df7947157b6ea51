"""Reads how an evening ended from its brief, and carries its story on to the following one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from playaid.blocks.page_scope import PageScope
from playaid.campaign.evenings.pack_template import as_data
from playaid.campaign.evenings.rolling import PackKeys
from playaid.errors import fault
from playaid.files.write.yaml_text import commented
from playaid.mends import Message
from playaid.messages import shown
from playaid.model.evening import BRIEF, Evening
from playaid.model.game import Game
from playaid.model.pack import AidRequest, Pack
from playaid.model.people import Cast, text_in
from playaid.model.values import Record, fold, to_value
from playaid.positions import place_of
from playaid.rules.plain_values import to_plain
from playaid.rules.rule_engine import RuleEngine

Rows = Sequence[Record]
DEAD, WOUNDED, ESCAPED = "dead", "wounded", "escaped"
_STORY = "# The story so far, which prints on a page of its own."


@dataclass
class Story:
    """A story after one of its evenings."""

    last: Record | None = None  # that evening, as the steps of the following one see it
    so_far: dict[str, Rows] = field(default_factory=dict)  # the next brief's lists, by key
    notes: list[str] = field(default_factory=list)


def brief_of(pack: Pack) -> AidRequest | None:
    """Return the pack's first brief, if it has one."""
    return next((aid for aid in pack.requested_aids if fold(aid.entry.make) == BRIEF), None)


def story_after(
    pack: Pack, game: Game, evening: Evening, played: Mapping[str, Rows], cast: Rows
) -> Story:
    """Return the story once the pack's evening is over.

    `played` has the lists of its brief that were ticked, and `cast` is as the sheets left it.
    """
    if (brief := brief_of(pack)) is None:
        return Story(notes=["This pack has no brief, so the story starts afresh."])
    keys = Record(brief.inputs | dict(played))
    scope, title = PageScope(RuleEngine(game, pack.options), {}), pack.spec.title or pack.name
    cast = [Record(one, _wound=scope.plus(member=one).value(evening.wound) or "") for one in cast]
    ending = _ticked(keys["endings"], brief)
    opponent = _opponent(keys, ending, cast)
    threads = [thread for thread in keys["threads"] if not thread["closed"]]
    if ending and ending["thread"]:
        threads.append(Record(name=title, text=ending["thread"]))
    remembered = to_value(pack.spec.evening.remember if pack.spec.evening else {})
    last = Record(keys, title=title, ending=ending, opponent=opponent, remember=remembered)
    last |= {"threads": tuple(threads), "carried": Record()}
    told = Record(name=title, ending=ending and ending["name"], text=ending and ending["text"])
    so_far: dict[str, Rows] = {
        "earlier": [*keys["earlier"], told],
        "met": _met(keys["met"], opponent, cast),
        "threads": [Record(name=one["name"], text=one["text"]) for one in threads],
    }
    return Story(last, so_far, _notes(ending, opponent))


def tell_story(keys: PackKeys, story: Story) -> None:
    """Add the story so far to the brief among a new pack's keys."""
    told = {key: as_data(to_plain(rows)) for key, rows in story.so_far.items() if rows}
    for aid in keys["aids"].values():
        if aid.get("make") == BRIEF:
            aid |= {commented(k, [_STORY] * (k == "earlier")): rows for k, rows in told.items()}


def _ticked(endings: Rows, brief: AidRequest) -> Record | None:
    """Return the ending that is ticked, with its `number`. Raise if several are."""
    ticked = [Record(one, number=n) for n, one in enumerate(endings, 1) if one["ticked"]]
    if len(ticked) > 1:
        names = " and ".join(shown(one["name"]) for one in ticked)
        raise fault(place_of(brief.id), f"an evening has one ending, but {names} are ticked")
    return ticked[0] if ticked else None


def _opponent(keys: Record, ending: Record | None, cast: Rows) -> Record:
    """Return the opponent with what has become of him. A death on a fight sheet counts first."""
    name = text_in(keys, "opponent")
    member = Cast(cast).named(name)
    wound = member["_wound"] if member else ""
    fate = DEAD if member and member.get(DEAD) else text_in(ending or Record(), "opponent")
    return Record(
        name=name,
        manner=keys["manner"],
        wants=keys["wants"],
        fate=fate,
        got_away=bool(name) and fate in (ESCAPED, WOUNDED),
        wounded=fate == WOUNDED or bool(wound),
        wound=wound,
        member=member,
    )


def _met(before: Rows, opponent: Record, cast: Rows) -> Rows:
    """Return those whom the story has named: its opponents, and then the rest of the cast."""
    met = {fold(text_in(one, "name")): Record(one) for one in before}
    if name := opponent["name"]:
        met[fold(name)] = Record(name=name, text=opponent["manner"], fate=opponent["fate"])
    for member in cast:
        name, role = text_in(member, "name"), text_in(member, "role")
        one = met.setdefault(fold(name), Record(name=name, text=role and f"{role}.", fate=None))
        one["fate"] = DEAD if member.get(DEAD) else one["fate"]
        one["wound"] = "" if one["fate"] == DEAD else member["_wound"]
    return list(met.values())


def _notes(ending: Record | None, opponent: Record) -> list[str]:
    """Return what the report says of the ending, and of the opponent."""
    if ending is None:
        said = "No ending is ticked, so nothing follows from last week and the opponent is new."
        how = (
            " To change that, delete the new files, and tick one in the PDF for `--from` or add "
            "`ticked: true` to it in the old pack."
        )
        return [Message(said, trace=how)]
    notes = [f"Last week ended: {ending['name']}. {text_in(ending, 'text')}".strip()]
    if opponent["fate"] == DEAD and ending["opponent"] not in (None, DEAD):
        notes.append(f"{opponent['name']} is marked dead, so he does not come back.")
    elif opponent["got_away"]:
        notes.append(f"{opponent['name']} got away.")
    return notes
