"""Keeps translations up to date: finds missing and stale entries, and writes files to fill in."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from playaid.atomic import locked, write_atomically
from playaid.compose.own_texts import OwnText, is_games, own_texts, untranslated
from playaid.compose.translated_texts import (
    Originals,
    originals_by_translation,
    outdated,
    translated_texts,
)
from playaid.errors import PlayaidError, Problem, Problems, fault
from playaid.files.read.language_loader import language_code
from playaid.files.read.text.text_files import read_text
from playaid.files.read.translation_loader import read_entries, translation_files
from playaid.files.write.yaml_text import always, block
from playaid.mends import Advice, Message, RunCommand
from playaid.messages import nearest, shown
from playaid.model.pack import Pack
from playaid.model.text.language import Language, locale_of, shipped_words
from playaid.model.text.translation import FOLDER, source_key
from playaid.positions import Place, Text, place_of
from playaid.services.finding_packs import packs_in
from playaid.services.loading import open_pack

_HEAD = """\
# Each text as it is typed, and then its translation. One that is left empty prints as typed.
# "=" says that a text, such as a name, needs no translation.
# Copy every $(placeholder) and [^mark] as it is, to where the sentence needs it.
# For a Markdown file, give the name of the file that holds its translation.
"""


def other_editions(pack: Pack) -> list[str]:
    """Return the other languages for which the pack, its game or its lists have translations."""
    translation = pack.game.translation
    codes = translation.codes | set(map(language_code, translation.listed_codes))
    return sorted(codes - {translation.language.code})


def stale_entries(pack: Pack) -> Iterator[Problem]:
    """Yield a note for each translation whose text no pack beside its file still has."""
    for folder in _translation_folders(pack):
        files = translation_files(folder)
        for path in sorted({*(folder / FOLDER).glob("[!.]*")} - {*files.values()}):
            mend = "name it for its language, such as de.yaml"
            yield Problem(Place(str(path)), f"this file is not read as a translation; {mend}")
        known = _texts_around(pack, folder) if files else None
        for path in files.values() if known else ():
            entries = read_entries(path, Problems())[0]
            waiting = [key for key in known or () if not (key in entries and entries[key].forms)]
            for key, entry in entries.items():
                if key not in (known or ()):
                    yield _stale(entry.source, waiting)


def _stale(source: str, waiting: list[str]) -> Problem:
    likely = nearest(source_key(source), waiting)
    mend = f"if it has become {shown(likely)}, bring it up to date" if likely else "delete it"
    return Problem(place_of(source), f"nothing has the text {shown(source)} any more; {mend}")


def outdated_translations(edition: Pack) -> Iterator[Problem]:
    """Yield a note for each translated cell or Markdown file whose original has changed since."""
    if present := originals_by_translation(translated_texts(edition)):
        code = edition.game.language.code
        accept = f"translate {edition.path} {code} --accept"
        mends = Advice("revise it"), RunCommand(accept, "says that all such are still right")
        for translation, wrong in outdated(_remembered(edition).get(code, {}), present):
            yield Problem(place_of(translation), Message(wrong, *mends))


def remember_originals(edition: Pack, accept: bool = False) -> None:
    """Keep the original of each translated cell and Markdown file, in a file beside the pack.

    A translation that is out of date keeps its old original, unless `accept` says that it is right.
    """
    if not (present := originals_by_translation(translated_texts(edition))):
        return
    code, path = edition.game.language.code, _originals_file(edition)
    # A pack may lie in a folder that cannot be written.
    with suppress(OSError), locked(path):
        known = _remembered(edition)
        stale = [] if accept else outdated(known.get(code, {}), present)
        present |= {translation: known[code][translation] for translation, _ in stale}
        if present != known.get(code):
            text = json.dumps(known | {code: present}, ensure_ascii=False, indent=1, sort_keys=True)
            write_atomically(path, f"{text}\n".encode())


def _originals_file(pack: Pack) -> Path:
    return pack.path.with_name(f"{pack.name}.translated.lock")


def _remembered(pack: Pack) -> dict[str, Originals]:
    """Return the originals that the pack's translations were made from, by language."""
    if not (path := _originals_file(pack)).is_file():
        return {}
    try:
        return TypeAdapter(dict[str, Originals]).validate_json(read_text(path))
    except ValidationError:
        raise fault(Place(str(path)), "playaid did not write this; restore or delete it") from None


def _translation_folders(pack: Pack) -> list[Path]:
    """Return the folders that may hold the pack's translations: its game's, and then its own."""
    own_game = None if pack.game.translation.english_game else pack.game.folder
    return list({f.resolve(): f for f in filter(None, [own_game, pack.path.parent])}.values())


def _texts_around(pack: Pack, folder: Path) -> set[str] | None:
    """Return the texts of this pack and of every pack in the folder.

    Return None if one of them cannot be read, since it might hold any text.
    """
    try:
        others = [open_pack(path) for path in packs_in(folder) if not path.samefile(pack.path)]
    except PlayaidError:
        return None
    return {source_key(each.text) for one in (pack, *others) for each in own_texts(one)}


def add_missing(pack: Pack) -> dict[Path, int]:
    """Append an empty entry for each untranslated text, and return how many each file gained."""
    translation, folders = pack.game.translation, _translation_folders(pack)
    by_folder: dict[Path, list[OwnText]] = defaultdict(list)
    for each in untranslated(pack):
        if source_key(each.text) not in translation.entries:
            by_folder[folders[0 if is_games(each, pack.game) else -1]].append(each)
    added = {}
    for folder, texts in by_folder.items():
        code = translation.language.code
        path = translation_files(folder).get(code, folder / FOLDER / f"{code}.yaml")
        with locked(path):
            # Another command may have added some since the pack was read.
            there = read_entries(path, Problems())[0] if path.is_file() else {}
            if new := [each for each in texts if source_key(each.text) not in there]:
                before = read_text(path).rstrip("\n") + "\n" if path.is_file() else _HEAD
                write_atomically(path, (before + _lines(new, translation.language)).encode())
                added[path] = len(new)
    return added


def _lines(texts: list[OwnText], language: Language) -> str:
    """Return empty entries for the texts, grouped under the name of the file that each is from."""
    by_file: dict[str, list[str]] = defaultdict(list)
    forms = dict.fromkeys(_categories(language), "")
    for each in texts:
        line = block({each.text.strip(): forms if each.counted else ""}, always) + "\n"
        by_file[Path(place_of(each.text).file).name or "Labels"].append(line)
    return "".join(f"\n# {file}\n{''.join(lines)}" for file, lines in by_file.items())


def _categories(language: Language) -> list[str]:
    """Return the language's plural categories for whole numbers, in the order they first occur."""
    return list(dict.fromkeys(map(locale_of(language.code).plural_form, range(1, 200))))


def words_as_yaml(code: str) -> str:
    """Return playaid's own words in this language, or else English, as YAML for a pack."""
    words: dict[str, object] = {}
    for name, forms in Language(language_code(code)).words.items():
        texts = {category: Text(text, quoted=True) for category, text in forms}
        counted = len(shipped_words()[name]["en"]) > 1 and len(forms) > 1
        words[name] = texts if counted else next(iter(texts.values()))
    return block({"words": words}, lambda keys, _: len(keys) > 1)
