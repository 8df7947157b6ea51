"""Every kind of block estimates its own height about as WeasyPrint then lays it out."""

import pytest
from PIL import Image as Picture

from playaid.blocks.block import Block, arrange, stack_height
from playaid.blocks.design.boxes import Design
from playaid.blocks.kinds.breaks import Break, PageTitle
from playaid.blocks.kinds.columns import FlowingColumns
from playaid.compose.assembly import assemble
from playaid.layout.fitting.sheet_planning import SheetPlanner
from playaid.layout.fitting.type_sizes import growing_sizes
from playaid.layout.job_content import SheetContent
from playaid.model.block_spec import BlockSpec
from playaid.services.loading import open_pack
from playaid.typography.measures import PT
from tests.layout.pdfs import pages, printed, word
from tests.tools import write, write_pack

WORDS = "The ferryman asks a toll of salt, and takes eels or gossip when there is none. "
TYPED = {
    "blocks": {"heading": "The ferry"},
    "counters": {"counters": [{"text": "Pin", "count": 12}]},
    "entries": {"entries": ["Name", "Rank", "Home"]},
    "fields": {"fields": {"Toll": "Salt", "Ferryman": WORDS * 3, "Boat": "Flat"}},
    "figures": {"figures": {"Toll": 3, "Seats": 12}},
    "flow": {"flow": {"hail": WORDS, "pay": {"ask": "Paid?", "answers": {"No": "hail", "Yes": "go"}}, "go": "Cross"}},
    "grid": {"columns": {"Who": {}, "What": {}}, "grid": [["Ada", WORDS * 3]] + [["Bo", "Eels"]] * 6},
    "group": {"group": [{"text": WORDS}, {"list": ["Salt", "Eels"]}]},
    "image": {"image": "a.png", "height": 30},
    "include": {"include": "toll"},
    "list": {"list": ["Salt", WORDS * 3, "Eels"]},
    "map": {"map": {"size": "4x3"}, "height": 70},
    "markdown": {"markdown": f"{WORDS * 5}\n\n{WORDS * 3}"},
    "modifiers": {"modifiers": ["+1 Salt", f"-2 {WORDS * 3}", "+1 Eels"]},
    "notes": {"notes": "Notes", "lines": 4},
    "odds": {"odds": "'2d6'", "mean": False},
    "roster": {"roster": "n in range(1, 6)", "columns": {"No": "$(n)", "Hits": {"track": 5}}},
    "side_by_side": {"side_by_side": [[{"text": WORDS * 3}], [{"list": ["Salt"]}]]},
    "steps": {"steps": ["Hail", WORDS * 3, "Pay"]},
    "table": {"table": "toll"},
    "text": {"text": f"{WORDS * 4}\n\n{WORDS}", "style": "callout"},
    "tiles": {"tiles": [{"icon": "anchor", "title": "Toll", "text": WORDS}] * 5},
    "track": {"track": {"boxes": 60, "label": "Hull"}},
    "tree": {"tree": "record(text='Guild', children=[record(text='Ada'), record(text='Bo')])"},
    "values": {"values": "record(toll=3, seats=12, oars=2)", "across": 2},
}  # fmt: skip
CHARTS = {
    "merged": {
        "heads": 2,
        "grid": [["Who", "Toll", "<"], ["^", "Salt", "Eels"], ["Ada", WORDS * 8, "<"], ["Bo", "^", "^"], ["Cy", 1, "2^a"]],
        "footnotes": {"a": WORDS},
    },
    "keyed": {"table": "toll", "key": dict.fromkeys(["Salt", "Eels", "Gossip"], WORDS), "chances": {"Paid": "Salt"}},
}  # fmt: skip
MEASURED = TYPED | CHARTS
OWN = (
    "tables:\n  toll: {rows: [Salt, Eels, Gossip]}\nblocks:\n  toll: [{text: Salt}, {text: Eels}]\n"
)


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    """For each kind: its filled blocks, and their estimated and real heights in mm.

    Each stands on a sheet of its own between two lines of text, which show where it starts and ends.
    """
    folder = tmp_path_factory.mktemp("heights")
    Picture.new("RGB", (40, 30)).save(folder / "a.png")
    write(folder / "own.yaml", OWN)
    aids = {
        kind: {"make": "sheet", "blocks": [{"text": "Above"}, typed, {"text": "Below"}]}
        for kind, typed in MEASURED.items()
    }
    pack = write_pack(folder, seed="a", tables=["own.yaml"], print={"cover": False}, aids=aids)
    document = assemble(open_pack(pack)).document
    return {
        kind: (aid.sheets[0].face.blocks, *heights(aid.sheets[0].face, page))
        for kind, aid, page in zip(
            MEASURED, document.aids, pages(printed(document).pdf), strict=True
        )
    }


def heights(face, page):
    above, below = (word(page, text) for text in ("Above", "Below"))
    planner = SheetPlanner(SheetContent(face, (210, 297), "", 0), has_logo=False)
    [type_] = {
        each for each in growing_sizes(planner.usual.size) if each.size == round(above["size"], 1)
    }
    room = planner.room(type_)
    first, *rest = arrange(face.blocks, room, "block")
    estimate = stack_height([first, *rest], room) - stack_height([first], room)
    return estimate, (below["top"] - above["top"]) * PT


def test_every_kind_is_measured_here(measured):
    assert TYPED.keys() == BlockSpec.kinds.keys() - {"break"}  # A break has no height.
    drawn = {type(block) for blocks, *_ in measured.values() for block in blocks}
    # A design is as tall as its card, and a flow as its page. The other two start a page.
    assert {kind for kind in subclasses(Block) if "kind" in vars(kind)} - drawn == {
        Design,
        FlowingColumns,
        Break,
        PageTitle,
    }


def subclasses(base):
    return [each for kind in base.__subclasses__() for each in (kind, *subclasses(kind))]


@pytest.mark.parametrize("kind", MEASURED)
def test_the_estimate_is_near_the_real_height(measured, kind):
    _, estimated, real = measured[kind]
    assert estimated == pytest.approx(real, rel=0.04, abs=0.7)
