"""Rosters written from a known truth, in many mixed styles. No truth comes from the reader."""

import csv
import io
import random
import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from calculators.fighter import WEAPON_BONUS
from calculators.fighter.fields import figure_fields, read
from calculators.roster_text import read_roster
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.newcomers import as_fighter

HEROES = ["Bran", "Isolde", "Halvek", "Marta", "Odrin", "Pip", "Wren", "Éowyn", "O'Neil", "Tamsin"]
HEROES += ["Yusuf", "Grukk", "Sir Aldous", "Mother Sorrel", "Kit the Quick"]
MONSTERS = ["Goblin", "Orc", "Bandit", "Cultist", "Skeleton", "Kobold", "Guard", "Gnoll"]
MONSTERS += ["Marsh Reaver"]
ODDITIES = ["Gloamling", "Black Aldo", "Mudlurker"]
GROUPS = ["Goblin ambush", "The old mill", "Room 4", "Second wave", "Blackwater"]
NOTES = ["fighter", "thief 3", "shield", "chain mail", "morale 7", "sling", "Dex 14", "lawful"]
NOTES += ["longbow", "20 gp", "owes the guild money", "level 2 cleric", "hates elves", "2 torches"]
ASIDES = ["Loot: tin cup", "Terrain: mud", "Treasure: 30 gp, a silver cup", "Weather: rain"]

# Each way to write something, with the figures that it means.
WEAPONS = {
    "measure": [
        ("pike", {"weapon": "pike"}),
        ("dagger", {"weapon": "dagger"}),
        ("hand axe", {"weapon": "hand-axe"}),
        ("halberd", {"weapon": "polearm"}),
        ("two-handed spear", {"weapon": "spear-2h"}),
        ("short sword", {"weapon": "arming-sword"}),
        ("rusty knife", {"weapon": "dagger"}),
        ("gaff (grade 4, d6)", {"weapon": "homebrew", "grade": "4", "damage": "6"}),
    ],
    "clash": [
        ("spear 2 m", {"length": "2"}),
        ("sword (1 m)", {"length": "1"}),
        ("club 80 cm", {"length": "0.8"}),
        ("gaff 1.5 m", {"length": "1.5"}),
        ("bite 0.3 m", {"length": "0.3", "unarmed": "yes"}),
    ],
    "engagement": [
        ("dagger (simple light, close)", {"archetype": "simple-light", "reach": "close"}),
        (
            "pike (martial two-handed, reach+)",
            {"archetype": "martial-two-handed", "reach": "reach-plus"},
        ),
        ("gaff (improvised, range reach)", {"archetype": "improvised", "reach": "reach"}),
        ("unarmed", {"archetype": "unarmed", "reach": "close"}),
    ],
    "touch": [
        ("pike (reach 3)", {"reach": "3"}),
        ("sword reach 1", {"reach": "1"}),
        ("gaff 10 ft", {"reach": "2"}),
        ("claws", {"reach": "0", "natural": "yes"}),
    ],
    "space": [
        ("spear 6 ft", {"weapon": "6"}),
        ("axe (2.5 ft)", {"weapon": "2.5"}),
        ("7 ft halberd", {"weapon": "7"}),
        ("gaff 5'", {"weapon": "5"}),
    ],
}
FIGURES = {
    "measure": {"skill": ("skill", 0, 6), "ac": ("AC", 10, 18), "hp": ("HP", 2, 40)},
    "clash": {"speed": ("speed", 1, 9), "size": ("size", 0, 4)},
    "engagement": {"force": ("force", 2, 9)},
    "touch": {"touch": ("touch", 1, 3)},
    "space": {"height": ("height", 3, 7)},
}
PEOPLES = ["human", "dwarf", "elf", "halfling"]


class One(NamedTuple):
    name: str
    side: str
    count: int
    weapons: list
    figures: dict
    people: str
    notes: list


def _one(rng, ruleset, name, side):
    figures = {
        x: rng.randint(*span) for x, (_, *span) in FIGURES[ruleset].items() if rng.random() < 0.7
    }
    count = rng.choice([1, 2, 4, 6, 12]) if name in MONSTERS else 1
    people = rng.choice(PEOPLES) if ruleset == "space" else ""
    weapons = rng.sample(WEAPONS[ruleset], rng.choice([1, 1, 1, 2]))
    # Morale marks a foe, so a hero who had it would rightly be asked about.
    notes = [x for x in rng.sample(NOTES, rng.randint(0, 2)) if side == "foes" or "morale" not in x]
    return One(name, side, count, weapons, figures, people, notes)


def _counted(rng, one):
    if one.count == 1:
        return one.name
    spelled = {2: "two", 4: "four", 6: "six", 12: "twelve"}[one.count]
    forms = "{n} {x}|{n} {x}s|{x} x{n}|{x} (×{n})|x{n} {x}|({n}) {x}|{x} {n}x|"
    forms += "{n}x {x}|{x}s ({n})|{w} {x}s"
    return rng.choice(forms.split("|")).format(n=one.count, x=one.name, w=spelled)


def _pieces(rng, ruleset, one):
    form = rng.choice(["{0} {1}", "{0}: {1}", "{1} {0}", "{0}={1}"])
    figures = [form.format(FIGURES[ruleset][x][0], n) for x, n in one.figures.items()]
    parts = [[x for x, _ in one.weapons], figures, one.notes, [one.people] * bool(one.people)]
    rng.shuffle(parts)
    return [x for part in parts for x in part]


def _as_lines(rng, ruleset, members):
    bullet = rng.choice(["", "", "- ", "* ", "• ", "o\t", "\uf0b7\t", "{}. "])
    gap, bold = rng.choice([", ", ", ", "; ", " / ", " · ", " | "]), rng.choice(["{}", "**{}**"])
    form = rng.choice(["{}" + gap + "{}", "{}: {}", "{} – {}", "{} ({})"])
    for place, one in enumerate(members, 1):
        pieces = gap.join(_pieces(rng, ruleset, one))
        yield bullet.format(place) + form.format(bold.format(_counted(rng, one)), pieces)


def _as_blocks(rng, ruleset, members):
    head, lead = rng.choice(
        [("{}", ""), ("{}", "- "), ("- {}", "  - "), ("### {}", ""), ("**{}**", "")]
    )
    together, apart = rng.random() < 0.5, rng.random() < 0.6
    for one in members:
        pieces = _pieces(rng, ruleset, one)
        yield head.format(_counted(rng, one))
        yield from (lead + x for x in ([", ".join(pieces)] if together else pieces))
        yield from [""] * apart


def _as_forms(rng, ruleset, members):
    for one in members:
        yield f"Name: {one.name}"
        yield from [f"Count: {one.count}"] * (one.count > 1) + [f"Race: {one.people}"] * bool(
            one.people
        )
        yield "Weapon: " + " or ".join(x for x, _ in one.weapons)
        yield from (f"{FIGURES[ruleset][x][0].title()}: {n}" for x, n in one.figures.items())
        yield from [f"Notes: {', '.join(one.notes)}"] * bool(one.notes) + [""] * rng.randint(0, 1)


def _as_table(rng, ruleset, members):
    name = rng.choice(
        ["Name", "Hero" if members[0].side == "party" else rng.choice(["Enemy", "Monster"])]
    )
    columns = {
        rng.choice(["Qty", "Count"]): lambda x: x.count,
        "Weapon": lambda x: ", ".join(text for text, _ in x.weapons),
        "Notes": lambda x: "; ".join(x.notes),
        **({"Race": lambda x: x.people} if ruleset == "space" else {}),
        **{
            label: lambda x, key=key: x.figures.get(key, "")
            for key, (label, *_) in FIGURES[ruleset].items()
        },
    }
    titles = rng.sample(list(columns), len(columns))
    rows = [[name, *titles], *([x.name, *(str(columns[y](x)) for y in titles)] for x in members)]
    if (delimiter := rng.choice(",;\t|")) == "|":
        lines = [f"| {' | '.join(row)} |" for row in rows]
        return [lines[0], "|---" * len(rows[0]) + "|", *lines[1:], ""]
    csv.writer(cells := io.StringIO(), delimiter=delimiter).writerows(rows)
    return [*cells.getvalue().splitlines(), ""]


def generate(ruleset, seed):
    """(text, everyone in it, its other lines)"""
    rng = random.Random(f"{ruleset} {seed}")
    party = [_one(rng, ruleset, x, "party") for x in rng.sample(HEROES, rng.randint(2, 5))]
    foes = [
        _one(rng, ruleset, x, "foes") for x in rng.sample(MONSTERS + ODDITIES, rng.randint(1, 4))
    ]
    styles = [_as_lines] * 5 + [_as_blocks] * 2 + [_as_table] * 2 + [_as_forms]
    style, dress = rng.choice(styles), rng.choice(["{}:", "## {}", "**{}**", "{}"])
    others = ["Week 4 - the long road"] * (rng.random() < 0.2)
    ours = rng.choice(["Party", "PCs", "The party", "Heroes", f"Party ({len(party)})", ""])
    lines = [*others, *[dress.format(ours)] * bool(ours), *style(rng, ruleset, party)]
    groups = [x for x in (foes[:2], foes[2:]) if x]
    for place, (members, group) in enumerate(zip(groups, rng.sample(GROUPS, 2), strict=False), 1):
        named = [
            "Foes",
            "Enemies",
            f"Foes ({len(members)})",
            f"Encounter {place}",
            f"Foes: {group}",
        ]
        heading = rng.choice([*named, *named, group])
        heading = (
            ""
            if members[0].count > 1 and style is not _as_table and rng.random() < 0.06
            else heading
        )
        lines += [""] * (not heading or rng.random() < 0.7) + [dress.format(heading)] * bool(
            heading
        )
        lines += (style if rng.random() < 0.7 else rng.choice(styles))(rng, ruleset, members)
        if rng.random() < 0.25:
            others.append(rng.choice(ASIDES))
            lines.append(others[-1])
    return "\n".join(lines), party + foes, others


PROSE = [
    "The door is stuck, and takes two to force.",
    "They have been here since the thaw.",
    "A cold draught smells of tallow and wet fur.",
    "If the alarm is raised, 3 more arrive in a turn.",
    "An old pike hangs over the hearth.",
    "Treasure: 30 gp, a silver dagger",
    "Smoke drifts out through a crack 20 ft up.",
]
PLACES = ["## Room 3: Wolf pen", "## Foes: Doorway (4 ft wide)", "### Area 12 - Flooded stair"]
PLACES += ["Encounter 2: The ford", "**Foes - level 2**", "## 4. Guard post", "Cave 7"]
STRAYS = ["{}, 14", "{} 3 4", "{}, 6 darts", "{} * 5", "{}, 2 with clubs", "{} (2)", "{}, 3/4"]
COLUMNS = {"Item 1": "dagger", "Backup": "club", "Mood": "grim", "Gold": "12", "Seat": "3"}


def _with_prose(rng, ruleset, members):
    lines = list(_as_lines(rng, ruleset, members))
    lines.insert(rng.randint(0, len(lines)), rng.choice(PROSE))
    return lines


def _as_sentences(rng, ruleset, members):
    form = rng.choice(["{} waits here with {}.", "Behind the cart: {}, who has {}.", "{} has {}."])
    return [form.format(_counted(rng, x), ", ".join(_pieces(rng, ruleset, x))) for x in members]


def _as_wrapped_blocks(rng, ruleset, members):
    for one in members:
        pieces = [*_pieces(rng, ruleset, one), "#AT 1", "ML 8", "XP 25"]
        yield from textwrap.wrap(f"{_counted(rng, one)}: {'; '.join(pieces)}", rng.randint(28, 60))
        yield from [""] * rng.randint(0, 1)


def _as_folded_lines(rng, ruleset, members):
    """As an email folds a plain list, with nothing to mark it as a stat block."""
    width = rng.randint(24, 50)
    return [x for line in _as_lines(rng, ruleset, members) for x in textwrap.wrap(line, width)]


def _with_stray_numbers(rng, ruleset, members):
    for one in members:
        yield rng.choice(STRAYS).format(
            ", ".join([_counted(rng, one), *_pieces(rng, ruleset, one)])
        )


def _with_unknown_columns(rng, ruleset, members):
    """The weapons may be under a title that says nothing of them."""
    title, cell = rng.choice(list(COLUMNS.items()))
    labels = {key: label for key, (label, *_) in FIGURES[ruleset].items()}
    arms = rng.choice(["Weapon", "Weapon", "Main hand", "Holding"])
    yield "\t".join(["Name", "Qty", arms, "Race", title, *labels.values()])
    for one in members:
        held = ", ".join(text for text, _ in one.weapons)
        figures = (str(one.figures.get(key, "")) for key in labels)
        yield "\t".join([one.name, str(one.count), held, one.people, cell, *figures])


MESSES = {
    "headings": _as_lines,
    "prose": _with_prose,
    "sentences": _as_sentences,
    "wrapped": _as_wrapped_blocks,
    "folded": _as_folded_lines,
    "strays": _with_stray_numbers,
    "columns": _with_unknown_columns,
}


def generate_messy(ruleset, seed, mess):
    """(text, everyone in it). The party is plain, and the foes are set out as `mess` says."""
    rng = random.Random(f"{ruleset} {seed} {mess}")
    party = [_one(rng, ruleset, x, "party") for x in rng.sample(HEROES, 2)]
    names = rng.sample(MONSTERS + ODDITIES, rng.randint(1, 3))
    foes = [_one(rng, ruleset, x, "foes") for x in names]
    ours = rng.choice(["Party:", "Party - level 4", "## The party (level 2)"])
    lines = [ours, *_as_lines(rng, ruleset, party), "", rng.choice(PLACES)]
    return "\n".join([*lines, *MESSES[mess](rng, ruleset, foes)]), party + foes


def outcome(ruleset, roster, everyone):
    """One draft excuses no other row: each that is sure must be somebody, just as they are."""
    if any(x.must_be_settled for x in roster.columns):
        return "checked"
    expected = truth(ruleset, everyone)
    if is_sure(roster):
        return "right" if found(ruleset, roster.fighters) == expected else "wrong"
    sure = found(ruleset, [x.fighter for x in roster.rows if not (x.doubts or x.is_left_out)])
    shown = " ".join(" ".join(x.source.split()) for x in roster.rows if x.doubts)
    is_lost = any(x not in sure and x[0] not in shown for x in expected)
    return "wrong" if is_lost or any(x not in expected for x in sure) else "checked"


def _values(ruleset, *texts):
    fields = [x for x in (*figure_fields(ruleset), WEAPON_BONUS) if not x.name.endswith("_name")]
    given = read(fields, {x: str(text) for each in texts for x, text in each.items()})
    return {x.name: given.optional(x) for x in fields}


def truth(ruleset, everyone):
    """To compare with `found`."""
    return [
        (
            one.name,
            one.side,
            one.count,
            _values(ruleset, one.weapons[0][1], one.figures, {"people": one.people}),
            [_values(ruleset, x) for _, x in one.weapons[1:]],
        )
        for one in everyone
    ]


def armed(newcomer, ruleset="measure", own=None):
    """Their figures with the first weapon's, and then each spare, as a campaign takes them in."""
    rules = HouseRules(ruleset, own=own or {})
    fighter = as_fighter(rules, newcomer)
    each = [rules.texts(fighter), *map(rules.weapon_texts, fighter.weapons[1:])]
    for texts, weapon in zip(each, fighter.weapons, strict=False):
        if weapon.bonus:
            texts[WEAPON_BONUS.name] = str(weapon.bonus)
    return each


def is_sure(roster):
    """Whether it would be added with no tap."""
    has_drafts = any(row.doubts for row in roster.rows)
    return not (roster.errors or has_drafts or any(x.must_be_settled for x in roster.columns))


def sure(text, ruleset="measure", **told):
    roster = read_roster(text, ruleset, **told)
    assert is_sure(roster), roster
    return roster


def sure_fighters(text, ruleset="measure", **told):
    return sure(text, ruleset, **told).fighters


def found(ruleset, fighters):
    return [
        (
            x.name.removesuffix("s") if x.count > 1 else x.name,
            x.side,
            x.count,
            _values(ruleset, armed(x, ruleset)[0]),
            [_values(ruleset, spare) for spare in armed(x, ruleset)[1:]],
        )
        for x in fighters
    ]


def published():
    """(ruleset, text, [(name, side, count, figures)]) for each roster in data/notes.txt."""
    notes = (Path(__file__).parents[1] / "calculators/data/notes.txt").read_text("utf-8")
    for ruleset, told, text in re.findall(r"(?ms)^=== (\w+): (.*?)\n(.*?)(?=^===|\Z)", notes):
        everyone = []
        for side, some in zip(("party", "foes"), told.split("vs "), strict=False):
            for one in filter(None, some.strip("; ").split("; ")):
                name, count = re.match(r"(.*?)(?: ×(\d+))?(?= \w+=|$)", one).groups()
                everyone.append(
                    (name, side, int(count or 1), dict(re.findall(r"(\w+)=(\S+)", one)))
                )
        yield ruleset, text, everyone


def agrees(ruleset, fighters, everyone):
    """With those of `published`."""
    fighters = sorted(fighters, key=lambda x: x.side != "party")
    return [(x.name, x.side, x.count) for x in fighters] == [x[:3] for x in everyone] and all(
        _values(ruleset, armed(x, ruleset)[0])[name] == _values(ruleset, figures)[name]
        for x, (*_, figures) in zip(fighters, everyone, strict=True)
        for name in figures
    )
