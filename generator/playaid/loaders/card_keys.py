"""The further keys of an aid that has cards."""

from playaid.model.aids import Aid
from playaid.model.pack_file import AidEntry, CardKeys
from playaid.model.validation import validate
from playaid.model.values import find_name
from playaid.positions import Map


def card_keys(aid: Aid) -> list[str]:
    """Those that the aid takes. Where an input has the name of one, that is what it means."""
    has_cards = any(part.layout == "card" for part in aid.parts)
    return [key for key in CardKeys.key_names() if has_cards and not find_name(key, aid.inputs)]


def with_card_keys(aid: Aid, entry: AidEntry) -> tuple[Aid, AidEntry]:
    """The aid as those keys change it, and the entry without them."""
    own = {key: value for key, value in entry.given.items() if find_name(key, card_keys(aid))}
    if not own:
        return aid, entry
    turn = {"landscape": validate(CardKeys, own, entry.place).landscape}
    parts = [part.model_copy(update=turn) if part.layout == "card" else part for part in aid.parts]
    given = Map(item for item in entry.given.items() if item[0] not in own)
    given.place = entry.given.place
    return aid.model_copy(update={"parts": parts}), entry.model_copy(update={"given": given})
