"""Keeps the data of a PDF's large streams on disk until it is saved.

The PDF library holds in memory every stream that it did not read from its own file, and a large
deck's pictures would fill that.
"""

from pathlib import Path
from typing import Any, BinaryIO

import pikepdf
from pikepdf import Name

from playaid.digest import digest


class Spool:
    """Makes streams of `pdf` whose data waits in `folder`, and saves the PDF with that data."""

    def __init__(self, pdf: pikepdf.Pdf, folder: Path) -> None:
        self._pdf, self._folder = pdf, folder

    def stream(self, data: bytes, compression: Name, **entries: Any) -> pikepdf.Stream:
        """Write compressed data to disk, and return an empty stream that stands in for it."""
        name = digest(data)
        (self._folder / name).write_bytes(data)
        return self._pdf.make_stream(b"", Spooled=[name, compression], **entries)

    def save(self, path: Path, version: str) -> None:
        """Save the PDF with its empty streams, and then copy that file with their data put in."""
        draft, plain = self._folder / "draft.pdf", pikepdf.ObjectStreamMode.disable
        self._pdf.save(
            draft, force_version=version, deterministic_id=True, object_stream_mode=plain
        )
        with pikepdf.open(draft) as pdf, path.open("wb") as file:
            file.write(b"%%PDF-%b\n%%\xbf\xf7\xa2\xfe\n" % version.encode())
            offsets = []
            for number in range(1, int(pdf.trailer.Size)):
                offsets.append(file.tell())
                file.write(b"%d 0 obj\n" % number)
                self._write(pdf.get_object(number, 0), file)
                file.write(b"\nendobj\n")
            table = file.tell()
            file.write(b"xref\n0 %d\n0000000000 65535 f \n" % (len(offsets) + 1))
            file.writelines(b"%010d 00000 n \n" % offset for offset in offsets)
            file.write(b"trailer %b\nstartxref\n%d\n%%%%EOF\n" % (pdf.trailer.unparse(), table))

    def _write(self, thing: pikepdf.Object, file: BinaryIO) -> None:
        if not isinstance(thing, pikepdf.Stream):
            file.write(thing.unparse(resolved=True))
            return
        entries, data = pikepdf.Dictionary(dict(thing.items())), thing.read_raw_bytes()
        if "/Spooled" in entries:
            name, entries.Filter = entries.Spooled.as_list()
            data = (self._folder / str(name)).read_bytes()
            del entries.Spooled
        entries.Length = len(data)
        file.writelines([entries.unparse(), b"\nstream\n", data, b"\nendstream"])
