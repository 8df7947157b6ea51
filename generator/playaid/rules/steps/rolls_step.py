"""`rolls: RECORD`: each label with a roll of its table or dice."""

from playaid.model.bestiary import vocabulary
from playaid.model.source_text import Formula, Template
from playaid.model.text.markup import marked, on_page
from playaid.model.values import Record, Value, fold
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import joined, kind_of, show
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind
from playaid.rules.steps.group_step import with_rolled_counts
from playaid.rules.steps.roll_step import RollStep


class RollsStep(StepKind, kind="rolls"):
    """Rolls whatever a pack asks for, and gives a record of the results by their labels."""

    rolls: Formula
    """A record of labels, each with a table's name or dice, as an input of type `rolls` gives."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        if interpreter.roller.exact:
            raise FormulaError("`rolls` has no exact odds; roll it in a record or an aid")
        wanted = interpreter.value(self.rolls, scope) or Record()
        if not isinstance(wanted, Record):
            raise FormulaError(f"`rolls` needs a record, not {kind_of(wanted)}")
        roll, results = RollStep.model_construct(roll=Template("$(source)")), Record()
        for label, source in wanted.items():
            at = path.below(fold(label))
            rolled = _in_one(roll.run(interpreter, {"source": source}, at)[0][0])
            # A treasure's dice say how much there is. Others may be a trap's damage.
            if isinstance(rolled, str) and fold(label) in vocabulary().treasure:
                texts = (rolled, on_page(rolled))
                rolled = marked(*(with_rolled_counts(interpreter, text, at) for text in texts))
            results[label] = rolled
        return sure(results)


def _in_one(row: Value) -> Value:
    """Return the cells of a row with several columns as one text."""
    return joined(map(show, row.values()), ", ") if isinstance(row, Record) else row
