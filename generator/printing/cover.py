"""What the cover says."""

from itertools import accumulate

from generator.packs.document import Aid, Cover
from generator.printing.jobs import Data, Job
from generator.printing.planning import Planner, legend
from generator.rules.marks import BOLD, RULING

_LINE = 75  # characters, roughly, in one of two columns


def cover_job(planner: Planner, cover: Cover, pages: dict[str, tuple[int, int]]) -> Job:
    document = planner.document
    options = [f"{BOLD}{pair['label']}:{BOLD} {pair['value']}" for pair in cover.options]
    lists = {"Options": options, f"Rulings {RULING}": cover.rulings}
    content = {
        "seed": document.seed,
        "about": cover.about,
        "contents": [_entry(aid, *pages[aid.id]) for aid in document.aids if aid.id in pages],
        "sections": [
            {"heading": heading, "blocks": [_two_columns(items)]}
            for heading, items in lists.items()
            if items
        ],
        "credits": cover.credits,
    }
    data = {
        "cover": content,
        "face": {"kicker": document.game, "title": document.title, "label": "", "blocks": []},
        "name": "the cover",
        "size": planner.paper,
        "columns": 1,
        "pages": 0,
        "footer": " · ".join(filter(None, [*planner.footer("referee"), *legend(content)])),
    }
    return planner.job("cover", data)


def _entry(aid: Aid, first: int, last: int) -> Data:
    audiences = sorted({part["audience"] for part in aid.parts}, reverse=True)
    return {
        "label": aid.label,
        "title": aid.title,
        "kind": aid.kind,
        "audience": ", ".join(audiences).capitalize(),
        "pages": str(first) if first == last else f"{first}–{last}",
    }


def _two_columns(items: list[str]) -> Data:
    heights = list(accumulate(len(item) // _LINE + 1.5 for item in items))
    split = 1 + min(range(len(items)), key=lambda at: abs(heights[at] - heights[-1] / 2 - 0.1))
    columns = [[{"kind": "list", "items": half}] for half in (items[:split], items[split:]) if half]
    return {"kind": "group", "columns": columns, "loose": True}
