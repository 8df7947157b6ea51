"""Small builders of the plain data that printing is given."""

from generator.packs.document import Aid, Cover, Document, Settings
from generator.reading.problems import Place

POKER = (63.5, 88.9)


def box(style="plain", ticked=False, text="", caption=""):
    return {"style": style, "ticked": ticked, "text": text, "caption": caption}


def cell(text="", **changes):
    blank = {"sub": "", "style": "plain", "boxes": [], "bar": None, "shaded": False, "write": False}
    return {"text": str(text), **blank, **changes}


def row(*cells, shaded=False):
    return {"cells": [c if isinstance(c, dict) else cell(c) for c in cells], "shaded": shaded}


def column(head="", align="left", width=0):
    return {"head": head, "align": align, "width": width}


def grid(heads, rows, spare=None):
    columns = [head if isinstance(head, dict) else column(head) for head in heads]
    return {"kind": "grid", "columns": columns, "rows": rows, "spare": spare}


def heading(text, label=""):
    return {"kind": "heading", "text": text, "label": label}


def text(*paragraphs, style="plain"):
    return {"kind": "text", "paragraphs": list(paragraphs), "style": style}


def markdown(source):
    return {"kind": "markdown", "source": source}


def pairs(kind, values, across=0):
    listed = [{"label": label, "value": str(value)} for label, value in values.items()]
    return {"kind": kind, "pairs": listed, "across": across}


def items(kind, *lines):
    return {"kind": kind, "items": list(lines)}


def track(words, boxes):
    return {"kind": "track", "text": words, "boxes": boxes}


def notes(title="Notes", lines=0):
    return {"kind": "notes", "heading": title, "lines": lines}


def node(words, sub="", *children, strong=False):
    return {"text": words, "sub": sub, "strong": strong, "children": list(children)}


def tree(*roots):
    return {"kind": "tree", "roots": list(roots)}


def counters(size, *kinds):
    keys = ("text", "sub", "count", "style")
    listed = [dict(zip(keys, kind, strict=True)) for kind in kinds]
    return {"kind": "counters", "size": size, "counters": listed}


def image(path, height=0):
    return {"kind": "image", "path": str(path), "height": height}


def group(*columns):
    return {"kind": "group", "columns": list(columns)}


def face(title, *blocks, kicker="", label="", foot=""):
    return {"kicker": kicker, "title": title, "label": label, "blocks": list(blocks), "foot": foot}


def sheet(front, **changes):
    usual = {"columns": 1, "landscape": False, "pages": 0, "fillable": False, "handout": False}
    return {"layout": "sheet", "audience": "referee", "face": front, **usual, **changes}


def deck(cards, **changes):
    usual = {"audience": "referee", "size": POKER, "back": "Contact"}
    return {"layout": "cards", "cards": list(cards), **usual, **changes}


def aid(name, *parts, title="", line=1):
    place = Place("pack.yaml", line, 3)
    return Aid(name, title or name.capitalize(), "Play aid", name.upper(), list(parts), place)


def cover(about="", options=(), rulings=(), credits=()):
    listed = [{"label": label, "value": value} for label, value in options]
    return Cover(about, listed, list(rulings), list(credits))


def document(*aids, paper="a4", sides="one", offset=(0, 0), theme=None, **changes):
    usual = {
        "title": "Ambush at dusk",
        "seed": "kestrel-41",
        "game": "Skirmish",
        "credit": "Rules by A. Writer",
        "accent": "#3d5c2b",
        "cover": None,
        "folders": [],
        "place": Place("pack.yaml"),
    }
    settings = Settings(paper, sides, offset, theme)
    return Document(aids=list(aids), settings=settings, **{**usual, **changes})


def one_sheet(*blocks, paper="a4", **changes):
    return document(aid("only", sheet(face("Sheet", *blocks), **changes)), paper=paper)


def data_card(number):
    figures = {"Cost": number, "Weight": "3 kg", "Range": "40 m", "Damage": "2d6", "Uses": 4}
    return face(
        f"Item{number:04}",
        pairs("fields", {**figures, "Rarity": "Common"}),
        text(f"Found in crate {number} under a tarpaulin. " + "It works, if it is kept dry. " * 3),
    )
