"""Forms as Firefox saves them: by pdf.js, here Debian's, running in Chromium."""

import base64
import os
from pathlib import Path

import pytest

PDFJS = Path("/usr/share/javascript/pdf/build")


def test_a_form_that_pdfjs_saved(campaign, browser):
    if not PDFJS.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("libjs-pdf is not installed")
    page = browser.new_page()
    for script in ("pdf.js", "pdf.worker.js"):
        page.add_script_tag(path=PDFJS / script)
    values = {
        "Ray: fights 5": True,
        "Ray: motto": "Đừng (sợ) \\ Юг",
        "Żaneta: fights 3": False,
        "Żaneta: wounds": "",
        "Tám: log 1 place": "Cà Lu",
    }
    given = {"pdf": base64.b64encode(campaign.players_pdf.read_bytes()).decode(), "values": values}
    saved = page.evaluate(Path(__file__).with_name("fill_in_pdfjs.js").read_text(), given)
    (filled := campaign.folder / "firefox.pdf").write_bytes(base64.b64decode(saved))
    campaign.next(filled)
    ray, zaneta, _ = campaign.table()
    assert (ray["fights"], ray["motto"]) == ("5", "Đừng (sợ) \\ Юг")
    assert (zaneta["fights"], zaneta["wounds"]) == ("12", "0")
    assert campaign.cells("week2-log") == [{"name": "Tám", "place": "Cà Lu"}]
