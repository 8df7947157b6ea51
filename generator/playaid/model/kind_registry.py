"""The base of models that come in kinds, where a key such as `roll` says which kind is meant."""

from functools import cache
from typing import Any, ClassVar, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from playaid.model.validation import Model
from playaid.model.values import find_name
from playaid.positions import Map, place_of


class OneOfKinds(Model):
    """The base of a family of models, which validates data as whichever kind it is.

    The family's class sets `family` and an empty `kinds`. Each kind is a subclass that names its
    key, as in `class RollStep(Step, kind="roll")`. That is all that there is to register.
    """

    family: ClassVar[str]  # as messages name one, such as "a step"
    kinds: ClassVar[dict[str, type[Any]]]
    kind: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str = "", **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if kind:
            cls.kind, cls.kinds[kind] = kind, cls

    @classmethod
    def all_keys(cls) -> list[str]:
        """Return the keys of every kind in the family."""
        kinds: list[Any] = list(cls.kinds.values())
        return _keys_of(*kinds)

    @classmethod
    def likely_keys(cls) -> list[str]:
        return cls.key_names() if cls.kind else cls.all_keys()

    @classmethod
    def default_kind(cls, given: list[str]) -> str | None:
        """Return the kind of a mapping whose keys name no kind, or None if that is an error."""
        return None

    @classmethod
    def is_so_anyway(cls, key: str, value: object) -> bool:
        """Return whether another kind's key only asks for what this kind always does."""
        return False

    @model_validator(mode="wrap")
    @classmethod
    def _as_its_kind(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if cls.kind or not isinstance(mapping := cls.from_shorthand(data), dict):
            return validate(data)
        known = cls.all_keys()
        names = {key: find_name(key, known) for key in mapping}
        given = {name: mapping[k] for k, name in names.items() if name and mapping[k] is not None}
        if (kind := cls.kind_of(given)) is None:
            # A mistyped key says more than a list of all the kinds would.
            validate(_kept(mapping, [key for key, name in names.items() if not name], data))
            raise ValueError(f"{cls.family} needs one of: {', '.join(cls.kinds)}")
        chosen: type[Self] = cls.kinds[kind]
        for name, value in [*given.items()]:
            if chosen.is_so_anyway(name, value):
                del given[name]
            elif name not in chosen.key_names():
                takers = [other for other, model in cls.kinds.items() if name in model.key_names()]
                raise ValueError(f"`{name}` goes with {' or '.join(takers)}, not {kind}; remove it")
        wanted = [key for key, name in names.items() if not name or name in given]
        return chosen.model_validate(_kept(mapping, wanted, data))

    @classmethod
    def kind_of(cls, given: dict[str, Any]) -> str | None:
        """Return the kind that a mapping's keys name. Raise if they name two."""
        named = [name for name in given if name in cls.kinds]
        # One kind's name may be a key of another, as `repeat` has `steps`.
        named = [n for n in named if {*named} <= {*cls.kinds[n].key_names()}][:1] or named
        if len(named) > 1:
            raise ValueError(f"{cls.family} takes `{named[0]}` or `{named[1]}`, not both; split it")
        return named[0] if named else cls.default_kind([*given])


@cache
def _keys_of(*kinds: type[Model]) -> list[str]:
    return list(dict.fromkeys(key for kind in kinds for key in kind.key_names()))


def _kept(mapping: dict[str, Any], keys: list[str], typed: object) -> Map:
    """Return a mapping with only these keys, at the place where `typed` stands."""
    kept = Map((key, mapping[key]) for key in keys)
    kept.place = place_of(typed)
    return kept
