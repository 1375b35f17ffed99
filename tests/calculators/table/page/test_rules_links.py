"""Taking a group's rules from a link, and links that are pasted in the wrong box."""

import re
from html import unescape

import pytest

from calculators.table.cards import sealed
from calculators.table.storage import backup
from rules_py.rulebook import RULESETS
from tests.calculators.table.page.tapping import GM
from tests.support.asking import Tab

BOXES = [("roster", "paste"), ("house", "book"), ("backup", "backup_text")]


@pytest.fixture
def link():
    tab = GM().start("Thursday", "measure").set(base=11)
    return tab.add_entry("weapon", "Bite", grade=2, damage=8).rules_link()


def card_link():
    tab = GM().paste("Bran, pike").edit("Bran").tap("Player’s card")
    return unescape(re.search(r'https://example.org/card/#card=[^"]*', tab.html)[0])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_link_starts_a_campaign_and_leaves_the_others_alone(ruleset):
    sender = GM().start("Theirs", ruleset).add_entry("weapon", "Horn")
    tab = GM().start("Mine", ruleset).do(["example"])
    before = tab.saved
    assert "Adds Horn" in tab.follow(sender.rules_link()).text
    assert (tab.response["reveal"], tab.saved) == ("table-house", before)
    assert tab.tap("Start a campaign with them").confirmation == "Started Theirs."
    assert (tab.heading, tab.names, tab.campaign["own"]) == ("Theirs", [], sender.campaign["own"])
    assert tab.saved["campaigns"][0] == before["campaigns"][0]
    assert tab.tap("Undo").saved == before


def test_a_link_shows_what_would_change_asks_and_can_be_undone(link):
    tab = GM().add_entry("weapon", "bite", grade=1, damage=4).add_entry("weapon", "Horn")
    tab.paste("Rex, bite").set(naturals="yes").start("Sunday", "engagement")
    before, tab.storage["game"] = tab.saved, "engagement"
    tab.follow(link).take_for("My campaign")
    for said in ("→ 11", "yes → no", "grade 2, d8", "Deletes Horn", "Changes the figures of Rex"):
        assert said in tab.text
    assert "Deletes bite" not in tab.text
    assert tab.saved == before

    assert tab.tap("Change My campaign").confirmation == "Took the rules for My campaign."
    assert (tab.campaign["house"], [*tab.campaign["own"]["weapon"]]) == ({"base": "11"}, ["Bite"])
    assert (tab.storage["game"], tab.figures("Rex")["damage"]) == ("measure", "8")
    assert "already" in GM(tab.storage, link).text
    assert (tab.tap("Undo").saved, tab.storage["game"]) == (before, "engagement")


def test_a_link_is_offered_first_to_the_campaign_of_its_name(link):
    tab = GM().start("thursday", "measure").start("Monday", "measure").follow(link)
    assert tab.tap("Change thursday").heading == "thursday"
    tab.follow(link).tap("A new campaign").tap("Start a campaign with them")
    assert tab.campaigns == ["thursday", "Monday", "Thursday 2"]


@pytest.mark.parametrize(
    ("answer", "then"), [("Keep my own", "Take these"), ("Start a campaign with them", "already")]
)
def test_a_link_opens_a_second_time_in_one_tab(link, answer, then):
    tab = GM(fragment=link).tap(answer)
    assert tab.fragment == "table-house"
    assert then in tab.follow(link).text


@pytest.mark.parametrize("name", ["pike", "Pike"])
def test_a_link_that_deletes_an_own_pike_gives_its_holder_the_listed_one(name):
    tab = (
        GM()
        .start("Ours", "measure")
        .add_entry("weapon", name, weapon="homebrew", grade=4, damage=12)
    )
    tab.add_entry("weapon", "Horn", grade=1, damage=10).paste("Hob, pike, horn\nFoes:\nRat, dagger")
    assert "d12" in tab.text
    tab.follow(GM().rules_link()).take_for("Ours")
    assert "Changes the figures of Hob" in tab.text
    sheet = tab.tap("Change Ours").turn("fight").text
    assert ("as written" in sheet, "d8" in sheet, "d12" in sheet) == (True, True, False)
    # No listed weapon is a horn, so it keeps its figures.
    assert tab.figures("Hob", 1).items() >= {"weapon_name": "Horn", "damage": "10"}.items()


def test_a_link_that_deletes_an_own_dwarf_gives_the_listed_one():
    tab = GM().set(ruleset="space").add_entry("people", "Dwarf", people="4 ft")
    assert tab.paste("Dorn, dwarf, axe 2 ft").figures("Dorn")["people"] == "4 ft"
    tab.follow(GM().set(ruleset="space").rules_link()).take_for("My campaign").tap(
        "Change My campaign"
    )
    assert tab.figures("Dorn")["people"] == "dwarf"


@pytest.mark.parametrize(("place", "box"), BOXES)
def test_a_link_of_either_kind_opens_from_any_box(link, place, box):
    tab = GM().turn(place).type(**{box: f"Ours: https://example.org/table/#{link}, enjoy"})
    assert ("Adds Bite" in tab.text, tab.fragment) == (True, "table-house")
    card = card_link()
    tab = GM().turn(place).type(**{box: card})
    assert tab.response["go"] == card.removeprefix("https://example.org/")
    assert (tab.storage["saved"], "damaged" in tab.text) == (None, False)


@pytest.mark.parametrize(("place", "box"), [BOXES[0], BOXES[2]])
def test_a_backup_that_holds_a_card_is_not_taken_for_that_card(place, box):
    player = GM().paste("Hob, pike")
    code = card_link().partition("=")[2]
    text = player.storage["saved"].replace('"campaigns"', f'"cards":["{code}"],"campaigns"')
    tab = GM().turn(place).type(**{box: text})
    assert "go" not in tab.response
    assert (tab.tap("Add 1 campaign").names, len(tab.saved["cards"])) == (["Hob"], 1)


def test_a_link_that_is_cut_or_edited_says_so_and_takes_nothing(link):
    edited = f"{link[:20]}{'x' if link[20] != 'x' else 'y'}{link[21:]}"
    for fragment in (*(link[:end] for end in range(1, len(link))), edited):
        tab = GM(fragment=fragment)
        assert "Ask the GM for it again" in tab.text
        assert tab.do(["take-rules"]).storage["saved"] is None


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (["measure", {"luck": "3", "base": "x"}, {}], "cannot read “base” and “luck”"),
        (["measure", {}, {"weapon": [["name", "grade"], ["Odd", "99"]]}], "cannot read “Odd”"),
        (["measure", {}, {"weapon": [["name"], *([f"W{n}"] for n in range(61))]}], "limit of 60"),
        (["no-such", {}, {}], "the ruleset “no-such”"),
        (["measure", {}, {}, [{}]], "changed or damaged"),
    ],
)
def test_rules_that_cannot_be_taken_whole_are_refused(content, words):
    assert words in Tab("table", fragment=f"rules={sealed.write(content)}").text


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("unknown", ["switch", "kind", "figure"])
def test_one_unknown_name_at_any_depth_refuses_the_whole_link(ruleset, unknown):
    sender = GM().start("Theirs", ruleset).add_entry("weapon", "Horn")
    own = sealed.entry_rows(backup.load(sender.storage["saved"]).campaign.rules)
    headings, horn = own["weapon"]

    def opened(house, own):
        return GM(fragment=f"rules={sealed.write([ruleset, house, own])}")

    assert "Adds Horn" in opened({}, own).text
    tab = {
        "switch": lambda: opened({"luck": "3"}, own),
        "kind": lambda: opened({}, own | {"luck": own["weapon"]}),
        "figure": lambda: opened({}, {"weapon": [[*headings, "luck"], [*horn, "3"]]}),
    }[unknown]()
    assert "cannot read “luck”" in tab.text
    assert tab.do(["take-rules"]).storage["saved"] is None


def test_a_cards_code_in_the_tables_address_opens_the_card():
    card = card_link().removeprefix("https://example.org/")
    assert GM(fragment=f"rules={card.partition('=')[2]}").response["go"] == card
