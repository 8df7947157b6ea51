"""A build trusts a built-in game only as it is shipped."""

import shutil

import pytest

from playaid.errors import PlayaidError
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_game, open_pack

WRONG = "records:\n  wrong: {steps: {total: no_such_name + 1}}\n"
SHEET = "aids: {a: {make: sheet, blocks: [{text: Fine}]}}"


@pytest.mark.parametrize("name", built_in_games())
def test_each_built_in_game_passes_the_check_that_a_build_leaves_out(name):
    assert open_game(built_in_games()[name]).whole


@pytest.mark.parametrize(
    "text",
    [
        f"game: recon\ntables: [own.yaml]\n{SHEET}",
        f"game: copy\n{SHEET}",
        f"game: recon\n{SHEET.replace('Fine', '$(no_such_name)')}",
    ],
)
def test_whatever_a_user_wrote_is_still_checked(tmp_path, text):
    shutil.copytree(built_in_games()["recon"], tmp_path / "copy")
    for folder in (tmp_path, tmp_path / "copy"):
        (folder / "own.yaml").write_text(WRONG, encoding="utf-8")
    (path := tmp_path / "p.pack.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(PlayaidError, match="no_such_name"):
        open_pack(path, trust_shipped=True)
