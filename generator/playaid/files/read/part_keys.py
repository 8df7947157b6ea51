"""The keys of an aid's parts that a pack may set on the aid, such as `landscape` for cards."""

from playaid.model.aids import Aid, Part
from playaid.model.pack_file import AidEntry
from playaid.model.validation import validate
from playaid.model.values import find_name
from playaid.positions import Map


def part_keys(aid: Aid) -> list[str]:
    """Those that the aid takes. Where an input has the name of one, that is what it means."""
    keys = dict.fromkeys(key for part in aid.parts for key in part.pack_keys)
    return [key for key in keys if not find_name(key, aid.inputs)]


def with_part_keys(aid: Aid, entry: AidEntry) -> tuple[Aid, AidEntry]:
    """The aid as those keys change it, and the entry without them."""
    own = {key: value for key, value in entry.given.items() if find_name(key, part_keys(aid))}
    if not own:
        return aid, entry
    parts = [_changed(part, own, entry) for part in aid.parts]
    given = Map(item for item in entry.given.items() if item[0] not in own)
    given.place = entry.given.place
    return aid.model_copy(update={"parts": parts}), entry.model_copy(update={"given": given})


def _changed(part: Part, given: dict[str, object], entry: AidEntry) -> Part:
    if not (own := {key: value for key, value in given.items() if find_name(key, part.pack_keys)}):
        return part
    typed = validate(type(part), own, entry.place)
    keys = typed.model_fields_set - {"place"}
    return part.model_copy(update={key: getattr(typed, key) for key in keys})
