"""The cheat sheets' tables and the weapon menu say each thing once."""

from bs4 import BeautifulSoup

from calculators.rulesets.measure import lookups as measure
from calculators.rulesets.space import lookups as space
from tests.support.asking import Tab


def test_grades_that_play_alike_share_a_row():
    assert measure.grade_gaps().splitlines()[2:] == [
        "| 0 | 0 | its own die |",
        "| 1 | −2 | its own die |",
        "| 2–5 | −2 | d3 |",
    ]


def test_peoples_of_one_size_share_a_row_and_a_column():
    assert space.ground().splitlines()[2:] == [
        "| Human | 3 ft | 2½ ft | 2 ft |",
        "| Elf, dwarf | 2½ ft | 2 ft | 1½ ft |",
        "| Gnome, halfling | 2 ft | 1½ ft | 1 ft |",
    ]
    assert space.abreast(10).splitlines()[::2] == [
        "| Width | Human | Elf, dwarf | Gnome, halfling |",
        "| 10 ft | 3 | 4 | 5 |",
    ]


def test_a_rare_name_is_not_in_the_menu_until_it_is_given():
    def menu(tab):
        return BeautifulSoup(tab.html, "html.parser").select_one("select[name=a_weapon]")

    offered = [x.text for x in menu(Tab("penalties")).select("optgroup option")]
    assert {"Halberd", "Mace"} <= set(offered)
    assert len(offered) <= 12 and "Bardiche" not in offered
    tab = Tab("penalties").set(a_weapon="Bardiche")
    assert menu(tab).select_one("[selected]").text == "Bardiche"
    assert "taken as “polearm”" in tab.text
