"""Formulas: parsed with `ast`, limited to a short list of nodes, and turned into closures.

Nothing is ever given to `eval`. A formula holds no dice, so it has one value for its names.
"""

import ast
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, partial

from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.text.inline import clean
from playaid.model.text.markup import marked
from playaid.model.values import Record, Value, fold
from playaid.rules.context import Call, Context, Run, Scope
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas import costs, odds_functions, operations
from playaid.rules.formulas.costs import size_of, within_size
from playaid.rules.formulas.game_functions import dice_in
from playaid.rules.formulas.grammar import (
    CONSTANTS,
    NAMESPACES,
    OVER_ODDS,
    READ_THROUGH,
    TAKE_CONTEXT,
    WHOLE_COMPARISONS,
    function_for,
    operation,
    parse,
)
from playaid.rules.formulas.localised import IN_LANGUAGE, as_template, filled_translation, formatted


class CompiledFormula:
    """A compiled formula, and what it reads."""

    def __init__(self, text: str, as_source: bool = False) -> None:
        self.names: set[str] = set()
        self.maybe_names: set[str] = set()  # inside chance(), where a name may be a result
        self.qualified_names: set[tuple[str, str]] = set()
        self._own: list[str] = []
        self._over_odds = self._depth = 0
        self.tree = parse(text)
        self._fields: dict[str, frozenset[str] | None] = {}
        self.run = (self._source if as_source else self._node)(self.tree)

    def fields_read(self, name: str) -> frozenset[str] | None:
        """Return the folded fields read as `name.field`, or None if `name` is also used whole."""
        if name not in self._fields:
            nodes = list(ast.walk(self.tree))
            uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == name]
            fields = [n.attr for n in nodes if isinstance(n, ast.Attribute) and n.value in uses]
            self._fields[name] = frozenset(map(fold, fields)) if len(fields) == len(uses) else None
        return self._fields[name]

    def _node(self, node: ast.AST) -> Run:
        method = getattr(self, f"_on_{type(node).__name__}", None)
        if method is None:
            raise FormulaError(f"{shown(ast.unparse(node))} is not something a formula can do")
        self._depth += 1
        if self._depth > limits.NESTING:
            raise FormulaError(f"this formula nests over {limits.NESTING} deep; split it in steps")
        run: Run = method(node)
        self._depth -= 1
        return run

    def _on_Constant(self, node: ast.Constant) -> Run:
        value: Value = node.value
        if isinstance(value, float) and abs(value) < 1e15:
            value = Fraction(str(value))
        if not isinstance(value, int | str | Fraction | None):
            raise FormulaError(f"{shown(ast.unparse(node))} is not a value that formulas know")
        value = operations.bounded(value) if isinstance(value, int | Fraction) else value
        if isinstance(value, str):
            words = clean(value)

            def text(scope: Scope, context: Context) -> str:
                translation = context.game.translation
                return translation.marked(words) if translation.wanted else words

            return text
        return lambda scope, context: value

    def _on_Name(self, node: ast.Name) -> Run:
        name = node.id
        if name in CONSTANTS:
            return lambda scope, context: CONSTANTS[name]
        if name in NAMESPACES:
            raise FormulaError(f"`{name}` needs a name after it, as in {name}.my_name")
        if name not in self._own:
            (self.maybe_names if self._over_odds else self.names).add(name)

        def read(scope: Scope, context: Context) -> Value:
            try:
                return scope[name]
            except KeyError:
                raise FormulaError(unknown_name(name, scope)) from None

        return read

    def _on_Attribute(self, node: ast.Attribute) -> Run:
        name = node.attr
        namespace = _namespace(node)
        if namespace is None:
            owner = self._node(node.value)

            def field(scope: Scope, context: Context) -> Value:
                whole = owner(scope, context)
                if type(whole) is Record and name in whole:
                    return whole[name]
                return costs.field_of(whole, name, context)

            return field
        self.qualified_names.add((namespace, name))
        if namespace == "rules":
            raise FormulaError(f"a rule needs its inputs in brackets, as in rules.{name}(a=1)")
        if namespace == "options":
            return lambda scope, context: context.option(name)

        def entry(scope: Scope, context: Context) -> Value:
            catalog = getattr(context.game, namespace)
            if (found := name if name in catalog else catalog.name_of(name)) is None:
                raise FormulaError(catalog.unknown(name))
            return catalog[found]

        return entry

    def _on_Subscript(self, node: ast.Subscript) -> Run:
        owner, key = self._node(node.value), self._node(node.slice)

        def run(scope: Scope, context: Context) -> Value:
            whole, part = owner(scope, context), key(scope, context)
            if type(whole) is tuple:
                if type(part) is int and 0 < part <= len(whole):  # the commonest case
                    return whole[part - 1]
                if isinstance(part, str):
                    return costs.field_of(whole, part, context)
            return operations.item_at(whole, part)

        return run

    def _on_BinOp(self, node: ast.BinOp) -> Run:
        left, apply, right = self._node(node.left), operation(node.op), self._node(node.right)

        def run(scope: Scope, context: Context) -> Value:
            value = apply(left(scope, context), right(scope, context))
            return value if type(value) is int else costs.charge_joined(value, context)

        return run

    def _on_UnaryOp(self, node: ast.UnaryOp) -> Run:
        inner = self._node(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda scope, context: not inner(scope, context)
        if not isinstance(node.op, ast.USub | ast.UAdd):
            operation(node.op)
        sign = -1 if isinstance(node.op, ast.USub) else 1
        return lambda scope, context: sign * operations.number(inner(scope, context))

    def _on_BoolOp(self, node: ast.BoolOp) -> Run:
        parts = [self._node(value) for value in node.values]
        stop_at = isinstance(node.op, ast.Or)

        def run(scope: Scope, context: Context) -> Value:
            for part in parts:
                if bool(value := part(scope, context)) is stop_at:
                    break
            return value

        return run

    def _on_Compare(self, node: ast.Compare) -> Run:
        first = self._node(node.left)
        links = [
            (operation(op), WHOLE_COMPARISONS.get(type(op)), self._node(other))
            for op, other in zip(node.ops, node.comparators, strict=True)
        ]

        def run(scope: Scope, context: Context) -> bool:
            left = first(scope, context)
            for holds, holds_of_whole, part in links:
                right = part(scope, context)
                if type(left) is int and type(right) is int and holds_of_whole:
                    holds = holds_of_whole
                elif type(right) is tuple or type(right) is Record:
                    costs.charge_comparing(right, context)
                if not holds(left, right):
                    return False
                left = right
            return True

        return run

    def _on_IfExp(self, node: ast.IfExp) -> Run:
        test, yes, no = self._node(node.test), self._node(node.body), self._node(node.orelse)
        return lambda scope, context: (yes if test(scope, context) else no)(scope, context)

    def _on_List(self, node: ast.List) -> Run:
        parts = [self._node(item) for item in node.elts]
        return lambda scope, context: within_size(tuple([part(scope, context) for part in parts]))

    def _on_JoinedStr(self, node: ast.JoinedStr) -> Run:
        parts = [self._node(value) for value in node.values]
        template, names = as_template(node)

        def run(scope: Scope, context: Context) -> Value:
            texts = [part(scope, context) for part in parts]
            text = costs.charge_joined(operations.joined(texts, ""), context)
            if (translated := context.game.translation.of(template)) is None:
                return text
            values = [(name, text) for name, text in zip(names, texts, strict=True) if name]
            return marked(text, filled_translation(translated, values))

        return run

    def _on_FormattedValue(self, node: ast.FormattedValue) -> Run:
        if node.conversion not in (-1, ord("s")):
            raise FormulaError("in an f-string, write a value alone or with a format, as in {n:03}")
        value = self._node(node.value)
        spec = self._node(node.format_spec) if node.format_spec else lambda scope, context: ""
        return lambda scope, context: formatted(
            value(scope, context), spec(scope, context), context.game
        )

    def _on_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Run:
        loop = node.generators[0]
        if len(node.generators) > 1 or not isinstance(loop.target, ast.Name):
            raise FormulaError(
                "a list takes one `for` with one name; nest lists and flatten() them"
            )
        name, source = loop.target.id, self._node(loop.iter)
        self._own.append(name)
        tests, item = [self._node(test) for test in loop.ifs], self._node(node.elt)
        self._own.pop()

        def run(scope: Scope, context: Context) -> Value:
            values = operations.listed(source(scope, context))
            context.spend(len(values))
            inner = dict(scope)
            found = []
            for inner[name] in values:
                for test in tests:
                    if not test(inner, context):
                        break
                else:
                    found.append(item(inner, context))
            return within_size(tuple(found))

        return run

    _on_GeneratorExp = _on_ListComp

    def _on_Call(self, node: ast.Call) -> Run:
        if _is_rule(node):
            call = self._source(node)
            return lambda scope, context: context.rule_result(call(scope, context))
        name = node.func.id if isinstance(node.func, ast.Name) else ast.unparse(node.func)
        if name == "forecast":
            return self._forecast(node)
        if name in OVER_ODDS:
            return self._odds(name, node)
        function = function_for(name, node)
        values = [(self._source if name == "outcomes" else self._node)(arg) for arg in node.args]
        named = self._keywords(node) if node.keywords else None
        in_game, cost = name in TAKE_CONTEXT, size_of if name in READ_THROUGH else len
        localised = IN_LANGUAGE.get(name)

        def run(scope: Scope, context: Context) -> Value:
            given: list[Value] = [context] if in_game else []
            for value in values:  # a comprehension would cost a further call
                given.append(value(scope, context))
            call = function
            if localised and not context.game.is_plain_english:
                call = partial(localised, context.game, function)
            result = call(*given, **named(scope, context)) if named else call(*given)
            given.append(result)
            costs.charge_call(given, cost, context)
            return result

        return run

    def _keywords(self, node: ast.Call) -> Callable[[Scope, Context], Record]:
        named = {keyword.arg or "": self._node(keyword.value) for keyword in node.keywords}
        if "" in named:
            raise FormulaError("formulas have no `**`; give a record itself, as in record(r, a=1)")
        if len(named) < len(node.keywords):
            raise FormulaError("a name is given twice in these brackets; keep one")

        def run(scope: Scope, context: Context) -> Record:
            fields = Record()
            for name, value in named.items():  # a comprehension would cost a further call
                fields[name] = value(scope, context)
            return fields

        return run

    def _source(self, node: ast.expr, kinds: tuple[str, ...] = ("rules",)) -> Run:
        """Compile the argument whose odds are wanted.

        A rule there gives a `Call`, and is not run.
        """
        if not (isinstance(node, ast.Call) and (kind := _namespace(node.func, kinds))):
            return self._node(node)
        assert isinstance(node.func, ast.Attribute)
        name, inputs = node.func.attr, self._keywords(node)
        if node.args:
            raise FormulaError(f"name each input, as in {kind}.{name}(input=1)")
        self.qualified_names.add((kind, name))
        return lambda scope, context: Call(name, inputs(scope, context))

    def _measure(self, node: ast.Call) -> Run | None:
        """Compile the second argument of a call over odds, which reads the results of the first."""
        self._over_odds += 1
        measure = self._node(node.args[1]) if node.args[1:] else None
        self._over_odds -= 1
        return measure

    def _forecast(self, node: ast.Call) -> Run:
        if not 1 <= len(node.args) <= 2 or any(key.arg != "plays" for key in node.keywords):
            raise FormulaError("write forecast(rules.my_rule(input=1), result >= 2).chance")
        source = self._source(node.args[0], ("rules", "records"))
        return odds_functions.forecast(source, self._measure(node), self._keywords(node))

    def _odds(self, name: str, node: ast.Call) -> Run:
        if not 1 <= len(node.args) <= 2 or node.keywords:
            raise FormulaError(f"write {name}(rules.my_rule(input=1), result >= 2)")
        source, measure = self._source(node.args[0]), self._measure(node)
        return odds_functions.chance_or_average(name, node, source, measure)


def _namespace(node: ast.expr, among: tuple[str, ...] = NAMESPACES) -> str | None:
    """Return `values` for `values.range`, and so on, or None for any other expression."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return node.value.id if node.value.id in among else None
    return None


def _is_rule(node: ast.Call) -> bool:
    return _namespace(node.func) == "rules"


def unknown_name(name: str, known: Iterable[str]) -> str:
    return Message(f"unknown name {shown(name)}", suggestion(name, known))


@lru_cache(maxsize=4096)
def compiled(text: str) -> CompiledFormula:
    """Compile a formula, or return it from the cache."""
    return CompiledFormula(text)


def odds_source(text: str) -> CompiledFormula:
    """Compile a formula that names something with odds: a rule and its inputs, a table or dice."""
    return CompiledFormula(repr(str(text)) if dice_in(text) else text, as_source=True)


def evaluate(text: str, scope: Scope, context: Context) -> Value:
    """Return the formula's value. An error is reported at the formula's place in its file."""
    try:
        return compiled(text).run(scope, context)
    except FormulaError as error:
        raise placed(error, text) from None
