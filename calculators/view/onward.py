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
from calculators.form.inputs import Inputs, Texts, group_by_name
from calculators.form.sheet import WEAPON_NAME
from calculators.form.units import UNIT

Pair = tuple[str, str]
Passing = Mapping[str, Mapping[str, str]]
"""By a fighter's number in the link, the figures that came with them."""

_HOUSE = "house"
_SPARE = "spare."
_NUMBERS = tuple("123456789")
"""Those that a link's fighters may have."""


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


def _by_owner(link: Iterable[Pair]) -> tuple[list[Pair], dict[str, list[Pair]]]:
    """Sorts a link into plain fields, and the figures of each fighter and of the house."""
    plain: list[Pair] = []
    owned: dict[str, list[Pair]] = {}
    for name, text in link:
        owner, dot, figure = name.partition(".")
        if dot and (owner == _HOUSE or owner.isdecimal()):
            owned.setdefault(owner, []).append((figure, text))
        else:
            plain.append((name, text))
    return plain, owned


class _Sent:
    """The figures that a link gives for one fighter, or for their spare."""

    def __init__(self, ruleset: str, rules: Texts, figures: Iterable[Pair]) -> None:
        fields = (NAME, WEAPON_NAME, *rulesets.figures(ruleset), UNIT, *rulesets.switches(ruleset))
        self.named = group_by_name(figures)
        self.given = Inputs(fields, {**rules, **self.named})

    def fill(self, wanted: Wanted) -> dict[str, str]:
        """Gives text for these fields. One whose figure was not sent keeps its own default."""
        sent = {
            field: figure
            for field, figure in wanted.items()
            if not isinstance(figure, Field) or figure.name in self.named
        }
        return figures_as_text(self.given, sent)

    def lengths(self) -> dict[str, str]:
        """Gives each length with its unit, as the reader may choose another here."""
        sent = (x for x in self.given.fields if isinstance(x, Length) and x.name in self.named)
        return {x.name: self.given.canonical(x) for x in sent}


def unpacked(calculator: Calculator, link: Iterable[Pair]) -> tuple[list[Pair], Passing]:
    """Turns a link's figures into this calculator's fields, and gives those to pass on."""
    pairs, owned = _by_owner(link)
    if not owned:
        return pairs, {}
    ruleset, rules = calculator.ruleset, group_by_name(owned.pop(_HOUSE, ()))
    unused = {x.name for x in (UNIT, *rulesets.switches(ruleset)) if x not in calculator.fields}
    pairs += [(name, x) for name, texts in rules.items() if name not in unused for x in texts]

    groups, passing = [group for group in calculator.groups if group.roster], {}
    for owner, figures in sorted(owned.items()):
        of_spare = [(x.removeprefix(_SPARE), text) for x, text in figures if x.startswith(_SPARE)]
        their_own = [(x, text) for x, text in figures if not x.startswith(_SPARE)]
        fighter, spare = _Sent(ruleset, rules, their_own), _Sent(ruleset, rules, of_spare)
        if fighter.given.errors or spare.given.errors or owner not in _NUMBERS:
            # What cannot be read stays in the link, so that the form points it out.
            pairs += [(f"{owner}.{name}", text) for name, text in figures]
            continue
        number = int(owner)
        if groups and groups[-1].repeats and number >= len(groups):  # They are a row of the list.
            row = {field.name: field.default for field in groups[-1].fields}
            pairs += (row | fighter.fill(groups[-1].roster)).items()
            continue
        passing[owner] = dict(figures) | fighter.lengths()
        if number <= len(groups):
            pairs += fighter.fill(groups[number - 1].roster).items()
            pairs += spare.fill(groups[number - 1].spare).items()
    return pairs, passing
