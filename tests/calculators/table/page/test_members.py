"""Each of a counted entry has their own wounds, weapon and modifiers."""

import json

import pytest

from calculators import rulesets
from calculators.table.storage import backup
from calculators.table.storage.unknowns import not_understood
from tests.calculators.table.page.tapping import GM
from tests.support.fights import PUBLISHED, notes, stored

BRAN = "Bran against Goblin"


def goblins(ruleset="measure"):
    """They are armed as Bran is, so that they have a spare."""
    lines = notes(ruleset).splitlines()
    lines[7] = lines[1].replace("Bran", "6 Goblin")
    return GM({"saved": stored(ruleset, "\n".join(lines))}).tap_row("Goblin ambush")


def ambush():
    return GM({"saved": stored("measure", notes("measure"))}).tap_row("Goblin ambush")


def cards(gm):
    return [x.text for x in gm.do(["open"]).turn("fight").page.select(".wr-kinds .wr-row")]


def changes():
    for ruleset in PUBLISHED:
        sheet = rulesets.sheet(ruleset)
        yield ruleset, "Use Dagger" if ruleset == "measure" else "Use dagger", {"drawn": 1}
        if sheet.hit_points:
            yield ruleset, "Lose 2 hit points", {"damage": 2}
        for modifier in sheet.modifiers:
            yield ruleset, f"+2 {modifier.words}", {"modifiers": {modifier.name: 2}}


@pytest.mark.parametrize(("ruleset", "label", "state"), list(changes()))
def test_what_happens_to_one_leaves_the_others_alone_and_is_kept(ruleset, label, state):
    gm = goblins(ruleset)
    before = cards(gm)
    gm.tap_number("Goblin 2").tap(label)
    assert gm.fighter("Goblin")["members"] == {"2": state}
    after = cards(gm)
    assert "Goblin 1, 3, 4, 5, 6" in gm.text
    assert len(after) > len(before)
    if ruleset != "space":  # There they take each other's room.
        assert after[:5] == before[:5]
    assert cards(GM(dict(gm.leave().storage))) == after
    restored = GM().paste(gm.turn("backup").do(["export"]).response["download"]["text"])
    assert (restored.fighter("Goblin")["members"], cards(restored)) == ({"2": state}, after)


def test_those_who_are_alike_again_share_a_row():
    gm = ambush()
    before = cards(gm)
    gm.tap_number("Goblin 2").tap("Lose 1 hit point").tap_number("Goblin 5").tap("Lose 1 hit point")
    assert "Goblin 2, 5 Dagger · 3 HP" in gm.text
    gm.tap("Regain 1 hit point").tap_number("Goblin 2").tap("Regain 1 hit point")
    assert cards(gm) == before


@pytest.mark.parametrize("ruleset", PUBLISHED)
def test_a_tap_on_a_number_takes_nobody_out(ruleset):
    gm = goblins(ruleset)
    before = gm.saved
    assert gm.tap_number("Goblin 3").saved == before
    assert "Goblin ×5" in gm.tap("Out of the fight").text
    assert "Goblin 3 is out" in gm.tap_number("Goblin 3").text
    assert "Goblin ×6" in gm.tap("Bring back in").text


def test_at_no_hit_points_they_are_out_and_come_back_with_none():
    gm = ambush().tap_number("Goblin 1").tap("Lose 5 hit points")
    assert gm.fighter("Goblin")["members"] == {"1": {"out": True, "damage": 4}}
    assert ("Goblin ×5" in gm.text, "Took out Goblin 1, at 0" in gm.confirmation) == (True, True)
    assert "When a foe is hurt" not in gm.text
    assert "no hit points left" in gm.tap_number("Goblin 1").tap("Bring back in").text
    gm.tap_number("Goblin 1").tap("Regain 1 hit point")
    assert ("1 of 4" in gm.text, "no hit points left" in gm.text) == (True, False)


def test_the_spare_that_is_advised_is_the_one_that_is_drawn():
    gm = GM().paste("Party:\nAl, pike, axe (grade 2, d6), dagger, HP 9\nFoes:\nRat, club, HP 4")
    table = gm.saved
    table["campaigns"][0]["roster"][0]["weapons"][1]["figures"]["grade"] = "lots"
    gm = GM({"saved": json.dumps(table)}).turn("fight").tap("Al", within="Al against Rat")
    assert "Al Dagger" in gm.tap_option("Draw the dagger").text


def crowd_bran(gm, *numbers):
    for number in numbers:
        gm.tap("foe closes", within=BRAN).tap(f"Goblin {number} inside")
    return gm


def hits_bran(gm):
    """From measure, and from inside."""
    rows = gm.page.select(f'.wr-row[aria-label^="{BRAN}"]')
    return [x.select(".wr-cell")[1].text.split()[2] for x in rows]


@pytest.mark.parametrize(("inside", "bonus"), [(2, 2), (3, 4), (4, 4)])
def test_one_tap_gives_those_inside_the_bonus_for_outnumbering(inside, bonus):
    # d20 + 1 against AC 14, and − 2 at measure.
    gm = crowd_bran(ambush(), 1)
    assert "on Bran" not in gm.text
    crowd_bran(gm, *range(2, inside + 1))
    assert hits_bran(gm) == ["15+", "13+"]
    label = f"{inside} on Bran: +{bonus} to hit"
    assert hits_bran(gm.tap(label)) == ["15+", f"{13 - bonus}+"]
    assert hits_bran(gm.tap(label)) == ["15+", "13+"]


def test_the_bonus_for_outnumbering_shrinks_as_opponents_leave():
    gm = crowd_bran(ambush(), 1, 2, 3).tap("3 on Bran: +4 to hit")
    assert hits_bran(gm.tap_number("Goblin 3").tap("Out of the fight")) == ["15+", "11+"]
    gm.tap("to reopen", within=f"{BRAN}, inside").tap("Goblin 2 at measure")
    assert (hits_bran(gm), "on Bran" in gm.text) == (["15+", "13+"], False)


def test_a_backup_with_the_bonus_for_outnumbering_is_understood():
    gm = crowd_bran(ambush(), 1, 2).tap("2 on Bran: +2 to hit")
    assert '"outnumbered"' in gm.storage["saved"]
    assert list(not_understood(backup.load(gm.storage["saved"]).campaign)) == []


def test_a_finished_encounter_is_not_waiting():
    gm = ambush().tap("Next").tap("Ogre den")
    assert ("Finished · Goblin" in gm.text, "Waiting" in gm.text) == (True, False)
    assert "Waiting" not in gm.turn("roster").text
    # One that was only looked at is still to come.
    gm = ambush().tap("Goblin ambush").tap_row("Ogre den").tap("Ogre den")
    assert "Waiting · Goblin" in gm.text


def test_the_live_fight_has_no_footnote_on_coin_flips():
    gm = GM().paste("Party:\nAl, dagger, HP 5\nFoes:\nOrc, pike, HP 5").turn("fight")
    assert ("to close" in gm.text, "coin" in gm.html) == (True, False)
