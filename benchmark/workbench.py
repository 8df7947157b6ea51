"""The workbench, through HTTP: from a change to the new picture of what it changed."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from benchmark import inputs
from benchmark.bench import PLAYAID, Bench
from benchmark.measure import Measured

Change = Callable[[int], dict[str, object]]  # the nth of its kind, as the page would send it
_BRIEFING = "  brief: {make: sheet, blocks: [{markdown: Hold the ford.}, {notes: Notes}]}\n"

_CRAWL = "game: t2k\nseed: ash\naids: {map: {make: map}, trip: {make: journey, map: map}}"


class _Browser:
    """Asks what the pack's page asks, in the same order."""

    def __init__(self, address: str, process: int) -> None:
        self.site, self._query = address.split("/?")
        self._process = process

    def get(self, route: str, data: bytes | None = None, **query: object) -> str:
        url = f"{self.site}/pack{route}?{self._query}&file=p.pack.yaml&{urlencode(query)}"
        with urlopen(Request(url, data, {"Origin": self.site})) as response:
            return str(response.read().decode())

    def time(self, edit: dict[str, object], aid: str, item: int) -> Measured:
        """With the item's form open and its page in view. The whole PDF is made first."""
        pages = self.get("/preview").split('class="page"')
        shown = f'data-aid="{aid}"' + f' data-item="{item}"' * bool(item)
        page = next(number for number, markup in enumerate(pages) if shown in markup)

        def change() -> None:
            self.get("", urlencode({"edit": json.dumps(edit)}).encode(), aid=aid, item=item)
            patch, *_ = json.loads(self.get("/patches", page=page))
            with urlopen(self.site + patch["src"]) as picture:
                picture.read()

        return self._measured(change)

    def time_painting(self, aid: str, nth: int) -> Measured:
        """With the map open. The page that answers the stroke holds the map's new drawing."""
        self.get("/preview")
        at = ["aids", aid, "changes"]
        stroke = {"tool": "paint", "terrain": "ruins", "cells": [f"{nth:02}01"]}
        edit = urlencode({"edit": json.dumps({"do": "stroke", "at": at, "stroke": stroke})})
        return self._measured(lambda: self.get("", edit.encode(), map=json.dumps(at)))

    def _measured(self, change: Callable[[], object]) -> Measured:
        start, used = time.perf_counter(), self._processor_seconds()
        change()
        seconds = time.perf_counter() - start
        status = Path(f"/proc/{self._process}/status").read_text()
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1000
        return Measured(seconds, self._processor_seconds() - used, peak)

    def _processor_seconds(self) -> float:
        """Of the server and its workers, as Linux tells them."""
        tasks = Path(f"/proc/{self._process}/task").glob("*/children")
        processes = [self._process]
        for task in tasks:
            with suppress(OSError):  # The thread of a request may have ended meanwhile.
                processes += task.read_text().split()
        times = (Path(f"/proc/{pid}/stat").read_text().split()[13:15] for pid in processes)
        return sum(int(ticks) for both in times for ticks in both) / 100


@contextmanager
def _serving(bench: Bench) -> Iterator[_Browser]:
    bench.empty_cache()
    environment = bench.environment | {"XDG_STATE_HOME": str(bench.scratch)}
    command = [PLAYAID, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command, cwd=bench.folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            yield _Browser(server.stdout.readline().split()[-1], server.pid)
        finally:
            server.terminate()


def time_workbench(bench: Bench) -> None:
    def row(name: str, browser: _Browser, change: Change, aid: str, item: int = 0) -> None:
        turns = count(1)
        bench.row(name, lambda: browser.time(change(next(turns)), aid, item), bench.yardstick)

    for size in (9, 54, 540):
        bench.write("p.pack.yaml", inputs.encounter_deck(size, "ash") + _BRIEFING)
        with _serving(bench) as browser:
            name = f"Workbench, t2k deck of {size}"
            row(f"{name}: a card re-rolled", browser, _reroll("road", size - 2), "road", size - 2)
            row(f"{name}: a word typed in a briefing", browser, _typed_word, "brief")
    bench.write("p.pack.yaml", "game: recon\nseed: ash\naids: {ford: {make: squad, size: 8}}")
    with _serving(bench) as browser:
        row("Workbench, a Recon figure re-rolled", browser, _reroll("ford", 3), "ford", 3)
    bench.write("p.pack.yaml", _CRAWL)
    with _serving(bench) as browser:
        turns, name = count(1), "Workbench, a hex painted on a rolled t2k map"
        bench.row(name, lambda: browser.time_painting("map", next(turns)), bench.yardstick)
    inputs.write_rows(bench.folder / "cards.csv", inputs.card_rows(540))
    bench.write("p.pack.yaml", inputs.CARDS)
    with _serving(bench) as browser:
        row("Workbench, one of 540 listed cards edited", browser, _typed_cell, "cards", 400)


def _reroll(aid: str, item: int) -> Change:
    return lambda _: {"do": "reroll", "aid": aid, "number": item}


def _typed_word(nth: int) -> dict[str, object]:
    at = ["aids", "brief", "blocks", 0, "markdown"]
    return {"do": "set", "values": [[at, f"Hold the ford for {nth} days."]]}


def _typed_cell(nth: int) -> dict[str, object]:
    at = ["aids", "cards", "from"]
    return {"do": "set-cells", "at": at, "values": [[[399, "title"], f"Edit {nth}"]]}
