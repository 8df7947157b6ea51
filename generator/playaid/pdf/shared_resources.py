"""Stores each picture, font and pasted strip once in a merged file, though many jobs bring it."""

from typing import Any

import pikepdf
from pikepdf import Name

from playaid.digest import digest

CUTTING = "/Cut"  # starts the name of a drawing that is named by its content


def share_resources(pdf: pikepdf.Pdf) -> None:
    """Point every use of a picture, font or strip at its first copy. Saving drops the rest."""
    fingerprints, seen = Fingerprints(), set()
    firsts: dict[str, Any] = {}
    owners: list[Any] = [page.obj for page in pdf.pages]
    while owners:
        resources = owners.pop().get("/Resources")
        if resources is None or (resources.is_indirect and resources.objgen in seen):
            continue
        seen.add(resources.objgen)
        for name, font in list(resources.get("/Font", {}).items()):
            resources.Font[name] = firsts.setdefault(_subset(font, fingerprints), font)
        for kind in ("/XObject", "/Pattern"):
            for name, thing in list(resources.get(kind, {}).items()):
                if thing.get("/Subtype") == Name.Image:
                    resources[kind][name] = firsts.setdefault(fingerprints.of(thing), thing)
                elif name.startswith(CUTTING) and name in firsts:
                    resources[kind][name] = firsts[name]
                elif thing.objgen not in seen:
                    firsts[name] = thing
                    seen.add(thing.objgen)
                    owners.append(thing)


def _subset(font: Any, fingerprints: "Fingerprints") -> str:
    """Return a digest of a font's glyphs and letters, skipping its long table of widths."""
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    program = descriptor.get("/FontFile2", descriptor.get("/FontFile3"))
    parts = [font] if program is None else [program, font.get("/ToUnicode"), font.BaseFont]
    return digest(*map(fingerprints.of, parts))


class Fingerprints:
    """Works out digests of one PDF's objects, which are the same for equal objects of another."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], str] = {}

    def of(self, thing: Any) -> str:
        if not isinstance(thing, pikepdf.Object):
            return str(thing)
        if not thing.is_indirect:
            return self._digest(thing)
        if thing.objgen not in self._known:
            self._known[thing.objgen] = self._digest(thing)
        return self._known[thing.objgen]

    def _digest(self, thing: Any) -> str:
        if isinstance(thing, pikepdf.Array):
            return digest(*map(self.of, thing))
        if not isinstance(thing, pikepdf.Dictionary | pikepdf.Stream):
            return digest(thing.unparse())
        # Each job has its own subset of a font, but the font's name and glyphs are the same in all.
        keys = sorted(set(thing.keys()) - {"/Font", "/Length"})
        data = thing.read_raw_bytes() if isinstance(thing, pikepdf.Stream) else b""
        return digest(data, *keys, *(self.of(thing[key]) for key in keys))
