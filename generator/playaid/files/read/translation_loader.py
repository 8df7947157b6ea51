"""Reads an edition: its language, its words, and the files that translate a pack and its game."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.language_loader import language_code, read_forms, read_language
from playaid.files.read.text.yaml_files import read_yaml
from playaid.mends import Example
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.pack_file import PackFile
from playaid.model.text.translation import FOLDER, Entry, Translation, source_key
from playaid.positions import Place, Text, place_of
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.templates import marks_in, split
from playaid.shipped import shipped

WORDS = "words"  # in a file of translations, the key of playaid's own words
SAME = "="  # the translation of a text that stays as it is, such as a name
_ENDINGS = (".yaml", ".yml")


def translation_files(folder: Path) -> dict[str, Path]:
    """Return the files that translate the pack or game in `folder`, by language."""
    files = {}
    for path in sorted((folder / FOLDER).glob("[!.]*")):
        with suppress(PlayaidError):  # `check` reports a file whose name is no language
            if path.suffix in _ENDINGS:
                files[language_code(path.stem)] = path
    return files


def read_edition(
    spec: PackFile,
    asked: str,
    folders: list[Path],
    locate: Callable[[str, Path], Path],
    problems: Problems,
) -> Translation:
    """Return the edition in the language `asked` for, or else in the pack's own.

    `folders` are the game's and then the pack's. `locate` checks a file's path within a folder.
    """
    own = code = "en"
    with problems.gather():
        own = code = language_code(spec.language) if spec.language else own
        code = language_code(asked) if asked else own
    words: dict[str, Any] = {}
    entries: dict[str, Entry] = {}
    codes: set[str] = set()
    for folder in dict.fromkeys(folders):
        codes |= set(files := translation_files(folder))
        # A region's file, such as de-AT, need only say where it differs from its language's.
        for path in filter(None, map(files.get, dict.fromkeys([code.partition("-")[0], code]))):
            with problems.gather():
                found, own_words = read_entries(locate(f"{FOLDER}/{path.name}", folder), problems)
                entries |= {key: e for key, e in found.items() if e.forms or key not in entries}
                words |= own_words
    words |= spec.words if code == own else {}
    language = read_language(Text(code, place_of(spec.language)), words, problems)
    wanted = language.base != own.partition("-")[0] or bool(entries)
    built_in = next((each for each in folders[:-1] if each.parent == shipped("tables")), None)
    return Translation(language, entries, wanted, code != own, built_in, frozenset(codes))


def hyphenate_if_fit(game: Game) -> None:
    """Turn hyphenation on, unless the pages are English or may hold another language's text."""
    if game.language.base != "en" and not game.is_foreign:
        game.translation.language = replace(game.language, hyphenates=True)


def read_entries(path: Path, problems: Problems) -> tuple[dict[str, Entry], dict[str, Any]]:
    """Return the translations in a file, and its `words`."""
    data = read_yaml(path, problems) or {}
    if not isinstance(data, dict):
        raise fault(Place(str(path)), "write each text and its translation", Example("Rain: Regen"))
    words = data.pop(WORDS) if isinstance(data.get(WORDS), dict) else {}
    entries = {}
    for source, translated in data.items():
        with problems.gather():
            entries[source_key(source)] = _entry(source, translated)
    return entries, words


def _entry(source: str, translated: Any) -> Entry:
    """Return one text's translation, which must keep the original's placeholders."""
    if isinstance(translated, dict) and not any(translated.values()):
        translated = None
    forms = read_forms(source, source if translated == SAME else translated) if translated else ()
    for _, text in forms:
        wanted, given = _fixed_parts(source), _fixed_parts(text)
        for part in given - wanted:
            raise fault(text, f"the original has no {shown(part)}; copy placeholders as they are")
        for part in wanted - given:
            raise fault(text, f"this lacks {shown(part)}; put it where the sentence needs it")
    return Entry(source, tuple((category, str(text)) for category, text in forms))


def _fixed_parts(text: str) -> Counter[str]:
    """Count a text's placeholders and marks, which a translation may move but not change."""
    try:
        placeholders = [f"$({formula})" for formula in split(text).placeholders]
    except FormulaError as error:
        raise placed(error, text) from None
    return Counter([*placeholders, *(f"[^{name}]" for name in marks_in(text))])


def translate_data(data: Any, translation: Translation) -> Any:
    """Give each text and key in a file's content its translation, changing `data` in place."""
    if not translation.wanted:
        return data
    if isinstance(data, dict):
        pairs = [[translate_data(each, translation) for each in pair] for pair in data.items()]
        data.clear()
        data.update((key, value) for key, value in pairs)
    elif isinstance(data, list):
        data[:] = [translate_data(item, translation) for item in data]
    return translation.marked(data) if isinstance(data, str) else data
