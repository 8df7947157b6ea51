"""Validation that keeps places, and reports in the user's terms."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from generator.reading import limits
from generator.reading.problems import (
    NOWHERE,
    Place,
    Problem,
    ProblemError,
    Problems,
    fault,
    place_of,
    shown,
    suggestion,
)
from generator.reading.values import find_name

_PLACE_KEY = "\0place"  # which no file can hold
SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}


def _words(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(
            "expected text here; if it has a colon in it or starts with a bracket, put it in quotes"
        )
    return value


# Unlike a plain `str` field, this keeps the Text and so its place.
Words = Annotated[str, PlainValidator(_words), WithJsonSchema(SCALAR_SCHEMA)]
Data = Annotated[Any, PlainValidator(lambda data: data), WithJsonSchema({})]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


def one_of(choices: Any) -> BeforeValidator:
    """For a Literal: takes any letter case, and suggests the nearest choice."""

    def choose(word: object) -> str:
        names = get_args(choices)
        if (found := find_name(word, names)) is None:
            raise ValueError(f"{shown(word)} is not a choice here; {suggestion(word, names)}")
        return found

    return BeforeValidator(choose)


_Source = Literal["rule", "ruling", "house"]
Source = Annotated[_Source, one_of(_Source)]


class Model(BaseModel):
    """Unknown keys are errors. A key's letter case does not matter, and an empty one is absent."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True
    )

    place: SkipJsonSchema[Data] = Field(NOWHERE, alias=_PLACE_KEY, exclude=True, repr=False)

    @classmethod
    @cache
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items() if name != "place"]

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        """The mapping that a bare word or list stands for."""
        return data

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, data: Any) -> Any:
        place = place_of(data)
        data = cls.from_shorthand(data)
        if not isinstance(data, dict):
            return data
        known = cls.keys()
        prepared: dict[str, Any] = {_PLACE_KEY: place}
        for key, value in data.items():
            name = key if key in known else find_name(key, known)
            if name in prepared:
                raise ValueError(f"`{name}` is given twice; keep one")
            if name is None and cls.model_config["extra"] == "forbid":
                # Travels to the report in place of the value, which is of no use there.
                prepared[key] = _Unknown(key, known)
            elif name is None or value is not None:
                prepared[name or key] = value
        return prepared


class _Unknown:
    def __init__(self, key: str, known: list[str]) -> None:
        self.key, self.known = key, known


class Versioned(Model):
    format: int = 1
    """The version of the file format."""


M = TypeVar("M", bound=Model)


def validate(model: type[M], data: Any, where: Place) -> M:
    """The model, or every problem with the data. `where` serves for data with no place."""
    _check_format(model, data)
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        raise ProblemError(*(_problem(e, data, where) for e in error.errors())) from None


def validate_rest(model: type[M], data: Any, where: Place, problems: Problems) -> M:
    """Like `validate`, but leaves out keys that are wrong, so that checking can go on."""
    _check_format(model, data)
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        problems.extend(_problem(e, data, where) for e in error.errors())
        for trail in [list(_trail(data, e["loc"])) for e in error.errors()]:
            for parent, key in trail[-1:]:
                if isinstance(parent, dict):
                    parent.pop(key, None)
    try:
        return model.model_validate(data)
    except ValidationError:
        raise ProblemError(*problems) from None


def _check_format(model: type[Model], data: Any) -> None:
    """A later format may use any keys, so nothing else is worth saying about it."""
    if issubclass(model, Versioned) and isinstance(data, dict):
        version = data.get(find_name("format", data))
        if version is not None and version != str(limits.FORMAT):
            later = isinstance(version, str) and version.isdecimal() and version.strip("0")
            raise fault(
                version,
                f"format {version} needs a newer playaid; upgrade it"
                if later
                else f"{shown(version)} is not a format; write `format: {limits.FORMAT}`",
            )


def _trail(data: Any, path: tuple[int | str, ...]) -> Iterator[tuple[Any, Any]]:
    """Each container and key on an error's path. Steps that shorthand added are passed over."""
    for step in path:
        if isinstance(data, dict) and (key := find_name(step, data)) is not None:
            yield data, key
            data = data[key]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            yield data, step
            data = data[step]


_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "dict": "keys with values, such as `name: value`",
    "model": "keys with values, such as `name: value`",
}


def _problem(error: Any, data: Any, where: Place) -> Problem:
    given, kind = error["input"], error["type"]
    if isinstance(given, _Unknown):
        mend = suggestion(given.key, given.known)
        return Problem(place_of(given.key, where), f"unknown key {shown(given.key)}; {mend}")
    place, name = place_of(data, where), "the file"
    for parent, key in _trail(data, error["loc"]):
        place = place_of(parent[key], place_of(key, place))
        name = shown(key) if isinstance(key, str) else name
    if kind == "missing":
        return Problem(place, f"{name} lacks `{error['loc'][-1]}`; add it")
    if kind == "value_error":
        return Problem(place, str(error["ctx"]["error"]))
    if expected := _EXPECTED.get(kind.split("_")[0]):
        found = f", not {shown(given)}" if isinstance(given, str) else ""
        return Problem(place, f"{name} needs {expected}{found}")
    return Problem(place, f"{name}: {error['msg'].replace('Input', 'the value')}")
