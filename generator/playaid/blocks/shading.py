"""How a counter, a row of figures or a tree's boxes are filled. The fills differ in greyscale."""

from playaid.blocks.page_scope import PageScope
from playaid.model.source_text import Template
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.text_functions import one_of

SHADINGS = ("solid", "outline", "tint")
BANDS = ("solid", "split", "tint", "striped", "double", "dotted", "plain")  # of a card's head


def shading(style: Template, scope: PageScope, known: tuple[str, ...] = SHADINGS) -> str:
    """The one of the known styles that a template comes to."""
    try:
        return one_of(scope.text(style), known)
    except FormulaError as error:
        raise placed(error, style) from None
