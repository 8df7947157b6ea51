"""Validates YAML with pydantic, keeping each word's place and reporting errors in plain words."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar, get_args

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

from playaid.errors import PlayaidError, Problem, Problems, fault
from playaid.mends import Advice, Example, Message, RemoveKey, SetKey, UseName
from playaid.messages import for_unknown_key, nearest, shown, suggestion
from playaid.model import limits
from playaid.model.values import find_name
from playaid.positions import NOWHERE, Place, place_of

SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}


def words(value: object) -> str:
    """Return `value` if it is text, and refuse a list or a mapping."""
    if not isinstance(value, str):
        raise ValueError(
            "expected text here; if it has a colon in it or starts with a bracket, put it in quotes"
        )
    return value


# Unlike a plain `str` field, this keeps the Text and so its place.
Words = Annotated[str, PlainValidator(words), WithJsonSchema(SCALAR_SCHEMA)]
Data = Annotated[Any, PlainValidator(lambda data: data), WithJsonSchema({})]
Several = Annotated[
    list[Words],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    WithJsonSchema({"type": ["array", "string"], "items": SCALAR_SCHEMA}),
]


def one_of(choices: Any) -> BeforeValidator:
    """Return a validator for a Literal that takes any letter case and suggests a near choice."""

    def choose(word: object) -> str:
        names = get_args(choices)
        if (found := find_name(word, names)) is None:
            raise ValueError(
                Message(f"{shown(word)} is not a choice here", suggestion(word, names))
            )
        return found

    return BeforeValidator(choose)


_Source = Literal["rule", "ruling", "house"]
Source = Annotated[_Source, one_of(_Source)]


class Model(BaseModel):
    """Unknown keys are errors. A key's letter case does not matter, and an empty one is absent."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    shorthand: ClassVar[dict[str, Any] | None] = None  # the schema of what from_shorthand takes

    # No file can hold this key.
    place: SkipJsonSchema[Data] = Field(default=NOWHERE, alias="\0place", exclude=True, repr=False)

    @classmethod
    @cache
    def key_names(cls) -> list[str]:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        return [key for key in keys if not key.startswith("\0")]

    @classmethod
    def likely_keys(cls) -> list[str]:
        """Return the keys to suggest in place of an unknown one."""
        return cls.key_names()

    @classmethod
    def _home_of(cls, key: str) -> str:
        """Return the key whose own keys include this one, or nothing."""
        for name, field in cls.model_fields.items():
            inner = field.annotation
            is_model = isinstance(inner, type) and issubclass(inner, Model)
            if inner and is_model and find_name(key, inner.key_names()):
                return field.alias or name
        return ""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        """Expand a bare word or list into the mapping that it stands for."""
        return data

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        """Add each key's help to the schema, and the shorthand as another way to write it."""
        schema = handler(core_schema)
        full = handler.resolve_ref_schema(schema)
        keys = full.get("properties", {})
        for name, help_text in docstring_of_each_field(cls).items():
            if (field := cls.model_fields.get(name)) and (key := field.alias or name) in keys:
                keys[key]["description"] = help_text
        if cls.shorthand and "anyOf" not in full:
            long = dict(full)
            full.clear()
            full["anyOf"] = [cls.shorthand, long]
        return schema

    def only_one(self, kinds: tuple[str, ...], what: str) -> str:
        """Return which one of the keys `kinds` is given. Raise unless there is exactly one."""
        given = [kind for kind in kinds if kind in self.model_fields_set]
        if len(given) > 1:
            raise ValueError(f"{what} takes `{given[0]}` or `{given[1]}`, not both; split it")
        if not given:
            raise ValueError(f"{what} needs one of: {', '.join(kinds)}")
        return given[0]

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, data: Any) -> Any:
        place = place_of(data)
        data = cls.from_shorthand(data)
        if not isinstance(data, dict):
            return data
        known = cls.key_names()
        prepared: dict[str, Any] = {"\0place": place}
        for key, value in data.items():
            name = key if key in known or key.startswith("\0") else find_name(key, known)
            if name in prepared:
                raise ValueError(f"`{name}` is given twice; keep one")
            if name is None:
                # Travels to the report in place of the value, which is of no use there.
                prepared[key] = _Unknown(key, cls.likely_keys(), value is None, cls._home_of(key))
            elif value is not None:
                prepared[name] = value
        return prepared


class _Unknown(NamedTuple):
    """A key that the model does not have, on its way to the error report."""

    key: str
    known: list[str]
    empty: bool
    home: str  # the key that it belongs under, if it is only at the wrong depth


class Versioned(Model):
    """The base of a whole file's model."""

    format: int = 1
    """The version of the file format."""


M = TypeVar("M", bound=Model)


def validate(model: type[M], data: Any, where: Place) -> M:
    """Return the data as a `model`, or raise all its problems.

    `where` is the place to report if the data has none.
    """
    _check_format(model, data)
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        raise PlayaidError(*_problems(error, data, where)) from None


def validate_rest(model: type[M], data: Any, where: Place, problems: Problems) -> tuple[M, bool]:
    """Like `validate`, but report wrong keys and go on, after mending them or leaving them out.

    Also return whether nothing else was lost. If it was, names may seem unknown only because of
    that.
    """
    _check_format(model, data)
    for attempt in range(6):
        try:
            return model.model_validate({} if data is None else data), attempt < 2
        except ValidationError as error:
            if not attempt:
                problems.extend(_problems(error, data, where))
            trails = [(e["input"], list(_trail(data, e["loc"]))) for e in _causes(error)]
            for given, trail in trails:
                for parent, key in [step for step in trail if isinstance(step[0], dict)][-1:]:
                    value = parent.pop(key, None)
                    if (meant := _meant(given)) and not find_name(meant, parent):
                        parent[meant] = value
    raise PlayaidError(*problems)


def _meant(given: object) -> str | None:
    """Return the known key that an unknown one is close enough to be read as, or None."""
    return nearest(given.key, given.known, cutoff=0.8) if isinstance(given, _Unknown) else None


def _causes(error: ValidationError) -> list[Any]:
    """Return pydantic's errors, without those for keys that are missing only by being mistyped."""
    errors = error.errors()
    mistyped = {(*e["loc"][:-1], _meant(e["input"])) for e in errors}
    return [e for e in errors if e["type"] != "missing" or e["loc"] not in mistyped]


def _problems(error: ValidationError, data: Any, where: Place) -> list[Problem]:
    return [_problem(cause, data, where) for cause in _causes(error)]


def _check_format(model: type[Model], data: Any) -> None:
    """Refuse a file of another format at once, as a later format may use any keys."""
    if issubclass(model, Versioned) and isinstance(data, dict):
        version = data.get(find_name("format", data))
        if version is not None and version != str(limits.FORMAT):
            later = isinstance(version, str) and version.isdecimal() and version.strip("0")
            raise fault(
                version,
                f"format {version} needs a newer playaid; upgrade it"
                if later
                else Message(
                    f"{shown(version)} is not a format", SetKey(("format",), str(limits.FORMAT))
                ),
            )


def _trail(data: Any, path: tuple[int | str, ...]) -> Iterator[tuple[Any, Any]]:
    """Yield each container and key on an error's path, skipping steps that a shorthand added."""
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
}
_LIST, _MAPPING = ("a list", "[a, b]"), ("keys with values", "name: value")
_SHAPES = {"list": _LIST, "tuple": _LIST, "dict": _MAPPING, "model": _MAPPING}


def _problem(error: Any, data: Any, where: Place) -> Problem:
    given, kind = error["input"], error["type"]
    if isinstance(given, _Unknown):
        return Problem(place_of(given.key, where), _unknown_key(given))
    place, last_key = place_of(data, where), ""
    for parent, key in _trail(data, error["loc"]):
        place = place_of(parent[key], place_of(key, place))
        last_key = key if isinstance(key, str) else last_key
    at_fault = error["loc"][-1] if kind == "missing" else last_key
    name = shown(last_key) if last_key else "the file"
    return Problem(place, Message(_what_is_wrong(error, name), key=at_fault))


def _unknown_key(given: _Unknown) -> Message:
    mends = for_unknown_key(given.key, given.known)
    if given.home:
        mends = [Advice(f"put it under {shown(given.home)}"), RemoveKey(given.key)]
    elif given.empty and not isinstance(mends[0], UseName):
        when = "if it is the rest of a text with a comma in it"
        mends = [Advice("put that text in quotes", when=when)]
    return Message(f"unknown key {shown(given.key)}", *mends, key=given.key)


def _what_is_wrong(error: Any, name: str) -> str:
    """Word one of pydantic's errors. `name` is the last key on the way to the value."""
    given, kind = error["input"], error["type"]
    if kind == "missing" and name == shown(error["loc"][-1]):
        return f"{name} is empty; fill it in"
    if kind == "missing":
        return f"{name} lacks `{error['loc'][-1]}`; add it"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    found = f", not {shown(given)}" if isinstance(given, str) else ""
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"{name} needs {expected}{found}"
    if shape := _SHAPES.get(kind.split("_")[0]):
        words, example = shape
        return Message(f"{name} needs {words}{found}", Example(example))
    return f"{name}: {error['msg'].replace('Input', 'the value')}"


def docstring_of_each_field(model: type) -> dict[str, str]:
    """Return the docstring under each field of `model`, which is the help that editors show.

    pydantic can collect these, but it would parse every model's source each time that a command
    starts, and only the JSON Schemas need them.
    """
    found: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith("playaid."):
            [definition] = ast.parse(textwrap.dedent(inspect.getsource(base))).body
            assert isinstance(definition, ast.ClassDef)
            for statement, following in pairwise([*definition.body, None]):
                if isinstance(statement, ast.AnnAssign):
                    found[ast.unparse(statement.target)] = _docstring(following)
    return {name: text for name, text in found.items() if text}


def _docstring(statement: ast.stmt | None) -> str:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return inspect.cleandoc(str(statement.value.value))
    return ""
