"""Lists the fields that `edit` can set, for `playaid list GAME AID` and `list PACK AID`."""

from collections.abc import Iterable
from pathlib import Path

from playaid.compose.rolling.aid_rolls import roll_aid
from playaid.compose.rolling.item_rolls import NumberedItem
from playaid.errors import WrongCallError
from playaid.files.read.text.python_data import PythonData
from playaid.messages import counted, shown
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.values import Record, Value
from playaid.rules.editing.addresses import Field, fields_in
from playaid.rules.editing.finding import fields_of, name_of
from playaid.rules.plain_values import key_text
from playaid.services.finding_packs import named_game
from playaid.services.listing import Entries, aid_keys, without_empty
from playaid.services.loading import open_game, open_pack, requested_aid

_SEEDS = 8  # as some fields come up only now and then
_LONGEST = 70  # letters of an example
_FROM_COLUMNS = {
    "Fields of a card (edit)": [("title, text, image", "And each column of the list.")]
}


def fields_in_game(game_name: str, make: str) -> dict[str, Entries]:
    """List an aid's keys, and the fields of its items with an example of each."""
    folder = named_game(game_name)
    game = open_game(folder)
    if (aid := game.aids.find(make)) is None:
        raise WrongCallError(game.aids.unknown(make))
    sections = {f"{aid.title or make}: keys": list(aid_keys(aid, game, ""))}
    if aid.card_list:
        return without_empty(sections | _FROM_COLUMNS)
    examples = {key: one.example_in(game) for key, one in aid.inputs.items() if one.required}
    data = {"game": folder.resolve(), "aids": {"example": {"make": make, **examples}}}
    if _needs_more_than_keys(aid, game):
        return without_empty(
            sections | {"Fields": [("edit", "`playaid list PACK AID` names them.")]}
        )
    pack = open_pack(Path("example"), data=PythonData("").typed(data))
    rolled = [roll_aid(pack, pack.requested_aids[0], str(seed)) for seed in range(_SEEDS)]
    items = (item for one in rolled for item in one.items.values())
    sections["Fields of an item, as in `edit: {2: {FIELD: VALUE}}`"] = _examples(items, game)
    sections["Fields of the aid, as item 0"] = _own_examples([one.whole for one in rolled], game)
    return without_empty(sections)


def items_in_pack(path: Path, aid_id: str) -> dict[str, Entries]:
    """List each item of a pack's aid by its number, with the values of its fields."""
    pack = open_pack(path)
    requested = requested_aid(pack, aid_id)
    if requested.aid.card_list:
        return _FROM_COLUMNS
    rolled, entries = roll_aid(pack, requested, pack.seed), []
    for item in [rolled.whole, *rolled.items.values()]:
        fields = (_examples if item.number else _own_examples)([item], pack.game)
        kept = ["(kept)"] * (item.number in rolled.changes.kept)
        label = rolled.who.label(item.number)
        known_as = [f"known as {shown(label)}"] * (label != str(item.number))
        words = "; ".join(
            [*kept, *known_as, *(f"{name}: {value}" for name, value in fields if value)]
        )
        entries += [(str(item.number), words)] if words else []
    return without_empty(
        {f"{requested.id}: items (edit, keep, reroll); 0 is the aid itself": entries}
    )


def _needs_more_than_keys(aid: Aid, game: Game) -> bool:
    """Whether rolling the aid needs another aid, or a table that only a pack can bring."""
    needs_aid = any(one.required and one.aid for one in aid.inputs.values())
    return needs_aid or aid not in game.own_aids().values()


def _own_examples(aids: list[NumberedItem], game: Game) -> Entries:
    """List the fields of item 0 with examples, leaving out the aid's inputs."""
    own = {name_of(field) for aid in aids for field in fields_in(Field((), aid.own.value))}
    own -= aids[0].own.scope.keys()
    return [(name, words) for name, words in _examples(aids, game) if name in own]


def _examples(items: Iterable[NumberedItem], game: Game) -> Entries:
    """List each field of the items once, with the first value that is not blank."""
    examples: dict[str, str] = {}
    for stage in (stage for item in items for stage in item.stages):
        for field in (field for fields in fields_of(stage, game) for field in fields):
            if not examples.get(name := name_of(field)):
                examples[name] = _example(name, field.value)
    return list(examples.items())


def _example(name: str, value: Value) -> str:
    if isinstance(value, tuple) and value and isinstance(value[0], Record):
        fields = ", ".join(key for key in value[0] if not key.startswith("_"))
        return f"{counted(len(value), 'record')}, as in {name}.1.FIELD, with {fields}"
    if isinstance(value, Record):
        return f"({', '.join(key for key in value if not key.startswith('_'))})"
    words = "" if value is None or value == () else " ".join(key_text(value).split())
    return words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…"
