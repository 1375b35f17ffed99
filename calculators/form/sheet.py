"""What a ruleset tells the fight sheet. The page, the printout and `reach sheet` follow from it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple

from calculators.form.fields import Choice, Field, Length, Switch, Text
from calculators.form.inputs import Inputs
from calculators.form.reading import UnreadableError
from calculators.form.unknown import Ask, UnknownError
from calculators.render import words
from calculators.render.svg import Picture
from rules_py.working import Step, Value

WEAPON_NAME = Text("weapon_name", "Weapon’s name", hint="optional")
PEOPLE_NAME = Text("people_name", "People’s name", hint="optional", folded=True)

_LONGEST_IN_A_CELL = 18


class Combatant(NamedTuple):
    """One entry of the roster, or those of its count to whom the same things have happened."""

    key: int | str
    name: str
    given: Inputs
    """Their name and figures, with the weapon in hand, and the house rules."""
    spares: Sequence[Inputs]
    """The same, with each of their other weapons in hand."""
    strength: int
    numbers: Sequence[int]
    """Those of them who are still in the fight, from 1."""
    modifiers: Mapping[str, int] = MappingProxyType({})
    """For this fight only, by the name of each of the sheet's `modifiers` that is not 0."""
    entry: int = 0
    """The id of their entry in the roster. Several combatants may share one."""
    damage: int = 0
    drawn: int = 0
    """The place among all their weapons of the one in hand. Their usual one is 0."""

    @property
    def brief(self) -> str:
        """Shortens their name to fit in a cell. It may be a plural, so give it no verb."""
        if len(self.name) <= _LONGEST_IN_A_CELL:
            return self.name
        return f"{self.name[: _LONGEST_IN_A_CELL - 2].rstrip()}…"

    def called(self, number: int) -> str:
        return f"{self.name} {number}" if self.strength > 1 else self.name


class Working(NamedTuple):
    """A calculator, filled in."""

    calculator: str
    fighters: Sequence[Inputs]
    """They fill the groups that have a `roster`, in order. A list takes all who are left."""
    fields: Mapping[str, str | words.Exact] = MappingProxyType({})
    """By name. A bare length is in the ruleset's own unit, whichever the reader has chosen.

    The house rules and the sheet's own `fields` are filled in without being named here.
    """
    steps: Sequence[Step] = ()
    """What the sheet adds to the calculator's own."""
    unneeded: Collection[object] = ()
    """The fighters' figures that this answer does not rest on. Any other must be known."""


class Brief(NamedTuple):
    """A pair's cell as the GM's sheet sets it: the words head its column, and figures remain."""

    headings: tuple[str, ...]
    figures: tuple[str, ...] = ()
    """One for each heading. With none, the cell's own words stand across them."""
    note: str = ""
    is_foes: bool = False
    """It is the foe's own and the same against anyone, so it gets one line and no column."""


class Cell(NamedTuple):
    """One figure. Three fit across a phone, so keep each part to a word or two.

    Where all of a foe's rows have the same labels, these head its columns. An empty figure keeps
    a place in a column that does not apply.
    """

    label: str
    figure: str
    note: str = ""
    working: Working | None = None
    moves: bool = False
    """On the GM's sheet, a tap changes the pair's position. Put its working in `questions` too."""
    whose: Literal["", "a", "b"] = ""
    """Which of a pair it favours. It takes their colour, so name them too.

    On a move, it is whom the move pays.
    """
    ask: Ask | None = None
    """It stands in place of a figure that would rest on an unknown one."""
    brief: Brief | None = None
    """For a cell of many words. `reach sheet` and a player's card give those in full."""

    @property
    def headings(self) -> tuple[str, ...]:
        return self.brief.headings if self.brief else (self.label,)


def cell_or_ask(label: str, draw: Callable[[], Cell]) -> Cell:
    """Gives the cell, or one with that label that asks for the first unknown figure it reads."""
    try:
        return draw()
    except UnknownError as unknown:
        return Cell(label, "", ask=unknown.ask)


class Advice(NamedTuple):
    """What is worth doing, in a line under a pair's figures."""

    verdict: str = ""
    text: str = ""
    """With neither, it is still being worked out."""
    working: Working | None = None
    ask: Ask | None = None


class Option(NamedTuple):
    """One thing that a fighter could do now, and their chance to win if they do."""

    title: str
    note: str
    chance: str
    is_best: bool
    does: Literal["", "move", "draw"] = ""
    """What a tap on it records: a change of position, or a draw of their first spare."""


class Row(NamedTuple):
    cells: Sequence[Cell]
    """Any after the third go on a second line, under their own labels."""
    values: Mapping[str, Value] = MappingProxyType({})
    """For `reach sheet --json`."""
    remarks: Sequence[Step] = ()
    """Always shown, so only for what the GM must not miss."""
    questions: Sequence[tuple[str, Working]] = ()
    """Worked out only on asking."""
    advice: Advice | None = None


class Reordering(NamedTuple):
    """A better marching order for the party."""

    verdict: str
    """Such as "All 5 could."."""
    how: str
    entries: Sequence[int]
    """Each `Combatant.entry` of the party, front first. With none, there is nothing to apply."""


class Overview(NamedTuple):
    sentence: str = ""
    pictures: Sequence[Picture] = ()
    cells: Sequence[Cell] = ()
    reordering: Reordering | None = None
    values: Mapping[str, Value | Mapping[str, Value]] = MappingProxyType({})
    """For the top level of `reach sheet --json`."""


class Positions(NamedTuple):
    """The two states of a pair, as they follow "are"."""

    apart: str
    near: str


class Modifier(NamedTuple):
    """A number that the GM adds to one fighter's rolls, for one fight."""

    name: str
    """Tables store it."""
    words: str
    """As they follow "+2"."""
    example: str


def _is_exact(worded: str, given: Inputs, field: Length) -> bool:
    """Tells whether these words read back as the field's value, which rounded ones do not."""
    try:
        return bool(field.read(worded, given.unit).value == given[field])
    except UnreadableError:
        return False


def shown(given: Inputs, field: Field[Any]) -> str:
    """Words a figure as a reader would say it."""
    if field.number:
        value, kind = given[field], field.number.kind
        if isinstance(field, Length):
            worded = field.shown_unit(given.unit).worded(value, field.unit)
            return worded if _is_exact(worded, given, field) else given.canonical(field)
        if kind == "modifier":
            return words.signed(value)
        return f"d{value}" if kind == "die" else words.number(value)
    if isinstance(field, Choice):
        return field.options[given[field]].rstrip("…")
    if isinstance(field, Length) and given.text(field).strip():
        return field.name_in(given.text(field)) or given.length(given[field], field.unit)
    return given.canonical(field)


def _figure_cell(given: Inputs, field: Field[Any]) -> Cell:
    return Cell(field.label, shown(given, field) or "none")


class Sheet:
    """One fight. A ruleset's `sheet.py` sets `SHEET` to a subclass, and overrides what it has."""

    weapon: ClassVar[Sequence[Field[Any]]] = ()
    """The figures that belong to a weapon and not to its wielder, the main one first."""
    people: ClassVar[Sequence[Field[Any]]] = ()
    """The figures that a whole people shares, the main one first."""
    synonyms: ClassVar[Mapping[str, Field[Any]]] = {}
    """Other names that a pasted roster may give a figure."""
    natural: ClassVar[Field[Any] | None] = None
    """The switch that a roster turns on by naming teeth, claws or fists as the weapon."""
    signed: ClassVar[Field[Any] | None] = None
    """The figure that a roster means by the +3 of "maul +3" or "attack +3"."""
    scores: ClassVar[Collection[str]] = ()
    """Those of `synonyms` that a roster may give as a score, with its bonus in brackets."""
    unlabelled: ClassVar[Collection[Field[Any]]] = ()
    """The figures that a word alone stands for, where it would fit several."""
    passage_words: ClassVar[Mapping[str, Field[Any]]] = {}
    """The sheet's own field that a roster means by "wide", "width", "high" or "ceiling"."""
    nouns: ClassVar[Mapping[Field[Any], str]] = {}
    """How a question ends, as in "Pip’s Force?", where the label in lower case will not do."""
    nouns_of_a_kind: ClassVar[Mapping[Field[Any], str]] = {}
    """The same, where it names the weapon or the people, as in "Glaive’s length?"."""
    handy: ClassVar[Mapping[Field[Any], Sequence[str]]] = {}
    """Values to tap when asked for a figure that has no options of its own."""
    for_the_rest: ClassVar[Mapping[Field[Any], tuple[str, str]]] = {}
    """A label and a value, with which one tap gives a figure to everyone who lacks it."""
    which_reading: ClassVar[str] = "Which way is {} meant?"
    fields: ClassVar[Sequence[Field[Any]]] = ()
    """What the GM changes during play, such as a passage's width. Each encounter has its own."""
    lasting: ClassVar[Sequence[Field[Any]]] = ()
    """Those of `fields` that all encounters share."""
    modifiers: ClassVar[Sequence[Modifier]] = ()
    outnumbered: ClassVar[Modifier | None] = None
    """Once the GM applies it to someone, its total follows `outnumbering`."""
    hit_points: ClassVar[Field[int] | None] = None
    """Given this figure, the sheet records wounds."""
    corner: ClassVar[str] = ""
    """Heads the names in each foe's card, as "On a d20" does."""
    overview_title: ClassVar[str] = ""
    """Given one, the overview is folded away under it."""
    repeats_roster: ClassVar[bool] = False
    """Whether `fighter` adds nothing to the pairs and the roster. A fight then goes without."""
    positions: ClassVar[Positions | None] = None
    marches: ClassVar[bool] = False
    """Whether the order of the roster matters. Each side's is then shown."""
    example: ClassVar[str] = ""
    """A small fight, as a roster to paste. With none, the empty table offers no example."""

    def __init__(
        self, given: Inputs, party: Sequence[Combatant], foes: Sequence[Combatant]
    ) -> None:
        self.given = given
        """`fields`, and the house rules."""
        self.party, self.foes = party, foes
        self.alone = False
        """On a player's card, which knows nothing of who stands beside them."""

    @classmethod
    def weapon_name(cls, saved: Inputs) -> str:
        """Names a weapon that the GM has not named."""
        return shown(saved, cls.weapon[0]) if cls.weapon else ""

    @classmethod
    def evident(cls, weapon: Mapping[str, str]) -> Mapping[Field[Any], str]:
        """Gives the missing figures that a pasted weapon's other figures leave in no doubt."""
        return {}

    @classmethod
    def needed(cls, given: Mapping[str, str]) -> Sequence[Field[Any]]:
        """Lists the figures that are unknown until they are given. Any other takes its default."""
        return cls.weapon[:1]

    @classmethod
    def all_modifiers(cls) -> Sequence[Modifier]:
        return (*cls.modifiers, cls.outnumbered) if cls.outnumbered else cls.modifiers

    @classmethod
    def noun(cls, field: Field[Any]) -> str:
        """Gives the last words of "Pip’s height?"."""
        return cls.nouns.get(field, field.label.lower())

    @classmethod
    def familiar(cls, field: Field[Any], text: str) -> str:
        """Gives what stands beside one of the `handy` values, to help the GM pick."""
        return ""

    @classmethod
    def readings(cls, field: Field[Any], text: str) -> Mapping[str, str]:
        """Gives, by label, what a roster's text may mean if other games write it otherwise."""
        return {}

    @classmethod
    def is_in_doubt(cls, field: Field[Any], text: str, words: Collection[str]) -> bool:
        """Tells whether to ask between `readings`, given all the roster's words in lower case."""
        return True

    @classmethod
    def summary(cls, saved: Inputs, figures: Sequence[Field[Any]]) -> str:
        """Writes a fighter's line in the roster: results, and no figure that does not apply."""
        parts = (
            field.label if isinstance(field, Switch) else f"{field.label} {shown(saved, field)}"
            for field in figures
            if saved.matters(field) and saved[field] not in (None, False)
        )
        return words.capital(" · ".join(parts))

    def glance(self, me: Combatant) -> str:
        """Gives the one figure that stands beside their weapon's name, such as "AC 14"."""
        return ""

    def fighter(self, me: Combatant) -> Row:
        """Gives one fighter's row. By default it shows their figures as they were given."""
        given = me.given
        own = (x for x in given.fields if not (x.house or isinstance(x, Text)) and given.matters(x))
        return Row([cell_or_ask(x.label, partial(_figure_cell, given, x)) for x in own])

    def member(self, me: Combatant, number: int) -> Mapping[str, Value]:
        """Gives the values that differ among those of one entry."""
        return {}

    def pair(self, a: Combatant, b: Combatant, *, near: bool) -> Row:
        """Gives the row for two opponents. `near` says which of the `positions` they are in."""
        return Row(())

    def options(self, a: Combatant, b: Combatant, me: Combatant, *, near: bool) -> Sequence[Option]:
        """Lists what `me`, who is one of that pair, could do now."""
        return ()

    @classmethod
    def outnumbering(cls, opponents: int) -> int:
        """Gives the bonus against someone who has this many near."""
        return 0

    def surrounded(self, name: str, opponents: Sequence[str]) -> Sequence[Step]:
        """Says what to point out about someone who has these opponents near."""
        return ()

    def overview(self) -> Overview:
        """Gives what the sheet says of the fight as a whole."""
        return Overview()
