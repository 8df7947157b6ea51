"""Serves a pack's exports, and the test leaf that calibrates a printer."""

import io
import os
import zipfile
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, render_template, request, send_file

from playaid.compose.document import Settings
from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.export.calibration import calibration_leaf
from playaid.export.checksums import with_checksum
from playaid.export.targets import DEFAULT_TARGET, TARGETS
from playaid.model.pack import Pack, pack_name
from playaid.model.text.language import Language
from playaid.services.building import BuildOptions, Built, build_outputs, build_pack
from playaid.workbench.preview.page_pictures import MERGING_LOCK
from playaid.workbench.server.asked import asked_pack, folder

pages = Blueprint("exports", __name__, url_prefix="/pack")
EXPORTS = {name: what for name, what in TARGETS.items() if name != DEFAULT_TARGET}
_OUTPUTS = "outputs"  # stands for a target, and means each of the pack's `outputs`
_LEAF = "calibrate.pdf"


def _pack() -> Pack:
    state = asked_pack().state()
    if not (state.pack and state.made):
        raise WrongCallError("Mend the pack's problems first.")
    return state.pack


def _target() -> str:
    target = request.args.get("target", "")
    return target if target in (*EXPORTS, _OUTPUTS) else abort(404, "There is no such export.")


def _made() -> dict[tuple[Path, str], list[Path]]:
    """Return the files of the last export, by pack and target."""
    made: dict[tuple[Path, str], list[Path]] = current_app.config.setdefault("EXPORTS", {})
    return made


@pages.post("/export")
def export() -> str:
    """Write the files of `playaid build --for`, in the same place, as some refer to the others."""
    pack, target = _pack(), _target()
    out = pack.path.parent / BuildOptions().out
    homes = [out / f"{pack.name}-{target}"]
    for name, output in pack.spec.outputs.items() if target == _OUTPUTS else ():
        homes += [out / name, out / name / f"{pack.name}-{output.for_.lower()}"]
    if not all(home.resolve().is_relative_to(folder().path) for home in homes):
        raise WrongCallError(f"“{out.name}” leads out of the workbench's folder.")
    _made().pop((pack.path, target), None)
    shown = {"file": folder().name_of(pack.path), "target": target}
    try:
        with MERGING_LOCK:
            built = _build(pack, target, out)
    except PlayaidError as error:
        return render_template("exported.html", problems=error.problems, **shown)
    _made()[pack.path, target] = built.files
    known = set(map(str, [*pack.notes, *asked_pack().state().notes]))  # the preview shows those
    notes = [note for note in built.notes if note not in known]
    saved_in = folder().name_of(_common_folder(built.files) if built.files else out)
    return render_template("exported.html", built=built, notes=notes, home=saved_in, **shown)


def _build(pack: Pack, target: str, out: Path) -> Built:
    if target != _OUTPUTS:
        return build_pack(pack, BuildOptions(out=out, purpose=target))
    problems = Problems()
    builds = build_outputs(pack.path, BuildOptions(out=out), problems, within=folder().path)
    problems.stop_if_any()
    notes = dict.fromkeys(note for built in builds for note in built.notes)
    return Built(files=[file for built in builds for file in built.files], notes=[*notes])


def _common_folder(files: list[Path]) -> Path:
    return Path(os.path.commonpath(file.parent for file in files))


@pages.get("/export")
def download() -> Response:
    """Send the last export's file, or a zip if it has several."""
    files = [*filter(folder().holds, _made().get((asked_pack().path, _target()), []))]
    if not files:
        abort(404, "Make this export again, and then download it.")
    if len(files) == 1:
        return send_file(io.BytesIO(files[0].read_bytes()), None, True, files[0].name)
    packed, home = io.BytesIO(), _common_folder(files)
    name = f"{pack_name(asked_pack().path)}-all" if _target() == _OUTPUTS else home.name
    with zipfile.ZipFile(packed, "w") as archive:
        for path in files:
            inner = f"{name}/{path.relative_to(home).as_posix()}"
            archive.writestr(zipfile.ZipInfo(inner), path.read_bytes())
    packed.seek(0)
    name = "".join(filter(str.isprintable, name))
    return send_file(packed, "application/zip", True, f"{name}.zip")


@pages.get("/calibration")
def calibration() -> Response:
    """Send the PDF of `playaid calibrate` for the pack's paper, flip and language."""
    pack = _pack()
    flips_short = pack.spec.print.sides_in_use == "short-edge"
    settings = Settings(pack.spec.print.paper, "short-edge" if flips_short else "long-edge")
    with MERGING_LOCK:
        leaf = calibration_leaf(settings, Language(pack.game.language.code))
    return send_file(io.BytesIO(with_checksum(leaf, _LEAF)), "application/pdf", True, _LEAF)
