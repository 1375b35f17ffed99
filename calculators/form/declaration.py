"""What a calculator is. Its form, page, link and command all follow from one of these."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from calculators.form import house
from calculators.form.fields import Field, Length
from calculators.form.inputs import Inputs, Texts, UndeclaredError, group_by_name
from calculators.form.reading.names import suggestion
from calculators.form.sheet import Cell, Working
from calculators.form.slow import UnfinishedError
from calculators.form.unknown import UnknownError
from calculators.render.scales import Bar
from calculators.render.svg import Picture
from rules_py.rulebook import RULESETS
from rules_py.working import BASES, Answer, Step


class Grid(NamedTuple):
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Ranked(NamedTuple):
    """A bar, and the calculator that it opens."""

    bar: Bar
    calculator: str
    fields: Sequence[tuple[str, str]]
    opens: str = ""
    """What it opens, where that has another figure than the bar."""


class Ranking(NamedTuple):
    caption: str
    rows: Sequence[Ranked]


class Result(NamedTuple):
    answer: Answer
    grids: Sequence[Grid] = ()
    pictures: Sequence[Picture] = ()
    """The first leads the page, so keep it short and of one height. The rest are in the working."""
    key_figures: Sequence[Cell] = ()
    """Two to four, shown large. With none, the sentence is."""
    ranking: Ranking | None = None
    caveat: str = ""
    """What a reader must not miss, and the key figures leave out. They hide the sentence."""


class DeclarationError(Exception):
    """An author's mistake. The message says where it is and what to do, so needs no traceback."""


def unknown_rule(rule: str) -> str:
    """Says what is wrong with an id such as "measure/close", if anything is."""
    key, _, anchor = rule.partition("/")
    if key in RULESETS and anchor in RULESETS[key].rules:
        return ""
    ids = [f"{key}/{anchor}" for key, ruleset in RULESETS.items() for anchor in ruleset.rules]
    return f"{rule!r} is not in rules_py/rulebook.py. {suggestion(rule, ids)}".strip()


def _result_fault(result: object) -> str:
    if not (isinstance(result, Result) and isinstance(result.answer, Answer)):
        return "must return Result(Answer(text, values, steps)) from solve."
    for step in result.answer.steps:
        if not isinstance(step, Step):
            return f"has a {type(step).__name__} among its steps. Use Step, or .step()."
        if fault := unknown_rule(step.rule):
            return f"has a step whose rule {fault}"
        if step.basis not in BASES:
            return f"has the basis {step.basis!r}. Use {', '.join(map(repr, BASES))}."
    return ""


class ConflictError(ValueError):
    """Raised by a calculator when fields that are each valid do not go together."""

    def __init__(self, field: Field[Any], message: str) -> None:
        super().__init__(message)
        self.field = field


Figure = Field[Any] | Callable[[Inputs], str]
"""Where a saved fighter keeps a value, or how to work it out from their figures."""

Wanted = Mapping[Field[Any], Figure]


def figures_as_text(
    saved: Inputs, wanted: Wanted, needed: Collection[Field[Any]] = ()
) -> dict[str, str]:
    """Gives a saved fighter as text for a calculator's fields.

    For an unknown figure a field keeps its example value, unless it is among the `needed`.
    """
    texts = {}
    for field, figure in wanted.items():
        try:
            text = saved.canonical(figure) if isinstance(figure, Field) else figure(saved)
        except UnknownError:
            if field in needed:
                raise
            text = field.default
        texts[field.name] = text
    return texts


F = TypeVar("F", bound=Field[Any])


def folded(field: F) -> F:
    """Copies a field so that one calculator folds it away, while the roster still shows it."""
    tucked = copy(field)
    tucked.folded = True
    return tucked


class Group(NamedTuple):
    title: str
    fields: Sequence[Field[Any]]
    roster: Wanted = MappingProxyType({})
    """How a saved fighter fills these fields."""
    repeats: bool = False
    """A list, with a row of these fields for each entry. The first field's picks add rows."""
    only_with: Field[bool] | None = None
    """For a list: the saved figure that says whether a fighter belongs in it."""
    spare: Wanted = MappingProxyType({})
    """How a saved fighter's first spare weapon fills more. Its bonus is over the one in hand's."""


class Onward(NamedTuple):
    """A link to another calculator, which opens on the same situation."""

    label: str
    calculator: str
    carry: Callable[[Inputs], Mapping[str, str]] | None = None
    """Text for that calculator's fields, beyond the fighters and the house rules.

    It may also overrule a fighter's figure, such as "1.hp", or leave it out by giving no text.
    """
    fighters: Sequence[int] | None = None
    """Which of the groups that have a `roster` go along, in order, from 0. All, if not given.

    A place past the last group is a fighter who came by a link, and is only passing through.
    """


class Calculator(NamedTuple):
    title: str
    question: str
    rule: str
    """The rule that it works out, such as "measure/close"."""
    groups: Sequence[Group]
    solve: Callable[[Inputs], Result]
    example: Texts = MappingProxyType({})
    """A list's rows when none are given."""
    see_also: Sequence[tuple[str, str] | Onward] = ()
    """Links under the answer, as (label, "ruleset/anchor" or a calculator's name)."""
    on_tile: Callable[[int, int], Mapping[str, str]] | None = None
    """Text for fields when a picture's tile is tapped, counted right and down from the middle."""
    more: str = "More"
    """What to call the row that holds the `folded` fields."""
    evident: Callable[[Texts], Texts] | None = None
    """Text for fields that were not given, where the others make their default absurd."""

    @property
    def ruleset(self) -> str:
        return self.rule.partition("/")[0]

    @property
    def fields(self) -> list[Field[Any]]:
        return [field for group in self.groups for field in group.fields]

    @property
    def columns(self) -> list[Field[Any]]:
        return [field for group in self.groups if group.repeats for field in group.fields]

    def read(self, texts: Texts) -> Inputs:
        evident = self.evident(texts) if self.evident else {}
        return Inputs(self.fields, {**self.example, **evident, **texts}, self.columns)

    def texts_for(self, working: Working, scene: Inputs) -> dict[str, list[str]]:
        """Fills the fields behind a sheet's figure. `scene` has its own and the house rules."""
        fields, fighters = {x.name: x for x in self.fields}, list(working.fighters)
        shared = {x.name: [scene.canonical(x)] for x in self.fields if x in scene.fields}
        rules = Inputs([x for x in self.fields if x.house and x.name in shared], shared)
        unneeded = {x.name for x in rules.fields} - {x.name for x in house.to_carry(rules)}
        texts = {name: text for name, text in shared.items() if name not in unneeded}
        for group in self.groups:
            needed = [
                field
                for field, figure in group.roster.items()
                if field.name not in working.fields and figure not in working.unneeded
            ]
            while group.roster and fighters:
                for name, text in figures_as_text(fighters.pop(0), group.roster, needed).items():
                    texts.setdefault(name, []).append(text)
                if not group.repeats:
                    break
        for name, value in working.fields.items():
            if name not in fields:
                fault = f"A Working gives {name!r}, which is no field of {self.title}."
                raise DeclarationError(f"{fault} {suggestion(name, fields)}".strip())
            field, text = fields[name], str(value)
            texts[name] = [field.with_unit(text, None) if isinstance(field, Length) else text]
        return texts

    def run(self, texts: Texts) -> tuple[Inputs, Result | None]:
        """Reads the texts and answers. The result is None on an error, or if work was put by."""
        given = self.read(texts)
        if given.errors:
            return given, None
        try:
            result = self.solve(given)
        except ConflictError as conflict:
            given.errors[conflict.field.name, 0] = str(conflict)
            return given, None
        except UnfinishedError:
            return given, None
        except UndeclaredError as error:
            raise DeclarationError(
                f"{self.title} reads {error}, which is in none of its groups."
            ) from None
        if fault := _result_fault(result):
            raise DeclarationError(f"{self.title} {fault}")
        if changed := house.number_steps(given):
            answer = result.answer._replace(steps=[*result.answer.steps, *changed])
            result = result._replace(answer=answer)
        return given, result

    def run_pairs(self, pairs: Iterable[tuple[str, str]]) -> tuple[Inputs, Result | None]:
        return self.run(group_by_name(pairs))
