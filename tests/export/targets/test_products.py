"""What is exported has the cards that were asked for, and none of the referee's secrets."""

import pytest

from tests.export.exported import cards, export, exported, sheet
from tests.layout.pdfs import everything_in, texts
from tests.tools import printed

LONG = "The tide comes in over the sands. " * 90


def overfull_deck():
    deck = cards(12)
    deck["from"][1]["text"] = deck["from"][10]["text"] = LONG
    return {"loot": deck}


@pytest.mark.parametrize("purpose", ["press", "images", "tts"])
def test_every_card_that_would_run_on_is_named(tmp_path, purpose):
    for _ in ("laid out", "from the cache"):
        result = export(tmp_path, purpose, overfull_deck())
        second, eleventh = result.stderr.splitlines()
        assert result.exit_code == 1
        assert "card 2 of `loot`, `Item002`, does not fit on one card" in second
        assert "card 11 of `loot`, `Item011`" in eleventh
        assert "shorten it" in eleventh
    assert not (tmp_path / f"out/test-{purpose}").exists()


def test_at_home_it_runs_on(tmp_path):
    pages, _ = printed(tmp_path, aids=overfull_deck())
    assert "Continued: Item011" in " ".join(pages)


def test_only_the_referees_sheets_carry_the_packs_title(tmp_path):
    aids = {
        "plot": sheet(),
        "forged": sheet(audience="players"),
        "cursed": {**cards(1), "audience": "players"},
    }
    folder = exported(tmp_path, "press", aids, title="Ambush on Route 9", seed="kestrel")
    assert "Ambush on Route 9" in texts((folder / "plot.pdf").read_bytes())[0]
    for name in ("forged", "cursed"):
        pdf = (folder / f"{name}.pdf").read_bytes()
        assert "Route" not in " ".join(texts(pdf))
        for secret in ("Route", "kestrel", name):
            assert secret.encode() not in everything_in(pdf)


@pytest.mark.parametrize("title", ["route-9", "Route 9", "Pack route-9"])
def test_a_title_that_spells_the_seed_is_not_published(tmp_path, title):
    folder = exported(tmp_path, "press", {"plot": sheet()}, title=title, seed="route-9")
    assert "route" not in texts((folder / "plot.pdf").read_bytes())[0].lower()
