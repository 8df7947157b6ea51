"""Reads a pack's `language` and `words`."""

from collections.abc import Mapping

from playaid.errors import Problems, fault
from playaid.mends import Advice, Mend, RunCommand, UseName
from playaid.messages import counted, nearest, shown, suggestion
from playaid.model.rolls.ranges import listed
from playaid.model.text.language import (
    ENGLISH,
    PLACEHOLDER,
    SHIPPED,
    Forms,
    Language,
    forms_of,
    locale_of,
    shipped_words,
)
from playaid.model.values import find_name, fold

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def language_code(typed: str) -> str:
    """Return the tag for `DE`, `de_at`, `German` or `Deutsch`. Raise if it is no language."""
    if (tag := typed.strip().lower()) in SHIPPED:
        return tag
    from babel import UnknownLocaleError

    names = _language_names()
    try:
        locale = locale_of(names.get(fold(typed), typed.strip().replace("_", "-")))
    except (ValueError, UnknownLocaleError):
        likely = nearest(typed, names, cutoff=0.75)
        code = Advice("write a code such as de or pt-BR")
        mend = UseName(typed, names[likely]) if likely else code
        raise fault(typed, f"no language called {shown(typed)}", mend) from None
    return str(locale).replace("_", "-")


def _language_names() -> dict[str, str]:
    """Return each language's code by its English name, and a shipped one's by its own name too."""
    english = {fold(name): code for code, name in locale_of("en").languages.items()}
    own = {fold(locale_of(code).languages[code]): code for code in SHIPPED}
    return {name: code.replace("_", "-") for name, code in (english | own).items()}


def shipped_language(typed: str) -> Language:
    """Return the language, or raise if playaid does not have its own words in it."""
    language = Language(language_code(typed))
    if language.base not in SHIPPED:
        raise fault(typed, f"playaid has no words in {shown(typed)}; choose from {listed(SHIPPED)}")
    return language


def read_language(typed: str, words: Mapping[str, object], problems: Problems) -> Language:
    """Return the language, with the user's `words` in place of playaid's own."""
    code = "en"
    own: dict[str, Forms] = {}
    with problems.gather():
        code = language_code(typed) if typed else code
    for key, word in words.items():
        with problems.gather():
            if (name := find_name(key, shipped_words())) is None:
                raise fault(key, f"no word called {shown(key)}", _word_suggestion(key))
            own[name] = ()  # so that a wrong one is not called missing as well
            own[name] = _forms(key, word, shipped_words()[name]["en"])
    language = Language(code, tuple((name, forms) for name, forms in own.items() if forms))
    missing = [name for name in shipped_words() if name not in own]
    if missing and language.base not in SHIPPED:
        problems.note(
            typed,
            f"playaid has no words in {shown(typed)}, and `words` lacks "
            f"{counted(len(missing), 'word')}, which will print in English: {listed(missing, 12)}",
            RunCommand("list words", "prints them all, to translate"),
        )
    return ENGLISH if language == ENGLISH else language


def _word_suggestion(key: str) -> Mend:
    """Suggest the word whose name or printed text is most like `key`."""
    by_text = {
        text: name
        for name, languages in shipped_words().items()
        for forms in languages.values()
        for _, text in forms
    }
    known = by_text | {name: name for name in shipped_words()}
    likely = nearest(key, known)
    return UseName(key, known[likely]) if likely else RunCommand("list words", "prints them all")


def read_forms(key: str, word: object) -> Forms:
    """Return the forms of a word that is typed as one text, or as one for each plural category."""
    texts = list(word.values()) if isinstance(word, dict) else [word]
    if not isinstance(word, str | dict) or not all(t and isinstance(t, str) for t in texts or [""]):
        raise fault(key, f"{shown(key)} needs its text; if that has a colon or comma, quote it")
    for category in word if isinstance(word, dict) else ():
        if category not in _CATEGORIES:
            mend = suggestion(category, _CATEGORIES)
            raise fault(category, f"{shown(category)} is not a plural form", mend)
    return forms_of(word)


def _forms(key: str, word: object, english: Forms) -> Forms:
    """Return the forms of a user's word, checked against the `english` ones."""
    forms = read_forms(key, word)
    if isinstance(word, dict) and len(english) == 1:
        raise fault(key, f"{shown(key)} depends on no count, so give it one text")
    known = sorted({name for _, text in english for name in PLACEHOLDER.findall(text)})
    for _, text in forms:
        _check_placeholders(key, text, known, counts=len(english) > 1)
    return tuple((str(category), str(text)) for category, text in forms)


def _check_placeholders(key: str, text: str, known: list[str], counts: bool) -> None:
    """Refuse a text whose placeholders differ from the `known` ones.

    Only the count may be left out, as a plural form can say it in words.
    """
    used = PLACEHOLDER.findall(text)
    if text.count("$(") > len(used):
        raise fault(text, f"a placeholder in {shown(key)} is not whole; write it like `$(name)`")
    for name in used:
        if name not in [*known, *["count"] * counts]:
            raise fault(text, f"{shown(key)} has no `$({name})`", suggestion(name, known))
    for name in known:
        if name not in used and not (counts and name == "count"):
            raise fault(text, f"{shown(key)} needs `$({name})` in it, or that would be lost")
