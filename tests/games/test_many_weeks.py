"""Plays many weeks of every game against a plain model of who has what.

Each person carries a tag that is his alone. The model knows him by it, and so does the referee,
who finds his row on the page by its words.
"""

import csv
import dataclasses
import random
import re
from typing import NamedTuple

import pytest
import yaml

from playaid.blocks.grids.cells import GridRow
from playaid.campaign.next_week import next_week
from playaid.campaign.typed_sheets import typed_form
from playaid.compose.assembly import assemble
from playaid.model.text.inline import plain
from playaid.services.loading import open_pack

WEEKS = 6
MOST_HARM = 4
ORDERLY = {"figures": 9, "quality": "Trained", "under": "Staff"}


class Side(NamedTuple):
    """How one game lists some people, and where their harm is marked and shown."""

    name: str
    tag: str
    harm: str
    cells: dict
    shown: object  # gives the harm that a row of the page shows
    dies: bool = True


def ticked(row):
    return sum(box.ticked for cell in row.cells for box in cell.boxes)


def counted_in_words(pattern):
    return lambda row: int((re.findall(pattern, text_of(row)) or [0])[0])


def boxes_gone(row):
    return 9 - next(len(cell.boxes) for cell in row.cells if len(cell.boxes) > 1)


RECON = Side(
    "name", "weapon", "wounds", {"cuf": 9, "agility": 50}, counted_in_words(r"(\d+)\swound")
)
RATED = dict.fromkeys(["combat", "hand_to_hand", "stamina"], 9)
CORPS = Side("name", "weapon", "stamina_lost", RATED, ticked)
T2K = Side("name", "weapon", "wounds", {}, counted_in_words(r"hit (\d+)"))
GAMES = {
    "recon": (RECON, RECON, "enemies", {"unit": "sappers"}),
    "corps": (CORPS._replace(cells=RATED | {"tactical": 9, "esprit": 9}), CORPS, "enemies", {}),
    "t2k": (T2K._replace(cells={"observation": 9}), T2K, "people", {"group": "Marauders"}),
    "fimp": (Side("unit", "arms", "lost", ORDERLY, boxes_gone, False), None, "", {}),
    "rapid-fire": (
        Side("name", "weapon", "lost", {"figures": 9, "quality": "regular"}, boxes_gone, False),
        *(None, "", {}),
    ),
}


@dataclasses.dataclass
class Person:
    side: Side
    is_enemy: bool
    harm: int = 0
    dead: bool = False
    absent: bool = False


def text_of(row):
    return " ".join(plain(f"{cell.text} {cell.sub}") for cell in row.cells)


def grid_rows(value):
    if isinstance(value, GridRow):
        yield value
    elif isinstance(value, list | tuple):
        for part in value:
            yield from grid_rows(part)
    elif dataclasses.is_dataclass(value):
        yield from grid_rows(list(vars(value).values()))


class Campaign:
    def __init__(self, folder, game, seed):
        self.folder, self.game, self.dice = folder, game, random.Random(seed)
        self.ours, self.theirs, self.list_key, squad = GAMES[game]
        self.people, self.path = {}, folder / "w0.pack.yaml"
        self.pack = {"game": game, "title": "War", "seed": str(seed), "print": {"cover": False}}
        if self.theirs:
            fight = {"make": "squad", **squad, self.list_key: []}
            self.pack |= {"players": "w0.csv", "aids": {"a": fight, "b": {"make": "record-sheet"}}}
        else:
            make = "squad" if game == "fimp" else "record-sheet"
            self.pack["aids"] = {"a": {"make": make, "from": "w0.csv"}}
        staff = {"unit": "Staff", "leader": "Lt. Orr", "figures": 2, "quality": "Trained"}
        self.write(self.roster, [staff] * (game == "fimp"))
        for _ in range(3):
            self.add_ours()
            self.add_enemy()

    @property
    def fight(self):
        return self.pack["aids"]["a"]

    @property
    def roster(self):
        return self.pack.get("players") or self.fight["from"]

    def read(self, name):
        with (self.folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def write(self, name, rows):
        with (self.folder / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, [*dict.fromkeys(key for row in rows for key in row)])
            writer.writeheader()
            writer.writerows(rows)

    def tagged(self, rows):
        return [row for row in rows if row.get(self.ours.tag) in self.people]

    def new_name(self):
        return f"Zoë{self.dice.randrange(10**6)}"

    def new_row(self, side, rows, is_enemy):
        """Half of all newcomers are somebody's namesakes."""
        self.people[tag := f"Tag{len(self.people)}x"] = Person(side, is_enemy)
        is_namesake = rows and self.dice.random() < 0.5
        name = self.dice.choice(rows)[side.name] if is_namesake else self.new_name()
        return {side.name: name, side.tag: tag, **side.cells}

    def add_ours(self):
        rows = [row for row in self.read(self.roster) if any(row.values())]
        row = self.new_row(self.ours, self.tagged(rows), False)
        self.write(self.roster, [*rows, row | ({"role": "Cook"} if self.theirs else {})])

    def add_enemy(self):
        if self.theirs:
            rows = self.fight[self.list_key]
            rows.insert(self.dice.randint(0, len(rows)), self.new_row(self.theirs, rows, True))
            self.resize()

    def resize(self):
        if self.theirs:
            # The Corps makes no forecast of so large a fight, which saves time.
            more = self.dice.randint(0, 2) + 30 * (self.game == "corps")
            self.fight["size"] = len(self.fight[self.list_key]) + more

    def reorder_ours(self):
        rows = self.read(self.roster)
        self.write(self.roster, self.dice.sample(rows, len(rows)))

    def reorder_enemies(self):
        self.dice.shuffle(self.fight.get(self.list_key, []))

    def rename_ours(self):
        rows = self.read(self.roster)
        self.dice.choice(self.tagged(rows))[self.ours.name] = self.new_name()
        self.write(self.roster, rows)

    def rename_enemy(self):
        """The referee renames him wherever he is listed."""
        if cast := self.pack.get("options", {}).get("cast"):
            row, rows = self.dice.choice(self.fight[self.list_key]), self.read(cast)
            row["name"] = self.new_name()
            for member in rows:
                member["name"] = (
                    row["name"] if member["weapon"] == row["weapon"] else member["name"]
                )
            self.write(cast, rows)

    def miss_a_week(self):
        if self.theirs:
            rows = self.read(self.roster)
            (row := self.dice.choice(rows))["absent"] = "x"
            self.people[row["weapon"]].absent = True
            self.write(self.roster, rows)

    def edit_a_player(self):
        """Return the tag of the player whose role is edited, if any."""
        if not self.theirs:
            return None
        row = self.dice.choice(rows := self.read(self.roster))
        is_alone = [other["name"] for other in rows].count(row["name"]) == 1
        key = row["name"] if is_alone else f"{row['name']} ({row['weapon']})"
        self.pack["aids"]["b"]["edit"] = {key: {"role": "Bugler"}}
        return row["weapon"]

    def open(self):
        self.path.write_text(yaml.safe_dump(self.pack, sort_keys=False), encoding="utf-8")
        return open_pack(self.path)

    def play(self, bugler):
        """Check each row of the pages against the model, mark some, and return the filled form."""
        made, values, seen = assemble(self.open()), {}, set()
        namer = made.document.field_namer
        for aid in made.document.aids:
            for row in grid_rows(aid.parts):
                keys = [k for c in row.cells for k in [c.feed, *(box.feed for box in c.boxes)] if k]
                tag = next((tag for tag in self.people if tag in text_of(row)), None)
                if not (tag and keys):
                    continue
                person = self.people[tag]
                assert not person.dead and tag not in seen
                assert person.side.shown(row) == person.harm
                assert ("Bugler" in text_of(row)) == (tag == bugler)
                seen.add(tag)
                for key, value in self.mark(person, {key: aid.feeds[key] for key in keys}):
                    values[namer.prefix() + namer.of_feed(key, aid.feeds[key])] = value
        # Twilight 2000 has the players on their record alone, which lists the absent too.
        away = {t for t, one in self.people.items() if one.absent and self.game != "t2k"}
        assert seen == {t for t, one in self.people.items() if not one.dead or t in seen} - away
        return typed_form(made, values)

    def mark(self, person, feeds):
        fields = [k for k, feed in feeds.items() if feed.target.column == person.side.harm]
        if person.harm < MOST_HARM and self.dice.random() < 0.5:
            person.harm += 1
            if feeds[fields[0]].box:
                yield next(key for key in fields if not feeds[key].printed), "x"
            else:
                yield fields[0], f"hit {person.harm}"
        if person.side.dies and self.dice.random() < 0.12:
            person.dead = True
            yield next(k for k, feed in feeds.items() if feed.target.column == "dead"), "x"

    def advance(self, form, week):
        plan = next_week(self.open(), self.folder / f"w{week}.pack.yaml", [form])
        for path, content in plan.files.items():
            path.write_bytes(content)
        self.path, self.pack = plan.pack, yaml.safe_load(plan.files[plan.pack])
        for person in self.people.values():
            person.absent = False

    def check_lists(self):
        cast = self.pack.get("options", {}).get("cast")
        rows = self.tagged(self.read(self.roster)) + (self.read(cast) if cast else [])
        found = [
            (
                row[self.ours.tag],
                int((row.get(self.ours.harm) or "0").removeprefix("hit ")),
                self.ours.dies and bool(row.get("dead")),
            )
            for row in rows
        ]
        assert sorted(found) == sorted((tag, p.harm, p.dead) for tag, p in self.people.items())


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_nothing_lands_on_the_wrong_person(tmp_path, game, seed):
    war = Campaign(tmp_path, game, seed)
    before = [war.add_ours, war.add_enemy, war.reorder_ours, war.reorder_enemies, war.resize]
    before += [war.rename_ours, war.rename_enemy, war.miss_a_week]
    for week in range(1, WEEKS + 1):
        for change in war.dice.sample(before, 4):
            change()
        form = war.play(war.edit_a_player())
        # The roster is changed again while the sheets are still out.
        war.reorder_ours()
        if not war.theirs:
            war.rename_ours()
        war.advance(form, week)
        war.check_lists()
