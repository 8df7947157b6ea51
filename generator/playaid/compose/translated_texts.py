"""Pairs originals with the translations that do not name them: lists' cells and Markdown files.

An entry of `translations/CODE.yaml` holds its original, so a change to that shows by itself. These
show one only against an earlier list of the pairs.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from playaid.digest import digest
from playaid.files.read.text.text_files import read_text
from playaid.messages import shown
from playaid.model.pack import Pack
from playaid.positions import Place, Text, place_of

Originals = Mapping[str, list[str]]  # by their translation

_VERSION = re.compile(r"#[0-9a-f]{64}$")  # follows a file's name, and is a digest of its words


def translated_texts(pack: Pack) -> list[tuple[str, str]]:
    """Return each such original of this edition, with its translation. Both know their places."""
    translation = pack.game.translation
    pairs = list(translation.listed_pairs)
    for name, entry in translation.entries.items():
        if entry.forms and name.lower().endswith((".md", ".markdown")):
            folder = Path(place_of(entry.source).file).parent.parent
            names = name, entry.forms[0][1]
            if len(set(names)) > 1 and all(_lies_in(folder, each) for each in names):
                pairs.append((_versioned(folder, names[0]), _versioned(folder, names[1])))
    return pairs


def _lies_in(folder: Path, name: str) -> bool:
    path = (folder / name).resolve()
    return path.is_relative_to(folder.resolve()) and path.is_file()


def _versioned(folder: Path, name: str) -> Text:
    """Return the file's name with a digest of its words, however their lines are broken."""
    words = " ".join(read_text(folder / name).split())
    return Text(f"{name}#{digest(words)}", Place(str(folder / name)))


def originals_by_translation(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Return the originals of each translation, in an order that moving a row does not change."""
    found: dict[str, list[str]] = {}
    for original, translation in sorted(set(pairs)):
        found.setdefault(translation, []).append(original)
    return found


def outdated(
    earlier: Originals, present: Originals, quoted: Callable[[str], str] = shown
) -> Iterator[tuple[str, str]]:
    """Yield each translation that has stayed while its original changed, with a message."""
    for translation, originals in present.items():
        known = earlier.get(translation, originals)
        gone, new = {*known} - {*originals}, sorted({*originals} - {*known})
        if gone and new:
            own, original = (quoted(_VERSION.sub("", text)) for text in (translation, new[0]))
            yield translation, f"the translation {own} is out of date, as {original} has changed"
