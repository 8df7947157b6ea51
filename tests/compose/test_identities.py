"""Edits, re-rolls and kept items stay with their own item, or are set aside when it has gone."""

import random
from pathlib import Path

import pytest

from playaid.compose.assembly import assemble
from playaid.services import keeping
from playaid.services.loading import open_pack
from tests.compose.watch_game import assembled, watch
from tests.tools import rolled, run, words, write, write_pack

STORED = Path(__file__).parent / "stored"
KHOI = "Capt. Đoàn Quang Khôi"
BUNKER = {
    "make": "squad",
    "unit": "sappers",
    "size": 4,
    "villain": KHOI,
    "units": [{"unit": "main-force-vc", "size": 2, "name": "Sentries"}],
    "enemies": [{"name": "Guard dog", "weapon": "Bite", "cuf": 6}],
}


def roll(folder, game, aid, seed="one"):
    return assemble(open_pack(write_pack(folder, game=game, seed=seed, aids={"a": aid})))


def figures(made):
    return [item.own.value for item in made.rolls["a"].items.values()]


def called(made, name):
    return [one for one in figures(made) if one["name"] == name]


def notes(made):
    return "\n".join(note.message for note in made.notes)


def keep(folder, *items):
    result = run("keep", folder / "test.pack.yaml", "a", *items)
    assert result.exit_code == 0, result.stderr


def ratings(figure):
    return {name: value for name, value in figure.items() if name != "name" and name[0] != "_"}


@pytest.mark.parametrize("size", [2, 6])
def test_the_captain_keeps_his_pistol_and_there_is_one_dog(tmp_path, size):
    aid = BUNKER | {"edit": {KHOI: {"weapon": "Makarov"}}}
    before = roll(tmp_path, "recon", aid)
    keep(tmp_path, 7, 5)
    after = roll(tmp_path, "recon", aid | {"size": size}, seed="two")
    assert [one["name"] for one in figures(after) if one["weapon"] == "Makarov"] == [KHOI]
    assert [*map(ratings, called(after, "Guard dog"))] == [ratings(figures(before)[6])]
    assert figures(after)[size]["name"] == figures(before)[4]["name"]
    assert "set aside" not in notes(after)


@pytest.mark.parametrize("game", ["recon", "corps"])
@pytest.mark.parametrize("items", [[], ["Ann"]])
def test_nobody_gets_the_ratings_of_one_who_has_left(tmp_path, game, items):
    before = roll(tmp_path, game, {"make": "squad", "enemies": ["Ann", "Ben"]})
    aid = {"make": "squad", "enemies": ["Ben", "Cat"]}
    ben, cat = figures(roll(tmp_path, game, aid, seed="two"))
    roll(tmp_path, game, {"make": "squad", "enemies": ["Ann", "Ben"]})
    keep(tmp_path, *items)
    after = roll(tmp_path, game, aid, seed="two")
    wanted = [ben if items else figures(before)[1], cat]
    assert [*map(ratings, figures(after))] == [*map(ratings, wanted)]
    assert "`Ann` is not in the aid, so what is kept of it is set aside" in notes(after)


def test_a_team_stays_kept_when_squads_are_added_before_it(tmp_path):
    before = figures(roll(tmp_path, "fimp", {"make": "squad", "size": 2}))
    keep(tmp_path, "Right gun", before[3]["head"]["leader"])
    after = figures(roll(tmp_path, "fimp", {"make": "squad", "size": 4}, seed="two"))
    assert ratings(after[5]["head"]) == ratings(before[3]["head"]) != ratings(after[3]["head"])
    assert [one.get("unit") for one in after].count("Right gun") == 1


def test_a_name_needs_no_accents_and_a_part_of_one_is_suggested(tmp_path):
    edit = {"capt. doan quang khoi": {"weapon": "Makarov"}, "Khoi": {"cuf": 1}}
    made = roll(tmp_path, "recon", BUNKER | {"edit": edit})
    assert (called(made, KHOI)[0]["weapon"], called(made, KHOI)[0]["cuf"]) == ("Makarov", 10)
    assert f"this edit is set aside; did you mean `{KHOI}`?" in notes(made)
    result = run("keep", tmp_path / "test.pack.yaml", "a", "Khoi")
    assert (result.exit_code, f"did you mean `{KHOI}`?" in result.stderr) == (2, True)


def test_a_name_with_its_accents_is_not_its_plain_namesake(tmp_path):
    aid = {"make": "squad", "enemies": ["Tam", "Tám"], "edit": {"Tam": {"weapon": "Axe"}}}
    assert [f["weapon"] == "Axe" for f in figures(roll(tmp_path, "recon", aid))] == [True, False]


def test_a_name_that_two_have_lands_on_neither(tmp_path):
    enemies = [{"name": "Sentry", "weapon": "SKS"}, {"name": "Sentry", "weapon": "RPD"}]
    edit = {"Sentry": {"agility": 1}, "Sentry (RPD)": {"agility": 2}, "Dog 2": {"agility": 3}}
    aid = {"make": "squad", "enemies": [*enemies, {"name": "Dog", "count": 2}], "edit": edit}
    made = roll(tmp_path, "recon", aid)
    assert [f["agility"] * (f["agility"] < 4) for f in figures(made)] == [0, 2, 0, 3]
    assert "2 items are called `Sentry`" in notes(made) and "`Sentry (SKS)`" in notes(made)


def test_a_rolled_name_is_a_name_until_the_dice_give_another(tmp_path):
    second = watch(tmp_path, {"make": "patrol"})["guards"][1]["name"]
    by_number = watch(tmp_path, {"make": "patrol", "reroll": {2: 1}})["guards"]
    aid = {"make": "patrol", "reroll": {second: 1}, "edit": {by_number[1]["name"]: {"luck": 9}}}
    guard = watch(tmp_path, aid)["guards"][1]
    assert (guard["name"], guard["luck"]) == (by_number[1]["name"], 9)
    made = assembled(tmp_path, aid, names="[Ivy, Jon, Kit, Lou, Moe]")
    assert notes(made).count("set aside") == 2
    assert all(one["luck"] < 9 for one in made.rolled["a"]["guards"])


def test_an_edit_that_renames_still_finds_its_item_and_so_does_the_new_name(tmp_path):
    edit = {"Guard dog": {"name": "Fang"}, "Fang": {"weapon": "Jaws"}}
    made = roll(tmp_path, "recon", BUNKER | {"edit": edit})
    assert (called(made, "Fang")[0]["weapon"], notes(made)) == ("Jaws", "")


def test_an_edit_beyond_the_last_item_is_set_aside(tmp_path):
    made = assembled(tmp_path, {"make": "patrol", "edit": {5: {"level": 3}}})
    assert "this aid has 4 items, and no item 5, so this edit is set aside" in notes(made)
    assert made.rolled["a"] == watch(tmp_path, {"make": "patrol"})


def test_an_edit_of_people_does_not_block_a_card_that_has_none(tmp_path):
    edit = {1: {"people.1.name": "Sgt. Boots"}}
    outcomes = set()
    for seed in "abcdef":
        made = roll(tmp_path, "t2k", {"make": "deck", "count": 1, "edit": edit}, seed)
        outcomes.add(has_people := bool(figures(made)[0]["group"]))
        assert ("this edit is set aside" in notes(made)) != has_people
    assert outcomes == {True, False}


def test_listed_cards_are_edited_by_their_titles(tmp_path):
    write(tmp_path / "c.csv", "Name,Hp,Qty\nRat,2,2\nŻuk,3,1\nBat,4,1\nBat,5,1\n")
    edit = {"Rat (2)": {"hp": 88}, "rat": {"hp": 77}, "Zuk": {"hp": 66}, "Bat (Hp 5)": {"hp": 55}}
    edit |= {"Bat": {"hp": 44}, "Owl": {"hp": 33}, 9: {"hp": 22}}
    made = rolled(tmp_path, aids={"a": {"make": "cards", "from": "c.csv", "edit": edit}})
    cards = [words(card).split() for card in made.document.aids[0].parts[0]["cards"]]
    assert all(hp in card for hp, card in zip(["77", "88", "66", "4", "55"], cards, strict=True))
    assert run("check", tmp_path / "test.pack.yaml").output.count("this edit is set aside") == 3


def test_a_kept_file_with_only_numbers_follows_the_names_in_it(tmp_path):
    """The file was written in format 1, without `who`, for Ann, Ben and a villain."""
    write(tmp_path / "test.kept.yaml", (STORED / "by-number.yaml").read_text(encoding="utf-8"))
    aid = {"make": "squad", "size": 3, "villain": "Khôi", "enemies": ["Ben", "Cat"]}
    made = roll(tmp_path, "recon", aid)
    agility = {one["name"]: one["agility"] for one in figures(made)}
    assert (agility["Ben"], agility["Khôi"], "Ann" in agility) == (46, 64, False)
    assert notes(made).count("set aside") == 1


# Each game's input for a list of the user's own, a column of text, and a field to edit.
LISTS = {
    "recon": ("enemies", "name", "weapon", "role"),
    "corps": ("enemies", "name", "weapon", "role"),
    "rapid-fire": ("from", "name", "leader", "figures"),
    "fimp": ("from", "unit", "arms", "figures"),
}
NAMES = ["Alpha", "Bravo", "José", "Sentry", "Wolfgang"]


class Campaign:
    """A list that is changed at random, beside a model of what each of its people must have.

    Each has a mark in one cell that never changes, by which the model knows him.
    """

    def __init__(self, folder, game, seed):
        self.folder, self.game, self.random = folder, game, random.Random(seed)
        self.key, self.name, self.mark, self.field = LISTS[game]
        self.people, self.seed, self.marks = {}, "first", iter(range(100, 999))
        self.edits, self.rerolls, self.kept = {}, {}, {}  # by the mark; the first two as typed
        self.names, self.knows = [*NAMES], {}
        self.size = {"size": 2} if game == "recon" else {}
        for _ in range(3):
            self.add()

    def add(self):
        self.people[f"M{next(self.marks)}"] = self.random.choice(self.names)
        self.reorder()

    def remove(self):
        """No file can tell a changed row from a later namesake of one who has left."""
        mark = self._anyone()
        name = self.people[mark].removesuffix("s")
        namesakes = {m for m, other in self.people.items() if other.startswith(name)}
        if len(self.people) > 2 and namesakes <= self.knows.get(mark, namesakes):
            self.names = [n for n in self.names if n != name or mark not in self.kept] or ["Zoe"]
            del self.people[mark]

    def reorder(self):
        self.people = dict(self.random.sample([*self.people.items()], len(self.people)))

    def rename(self):
        """Respell a name, and the keys that name him, as the user would. The kept file stays."""
        mark = self._anyone()
        if self.people[mark] in NAMES:
            self.people[mark] += "s"

    def resize(self):
        self.size = {key: self.random.randint(1, 5) for key in self.size}

    def reseed(self):
        self.seed = str(self.random.random())

    def edit(self):
        mark, number = self._anyone(), self.random.randint(11, 19)
        self.edits[mark] = (self.people[mark], number if self.field == "figures" else f"R{number}")

    def reroll(self):
        mark = self._anyone()
        self.rerolls[mark] = self.people[mark]

    def keep(self):
        mark = self._anyone()
        self.knows[mark] = {m for m, name in self.people.items() if name == self.people[mark]}
        self.kept[mark] = self._fields(self.roll())[mark]
        keeping.keep(open_pack(self.folder / "test.pack.yaml"), "a", [self._key(mark, "")])

    def _anyone(self):
        return self.random.choice([*self.people])

    def _key(self, mark, name):
        return f"{self.people.get(mark, name)} ({mark})"

    def roll(self):
        aid = {"make": "squad", **self.size}
        aid[self.key] = [{self.name: name, self.mark: m} for m, name in self.people.items()]
        if self.game == "fimp":
            aid[self.key] = [row | {"role": "Squad leader"} for row in aid[self.key]]
        aid["edit"] = {self._key(m, n): {self.field: v} for m, (n, v) in self.edits.items()}
        aid["reroll"] = {self._key(mark, name): 1 for mark, name in self.rerolls.items()}
        return roll(self.folder, self.game, aid, self.seed)

    def _fields(self, made):
        """Return each listed figure's public fields, by his mark."""
        records = [one.get("made", one) for one in figures(made)]
        listed = [one for one in records if one.get(self.mark) in self.people]
        assert sorted(one[self.mark] for one in listed) == sorted(self.people)
        assert all(one[self.name] == self.people[one[self.mark]] for one in listed)
        left_out = ("name", self.name, self.field, "boss")
        return {
            one[self.mark]: (
                one[self.field],
                {k: v for k, v in ratings(one).items() if k not in left_out},
            )
            for one in listed
        }

    def check(self):
        made = self.roll()
        changes, fields = made.rolls["a"].changes, self._fields(made)
        marks = [None] + [one.get("made", one).get(self.mark) for one in figures(made)]
        here = self.people.keys()
        for found, model in zip(
            (changes.edits, changes.rerolls, changes.kept),
            (self.edits, self.rerolls, self.kept),
            strict=True,
        ):
            assert {marks[number] for number in found} == model.keys() & here
        for mark in here & self.edits.keys():
            assert fields[mark][0] == self.edits[mark][1]
        for mark in here & self.kept.keys() - self.edits.keys():
            assert fields[mark][1] == self.kept[mark][1]
        gone = sum(len(model.keys() - here) for model in (self.edits, self.rerolls, self.kept))
        assert notes(made).count("set aside") == gone


@pytest.mark.parametrize("game", LISTS)
@pytest.mark.parametrize("seed", [2, 4, 5])
def test_nothing_lands_on_the_wrong_person(tmp_path, game, seed):
    campaign = Campaign(tmp_path, game, seed)
    steps = ["add", "remove", "reorder", "rename", "resize", "reseed", "edit", "reroll", "keep"]
    for step in ["keep", "edit", *campaign.random.choices(steps, k=16)]:
        getattr(campaign, step)()
        campaign.check()


def test_a_kept_leader_lasts_when_his_name_is_written_down_and_a_team_has_losses(tmp_path):
    rows = [{"unit": "1st", "figures": 0}, {"unit": "Alpha", "under": "1st", "figures": 4}]
    rows.append({"leader": "Doc", "under": "1st", "dice": True})
    aid = {"make": "squad", "from": rows}
    leader = str(figures(roll(tmp_path, "fimp", aid))[0]["leader"])
    keep(tmp_path, "1st", "Doc")
    rows[0]["leader"], rows[1]["lost"] = leader, 1
    made = roll(tmp_path, "fimp", aid, seed="two")
    assert [one.name for one in made.rolls["a"].who.identities] == ["1st", "Doc", "Alpha"]
    assert made.rolls["a"].changes.kept.keys() == {1, 2} and "set aside" not in notes(made)
