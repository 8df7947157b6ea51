"""A flowchart is made on the page, with no name typed."""

import yaml

from tests.workbench.browsing import enter, field, open_pack_page, saved
from tests.workbench.forms.test_blocks import add_block

SHEET = "print: {cover: false}\naids:\n  brief: {make: sheet, blocks: [text: Hold.]}\n"


def test_a_box_is_added_led_to_and_removed(page, folder):
    path = open_pack_page(page, folder, SHEET, "&aid=brief")

    def flow():
        return yaml.safe_load(path.read_text())["aids"]["brief"]["blocks"][1]["flow"]

    def press(name):
        page.get_by_role("button", name=name).click()
        saved(page)

    add_block(page, "Flowchart")
    press("Add a box")
    assert [*flow()] == ["roll", "high", "step", "done"]
    field(page, "Answer 2, leads to").select_option(label="4. Done")
    saved(page)
    field(page, "Kind").nth(2).select_option(label="An end")
    saved(page)
    enter(page, "Answer 2, words", "Too low")
    assert flow()["high"]["answers"] == {"Yes": "step", "Too low": "done"}
    assert flow()["step"] == {"end": "Write here."}
    press("Remove box 3")
    assert flow()["high"]["answers"] == {"Yes": "done", "Too low": "done"}
