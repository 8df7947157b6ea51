"""Finds the text in nested data, such as a game's specs or an aid's inputs."""

from collections.abc import Iterator

from playaid.model.validation import Model
from playaid.positions import Place


def texts_within(data: object, keys: bool = True) -> Iterator[str]:
    """Every string within the data, with or without the keys of its mappings."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from texts_within([*(data if keys else ()), *data.values()], keys)
    elif isinstance(data, list | tuple) and not isinstance(data, Place):
        for part in data:
            yield from texts_within(part, keys)
    elif isinstance(data, Model):
        yield from texts_within(list(vars(data).values()), keys)
