"""Links that carry fighters from one calculator to another of its ruleset.

A link names each figure as the roster does: `1.skill` is the first fighter's, and `house.base` a
house rule. The calculator that opens takes what it has fields for, so neither loads the other.
It passes the rest on, so that a weapon, a spare (`1.spare.weapon`) or hit points outlast a visit.
"""

from collections.abc import Iterable, Iterator, Mapping

from calculators import rulesets
from calculators.form import house
from calculators.form.declaration import Calculator, Group, Onward, Wanted, figures_as_text
from calculators.form.editing import Roster
from calculators.form.fields import NAME, Field, Length, Text
from calculators.form.inputs import Inputs, group_by_name
from calculators.form.sheet import WEAPON_NAME
from calculators.form.units import UNIT

Pair = tuple[str, str]
Passing = Mapping[str, Mapping[str, str]]
"""By a fighter's number in the link, the figures that came with them."""

_HOUSE = "house"
_SPARE = "spare."


def _figures_in_group(group: Group, given: Inputs) -> Iterator[Pair]:
    """Gives a fighter as this calculator has them. A figure that does not apply has no text."""
    for field, figure in group.roster.items():
        if isinstance(figure, Field):
            yield figure.name, given.text(field) if given.matters(field) else ""
    has_spare = group.spare and not given.is_default(next(iter(group.spare)))
    for field, figure in group.spare.items():
        if isinstance(figure, Field):
            applies = has_spare and given.matters(field)
            yield _SPARE + figure.name, given.text(field) if applies else ""


def carried(
    link: Onward, calculator: Calculator, given: Inputs, rules: Mapping[str, str], passing: Passing
) -> dict[str, str]:
    """Fills an onward link from faultless inputs. `rules` has those that are no field here."""
    groups = [group for group in calculator.groups if group.roster]
    places = range(len(groups)) if link.fighters is None else link.fighters
    texts: dict[str, str] = {}
    for number, place in enumerate(places, 1):
        figures = dict(passing.get(str(place + 1), {}))
        if place < len(groups):
            figures.update(_figures_in_group(groups[place], given))
        texts |= {f"{number}.{name}": text for name, text in figures.items()}
    for field in house.to_carry(given):
        text = given.canonical(field) if field.number else given.text(field)
        texts[f"{_HOUSE}.{field.name}"] = text
    other_rules = rulesets.switches(calculator.ruleset) if rules else ()
    for field in other_rules:
        if field not in given.fields and rules.get(field.name, field.default) != field.default:
            texts[f"{_HOUSE}.{field.name}"] = rules[field.name]
    if link.carry:
        texts |= link.carry(given)
    # A fighter's figure, whose name starts with their number, is left out if it is empty.
    return {name: text for name, text in texts.items() if text or not name[0].isdecimal()}


def of_saved(calculator: Calculator, roster: Roster, filled: Mapping[str, int]) -> Passing:
    """Gives all that is known of the saved fighters in `filled`, which is by group's place."""
    # These have no default, so a figure that nobody has given comes back empty.
    figures = (WEAPON_NAME, *rulesets.figures(calculator.ruleset))
    held: Wanted = {Text(x.name, x.label): x for x in figures}
    spare: Wanted = {
        Text(_SPARE + x.name, x.label): x for x in rulesets.spare_figures(calculator.ruleset)
    }
    places = (str(place) for place, group in enumerate(calculator.groups) if group.roster)
    return {
        str(number): roster.fill(filled[place], held) | roster.fill_spare(filled[place], spare)
        for number, place in enumerate(places, 1)
        if place in filled
    }


def rules_in(link: Iterable[Pair]) -> dict[str, str] | None:
    """Finds the house rules in an onward link."""
    rules = {}
    for name, text in link:
        owner, _, rule = name.partition(".")
        if owner == _HOUSE and rule:
            rules[rule] = text
    return rules or None


def _filled(figures: Wanted, saved: Inputs, named: Mapping[str, object]) -> dict[str, str]:
    """Fills fields from a link's figures. One that it leaves out keeps the default here."""
    wanted = {
        field: figure
        for field, figure in figures.items()
        if not isinstance(figure, Field) or figure.name in named
    }
    return figures_as_text(saved, wanted)


def unpacked(calculator: Calculator, link: Iterable[Pair]) -> tuple[list[Pair], Passing]:
    """Turns a link's figures into this calculator's fields, and gives those to pass on."""
    passing: dict[str, dict[str, str]] = {}
    pairs: list[Pair] = []
    owners: dict[str, list[Pair]] = {}
    for name, text in link:
        owner, dot, figure = name.partition(".")
        if dot and (owner == _HOUSE or owner.isdecimal()):
            owners.setdefault(owner, []).append((figure, text))
        else:
            pairs.append((name, text))
    if not owners:
        return pairs, passing

    switches = (UNIT, *rulesets.switches(calculator.ruleset))
    rules = group_by_name(owners.pop(_HOUSE, ()))
    unused = {x.name for x in switches if x not in calculator.fields}
    pairs += [(name, x) for name, texts in rules.items() if name not in unused for x in texts]

    fields = (NAME, WEAPON_NAME, *rulesets.figures(calculator.ruleset), *switches)
    groups = [group for group in calculator.groups if group.roster]
    for owner, figures in sorted(owners.items()):
        named = group_by_name(x for x in figures if not x[0].startswith(_SPARE))
        of_spare = group_by_name(
            (name.removeprefix(_SPARE), text) for name, text in figures if name.startswith(_SPARE)
        )
        saved, spare = Inputs(fields, rules | named), Inputs(fields, rules | of_spare)
        if saved.errors or spare.errors or owner not in list("123456789"):
            # What cannot be read stays in the link, so that the form points it out.
            pairs += [(f"{owner}.{name}", text) for name, text in figures]
        elif groups and groups[-1].repeats and int(owner) >= len(groups):
            row = {field.name: field.default for field in groups[-1].fields}
            pairs += (row | _filled(groups[-1].roster, saved, named)).items()
        else:
            # A length takes its unit along, as the reader may choose another here.
            lengths = (x for x in fields if isinstance(x, Length) and x.name in named)
            passing[owner] = dict(figures) | {x.name: saved.canonical(x) for x in lengths}
            if int(owner) <= len(groups):
                group = groups[int(owner) - 1]
                pairs += _filled(group.roster, saved, named).items()
                pairs += _filled(group.spare, spare, of_spare).items()
    return pairs, passing
