"""The house rules among some inputs: in words, and as a link must carry them."""

from collections.abc import Sequence
from typing import Any

from calculators.form.fields import Choice, Field, Switch
from calculators.form.inputs import Inputs
from calculators.form.sheet import shown
from calculators.form.units import UNIT
from rules_py.working import Step


def as_written(field: Field[Any], given: Inputs | None = None) -> str:
    """Words a field's published value as a reader would say it. `given` supplies their unit."""
    written = Inputs([field], {})
    written.unit = given.unit if given else None
    return shown(written, field)


def named(given: Inputs, field: Field[Any]) -> str:
    """Names a house rule that is changed: "Shorter weapon −4", or "Ties to the shover"."""
    name, value = field.short or field.label, shown(given, field)
    if isinstance(field, Switch):
        return field.short or f"{name}: {value}"
    return f"{name} {value.lower() if isinstance(field, Choice) else value}"


def each_named(given: Inputs) -> list[str]:
    return [named(given, field) for field in given.house_rules]


def in_few_words(given: Inputs, most_letters: int = 1000) -> str:
    """Lists the changed house rules: "Shorter weapon −4 · Cramped die d2"."""
    names = each_named(given)
    count = len(names)
    while count > 1 and len(" · ".join(names[:count])) > most_letters:
        count -= 1
    more = [f"{len(names) - count} more"] if count < len(names) else []
    return " · ".join([*names[:count], *more])


def number_steps(given: Inputs) -> list[Step]:
    """Gives steps for the changed numbers, so that no answer under one goes unmarked."""
    return [
        Step(f"{x.label}: {shown(given, x)}. As written: {as_written(x, given)}.", x.rule, "house")
        for x in given.house_rules
        if x.number
    ]


def to_carry(given: Inputs) -> list[Field[Any]]:
    """Picks a link's house fields. It needs at least one, which makes the rest as written."""
    house = [field for field in given.fields if field.house]
    faulty = given.errors_by_field()
    needed = [x for x in house if not x.number or x in given.house_rules or x.name in faulty]
    return needed or house[:1]


def as_published(
    fields: Sequence[Field[Any]], link: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Pins a link to the published rules, so that an example opens as its page shows it."""
    rules = [field for field in fields if field.house and field is not UNIT]
    return [*link, *((x.name, x.default) for x in rules[:1] if x.name not in dict(link))]
