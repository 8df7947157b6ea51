"""What the cover says about the rules in force."""

from generator.blocks.markdown_block import refuse_pictures
from generator.blocks.page_scope import PageScope
from generator.blocks.pairs import Pair
from generator.packs import document
from generator.reading.pack import Pack
from generator.reading.source_text import Template
from generator.reading.specs.inputs import Input
from generator.reading.values import Value, titled
from generator.rules.engine import Engine
from generator.rules.kinds import show
from generator.rules.plain import key_text


def cover(pack: Pack, engine: Engine) -> document.Cover:
    game, scope = pack.game, PageScope(engine, {})
    options = [
        Pair(
            label=option.title or titled(name),
            value=_choice(option, pack.options[option.name_in_formulas(name)], scope),
        )
        for name, option in game.options.items()
        if not option.when or scope.value(option.when)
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
