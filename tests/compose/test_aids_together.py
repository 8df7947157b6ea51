"""What one aid takes from the rest of its game and pack: inputs, tags, rolls, and its seed."""

import pytest

from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError
from playaid.services.loading import open_pack
from tests.games.evenings import play
from tests.tools import rolled, words, write, write_pack

GAME = """
records:
  hoard:
    inputs: {coins: {range: 1-9, default: 3}}
    steps: {worth: coins * 10}
aids:
  vault:
    lasting: true
    inputs_from: {SOURCE}
    steps:
      chests: {times: 2, roll: d1000}
      labels: tags(count(chests))
    parts: [blocks: [text: $(coins) coins]]
  guide:
    steps: {die: {roll: d1000}, seen: STEP}
    parts: [blocks: [text: "See $(join(flatten(pack_steps('vault').labels)))"]]
"""
AIDS = {"guide": {"make": "guide"}, "vault": {"make": "vault"}, "vat": {"make": "vault"}}


def keys(folder, source="hoard: [coins]", step="0", **aids):
    write(folder / "game/game.yaml", GAME.replace("SOURCE", source).replace("STEP", step))
    return {"game": "game", "seed": "one", "aids": AIDS | aids}


def test_a_borrowed_input_has_its_default_and_its_range(tmp_path):
    made = rolled(tmp_path, **keys(tmp_path, vat={"make": "vault", "coins": 9}))
    assert (made.rolled["vault"]["coins"], made.rolled["vat"]["coins"]) == (3, 9)
    with pytest.raises(PlayaidError, match=r"1.*9"):
        rolled(tmp_path, **keys(tmp_path, vat={"make": "vault", "coins": 10}))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"source": "horde: [coins]"}, "no rule, record or aid called"),
        ({"source": "hoard: [coin]"}, "has no input `coin`"),
        ({"source": "hoard: [coins, coins]"}, "already"),
        ({"step": "pack_steps('vault')"}, "is for pages and `next`"),
    ],
)
def test_mistakes(tmp_path, change, message):
    with pytest.raises(PlayaidError, match=message):
        rolled(tmp_path, **keys(tmp_path, **change))


def test_a_page_reads_the_tags_of_later_aids(tmp_path):
    made = rolled(tmp_path, **keys(tmp_path, vat={"make": "vault", "label": "X"}))
    assert "See V01, V02, X01, X02" in words(made.document.aids[0])


def test_a_lasting_aid_is_the_same_in_later_weeks(tmp_path):
    pack = write_pack(tmp_path, **keys(tmp_path, vat={"make": "vault", "reroll": {2: 1}}))
    weeks = [assemble(open_pack(pack)).rolled]
    for name in ("week2", "week3"):
        pack, _ = play(pack, name)
        weeks.append(assemble(open_pack(pack)).rolled)
    assert len({week["guide"]["die"] for week in weeks}) == 3
    for aid in ("vault", "vat"):
        assert weeks[0][aid] == weeks[1][aid] == weeks[2][aid]
