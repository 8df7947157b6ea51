"""The lists in templates/words are whole, and agree with the code that prints them."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from playaid.model.text.language import ENGLISH, PLACEHOLDER, SHIPPED, shipped_words
from playaid.model.values import fold
from playaid.services.loading import open_game

ROOT = Path(__file__).parents[3]
# A name, or a choice of two, as the first thing given to `say`.
SAID = re.compile(r"""\bsay\(\s*['"]+(\w+)['"]+(?: if [^\n]*? else ['"]+(\w+)['"])?""")


@pytest.fixture(scope="module")
def source():
    files = [*ROOT.glob("generator/**/*.py"), *ROOT.glob("templates/**/*.html")]
    files += [*ROOT.glob("templates/layouts/*.yaml"), *ROOT.glob("tables/*.yaml")]
    files += ROOT.glob("tables/any-game/**/*.yaml")
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def placeholders(text):
    return set(PLACEHOLDER.findall(text))


def test_no_name_is_listed_twice():
    files = [yaml.compose(path.read_bytes()) for path in ROOT.glob("templates/words/*.yaml")]
    names = Counter(key.value for file in files for key, _ in file.value)
    assert [name for name, times in names.items() if times > 1] == []


def test_every_word_is_in_every_language():
    assert [name for name, each in shipped_words().items() if set(each) != set(SHIPPED)] == []


@pytest.mark.parametrize("code", SHIPPED)
def test_every_form_has_the_placeholders_of_the_english(code):
    for name, languages in shipped_words().items():
        english, forms = dict(languages["en"]), dict(languages[code])
        wanted = placeholders(english["other"])
        spare = {"count"} if len(english) > 1 else set()
        for text in forms.values():
            assert text and placeholders(text) - spare == wanted - spare, name
        assert wanted <= placeholders([*forms.values()][-1]), name
        complete = [{"other"}, {"one", "other"}, {"one", "few", "many"}]
        complete += [{"one", "few", "many", "other"}, {"one", "few", "other"}]
        assert set(forms) in (complete if spare else complete[:1]), name


def test_every_name_that_is_said_is_listed(source):
    said = {name for names in SAID.findall(source) for name in names if name}
    assert sorted(said - set(shipped_words())) == []


def test_every_word_is_used(source):
    quoted = set(re.findall(r"""['"](\w+)(?=['"])""", source))
    assert sorted(set(shipped_words()) - quoted - set(common_titles())) == []


def common_titles():
    titles = {name: aid.title for name, aid in open_game(None).aids.items()} | {"sheet": "Sheet"}
    return {f"aid_{fold(name)}": title for name, title in titles.items()}


def test_each_aid_that_every_game_has_has_its_title_in_aids_yaml():
    assert {name: ENGLISH.words.get(name) for name in common_titles()} == {
        name: (("other", title),) for name, title in common_titles().items()
    }
