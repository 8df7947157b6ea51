"""What the cover says about the rules in force."""

from playaid.blocks.markdown_block import refuse_pictures
from playaid.blocks.page_scope import PageScope
from playaid.blocks.pairs import Pair
from playaid.compose import document
from playaid.model.inputs import Input
from playaid.model.pack import Pack
from playaid.model.source_text import Template
from playaid.model.values import Value, titled
from playaid.rules.formulas.operations import show
from playaid.rules.plain_values import key_text
from playaid.rules.rule_engine import RuleEngine


def cover(pack: Pack, engine: RuleEngine) -> document.Cover:
    game, scope = pack.game, PageScope(engine, {})
    options = [
        Pair(
            label=option.title or titled(name),
            value=_choice(option, pack.options[option.name_in_formulas(name)], scope),
        )
        for name, option in game.options.items()
        if not option.takes_rows and (not option.when or scope.value(option.when))
    ]
    if game.own_tables and game.folder:
        titles = [game.tables.need(name).title for name in game.own_tables]
        options.append(Pair(label="Your own tables", value=", ".join(titles)))
    rulings = [seen.text(ruling.text) for ruling, seen in scope.each(game.rulings.values())]
    refuse_pictures(pack.spec.about, pack.spec.about)
    return document.Cover(str(pack.spec.about), options, rulings, list(map(str, game.info.credits)))


def _choice(option: Input, value: Value, scope: PageScope) -> str:
    described = option.choices.get(key_text(value)) if isinstance(option.choices, dict) else None
    return (
        scope.text(Template.read(described)) if isinstance(described, str) else titled(show(value))
    )
