import io
import threading

import pikepdf
import pypdfium2
import pytest

from playaid.pdf import pdfium
from playaid.pdf.form_reader import read_form
from playaid.pdf.pdfium import PdfiumFile, UnreadablePdfError


@pytest.fixture
def path(tmp_path):
    """A page of 100 x 50 pt, with a red left half and one word."""
    pdf, content = pikepdf.new(), io.BytesIO()
    page = pdf.add_blank_page(page_size=(100, 50))
    name = pikepdf.Name
    font = pikepdf.Dictionary(Type=name.Font, Subtype=name.Type1, BaseFont=name.Helvetica)
    page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))
    page.Contents = pdf.make_stream(b"1 0 0 rg 0 0 50 50 re f BT /F 9 Tf 60 20 Td (Ford) Tj ET")
    pdf.save(content)
    (tmp_path / "page.pdf").write_bytes(content.getvalue())
    return tmp_path / "page.pdf"


def is_locked():
    """Whether another thread would have to wait."""
    got = []

    def attempt():
        got.append(pdfium._LOCK.acquire(blocking=False))
        if got[0]:
            pdfium._LOCK.release()

    (thread := threading.Thread(target=attempt)).start()
    thread.join()
    return not got[0]


def test_every_call_into_pdfium_holds_the_lock_and_none_keeps_it(path, monkeypatch):
    calls = []

    def watched(name, function):
        return lambda *arguments: calls.append((name, is_locked())) or function(*arguments)

    for name, function in list(vars(pypdfium2.raw).items()):
        if name.startswith("FPDF") and hasattr(function, "argtypes"):
            monkeypatch.setattr(pypdfium2.raw, name, watched(name, function))
    for text in read_form(path).page_texts():
        assert text == "Ford" and not is_locked()
    with PdfiumFile(path, forms=True) as file:
        assert file.page_sizes() == [(100, 50)]
        assert file.picture(0, 2).getpixel((10, 10)) == (255, 0, 0)
        assert file.exact_picture(0, (33, 17)).getpixel((32, 0)) == (255, 255, 255)
        assert file.exact_picture(0, (33, 17), transparent=True).getpixel((32, 0))[3] == 0
        assert file.first_text_where(0, lambda run: run[0] > 55) == "Ford"
        assert file.first_text_where(0, lambda run: run[0] < 55) is None
    names = [name for name, _ in calls]
    assert names.count("FPDF_LoadPage") == names.count("FPDF_ClosePage") == 6
    assert [name for name, locked in calls if not locked] == []


def test_a_file_that_is_no_pdf_raises_and_frees_the_lock():
    with pytest.raises(UnreadablePdfError):
        PdfiumFile(b"no PDF")
    assert not is_locked()
