"""Nothing that is shown rests on a figure that nobody gave.

Figures are withheld from a full fight. Whatever is still shown must be the same in every full
fight that differs only in those figures.
"""

import re
from dataclasses import replace
from random import Random

import pytest

from calculators.cli import sheet_report
from calculators.fighter import Fighter
from calculators.form.unknown import if_known
from calculators.table.cards import code, face
from calculators.table.cards.party import party_cards
from calculators.table.fight import Fight
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.model import Campaign, Group

# By ruleset and figure: what `defaults` calls it, and some values that it could take.
NEEDED = {
    "measure": {
        "weapon": ("Weapon", ["dagger", "pike", "club", "homebrew", "homebrew"]),
        "grade": ("Grade", ["1", "3", "5"]),
        "damage": ("Damage die", ["4", "8", "12"]),
        "hp": ("Hit points", ["1", "7", "30"]),
    },
    "clash": {
        "length": ("Weapon length", ["0.3 m", "1 m", "3 m"]),
        "speed": ("Speed", ["-2", "3", "9"]),
    },
    "engagement": {
        "archetype": ("Weapon archetype", ["simple-light", "martial-two-handed", "exotic"]),
        "level": ("Skill level", ["beginner", "adept", "master"]),
        "reach": ("Weapon’s range", ["close", "reach", "reach-plus"]),
        "force": ("Force, without the weapon", ["1", "6", "12"]),
    },
    "touch": {
        "touch": ("Touch range", ["0.5", "1", "3"]),
        "reach": ("Listed reach", ["0", "1", "4"]),
    },
    "space": {
        "people": ("People, or own width", ["halfling", "human", "7 ft"]),
        "weapon": ("Weapon length", ["1 ft", "6 ft", "14 ft"]),
        "height": ("Height", ["3 ft", "5 ft", "10 ft"]),
    },
}
OTHERS = {
    "measure": {"skill": ["0", "4"], "bonus": ["0", "2"], "can_brace": ["yes", "no"]},
    "clash": {"size": ["0", "0", "4"], "unarmed": ["no", "no", "yes"]},
    "engagement": {"trained": ["yes", "no"], "extra_force": ["0", "2"]},
    "touch": {"natural": ["no", "no", "yes"], "wielder_size": ["small", "medium"]},
    "space": {"build": ["average", "large"], "marches": ["yes", "yes", "yes", "no"]},
}
HOUSES = {
    "engagement": [{}, {"trained_from": "adept"}],
    "touch": [{}, {"little_wielders": "yes"}],
}
SCENES = {"space": [{"width": "4 ft"}, {"width": "7 ft", "ceiling": "7 ft"}, {"ceiling": "5 ft"}]}
NAMES = ("Bran", "Hob", "Pip", "Goblin", "Ogre")
GROUPS = (Group(10, "Party", "party"), Group(11, "Foes", "foes"))
HEDGES = ("", "if in front")
"""A note that claims nothing."""


def campaign(ruleset, everyone, house=None, scene=None):
    """The first three are the party, and there are two of the fourth."""
    rules = HouseRules(ruleset, house or {})
    roster = [
        rules.equipped(Fighter(at + 1, NAMES[at], GROUPS[at > 2].id, 1 + (at == 3)), figures)
        for at, figures in enumerate(everyone)
    ]
    return Campaign(20, "Ours", rules, GROUPS, tuple(roster), scene or {})


def drawn(random, ruleset):
    choices = {name: values for name, (_, values) in NEEDED[ruleset].items()} | OTHERS[ruleset]
    return {name: random.choice(values) for name, values in choices.items()}


def fights(ruleset, seed):
    """A fight with figures withheld, those figures, and several full fights that it might be."""
    random = Random(f"{ruleset} {seed}")
    share = random.choice([0.1, 0.25, 0.6])
    given = [drawn(random, ruleset) for _ in NAMES]
    for figures in given:
        for name in NEEDED[ruleset]:
            if random.random() < share:
                del figures[name]
    settings = [random.choice(each.get(ruleset, [{}])) for each in (HOUSES, SCENES)]
    full = [
        campaign(ruleset, [drawn(random, ruleset) | figures for figures in given], *settings)
        for _ in range(3)
    ]
    return campaign(ruleset, given, *settings), given, full


def answer_to(fight, working):
    calculator, texts = fight.fill(working)
    result = calculator.run(texts)[1]
    return result and result.answer.text


def said_in_cells(fight, cells, place):
    for cell in (x for x in cells if x.figure and not x.ask):
        yield *place, cell.label, cell.figure
        if cell.brief:
            yield *place, cell.label, cell.brief
        if cell.note not in HEDGES:
            yield *place, cell.label, cell.note, cell.whose
        if cell.working and (answer := if_known(lambda x=cell: answer_to(fight, x.working))):
            yield *place, cell.label, answer


def on_the_sheet(ours):
    fight = Fight(ours)
    everyone = [*fight.sheet.party, *fight.sheet.foes]
    rows = {(me.name,): fight.own(me) for me in everyone}
    for near in (False, True):
        for a, b in zip(fight.sheet.party, fight.sheet.foes * 2, strict=False):
            rows[a.name, b.name, near] = fight.pair(a, b, near=near)
    # Advice may put the other's move in a row. The one that is shown without it still holds.
    unadvised = Fight(ours, alone=True)
    for near in (False, True):
        for a, b in zip(fight.sheet.party, fight.sheet.foes * 2, strict=False):
            cells = unadvised.pair(a, b, near=near).cells
            yield from said_in_cells(fight, cells, (a.name, b.name, near))
    for place, row in rows.items():
        if row.advice and row.advice.verdict:
            yield *place, row.advice.verdict, row.advice.text
        yield from said_in_cells(fight, row.cells, place)
        yield from ((*place, step.text) for step in row.remarks)
        yield from ((*place, x, str(y)) for x, y in row.values.items() if y is not None)
    for me in everyone:
        if glance := if_known(lambda me=me: fight.sheet.glance(me)):
            yield me.name, glance
    overview = fight.overview()
    yield from said_in_cells(fight, overview.cells, ())
    yield from map(str, overview.pictures)


def on_the_cards(ours):
    for fighter in ours.roster[:3]:
        (me,) = face.armed(code.read(code.write(code.of(ours, fighter, 0))))
        shown = me.face
        facts = [("", x) for x in (*shown.lead, *shown.facts)]
        facts += [(line.title, x) for line in shown.lines for x in line.facts]
        yield from ((fighter.name, title, x.label, x.figure, x.note) for title, x in facts)
        parts = (*shown.own.values(), *shown.weapon.split(" · "), shown.picture)
        yield from ((fighter.name, str(x)) for x in parts if x)


def on_paper(ours):
    """Each printed piece that has a number, under the name that it follows."""
    html = re.sub(r"<svg.*?</svg>", "", str(party_cards(ours, "https://example.org/", 0)))
    for name, card in zip(NAMES[:3], html.split("<h2>")[1:], strict=True):
        pieces = re.split(r"<[^>]*>| · ", card)
        yield from ((name, x.strip()) for x in pieces if re.search(r"\d", x))


def from_the_command(ours):
    # Until it is known who can strike, the overview gives each side's ranks, as for a side alone.
    for roster in (ours.roster, ours.roster[:3], ours.roster[3:]):
        overview = sheet_report.as_json(Fight(replace(ours, roster=roster)), {})["overview"]
        yield from re.findall(r"\w[^.]*", overview)
    report = sheet_report.as_json(Fight(ours), {})
    for entry in (*report["fighters"], *report["pairs"]):
        who = entry.get("name"), entry.get("a"), entry.get("b")
        yield from ((*who, x, str(y)) for x, y in entry["values"].items() if y is not None)
        yield from ((*who, x["text"]) for x in entry["remarks"])
    who = ""
    for line in sheet_report.lines(Fight(ours), {}):
        if not line.startswith("    "):
            who = line.partition(",")[0]
        elif "Not given" not in line:
            cells = (x.partition(" (")[0] for x in line.strip().split("; "))
            yield from ((who, x) for x in cells if not x.endswith("?"))


@pytest.mark.parametrize("said", [on_the_sheet, on_the_cards, on_paper, from_the_command])
@pytest.mark.parametrize("ruleset", NEEDED)
def test_what_is_shown_holds_whatever_the_unknown_figures_are(ruleset, said):
    shown = held_back = 0
    for seed in range(8):
        partial, _, full = fights(ruleset, seed)
        claims = set(said(partial))
        for truth in (set(said(x)) for x in full):
            assert not claims - truth, f"seed {seed}"
            held_back += len(truth - claims)
        shown += len(claims)
    assert shown
    assert held_back


@pytest.mark.parametrize("ruleset", NEEDED)
def test_defaults_names_what_is_missing_and_no_value_loses_its_key(ruleset):
    for seed in range(10):
        partial, given, full = fights(ruleset, seed)
        report, whole = (sheet_report.as_json(Fight(x), {}) for x in (partial, full[0]))
        for entry in report["fighters"]:
            figures = given[NAMES.index(entry["name"].split()[0])]
            missing = NEEDED[ruleset].keys() - figures.keys()
            if figures.get("weapon") != "homebrew":
                missing -= {"grade", "damage"}
            assert set(entry["defaults"]) == {NEEDED[ruleset][x][0] for x in missing}
        assert not any(x["defaults"] for x in whole["fighters"])
        for part in ("fighters", "pairs"):
            keys = [[x["values"].keys() for x in each[part]] for each in (report, whole)]
            assert keys[0] == keys[1]


@pytest.mark.parametrize(
    ("ruleset", "bran", "goblin", "known", "null"),
    [
        # The longer weapon is first while they are apart. Between equals, speed would decide.
        ("clash", {"length": "2 m"}, {"length": "1 m"}, {"first": "a", "advantage": "a"}, []),
        ("clash", {"length": "1 m"}, {"length": "1 m"}, {"reach": 1}, ["first"]),
        ("measure", {"weapon": "club"}, {"weapon": "club"}, {"a_modifier": 0}, []),
        ("measure", {"weapon": "pike"}, {}, {"braces": True}, ["a_needs", "b_needs"]),
        ("space", {"people": "3 ft"}, {}, {"space": 3, "rank": 1}, ["vertical_space", "gap"]),
        ("engagement", {"reach": "close"}, {}, {"a_free_attacks": 1}, ["a_shove", "at_close"]),
        ("touch", {"touch": "1", "reach": "2"}, {}, {"melee_range": 3}, ["a_outreaches"]),
    ],
)
def test_what_rests_on_no_unknown_is_still_given(ruleset, bran, goblin, known, null):
    report = sheet_report.as_json(Fight(campaign(ruleset, [bran, bran, bran, goblin])), {})
    values = report["fighters"][0]["values"] | report["pairs"][0]["values"]
    assert {name: values[name] for name in known} == known
    assert [name for name in null if values[name] is not None] == []
