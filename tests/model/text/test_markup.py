import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.model.text.inline import spans
from playaid.model.text.markup import Markup


def described(typed):
    """The page text, with <b:words>, <i:words> and <icon:name>."""
    kinds = (
        (s.symbol or "b" * s.bold + "i" * s.italic, s.text) for s in spans(Markup().read(typed))
    )
    return "".join(f"<{kind}:{text}>" if kind else text for kind, text in kinds)


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("**Bite.** A *weary* foe", "<b:Bite.> A <i:weary> foe"),
        ("***both***", "<bi:both>"),
        ("**a *b* c**", "<b:a ><bi:b><b: c>"),
        ("**a *b***", "<b:a ><bi:b>"),
        ("*a **b** c*", "<i:a ><bi:b><i: c>"),
        ("**+1** and **2*3**", "<b:+1> and <b:2*3>"),
        ("**one\ntwo**", "<b:one\ntwo>"),
        ("2:fire::fire:3", "2<icon:fire><icon:fire>3"),
        (":Sword_Cross:, (:heart:)", "<icon:sword-cross>, (<icon:heart>)"),
        (":nope: :sword:", ":nope: <icon:sword>"),
        ("Cost::fire:", "Cost:<icon:fire>"),
        (r"\*a\* \:sword:", "*a* :sword:"),
        (r"**5\* hotel**", "<b:5* hotel>"),
    ],
)
def test_markup(typed, page):
    assert described(typed) == page


@pytest.mark.parametrize(
    "typed",
    [
        *("2*3*4", "2 * 3 * 4", "2**3**4", "(1+2)*3*(4)", "d6*10 or d4*100", "*/*", "*+1/*+1"),
        *("Axe*, bow*", "Axe**, bow**", "(*) or (*)", "* one\n* two", "****", "**a\n\nb**"),
        *("10:30:15", "1:2:3", ":nope:", "key:tag:value", "Note: fire: hot", "http://a:80/"),
        *("<b>x</b><br>&amp;", "_a_ `b` # c", r"C:\*.txt", r"C:\new"),
    ],
)
def test_what_prints_as_typed(typed):
    assert Markup().read(typed) == typed


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["*", "**", ":", "sword", "a", "2", " ", "\n", "\\"])).map("".join))
def test_only_the_signs_of_markup_are_ever_dropped(typed):
    page = "".join(span.text for span in spans(Markup().read(typed)))
    signs = str.maketrans("", "", "*:\\")
    assert page.translate(signs) == typed.translate(signs)
