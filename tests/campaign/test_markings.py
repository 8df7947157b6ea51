"""What a viewer shows on a sheet is carried over or named, however the viewer stored it."""

from contextlib import contextmanager

import pikepdf
import pytest
from pikepdf import Dictionary, Name

NOTE = "Not carried over from marked.pdf, page 2: writing outside the form's fields"
DRAWN = "Ink Line Square Circle Polygon PolyLine StrikeOut Highlight Underline Squiggly Caret Stamp"


@contextmanager
def marking(campaign, tooltip="Żaneta: dead 1"):
    """Gives the players' PDF and a field of its second page, and then saves it as marked.pdf."""
    with pikepdf.open(campaign.players_pdf) as pdf:
        [field] = [each for each in pdf.pages[1].Annots if each.get("/TU") == tooltip]
        yield pdf, field
        pdf.save(campaign.folder / "marked.pdf")


def notes(campaign):
    report = campaign.next(campaign.folder / "marked.pdf")
    return [line for line in report.splitlines() if line.startswith("Not carried")]


@pytest.mark.parametrize("kind", DRAWN.split())
def test_a_cross_drawn_over_a_box_is_named(campaign, kind):
    with marking(campaign) as (pdf, box):
        pdf.pages[1].Annots.append(Dictionary(Subtype=Name(f"/{kind}"), Rect=box.Rect))
    assert notes(campaign) == [f"{NOTE}, over `Żaneta: dead 1`"]


def test_a_comment_is_quoted_and_a_link_is_no_writing(campaign):
    with marking(campaign) as (pdf, box):
        pdf.pages[1].Annots.append(Dictionary(Subtype=Name.Text, Rect=[0], Contents="Lost her bow"))
        pdf.pages[0].Annots.append(Dictionary(Subtype=Name.Link, Rect=box.Rect))
    assert notes(campaign) == [f"{NOTE} `Lost her bow`"]


@pytest.mark.parametrize("tagged", ["content", "xobject", "inner xobject"])
def test_acrobats_fill_and_sign_is_named(campaign, tagged):
    with marking(campaign) as (pdf, _):
        keys = {"Subtype": Name.Form, "BBox": [0, 0, 9, 9]}
        cross = pdf.make_stream(b"0 0 m 9 9 l 0 9 m 9 0 l S", **keys)
        outer = pdf.make_stream(b"/X Do", Resources=Dictionary(XObject=Dictionary(X=cross)), **keys)
        content = b"/ADBE_FillSign BMC /Fm0 Do EMC" if tagged == "content" else b"/Fm0 Do"
        if tagged != "content":
            (outer if tagged == "xobject" else cross).ADBE_FillSign = Dictionary(
                Type=Name.FillSignData
            )
        for page in pdf.pages:
            page.add_resource(outer, Name.XObject, Name.Fm0)
        pdf.pages[1].contents_add(content)
    assert notes(campaign) == [NOTE]


@pytest.mark.parametrize(
    ("shown", "stored", "dead"), [("/Yes", "/Off", "yes"), ("/Off", "/Yes", "")]
)
def test_a_box_is_read_as_it_was_shown(campaign, shown, stored, dead):
    with marking(campaign) as (_, box):
        assert shown in box.AP.N
        box.AS, box.V = Name(shown), Name(stored)
    assert notes(campaign) == []
    assert campaign.rows()["Żaneta"]["dead"] == dead
