"""Reads one entry under a pack's `aids`: finds what it makes, and checks its keys and inputs."""

from collections.abc import Mapping
from dataclasses import replace

from playaid.errors import fault
from playaid.files.read.designed_sheets import designed_sheet
from playaid.files.read.game_loader import common_title
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.layout_loader import LayoutLoader
from playaid.files.read.list_binder import ListBinder
from playaid.files.read.lists.row_sources import RowSource, row_keys, with_players, with_sources
from playaid.files.read.map_files import with_ground_read
from playaid.maps.sheet_maps import SheetMaps
from playaid.mends import Advice, Example, RemoveKey, UseName
from playaid.messages import shown, suggestion
from playaid.model.aids import Aid, Part
from playaid.model.pack import COMPOSED, AidRequest
from playaid.model.pack_file import AidEntry
from playaid.model.progress import PROGRESS_KEYS
from playaid.model.recipes import Step
from playaid.model.validation import validate
from playaid.model.values import Record, find_name, fold
from playaid.parts.part_kind import BlocksPart
from playaid.positions import Map


def read_request(
    aid_id: str,
    entry: AidEntry,
    binder: InputBinder,
    sheets: frozenset[str],
    layouts: LayoutLoader,
    players: object = None,
) -> AidRequest:
    """Return the aid that an entry asks for, with its inputs' values.

    `sheets` has the names of all the sheets that the pack's aids ask for, and `players` is the
    pack's key of that name.
    """
    aid = binder.game.aids.find(entry.make)
    if fold(entry.make) == COMPOSED:
        if not entry.front or find_name("layout", entry.given):
            return AidRequest(aid_id, entry, _composed(entry, binder), Record())
        title = common_title(COMPOSED, "Sheet", binder.game)
        aid = designed_sheet(entry, layouts.sides(entry), title, binder.game)
    if aid is None:
        mends = [suggestion(entry.make, [*binder.game.aids, COMPOSED])]
        if not binder.game.folder and not isinstance(mends[0], UseName):
            mends.append(Advice("name a `game` for its aids"))
        raise fault(entry.make, f"nothing to make called {shown(entry.make)}", *mends, key="make")
    aid, entry = _with_part_keys(aid, _with_inputs_first(aid, entry))
    with_party = None if _names_a_party(aid, entry, binder) else with_players(aid, entry, players)
    entry = with_party or entry
    given = with_sources(aid.inputs, entry.given, sheets)
    aid = _with_other_columns(aid, given, binder)
    if (entry.edit or entry.designed) and (key := find_name(aid.card_list, given)) and given[key]:
        given[key] = replace(RowSource.of(given[key]), edits=entry.edit, designed=entry.designed)
        entry = entry.model_copy(update={"edit": {}})
    inputs = binder.bind(
        aid.inputs,
        given,
        entry.place,
        [*AidEntry.key_names(), *row_keys(aid.inputs), *part_keys(aid)],
    )
    return AidRequest(aid_id, entry, aid, inputs, takes_players=bool(with_party))


def _with_other_columns(aid: Aid, given: Mapping[str, object], binder: InputBinder) -> Aid:
    """Return the aid with the columns of the pack's lists, where it takes any columns."""
    widened = {
        key: ListBinder(binder).with_other_columns(one, data)
        for key, one in aid.inputs.items()
        if one.other_columns and (data := given.get(find_name(key, given) or key))
    }
    return aid.model_copy(update={"inputs": aid.inputs | widened}) if widened else aid


def _names_a_party(aid: Aid, entry: AidEntry, binder: InputBinder) -> bool:
    """Whether the entry names an aid that keeps a party. Raise if it lists a party as well."""
    for key, given in entry.given.items():
        declared = aid.inputs.get(find_name(key, aid.inputs) or "")
        other = binder.game.aids.find(declared.aid) if declared and given else None
        if other and other.party:
            if aid.party_input and entry.given.get(find_name(aid.party_input, entry.given) or ""):
                raise fault(key, f"give {shown(key)} or `{aid.party_input}`, not both")
            return True
    return False


def _with_inputs_first(aid: Aid, entry: AidEntry) -> AidEntry:
    """Return the entry with a key such as `seed` among its inputs, if the aid has that input."""
    for key in ("front", "seed", *map(fold, PROGRESS_KEYS)):
        if getattr(entry, key) and find_name(key, aid.inputs):
            given = entry.given | {key: getattr(entry, key)}
            unset = AidEntry.model_fields[key].default
            entry = entry.model_copy(update={"given": given, key: unset})
    return entry


def _composed(entry: AidEntry, binder: InputBinder) -> Aid:
    """Return the aid for `make: sheet`, whose blocks are typed in the pack."""
    maps = SheetMaps(lambda data: with_ground_read(data, binder.locate, binder.problems))
    part = validate(Part, maps.sheet(entry.given), entry.place)
    if isinstance(part, BlocksPart) and not part.blocks:
        raise fault(entry, "a sheet needs `blocks`", Example("- text: Hello"), key="blocks")
    if maps.handouts and entry.audience == "referee":
        raise fault(
            entry,
            "an aid for the referee only would keep the map's `handout` back",
            RemoveKey("audience"),
        )
    return Aid.model_construct(
        title=common_title(COMPOSED, "Sheet", binder.game),
        steps={name: validate(Step, step, entry.place) for name, step in maps.steps.items()},
        parts=[part, *(validate(Part, sheet, entry.place) for sheet in maps.handouts)],
    )


def part_keys(aid: Aid) -> list[str]:
    """Return the keys of the aid's parts that a pack may set, such as `landscape` for cards.

    A key that has the name of one of the aid's inputs means that input, and is left out.
    """
    keys = dict.fromkeys(key for part in aid.parts for key in part.pack_keys)
    return [key for key in keys if not find_name(key, aid.inputs)]


def _with_part_keys(aid: Aid, entry: AidEntry) -> tuple[Aid, AidEntry]:
    """Return the aid with the entry's part keys applied, and the entry without them."""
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
