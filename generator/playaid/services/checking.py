"""Does the work of `playaid check`: proves all that can be proved without writing a file."""

import gc
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from playaid.compose.assembly import assemble
from playaid.compose.unprinted_edits import refuse_unprinted_edits
from playaid.errors import PlayaidError, Problems, WrongCallError, fault
from playaid.files.read.game_loader import GAME_FILE, is_game_folder
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.layout_loader import LayoutLoader, with_designs
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.messages import counted, shown
from playaid.model.game import Game
from playaid.model.pack import PACK_ENDINGS, AidRequest, Pack
from playaid.model.pack_file import AidEntry, PackFile
from playaid.model.recipes import Example
from playaid.model.tables import Table
from playaid.model.values import Value, to_value
from playaid.positions import NOWHERE, Place, Text
from playaid.rules.checks.rule_trials import option_sets, prove_rules
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.operations import member
from playaid.rules.plain_values import key_text, to_plain
from playaid.rules.rollers import RollPath, Scripted
from playaid.rules.rule_engine import RuleEngine
from playaid.services.evenings import try_evenings
from playaid.services.finding_packs import (
    game_folder,
    is_hidden,
    pack_file,
    packs_in,
    unknown_target,
)
from playaid.services.loading import open_game, open_pack
from playaid.services.translating import other_editions, outdated_translations, stale_entries


@dataclass
class Report:
    """The problems that a check found, and a line for each target that has none."""

    problems: Problems = field(default_factory=Problems)
    passed: list[str] = field(default_factory=list)  # a line for each thing found sound


def check(targets: tuple[str, ...]) -> Report:
    """Check the packs, games and table files that `targets` name, or else those in this folder."""
    report = Report()
    paths = [path for target in targets for path in _paths_for(target)] or _paths_here()
    paths = list(dict.fromkeys(paths))
    for path, (summary, found) in zip(paths, _check_all(paths), strict=True):
        report.problems += found
        report.problems.notes += found.notes
        report.passed += [] if found else [f"{_short(path)}: {summary}"]
    return report


def _check_all(paths: list[Path]) -> list[tuple[str, Problems]]:
    """Check each path. Several games run in parallel, as each is a second or two of work."""
    workers = min(os.cpu_count() or 1, sum(path.is_dir() for path in paths))
    if workers < 2:
        return list(map(_check_one, paths))
    context = multiprocessing.get_context("spawn")
    # Checking makes many objects and little garbage, so the workers look for it seldom.
    with ProcessPoolExecutor(workers, context, gc.set_threshold, (400_000,)) as pool:
        return list(pool.map(_check_one, paths))


def _check_one(path: Path) -> tuple[str, Problems]:
    summary, problems = "", Problems()
    with problems.gather():
        summary = _check_path(path, problems)
    return summary, problems


def _short(path: Path) -> str:
    """Return the path as the report names it. A built-in game goes by its name alone."""
    built_in = game_folder(path.name if path.is_dir() else path.parent.name)
    return path.name if built_in and built_in in (path, path.parent) else str(path)


def _paths_here() -> list[Path]:
    if paths := [Path()] * is_game_folder(Path()) + packs_in(Path()):
        return paths
    raise WrongCallError("there is no pack in this folder; name a pack, a table file or a game")


def _paths_for(target: str) -> list[Path]:
    if file := pack_file(target):
        # One file of a game means little without the others.
        part_of_game = is_game_folder(file.parent) and file.suffix in (".yaml", ".yml")
        return [file.parent if part_of_game and not _is_pack(file) else file]
    if Path(target).is_dir() and (paths := _paths_under(Path(target))):
        return paths
    if folder := game_folder(target):
        return _paths_under(folder)
    if Path(target).is_dir():
        raise WrongCallError(f"there is no pack, game or table file under {shown(target)}")
    raise unknown_target(target)


def _paths_under(folder: Path) -> list[Path]:
    games = sorted(marker.parent for marker in folder.glob(f"**/{GAME_FILE}"))
    games = [game for game in games if not is_hidden(game, folder)]
    return [*games, *packs_in(folder, "**/*")] or sorted(folder.glob("*.yaml"))


def _is_pack(path: Path) -> bool:
    """Whether the file is a pack, by its name or else because its aids have `make`."""
    if path.name.endswith(PACK_ENDINGS):
        return True
    with suppress(PlayaidError):
        if path.suffix.lower() in (".yaml", ".yml") and "make" in (text := read_text(path)):
            data = parse_yaml(text, str(path), Problems())
            aids = data.get("aids") if isinstance(data, dict) else None
            entries = aids.values() if isinstance(aids, dict) else []
            return any(isinstance(entry, dict) and "make" in entry for entry in entries)
    return False


def _check_path(path: Path, problems: Problems) -> str:
    """Check one pack, game or table file, and return a summary of what it holds."""
    if _is_pack(path):
        pack = open_pack(path)
        if pack.game.own_tables or pack.spec.tables:
            prove_rules(pack.game, pack.options, problems)
        made = assemble(pack)
        problems.notes += [*pack.notes, *made.notes]
        refuse_unprinted_edits(pack, made)
        for code in (editions := other_editions(pack)):
            edition = open_pack(path, language=code)
            problems.notes += [*edition.notes, *assemble(edition).notes]
            problems.notes += outdated_translations(edition)
        problems.notes += [*stale_entries(pack), *outdated_translations(pack)]
        if pack.spec.outputs and not problems:
            from playaid.services.building import check_outputs  # late, as it loads the layout

            check_outputs(pack, problems)
        also = f", also in {', '.join(editions)}" if editions else ""
        outputs = f", {counted(len(pack.spec.outputs), 'output')}" * bool(pack.spec.outputs)
        return counted(len(pack.requested_aids), "aid") + outputs + also
    game = open_game(path, []) if path.is_dir() else open_game(None, [path])
    if not (game.folder or game.tables or game.rules or game.records or game.own_aids()):
        problems.add(Place(str(path)), "there is nothing to check here; start with `tables`")
    problems.notes += game.notes
    options = InputBinder(game, problems).options({}, NOWHERE)
    tried = prove_rules(game, options, problems)
    _replay_examples(game, problems)
    if not problems:
        _try_aids(game, path, problems)
    counts = [counted(len(game.tables), "table")]
    if game.rules:
        counts.append(f"{counted(len(game.rules), 'rule')} over {counted(tried, 'case')}")
    if game.examples:
        counts.append(counted(len(game.examples), "worked example"))
    if game.folder and not problems and (evenings := try_evenings(game.folder, problems)):
        counts.append(counted(evenings, "evening"))
    return ", ".join(counts)


def _try_aids(game: Game, path: Path, problems: Problems) -> None:
    """Compose each of the game's own aids with its default inputs, under each option it reads."""
    binder = InputBinder(game, problems)
    requested_aids = [
        AidRequest(
            name, AidEntry.model_construct(make=name), aid, binder.bind(aid.inputs, {}, aid.place)
        )
        for name, aid in game.own_aids().items()
        if not aid.needs_keys
    ]
    layouts = LayoutLoader({}, lambda name, folder: folder / name, problems)
    requested_aids = [with_designs(requested, layouts, game) for requested in requested_aids]
    options = binder.options({}, NOWHERE)
    spec = PackFile.model_construct(aids={}, seed=Text("check"))
    pack = Pack(
        path / "check" if path.is_dir() else path, spec, game, options, requested_aids, None, []
    )
    with problems.gather():
        assemble(replace(pack, requested_aids=[]))  # the cover
    for requested in requested_aids:
        read: set[str] = set()
        for varied, chosen in option_sets(game, options):
            if not varied or varied in read:
                with problems.gather():
                    made = assemble(
                        replace(pack, requested_aids=[requested], options=chosen),
                        only=[requested.id],
                    )
                    read |= made.options_read


def _replay_examples(game: Game, problems: Problems) -> None:
    """Reports each worked example that does not give what it expects."""
    for name, example in game.examples.items():
        with problems.gather():
            _replay(name, example, game, problems)


def _replay(name: str, example: Example, game: Game, problems: Problems) -> None:
    used = game.rollable(example.use)
    found = Problems()
    binder = InputBinder(game, found)
    engine = RuleEngine(game, binder.options(example.options, example.place))
    inputs = binder.bind(
        {} if isinstance(used, Table) else used.inputs, example.with_, example.place
    )
    found.stop_if_any()
    dice = Scripted(example.rolls)
    try:
        results = engine.roll(used, inputs, dice, RollPath())
    except PlayaidError as error:
        raise fault(name, f"example {shown(name)} fails at {error.problems[0]}") from None
    if dice.left:
        raise fault(name, f"example {shown(name)} leaves {len(dice.left)} of its rolls unused")
    for path, expected in example.expect.items():
        value: Value = results
        try:
            for key in path.split("."):
                value = member(value, key)
        except FormulaError as error:
            raise placed(error, path) from None
        if to_plain(value) != to_plain(to_value(expected)):
            problems.add(
                path,
                f"example {shown(name)} expects {path} to be {key_text(to_value(expected))}, but "
                f"the rules give {key_text(value)}; mend the rule or the example",
            )
