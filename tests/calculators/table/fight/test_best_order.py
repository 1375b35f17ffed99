"""Space's advice on the marching order, and what its plan and cells say."""

import re

import pytest

from calculators.rulesets.space import advice
from tests.calculators.table.fight.test_sheet_cases import fight_of, plan, read
from tests.support.pictures import Circle

PARTY = [
    "Bran people=human weapon=10",
    "Osric people=human weapon=6",
    "Dagna people=dwarf weapon=2",
    "Isolde people=elf weapon=3",
    "Pip people=halfling weapon=1",
]
FOES = ["2 Hobgoblin people=human weapon=7"]


def sheet_of(party, width=7):
    return fight_of("space", party, FOES, width=str(width))


@pytest.mark.parametrize(("width", "now", "best"), [(7, 2, 5), (10, 3, 5), (4, 1, 2)])
def test_the_advised_order_gives_what_it_promises(width, now, best):
    overview = sheet_of(PARTY, width).overview()
    values = overview.values["best_order"]
    assert (values["strikers"], values["best_strikers"]) == (now, best)
    lines = {line.split()[0]: line for line in PARTY}
    then = sheet_of([lines[name] for name in values["order"]], width).overview()
    assert then.sentence.startswith(f"Party: {best} of 5")
    assert then.reordering is None


def test_the_advice_names_both_ranks():
    sheet = sheet_of(PARTY)
    assert sheet.overview().reordering == (
        "All 5 could.",
        "Put Dagna, Isolde and Pip in front, with Bran and Osric behind.",
        [sheet.party[at].entry for at in (2, 3, 4, 0, 1)],
    )


def test_one_who_keeps_back_leaves_the_front_or_the_sheet_says_why_not():
    party = [PARTY[4] + " back=yes", PARTY[0]]
    moved = sheet_of(party, 4).overview().reordering
    assert moved[:2] == (
        "Pip should keep back, and 1 could then strike.",
        "Put Bran in front, with Pip behind.",
    )
    stuck = sheet_of(party, 10).overview().reordering
    assert (stuck.verdict, stuck.entries) == ("Pip cannot keep back.", ())


def test_past_the_limit_it_says_so():
    overview = sheet_of([f"Guard{x} people=human weapon=3" for x in range(13)]).overview()
    assert "up to 12 entries" in overview.reordering.how
    assert overview.reordering.entries == ()
    assert overview.values["best_order"] == {"strikers": 2, "best_strikers": None, "order": None}


def test_an_unknown_weapon_at_the_rear_is_asked_for():
    overview = sheet_of([*PARTY[:4], "Pip people=halfling"], 4).overview()
    assert overview.values["best_order"] == {"strikers": 1, "best_strikers": None, "order": None}
    assert (overview.reordering, len(overview.pictures)) == (None, 1)
    assert ["Pip" in cell.ask.question for cell in overview.cells] == [True]


def test_an_unknown_people_is_asked_for_only_above_and_in_their_own_row():
    sheet = sheet_of(["Bran weapon=10", *PARTY[1:]])
    overview = sheet.overview()
    assert set(overview.values["best_order"].values()) == {None}
    assert overview.cells[0].ask.question == "Bran’s people?"
    rows = [sheet.fighter(me) for me in sheet.party]
    rows += [sheet.pair(me, sheet.foes[0], near=False) for me in sheet.party]
    assert [cell.label for row in rows for cell in row.cells if cell.ask] == ["Floor"]


def test_the_same_fight_is_not_solved_again():
    sheet_of(PARTY).overview()
    solved = advice._best_order.cache_info().misses
    sheet_of(PARTY).overview()
    assert advice._best_order.cache_info().misses == solved


def test_members_who_differ_stand_together_by_number():
    whole = sheet_of(["3 Guard people=human weapon=10 / weapon=1", PARTY[0]])
    guard, bran = whole.party
    pikes = guard._replace(numbers=(1, 3))
    dagger = guard._replace(key="drawn", numbers=(2,), given=guard.spares[0])
    sheet = type(whole)(whole.given, [pikes, bran, dagger], whole.foes)
    places = [(pikes, 1), (dagger, 2), (pikes, 3), (bran, 1)]
    assert [sheet.member(*x)["rank"] for x in places] == [1, 1, 2, 2]
    assert sheet.overview().values["best_order"]["order"] == ["Guard", "Bran"]


def test_an_arrow_passes_over_an_ally_whom_the_striker_reaches_past():
    # Osric's 6 ft passes Pip (2 + 1) and not Bran (3 + 7), though he stands behind Bran.
    sheet = sheet_of([PARTY[0], PARTY[4], PARTY[1]], 5)
    drawing = plan(sheet)
    _, pip, osric, *_ = drawing.every(Circle)
    shafts = r'd="M([\d.]+) [\d.]+H[\d.]+V([\d.]+)H[^"]*" class="mark-line'
    (start, level), _the_hobgoblins = re.findall(shafts, str(sheet.overview().pictures[0].svg))
    assert float(start) == pytest.approx(osric.x, abs=0.1)
    assert abs(float(level) - pip.y) < pip.radius
    assert "Osric can strike past Pip." in drawing.description
    assert read(sheet, place=2)["Hits from rank\xa02"] == ("Yes", "past Pip")


def test_a_name_in_the_plan_is_whole_or_initials():
    texts = plan(sheet_of(["Bartholomew people=halfling weapon=1", PARTY[0]], 10)).texts
    assert {"B", "Bran", "H1", "H2"} <= set(texts)
