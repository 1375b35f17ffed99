"""Each fight sheet against its calculators, over seeded fights."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from calculators import catalog, rulesets
from calculators.fighter import Member
from calculators.fighter.fields import house_fields
from calculators.form.fields import Choice, Switch
from calculators.render import words
from calculators.roster_text import read_roster
from calculators.table.fight import Fight
from tests.support.fights import campaign_of, newcomer
from tests.support.pictures import Circle, Drawing

# What may be typed for a figure or a sheet's field. A menu or a switch offers all that it has.
TYPED = {
    "measure": {
        "grade": "0 1 3 5",
        "damage": "2 6 12",
        "skill": "-2 0 3 15",
        "bonus": "0 2",
        "ac": "8 14 30",
        "hp": "3",
        **dict.fromkeys(("shorter_penalty", "unarmed_penalty", "draw_penalty"), "0 -2 -4 -7"),
        **dict.fromkeys(("base", "base_ac"), "3 8 8 13"),
        **dict.fromkeys(("cramped_gap", "cramped_die", "charge_dice"), "1 2 3 5"),
    },
    "clash": {
        "length": "0m 0.3m 1m 2m 3ft",
        "size": "-2 0 2 5",
        "speed": "0 1 2",
        "levels_per_step": "1 2 3",
        "reach_per_step": "0m 1m 1m 2ft",
        "wp_against_runner": "5 7",
    },
    "engagement": {
        "force": "0 4 5 12",
        **dict.fromkeys(("extra_finesse", "extra_agility", "extra_force"), "0 0 -1 2"),
        **dict.fromkeys(("start", "end"), "0ft 5ft 8ft 10ft 4m"),
        "close_edge": "5ft 5ft 1m 7.5ft",
        "reach_edge": "10ft 10ft 8ft 4m",
        "shove_die": "2 6 20",
    },
    "touch": {
        "touch": "0 1/2 1 1 huge",
        "reach": "0 1 3/2 3 5",
        **dict.fromkeys(("reach_per_size", "crowding_margin"), "0 1/2 1 1 2"),
        "crowded_share": "1/2 1/2 1/4 2/3 1",
        "crowding_penalty": "-5 -2",
    },
    "space": {
        "people": "human dwarf halfling 1ft 7ft",
        "weapon": "unarmed 1ft 3ft 5ft 2m",
        "height": "3ft 6ft 2m",
        "width": "3ft 5ft 10ft 2m 60ft",
        "ceiling": "7ft 8ft 4m",
        **dict.fromkeys(("squeeze_by", "drill_by"), "0ft 6in 1ft 2ft"),
        "headroom_share": "0 1/3 1/2",
    },
}


def random_fight(ruleset, seed):
    random = Random(seed)

    def texts(fields):
        def options(field):
            if isinstance(field, Choice):
                return list(map(str, field.options))
            if isinstance(field, Switch):
                return ["yes", "no", field.default]
            return TYPED[ruleset][field.name].split()

        return {field.name: random.choice(options(field)) for field in fields}

    sheet = rulesets.sheet(ruleset)
    roster, fallen, typed, typed_spares = [], [], {}, {}
    for name, side in [
        *product(("Ann", "Bo", "Cy"), ["party"]),
        *product(("Orc", "Rat"), ["foes"]),
    ]:
        count = random.choice([1, 1, 4])
        fallen += [name] if count > 1 and random.random() < 0.5 else []
        figures = texts(rulesets.figures(ruleset))
        spares = [texts(sheet.weapon) for _ in range(random.randrange(2))]
        roster.append(newcomer(ruleset, name, side, count, figures, spares))
        typed[name], typed_spares[name] = figures, spares
    scene = {name: text for name, text in texts(sheet.fields).items() if random.random() < 0.8}
    house = texts(house_fields(ruleset))
    campaign = campaign_of(ruleset, roster, house, scene)
    for fighter in (x for x in campaign.roster if x.name in fallen):
        campaign = campaign.with_fighter(fighter.with_members({2: Member(out=True)}))
    fight = Fight(campaign)
    fight.typed = typed  # The calculators get these, not the stored.
    fight.typed_spares = typed_spares
    return fight


def run(fight, working, **changes):
    calculator, texts = fight.fill(working)
    return calculator.run(texts | {name: [str(text)] for name, text in changes.items()})


def worked(fight, working, **changes):
    given, result = run(fight, working, **changes)
    assert not given.errors
    return result.answer


def asked(fight, name, texts):
    """A calculator under the table's house rules, filled in without the sheet's help."""
    calculator = catalog.load(name)
    house = {x.name: [fight.rules.house[x.name]] for x in calculator.fields if x.house}
    texts = {key: text if isinstance(text, list) else [str(text)] for key, text in texts.items()}
    given, result = calculator.run(house | texts)
    assert not given.errors
    return result.answer.values


def own(fight, me, *names, prefix=""):
    saved = fight.typed[me.name]
    return {prefix + name: saved[name] for name in names or saved}


def everyone(fight):
    return [*fight.sheet.party, *fight.sheet.foes]


def pairs(fight):
    for a, b in product(fight.sheet.party, fight.sheet.foes):
        for near in (False, True) if fight.sheet.positions else (False,):
            yield a, b, near, fight.sheet.pair(a, b, near=near)


def spare_of(fight, me, field):
    names = {"weapon": field, "grade": f"{field}_grade", "damage": f"{field}_damage"}
    return {names[x]: spare[x] for spare in fight.typed_spares[me.name] for x in names}


def check_measure(fight):
    for me in everyone(fight):
        row = fight.sheet.fighter(me)
        grade, damage, braces = row.cells
        values = worked(fight, damage.working).values
        assert damage.figure == f"d{values['a_die']}" == f"d{row.values['die']}"
        steps = " ".join(step.text for step in worked(fight, grade.working).steps)
        assert f"grade {grade.figure}" in steps
        dice = worked(fight, braces.working).values["a_brace_dice"]
        assert (braces.figure == "Yes") == bool(dice) == row.values["braces"]
    kept = ("weapon", "grade", "damage", "can_brace", "skill", "bonus", "ac")
    for a, b, near, row in pairs(fight):
        position = "inside" if near else "measure"
        both = own(fight, a, *kept, prefix="a_") | own(fight, b, *kept, prefix="b_")
        expected = {
            "position": position,
            **asked(fight, "penalties", both | {"position": position}),
        }
        for side, me, other in (("a", a, b), ("b", b, a)):
            skills = own(fight, me, "skill") | own(fight, other, "skill", prefix="opponent_")
            expected[f"{side}_close"] = asked(fight, "close-in", skills)["chance"]
        for side, me in (("a", a), ("b", b)):
            both |= own(fight, me, "hp", prefix=f"{side}_") | spare_of(fight, me, f"{side}_spare")
        duel = asked(fight, "duel", both | {"position": position})
        assert worked(fight, row.advice.working).values == duel
        expected |= {x: duel[x] for x in ("a_first", "a_second", "b_first", "b_second")}
        assert row.values == expected | {"a_wins": pytest.approx(duel["a_wins"], abs=1e-7)}
        for side, cell in zip("ab", row.cells, strict=False):
            values = worked(fight, cell.working).values
            assert cell.figure.rstrip("+") == str(values[f"{side}_needs"])
            assert cell.note == f"d{values[f'{side}_die']}"
        move = row.cells[2]
        verb = "reopen" if near else "close"
        penalised = [x for x in "ab" if expected[f"{x}_modifier"]]
        gaining = [x for x in "ab" if verb in (duel[f"{x}_first"], duel[f"{x}_second"])]
        assert move.moves == bool(move.figure) == bool(near or penalised or gaining)
        assert move.whose == next(iter(gaining), "")
        if not move.moves:
            continue
        mover = {f"to {verb}": "a", f"foe {verb}s": "b"}[move.note]
        chance = expected[f"{mover}_close"]
        face = 21 - chance * 20
        assert move.figure == {1: "any roll", 20: "20", 21: "impossible"}.get(face, f"{face}+")
        answer = worked(fight, move.working)
        if gaining:
            assert (mover, answer.values) == (gaining[0], duel)
        elif not near:
            assert ([mover], answer.values["chance"]) == (penalised, chance)
        elif said := re.search(r"(\w+) to reopen", answer.text):
            assert said[1] == (a if mover == "a" else b).name


def check_clash(fight):
    for me in everyone(fight):
        row = fight.sheet.fighter(me)
        assert row.values == asked(fight, "size-reach", own(fight, me, "length", "size", "unarmed"))
        assert worked(fight, row.cells[0].working).text.startswith(f"Reach {row.cells[0].figure}:")
    for a, b, near, row in pairs(fight):
        position = {"position": "close" if near else "apart"}
        both = own(fight, a, prefix="a_") | own(fight, b, prefix="b_")
        assert row.values == position | asked(fight, "first-strike", both | position)
        assert [cell.working.fields["position"] for cell in row.cells] == (
            ["close", "apart"] if near else ["apart", "close"]
        )
        now, then = (worked(fight, cell.working).values for cell in row.cells)
        first, move = row.cells
        names = {"a": a.name, "b": b.name}
        assert first.figure == names.get(now["first"], "Tie")
        assert (first.whose or "tie") == now["first"]
        here = "Up close suits" if near else "Apart suits"
        assert first.label == (here if now["advantage"] else "Acts first")
        # Apart suits whoever has the advantage there, and up close suits the other.
        gains = (
            names.get(then["advantage"])
            if near
            else {"a": b.name, "b": a.name}.get(now["advantage"])
        )
        if then["advantage"]:
            assert gains == names[then["first"]]
        assert move.note == f"suits {gains or 'neither'}"
        assert ("advantage" in first.note) == bool(now["advantage"])
        unarmed = dict(row.questions).get(f"{a.name} unarmed, up close")
        assert bool(unarmed) == (both["a_unarmed"] == "no")
        if unarmed and (errors := run(fight, unarmed)[0].errors_by_field()):
            assert list(errors) == ["a_length"]
            assert unarmed.steps


def check_engagement(fight):
    totals, lines, at = {}, {}, {}
    move = fight.campaign.scene
    for me in everyone(fight):
        row, weapon = fight.sheet.fighter(me), own(fight, me)
        force = int(weapon.pop("force"))
        for band, distance, cell in zip(("close", "reach"), (2, 7.75), row.cells, strict=False):
            values = asked(fight, "weapon-profile", weapon | {"distance": f"{distance} ft"})
            assert worked(fight, cell.working).values == values
            stats = values["finesse"], values["agility"], values["force"]
            if not values["in_range"] or None in stats:
                assert row.values[f"at_{band}"] is None
                assert cell.figure == ("Exotic" if values["in_range"] else "Too far")
            else:
                assert row.values[f"at_{band}"] == stats
                assert " ".join(cell.note.split()) == "Finesse {}, Agility {}, Force {}".format(
                    *map(words.signed, stats)
                )
            at[me.key, band] = row.values[f"at_{band}"], cell[1:3]
            if band == "close":
                totals[me.key] = None if None in stats else force + values["force"]
        assert row.values["under_skilled"] == values["under_skilled"]
        assert bool(row.remarks) == bool(values["under_skilled"])
        edges = row.cells[2]
        shown = re.findall(r"[\d.]+ (?:ft|m)", f"{edges.figure} {edges.note}")
        assert shown == re.findall(r"[\d.]+ (?:ft|m)", worked(fight, edges.working).text)
        lines[me.name] = asked(fight, "free-attacks", own(fight, me, "reach") | move)["attacks"]

    for a, b, near, row in pairs(fight):
        band, step = ("close", ("2 ft", "7.75 ft")) if near else ("reach", ("7.75 ft", "2 ft"))
        assert row.values["position"] == band
        *strikers, step_cell = row.cells[:-2] if near else row.cells
        for me, cell in zip((a, b), strikers, strict=True):
            stats, in_full = at[me.key, band]
            assert cell[:3] == (me.name, *in_full)
            assert cell.brief == (
                ("Finesse", "Agility", "Force"),
                tuple(map(words.signed, stats or ())),
                "too close" if cell.figure == "Too close" else "",
                me is b,
            )
        free = []
        for place, (side, me, other) in enumerate((("a", a, b), ("b", b, a))):
            assert row.values[f"{side}_modifiers"] == at[me.key, band][0]
            moving = own(fight, me, "reach") | dict(zip(("start", "end"), step, strict=True))
            attacks = asked(fight, "free-attacks", moving)["attacks"]
            assert row.values[f"{side}_free_attacks"] == len(attacks)
            free += [me.name] * len(attacks)

            forces = {"force": totals[me.key], "opponent_force": totals[other.key]}
            working, chance = dict(row.questions)[f"{me.name} to shove"], None
            if missing := [field for field, total in forces.items() if total is None]:
                assert list(run(fight, working)[0].errors_by_field()) == missing
            else:
                chance = asked(fight, "shove", forces)["chance"]
                assert worked(fight, working).values["chance"] == chance
            assert row.values[f"{side}_shove"] == chance
            if near:
                assert row.cells[3 + place].figure == (
                    "Exotic" if missing else words.percent(chance)
                )
        assert (step_cell.label, step_cell.note, step_cell.brief.note) == {
            (): ("Whoever moves", "is not struck free", "no free attack"),
            (a.name,): (f"{b.name} moving", f"struck free by {a.name}", "foe risks a hit"),
            (b.name,): (f"{a.name} moving", f"struck free by {b.name}", f"{a.name} risks a hit"),
            (a.name, b.name): ("Whoever moves", "is struck free", "mover risks a hit"),
        }[tuple(free)]

    overview = fight.sheet.overview()
    assert [cell.label for cell in overview.cells] == [name for name in lines if lines[name]]
    for cell in overview.cells:
        assert worked(fight, cell.working).values["attacks"] == lines[cell.label]
        assert cell.figure.split()[0] == str(len(lines[cell.label]))
    for title, side in (("party", fight.sheet.party), ("foes", fight.sheet.foes)):
        total = sum(len(lines[me.name]) * len(me.numbers) for me in side)
        assert (f"{title} {total} free" if overview.cells else "nobody") in overview.sentence


def check_touch(fight):
    def at(me, distance):
        return asked(fight, "melee-range", own(fight, me) | {"distance": distance})

    ahead = {}
    for me in everyone(fight):
        row = fight.sheet.fighter(me)
        furthest, limit = row.values["melee_range"], row.values["crowded_within"]
        assert furthest == at(me, 1)["melee_range"]
        share = Fraction(fight.rules.house["crowded_share"])
        assert limit == (furthest * share if at(me, 0)["crowded"] else None)
        reach, crowded = row.cells
        assert worked(fight, reach.working).text.startswith(f"Melee range {reach.figure}.")
        steps = " ".join(step.text for step in worked(fight, crowded.working).steps)
        assert (f"melee range, {crowded.figure}." if limit else "never crowded") in steps
        ahead[me.key] = {tile: at(me, tile) for tile in range(1, int(furthest) + 1)}

    def shows(cell, tiles):
        return list(map(int, re.findall(r"\d+", cell.figure))) == sorted({*tiles[:1], *tiles[-1:]})

    for a, b, _, row in pairs(fight):
        lead, *crowded = row.cells
        for side, me, other in (("a", a, b), ("b", b, a)):
            free = [tile for tile, values in ahead[me.key].items() if not values["crowded"]]
            theirs = ahead[other.key]
            expected = {
                "outreaches": [tile for tile in free if tile not in theirs],
                "crowds": [tile for tile in free if tile in theirs and theirs[tile]["crowded"]],
            }
            for name, tiles in expected.items():
                assert row.values[f"{side}_{name}"] == ([tiles[0], tiles[-1]] if tiles else None)
            if lead.whose == side:
                assert lead.label == f"{me.name} hits, no reply"
                assert shows(lead, expected["outreaches"])
                mine = worked(fight, lead.working).values
                assert (mine["in_range"], mine["crowded"]) == (True, False)
                assert not at(other, lead.working.fields["distance"])["in_range"]
            else:
                assert not expected["outreaches"]
        if not lead.whose:
            assert lead.label == "Both can hit"
            assert shows(lead, [tile for tile in ahead[a.key] if tile in ahead[b.key]])
        unwieldy = [me for me in (a, b) if at(me, 0)["crowded"]]
        for me, cell in zip(unwieldy, crowded, strict=True):
            assert cell.label == f"{me.name} is crowded"
            assert shows(cell, [tile for tile, x in ahead[me.key].items() if x["crowded"]])
            assert worked(fight, cell.working).values["crowded"]


def check_space(fight):
    sheet, scene = fight.sheet, fight.campaign.scene
    width = {"width": scene.get("width", "10 ft")}
    tight, ranks, allies = {}, {}, {}
    for side, prefix in ((sheet.party, ""), (sheet.foes, "foes_")):
        switches = {name: scene.get(prefix + name, "no") for name in ("drilled", "squeeze")}
        order = [(me, n) for me in side for n in me.numbers if own(fight, me)["marches"] == "yes"]
        places = {}
        if order:
            column = {
                name: [own(fight, me)[figure] for me, _ in order]
                for name, figure in (
                    ("party", "people"),
                    ("party_build", "build"),
                    ("party_slight", "slight"),
                )
            }
            formed = asked(fight, "frontage", width | switches | column)
            fitting = [x for at, x in enumerate(order, 1) if at not in formed["too_wide"]]
            each = [place for place, count in enumerate(formed["ranks"], 1) for _ in range(count)]
            places = {(me.key, n): place for (me, n), place in zip(fitting, each, strict=True)}
        for me in side:
            tight[me.key] = switches
            ranks[me.key] = [places.get((me.key, number)) for number in me.numbers]
            assert [sheet.member(me, number)["rank"] for number in me.numbers] == ranks[me.key]
            cell = sheet.fighter(me).cells[1]
            first, last = ranks[me.key][0], ranks[me.key][-1]
            assert cell.figure == (str(first) if first == last else f"{first}–{last}")
            answer = worked(fight, cell.working)
            if own(fight, me)["marches"] == "yes":
                assert answer.values == formed
        allies |= {me.key: [x for x in side if 1 in ranks[x.key]] for me in side}

    def behind(me, ally, enemy):
        body = own(fight, ally, "build", "slight", "weapon", prefix="ally_")
        texts = own(fight, me, "weapon") | body | own(fight, enemy, "weapon", prefix="enemy_")
        texts |= tight[ally.key] | {"ally": own(fight, ally)["people"]}
        return asked(fight, "second-rank", texts)

    for me in everyone(fight):
        row, past = sheet.fighter(me), behind(me, me, me)
        floor, _, headroom = row.cells
        assert row.values["space"] == past["needed"] - past["gap"]
        assert any(f"At {floor.figure} each" in x.text for x in worked(fight, floor.working).steps)
        ceiling = {"ceiling": scene.get("ceiling", "")}
        room = asked(fight, "headroom", own(fight, me, "height", "weapon") | ceiling)
        assert row.values["fits"] == room["fits"]
        assert ("short" in headroom.note) == (room["fits"] is False)
        answer = worked(fight, headroom.working)
        assert answer.values == room
        assert f"You need {headroom.figure} of headroom" in answer.text

    for a, b, _, row in pairs(fight):
        cells = {cell.label: cell for cell in row.cells}
        gap = worked(fight, cells["Stand apart"].working).values["gap"]
        assert row.values["gap"] == gap == behind(a, a, b)["gap"]
        assert cells["Stand apart"].figure == sheet.given.length(gap)
        for name, label, me, enemy in (
            ("a_past", "Hits from rank\xa02", a, b),
            ("b_past", "Is hit from rank\xa02", b, a),
        ):
            if 2 not in ranks[me.key]:
                assert row.values[name] is None
                continue
            passed = [x.name for x in allies[me.key] if behind(me, x, enemy)["reaches"]]
            assert row.values[name] == passed
            if me is a or 1 in ranks[a.key]:
                cell = cells[label]
                assert worked(fight, cell.working).values["reaches"] == bool(passed)
                assert cell.figure == ("Yes" if passed else "No")
                assert (cell.note == "past anyone") == (
                    me is a and len(passed) == len(allies[a.key])
                )
        if (ranks[a.key][0] or 0) > 2:
            assert cells["Hits from rank\xa02"].note == "not covered"

    for picture in sheet.overview().pictures:
        drawing = Drawing(picture)
        assert drawing.height <= 300
        for circle in drawing.every(Circle):
            assert circle.radius - 0.2 <= circle.x <= drawing.width - circle.radius + 0.2
        facing = all(allies[side[0].key] for side in (sheet.party, sheet.foes))
        strikers = sum(
            ranks[me.key].count(1)
            + ranks[me.key].count(2)
            * any(
                behind(me, ally, enemy)["reaches"]
                for ally, enemy in product(allies[me.key], allies[enemies[0].key])
            )
            for side, enemies in ((sheet.party, sheet.foes), (sheet.foes, sheet.party))
            for me in side
        )
        assert len(drawing.every(Circle, "token")) == (strikers if facing else 0)


CHECKS = {
    "measure": check_measure,
    "clash": check_clash,
    "engagement": check_engagement,
    "touch": check_touch,
    "space": check_space,
}


@pytest.mark.parametrize("ruleset", CHECKS)
@pytest.mark.parametrize("seed", range(20))
def test_a_sheet_agrees_with_its_calculators(ruleset, seed):
    fight = random_fight(ruleset, seed)
    CHECKS[ruleset](fight)
    # A column is headed once, so every row must have the same. Other pairs name who does what.
    headed = [map(fight.sheet.fighter, everyone(fight))]
    if ruleset in ("measure", "space"):
        headed.append(row for *_, row in pairs(fight))
    for rows in headed:
        assert len({tuple(cell.label for cell in row.cells[:3]) for row in rows}) == 1
    for me in everyone(fight):
        assert fight.sheet.summary(me.given, rulesets.figures(ruleset))[0].islower()
        assert fight.sheet.weapon_name(me.given)


@pytest.mark.parametrize("ruleset", CHECKS)
def test_the_example_fight_is_read_whole(ruleset):
    roster = read_roster(rulesets.sheet(ruleset).example, ruleset, None)
    assert not roster.errors
    assert not [x for x in roster.rows if x.doubts or x.remarks or x.fighter.notes]
    fight = Fight(campaign_of(ruleset, roster.fighters))
    assert not fight.unready
    assert not [x.name for x in everyone(fight) if x.given.missing]
    assert fight.sheet.party
    assert fight.sheet.foes
