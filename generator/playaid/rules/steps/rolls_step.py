"""`rolls: RECORD`: each label with a roll of its table or dice."""

from playaid.model.source_text import Formula, Template
from playaid.model.values import Record, Value, fold
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import joined, kind_of, show
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind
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
            rolled = roll.run(interpreter, {"source": source}, path.below(fold(label)))[0][0]
            results[label] = _in_one(rolled)
        return sure(results)


def _in_one(row: Value) -> Value:
    """Return the cells of a row with several columns as one text."""
    return joined(map(show, row.values()), ", ") if isinstance(row, Record) else row
