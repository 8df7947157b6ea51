"""Steps that many tests take in the browser."""

from tests.tools import page_texts, write

UNLABELLED = """() => [...document.querySelectorAll('input:not([type=hidden]), select, textarea')]
    .filter(control => !control.labels.length && !control.ariaLabel).length"""
_HAS_STATUS = "status => document.querySelector('[role=status]')?.textContent === status"
_PASTE = """(control, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    control.focus();
    control.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
}"""
_DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


def saved(page, status="Saved"):
    """Wait for the header's status, and check that the page fits and its controls have labels."""
    # This looks at each frame, where `expect` would soon look only once a second.
    page.wait_for_function(_HAS_STATUS, arg=status)
    unlabelled, width = page.evaluate(
        f"() => [({UNLABELLED})(), document.documentElement.scrollWidth]"
    )
    assert unlabelled == 0
    assert width <= 1280


def _stored(page):
    """Wait until the browser keeps what was typed. Until then it would ask before leaving."""
    page.evaluate("() => import('/static/storage.js').then(storage => storage.allWritten())")


def reload(page):
    _stored(page)
    return page.reload()


def close(page):
    _stored(page)
    page.close()


def click(page, role, name, status="Saved"):
    page.get_by_role(role, name=name).first.click()
    saved(page, status)


def field(page, label):
    return page.get_by_label(label, exact=True)


def open_pack_page(page, folder, text, query=""):
    path = write(folder / "night.pack.yaml", text)
    page.visit(f"/pack?file=night.pack.yaml{query}")
    saved(page)
    return path


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value.path().read_bytes()


def printed(page, which="referee’s PDF"):
    return " ".join(page_texts(download(page, which)))


def type_on(page, text):
    """Type without waiting for the server. A tab in `text` is a press of that key."""
    for number, words in enumerate(text.split("\t")):
        if number:
            page.keyboard.press("Tab")
        page.keyboard.type(words)


def paste(page, label, text):
    field(page, label).evaluate(_PASTE, text)


def drop(page, name, content):
    drop_all(page, {name: content})


def drop_all(page, files):
    page.evaluate(_DROP, [[name, list(content)] for name, content in files.items()])


def enter(page, label, text):
    """Types in a field, or chooses in a list, and waits until that is saved."""
    control = field(page, label)
    if control.evaluate("control => control.tagName") == "SELECT":
        control.select_option(label=text)
    else:
        control.fill(text)
        control.blur()
    saved(page)
