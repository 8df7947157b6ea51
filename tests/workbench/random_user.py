"""A user who works the workbench's controls at random, and sends what the page's scripts would.

It reads the controls from the page, so a new field or button needs nothing here. A control that
has a script of its own needs a line in `MOVES`.
"""

import io
import json
import re
from urllib.parse import parse_qs, urlsplit

import lxml.html
from lxml.html import builder as E

from tests.workbench.conftest import Bench
from tests.workbench.dropped_files import MONSTERS, RED, picture, word_table, workbook

TEXTS = [
    *("", "", "", "1", "2", "3", "11", "0", "-1", "1.5", "Mill", "Old Ford", "0101", "0202 0303"),
    *("9999", "roll", "red", "sword", "2d6", "4x3", "1-3", "back.png", "gone.csv", "true", "Łódź"),
    *("a, b", "$(", "**", "#1", "Night falls. " * 12),
]
NUMBERS = ["", "1", "2", "3", "4", "11", "0", "-1", "99999999"]
PASTED = ["Ann\t3\nBo\t4", "Name\tNotes\nCy\tShy", "1-3\tRain\n4-6\tSun", "a\tb\tc\td\te\tf\tg"]
LISTS = [
    ("team.csv", b"Name,Player\nAnn,Al\nBo,Bea\n"),
    ("notes.csv", b"Name,Notes,Notes\nAnn,Shy,Tall\n"),
    ("gear.csv", b"Name,Qty,Image\nRope,2,rope.png\nLamp,many,\n"),
    ("beasts.csv", b"Name,AC,HP,Attack\nImp,12,2d6,Bite\nOgre,11,30,Club\n"),
    ("march.csv", b"Ground,Cost,<\n^,Foot,Horse\nWood,2,No\nMarsh,No,<\n"),
    ("odds.csv", b"d6,1:1,2:1\n1-3,AE,<\n4-6,DR,DE\n"),
    ("empty.csv", b""),
    ("imps.yaml", b"- {Name: Imp, AC: 12, HP: 5, Image: [a.png, b.png]}\n"),
    ("foes.docx", word_table(MONSTERS)),
    ("rated.csv", b"Name,hand to hnad,Stamina lost,Hobby\nAnn,5,many,Chess\n"),
    ("foes.xlsx", workbook(Foes=MONSTERS, Other=[["Name"], ["Imp"]])),
]
PICTURES = [("back.png", picture(RED)), ("rope.png", picture(RED)), ("torn.png", b"no picture")]
_LIVE = "not(@aria-disabled='true' or @disabled or @readonly or ancestor::fieldset[@disabled])"


class RandomUser:
    """Has one page of one pack open. `log` lists every request, for a failure to show."""

    def __init__(self, folder, chance):
        self.folder, self.chance, self.log = folder, chance, []
        self.bench, self.page, self.on_page = Bench(folder), None, lambda: None

    def find(self, path):
        return self.page.xpath(path)

    def _show(self, response):
        assert response.status_code in (200, 409), response.text
        assert response.mimetype == "text/html", response.text
        self.page = lxml.html.fromstring(response.text)
        self.on_page()

    def open(self, address=None):
        address = address or self.page.body.get("data-here")
        self.log.append(f"open {re.sub('(file|pack|token)=[^&]*&?', '', address)}")
        self._show(self.bench.client.get(address))

    def restart(self):
        self.log.append("restart")
        path, self.bench = self.bench.path, Bench(self.folder)
        self.bench.path = path
        self.open()

    def send(self, edit, files=()):
        self.log.append(str({**edit, "seen": ...} | {"files": [name for name, _ in files]}))
        data = {"edit": json.dumps(edit), "upload": [(io.BytesIO(b), name) for name, b in files]}
        self._show(self.bench.client.post(self.page.body.get("data-here"), data=data))

    def press(self, button):
        edit = json.loads(button.get("data-do"))
        for section in button.xpath("ancestor::*[@class='section list ']")[-1:]:
            edit["seen"] = _seen(section)
        self.send(edit)

    def wander(self):
        """Open another form: by a link, or that of one of the aid's cards or figures."""
        links = [link.get("href") for link in self.find("//nav//a[@data-view]")]
        inner = [link.get("href") for link in self.find("//main//a[@data-view]")]
        if self.page.body.get("data-view-name") == "aid":
            inner += [f"{self.page.body.get('data-here')}&item={n}" for n in (1, 2)]
        aids = [link for link in links if "aid=" in link]
        self.open(
            self.chance.choice(self.chance.choice([links, aids, inner or aids, inner or aids]))
        )

    def change(self):
        """Work one control of the open form."""
        found = [(move, weight, self.find(f"{at}[{_LIVE}]")) for at, weight, move in MOVES]
        found = [one for one in found if one[2]]
        [(move, _, controls)] = self.chance.choices(found, [weight for _, weight, _ in found])
        move(self, self.chance.choice(controls))

    def text_for(self, control):
        if control.tag == "select":
            return self.chance.choice(control.xpath("option/@value"))
        if control.get("type") == "checkbox":
            return str(control.get("checked") is None).lower()
        return self.chance.choice(NUMBERS if control.get("type") == "number" else TEXTS)

    def type_in(self, control, text=None):
        edit = {"do": next(iter(control.xpath("ancestor::*/@data-edit")), "set")}
        if control.xpath("ancestor::*[@data-rows]"):
            edit = {"do": "set-cells", "at": _rows(control)}
        values = [[_address(control), self.text_for(control) if text is None else text]]
        self.send(edit | {"values": values, "seen": _seen_around(control)})

    def submit(self, form):
        named = {one.get("name"): self.text_for(one) for one in form.xpath(".//*[@name]")}
        self.send(json.loads(form.get("data-do")) | named)

    def remove_row(self, button):
        first = button.xpath("ancestor::tr[1]//*[@data-was]")[0]
        self.send({"do": "remove-row", **_in_row(first)})

    def paste(self, control):
        pasted = {"name": _address(control)[1], "text": self.chance.choice(PASTED)}
        self.send({"do": "paste-rows", **_in_row(control), **pasted})

    def paste_in_grid(self, control):
        pasted = {"do": "press", "make": "paste", "name": self.chance.choice(PASTED)}
        self.send(pasted | {"at": _address(control), "seen": _seen_around(control)})

    def add_table(self, form):
        make = self.text_for(form.xpath(".//select")[0])
        name = self.chance.choice(["", "Weather", "Mill"])
        self.send({"do": "add-table", "text": PASTED[2], "name": name, "make": make})

    def upload(self, chooser):
        edit = {"do": "upload", "at": json.loads(chooser.get("data-upload"))}
        self.send(edit, [self.chance.choice(PICTURES)])

    def drop(self, chooser):
        rows, aid = chooser.get("data-files"), self.page.body.get("data-aid")
        edit = {"do": "drop", **({"at": json.loads(rows)} if rows else {"aid": aid})}
        self.send(edit, [self.chance.choice(LISTS if rows else LISTS + PICTURES)])

    def stroke(self, tools):
        """Click or drag on the map, often from a cell that has something in it."""
        cells = self.find("//*[@data-cell]")
        taken = [cell for cell in cells if cell.get("data-about").count(",") > 1]
        touched = [self.chance.choice(self.chance.choice([cells, taken or cells]))]
        touched += self.chance.sample(cells, self.chance.choice([0, 1, 1, 3]))
        stroke = {
            **{
                name: self.chance.choice(tools.xpath(f".//*[@name='{name}']/@value"))
                for name in ("tool", "terrain", "line")
            },
            "cells": [cell.get("data-cell") for cell in touched],
            "name": self.chance.choice(TEXTS),
            "icon": self.chance.choice(["", "camp", "sword", "no such"]),
            "hidden": self.chance.random() < 0.3,
        }
        at = json.loads(tools.get("data-changes"))
        if stroke["tool"] != "scroll":
            self.send({"do": "stroke", "at": at, "stroke": stroke})

    def open_map(self, link):
        self.open(link.get("href"))

    def post(self, address, data):
        """Send a form of a page that is not a pack's, and go where the answer says."""
        self.log.append(f"post {address.partition('?')[0]} {data}")
        response = self.bench.client.post(address, data=data)
        assert response.status_code in (200, 409), response.text
        if response.is_json:
            self.open(response.json["go"])
        elif response.mimetype == "text/html":
            self._show(response)
        else:
            self.page = E.P(response.text, id="refusal")
            self.on_page()

    def open_a_pack(self):
        """Stay on the pack that is open, or else open any, from the first page."""
        if not self.find("//body/@data-here"):
            self.open("/")
            self.open(self.chance.choice(self.find("//ul[@class='packs']/li/a/@href")))
        [name] = parse_qs(urlsplit(self.page.body.get("data-here")).query)["file"]
        self.bench.path = self.folder / name

    def use_first_page(self):
        """Copy, rename, delete or bring back a pack, or drop a list. Bring back the last pack."""
        self.open("/")
        form = self.chance.choice(self.find("//ul[@class='packs']//form | //*[@data-start]"))
        name, content = self.chance.choice(LISTS)
        data = {"name": self.chance.choice(TEXTS), "upload": (io.BytesIO(content), name)}
        data["key"] = form.xpath("button/@value")
        self.post(form.get("action") or form.get("data-start"), data)
        if self.find("//h1") and not self.find("//nav | //ul[@class='packs']/li/a"):
            [button, *_] = self.find("//button[@name='key']")
            self.post(button.getparent().get("action"), {"key": button.get("value")})
        self.open_a_pack()

    def make_next_week(self):
        """Fill in a few of the sheets' fields, read what will change, and make the pack."""
        self.open(f"/pack/next?file={self.bench.path.name}")
        [form], fields = self.find("//form[@id='next']"), self.find("//*[@class]/input[@name]")
        data = dict(form.form_values())
        for one in self.chance.sample(fields, min(len(fields), 4)):
            is_box = one.type == "checkbox"
            data[one.name] = "x" * (not one.checked) if is_box else self.text_for(one)
        self.post(form.get("data-plan"), data)
        self.post(form.action, data)
        self.open_a_pack()


# The controls of each kind, how often one of them is worked, and how.
MOVES = [
    ("//main//*[@data-at]", 16, RandomUser.type_in),
    ("//main//select[@data-at]", 4, RandomUser.type_in),
    ("//main//button[@data-do]", 5, RandomUser.press),
    ("//button[@id='undo' or @id='redo']", 1, RandomUser.press),
    ("//main//form[@data-do]", 3, RandomUser.submit),
    ("//main//button[@data-remove-row]", 2, RandomUser.remove_row),
    ("//*[@data-rows]//input[@data-at]", 2, RandomUser.paste),
    ("//*[@data-takes-cells]", 2, RandomUser.paste_in_grid),
    ("//form[@id='table']", 8, RandomUser.add_table),
    ("//input[@data-upload]", 1, RandomUser.upload),
    ("//input[@data-files]", 2, RandomUser.drop),
    ("//form[@id='map-tools']", 30, RandomUser.stroke),
    ("//main//a[contains(@href, '&map=')]", 10, RandomUser.open_map),
    ("//nav", 0.01, lambda user, _: user.wander()),  # for a form with no controls
]


def _address(control):
    return json.loads(control.get("data-at"))


def _rows(control):
    return json.loads(control.xpath("ancestor::*/@data-rows")[-1])


def _in_row(control):
    return {"at": _rows(control), "number": _address(control)[0], "seen": _seen_around(control)}


def _seen(part):
    return [[_address(one), one.get("data-was")] for one in part.xpath(".//*[@data-was]")]


def _seen_around(control):
    def in_list(address):
        return any(isinstance(step, int) for step in address)

    if not in_list(_address(control)):
        return [[_address(control), control.get("data-was")]]
    parts = ("ancestor::tr[ancestor::*[@data-rows]]", "ancestor::*[@class='items']", "//main")
    part = next(found[-1] for path in parts if (found := control.xpath(path)))
    return [one for one in _seen(part) if in_list(one[0])]
