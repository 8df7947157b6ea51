"""JSON Schemas, so that editors complete and check files as they are typed.

They ship in `tables/schemas`. After a change to a format or to a game's aids, write them anew with
`make schemas`; a test fails until then.
"""

import json
from pathlib import Path
from typing import Any

from playaid.files.read.aid_requests import part_keys
from playaid.files.read.game_loader import built_in_games
from playaid.files.read.lists.row_sources import row_keys
from playaid.files.read.theme_loader import ThemeFile
from playaid.model.aids import Part
from playaid.model.block_spec import BlockSpec
from playaid.model.game import Game
from playaid.model.game_file import GameFile, TableFile
from playaid.model.input_type_base import Schema, mapping_schema
from playaid.model.kind_registry import OneOfKinds
from playaid.model.pack import COMPOSED
from playaid.model.pack_file import AidEntry, PackFile, RowKeys
from playaid.model.recipes import Step
from playaid.model.validation import Model
from playaid.services.loading import open_game
from playaid.shipped import shipped

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_made: dict[type[Model], Schema] = {}


def schema_path(kind: str, game_id: str = "") -> Path:
    """Where the schema of a kind of file is kept; with `game_id`, that of the game's packs."""
    name = ".".join(filter(None, [game_id, kind]))
    return shipped("tables").resolve() / "schemas" / f"{name}.schema.json"


def all_schemas() -> dict[Path, str]:
    """The text of every schema, by its path."""
    schemas = {
        schema_path("tables"): _of_model(TableFile),
        schema_path("game"): _of_model(GameFile),
        schema_path("theme"): _of_model(ThemeFile),
        schema_path("pack"): _any_pack(),
    }
    for name, folder in built_in_games().items():
        schemas[schema_path("pack", name)] = _game_pack(open_game(folder))
    return {
        path: json.dumps({"$schema": _DRAFT, **schema}, ensure_ascii=False) + "\n"
        for path, schema in schemas.items()
    }


def _from_pydantic(model: type[Model]) -> Schema:
    """A copy that may be changed. Each is made once, as that is slow and every game asks for it."""
    if model not in _made:
        _made[model] = model.model_json_schema()
    schema: Schema = _tidied(_made[model])
    return schema


def _of_model(model: type[Model]) -> Schema:
    schema = _from_pydantic(model)
    for family in (Step, Part, BlockSpec):
        if family.__name__ in schema.get("$defs", {}):
            _add_kinds(schema["$defs"], family)
    return schema


def _add_kinds(definitions: Schema, family: type[OneOfKinds]) -> None:
    """Gives a family's definition the keys of all its kinds, so that an editor offers each.

    A key that several kinds have, such as `style`, takes whatever any of them takes.
    """
    definition = definitions[family.__name__]
    meanings: dict[str, list[Schema]] = {}
    for kind in family.kinds.values():
        schema = _from_pydantic(kind)
        for name, part in schema.pop("$defs", {}).items():
            definitions.setdefault(name, part)
        for key, part in schema.get("anyOf", [schema])[-1]["properties"].items():
            if part not in meanings.setdefault(key, []):
                meanings[key].append(part)
    definition.get("anyOf", [definition])[-1]["properties"] |= {
        key: {"anyOf": parts} if parts[1:] else parts[0] for key, parts in meanings.items()
    }


def _tidied(schema: Any) -> Any:
    """Without pydantic's made-up titles; and a key left empty is as good as left out."""
    if isinstance(schema, list):
        return [_tidied(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    tidy = {k: _tidied(v) for k, v in schema.items() if k != "title" or not isinstance(v, str)}
    return tidy | ({"type": ["object", "null"]} if tidy.get("type") == "object" else {})


def _any_pack() -> Schema:
    """For a game that it cannot know, any make and any inputs pass."""
    schema = _of_model(PackFile)
    entry = schema["$defs"][AidEntry.__name__]
    del entry["additionalProperties"]
    schema["$defs"][Part.__name__] = part = _of_model(Part)
    schema["$defs"] |= part.pop("$defs", {})
    for family in (Part, BlockSpec):
        _add_kinds(schema["$defs"], family)
    # A sheet that is designed as boxes takes a roster.
    roster = {"from": True, **_of_model(RowKeys)["properties"]}
    columns = {"anyOf": [part["properties"]["columns"], roster["columns"]]}
    entry["allOf"] = [
        _when_made(COMPOSED, roster | part["properties"] | {"columns": columns}, entry),
        *_makes(open_game(None), entry),
    ]
    return schema


def _game_pack(game: Game) -> Schema:
    schema = _any_pack()
    entry = schema["$defs"][AidEntry.__name__]
    entry["properties"]["make"] = {"enum": [*game.aids, COMPOSED]}
    entry["allOf"][1:] = _makes(game, entry)
    schema["properties"]["options"] = mapping_schema(game.options, game)
    return schema


def _makes(game: Game, entry: Schema) -> list[Schema]:
    further = _of_model(RowKeys)["properties"]
    for kind in (kind for kind in Part.kinds.values() if kind.pack_keys):
        further = _of_model(kind)["properties"] | further
    makes = []
    for name, aid in game.aids.items():
        keys = {key: further[key] for key in [*row_keys(aid.inputs), *part_keys(aid)]}
        makes.append(_when_made(name, mapping_schema(aid.inputs, game)["properties"] | keys, entry))
    return makes


def _when_made(make: str, properties: Schema, entry: Schema) -> Schema:
    common = dict.fromkeys(entry["properties"], True)
    return {
        "if": {"properties": {"make": {"const": make}}, "required": ["make"]},
        "then": {"properties": properties | common, "additionalProperties": False},
    }
