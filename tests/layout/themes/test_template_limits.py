"""A theme's template cannot use up the computer, and an ordinary one never notices."""

import pytest

from playaid.errors import PlayaidError
from tests.layout import documents as d
from tests.layout.engine.test_words import Writer
from tests.layout.pdfs import printed, texts
from tests.layout.theme_folders import theme_of
from tests.layout.themes.test_theme_faults import HEAD, problems

FOR_EVER = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"


def growing(start, step):
    turn = f"{{% for _ in range(99) %}}{{% set n.x = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(x={start}) %}}{turn}{{{{ n.x }}}}"


@pytest.mark.parametrize(
    "line",
    [
        FOR_EVER,
        FOR_EVER.replace("b in range(99999)", "b in range(99999) if b < 0"),
        "{% for a in range(99999) %}<p>Again</p>{% endfor %}",
        "{% set x %}{% for a in range(99999) %}Again and again{% endfor %}{% endset %}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
        '{% set n = (n or 0) + 1 %}{% if n < 40 %}{% include "parts/masthead.html" %}{% include "parts/masthead.html" %}{% endif %}',
        "{% set x = 'a ' * 50000 %}{% for a in range(99999) %}{% set y = x | wordcount %}{% endfor %}",
        growing("'ab'", "n.x ~ n.x"),
        growing("[1]", "n.x + n.x"),
        growing("[1]", "[n.x, n.x]"),
        growing("9", "n.x * n.x"),
        growing("'aa'", "n.x.replace('a', n.x)"),
        "{{ 'x' * 10**10 }}",
        "{{ [0] * 10**10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'x' | center(9999999999) }}",
        "{{ 'x'.ljust(9999999999) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ '%*d' | format(9999999999, 1) }}",
        "{{ '{:0>9999999999}'.format(1) }}",
        "{{ [1] | batch(9999999999, 0) | list }}",
        "{{ range(99999) | join('x' * 99999) }}",
        "{{ 1.5 | round(999999999, 'ceil') }}",
    ],
)
def test_a_runaway_template_is_stopped_at_its_line(tmp_path, line):
    [found] = problems(theme_of(tmp_path, {HEAD: f"{{# Fine #}}\n{line}"}))
    assert found.startswith("masthead.html:2: this template cannot be used: it loops too long")


def test_the_first_runaway_stops_the_other_jobs(tmp_path):
    sheets = [d.aid(f"a{at}", d.sheet(d.face(f"Sheet {at}"))) for at in range(30)]
    done = []
    with pytest.raises(PlayaidError, match="loops too long"):
        printed(
            d.document(*sheets, theme=theme_of(tmp_path, {HEAD: FOR_EVER})),
            progress=lambda count, _: done.append(count),
        )
    assert len(done) <= 1  # the page numbers


def test_an_ordinary_template_works_as_in_jinja(tmp_path):
    template = """
    {% for a, b in [(1, "<x>"), (2, "y")] %}{{ a ** 2 * 3 }}{{ b ~ "!" }}{{ loop.length }} {% endfor %}
    {{ "{:,}".format(10**9) }} {{ "%03d" % 7 }} {{ "-" * 3 }} {{ range(3) | map("string") | join("+") }}
    {{ face.title.replace("S", "Z") | center(9) | trim }} {{ 2.345 | round(1) }} {{ "abc"[1:] }}
    {% for x in [[1, [2]]] recursive %}{{ loop(x) if x is iterable else x }}{% endfor %}
    {% for x in nothing %}{% else %}none{% endfor %} {% set b = "<b>bold</b>" | safe %}{{ b ~ "<" }}
    """
    theme = theme_of(tmp_path, {HEAD: template})
    [page] = texts(printed(d.document(d.aid("a", d.sheet(d.face("S"))), theme=theme)).pdf)
    assert page.startswith("3<x>!2 12y!2 1,000,000,000 007 --- 0+1+2 Z 2.3 bc 12 none bold<")


def test_limits_change_no_page(tmp_path):
    writer = Writer(2)
    aid = d.aid("a", d.sheet(writer.face(9)), d.deck([writer.face(2)]))
    same = {HEAD: f'{{% include "playaid/{HEAD}" %}}'}
    themes = theme_of(tmp_path / "a", {"a.css": ""}), theme_of(tmp_path / "b", same)
    free, limited = (printed(d.document(aid, theme=theme)).page_hashes for theme in themes)
    assert limited == free
