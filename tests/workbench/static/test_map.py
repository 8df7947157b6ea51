"""Changing a map by hand in a browser, with a mouse, the keyboard and a finger."""

import yaml

from tests.workbench.browsing import click, open_pack_page, saved

PACK = """
    print: {cover: false}
    aids:
      valley: {make: sheet, blocks: [map: {size: 8x6, places: {Mill: 0605}}]}
"""


def centre(page, cell):
    box = page.locator(f"[data-cell='{cell}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def choose(page, *words):
    for word in words:
        page.locator("#map-tools label").filter(has_text=word).first.click()


def changes(page, path):
    saved(page)
    return yaml.load(path.read_text(), yaml.BaseLoader)["aids"]["valley"]["blocks"][0]["changes"]


def test_with_a_mouse_and_the_keyboard(page, folder):
    path = open_pack_page(page, folder, PACK, "&aid=valley")
    click(page, "link", "Paint and draw on the map")
    choose(page, "Swamp")
    page.mouse.move(*centre(page, "0201"))
    page.mouse.down()
    page.mouse.move(*centre(page, "0204"), steps=2)
    page.mouse.up()
    choose(page, "Move")
    page.mouse.click(*centre(page, "0605"))
    page.mouse.click(*centre(page, "0702"))
    choose(page, "Draw", "Track")
    page.locator("#map").focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
    assert changes(page, path) == {
        "paint": {"swamp": "0201-0204"},
        "move": {"Mill": "0702"},
        "draw": {"tracks": ["0702 0704"]},
    }
    assert page.locator("[data-cell='0203']").get_attribute("data-about") == "0203, swamp"
    page.keyboard.press("Control+z")
    assert "draw" not in changes(page, path)


def test_with_a_finger_on_a_phone(page, folder):
    page.set_viewport_size({"width": 375, "height": 667})
    path = open_pack_page(page, folder, PACK, "&aid=valley")
    click(page, "link", "Paint and draw on the map")
    page.locator("#map").scroll_into_view_if_needed()
    screen = page.context.new_cdp_session(page)
    for kind, cells in (("Start", ["0302"]), ("Move", ["0303"]), ("Move", ["0305"]), ("End", [])):
        points = [dict(zip("xy", centre(page, cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert changes(page, path) == {"paint": {"woods": "0302-0305"}}
    assert page.evaluate("document.documentElement.scrollWidth") == 375
