"""How a counter, a row of figures or a tree's boxes are filled. The fills differ in greyscale."""

from playaid.blocks.page_scope import PageScope
from playaid.model.source_text import Template
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.text_functions import one_of

SHADINGS = ("solid", "outline", "tint")


def shading(style: Template, scope: PageScope) -> str:
    """The one of SHADINGS that a block's `style` comes to."""
    try:
        return one_of(scope.text(style), SHADINGS)
    except FormulaError as error:
        raise placed(error, style) from None
