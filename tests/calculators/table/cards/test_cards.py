"""A player's card, from the GM's table to the player's phone."""

import base64
import json
import re
import zlib
from html import unescape
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from calculators import catalog
from calculators.table.cards import rules_link
from calculators.table.storage import backup
from rules_py.rulebook import RULESETS
from tests.support import fights
from tests.support.asking import Tab
from tests.support.fights import WITH_EXAMPLES, add_entry, scan

# As the first release of cards wrote one. Never edit it.
VERSION_1 = (Path(__file__).parents[2] / "data" / "card-v1.txt").read_text().strip()
# As the first release of rules links wrote one: a Close base of 11, and a Bite of grade 1, d6.
OLD_RULES = (Path(__file__).parents[2] / "data" / "rules-v1.txt").read_text().strip()
ROSTER = "Bran, pike, dagger, skill 4, AC 14\nIsolde\nFoes: Den\nOgre, maul (grade 4, d12), skill 7"


@pytest.fixture
def gm():
    return Tab("table").paste(ROSTER).set(base=11)


def card_of(gm, name="Bran"):
    return fights.card_of(gm, name)


def edit(gm, name, **figures):
    return gm.do(["edit", gm.id_of(name)]).type(**figures).do(["finish", "fighter"])


def named(gm, name):
    gm.do(["campaigns", True], ["campaign-options", gm.campaign["id"]])
    return gm.type(campaign_name=name).do(["finish", "campaign"], ["campaigns", False])


def content(code):
    version, *runs, _ = code.split(".")
    data = base64.urlsafe_b64decode("".join(runs) + "==")
    return json.loads(zlib.decompress(data) if version == "2" else data)


def sealed(content):
    body = "1." + base64.urlsafe_b64encode(json.dumps(content).encode()).decode().rstrip("=")
    return f"{body}.{zlib.crc32(body.encode()):08x}"


def test_version_1_opens_under_its_house_rules_and_tries_any_foe():
    phone = scan(VERSION_1)
    assert "Zoë Measure Weapon Skill 4 · AC 14 Old ash" in phone.text
    assert "Your GM has not given: Hit points." in phone.text
    assert "against 10 + their skill (as written, 8)" in phone.text
    phone.set(weapon="dagger", skill=1)
    assert "At measure Hits 5+ d8 Is hit 15+ d4 Moves 13+ foe closes" in phone.text
    assert "Inside Hits 5+ d3" in phone.text
    assert "Inside Hits 5+ d4" in phone.do(["weapon", 1]).text
    assert "will not do" in phone.set(skill="x").text
    assert "wr-outdated" in phone.html
    assert phone.storage == {"saved": None}


def test_a_card_holds_one_character_and_this_rulesets_switches(gm):
    gm.set(ruleset="engagement", ties="reroll").paste("Bran, force 9").set(ruleset="measure")
    ruleset, house, name, _, weapons, _ = content(card_of(gm))
    assert (ruleset, house, name) == ("measure", {"base": "11"}, "Bran")
    assert weapons == [{"weapon": "pike", "skill": "4", "ac": "14"}, {"weapon": "dagger"}]


@pytest.mark.parametrize("ruleset", WITH_EXAMPLES)
def test_odds_against_a_foe_show_only_on_asking(ruleset):
    gm = Tab("table").set(ruleset=ruleset).do(["example"])
    phone = scan(card_of(gm, gm.names[0]))
    assert "Odds against one foe" in phone.text
    assert "%" not in phone.text
    assert '"pair"' not in unescape(phone.html)
    phone.tap("Show the odds against this foe")
    assert "Open in" in phone.do(["open", "pair", 0, "cell", 0]).text


def test_the_empty_page_says_what_to_do_and_has_an_example_of_the_readers_game():
    phone = Tab("card", {"saved": None, "game": "touch"})
    assert "Ask your GM" in phone.text
    assert "Example Touch" in scan(re.search(r'#card=([^"]*)', phone.html)[1]).text


def test_keeping_changes_nothing_else_and_can_be_undone(gm):
    own = Tab("table").set(ruleset="engagement", ties="shover").paste("Wren\nBran, force 8").storage
    own["game"] = "engagement"
    before, code = json.loads(own["saved"]), card_of(gm)
    phone = scan(code, own).do(["keep"], ["keep"])
    assert "Kept on this phone" in phone.text
    assert phone.saved == before | {"cards": [code]}
    assert "game" not in phone.response
    assert "65%" in Tab("close-in", own).set(skill=4, opponent_skill=4).says
    assert phone.do(["undo"], ["undo"]).saved == before


def test_a_phone_with_only_cards_still_starts_its_table_on_the_readers_game(gm):
    own = scan(card_of(gm), {"saved": None, "game": "clash"}).do(["keep"]).storage
    own["game"] = "touch"
    table = Tab("table", own).do(["example"])
    assert table.campaign["ruleset"] == "touch"
    assert table.do(["undo"]).saved["campaigns"] == []


def test_two_gms_characters_of_one_name_keep_their_own_rules(gm):
    own = scan(card_of(gm)).do(["keep"]).storage
    other = Tab("table").paste(ROSTER).set(base=10)
    scan(card_of(other), own).do(["keep"])
    gm.set(ruleset="clash").paste("Bran, speed 2")
    scan(card_of(gm), own).do(["keep"])
    phone = Tab("card", own)
    # At equal skill, the Close needs the base number itself.
    for label, needs in (("Bran, Measure", 11), ("Bran, Measure (2)", 10)):
        phone.tap(label).set(weapon="dagger", skill=4)
        assert f"{needs}+ foe closes" in phone.text
    assert "Speed 2" in phone.tap("Bran, Clash campaign").text


def test_a_newer_card_shows_what_changed_and_an_older_says_so(gm):
    first = card_of(gm)
    own = scan(first).do(["keep"]).storage
    assert "Kept on this phone" in scan(card_of(gm), own).text
    gm.do(["edit", gm.id_of("Bran")]).set(name="Sir Bran", skill=5)
    second = card_of(gm.do(["weapon", 1], ["remove-weapon"]).set(base=10), "Sir Bran")
    phone = scan(second, own)
    changes = ("Bran → Sir Bran", "Skill: 4 → 5", "Pike and Dagger → Pike", "Close: 11 → 10")
    for said in ("is newer", *changes):
        assert said in phone.text
    assert phone.do(["keep"]).saved["cards"] == [second]
    assert "is older than the one that you keep" in scan(first, own).text
    assert "may be older" in scan(sealed(content(first)[:5]), own).text


def test_a_card_is_removed_and_undo_takes_back_only_that(gm):
    own = scan(card_of(gm)).do(["keep"]).storage
    before, phone = own["saved"], Tab("card", own)
    assert "No card is kept" in phone.tap("Remove this card").text
    assert phone.tap("Undo").storage["saved"] == before
    phone.tap("Remove this card")
    Tab("table", own).paste("Wren")
    assert phone.do(["undo"]).names == ["Wren"]


def test_using_a_cards_rules_is_a_step_of_its_own(gm):
    own = Tab("table").set(ruleset="engagement", ties="shover").paste("Wren").storage
    before = json.loads(own["saved"])
    phone = scan(card_of(gm), own)
    assert "Your game: none → Measure" in phone.text
    assert phone.tap("Use these rules on this device").response["game"] == "measure"
    assert phone.saved["campaigns"] == [*before["campaigns"], phone.campaign]
    assert (phone.campaign["ruleset"], phone.campaign["house"]) == ("measure", {"base": "11"})
    assert "Use these rules" not in phone.text
    assert (phone.tap("Undo").response["game"], phone.saved) == ("", before)


@pytest.mark.parametrize("ruleset", WITH_EXAMPLES)
def test_a_card_opens_each_calculator_and_can_be_picked_in_it(ruleset):
    gm = Tab("table").set(ruleset=ruleset).do(["example"])
    name, phone = gm.names[0], scan(card_of(gm, gm.names[0])).do(["keep"])
    links = dict(re.findall(r'href="calculators/([^/]*)/\?([^"]*)"', phone.html))
    assert list(links) == catalog.of_ruleset(ruleset)
    for calculator, query in links.items():
        assert Tab(calculator, link=parse_qsl(unescape(query))).response["state"] == "live"
        if not any(group.roster for group in catalog.load(calculator).groups):
            continue  # It asks about no fighter.
        picked = Tab(calculator, phone.storage)
        picked.tap(f"+ {name}" if calculator == "frontage" else name)
        assert f"For {name}" in picked.text or name in picked.linked("party_name")


def test_a_card_brings_its_rules_to_a_calculator(gm):
    own = Tab("table").set(base=10).paste("Bran, skill 1").storage
    phone = scan(card_of(gm), own).do(["keep"])
    query = re.search(r'calculators/close-in/\?([^"]*)', phone.html)[1]
    linked = Tab("close-in", own, link=parse_qsl(unescape(query)))
    for tab in (linked, Tab("close-in", own).tap("Bran (card)")):
        assert "Roll 11 or more" in tab.set(opponent_skill=4).says


def test_an_import_adds_cards_and_keeps_the_later_of_two(gm):
    bran, isolde = card_of(gm), card_of(gm, "Isolde")
    old = scan(isolde, scan(bran).do(["keep"]).storage).do(["keep"]).storage["saved"]
    later = card_of(edit(gm, "Bran", skill=5))
    table = Tab("table", scan(later).do(["keep"]).storage).set(paste=old)
    assert "Kept cards: Bran and Isolde" in table.text
    assert table.do(["import", "add"]).saved["cards"] == [later, isolde]


def test_the_last_releases_kept_character_stays_in_the_roster_and_is_a_card():
    spares = {"measure": [{"weapon": "dagger"}, {"weapon": "club"}]}
    zoe = {"id": 1, "name": "Zoë", "side": "party", "group": "My characters", "tag": "0a1b2c3d1"}
    zoe |= {"figures": {"measure": {"weapon": "pike"}}, "spares": spares}
    roster = [zoe | {"card": VERSION_1}, {"id": 2, "name": "Pip", "card": "1.cut"}]
    saved = {"format": "within-reach-table", "version": 2, "ruleset": "measure", "roster": roster}
    phone = Tab("card", {"saved": json.dumps(saved)})
    assert "cut off" in phone.text
    assert "Old ash" in phone.tap("Remove this card").text
    assert phone.saved["cards"] == [VERSION_1]
    assert phone.fighter("Zoë") == {
        "id": 1,
        "name": "Zoë",
        "group": phone.id_of("My characters"),
        "weapons": [{"kind": "pike"}, {"kind": "dagger"}, {"kind": "club"}],
        "tag": "0a1b2c3d1",
    }


def test_a_link_that_is_cut_or_changed_anywhere_is_refused_clearly():
    own = scan(VERSION_1).do(["keep"]).storage
    cut = [VERSION_1[:length] for length in range(len(VERSION_1))]
    changed = [
        f"{VERSION_1[:at]}{'z' if x != 'z' else 'y'}{VERSION_1[at + 1 :]}"
        for at, x in enumerate(VERSION_1)
    ]
    for code in (*cut, *changed):
        phone = scan(code, own)
        assert phone.response["state"] == "error"
        assert "Ask the GM for it again" in phone.text
        assert "Zoë" not in phone.text


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("3" + VERSION_1[1:], "newer Within Reach"),
        (sealed(["no-such", {}, "Zoë", "", [{}]]), "the ruleset “no-such”"),
        (sealed(["measure", {}, "Zoë", "", [{"weapon": "trident"}]]), "“trident” is not listed"),
        (sealed(["measure", {}, "Zoë", "", []]), "changed or damaged"),
        (sealed({"name": "Zoë"}), "changed or damaged"),
        (sealed(["measure", {}, "Zoë", "", [{}], "a later place"]), "Keep on this phone"),
        (f"{VERSION_1} {sealed(['measure', {}, 'Al', '', [{}]])}", "2 links here"),
        ("1." + "A" * 9000, "past the limit"),
    ],
    ids=range(8),
)
def test_a_card_from_elsewhere_gets_a_true_message(code, words):
    assert words in scan(code).text


@pytest.mark.parametrize(
    "message",
    ["https://example.org/card/#card={}.", "At 1.30: <#card={}> be early", "no. 1 {} face it"],
)
def test_a_pasted_link_opens_whatever_a_message_has_put_around_it(message):
    assert (
        "Old ash"
        in Tab("card").set(paste=message.format(f"{VERSION_1[:40]}\n{VERSION_1[40:]}")).text
    )


def test_markup_on_a_card_stays_text():
    markup = "<img src=x>"
    phone = scan(
        sealed(["measure", {markup: markup}, markup, markup, [{"weapon_name": markup}, {}]])
    )
    assert "<img" not in phone.html + phone.do(["keep"]).html


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_switch_among_a_cards_figures_is_pointed_out(ruleset):
    phone = scan(sealed([ruleset, {}, "Zoë", "", [{"unit": "x"}, {"unit": "x"}]]))
    assert "not known to this copy: “unit”" in phone.text


def test_a_card_that_cannot_be_stored_can_be_exported(gm):
    code = card_of(gm)
    phone = scan(code, {"saved": None, "trouble": "full"}).tap("Keep on this phone")
    exported = json.loads(phone.tap("Export now").response["download"]["text"])
    assert exported["cards"] == [code]


def test_a_card_carries_nothing_of_the_foes():
    gm = Tab("table").set(ruleset="space")
    for name, floor in (("Dwarf", 4), ("Tusker", 3.5), ("Lurker", 7.25)):
        add_entry(gm, "people", name, people=floor)
    add_entry(gm, "weapon", "Gaff", weapon=9.75)
    gm.paste("Bran, elf, spear 6 ft, owes money\nOok, tusker\nFoes: Den\nGrell, lurker, gaff")
    carried = json.dumps(content(card_of(gm.set(width="13 ft"))))
    assert "Dwarf" in carried and "Tusker" in carried
    secrets = ("Lurker", "7.25", "Gaff", "9.75", "Grell", "Den", "13 ft", "owes", "Ook")
    assert [x for x in secrets if x in carried] == []


@pytest.mark.parametrize("start", ["pasted", "version 3"])
def test_the_gms_undo_cannot_change_a_cards_tag(gm, start):
    if start == "version 3":
        saved = {"format": "within-reach-table", "version": 3, "ruleset": "measure"}
        gm = Tab("table", {"saved": json.dumps(saved | {"roster": [{"name": "Bran"}]})})
        gm.do(["card", 1])
    else:
        gm.do(["card", gm.id_of("Bran")])
    first = content(re.search(r'#card=([^"]*)', gm.html)[1])[3]
    own = scan(card_of(edit(gm.set(base=12), "Bran", skill=6))).do(["keep"]).storage
    for step in ("undo", "undo", "redo"):
        code = card_of(gm.do([step]))
        assert content(code)[3] == first != ""
        assert len(scan(code, own).do(["keep"]).saved["cards"]) == 1


def test_two_cards_of_one_name_are_told_apart_by_campaign_and_keep_their_labels(gm):
    def skills():
        phone = Tab("card", own)
        return [re.search(r"Weapon Skill (\d)", phone.tap(x).text)[1] for x in labels]

    own = scan(card_of(named(gm, "Thursday"))).do(["keep"]).storage
    named(gm.do(["copy-campaign", gm.campaign["id"]]), "Sunday")
    gm.do(["edit", gm.campaign["roster"][0]["id"]]).set(skill=1)
    scan(card_of(gm), own).do(["keep"])
    labels = ("Bran, Thursday", "Bran, Sunday")
    assert skills() == ["4", "1"]
    gm.do(["open-campaign", gm.id_of("Thursday")])
    scan(card_of(edit(gm, "Bran", skill=5)), own).do(["keep"])
    assert skills() == ["5", "1"]


def test_a_newer_card_keeps_its_number_where_no_campaign_has_a_name(gm):
    own = scan(card_of(gm)).do(["keep"]).storage
    scan(card_of(Tab("table").paste("Bran, pike, skill 1")), own).do(["keep"])
    scan(card_of(edit(gm, "Bran", skill=5)), own).do(["keep"])
    assert "Weapon Skill 5" in Tab("card", own).tap("Bran, Measure").text
    assert "Weapon Skill 1" in Tab("card", own).tap("Bran, Measure (2)").text


def test_a_rules_link_that_is_pasted_here_opens_and_an_old_one_still_does():
    phone = Tab("card").set(paste=f"Our rules: https://example.org/table/#rules={OLD_RULES} Bye")
    assert phone.response["go"] == f"table/#rules={OLD_RULES}"
    assert "damaged" not in phone.text
    table = Tab("table", fragment=f"rules={OLD_RULES}").do(["take-rules"])
    assert table.campaign["house"] == {"base": "11"}
    bite = {"weapon": "homebrew", "grade": "1", "damage": "6", "can_brace": "no"}
    assert table.campaign["own"] == {"weapon": {"Bite": bite}}


@pytest.mark.parametrize(
    ("rows", "unknown"),
    [
        ([["name", "weapon", "heft"], ["pike", "homebrew", "3"]], "“heft”"),
        ([["name", "weapon", "grade"], ["pike", "homebrew", "long"]], "“pike”"),
    ],
)
def test_an_entry_that_is_not_understood_refuses_a_rules_link_and_marks_a_card(rows, unknown):
    table = Tab("table", fragment=f"rules={sealed(['measure', {}, {'weapon': rows}])}")
    assert f"cannot read {unknown} in these rules" in table.text
    assert table.do(["take-rules"]).storage["saved"] is None
    assert unknown in scan(sealed(["measure", {}, "Zoë", "", [{}], 1, "", {"weapon": rows}])).text


def test_a_cards_rules_take_nothing_from_a_campaign_that_has_more_of_them(gm):
    add_entry(named(gm, "Thursday"), "weapon", "Bite", grade=1, damage=6)
    link = f"rules={rules_link.write(backup.load(gm.storage['saved']).campaign)}"
    own = Tab("table", fragment=link).do(["take-rules"]).storage
    own["game"] = "measure"
    assert "Use these rules" not in scan(card_of(gm), own).text
    phone = scan(card_of(add_entry(gm, "weapon", "pike", grade=4, damage=12)), own)
    assert "Adds pike" in phone.text and "Deletes" not in phone.text
    (campaign,) = phone.do(["use-rules"]).saved["campaigns"]
    assert list(campaign["own"]["weapon"]) == ["Bite", "pike"]


def test_a_cards_rules_leave_a_campaign_with_a_like_name_alone(gm):
    mine = named(Tab("table").set(base=9), "Thursday night")
    phone = scan(card_of(named(gm, "Thursday")), mine.storage).do(["use-rules"])
    assert [x["house"]["base"] for x in phone.saved["campaigns"]] == ["9", "11"]


def test_a_weapons_bonus_is_not_the_characters():
    phone = scan(card_of(Tab("table").paste("Bran, pike +1, dagger, skill 4, AC 14, HP 9")))
    assert "Weapon Skill 4 · AC 14 · HP 9 Pike +1" in phone.text
    assert "+5 deals d8" in phone.text and "+5 deals d4" not in phone.text
