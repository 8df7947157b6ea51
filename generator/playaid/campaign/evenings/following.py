"""Turns the plan for next week's pack into that of a new evening, with the same party and cast."""

from collections.abc import Iterator, Mapping
from typing import Any

from playaid.campaign.carried_rosters import OPTIONS, Roster
from playaid.campaign.evenings.pack_template import with_comments
from playaid.campaign.evenings.rolling import EveningRequest, PackKeys, roll_evening, with_drawn
from playaid.campaign.evenings.story import DEAD, brief_of, story_after, tell_story
from playaid.campaign.history_file import history_text
from playaid.campaign.next_week import NextWeek
from playaid.files.read.text.text_files import decoded
from playaid.files.write.rewriting import read
from playaid.messages import shown
from playaid.model.evening import Evening, RolledEvening
from playaid.model.game import Game
from playaid.model.pack import Pack
from playaid.model.pack_file import PackFile
from playaid.model.people import CAST, Cast
from playaid.model.progress import PROGRESS_KEYS, Progress
from playaid.model.validation import validate
from playaid.model.values import Record, find_name, fold
from playaid.positions import place_of

_OF_ONE_EVENING = ("format", "title", "about", "aids", "evening")


def carried_aids(pack: Pack, evening: Evening) -> dict[str, str]:
    """Return the pack's id for each aid that the evening takes over. It may have been renamed."""
    makes = {aid.id: fold(aid.entry.make) for aid in pack.requested_aids}
    found = {}
    for wanted in [*evening.carries, *evening.updates]:
        make = fold(evening.pack.get("aids", {}).get(wanted, {}).get("make", ""))
        alike = [aid_id for aid_id in makes if makes[aid_id] == make]
        if aid_id := find_name(wanted, makes) or (len(alike) == 1 and alike[0]):
            found[wanted] = aid_id
    return found


def following_evening(pack: Pack, game: Game, evening: Evening, week: NextWeek) -> PackKeys:
    """Roll the evening after the pack's, and return the keys of its pack.

    `week` is the plan for an ordinary next week. Its notes, history and cast are updated.
    """
    text = decoded(week.files[week.pack])
    typed = with_comments(read(text), text.splitlines())
    old = {find_name(key, PackFile.key_names()) or key: value for key, value in typed.items()}
    brief, cast = brief_of(pack), week.rosters.get((OPTIONS, CAST))
    lists = week.rosters.items()
    played = {key: one.records(game) for (aid, key), one in lists if brief and aid == brief.id}
    story = story_after(pack, game, evening, played, cast.records(game) if cast else ())
    if cast and story.last and story.last["opponent"]["fate"] == DEAD:
        _mark_dead(cast, story.last["opponent"]["name"], game, week)
    carried = carried_aids(pack, evening)
    before = pack.spec.evening or RolledEvening()
    week.history = with_drawn(week.history, before.drawn, game)
    week.files[week.pack.with_name(str(old["history"]))] = history_text(week.history).encode()
    request = EveningRequest(old["seed"], before.inputs, before.week + 1, story.last, week.history)
    request.options = pack.options | ({CAST: cast.records(game)} if cast else {})
    request.last_aids = tuple(_last_aids(pack, game, week, old["aids"], carried))
    keys = roll_evening(game, evening, request)
    tell_story(keys, story)
    if keys["evening"].get("afresh"):
        week.notes.append(f"These aids start afresh: {', '.join(map(shown, carried.values()))}")
        carried = {}
    keys["aids"] = _take_over(keys["aids"], old["aids"], carried, evening)
    week.story += story.notes
    week.story += [f"The next evening: {keys['title']}."] if keys.get("title") else []
    if left := [aid for aid in old["aids"] if aid not in [*carried.values(), *keys["aids"]]]:
        week.notes.append(f"These aids stay with the old evening: {', '.join(map(shown, left))}")
    settings = {key: value for key, value in old.items() if key not in _OF_ONE_EVENING}
    if options := (settings.pop("options", None) or {}) | keys.get("options", {}):
        keys["options"] = options
    return keys | _party_file(week) | settings


def _last_aids(
    pack: Pack, game: Game, week: NextWeek, typed: PackKeys, carried: Mapping[str, str]
) -> Iterator[Record]:
    """Yield each aid's inputs and steps, with its lists and its places as play left them.

    `typed` has each aid's keys in an ordinary next week.
    """
    taken_as = {aid_id: new for new, aid_id in carried.items()}
    for aid in pack.requested_aids:
        lists = {
            aid.aid.inputs[key].name_in_formulas(key): rows.records(game)
            for (owner, key), rows in week.rosters.items()
            if owner == aid.id
        }
        ticks = {key: part for key, part in typed[aid.id].items() if find_name(key, PROGRESS_KEYS)}
        progress = validate(Progress, ticks, place_of(aid.id))
        places = dict.fromkeys(progress.names)
        yield Record(
            week.played.get(aid.id, aid.inputs) | lists,
            id=aid.id,
            make=aid.entry.make,
            taken_as=taken_as.get(aid.id, ""),
            before=aid.inputs,
            progress=tuple(Record(progress.of(name)._asdict(), name=name) for name in places),
        )


def _take_over(
    aids: PackKeys, old: PackKeys, carried: Mapping[str, str], evening: Evening
) -> PackKeys:
    """Return the new evening's aids, with those that it takes over from the `old` ones."""
    taken = {}
    for new, aid in (aids | {new: aids.get(new, {}) for new in carried}).items():
        if new not in carried:
            taken[new] = aid
        elif new in evening.updates:
            # An aid's dice go by its id, so one that is to roll as it did keeps that.
            keys = old[carried[new]]
            changes = {find_name(key, keys) or key: value for key, value in aid.items()}
            taken[new if new == carried[new] else carried[new]] = keys | changes
        else:
            taken[new] = old[carried[new]]
    return taken


def _mark_dead(cast: Roster, name: str, game: Game, week: NextWeek) -> None:
    """Mark the opponent as dead in the cast, where only the brief's ending says that he is."""
    members = cast.records(game)
    if (member := Cast(members).named(name)) and member.get(DEAD) is False and cast.path:
        cast.put(members.index(member), DEAD, "true")
        week.files[cast.path] = cast.as_csv()


def _party_file(week: NextWeek) -> dict[str, Any]:
    """Return the key `players` for the party's file, which the old pack's aids may each name."""
    rosters = week.rosters.values()
    files = [one.path for one in rosters if one.path and one.readers[0].declared.people == "party"]
    return {"players": files[0].name} if files else {}
