"""Whatever the workbench lets you do, it lets you undo or mend, in its own words.

PLAYAID_RANDOM_CHANGES sets the number of changes in each game, and PLAYAID_RANDOM_SEED the seed.
"""

import os
import random
import re
from functools import cache

import lxml.html
import pytest

from playaid.files.read.game_loader import built_in_games
from playaid.model.aids import Part
from playaid.model.block_spec import BlockSpec
from playaid.model.pack_file import RowKeys
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.loading import open_game, open_pack
from tests.workbench.conftest import files_in
from tests.workbench.random_user import TEXTS, RandomUser

CHANGES = int(os.environ.get("PLAYAID_RANDOM_CHANGES", "80"))
SEED = os.environ.get("PLAYAID_RANDOM_SEED", "1")
CHANGES_TO_A_PACK = 20  # few enough that it stays small, and so rolls quickly
MOST_MENDS = 25
START = "print: {cover: false}\naids:\n  opening-words: {make: sheet, blocks: [text: Hello]}\n"
MESSAGES = "//*[@id='problems' or @id='notes' or @id='refusal' or @id='notice' or @class='wrong']"
MESSAGES += " | //*[@id='changes']"  # of next week
# A backtick, a flag, a command, YAML's braces or brackets, a formula's name, or a file's position.
FOR_AN_EDITOR = re.compile(
    r"`|(?<![\w-])--[a-z]|playaid [a-z]+ -|\{\w+:|\[\w+,|(?<![\w.])_[a-z]|\.ya?ml:\d|\{ \}"
)
# Words that are joined as in an id, and are not a file's name. The user types none.
JOINED_WORDS = re.compile(r"(?<![\w.-])[a-z]+(?:_[a-z]+)+(?![\w-]*\.\w)")
# These keys have no control, so no label that is made of one is any help either.
WITH_NO_CONTROL = {*RowKeys.key_names(), "modifier"} - {"sheet", "columns", "pictures"}
YAML_AS_A_NAME = re.compile(r"(?:- )?[a-z][\w-]*:(?: .*)?")


def problems(user):
    return user.find("//*[@id='problems']/p[not(@id)]")


@cache
def keys_and_ids(game):
    """The names that a pack's file has for what the page gives a label or a title."""
    read = open_game(built_in_games().get(game))
    inputs = [*read.options.items()]
    inputs += [pair for aid in read.aids.values() for pair in aid.inputs.items()]
    columns = [column for _, one in inputs for column in one.columns]
    return {*read.tables, *dict(inputs), *columns, *BlockSpec.all_keys(), *Part.all_keys()}


def check_words(page, titles, game=""):
    """No message is worded for an editor, or has a key or an id that the page does not show."""
    for message in page.xpath(MESSAGES):
        words = " ".join(" ".join(message.xpath(".//text()[not(parent::samp)]")).split())
        assert not FOR_AN_EDITOR.search(words), words
        assert not JOINED_WORDS.search(words), words
        for name in [*message.xpath(".//code/text()"), *re.findall("“(.*?)”", words)]:
            assert not YAML_AS_A_NAME.fullmatch(name), words
            assert titles.get(name, name) == name, words
            assert name.lower() not in WITH_NO_CONTROL, words
            assert name not in keys_and_ids(game) or is_typed(name, page), words


def is_typed(name, page):
    """Tell whether a word is one of the user's, or is in a field or a row that the page shows."""
    shown = " ".join(page.xpath("//@value | //samp/text()")).lower()
    return name in [*TEXTS, *re.findall(r"[\w-]+", shown)]


def new_user(folder, seed, game=""):
    """A user who checks the words of every page."""
    user, titles = RandomUser(folder, random.Random(seed)), {}

    def on_page():
        if links := user.find("//nav//li/a"):
            titles.clear()
            titles.update({bytes.fromhex(a.get("id")[5:]).decode(): a.findtext("b") for a in links})
        check_words(user.page, titles, game)

    user.on_page = on_page
    return user


def lay_out(user):
    user.log.append("lay out")
    preview = user.bench.get("/preview")
    assert preview.status_code == 200
    user.page, here = lxml.html.fromstring(preview.text), user.page.body.get("data-here")
    user.on_page()
    user.open(here)


def check_marked(user):
    """The first problem's link leads to a form that shows it."""
    links = problems(user)[0].xpath(".//a/@href")
    assert links, problems(user)[0].text_content()
    user.open(links[0])
    marks = "//main//*[@aria-invalid or @class='wrong'] | //*[@id='table-mistakes']/p"
    assert user.find(marks), problems(user)[0].text_content()


def go_back(user, is_laid_out):
    """Press the button that mends all. A pack that was never laid out may turn out not to fit."""
    for _ in range(MOST_MENDS if is_laid_out else 1):
        buttons = user.find("//*[@id='way-back']/button")
        assert buttons, "there is no way back"
        user.press(buttons[0])
        if is_laid_out:
            lay_out(user)
        if not problems(user):
            return
    raise AssertionError("going back does not mend the pack")


def mend_one_by_one(user):
    """Press any of the first problem's buttons, and after a while only its last resort."""
    for attempt in range(MOST_MENDS):
        if not problems(user):
            return
        before, buttons = files_in(user.folder), problems(user)[0].xpath(".//button")
        if buttons:
            user.press(user.chance.choice(buttons) if attempt < 3 else buttons[-1])
        if files_in(user.folder) == before:
            go_back(user, is_laid_out=False)
    raise AssertionError("the mends go round in a circle")


def check_broken_pack(user, is_laid_out):
    check_marked(user)
    if user.chance.random() < 0.15 and not is_laid_out:
        user.restart()
    if user.chance.random() < 0.5 and not is_laid_out:
        mend_one_by_one(user)
        return
    broken = files_in(user.folder)
    go_back(user, is_laid_out)
    if user.chance.random() < 0.2 and not is_laid_out:  # and carry on with the pack still broken
        user.press(user.find("//*[@id='undo']")[0])
        assert files_in(user.folder) == broken


def start_a_pack(user, game, number):
    """Add each make in turn to a short pack. A long run also has scenarios, which roll slowly."""
    if (number % 20 == 9) if game else (number % 5 == 3):
        tile = {"game": game, "sample": 1} if game else {"any": 1}
        user.open(user.bench.client.post("/start", data=tile).json["go"])
        [user.bench.path] = user.folder.glob("*.pack.yaml")
        return
    user.bench.write(f"game: {game}\n" * bool(game) + START)
    user.open(f"/pack?file={user.bench.path.name}&view=add")
    makes = user.find("//*[@class='makes']//button")
    user.press(random.Random(SEED).sample(makes, len(makes))[number % len(makes)])


def work_on_a_pack(user, number):
    for change in range(CHANGES_TO_A_PACK):
        if user.chance.random() < 0.3:
            user.wander()
        if user.chance.random() < 0.04:
            user.restart()
        user.change()
        is_laid_out = change == CHANGES_TO_A_PACK - 1 and number % 5 == 0
        if is_laid_out:
            lay_out(user)
        if problems(user):
            check_broken_pack(user, is_laid_out)
    if problems(user):
        go_back(user, is_laid_out=False)
    roll_pack(open_pack(user.bench.path), BuildOptions())  # as the command line would


def leave_the_pack(user):
    """Whatever pack Next week or the first page leads to builds, or can be mended."""
    for leave in (user.make_next_week, user.use_first_page, user.use_first_page):
        leave()
        mend_one_by_one(user)


@pytest.mark.parametrize("game", ["", *built_in_games()])
def test_after_any_change_the_pack_builds_or_offers_a_mend_that_makes_it_build(tmp_path, game):
    failures = []
    for number in range(CHANGES // CHANGES_TO_A_PACK):
        (folder := tmp_path / str(number)).mkdir()
        user = new_user(folder, f"{SEED} {game} {number}", game)
        try:
            start_a_pack(user, game, number)
            work_on_a_pack(user, number)
            leave_the_pack(user)
        except AssertionError as error:
            told = [f"Pack {number}: {str(error)[:500]}", *user.log[-4:], user.bench.read()]
            failures.append("\n".join(told))
    if failures:
        pytest.fail("\n\n".join(failures), pytrace=False)


@pytest.mark.parametrize(
    ("roster", "words"),
    [
        ("Name,hand to hnad\nAnn,5\n", "did you mean Hand to hand?"),
        ("Name,Combat,Hobby\nAnn,5,Chess\n", "Hand to hand, Tactical"),
        ("Name,Combat\nAnn,good\nBo,poor\nCy,fair\n", "Combat needs a whole number"),
    ],
)
def test_a_roster_s_problems_and_notes_have_no_keys(folder, roster, words):
    (folder / "team.csv").write_text(roster)
    user = new_user(folder, SEED, "corps")
    user.bench.write(f"game: corps\n{START}  team: {{make: record-sheet, from: team.csv}}\n")
    user.open(f"/pack?file={user.bench.path.name}")
    lay_out(user)
    assert words in user.bench.words("/preview")


@pytest.mark.parametrize("frame", ["size: 8x6", "size: 24x12 in", "size: 9x7, grid: none"])
def test_so_it_does_after_any_stroke_on_a_map(folder, frame):
    user = new_user(folder, f"{SEED} {frame}")
    rolled = "roll: {open: 2, woods: 1}, rivers: roll, roads: roll, stops: [Rest], regions: [Shire]"
    places = "places: [Mill, Mill, {name: Den, hidden: true}]"
    block = f"{{handout: true, map: {{{frame}, {rolled}, {places}}}}}"
    for _ in range(max(1, CHANGES // 100)):
        user.bench.write(START.replace("text: Hello", block))
        user.open(f"/pack?file={user.bench.path.name}&aid=opening-words")
        user.open_map(user.find("//main//a[contains(@href, '&map=')]")[0])
        for _ in range(CHANGES_TO_A_PACK * 2):
            user.change()
            assert not problems(user), user.log[-1]
        user.open(f"/pack?file={user.bench.path.name}&aid=opening-words")
        work_on_a_pack(user, number=1)
