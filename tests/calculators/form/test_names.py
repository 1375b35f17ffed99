"""Names as people type them: real weapons, grips, slips, and names that no list has."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from calculators import catalog
from calculators.form.editing import Form
from calculators.form.inputs import Inputs
from calculators.form.reading import UnreadableError
from calculators.form.reading.names import near_miss, squash
from calculators.roster_text import read_roster
from calculators.rulesets.measure.fighter import SAVED
from calculators.rulesets.space.fighter import Side
from calculators.view.controls import control
from rules_py import measure, space
from tests.support.asking import ask, command
from tests.support.rosters import armed

WEAPON, PEOPLE = SAVED.weapon, Side("people", "People").people
REAL = [name for names in measure.REAL_NAMES.values() for name in names]

TAKEN = {
    "polearm": "halberd, Glaives, bill, bardiche, voulge, guisarme, partisan, ranseur, pole axe, "
    "poleax, naginata, Bec de Corbin, lucerne hammer, fauchard, pole arm, two-handed halberd",
    "dagger": "knife, knives, dirk, stiletto, poniard, main-gauche, Minor",
    "club": "cudgel, truncheon",
    "arming-sword": "shortsword, Short Swords, gladius, Small, small weapon",
    "hand-axe": "hatchet, tomahawk, handaxe",
    "great-weapon": "two-handed sword, 2H sword, greatsword, maul, greataxe, Zweihänder, Great",
    "staff": "quarterstaff, quarterstaves",
    "pike": "sarissa, lance (on foot)",
    "whip": "whips, bullwhip",
    "garrote": "garrotte",
    "mancatcher": "man catcher",
}
BY_GRIP = {
    "spear": "spear",
    "boar spear": "spear",
    "long sword": "long-sword",
    "longsword": "long-sword",
    "bastard sword": "long-sword",
    "mace": "long-sword",
    "battle axe": "long-sword",
    "Medium": "long-sword",
}
UNLISTED_WEAPONS = (
    "warhammer, war hammer, hammer, morning star, pick, war pick, mattock, trident, javelin, dart, "
    "sling, longbow, shortbow, crossbow, net, bolas, lasso, sickle, scythe, scimitar, sabre, "
    "cutlass, falchion, katana, estoc, khopesh, kukri, sai, kama, tonfa, nunchaku, machete, "
    "pitchfork, greatclub, smallsword, shortspear, harpoon, cleaver, shield, torch, chain, stick, "
    "claws, teeth, bite, ogre"
)
UNLISTED_PEOPLES = (
    "ogre, half-elf, half-orc, orc, goblin, hobgoblin, kobold, gnoll, troll, giant, drow, hobbit, "
    "tiefling, dragonborn, centaur, minotaur, bugbear, lizardfolk, golem, horse, wolf, humanoid"
)


def refusal(field, text):
    with pytest.raises(UnreadableError) as error:
        field.read(text)
    return str(error.value)


def slips(word):
    for at in range(len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + "q" + word[at + 1 :]
        yield word[:at] + "q" + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]


def drawn(field, text):
    return BeautifulSoup(control("x", field, Inputs([field], {field.name: [text]})), "html.parser")


def taps(field, text):
    return [json.loads(x["data-do"])[-1] for x in drawn(field, text).select("button")]


@pytest.mark.parametrize("names", [list(measure.WEAPONS), REAL, list(space.GROUND)])
def test_each_slip_of_each_name_is_suggested(names):
    for name in names:
        for slip in slips(squash(name)):
            assert near_miss(slip, [name]) == name
            # Another name may be as near, but then the slip is one of its slips too.
            other = squash(near_miss(slip, names))
            assert other == squash(name) or abs(len(other) - len(slip)) <= 1


def test_only_a_long_word_may_have_two_slips():
    assert near_miss("qaurterstaf", REAL) == "quarterstaff"
    assert near_miss("daqqer", ["dagger"]) is None
    assert near_miss("qaurtrstaf", REAL) is None
    assert near_miss("small", ["medium", "large", "huge"]) is None


@pytest.mark.parametrize("typed", ["halbred", "spaer", "pyke", "maec 2h"])
def test_the_tap_for_a_slip_leads_to_a_known_name(typed):
    assert "Did you mean" in refusal(WEAPON, typed)
    assert WEAPON.reworded_name(taps(WEAPON, typed)[0])


@pytest.mark.parametrize("key", TAKEN)
def test_real_names_are_taken_as_their_kind(key):
    assert {WEAPON.read(name).value for name in TAKEN[key].split(", ")} == {key}


def test_every_name_in_the_table_is_read_with_a_note_and_a_step():
    for kind, names in measure.REAL_NAMES.items():
        for name, key in ((name, key) for name in names for key in measure.kind_keys(kind)):
            typed = name if key == kind else f"{name} {key[-2:]}"
            report = ask(f"penalties 'a_weapon={typed}' position=measure b_weapon=cestus")
            assert report["values"]["a_die"] == measure.WEAPONS[key].die
            assert f"“{typed}” is taken as" in report["notes"]["a_weapon"]
            assert report["steps"][0]["rule"] == "measure/weapons"


@pytest.mark.parametrize("calculator", ["penalties", "duel"])
@pytest.mark.parametrize(
    ("name", "bases"),
    [("halberd", ["ruling"]), ("maul", ["context"]), ("Great", ["context"]), ("polearms", [])],
)
def test_only_our_own_names_rest_on_the_ruling(calculator, name, bases):
    steps = ask(f"{calculator} b_weapon={name}")["steps"]
    assert [x["basis"] for x in steps if x["rule"] == "measure/weapons"] == bases


@pytest.mark.parametrize("name", BY_GRIP)
def test_a_grip_is_asked_for_and_read_in_any_wording(name):
    kind = BY_GRIP[name]
    assert refusal(WEAPON, name).endswith("Which grip?")
    assert [WEAPON.read(x).value for x in taps(WEAPON, name)] == [f"{kind}-1h", f"{kind}-2h"]
    grips = {
        "1h": ("1H", "one-handed", "1-handed", "one hand", "single handed", "in one hand"),
        "2h": ("2h", "Two Handed", "2 hands", "two-hander", "with both hands"),
    }
    for grip, wordings in grips.items():
        for said in wordings:
            for typed in (
                f"{said} {name}",
                f"{name} {said}",
                f"{name}s ({said})",
                f"{name}, {said}",
            ):
                assert WEAPON.read(typed).value == f"{kind}-{grip}", typed


def test_the_released_shared_rows_are_still_read():
    assert {name: WEAPON.read(name).value for name in measure.SHARED_ROWS} == measure.SHARED_ROWS


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Sword, Short", "arming-sword"),
        ("Sword, Two-Handed", "great-weapon"),
        ("Sword, Long, 2H", "long-sword-2h"),
        ("Axe, Battle (one-handed)", "long-sword-1h"),
        ("Axe, hand", "hand-axe"),
        ("Lance (mounted)", "lance"),
    ],
)
def test_index_order_is_read_and_echoed(typed, key):
    reading = WEAPON.read(typed)
    assert (reading.value, reading.echo) == (key, WEAPON.options[key])


def test_a_real_but_unlisted_name_gets_no_guess_and_one_tap_to_its_own_figures():
    for name in UNLISTED_WEAPONS.split(", "):
        message = refusal(WEAPON, name)
        assert "Homebrew" in message and not re.search("Did you mean|cestus", message), message
        assert taps(WEAPON, name) == ["Homebrew"]
    for name in UNLISTED_PEOPLES.split(", "):
        message = refusal(PEOPLE, name)
        assert "own width" in message and "Did you mean" not in message, message
        assert taps(PEOPLE, name)[0] == "3 ft"


def test_the_tap_for_homebrew_keeps_the_figures_that_a_link_gave():
    form = Form.from_link(catalog.load("penalties"), [("b_weapon", "claws"), ("b_grade", "1")])
    form.apply(["set", "b_weapon", None, taps(WEAPON, "claws")[0]], None)
    assert form.typed == {"b_weapon": ["Homebrew"], "b_grade": ["1"]}


def test_a_fighter_may_share_a_weapons_name():
    roster = read_roster("Party:\n- Bran, pike\n- Dirk\n- Bill, bill", "measure", None)
    assert [x.name for x in roster.fighters] == ["Bran", "Dirk", "Bill"]


def test_a_command_is_told_which_fields_to_type():
    assert "b_weapon=homebrew b_grade=N b_damage=N" in command("duel b_weapon=warhammer")[1]


def test_teeth_and_claws_are_weapons_and_unarmed_says_so():
    for name in ("claws", "Teeth", "bite", "teeth and claws"):
        assert measure.TEETH_AND_CLAWS.text in refusal(WEAPON, name)
    for calculator in ("penalties", "duel"):
        assert measure.TEETH_AND_CLAWS.text in command(f"{calculator} b_weapon=unarmed")[1]


@pytest.mark.parametrize("typed", ["Halberd", "halberds", "polearm", "warhammer"])
def test_the_menu_shows_what_was_chosen_or_linked(typed):
    (chosen,) = drawn(WEAPON, typed).select("select [selected]")
    assert chosen.get("value", chosen.text) == typed


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Bill, halberd", {"weapon": "polearm", "weapon_name": "halberd"}),
        ("Dirk, knife skill 2", {"weapon": "dagger", "weapon_name": "knife", "skill": "2"}),
        ("Bran, mace 2h", {"weapon": "long-sword-2h", "weapon_name": "mace 2h"}),
        ("Bran, spear (two-handed)", {"weapon": "spear-2h"}),
        ("Bran, spear, two-handed", {"weapon": "spear-2h"}),
        ("- Bill\n  - halberd", {"weapon": "polearm", "weapon_name": "halberd"}),
        ("Bran (halberd)", {"weapon": "polearm", "weapon_name": "halberd"}),
        ("Bran, weapon Small", {"weapon": "arming-sword", "weapon_name": "Small"}),
        (
            'name,weapon\nBran,"Sword, Short"',
            {"weapon": "arming-sword", "weapon_name": "Sword, Short"},
        ),
    ],
)
def test_a_pasted_real_name_becomes_the_weapons_name(text, figures):
    roster = read_roster(text, "measure", None)
    assert [armed(x)[0] for x in roster.fighters] == [figures], roster.errors
    assert not roster.rows[0].doubts


def test_a_pasted_real_name_says_what_it_is_taken_as():
    halberd, pike = read_roster("Bill, halberd\nBran, pike", "measure", None).rows
    assert "“halberd” is taken as Polearm" in " ".join(halberd.remarks)
    assert not pike.remarks


def test_a_real_name_with_a_die_keeps_the_rest_of_its_kinds_figures():
    (bran,) = read_roster("Bran, glaive (d10)", "measure", None).fighters
    (figures,) = armed(bran)
    assert [figures[x] for x in ("weapon_name", "grade", "damage")] == ["glaive", "5", "10"]


@pytest.mark.parametrize("name", ["spear", "bite", "warhammer"])
def test_a_pasted_name_in_doubt_is_given_no_figures(name):
    (bran,) = read_roster(f"Bran, {name}", "measure", None).fighters
    assert armed(bran) == [{"weapon_name": name}]
