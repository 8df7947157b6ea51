"""Export targets and paper sizes each come from one table."""

import sys
from types import SimpleNamespace

import pytest

from playaid.errors import PlayaidError
from playaid.export.interface import ExportFile
from playaid.export.targets import TARGETS
from playaid.export.targets.pieces import folder_export, lay_out
from playaid.services.building import BuildOptions, build
from tests.export.exported import cards, export
from tests.tools import write, write_pack


@pytest.mark.parametrize(
    ("option", "choices"),
    [("purpose", "home, press, digital, images, tts"), ("paper", "a4, letter, a3")],
)
def test_an_unknown_choice_lists_the_known_ones(option, choices):
    with pytest.raises(PlayaidError, match=f"`vellum` is not a {option}; choose from {choices}"):
        BuildOptions(**{option: "vellum"})


def test_a_choice_may_be_in_any_letter_case():
    assert BuildOptions(paper="Letter", purpose="TTS") == BuildOptions(
        paper="letter", purpose="tts"
    )


def test_a_new_target_is_a_module_and_a_line(tmp_path, monkeypatch):
    def export(request):
        pieces = lay_out(request)
        files = [ExportFile(f"{each.name}.txt", b"%d cards" % each.pages) for each in pieces]
        return folder_export(request, pieces, files, ["Count them."])

    monkeypatch.setitem(TARGETS, "counts", "a list of decks")
    monkeypatch.setitem(
        sys.modules, "playaid.export.targets.counts", SimpleNamespace(export=export)
    )
    pack = write_pack(tmp_path, aids={"deck": cards(3)})
    built = build(pack, BuildOptions(tmp_path, purpose="counts"))
    assert built.files == [tmp_path / "test-counts/deck.txt"]
    assert built.files[0].read_text().startswith("3 cards")
    assert built.advice[0] == "Count them."


def test_the_legend_to_publish_with_cards_is_in_their_language(tmp_path):
    write(
        tmp_path / "game/game.yaml",
        """
        game: {title: Moor}
        rulings: {fog: Fog lifts at noon.}
        aids: {kit: {parts: [{layout: card, title: "Nebel$(mark('fog'))"}]}}
        """,
    )
    result = export(tmp_path, "tts", {"kit": {"make": "kit"}}, game="game", language="de")
    assert "Auslegung" in result.stdout, result.stdout + result.stderr
