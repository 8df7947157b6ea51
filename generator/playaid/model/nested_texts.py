"""Finds the text in nested data, such as a game's specs or an aid's inputs."""

from collections.abc import Iterator

from playaid.model.validation import Model
from playaid.positions import Place


def texts_within(data: object) -> Iterator[str]:
    """Every string within the data, keys too."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from texts_within([*data, *data.values()])
    elif isinstance(data, list | tuple) and not isinstance(data, Place):
        for part in data:
            yield from texts_within(part)
    elif isinstance(data, Model):
        yield from texts_within(list(vars(data).values()))
