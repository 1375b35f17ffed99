"""Pasting notes, checking their drafts, and pasting again."""

import json

import pytest

from calculators.form.own import MOST_REMEMBERED
from calculators.roster_text import read_roster
from calculators.table.page import review
from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM

NOTES = """\
Week 4 - the old mill

Party (5)
- Bran, human fighter 3, pike, dagger, skill 4, AC 14, 12 hp
- Marta, dwarf cleric, spear and shield, skill 2, AC 16, 11 hp
- Isolde, elf ranger, longbow, short sword, skill 3, AC 15, 11 hp
- Pip, halfling thief 3, 2 daggers, sling, skill 2, AC 12, 7 hp
- Wren, wizard, staff, AC 10, 5 hp

Goblin ambush
6 goblins with clubs, AC 11, hp 4 each, morale 7
Loot: tin cup

Ogre den
Ogre, maul +3, AC 13, hp 26
2 Wolves, bite, AC 12, hp 9
"""


def pasted(text, tab=None):
    return (tab or GM()).do(["paste"]).set(paste=text)


def placed(tab):
    """Each fighter's group and side."""
    groups = {x["id"]: (x["name"], x["side"]) for x in tab.campaign["groups"]}
    return [groups[x["group"]] for x in tab.campaign["roster"]]


REAVERS = "Foes: Ford\n5 reavers: 2 with clubs, 3 with pikes"
MERRIN = "Party:\nBran, pike\nMerrin – the company's healer, robed and carrying herbs"
ODO = "Name,Item 1,Backup\nOdo,pike,dagger"


def armed(tab):
    return [
        (x["name"], x.get("count", 1), [y.get("kind") or y["name"] for y in x.get("weapons", ())])
        for x in tab.campaign["roster"]
    ]


@pytest.fixture
def tab():
    tab = GM().tap("Paste a roster").set(paste=NOTES)
    assert "1 row to check" in tab.text
    return tab.check("Pip", "That’s right").tap("Add 14 fighters")


def test_the_first_evening_takes_at_most_eight_taps_and_the_next_three(tab):
    tab.tap_row("Goblin ambush").tap("Which spear?").answer("Spear in two hands")
    assert tab.taps <= 8
    assert not tab.page.select(".wr-ask")
    assert "Bran Pike · 12 HP Hits 7+" in tab.text  # AC 11, less skill 4.
    assert tab.figures("Marta")["weapon"] == "spear-2h"
    assert placed(tab)[5:] == [("Goblin ambush", "foes"), *[("Ogre den", "foes")] * 2]

    tab.taps = 1  # The Roster tab.
    tab.turn("roster").tap("Paste a roster").set(paste=NOTES.replace("skill 4", "skill 5"))
    assert "Weapon Skill: 4 → 5" in tab.text and not tab.drafts
    tab.tap("Update 1 fighter")
    assert (tab.taps, len(tab.names)) == (3, 8)
    assert "Bran Pike · 12 HP Hits 6+" in tab.text and not tab.page.select(".wr-ask")


def test_one_undo_takes_back_the_fighters_and_what_was_learned():
    tab = pasted(ODO).choose("What it holds", "Weapons")
    tab.do(["review", "tell", "columns", "Backup", "notes"]).tap("Add 1 fighter")
    assert tab.campaign["answers"]
    assert not tab.tap("Undo").saved["campaigns"]


def test_nothing_is_added_or_lost_while_a_draft_is_unchecked():
    tab = pasted(MERRIN + "\n\n" + REAVERS).mend("reavers", count=4).tap("Add 6 fighters")
    assert tab.storage["saved"] is None
    assert "Check the marked row first" in tab.text
    assert tab.response["reveal"] == tab.draft("Merrin")["id"]
    tab.check("Merrin", "That’s right").tap("Add 6 fighters")
    assert [x[:2] for x in armed(tab)] == [("Bran", 1), ("Merrin", 1), ("reavers", 4)]


def test_a_draft_is_left_out_and_can_be_brought_back():
    tab = pasted(MERRIN).check("Merrin", "Leave out")
    assert "Left out: 1 line" in tab.text and "Add 1 fighter" in tab.text
    tab.tap("Change").check("Merrin", "That’s right").tap("Add 2 fighters")
    assert tab.names == ["Bran", "Merrin"]
    assert pasted(MERRIN).check("Merrin", "Leave out").tap("Add 1 fighter").names == ["Bran"]


def test_a_draft_is_mended_and_another_is_added_beside_it():
    tab = pasted(REAVERS).mend("reavers", count=2, weapons="club", notes="")
    tab.check("reavers", "Add another")
    tab.mend("reavers", 1, name="Pikemen", count=3, weapons="pike, dagger", skill=2)
    assert armed(tab.tap("Add 5 fighters")) == [
        ("reavers", 2, ["club"]),
        ("Pikemen", 3, ["pike", "dagger"]),
    ]
    assert placed(tab) == [("Ford", "foes")] * 2 and tab.figures("Pikemen")["skill"] == "2"


@pytest.mark.parametrize(
    ("boxes", "why"),
    [
        ({"weapons": "pike"}, "Give the name first"),
        ({"name": "Pikemen", "count": "lots"}, "Mend the marked field first"),
    ],
)
def test_a_row_that_was_typed_in_is_not_dropped_in_silence(boxes, why):
    tab = pasted(REAVERS).mend("reavers", count=2).check("reavers", "Add another")
    assert why in tab.mend("reavers", 1, **boxes).tap("Add 2 fighters").text
    assert tab.storage["saved"] is None
    assert tab.check("reavers", "Leave out", 1).tap("Add 2 fighters").names == ["reavers"]


@pytest.mark.parametrize(("box", "text"), [("count", "0"), ("hp", "lots"), ("name", "")])
def test_a_mistake_in_a_draft_is_marked_and_kept(box, text):
    tab = pasted(MERRIN).mend("Merrin", **{box: text}).tap("Add 2 fighters")
    marked = tab.draft("Merrin").select("[aria-invalid=true]")
    assert [(x["name"], x["value"]) for x in marked] == [(box, text)]
    assert tab.storage["saved"] is None


def test_a_line_is_made_a_heading_and_a_fighter_again():
    tab = pasted("Foes:\nOrc, club\nThe 3 pikes inn, upstairs\nThug, dagger")
    tab.check("inn", "It’s a heading").tap("Change").check("inn", "It’s a heading")
    assert tab.tap("Add 2 fighters").names == ["Orc", "Thug"]
    assert placed(tab)[1] == ("The 3 pikes inn, upstairs", "foes")


def test_one_tap_says_that_all_are_right_but_gives_no_count():
    tab = pasted(MERRIN + "\n\nFoes:\n2d4 goblins, club").tap("All 2 are right as shown")
    assert "Give the count first" in tab.tap("Add 3 fighters").text
    assert tab.draft("goblins").find(attrs={"name": "count"})["value"] == ""
    tab.mend("goblins", count=5).tap("Add 7 fighters")
    assert armed(tab)[1:] == [("Merrin", 1, []), ("goblins", 5, ["club"])]


@pytest.mark.parametrize("line", ["{} goblins, club", "Goblins ({}), club"])
@pytest.mark.parametrize(("roll", "most"), [("2d4+2", 10), ("3d6-1", 17), ("d4+4", 8), ("2-5", 5)])
def test_a_rolled_count_is_asked_whole_with_no_guess_and_takes_its_highest(line, roll, most):
    tab = pasted(f"Foes:\n{line.format(roll)}")
    (draft,) = tab.drafts
    assert f"How many is “{roll}” tonight?" in draft.text
    assert draft.find(attrs={"name": "count"})["value"] == ""
    assert [x.text for x in draft("button") if x.text.strip().isdecimal()] == []
    tab.mend("oblins", count=most).tap(f"Add {most} fighters")
    assert [count for _, count, _ in armed(tab)] == [most]


@pytest.mark.parametrize("side", ["Party", "Foes"])
def test_a_side_is_asked_once_and_not_again_next_week(side):
    text = "Orc, club, HD 1, morale 8\nOgre, maul, HD 4"
    tab = pasted(text).tap("Add 2 fighters")
    assert "Pick one of the answers first" in tab.text and len(tab.drafts) == 1
    tab.check("Orc", side).tap("Add 2 fighters")
    assert placed(tab) == [(side, side.lower())] * 2
    assert not pasted(text, tab).drafts and tab.text.count("as before") == 2


def test_the_next_row_asks_for_the_side_when_the_first_is_left_out():
    tab = pasted("Orc, club, HD 1, morale 8\nOgre, maul, HD 4").check("Orc", "Change more")
    tab.check("Orc", "Leave out").tap("Add 1 fighter")
    assert tab.storage["saved"] is None
    assert placed(tab.check("Ogre", "Party").tap("Add 1 fighter")) == [("Party", "party")]


@pytest.mark.parametrize(
    ("label", "acs"),
    [("Down from 9", ["13", "14"]), ("Down from 10", ["14", "15"]), ("As written", ["6", "5"])],
)
def test_the_direction_of_ac_is_asked_once(label, acs):
    text = "Foes:\nOrc, club, AC 6\nOgre, maul, AC 5"
    tab = pasted(text)
    assert len(tab.drafts) == 1
    tab.check("Orc", label).tap("Add 2 fighters")
    assert [tab.figures(x)["ac"] for x in tab.names] == acs
    assert not pasted(text, tab).drafts and tab.text.count("as before") == 2


def test_checks_outlast_a_reload_and_an_edit_elsewhere():
    tab = pasted(MERRIN).mend("Merrin", name="Mother Merrin", weapons="staff").leave()
    assert tab.draft("Merrin").find(attrs={"name": "name"})["value"] == "Mother Merrin"
    tab.set(paste=MERRIN.replace("Bran, pike", "Hob, club\nBran, dagger")).tap("Add 3 fighters")
    assert armed(tab)[1:] == [("Bran", 1, ["dagger"]), ("Mother Merrin", 1, ["staff"])]


def test_a_sure_row_can_be_opened_and_changed():
    tab = pasted("Bran, pike\nAldo, club\nPip, dagger").tap_arrival("Aldo").check("Aldo", "Foes")
    tab.mend("Aldo", count=3, weapons="spear 2h, dagger").tap_arrival("Pip")
    tab.check("Pip", "Leave out").tap("Add 4 fighters")
    assert armed(tab) == [("Bran", 1, ["pike"]), ("Aldo", 3, ["spear-2h", "dagger"])]
    assert placed(tab)[1] == ("Foes", "foes")


def test_the_gm_says_who_is_the_same_and_who_is_someone_else():
    tab = GM().paste("Bran, pike, skill 4\nHob, club")
    bran, hob = tab.id_of("Bran"), tab.fighter("Hob")
    pasted("Brandon, pike, AC 15\nHob, dagger", tab).tap_arrival("Brandon")
    tab.choose("Same as", "Bran").tap_arrival("Hob").check("Hob", "Someone else")
    tab.tap("Add 1 fighter, update 1")
    assert (tab.names, tab.id_of("Brandon")) == (["Brandon", "Hob", "Hob"], bran)
    assert tab.figures("Brandon") == {"weapon": "pike", "skill": "4", "ac": "15"}
    assert tab.fighter("Hob") == hob


def settle_columns(tab, meaning):
    for place in range(len(tab.page.select("#table-columns select"))):
        menu = tab.page.select("#table-columns select")[place]
        tab.do([*json.loads(menu["data-do"]), menu.find("option", string=meaning)["value"]])
    return tab


def test_unknown_columns_are_settled_and_remembered_until_they_are_forgotten():
    tab = pasted(ODO)
    assert "Say what each marked column holds" in tab.text
    assert tab.tap("Add 1 fighter").storage["saved"] is None
    assert tab.response["reveal"] == "table-columns"
    settle_columns(tab, "Weapons").tap("Add 1 fighter").paste(ODO.replace("Odo", "Ida"))
    assert armed(tab) == [(x, 1, ["pike", "dagger"]) for x in ("Odo", "Ida")]
    tab.turn("house").tap("Forget the column: Backup").paste(ODO.replace("Odo", "Una"))
    assert tab.names == ["Odo", "Ida"] and "Say what each marked column holds" in tab.text


def test_the_oldest_columns_make_room():
    table = GM().paste("Bran, pike").saved
    full = {f"column: Old {n}": {"is": "notes"} for n in range(MOST_REMEMBERED)}
    saved = json.dumps(table | {"campaigns": [table["campaigns"][0] | {"answers": full}]})
    tab = settle_columns(pasted(ODO, GM({"saved": saved})), "Weapons").tap("Add 1 fighter")
    assert set(tab.campaign["answers"]) == {*list(full)[2:], "column: Item 1", "column: Backup"}


def test_a_headings_passage_reaches_its_encounter_alone():
    text = "Party:\nBran, pike\nFoes: Doorway (4 ft wide)\nOrc, club\nFoes: Hall\nOgre, club"
    tab = pasted(text, GM().set(ruleset="space"))
    assert "Passage width 4 ft" in tab.text
    tab.tap("Add 3 fighters")
    assert [x.get("scene") for x in tab.campaign["groups"]] == [None, {"width": "4 ft"}, None]
    assert "Passage width: 4 ft" in tab.tap_row("Doorway").text


@pytest.mark.parametrize("ruleset", RULESETS)
def test_fighters_with_unknown_figures_can_be_pasted_again(ruleset):
    text = "Party:\nMarta, spear\nFoes:\nWolf, bite\nAli, scimitar"
    assert pasted(text, GM().set(ruleset=ruleset).paste(text)).text.count("as before") == 3


def test_an_update_shows_no_default_in_place_of_an_unknown():
    assert "Hit points: not given → 12" in pasted("Bran, HP 12", GM().paste("Bran, pike")).text


def test_bare_names_in_a_list_are_fighters():
    assert GM().paste("Party:\nAl\nBo").names == ["Al", "Bo"]


def test_what_is_pasted_or_typed_stays_text():
    markup = "<img src=x>"
    tab = pasted(f"Name,{markup}\nOdo,pike\n\n{REAVERS} {markup}")
    assert "<img" not in tab.html and markup in tab.draft("reavers").blockquote.text
    tab.mend("reavers", name=markup, weapons="club", group=markup, notes=f"</textarea>{markup}")
    assert "<img" not in tab.html
    assert "<img" not in settle_columns(tab, "Weapons").check("reavers", "That’s right").html
    assert "<img" not in tab.tap("Add 6 fighters").turn("roster").html
    assert tab.names == ["Odo", markup] and "<img" not in tab.turn("house").html


def test_notes_are_kept_edited_and_left_off_cards(tab):
    pip = tab.fighter("Pip")
    assert pip["notes"] == "halfling thief 3; 2; sling"
    assert "halfling thief 3" in tab.do(["edit", pip["id"]]).text
    tab.set(notes="thief 3; owes <b>Bran</b>").tap("Done")
    assert "thief" not in tab.do(["card", pip["id"]]).html
    tab.paste("Pip, thief 4")
    assert tab.fighter("Pip")["notes"] == "thief 3; owes <b>Bran</b>; thief 4"


def test_pasting_again_leaves_what_the_text_does_not_mention(tab):
    bran, goblins = tab.fighter("Bran")["id"], tab.fighter("goblins")["id"]
    tab.do(["group", True, tab.id_of("Goblin ambush")], ["near", True, bran, 1, goblins, 1])
    tab.do(["out", True, goblins, 2], ["card", bran])
    before = tab.campaign
    tab.paste("Bran, halberd, AC 15\nFoes: Goblin ambush\nGoblins, AC 12")
    assert (
        tab.campaign["near"] == before["near"]
        and tab.fighter("Bran")["tag"] == before["roster"][0]["tag"]
    )
    assert (tab.fighter("goblins")["count"], tab.fighter("goblins")["members"]) == (
        6,
        {"2": {"out": True}},
    )
    assert {"weapon": "polearm", "ac": "15", "skill": "4"}.items() <= tab.figures("Bran").items()
    assert tab.fighter("Bran")["weapons"][1:] == [{"kind": "dagger"}]
    assert tab.do(["undo"]).campaign == before


@pytest.mark.parametrize(("label", "count"), [("Reinforcements: 6", 6), ("A new count: 2", 2)])
def test_more_of_a_kind_are_reinforcements_or_a_new_count(label, count):
    tab = pasted("Foes:\n2 more Raiders", GM().paste("Foes: Ford\n4 Raiders, club"))
    assert [x["count"] for x in tab.tap(label).tap("Update 1 fighter").campaign["roster"]] == [
        count
    ]
    assert "answers" not in tab.campaign


def test_two_entries_of_one_name_each_keep_their_own():
    tab = GM().paste("Foes:\n4 Goblin, club\n2 Goblin, pike")
    tab.paste("Foes:\n2 Goblin, pike, AC 13\n4 Goblin, club")
    found = [(x["count"], x.get("figures", {}).get("ac")) for x in tab.campaign["roster"]]
    assert found == [(4, None), (2, "13")]


def test_a_backups_preview_is_calm(tab):
    other = pasted(tab.storage["saved"])
    assert "The file holds" in other.text and "default" not in other.text
    assert "damaged" in pasted(tab.storage["saved"][40:]).text


def test_ornaments_round_a_side_raise_no_question():
    tab = GM().paste("★ Party ★\n🙂 Bran, pike\n⚔️ Foes ⚔️\nOrc, club")
    sides = [(name, side) for name, (_, side) in zip(tab.names, placed(tab), strict=True)]
    assert sides == [("🙂 Bran", "party"), ("Orc", "foes")]


def test_a_known_people_is_in_its_box_and_another_can_replace_it():
    tab = pasted("Petra (dwarf) - axe 2 ft", GM().start("Sunday", "space")).tap_arrival("Petra")
    boxes = {x["name"]: x.get("value") for x in tab.draft("Petra")("input")}
    assert (boxes["people"], boxes["weapons"]) == ("dwarf", "axe (2 ft)")
    (petra,) = tab.mend("Petra", people="elf").tap("Add 1 fighter").campaign["roster"]
    assert (petra["people"], petra.get("figures", {})) == ("elf", {})


def test_a_paste_is_read_once_for_its_preview_and_its_adding(monkeypatch):
    texts = []
    monkeypatch.setattr(review, "read_roster", lambda *x: texts.append(x[0]) or read_roster(*x))
    assert pasted("Quillon, pike, skill 5").tap("Add 1 fighter").names == ["Quillon"]
    assert texts == ["Quillon, pike, skill 5"]
