"""Pasting notes, answering their questions, and pasting again."""

import json

import pytest

from calculators.form.own import MOST_REMEMBERED
from tests.support.asking import Tab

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


class Counting(Tab):
    def choose(self, key, answer):
        """A menu takes a tap to open and one to choose."""
        self.taps += 2
        assert f"&quot;{key}&quot;]" in self.html and f'value="{answer}"' in self.html
        return self.do(["review", "answer", key, answer])


def pasted(text, tab=None):
    return (tab or Tab("table")).do(["paste"]).set(paste=text)


def placed(tab):
    """Each fighter's group and side."""
    groups = {x["id"]: (x["name"], x["side"]) for x in tab.campaign["groups"]}
    return [groups[x["group"]] for x in tab.campaign["roster"]]


@pytest.fixture
def tab():
    tab = Counting("table").tap("Paste a roster").set(paste=NOTES)
    assert "2 questions" in tab.text
    return tab.tap("Two hands").choose("weapon: bite", "dagger").tap("Add 14 fighters")


def test_the_first_evening_takes_five_taps_and_the_next_three(tab):
    assert tab.taps == 5
    assert tab.figures("Marta")["weapon"] == "spear-2h"
    assert placed(tab)[5:] == [
        ("Goblin ambush", "foes"),
        *[("Ogre den", "foes")] * 2,
    ]
    assert list(tab.campaign["own"]["weapon"]) == ["bite", "spear"]

    tab.taps = 1  # The Roster tab.
    tab.turn("roster").tap("Paste a roster").set(paste=NOTES.replace("skill 4", "skill 5"))
    assert "Weapon Skill: 4 → 5" in tab.text and "question" not in tab.text
    tab.tap("Update 1 fighter")
    assert (tab.taps, tab.figures("Bran")["skill"], len(tab.names)) == (3, "5", 8)


def test_one_undo_takes_back_the_fighters_and_what_was_learned(tab):
    tab.do(["undo"])
    assert not tab.saved["campaigns"]


def test_nothing_is_added_while_a_question_is_open():
    tab = pasted(NOTES).tap("Add 14 fighters")
    assert tab.storage["saved"] is None
    assert "Answer each question first" in tab.text and tab.response["reveal"] == "table-asked"


def test_answers_outlast_an_edit_and_can_be_changed():
    tab = pasted("Marta, spear\nPip, zorp").tap("One hand")
    tab.set(paste="Bran, pike\nMarta, spear, AC 12\nPip, zorp")
    assert "1 question." in tab.text
    assert "2 questions" in tab.tap("Change").text


def test_a_grip_for_one_fighter_is_remembered_for_them_alone():
    tab = pasted("Marta, spear\nHob, spear").tap("Marta alone").tap("One hand").tap("Two hands")
    tab.tap("Add 2 fighters")
    assert [tab.figures(x)["weapon"] for x in tab.names] == ["spear-1h", "spear-2h"]
    assert pasted("Marta, spear\nHob, spear", tab).text.count("as before") == 2


def test_own_figures_are_checked_and_become_an_entry():
    tab = pasted("Pip, zorp (d6)").tap("Own figures").set(grade=99).tap("Use these figures")
    assert "past the limit" in tab.text
    tab.set(grade=5, damage=10).tap("Use these figures").tap("Add 1 fighter").paste("Hob, zorps")
    for name in ("Pip", "Hob"):
        assert {"grade": "5", "damage": "10"}.items() <= tab.figures(name).items()


def test_other_answers_are_remembered_until_they_are_forgotten():
    text = "Bran, pike\nBlackwater:\nAldo, club"
    tab = pasted(text).tap("Party").tap("Add 2 fighters")
    assert "question" not in pasted(text, tab).text
    assert "“Blackwater”: Party" in tab.turn("house").text
    assert "1 question" in tab.tap("Forget").turn("roster").text


def test_the_oldest_answers_make_room():
    def answer(name, word, tab=None):
        tab = pasted(f"{name}, pike\n{word}: grim", tab)
        return tab.do(["review", "answer", f"line: {word.lower()}", "note"]).tap("Add 1 fighter")

    table = answer("Bran", "Mood").saved
    (given,) = table["campaigns"][0]["answers"].values()
    full = {f"line: mood{n}": given for n in range(MOST_REMEMBERED)}
    saved = json.dumps(table | {"campaigns": [table["campaigns"][0] | {"answers": full}]})
    kept = answer("Hob", "Temper", Tab("table", {"saved": saved})).campaign["answers"]
    assert set(kept) == {*list(full)[1:], "line: temper"}


def test_a_tap_changes_a_side_count_or_weapon_and_drops_or_joins_a_line():
    tab = pasted("Bran, pike\nAldo, club\nHob, dagger\nPip\n- AC 12\nWren, staff")
    tab.do(["review", "line", "aldo"]).tap("Foes").set(count=3)
    tab.do(["review", "answer", "in hand: aldo", "weapon: “Spear 2H”"])
    tab.do(["review", "line", "pip"]).tap("Leave out")
    tab.do(["review", "line", "wren"]).tap("Own figures").set(grade=3, weapon_name="Old ash")
    tab.tap("Use these figures").do(["review", "line", "hob"]).tap("Join above")
    tab.tap("Add 5 fighters")
    aldo = tab.fighter("Aldo")
    assert tab.names == ["Bran", "Aldo", "Wren"]
    assert (placed(tab)[1][1], aldo["count"]) == ("foes", 3)
    assert [tab.figures("Aldo", x)["weapon"] for x in (0, 1)] == ["spear-2h", "dagger"]
    assert {"grade": "3", "weapon_name": "Old ash"}.items() <= tab.figures("Wren").items()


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
    tab = pasted("Foes:\n2 more Raiders", Tab("table").paste("Foes: Ford\n4 Raiders, club"))
    assert [x["count"] for x in tab.tap(label).tap("Update 1 fighter").campaign["roster"]] == [
        count
    ]
    assert "answers" not in tab.campaign


def test_two_entries_of_one_name_each_keep_their_own():
    tab = Tab("table").paste("Foes:\n4 Goblin, club\n2 Goblin, pike")
    tab.paste("Foes:\n2 Goblin, pike, AC 13\n4 Goblin, club")
    found = [(x["count"], x.get("figures", {}).get("ac")) for x in tab.campaign["roster"]]
    assert found == [(4, None), (2, "13")]


def test_a_backups_preview_is_calm(tab):
    other = pasted(tab.storage["saved"])
    assert "The file holds" in other.text and "default" not in other.text
    assert "damaged" in pasted(tab.storage["saved"][40:]).text


def test_ornaments_round_a_side_raise_no_question():
    tab = Tab("table").paste("★ Party ★\n🙂 Bran, pike\n⚔️ Foes ⚔️\nOrc, club")
    sides = [(name, side) for name, (_, side) in zip(tab.names, placed(tab), strict=True)]
    assert sides == [("🙂 Bran", "party"), ("Orc", "foes")]
