"""Nobody is mistaken for somebody else, and nothing of theirs is lost on the way."""

import pytest

from calculators.fighter import LONGEST_NOTES
from tests.calculators.table.page.tapping import GM
from tests.support.fights import PUBLISHED, notes

# A smaller and a greater weapon of one name, and the figure in which they differ.
BITES = {
    "measure": ("bite (grade 1, d4)", "bite (grade 3, d20)", "damage", "6"),
    "clash": ("bite 0.2 m", "bite 2 m", "length", "0.5 m"),
    "engagement": (
        "bite (simple light, range close)",
        "bite (simple light, range reach-plus)",
        "reach",
        "reach",
    ),
    "touch": ("bite (reach 0)", "bite (reach 3)", "reach", "1"),
    "space": ("bite 1 ft", "bite 6 ft", "weapon", "2 ft"),
}
every_ruleset = pytest.mark.parametrize("ruleset", PUBLISHED)


def playing(ruleset, *rows):
    """Each row is a name, or a heading. Everyone has the smaller bite."""
    return GM().set(ruleset=ruleset).paste(armed(ruleset, 0, *rows))


def armed(ruleset, which, *rows):
    return "\n".join(x if ":" in x else f"{x}, {BITES[ruleset][which]}" for x in rows)


def previewing(tab, text):
    return tab.do(["paste"]).type(paste=text)


@every_ruleset
@pytest.mark.parametrize(
    ("here", "pasted"),
    [("Andreas", "Andrea"), ("Ann", "Anns"), ("Jo-Ann", "Joann"), ("Zoë", "Zoe")],
)
def test_a_like_name_is_somebody_new(ruleset, here, pasted):
    tab = playing(ruleset, here)
    before = tab.fighter(here)
    previewing(tab, armed(ruleset, 1, pasted)).tap("Add 1 fighter")
    assert (tab.names, tab.fighter(here)) == ([here, pasted], before)


@every_ruleset
def test_the_same_name_in_any_case_is_updated_unless_it_is_someone_else(ruleset):
    tab, figure = playing(ruleset, "Bran"), BITES[ruleset][2]
    before, had = tab.fighter("Bran"), tab.figures("Bran")[figure]
    previewing(tab, armed(ruleset, 1, "BRAN")).tap("Update 1 fighter")
    assert (tab.names, tab.figures("Bran")[figure] != had) == (["Bran"], True)
    previewing(tab.tap("Undo"), armed(ruleset, 1, "Bran")).tap_arrival("Bran").tap("Someone else")
    first, second = tab.tap("Add 1 fighter").campaign["roster"]
    assert (first, second["name"], second["tag"] != first["tag"]) == (before, "Bran", True)


@every_ruleset
@pytest.mark.parametrize(("here", "pasted"), [("Bran L3", "Bran L4"), ("Sir Bran", "Bran")])
def test_same_as_updates_whoever_the_gm_says(ruleset, here, pasted):
    tab = playing(ruleset, "Hob", here)
    hob, before = tab.campaign["roster"]
    previewing(tab, armed(ruleset, 1, pasted)).tap_arrival("Bran").choose("Same as", here)
    first, after = tab.tap("Update 1 fighter").campaign["roster"]
    assert (first, after["name"]) == (hob, pasted)
    assert (after["id"], after["tag"]) == (before["id"], before["tag"])
    assert after["weapons"] != before["weapons"]


def three_guards(tab, ruleset):
    """The reader asks whether a name that comes again is another."""
    previewing(tab, armed(ruleset, 0, "Foes: Gate", "Guard", "Guard", "Guard"))
    while "Is this another?" in tab.text:
        tab.tap("Another")
    return tab


@every_ruleset
def test_three_guards_are_three_when_pasted_pasted_again_and_imported(ruleset):
    tab = three_guards(GM().set(ruleset=ruleset), ruleset).tap("Add 3 fighters")
    assert three_guards(tab, ruleset).tap("Done").names == ["Guard"] * 3
    other = playing(ruleset, "Foes: Gate", "Guard").turn("backup")
    other.type(backup_text=tab.storage["saved"]).tap("Add 1 campaign")
    assert [len(x["roster"]) for x in other.saved["campaigns"]] == [1, 3]
    assert "here already" in other.turn("backup").type(backup_text=tab.storage["saved"]).text
    assert len(other.tap("Done").campaigns) == 2


def test_one_of_three_guards_can_be_someone_else():
    tab = three_guards(three_guards(GM(), "measure").tap("Add 3 fighters"), "measure")
    assert len(tab.tap_arrival("Guard").tap("Someone else").tap("Add 1 fighter").names) == 4


@every_ruleset
def test_an_import_leaves_own_weapons_and_all_else_that_is_here(ruleset):
    tab = playing(ruleset, "Bran").add_entry("weapon", "Horn")
    before, theirs = tab.saved, playing(ruleset, "Bran").add_entry("weapon", "Tusk")
    tab.turn("backup").type(backup_text=theirs.storage["saved"]).tap("Add 1 campaign")
    assert tab.saved["campaigns"][0] == before["campaigns"][0]
    assert (tab.confirmation, [*tab.campaign["own"]["weapon"]]) == (
        "Imported 1 campaign.",
        ["Tusk"],
    )
    assert tab.tap("Undo").saved == before


@pytest.fixture
def cave():
    return GM().set(ruleset="space").paste(notes("space")).tap_row("Goblin ambush").set(width=5)


def test_a_passage_survives_a_rename_a_copy_and_an_import(cave):
    cave.group_options("Goblin ambush").type(group_name="Cave").tap("Copy Goblin ambush")
    other = GM().turn("backup").type(backup_text=cave.storage["saved"]).tap("Add 1 campaign")
    for tab in (cave, other):
        assert [tab.group(x)["scene"] for x in ("Cave", "Cave copy")] == [{"width": "5 ft"}] * 2
        assert "5 ft wide" in tab.turn("fight").text


def test_a_passage_waits_while_its_only_fighter_is_moved_out_and_back(cave):
    for group in ("Ogre den", "Goblin ambush"):
        cave.edit("Goblin").type(group=cave.id_of(group)).tap("Done")
        assert cave.members(group)[0]["name"] == "Goblin"
    assert ("5 ft wide" in cave.turn("fight").text, "scene" in cave.group("Ogre den")) == (
        True,
        False,
    )


def test_notes_that_are_alike_are_all_kept_and_none_is_doubled():
    tab = GM().paste("Bran, pike").edit("Bran").type(notes="owes 50 gp; owes 200 gp").tap("Done")
    for _ in range(2):
        tab.paste("Bran, pike, owes 7 gp")
        assert tab.fighter("Bran")["notes"] == "owes 50 gp; owes 200 gp; owes 7 gp"


def test_a_note_that_does_not_fit_is_refused_and_the_text_stays():
    tab = GM().paste("Bran, pike").edit("Bran").type(notes="x" * LONGEST_NOTES).tap("Done")
    before = tab.saved
    assert "notes would be past the limit" in tab.paste("Bran, pike, owes 7 gp").text
    assert (tab.saved, "owes 7 gp" in tab.text) == (before, True)


def test_a_weapons_bonus_stays_with_that_weapon():
    # Against AC 12, skill 2 needs a 10, and a 9 with the bonus.
    tab = GM().paste("Bran, pike +1, dagger, skill 2\nFoes:\nRat, dagger, AC 12")
    assert "Bran Pike +1 Hits 9+" in tab.text
    assert "Bran Dagger Hits 10+" in tab.tap("Bran", "Bran against Rat").tap("Use Dagger").text
    assert "Pike +1 Hits 9+" in tab.tap("Bran", "Bran against Rat").tap("Use Pike +1").text
    tab.edit("Bran").tap("Dagger").tap("Make it the usual one")
    assert tab.fighter("Bran")["weapons"] == [{"kind": "dagger"}, {"kind": "pike", "bonus": 1}]
    tab.tap("Pike +1").type(weapon="club").tap("Done")
    assert tab.fighter("Bran")["weapons"][1] == {"kind": "club"}


@every_ruleset
def test_saving_the_wolfs_bite_leaves_the_dragons(ruleset):
    """They go by names, as the reader would ask for the size of a Wolf or a Dragon."""
    _, _, figure, edited = BITES[ruleset]
    tab = playing(ruleset, "Foes:", "Fang", "Rex").paste(armed(ruleset, 1, "Foes:", "Ember"))
    dragon = tab.figures("Ember")
    tab.edit("Fang").tap("Add to our weapons").tap("Save")
    tab.tap("Edit it for everyone").type(**{figure: edited})
    assert "Saving changes Fang and Rex." in tab.text
    tab.tap("Save")
    assert [tab.figures(x)[figure] for x in ("Fang", "Rex")] == [edited] * 2
    assert tab.figures("Ember") == dragon
    assert tab.paste(armed(ruleset, 1, "Foes:", "Ember")).figures("Ember") == dragon
    assert tab.edit("Ember").type(name="Wyrm").tap("Done").figures("Wyrm") == dragon


@every_ruleset
def test_deleting_an_entry_in_use_asks_what_its_holders_have(ruleset):
    tab = playing(ruleset, "Foes:", "Fang").edit("Fang").tap("Add to our weapons").tap("Save")
    before, figures = tab.add_entry("weapon", "Horn").saved, tab.figures("Fang")
    assert "Fang : what instead?" in tab.turn("house").tap_row("bite").tap("Delete").text
    assert tab.saved == before
    tab.tap("The same figures, as their own")
    assert (tab.figures("Fang"), [*tab.campaign["own"]["weapon"]]) == (figures, ["Horn"])
    assert tab.tap("Undo").saved == before
    tab.tap_row("bite").tap("Delete").choose("Another weapon", "Horn")
    assert tab.fighter("Fang")["weapons"] == [{"kind": "Horn"}]


@pytest.mark.parametrize(
    ("label", "damage"), [("The listed Pike", None), ("The same figures, as their own", "12")]
)
def test_deleting_an_own_pike_offers_the_listed_one(label, damage):
    tab = GM().paste("Hob, pike +1").add_entry("weapon", "Pike", weapon="homebrew", damage=12)
    tab.tap_row("Pike").tap("Delete").tap(label)
    assert (tab.figures("Hob").get("damage"), tab.fighter("Hob")["weapons"][0]["bonus"]) == (
        damage,
        1,
    )


def test_no_undo_takes_a_tag_from_a_card_that_was_handed_out():
    tab = GM().paste("Bran, pike").edit("Bran").type(skill=3).tap("Player’s card")
    tag = tab.fighter("Bran")["tag"]
    assert tab.tap("Undo").fighter("Bran")["tag"] == tag
    assert tab.tap("Undo").tap("Redo").fighter("Bran")["tag"] == tag
    assert GM().paste(tab.storage["saved"]).fighter("Bran")["tag"] == tag
