"""Redraws the manual's pictures of the workbench. It needs `chromium` on PATH."""

import io
import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from playaid.workbench.server.app import listen

PICTURES = Path(__file__).parent.parent / "docs/pictures"
WAIT_MS = 300_000
_DRAWN = "() => [...document.images].every(image => image.naturalWidth && !image.hidden)"
_IS_SAVED = "() => document.querySelector('#status')?.textContent === 'Saved'"


def save(page: Page, name: str, whole: bool = False) -> None:
    picture = Image.open(io.BytesIO(page.screenshot(full_page=whole))).convert("RGB")
    small = picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    small.save(PICTURES / f"{name}.png", optimize=True)


def draw(page: Page) -> None:
    page.wait_for_function(_DRAWN)
    page.get_by_text("Packs are saved in").evaluate(
        "line => line.textContent = 'Packs are saved in ~/campaign'"
    )
    save(page, "workbench-start", whole=True)
    page.get_by_role("button", name="The road from Kalisz").click()
    page.wait_for_function(_IS_SAVED)
    links = page.locator("#preview a[data-aid=trip][data-item='3']").all()
    card = max(links, key=lambda link: link.evaluate("link => link.offsetHeight"))
    card.click()
    page.get_by_role("button", name="Re-roll").wait_for()
    page.locator("img").evaluate_all("all => all.forEach(image => image.loading = 'eager')")
    page.wait_for_function(_DRAWN)
    page.mouse.move(0, 0)
    save(page, "workbench")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, address = listen(Path(folder), port=0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(WAIT_MS)
        page.goto(address)
        draw(page)


if __name__ == "__main__":
    main()
