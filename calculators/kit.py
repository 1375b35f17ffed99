"""The one import that a ruleset's author needs, beside their own rules."""

from calculators.form.card import Character, Face, Fact, Line, known_facts
from calculators.form.declaration import (
    Calculator,
    ConflictError,
    Figure,
    Grid,
    Group,
    Onward,
    Ranked,
    Ranking,
    Result,
    folded,
)
from calculators.form.effects import Effect, Rules
from calculators.form.fields import (
    NAME,
    Choice,
    Field,
    Filled,
    Length,
    Level,
    Reading,
    Rewording,
    Switch,
    Text,
    Whole,
    name_field,
    number_field,
)
from calculators.form.house import to_carry
from calculators.form.inputs import Inputs
from calculators.form.own import MOST_OWN, Entries, listed_as
from calculators.form.reading import UnreadableError
from calculators.form.reading.lengths import FEET, METRES, Unit
from calculators.form.reading.names import quoted
from calculators.form.rounds import Round, Shown
from calculators.form.sheet import (
    WEAPON_NAME,
    Advice,
    Brief,
    Cell,
    Combatant,
    Modifier,
    Option,
    Overview,
    Positions,
    Reordering,
    Row,
    Sheet,
    Working,
    cell_or_ask,
)
from calculators.form.slow import UnfinishedError, afterwards, slowly
from calculators.form.units import UNIT
from calculators.form.unknown import UnknownError, if_known
from calculators.render import people, svg, words
from calculators.render.markdown import table
from calculators.render.markup import Child, Html, el
from calculators.render.odds import chance_bar, odds_chart
from calculators.render.scales import Bar, points
from calculators.render.svg import Picture
from calculators.render.who import Who
from rules_py.working import Answer, Ruling, Step, Value

__all__ = [
    "FEET",
    "METRES",
    "MOST_OWN",
    "NAME",
    "UNIT",
    "WEAPON_NAME",
    "Advice",
    "Answer",
    "Bar",
    "Brief",
    "Calculator",
    "Cell",
    "Character",
    "Child",
    "Choice",
    "Combatant",
    "ConflictError",
    "Effect",
    "Entries",
    "Face",
    "Fact",
    "Field",
    "Figure",
    "Filled",
    "Grid",
    "Group",
    "Html",
    "Inputs",
    "Length",
    "Level",
    "Line",
    "Modifier",
    "Onward",
    "Option",
    "Overview",
    "Picture",
    "Positions",
    "Ranked",
    "Ranking",
    "Reading",
    "Reordering",
    "Result",
    "Rewording",
    "Round",
    "Row",
    "Rules",
    "Ruling",
    "Sheet",
    "Shown",
    "Step",
    "Switch",
    "Text",
    "UnfinishedError",
    "Unit",
    "UnknownError",
    "UnreadableError",
    "Value",
    "Who",
    "Whole",
    "Working",
    "afterwards",
    "cell_or_ask",
    "chance_bar",
    "el",
    "folded",
    "if_known",
    "known_facts",
    "listed_as",
    "name_field",
    "number_field",
    "odds_chart",
    "people",
    "points",
    "quoted",
    "slowly",
    "svg",
    "table",
    "to_carry",
    "words",
]
