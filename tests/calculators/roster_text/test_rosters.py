"""Lists and tables that earlier releases read, which give the same fighters and ask nothing."""

import csv
import io
import random

import pytest

from calculators import rulesets
from calculators.fighter.fields import figure_fields
from calculators.form.fields import Choice, Length, Switch
from calculators.form.reading.lengths import METRES
from calculators.roster_text import read_roster
from calculators.table.state import figures
from calculators.table.state.model import Table
from calculators.table.storage import backup
from rules_py.rulebook import RULESETS
from tests.support.fights import WITH_EXAMPLES, campaign_of
from tests.support.rosters import armed, is_sure

FIGHT = [
    ("Bran", "party", "Party", 1, {"weapon": "pike", "skill": "4"}),
    ("Goblin", "foes", "Ambush", 6, {"weapon": "hand-axe", "skill": "1"}),
]


def read(text, ruleset="measure", unit=None):
    roster = read_roster(text, ruleset, unit)
    assert is_sure(roster), roster
    return summary(roster.fighters, ruleset)


def summary(fighters, ruleset):
    return [
        (x.name, x.side, x.group or x.side.title(), x.count, armed(x, ruleset)[0]) for x in fighters
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Party:\nBran, pike, skill 4\n\nFoes: Ambush\n6 Goblin, hand axe, skill 1",
        "Bran; Pike; WS: 4\r\nEnemies\r\nAmbush:\r\nGoblin x6; hand axes; skill=1",
        "## PCs\n- **[[Bran]]**: pike, skill 4\n## Foes\n### Ambush\n"
        "* Goblin (×6), hand axe, skill 1",
        "Friday\nParty\n1. Bran (pike, skill 4)\nAmbush (foes):\n"
        "2) 6: Goblin – hand axe, skill +1.",
        "- Bran\n  - pike\n  - skill 4\nFoes - Ambush\n- 6x Goblin\n"
        "  - Weapon: hand axe\n  - 1 skill",
        "**Party**\nBran, pike, skill 4\n**Foes**\n**Ambush**\nGoblin (6), hand axe, skill 1",
        "name,side,group,count,weapon,skill\nBran,party,,,pike,4\nGoblin,foes,Ambush,6,hand axe,1",
        "\ufeffFriday;;\n;;\nSKILL;Qty;Name;Team;Weapon;Group\n4;1;Bran;PC;Pike;-\n;;\n"
        "1,0;6;Goblin;Enemy;Hand axe;Ambush\nTotal;7",
        "Character\tWeapon\tWeapon Skill\nBran\tpike\t4\nFoes: Ambush\t\t\n"
        "Goblin x6\thand axe\t1\n",
        "| Name | Weapon | Skill |\n|:--|--|--:|\n| [[Folk/Bran\\|Bran]] | *pike* | 4 |\n\n"
        "## Foes: Ambush\nMonster | Qty | Skill | Weapon\n---|---|---|---\n"
        "Goblin | 6 | 1 | hand axe",
    ],
)
def test_one_fight_however_it_is_kept(text):
    assert read(text) == FIGHT


@pytest.mark.parametrize(
    ("ruleset", "items", "expected"),
    [
        ("measure", "", [{}]),
        (
            "measure",
            "spear (2h) and dagger, AC14, 12 HP",
            [{"weapon": "spear-2h", "ac": "14", "hp": "12"}, {"weapon": "dagger"}],
        ),
        (
            "measure",
            "glaive (grade 5, d10), pike",
            [
                {"weapon": "homebrew", "weapon_name": "glaive", "grade": "5", "damage": "10"},
                {"weapon": "pike"},
            ],
        ),
        (
            "clash",
            "spear, 1,8 m, kick (0.7 m, unarmed), size 2",
            [
                {"weapon_name": "spear", "length": "1,8 m", "size": "2"},
                {"weapon_name": "kick", "length": "0.7 m", "unarmed": "yes"},
            ],
        ),
        (
            "clash",
            "weapon 2 m, unarmed 0.7 m",
            [{"length": "2 m"}, {"unarmed": "yes", "length": "0.7 m"}],
        ),
        ("clash", "2 m, AC 14, move 30 ft, d8", [{"length": "2 m"}]),
        (
            "engagement",
            "halberd (martial two-handed, reach+), adept",
            [
                {
                    "weapon_name": "halberd",
                    "archetype": "martial-two-handed",
                    "reach": "reach-plus",
                    "level": "adept",
                }
            ],
        ),
        (
            "touch",
            "large, pike 15 ft",
            [{"touch": "large", "weapon_name": "pike", "reach": "15 ft"}],
        ),
        (
            "space",
            "Dwarves, slight, 6 ft spear, unarmed, height 4 ft, 6 in",
            [
                {
                    "people": "dwarf",
                    "slight": "yes",
                    "height": "4 ft 6 in",
                    "weapon_name": "spear",
                    "weapon": "6 ft",
                },
                {"weapon": "unarmed"},
            ],
        ),
    ],
)
def test_items(ruleset, items, expected):
    roster = read_roster(f"Bran, {items}", ruleset, None)
    assert is_sure(roster), roster
    (bran,) = roster.fighters
    assert armed(bran, ruleset) == expected


def test_a_listed_weapon_with_another_die_keeps_its_other_figures():
    ((*_, given),) = read("Bran, dagger (d20)")
    assert (given["weapon"], given["grade"], given["damage"]) == ("homebrew", "1", "20")
    assert read("Bran, dagger (grade 1)")[0][-1] == {"weapon": "dagger"}


def test_a_bare_length_takes_its_columns_unit_or_else_the_houses():
    ((*_, given),) = read(
        "Name,Weapon,Weapon length,Height (cm)\nBran,spear,2,180", "space", METRES
    )
    assert given == {"weapon_name": "spear", "weapon": "2 m", "height": "180 cm"}


@pytest.mark.parametrize("name", ["1st Guard", "Fighter", "Hero", "Bran (old)"])
def test_a_name_is_no_count_header_or_heading(name):
    assert read(f"Party:\n{name}, pike") == [(name, "party", "Party", 1, {"weapon": "pike"})]


def test_a_fighter_on_a_line_above_a_table_is_kept():
    found = read("Ash, dagger, skill 2\nname,weapon,skill\nBran,pike,4")
    assert [(x[0], x[-1]["weapon"]) for x in found] == [("Ash", "dagger"), ("Bran", "pike")]


def test_a_weapon_column_names_what_the_next_column_describes():
    ((*_, given),) = read("Name,Weapon,Archetype,Range\nBran,Pike,simple light,close", "engagement")
    assert given == {"weapon_name": "Pike", "archetype": "simple-light", "reach": "close"}


def weapons(ruleset, line):
    roster = read_roster(line, ruleset, None)
    assert is_sure(roster), roster
    (one,) = roster.fighters
    return armed(one, ruleset)


@pytest.mark.parametrize(
    ("ruleset", "loose", "exact"),
    [
        ("clash", "bite 0.3 m unarmed, speed 8", "bite (0.3 m, unarmed), speed 8"),
        ("clash", "bite 0.3 m", "bite (0.3 m, unarmed)"),
        ("clash", "spear 2.5, AC 14", "spear (2.5 m)"),
        ("clash", "naginata 2.5, Str 14 (+2)", "naginata (2.5 m)"),
        ("clash", "Grit 3, longbow 150 ft, spear 2 m long, veteran", "spear (2 m)"),
        ("clash", "spear (2 m) speed 3", "spear (2 m), speed 3"),
        ("clash", "spear (2 m) and club (1 m)", "spear (2 m), club (1 m)"),
        ("touch", "sword reach 1, medium", "sword (reach 1), touch medium"),
        ("touch", "fists (natural)", "fists (reach 0, natural)"),
        ("touch", "claws (natural), reach 1", "claws (reach 1, natural)"),
        ("measure", "bite grade 1 d6", "bite (grade 1, d6)"),
        ("measure", "pike skill 4 AC 14", "pike, skill 4, AC 14"),
        ("space", "spear 8", "spear (8 ft)"),
        ("space", "elf, female, sword 3 ft", "elf, slight, sword (3 ft)"),
        ("space", "young elf, 5 ft tall", "elf, slight, height 5 ft"),
        ("space", "elf, veteran", "elf"),
        ("engagement", "unarmed", "unarmed, close"),
        ("engagement", "spiked gauntlets", "spiked gauntlets, close"),
        ("engagement", "dagger, simple light, close", "dagger (simple light, close)"),
        ("measure", "halberd skill 2", "halberd, skill 2"),
        ("engagement", "dagger simple light close, wounded", "dagger (simple light, close)"),
    ],
)
def test_loose_notes_read_as_exact_ones(ruleset, loose, exact):
    assert weapons(ruleset, f"Pip, {loose}") == weapons(ruleset, f"Pip, {exact}") != [{}]


def test_bare_figures_beneath_a_name_are_no_fighters():
    assert weapons("clash", "Isolde\n- sword 1\n- AC 14\n- speed 4") == [
        {"weapon_name": "sword", "length": "1 m", "speed": "4"}
    ]


def test_a_stated_figure_beats_an_evident_one():
    assert weapons("engagement", "Hob, unarmed, reach+")[0]["reach"] == "reach-plus"
    assert weapons("clash", "Hob, bite (1 m, not unarmed)")[0]["unarmed"] == "no"


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("Party:\nBran, pike\n\nAmbush:\nGob, club", "foes"),
        ("Party:\nBran, pike\n\n## Ambush\nGob, club", "foes"),
        ("Bran, pike\nAmbush:\nGob, club", "foes"),
        ("## Party\n### Van\nBran, pike\n## Ambush\nGob, club", "foes"),
        ("## Party\nBran, pike\n### Scouts\nGob, club", "party"),
        ("Party:\nBran, pike\nHirelings:\nGob, club", "party"),
    ],
)
def test_a_heading_with_no_side_takes_the_likelier(text, side):
    assert read_roster(text, "measure").fighters[1].side == side


def test_a_side_may_stand_before_a_fighter():
    fighters = read("Hero: Ann, pike\nMonster: Troll, club\nFoes: Zoe\u0308, club")
    assert [x[:2] for x in fighters] == [("Ann", "party"), ("Troll", "foes"), ("Zo\xeb", "foes")]


def test_two_encounters_may_each_have_a_goblin():
    assert [x[2] for x in read("Foes: Cave\nGoblin\nFoes: Road\nGoblin")] == ["Cave", "Road"]


@pytest.mark.parametrize("ruleset", WITH_EXAMPLES)
def test_each_example_reads_cleanly(ruleset):
    roster = read_roster(rulesets.sheet(ruleset).example, ruleset, None)
    assert is_sure(roster)
    assert not any(row.remarks or row.is_left_out for row in roster.rows)
    assert {x.side for x in roster.fighters} == {"party", "foes"}


def some_text(field, rng):
    if isinstance(field, Choice):
        return str(rng.choice([x for x in field.options if x != field.own_figures]))
    if isinstance(field, Switch):
        return rng.choice(["yes", "no"])
    if isinstance(field, Length):
        return rng.choice([*field.named, "1,5 m", "2 1/2 ft", "5'6\""])
    return str(rng.randint(field.low, field.high))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_generated_rosters_come_back_as_written(ruleset):
    rng = random.Random(ruleset)
    for _ in range(40):
        fields = [x for x in rulesets.figures(ruleset) if not x.shown_when]
        fields = rng.sample(fields, rng.randint(1, len(fields)))
        fields += [
            x for x in rulesets.sheet(ruleset).needed({}) if not (x in fields or x.shown_when)
        ]
        titles = [rng.choice([x.name, x.name.upper(), x.label]) for x in fields]
        expected, lines, rows = [], [], [["Qty", *titles, "Name", "Side"]]
        for name in rng.sample(["Bran", "Éowyn", "O'Neil", "Old chief", "Guard 2"], 3):
            side, count = rng.choice(["party", "foes"]), rng.randint(1, 100)
            given = {x.name: some_text(x, rng) for x in fields}
            expected.append((name, side, side.title(), count, given))
            rows.append([str(count), *given.values(), name, side])
            items = [f"{key}{rng.choice([' ', ': '])}{text}" for key, text in given.items()]
            lines += [f"{side}:", ", ".join([f"{name} x{count}", *items])]
        cells = io.StringIO()
        csv.writer(cells, delimiter=rng.choice(",;\t")).writerows(rows)
        markdown = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        for text in ("\n".join(lines), cells.getvalue(), markdown):
            found = read_roster(text, ruleset).fighters
            assert summary(found, ruleset) == expected


@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_text_is_refused_or_gives_fighters_that_can_be_stored(ruleset):
    rng = random.Random(ruleset)
    pieces = [
        *',,,;|\t\n\n  ()[]":=#*-.x×6\0²',
        "name",
        "Bran",
        "Foes",
        "weapon",
        "d8",
        "2 m",
        " and ",
    ]
    pieces += [*rulesets.sheet(ruleset).example.split(), *(x.name for x in figure_fields(ruleset))]
    accepted = 0
    for _ in range(1500):
        start = rng.choice(["", "Bran, ", "name,weapon\nBran,"])
        text = start + "".join(rng.choices(pieces, k=rng.randint(1, 8)))
        roster = read_roster(text, ruleset, None)
        if roster.fighters and not roster.errors:
            accepted += 1
            table = Table().with_campaign(campaign_of(ruleset, roster.fighters))
            stored = backup.load(backup.dump(table)).campaign
            assert not [x for one in stored.roster for x in figures.faults(stored.rules, one)], text
    assert accepted > 100


@pytest.mark.parametrize("bullet", ["- ", "* ", "• ", "1. ", "> - ", "- [ ] "])
@pytest.mark.parametrize("count", [6, 12])
def test_a_count_after_a_bullet_is_kept_whole(bullet, count):
    [(name, _, _, found, _)] = read(f"Foes:\n{bullet}{count} Goblin, dagger")
    assert (name, found) == ("Goblin", count)


@pytest.mark.parametrize("delimiter", ["\t", ",", ";"])
@pytest.mark.parametrize(
    "name", ['"Lefty" Bran', '"Lefty" Bran "the Bold"', '"Lefty"-Bran', 'Bran "Lefty"']
)
def test_a_cell_may_open_with_a_quoted_word(name, delimiter):
    rows = [
        ["name", "notes", "weapon"],
        [name, '"Never" again', "pike"],
        ['"Pip, ""Tiny"" Took" ', '"Said:\n""run"" twice; ""hide"", once"', "dagger"],
    ]
    found = read("\n".join(map(delimiter.join, rows)))
    assert [(x[0], x[4]["weapon"]) for x in found] == [
        (name, "pike"),
        ('Pip, "Tiny" Took', "dagger"),
    ]


def test_a_pasted_cell_may_open_with_a_lone_quote():
    found = read('name\tweapon\n"Lefty\tpike\n"Tiny" Pip\tdagger')
    assert [x[0] for x in found] == ['"Lefty', '"Tiny" Pip']


def test_cells_with_no_header_may_open_with_a_quoted_word():
    assert read('"Lefty" Bran\tpike')[0][0] == '"Lefty" Bran'
