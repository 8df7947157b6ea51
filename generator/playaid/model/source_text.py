"""Text that is worked out later: formulas, and templates with `$(formula)` placeholders.

A key that is declared with one of these types is found by the checks and by exact odds with no
further code, as they walk a model's values with `sources_in`.
"""

from collections.abc import Iterator
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema

from playaid.model.validation import SCALAR_SCHEMA, Model, words
from playaid.positions import Place, Text, place_of


class SourceText(Text):
    """Text that can be the type of a model's key, and that keeps its place in its file."""

    __slots__ = ()

    @classmethod
    def read(cls, data: object) -> Self:
        return cls(words(data), place_of(data))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        as_text = core_schema.to_string_ser_schema()
        return core_schema.no_info_plain_validator_function(cls.read, serialization=as_text)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> dict[str, Any]:
        return dict(SCALAR_SCHEMA)


class Template(SourceText):
    """Words with placeholders and emphasis."""

    __slots__ = ()


class Keyword(Template):
    """A template that names something, such as a style or a file, and so is never translated."""

    __slots__ = ()


class Formula(SourceText):
    """An expression that is worked out for a value."""

    __slots__ = ()

    @classmethod
    def read(cls, data: object) -> Self:
        # YAML takes a formula that starts with a bracket for a list of its own.
        if isinstance(data, list) and all(isinstance(part, str) for part in data):
            parts = [repr(str(part)) if getattr(part, "quoted", False) else part for part in data]
            return cls(f"[{', '.join(parts)}]", place_of(data))
        if not isinstance(data, str):
            raise ValueError("expected a formula here; if it has a colon in it, put it in quotes")
        return cls(data, place_of(data))

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> dict[str, Any]:
        return {"anyOf": [dict(SCALAR_SCHEMA), {"type": "array"}]}


NO_TEXT, NO_KEYWORD, NO_FORMULA = Template(""), Keyword(""), Formula("")


def sources_in(value: object) -> Iterator[SourceText | Model]:
    """Yield the formulas, templates and nested models in one key's value, whatever its shape."""
    if isinstance(value, SourceText | Model):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from sources_in(part)


def texts_within(data: object, keys: bool = True) -> Iterator[str]:
    """Yield every string in nested data, including the keys of its mappings if `keys` is set."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from texts_within([*(data if keys else ()), *data.values()], keys)
    elif isinstance(data, list | tuple) and not isinstance(data, Place):
        for part in data:
            yield from texts_within(part, keys)
    elif isinstance(data, Model):
        yield from texts_within(list(vars(data).values()), keys)
