"""Gathers what the cover says about the game, and about the rules and tables in force."""

import re
from dataclasses import dataclass, field

from playaid.blocks.kinds.markdown import check_markdown
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.blocks.pairs import Pair
from playaid.errors import fault
from playaid.model.game import Game
from playaid.model.game_file import Pattern
from playaid.model.inputs import Input, Option
from playaid.model.pack import Pack
from playaid.model.recipes import Recipe
from playaid.model.source_text import Template, texts_within
from playaid.model.text.markup import on_page
from playaid.model.text.translation import derived_title
from playaid.model.values import Value, fold
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.operations import show
from playaid.rules.plain_values import key_text
from playaid.rules.rule_engine import RuleEngine

_MARKED = re.compile(r"""\[\^([\w-]+)\]|\bmark\(['"]([\w-]+)['"]\)""")


@dataclass(frozen=True)
class Motif:
    """The picture at the head of the cover. Its icons are page text."""

    pattern: Pattern = "squares"
    emblem: str = ""
    icons: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Cover:
    """The content of a pack's cover. Rulings and titles are keyed by their case-folded names."""

    about: str  # Markdown, for the referee's eyes
    options: list[Pair]
    rulings: dict[str, str]  # the sentence of each that is in force
    credits: list[str]
    general: list[str] = field(default_factory=list)  # the rulings that no page of the game marks
    # The titles of the tables, rules, records and options whose `source` is `house` or `ruling`.
    house: dict[str, str] = field(default_factory=dict)
    ruled: dict[str, str] = field(default_factory=dict)
    used: dict[str, list[str]] = field(default_factory=dict)  # what each aid marks, by its id
    motif: Motif = field(default_factory=Motif)
    motto: str = ""
    points: list[Pair] = field(default_factory=list)  # each an icon and its words
    left_out: list[str] = field(default_factory=list)  # what the table has from the last session


def cover(pack: Pack, engine: RuleEngine) -> Cover:
    """Return the pack's cover. Its `used` is empty, and is filled in as the aids are composed."""
    game, scope, spec = pack.game, PageScope(engine, {}), pack.game.info.cover
    check_markdown(on_page(pack.spec.about), pack.spec.about)
    rulings = {
        fold(name): " ".join(texts)
        for name, ruling in game.rulings.items()
        if (texts := [seen.text(ruling.text) for seen in scope.turns(ruling)])
    }
    marked = _marked_on_pages(game) if rulings else set()
    return Cover(
        on_page(pack.spec.about),
        _options(pack, scope),
        rulings,
        list(map(on_page, game.info.credits)),
        general=[name for name in rulings if name not in marked],
        house=_titles(game, "house"),
        ruled=_titles(game, "ruling"),
        motif=Motif(spec.pattern, _icon(spec.emblem, game), [_icon(i, game) for i in spec.icons]),
        motto=scope.text(spec.motto),
        points=[Pair(_icon(p.icon, game), at.text(p.text)) for p, at in scope.each(spec.points)],
    )


def check_cover(check: PageCheck) -> None:
    """Checks the names in the game's `cover`."""
    spec = check.game.info.cover
    check.value([spec.motto, *spec.points], set())
    for name in [spec.emblem, *spec.icons, *(point.icon for point in spec.points)]:
        with check.problems.gather():
            _icon(name, check.game)


def _icon(name: str, game: Game) -> str:
    if name and not (game.markup.icon(name)):
        raise fault(name, game.markup.unknown(name))
    return game.markup.icon(name) or ""


def _options(pack: Pack, scope: PageScope) -> list[Pair]:
    """Return the title and the chosen value of each option that applies."""
    game = pack.game
    options = [
        Pair(
            label=_title(name, option.title, game),
            value=_choice(option, pack.options[option.name_in_formulas(name)], scope),
        )
        for name, option in game.options.items()
        if not option.takes_rows and (not option.when or scope.value(option.when))
    ]
    if game.own_tables and game.folder:
        titles = [on_page(in_language(game.tables.need(name), game)) for name in game.own_tables]
        options.append(Pair(label=scope.say("own_tables"), value=", ".join(titles)))
    return options


def _choice(option: Input, value: Value, scope: PageScope) -> str:
    described = option.choices.get(key_text(value)) if isinstance(option.choices, dict) else None
    if isinstance(described, str):
        return scope.text(Template.read(described))
    if isinstance(value, bool):
        return scope.say("option_on" if value else "option_off")
    return _title(show(value), "", scope.engine.game)


def _titles(game: Game, source: str) -> dict[str, str]:
    """Return the titles of the tables, rules, records and options that have this `source`."""
    things: dict[str, Option | Recipe] = {**game.options, **game.records, **game.rules}
    titles = [(name, thing.title) for name, thing in things.items() if thing.source == source]
    titles += [(name, t.spec.title) for name, t in game.tables.items() if t.spec.source == source]
    return {fold(name): _title(name, title, game) for name, title in titles}


def _title(name: str, title: str, game: Game) -> str:
    return on_page(title) or game.translation.page(derived_title(name))


def _marked_on_pages(game: Game) -> set[str]:
    """Return the names to which any of the game's pages gives a † or a ‡."""
    text = "\n".join(texts_within([game.aids, game.blocks]))
    return {fold(found[1] or found[2]) for found in _MARKED.finditer(text)}
