"""Tells an aid with `draws: shared` what it must avoid, because another aid has drawn it.

Such an aid first avoids what the aids before it drew with no re-rolls, edits or kept items. So a
change to one of their items moves nothing here. If the changed item then holds a row that this aid
has too, only that one draw is made again.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from playaid.model.history import UsedRows
from playaid.model.pack import AidRequest
from playaid.model.values import Value, find_name
from playaid.rules.editing.addresses import texts_of

_DISTINCTIVE = 12  # a cell of this many letters is taken to identify its row


class KeptWords:
    """Holds the text of kept items, which is the only trace of the rows that they came from."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._words = "".join(f" {text} \0" for text in texts)

    def __bool__(self) -> bool:
        return bool(self._words)

    def include(self, result: Value) -> bool:
        """Whether the kept items hold a draw's result: a whole name, or a row's longest cell."""
        if not self:
            return False
        texts = sorted(filter(None, texts_of(result)), key=len)
        distinctive = texts[-1:] if texts and len(texts[-1]) >= _DISTINCTIVE else texts
        return bool(distinctive) and all(f" {text} " in self._words for text in distinctive)


@dataclass(frozen=True)
class SharedDraws:
    """What the other aids have drawn, by the keys of the history of draws."""

    first: Counter[Hashable] = field(default_factory=Counter)  # as their dice first gave them
    since: frozenset[Hashable] = frozenset()  # what their re-rolls and edits have added
    kept: KeptWords = field(default_factory=KeptWords)
    earlier: UsedRows = field(default_factory=UsedRows)  # what earlier sessions drew

    @property
    def has_claims(self) -> bool:
        """Whether another aid has a changed or kept item, whose draws this one must avoid."""
        return bool(self.since or self.kept)


def drawing_order(aids: Sequence[AidRequest]) -> list[AidRequest]:
    """Return the aids that share draws, in the order in which they draw.

    Those with `draws: first` lead, and the rest follow in the pack's order. An aid always comes
    after the aids that it takes as inputs.
    """
    by_id = {aid.id: aid for aid in aids}
    seen: set[str] = set()
    order: list[AidRequest] = []

    def add(aid: AidRequest) -> None:
        if aid.id in seen:
            return
        seen.add(aid.id)
        for key, declared in aid.aid.inputs.items():
            for name in texts_of(aid.inputs[declared.name_in_formulas(key)] if declared.aid else 0):
                if found := find_name(name, by_id):
                    add(by_id[found])
        order.append(aid)

    for aid in sorted(aids, key=lambda aid: aid.aid.draws != "first"):
        add(aid)
    return [aid for aid in order if aid.aid.draws != "own"]


def kept_elsewhere(requested: AidRequest, aids: Sequence[AidRequest]) -> KeptWords:
    """Return the text of every other aid's kept items.

    Later aids count too, since a kept item is never drawn again.
    """
    others = [aid for aid in aids if aid.id != requested.id]
    items = [kept for aid in others for kept in aid.kept]
    values = [(kept.fields, *kept.rolls.values()) for kept in items]
    return KeptWords(texts_of(tuple(values)))
