"""The pages that list the keys of packs, themes and games, a section for each model.

A key's type and default come from its field, and its meaning from the docstring under the field.
"""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import PlainValidator
from pydantic.fields import FieldInfo

import playaid.files.read.pack_loader  # noqa: F401 (registers every kind of step, part and block)
from playaid.files.read.theme_loader import ThemeFile
from playaid.model.aids import Part
from playaid.model.block_spec import BlockSpec, Line, Repeated
from playaid.model.card_layouts import BoxSpec, CardLayout
from playaid.model.game_file import GameFile
from playaid.model.input_type_base import InputType
from playaid.model.kind_registry import OneOfKinds
from playaid.model.pack_file import PackFile, RowKeys
from playaid.model.recipes import Step
from playaid.model.source_text import Formula
from playaid.model.validation import Model, docstring_of_each_field
from playaid.reference.markdown import anchor, code, paragraphs, table

_PLAIN_TYPES = {bool: "true or false", int: "whole number", float: "number", Formula: "formula"}


@dataclass(frozen=True)
class Section:
    page: str
    title: str
    model: type[Model]
    note: str = ""
    shared: bool = False  # its subclasses link to it, and do not list its keys again
    level: int = 2

    @property
    def link(self) -> str:
        return f"[{self.title}]({self.page}.md#{anchor(self.title)})"


def fields_of(model: type[Model]) -> dict[str, tuple[str, FieldInfo]]:
    """Return the Python name and the field of each key that a file may give the model."""
    fields = {field.alias or name: (name, field) for name, field in model.model_fields.items()}
    return {key: fields[key] for key in model.key_names()}


def models_in(annotation: Any) -> Iterator[type[Model]]:
    if inspect.isclass(annotation) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)


def _under(model: type[Model], *keys: str) -> type[Model]:
    """Return the model that is reached from `model` by following these keys."""
    for key in keys:
        model = next(models_in(fields_of(model)[key][1].annotation))
    return model


def _family(page: str, title: str, family: type[OneOfKinds], note: str) -> Iterator[Section]:
    yield Section(page, title, family, note, shared=True)
    noun = family.family.split()[-1]
    for name, kind in sorted(family.kinds.items()):
        yield Section(page, f"`{name}` {noun}", kind, level=3)


def _pack_sections() -> Iterator[Section]:
    yield Section("pack", "Pack", PackFile)
    yield Section("pack", "Print", _under(PackFile, "print"), shared=True)
    yield Section("pack", "Output", _under(PackFile, "outputs"))
    yield Section("pack", "Cover art", _under(PackFile, "cover_art"))
    note = "An aid also takes the keys of its make, which each game's page lists."
    yield Section("pack", "Aid in a pack", _under(PackFile, "aids"), note)
    note = "An aid that reads a [list](../lists.md) also takes these."
    yield Section("pack", "Reading rows", RowKeys, note)
    yield Section("pack", "Bestiary", _under(PackFile, "bestiary"))
    yield Section("pack", "Rolled evening", _under(PackFile, "evening"))
    note = "Every other key is the name of a [box](#box). A name alone is a layout to extend."
    yield Section("pack", "Card design", CardLayout, note)
    note = "A box holds text, an image, an icon or blocks. With none of them it is a plain shape."
    yield Section("pack", "Box", BoxSpec, note)
    yield Section("theme", "Theme", ThemeFile)
    for key in ("colours", "fonts", "back"):
        yield Section("theme", key.title(), _under(ThemeFile, key))


def _game_sections() -> Iterator[Section]:
    yield Section("game", "Game file", GameFile)
    for title, *keys in (
        ("Table", "tables"),
        ("About the game", "game"),
        ("Cover", "game", "cover"),
        ("Cover point", "game", "cover", "points"),
        ("Record", "records"),
        ("Rule", "rules"),
        ("Example", "examples"),
        ("Aid in a game", "aids"),
        ("Figure", "aids", "figures"),
        ("Next week", "aids", "next"),
        ("Option", "options"),
        ("Evening", "evening"),
    ):
        yield Section("game", title, _under(GameFile, *keys))
    note = "For short, write a range such as `1-12`, a list of choices, or a [type](#input-types)."
    yield Section("game", "Input", _under(GameFile, "records", "inputs"), note, shared=True)
    yield from _family("steps", "Step", Step, "Every step takes these keys.")


def _page_sections() -> Iterator[Section]:
    yield Section("parts", "Repeating", Repeated, "These apply in this order.", shared=True)
    yield from _family("parts", "Part", Part, "Every part takes these keys.")
    yield from _family("blocks", "Block", BlockSpec, "Every block takes these keys.")
    kinds = BlockSpec.kinds
    yield Section("blocks", "Line", Line, "For short, write the text alone.")
    for title, kind, *keys in (
        ("Line with an icon", "fields", "fields"),
        ("Entry", "entries", "entries"),
        ("Counter", "counters", "counters"),
        ("Step of a flow", "flow", "flow"),
        ("Tile", "tiles", "tiles"),
        ("Column", "roster", "columns"),
        ("Grid row", "grid", "grid"),
        ("Result in a key", "grid", "key"),
        ("Track", "track", "track"),
        ("Feeds", "track", "track", "feeds"),
        ("Adds", "roster", "adds"),
    ):
        yield Section("blocks", title, _under(kinds[kind], *keys))
    yield Section("maps", "Map", a_map := _under(kinds["map"], "map"))
    yield Section("maps", "Road, river or other line", _under(a_map, "roads"))
    for key in ("places", "labels", "regions", "zones", "marks", "stops", "symbols"):
        yield Section("maps", key[:-1].title(), _under(a_map, key))
    yield Section("maps", "Changes", changes := _under(kinds["map"], "changes"))
    yield Section("maps", "Added place", _under(changes, "places"))


def all_sections() -> list[Section]:
    return [*_pack_sections(), *_game_sections(), *_page_sections()]


class KeyPages:
    """Writes the sections, each with links to the sections of the models that its keys take."""

    def __init__(self) -> None:
        self.sections = {section.model: section for section in all_sections()}

    def page(self, name: str) -> str:
        return paragraphs(*(self._section(s) for s in self.sections.values() if s.page == name))

    def _section(self, section: Section) -> str:
        model = section.model
        ancestors = [self.sections[base] for base in model.__mro__[1:] if base in self.sections]
        bases = [base for base in ancestors if base.shared]
        also = f"It also takes the keys under {' and '.join(base.link for base in bases)}."
        meanings = docstring_of_each_field(model)
        rows = [
            (code(key), self._takes(field), _default(field), meanings.get(name, ""))
            for key, (name, field) in fields_of(model).items()
            if not any(_is_inherited(name, model, base.model) for base in bases)
        ]
        return paragraphs(
            f"{'#' * section.level} {section.title}",
            section.note,
            table(["Key", "Takes", "Default", "Meaning"], rows),
            also if bases and section.level == 2 else "",
        )

    def _takes(self, field: FieldInfo) -> str:
        low, high = (
            next((getattr(rule, end) for rule in field.metadata if hasattr(rule, end)), None)
            for end in ("ge", "le")
        )
        if low is not None and high is not None and field.annotation in (int, float):
            return f"{low:,} to {high:,}"
        # A mapping that is read by a function of its own may be typed in other ways.
        is_own = any(isinstance(rule, PlainValidator) for rule in field.metadata)
        if is_own and get_origin(field.annotation) is dict:
            return ""
        return self._type_in_words(field.annotation)

    def _type_in_words(self, annotation: Any) -> str:
        """Return no text for a key with a syntax of its own, which its docstring gives."""
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Literal:
            return code(*arguments)
        if origin is Annotated:
            return self._type_in_words(arguments[0])
        if origin in (Union, UnionType):
            choices = [self._type_in_words(one) for one in arguments if one is not NoneType]
            return " or ".join(filter(None, choices))
        if origin in (list, dict):
            inner = self._type_in_words(arguments[-1])
            outer = "list" if origin is list else "mapping"
            return f"{outer} of {inner}" if inner not in ("", "text") else outer
        if not inspect.isclass(annotation):
            return ""
        if issubclass(annotation, Model):
            return self.sections[annotation].link
        return _PLAIN_TYPES.get(annotation, "text" if issubclass(annotation, str) else "")


def _is_inherited(name: str, model: type[Model], base: type[Model]) -> bool:
    """Return whether `model` has the field from `base`, and has not declared it again."""
    between = [one for one in model.__mro__ if one not in base.__mro__]
    return name in base.model_fields and not any(
        name in inspect.get_annotations(c) for c in between
    )


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    if isinstance(field.default, bool):
        return code(str(field.default).lower())
    return code(field.default) if field.default and isinstance(field.default, str | int) else ""


def input_types() -> str:
    """Return the section that lists each `type` of input, with the summary of its class."""
    rows = [
        (code(name), (inspect.getdoc(kind) or "").split("\n\n")[0])
        for name, kind in InputType.by_name.items()
    ]
    return paragraphs("## Input types", table(["Type", "Meaning"], rows))
