"""What tests do again and again: run the command, roll a pack, read a PDF."""

import json
import textwrap
from ctypes import c_double
from fractions import Fraction
from math import hypot
from typing import NamedTuple

import pypdfium2
import yaml
from click.testing import CliRunner
from pypdfium2 import raw

from playaid.cli.main import main
from playaid.compose.assembly import assemble
from playaid.compose.rolling.aid_rolls import roll_aid
from playaid.layout.page_data import plain_data
from playaid.model.text.inline import plain
from playaid.rules.plain_values import to_plain
from playaid.services.loading import open_pack


def run(*arguments):
    """A traceback fails the test."""
    return CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def odds(name, *arguments, **inputs):
    """Result -> value -> Fraction, as `playaid odds --json` has it."""
    result = run("odds", name, *(f"{k}={v}" for k, v in inputs.items()), *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    found = json.loads(result.stdout)
    return {n: {value: Fraction(c) for value, c in values.items()} for n, values in found.items()}


def write_pack(folder, name="test", **keys):
    return write(folder / f"{name}.pack.yaml", yaml.safe_dump(keys, sort_keys=False, width=9999))


def rolled(folder, **keys):
    """A pack with these keys, rolled but not printed: `.rolled` by aid, and `.document`.

    The aids' parts are plain data, as templates see them.
    """
    made = assemble(open_pack(write_pack(folder, **keys)))
    for aid in made.document.aids:
        aid.parts[:] = plain_data(aid.parts)
    return made


def over_seeds(folder, game, seeds, aids):
    """Return what a pack's one aid rolls under each of this many seeds. No page is filled."""
    pack = open_pack(write_pack(folder, game=game, aids=aids))
    (requested,) = pack.requested_aids
    return [to_plain(roll_aid(pack, requested, str(n)).whole.own.value) for n in range(seeds)]


def marked(made):
    """The tables and rulings that a rolled pack's pages mark, as its cover is told."""
    return {name for names in made.document.cover.used.values() for name in names}


def words(data):
    """All the text in a Document's aid, part or block, as one string."""
    if isinstance(data, str):
        return " ".join(plain(data).split())
    if isinstance(data, dict):
        skipped = ("kind", "style", "align", "layout", "audience")
        data = [value for key, value in data.items() if key not in skipped]
    parts = plain_data(data.parts) if hasattr(data, "parts") else data
    return " ".join(filter(None, map(words, parts))) if isinstance(parts, list) else ""


def straight(text):
    """Return the text with English quotes as they are typed."""
    return text.translate(str.maketrans("‘’“”", "''\"\""))


def page_texts(pdf, quotes=straight):
    document = pypdfium2.PdfDocument(pdf)
    texts = [quotes(" ".join(page.get_textpage().get_text_range().split())) for page in document]
    document.close()
    return texts


class Letter(NamedTuple):
    text: str
    size: float  # in points, as printed
    baseline: float  # in points above the page's lower edge


class LetteredPage(NamedTuple):
    size: tuple[float, float]  # in points
    letters: list[Letter]


def lettered_pages(pdf):
    """Return each page's size and letters. On a full page this is far quicker than pdfplumber."""

    def letter(text, at):
        matrix, x, y = raw.FS_MATRIX(), c_double(), c_double()
        raw.FPDFText_GetMatrix(text, at, matrix)
        raw.FPDFText_GetCharOrigin(text, at, x, y)
        size = raw.FPDFText_GetFontSize(text, at) * hypot(matrix.c, matrix.d)
        return Letter(chr(raw.FPDFText_GetUnicode(text, at)), size, y.value)

    def lettered(page):
        text = page.get_textpage()
        letters = [letter(text, at) for at in range(text.count_chars())]
        return LetteredPage(page.get_size(), [one for one in letters if not one.text.isspace()])

    with pypdfium2.PdfDocument(pdf) as document:
        return [lettered(page) for page in document]


def printed(folder, *arguments, **keys):
    """Builds a pack with these keys. Returns each page's text, and the build's JSON."""
    result = run("build", write_pack(folder, **keys), "-o", folder / "out", *arguments)
    assert result.exit_code == 0, result.stderr
    record = json.loads((folder / "out/test.json").read_text(encoding="utf-8"))
    return page_texts(folder / "out/test.pdf"), record
