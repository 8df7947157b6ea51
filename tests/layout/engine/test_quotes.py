"""Straight quotes become the language's, and measures, code and form values stay as typed."""

from xml.etree.ElementTree import fromstring

import pytest

from playaid.layout.engine.quotes import set_quotes
from playaid.model.text.language import Language


@pytest.mark.parametrize(
    ("code", "typed", "wanted"),
    [
        ("en", """Say "<b>halt</b>", it's 'over'.""", "Say “halt”, it’s ‘over’."),
        ("en", """Move 6" or 1½", 5' or 5'6" or X".""", """Move 6" or 1½", 5' or 5'6" or X"."""),
        ("en", '"Move 6" and fire," on "Route 66" by 3"', '“Move 6" and fire,” on “Route 66” by 3"'),
        ("en", "The '80s, 6's, get 'em, the dogs' bowl", "The ’80s, 6’s, get ’em, the dogs’ bowl"),
        ("en", """<code>"a"</code> <span class="typed">O'Neil</span>""", """"a" O'Neil"""),
        ("en", '<span class="number">1</span>"Go"', "1“Go”"),
        ("de", """"Er sagt 'ja'", geht's""", "„Er sagt ‚ja‘“, geht’s"),
        ("fr", """"l'eau" 6\"""", '«\u00a0l’eau\u00a0» 6"'),
        ("es", '"¿Sí?"', "«¿Sí?»"),
        ("pl", '"tak"', "„tak”"),
    ],
)  # fmt: skip
def test_quotes(code, typed, wanted):
    set_quotes(root := fromstring(f"<p>{typed}</p>"), Language(code))
    assert "".join(root.itertext()) == wanted
