"""What cannot be read rightly gets a message, and nothing is written."""

import pikepdf
import pypdfium2
import pytest

from tests.tools import run, write


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"Ray: nerve": "lots"}, "Ray: `nerve` needs a whole number from 1 to 100, not `lots`"),
        ({"Ray: nerve": "101"}, "from 1 to 100, not `101`"),
        ({"Ray: nerve": "+1"}, "Ray: nerve needs the new total, not `+1`"),
        ({"Ray: damage": "some"}, "Ray: damage needs the number for this sheet alone, not `some`"),
        ({f"Żaneta: wounds {n}": True for n in range(1, 9)}, "from 0 to 9, not `10`"),
        ({("Ray: nerve", 1): "41", ("Ray: nerve", 3): "42"}, "two sheets disagree on `Ray: nerve`"),
    ],
)
def test_a_value_that_makes_no_sense(campaign, values, message):
    refusal = campaign.refused(campaign.filled(values))
    assert message in refusal and "filled.pdf" in refusal


@pytest.mark.parametrize(
    ("one", "other", "said"),
    [
        ({"Ray: motto": "Onward"}, {"Ray: motto": "Back"}, ["says `Onward`", "says `Back`"]),
        ({"Tám: fights 1": True}, {"Tám: fights 2": True}, ["ticks box 1", "ticks box 2"]),
    ],
)
def test_two_copies_that_disagree(campaign, one, other, said):
    copies = campaign.filled(one, "mine"), campaign.filled(other, "theirs", campaign.players_pdf)
    refusal = campaign.refused(*copies)
    assert all(words in refusal for words in ["disagree", "mine.pdf", "theirs.pdf", *said])


@pytest.mark.parametrize("change", [("Eastern", "Western"), ("hidden-ford", "other")])
def test_another_packs_pdf_with_the_same_people(campaign, change):
    campaign.change("week1.pack.yaml", *change)
    assert "was not built from week1.pack.yaml" in campaign.refused(campaign.players_pdf)


def test_last_weeks_pdf_even_without_its_metadata(campaign):
    filled = campaign.filled({"Ray: fights 5": True})
    with pikepdf.open(filled) as pdf:
        bare = pikepdf.new()
        bare.add_pages_from(pdf)
        bare.save(campaign.folder / "bare.pdf")
    campaign.next(campaign.folder / "bare.pdf")
    assert campaign.rows()["Ray"]["fights"] == "5"
    assert "another week" in campaign.refused(campaign.folder / "bare.pdf", week="week2", new="x")


def test_a_tally_that_was_also_updated_by_hand_is_not_counted_twice(campaign):
    filled = campaign.filled({"Żaneta: fights 4": True})
    campaign.change("team.csv", ",13,", ",14,")
    assert "`Żaneta`, whose row has changed" in campaign.refused(filled)


def test_a_figure_who_has_been_rolled_again(campaign):
    filled = campaign.filled({"Old Tư: wounds 1": True})
    campaign.change("week1.pack.yaml", "villain:", "reroll: 1, villain:")
    assert "`Old Tư`, whose row has changed" in campaign.refused(filled)


def test_a_flattened_pdf(campaign):
    with pypdfium2.PdfDocument(campaign.filled({"Ray: fights 5": True})) as document:
        for page in document:
            pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
        document.save(flat := campaign.folder / "flat.pdf")
    assert "flat.pdf:1:1: this PDF has no form fields: it was flattened" in campaign.refused(flat)


def test_files_that_are_no_form_of_ours(campaign):
    with pikepdf.open(campaign.pdf) as pdf:
        pdf.save(
            locked := campaign.folder / "locked.pdf",
            encryption=pikepdf.Encryption(owner="x", user="x"),
        )
        for field in pdf.Root.AcroForm.Fields:
            field.T = "Surname"
        pdf.save(foreign := campaign.folder / "tax.pdf")
    missing = campaign.folder / "missing.pdf"
    lines = campaign.refused(locked, missing, foreign, campaign.team).splitlines()
    causes = ["needs a password", "cannot read this file", "not this pack's", "is not a PDF"]
    assert all(cause in line for cause, line in zip(causes, lines, strict=True))


def test_no_pack_is_overwritten(campaign):
    write(campaign.folder / "week2.pack.yaml", "mine")
    assert "week2.pack.yaml exists already" in campaign.refused()


def test_a_roster_that_is_left_from_a_deleted_week_stays_as_it_is(campaign):
    write(campaign.folder / "week2-team.csv", "mine")
    campaign.next()
    assert campaign.files()["week2-team.csv"] == b"mine"
    assert b"week2-team-2.csv" in campaign.files()["week2.pack.yaml"]
    assert campaign.rows("week2-team-2")


@pytest.mark.parametrize("name", ["", "../week2", "later/week2"])
def test_the_new_pack_goes_beside_the_old(campaign, name):
    assert "give a name alone" in campaign.refused(new=name)


def test_a_filled_column_that_the_pack_omits(campaign):
    write(
        campaign.pack,
        "game: game\naids: {team: {make: record-sheet, from: team.csv, omit: Wounds}}",
    )
    filled = campaign.filled({"Ray: wounds": "1"}, pdf=campaign.build())
    assert "the pack omits it" in campaign.refused(filled)


def test_the_players_fields_give_nothing_away(campaign):
    def names(path):
        with pikepdf.open(path) as pdf:
            return [str(field.T) for field in pdf.Root.AcroForm.Fields]

    whole, players = names(campaign.pdf), names(campaign.players_pdf)
    assert len(set(whole)) == len(whole) and whole[-len(players) :] == players
    assert not any(secret in "".join(players) for secret in ("hidden", "ambush", "team", "East"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("feeds: pc.motto", "feeds: pc.moto", "`from` has no column `moto`; did you mean `motto`?"),
        ("feeds: pc.motto", "feeds: motto", "names a row and one of its columns"),
        ("feeds: pc.motto", "feeds: pd.motto", "unknown name `pd`"),
        ("feeds: pc.motto", "feeds: pc.name.motto", "needs a record before its column"),
        ("feeds: pc.motto", "feeds: {to: pc.motto, add: 1}", "`add` needs a column of numbers"),
        ("boxes: 4, feeds: pc.wounds", "boxes: 4, feeds: pc.motto", "neither a number nor a flag"),
        ("boxes: 4,", "boxes: 4, style: large,", "a `large` box is for writing in"),
        ("      log: {}", "      logs: {}", "no input or option called `logs`"),
        ("to: log,", "to: lgo,", "has no list `lgo`"),
        ("set: {fights:", "set: {fight:", "has no column `fight`"),
        ("week: min(week + 1, 3)", "week: {set: {a: 1}}", "`week` has no columns"),
        ("rows: party.pc", "rows: party.pc.name", "needs a list of records"),
    ],
)
def test_a_games_mistakes_are_placed(campaign, old, new, message):
    campaign.change("game/game.yaml", old, new)
    result = run("check", campaign.pack)
    assert result.exit_code == 1
    assert any("game.yaml:" in line and message in line for line in result.output.splitlines())
