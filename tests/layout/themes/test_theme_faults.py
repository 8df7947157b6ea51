import socket
from pathlib import Path

import pytest

from playaid.errors import PlayaidError
from tests.layout import documents as d
from tests.layout.pdfs import printed
from tests.layout.theme_folders import svg, theme_of

HEAD = "parts/masthead.html"


def problems(theme):
    with pytest.raises(PlayaidError) as caught:
        printed(d.document(d.aid("a", d.sheet(d.face("S"))), theme=theme, cover=d.cover()))
    return [
        f"{Path(place.file).name}:{place.line}: {message}"
        for place, message in caught.value.problems
    ]


@pytest.mark.parametrize(
    ("files", "wanted"),
    [
        ({"theme.yaml": "about: x\ncolors: {}"}, "theme.yaml:2: unknown key `colors`; did you mean `colours`?"),
        ({"theme.yaml": "colours:\n  accent: #123456"}, "theme.yaml:2: `accent` has no colour, as #"),
        ({"theme.yaml": "colours:\n  ink: reddish"}, "theme.yaml:2: `reddish` is not a colour"),
        ({"theme.yaml": "logo: lgo.svg", "logo.svg": svg("")}, "theme.yaml:1: the theme has no file `lgo.svg`; did you mean `logo.svg`?"),
        ({"theme.yaml": "logo: ../a.png"}, "theme.yaml:1: `../a.png` lies outside"),
        ({"theme.yaml": "\nlogo: a.png", "a.png": "no"}, "theme.yaml:2: cannot read the image `a.png`"),
        ({"theme.yaml": "logo: a.png", "a.png": "%!PS-Adobe-3.0"}, "theme.yaml:1: cannot read the image `a.png`"),
        ({"theme.yaml": "fonts: a.ttf", "a.ttf": "no"}, "a.ttf:1: cannot read this font"),
        ({"notes.txt": ""}, "theme:1: this folder holds no theme"),
        ({"parts/mastead.html": ""}, "did you mean `parts/masthead.html`?"),
        ({HEAD: "\n{% if %}"}, "masthead.html:2: this template cannot be used"),
        ({HEAD: "\n\n{{ face.titel | ink }}"}, "masthead.html:3: this template cannot be used"),
        ({HEAD: "{{ 1 / 0 }}"}, "masthead.html:1: this template cannot be used: division by zero"),
        ({HEAD: f'{{% include "{HEAD}" %}}'}, "masthead.html:1: this template cannot be used: it includes itself"),
        ({HEAD: "{{ face.__class__.__mro__ }}"}, "masthead.html:1: this template cannot be used: access to attribute"),
        ({HEAD: "{{ face.blocks.append(1) }}"}, "masthead.html:1: this template cannot be used: access to attribute"),
        ({"sheet.html": "<p>Nothing</p>"}, "sheet.html:1: the theme's templates or CSS break the layout"),
        ({"a.css": "h1 {\n  colour: red }"}, "a.css:2: this CSS cannot be used: `colour: red`"),
        ({"a.css": "p { margin: 0 }\nh1 { color: red\nh2 { color: red }"}, "a.css:2: a bracket or comment"),
        ({"a.css": '@import "sub/b.css";', "sub/b.css": "\n\np { color: 3 }"}, "b.css:3: this CSS cannot be used"),
        ({"css/a.css": "h1 { color: red }"}, "a.css:1: nothing uses this CSS"),
        ({"a.css": "@page { size: A3 !important }"}, "the theme changes the size of the page"),
        ({"a.css": '@import "a.css";'}, "a.css:1: the style sheet `a.css` imports itself"),
    ],
)  # fmt: skip
def test_a_mistake_is_placed_and_explained(tmp_path, files, wanted):
    found = problems(theme_of(tmp_path, files))
    assert any(wanted in line for line in found), found


def ways_to_ask_for(address):
    logo = {"theme.yaml": "logo: a.svg"}
    return [
        {"a.css": f'@import "{address}";'},
        {"a.css": f'h1 {{ background: url("{address}") }}'},
        {"a.css": f'@font-face {{ font-family: X; src: url("{address}") }}'},
        {HEAD: f'<img src="{address}">'},
        {HEAD: f'<link rel="stylesheet" href="{address}">'},
        {HEAD: f'<object data="{address}"></object>'},
        {**logo, "a.svg": svg(f'<image href="{address}" width="5" height="5"/>')},
    ]


@pytest.mark.parametrize("way", range(7))
def test_a_theme_reaches_no_network_and_no_other_file(tmp_path, way):
    (tmp_path / "private.svg").write_text(svg(""))
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        served = f"http://127.0.0.1:{server.getsockname()[1]}/private.svg"
        for address in (served, (tmp_path / "private.svg").as_uri(), "%2e%2e/private.svg"):
            found = problems(theme_of(tmp_path, ways_to_ask_for(address)[way]))
            assert any("which a page may not read" in line for line in found), found
            assert not any(line.startswith("pack.yaml") for line in found), found
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_template_includes_nothing_from_outside(tmp_path):
    (tmp_path / "private.html").write_text("the secret")
    for name in ("../private.html", (tmp_path / "private.html").as_posix()):
        [found] = problems(theme_of(tmp_path, {HEAD: f'{{% include "{name}" %}}'}))
        assert "masthead.html:1: this template cannot be used: there is no template" in found


@pytest.mark.parametrize("name", ["theme.yaml", "a.css", "sheet.html", "parts"])
def test_a_link_out_of_the_theme_is_refused(tmp_path, name):
    (tmp_path / "private").mkdir()
    (tmp_path / "private/masthead.html").write_text("the secret")
    theme = theme_of(tmp_path, {"b.css": ""})
    (theme / name).symlink_to(tmp_path / ("private/masthead.html" if "." in name else "private"))
    assert problems(theme) == [
        f"{name}:1: this link leads out of the theme's folder; copy the file in"
    ]
