import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from playaid.errors import PlayaidError
from playaid.export.home.printing import plan_parts, print_pack
from playaid.layout.jobs import cache, fingerprint, pool
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.rendering import render
from playaid.layout.jobs.worker import Worker
from playaid.layout.themes import resources
from playaid.shipped import shipped
from tests.layout import documents as d
from tests.layout.pdfs import printed, texts


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYAID_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PLAYAID_WORKERS", "1")
    return tmp_path / "cache" / "pages"


def pack(folder=None, words="Hold the ford", card="Card", back="Contact", who="players", **changes):
    picture = [d.image(folder / "map.png")] if folder else []
    cards = [d.face(card if at == 9 else f"C{at}") for at in range(10)]
    return d.document(
        d.aid("orders", d.sheet(d.face("Orders", d.text(words), *picture), audience=who)),
        d.aid("deck", d.deck(cards, back=back)),
        **{"cover": d.cover("Dusk"), "sides": "long-edge", "folders": [folder], **changes},
    )


def jobs_run(document):
    counts = [0]
    printed(document, progress=lambda done, _: counts.append(done))
    return counts[-1]


EDITS = {
    "words": "Leave the ford",
    "card": "Łódź",
    "back": "Foes",
    "who": "referee",
    "title": "Dawn",
    "seed": "other",
    "game": "Siege",
    "credit": "By another",
    "accent": "#882200",
    "paper": "letter",
    "sides": "short-edge",
    "offset": (1, 0),
    "cover": d.cover("Noon"),
}


def test_a_cached_build_equals_a_cold_one_after_each_kind_of_edit():
    before = printed(pack())
    for name, value in EDITS.items():
        cached = printed(pack(**{name: value}))
        assert cached.pdf != before.pdf, name
        assert cached == printed(pack(**{name: value}), cache=False), name
    assert printed(pack()) == before


def test_renaming_an_aid_reaches_the_cached_pack():
    document = pack(cover=None)
    printed(document)
    document.aids[0] = replace(document.aids[0], id="new", title="New")
    assert printed(document) == printed(document, cache=False)


def test_an_image_counts_by_its_content_and_not_its_folder(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    for folder in (here, there):
        folder.mkdir()
        Image.new("RGB", (8, 8), "red").save(folder / "map.png")
    red = printed(pack(here))
    assert printed(pack(there), cache=False) == red
    Image.new("RGB", (8, 8), "blue").save(here / "map.png")
    blue = printed(pack(here))
    assert blue == printed(pack(here), cache=False)
    assert blue.page_hashes != red.page_hashes


def test_edited_templates_and_styles_are_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(pool.shared_pool(), "in_process", True)  # a worker would not see the copy
    folder = shutil.copytree(shipped("templates"), tmp_path / "templates")
    for module in (fingerprint, resources):
        monkeypatch.setattr(module, "shipped", lambda _: folder)
    printed(pack())
    with (folder / "blocks/text.html").open("a") as file:
        file.write("<p>Added</p>")
    assert "Added" in texts(printed(pack()).pdf)[2]
    with (folder / "styles/card.css").open("a") as file:
        file.write("p { text-transform: uppercase; colour: red }")
    result = print_pack(pack())
    assert "ADDED" in texts(result.pdf)[2]
    assert any("warns" in line and "colour" in line for line in result.advice)


def test_only_what_changed_is_laid_out_again():
    assert jobs_run(pack()) > 4
    assert jobs_run(pack()) == 0
    assert jobs_run(pack(card="Edited")) == 1
    assert jobs_run(pack(words="Edited")) == 1


def test_page_hashes_name_only_the_pages_that_changed():
    def cards(last):
        faces = [d.face(f"C{at}") for at in range(4)]
        return d.aid("deck", d.deck([*faces, d.face(last)]))

    sheet = d.aid("sheet", d.sheet(d.face("Sheet")))
    # On A5 the fifth card has a page of its own, but shares its fonts with the other four.
    old = printed(d.document(cards("Old"), sheet, paper="a5")).page_hashes
    new = printed(d.document(sheet, cards("Żółw"), paper="a5")).page_hashes
    assert [new[1], new[0]] == [old[0], old[2]]
    assert new[2] not in old


@pytest.mark.parametrize("damage", [lambda old: old[:-9], lambda old: b"", lambda old: old[::-1]])
def test_corrupt_entries_are_rebuilt(store, damage):
    good = printed(d.one_sheet())
    for entry in store.iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert printed(d.one_sheet()) == good
    assert jobs_run(d.one_sheet()) == 0


def test_a_cache_that_cannot_be_written_costs_nothing_but_time(store):
    store.parent.write_text("a file, where a folder should be")
    assert printed(d.one_sheet()) == printed(d.one_sheet(), cache=False)


def test_the_entries_used_longest_ago_go_first(store, monkeypatch):
    monkeypatch.setattr(cache, "LIMIT", 2500)
    pages = cache.Cache()
    for age, key in enumerate([letter * 64 for letter in "abc"]):
        pages.put(key, {}, [bytes(1000)])
        os.utime(store / key, (age, age))
    pages.get("a" * 64)
    pages.trim()
    assert sorted(entry.name for entry in store.iterdir()) == ["a" * 64, "c" * 64]


def test_builds_at_the_same_time_agree():
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(printed, [pack()] * 3))
    assert results == [printed(pack(), cache=False)] * 3


def test_a_worker_makes_the_same_bytes_as_this_process():
    jobs = [job for part in plan_parts(Planner(pack())) for job in part.jobs]
    worker = Worker()
    with worker.process:
        assert [worker.render(job, Path.cwd()) for job in jobs] == [render(job) for job in jobs]


def with_dying_workers(monkeypatch, deaths, in_process=False):
    """A new pool, whose workers are killed as they take their first jobs."""
    fresh, send, left = pool.WorkerPool(), Worker.render, iter(range(deaths))
    fresh.in_process = in_process

    def die_and_send(worker, *task):
        if next(left, None) is not None:
            worker.kill()
        return send(worker, *task)

    monkeypatch.setattr(pool, "shared_pool", lambda: fresh)
    monkeypatch.setattr(Worker, "render", die_and_send)


@pytest.mark.parametrize("in_process", [False, True])
def test_a_worker_that_dies_loses_no_job(monkeypatch, in_process):
    expected = printed(pack(), cache=False)
    monkeypatch.setenv("PLAYAID_WORKERS", str(1 + in_process))
    with_dying_workers(monkeypatch, 1, in_process)
    assert printed(pack(), cache=False) == expected


def test_a_job_that_kills_every_worker_is_an_error(monkeypatch):
    with_dying_workers(monkeypatch, 2)
    with pytest.raises(PlayaidError, match="stopped in the middle of a page"):
        printed(d.one_sheet(), cache=False)


@pytest.mark.parametrize("program", ["no-such-python", shutil.which("false") or "none"])
def test_a_worker_that_cannot_start_is_an_error(monkeypatch, program):
    with_dying_workers(monkeypatch, 0)
    monkeypatch.setattr(sys, "executable", program)
    with pytest.raises(PlayaidError, match="could not be started"):
        printed(d.one_sheet(), cache=False)


BUILD = """
import hashlib, sys
from playaid.export.home.printing import print_pack
from playaid.layout.jobs import pool
from tests.layout.jobs.test_cache import pack

pool.use_this_process()
print(hashlib.sha256(print_pack(pack()).pdf).hexdigest(), "weasyprint" in sys.modules)
"""


def test_other_processes_cores_and_time_zones_give_the_same_bytes(tmp_path, pytestconfig):
    def build(**changes):
        paths = os.pathsep.join(map(str, pytestconfig.getini("pythonpath")))
        environment = {**os.environ, "PYTHONPATH": paths, **changes}
        command = [sys.executable, "-c", BUILD]
        return subprocess.check_output(command, env=environment, cwd=tmp_path, text=True).split()

    cold, imported = build(PLAYAID_WORKERS="1", TZ="UTC")
    assert imported == "True"
    assert build() == [cold, "False"]
    assert build(PLAYAID_WORKERS="2", TZ="Asia/Tokyo", PLAYAID_CACHE="other")[0] == cold
