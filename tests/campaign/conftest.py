import csv
import shutil
from pathlib import Path

import pytest

from tests.form_filling import fill
from tests.tools import run, write

PACK = """
    # Tuesdays, at Ola's
    title: The Eastern March
    game: game
    seed: hidden-ford
    print: {cover: false}
    aids:
      ambush: {make: squad, villain: Old Tư, from: team.csv}  # the first fight
      gate:
        make: squad
        from: team.csv
        reroll: 1
      team: {make: record-sheet, from: team.csv}
"""
TEAM = """
    Name,Cool,Fights,Wounds,Phone
    Ray,40,4,,555 0101
    Żaneta,60,13,2,
    Tám,,,,
"""


class Campaign:
    """A folder with the game of these tests, and week1.pack.yaml."""

    def __init__(self, folder):
        self.folder = folder
        self.pack, self.team = folder / "week1.pack.yaml", folder / "team.csv"
        self.pdf, self.players_pdf = folder / "out/week1.pdf", folder / "out/week1-players.pdf"

    def build(self, *arguments, week="week1"):
        result = run("build", self.folder / f"{week}.pack.yaml", "-o", self.pdf.parent, *arguments)
        assert result.exit_code == 0, result.stderr
        return self.pdf.with_stem(week)

    def change(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        write(self.folder / name, text.replace(old, new))

    def filled(self, values, name="filled", pdf=None):
        return fill(pdf or self.pdf, self.folder / f"{name}.pdf", values)

    def run_next(self, *pdfs, more=(), week="week1", new="week2"):
        given = [word for pdf in pdfs for word in ("--from", pdf)]
        return run("next", self.folder / f"{week}.pack.yaml", new, *given, *more)

    def next(self, *pdfs, **keys):
        result = self.run_next(*pdfs, **keys)
        assert (result.exit_code, result.stderr) == (0, "")
        return result.stdout

    def refused(self, *pdfs, **keys):
        """The message, once it is sure that nothing was written."""
        before = self.files()
        result = self.run_next(*pdfs, **keys)
        assert result.exit_code != 0 and self.files() == before
        return result.stderr

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def table(self, name="week2-team"):
        with (self.folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            return [{h.lower(): cell for h, cell in row.items()} for row in csv.DictReader(file)]

    def cells(self, name):
        """Those that are filled."""
        return [{header: cell for header, cell in row.items() if cell} for row in self.table(name)]

    def rows(self, name="week2-team"):
        return {row["name"]: row for row in self.table(name)}


@pytest.fixture(scope="session")
def first_week(tmp_path_factory):
    campaign = Campaign(tmp_path_factory.mktemp("campaign"))
    shutil.copytree(Path(__file__).parent / "game", campaign.folder / "game")
    write(campaign.pack, PACK)
    write(campaign.team, TEAM)
    campaign.build()
    return campaign


@pytest.fixture
def campaign(first_week, tmp_path):
    """With its first week built."""
    shutil.copytree(first_week.folder, tmp_path, dirs_exist_ok=True)
    return Campaign(tmp_path)
