"""A pasted roster: its rows as the GM has checked them, the GM's taps, and taking it in.

Import it through `imports.reviewing`, as it comes in the reader's pack.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any
from zlib import crc32

from calculators import rulesets
from calculators.fighter import COUNT, MOST_ALIKE, SIDE, Fighter, LimitError, Newcomer
from calculators.form.own import MOST_REMEMBERED
from calculators.form.reading.lengths import Unit
from calculators.render import words
from calculators.roster_text import Doubt, Roster, Row, read_roster
from calculators.table.page.forms.arrival import ArrivalForm
from calculators.table.page.window import Window
from calculators.table.state import differences, newcomers
from calculators.table.state.changes import Change
from calculators.table.state.model import COLUMN, Campaign

Pairs = tuple[tuple[str, str], ...]

MOST_DRAFTS = 30
"""At most this many drafts are shown at a time."""

# Beside its boxes, a row's record has these.
IS, SAME_AS, OTHERS, CHOSEN = "is", "same as", "others", "chosen "
RIGHT, LEFT_OUT = "right", "left out"
# Beside the rows' records, the screen's `checks` has these.
COLUMNS, HEADINGS = "columns", "headings"

_TOTAL = "total"
"""The name of the choice between reinforcements and a new count."""
_ADDED = Doubt("Who else does this text describe?")


@dataclass
class Arrival:
    key: int
    row: Row
    told: dict[str, str]
    form: ArrivalForm
    new: Newcomer
    doubts: list[Doubt]
    """The doubts that only the GM's look at the row can settle."""
    choices: list[Doubt] = field(default_factory=list)
    """The doubts for which the GM must pick one reading."""
    known: Fighter | None = None
    has_side: bool = True

    def chosen(self, doubt: Doubt) -> str:
        label = self.told.get(CHOSEN + doubt.field, "")
        return label if label in doubt.choices else ""

    @property
    def is_mended(self) -> bool:
        return any(self.told[x.name].strip() for x in self.form.fields if x.name in self.told)

    @property
    def is_left_out(self) -> bool:
        """What the GM has typed in is never dropped without their word."""
        is_wanted = self.is_mended or (self.new.name and not self.row.is_left_out)
        return self.told.get(IS, RIGHT if is_wanted else LEFT_OUT) == LEFT_OUT

    @property
    def lacks(self) -> str:
        """What must be given before the row can be right."""
        if self.is_left_out:
            return ""
        if self.form.has_mistake:
            return "Mend the marked field"
        if not self.new.name:
            return "Give the name"
        if any(not self.chosen(x) for x in self.choices):
            return "Pick one of the answers"
        is_uncounted = any(x.is_required and x.field not in self.told for x in self.doubts)
        return "Give the count" if is_uncounted else ""

    @property
    def is_draft(self) -> bool:
        """Whether it is shown for checking. One that has been typed in stays open."""
        return bool(self.lacks or (self.doubts and IS not in self.told))

    @property
    def is_unchecked(self) -> bool:
        """Whether the GM has still to check the row. Mending it counts as checking it."""
        return bool(self.lacks) or (self.is_draft and not self.is_mended)


@dataclass
class Reviewed:
    roster: Roster
    arrivals: Sequence[Arrival]

    @property
    def coming(self) -> list[Arrival]:
        return [x for x in self.arrivals if x.new.name and not x.is_left_out]

    @property
    def drafts(self) -> list[Arrival]:
        """Gives the drafts that are on show."""
        return [x for x in self.arrivals if x.is_draft][:MOST_DRAFTS]


@lru_cache(maxsize=2)  # Most taps in the preview leave the text as it was.
def _read(
    text: str,
    ruleset: str,
    unit: Unit | None,
    own: Pairs,
    columns: Pairs,
    headings: tuple[str, ...],
) -> Roster:
    return read_roster(text, ruleset, unit, own, dict(columns), headings)


def columns_told(window: Window) -> dict[str, str]:
    """What each unknown column is, by the GM's word now or on an earlier night."""
    earlier = {
        x.removeprefix(COLUMN): y.get("is", "")
        for x, y in window.campaign.answers.items()
        if x.startswith(COLUMN)
    }
    return earlier | window.screen.checks.get(COLUMNS, {})


def _keyed(rows: Sequence[Row], checks: dict[str, dict[str, str]]) -> Iterator[tuple[int, Row]]:
    """Gives each row a key made from its own text, so that it survives an edit elsewhere."""
    seen = Counter[str]()
    for row in rows:
        seen[row.source] += 1
        key = crc32(f"{seen[row.source]} {row.source}".encode())
        yield key, row
        blank = Newcomer("", row.fighter.side, row.fighter.group, passage=row.fighter.passage)
        sides = [x for x in row.doubts if x.field == SIDE.name and x.choices]
        for other in range(int(checks.get(str(key), {}).get(OTHERS, 0))):
            yield (
                key + other + 1,
                row._replace(
                    fighter=blank,
                    doubts=[_ADDED, *sides],
                    remarks=(),
                    is_counted=False,
                    is_added=True,
                ),
            )


def _as_before(campaign: Campaign, new: Newcomer, doubt: Doubt) -> str:
    """The reading that somebody of this name already has, if there is only one such."""
    namesakes = [x for x in campaign.roster if x.name.casefold() == new.name.casefold()]
    had = {
        campaign.side_of(x) if doubt.field == SIDE.name else x.figures.get(doubt.field)
        for x in namesakes
    }
    return next((label for label, text in doubt.choices.items() if had == {text}), "")


Topic = tuple[str, int]
"""What one choice settles: a side for the rest of its section, and any other for the whole text."""


def _topic(row: Row, doubt: Doubt) -> Topic:
    return doubt.field, row.section if doubt.field == SIDE.name else 0


def _arrival(
    campaign: Campaign, key: int, row: Row, told: dict[str, str], asked: Mapping[Topic, str]
) -> Arrival:
    """`asked` has the choices that rows above put to the GM, with any answer."""
    choices, picked = [], {}
    for doubt in (x for x in row.doubts if x.choices):
        own, before = told.get(CHOSEN + doubt.field, ""), _as_before(campaign, row.fighter, doubt)
        if own or not (before or _topic(row, doubt) in asked or told.get(IS) == LEFT_OUT):
            choices.append(doubt)
        if (label := own or before or asked.get(_topic(row, doubt), "")) in doubt.choices:
            picked[doubt.field] = doubt.choices[label]
    is_placed = SIDE.name in picked or not any(x.field == SIDE.name for x in row.doubts)
    side = SIDE.read(picked.pop(SIDE.name, row.fighter.side)).value
    read = replace(row.fighter, side=side, figures={**row.fighter.figures, **picked})
    form = ArrivalForm(campaign.rules, read, told)
    doubts = [x for x in row.doubts if not x.choices]
    has_side = is_placed or SIDE.name in told
    return Arrival(key, row, told, form, form.mended, doubts, choices, has_side=has_side)


def _arrivals(
    campaign: Campaign, rows: Sequence[Row], checks: dict[str, dict[str, str]]
) -> Iterator[Arrival]:
    """Each choice is asked once, on the first row that it concerns."""
    asked: dict[Topic, str] = {}
    for key, row in _keyed(rows, checks):
        arrival = _arrival(campaign, key, row, checks.get(str(key), {}), asked)
        for doubt in arrival.choices:
            answer = arrival.told.get(CHOSEN + doubt.field, "")
            # A row that is left out need not be answered, so the next must ask in its place.
            if answer or not arrival.is_left_out:
                asked[_topic(row, doubt)] = answer
        yield arrival


def _more_or_anew(known: Fighter, count: int) -> Doubt:
    total = known.count + count
    choices = {f"Reinforcements: {total}": str(total), f"A new count: {count}": str(count)}
    return Doubt(f"The roster has {known.count} already. What are these?", "", _TOTAL, choices)


def after(campaign: Campaign, arrival: Arrival) -> Fighter:
    """The fighter as they would stand. It is the very same one if nothing changes."""
    rules, known, new = campaign.rules, arrival.known, arrival.new
    if not known:
        return newcomers.as_fighter(rules, new)
    totals = [
        int(x.choices[arrival.chosen(x)])
        for x in arrival.choices
        if x.field == _TOTAL and arrival.chosen(x)
    ]
    if totals:
        count = totals[0]
    elif COUNT.name in arrival.told:
        count = new.count
    else:
        count = known.count
    fighter = replace(newcomers.updated(rules, known, new), count=count).with_members({})
    is_same = not changes(campaign, known, fighter) and rules.texts(fighter) == rules.texts(known)
    return known if is_same else fighter


def changes(campaign: Campaign, known: Fighter, fighter: Fighter) -> list[str]:
    lines = list(differences.of_fighters((campaign.rules, known), (campaign.rules, fighter)))
    if fighter.count != known.count:
        lines.insert(0, f"{COUNT.label}: {known.count} → {fighter.count}")
    if fighter.notes != known.notes:
        lines.append(f"Notes: {fighter.notes}")
    return lines


def reviewed(window: Window) -> Reviewed:
    campaign, checks = window.campaign, window.screen.checks
    columns = tuple(columns_told(window).items())
    headings = tuple(x for x, is_one in checks.get(HEADINGS, {}).items() if is_one)
    rules, text = campaign.rules, window.screen.pasted
    roster = _read(text, rules.ruleset, rules.unit, tuple(rules.own_names), columns, headings)
    found = Reviewed(roster, list(_arrivals(campaign, roster.rows, checks)))
    coming = found.coming
    same = {at: int(x.told[SAME_AS]) for at, x in enumerate(coming) if x.told.get(SAME_AS)}
    for arrival, known in zip(
        coming, newcomers.matched(campaign, [x.new for x in coming], same), strict=True
    ):
        arrival.known, count = known, arrival.new.count
        if not known:
            continue
        is_counted = arrival.row.is_counted and COUNT.name not in arrival.told
        if is_counted and (count != known.count or (len(coming) == 1 and count > 1)):
            arrival.choices.append(_more_or_anew(known, count))
        # What the GM let stand on an earlier night is not asked again.
        is_unchanged = arrival.doubts and not arrival.told and after(campaign, arrival) is known
        settled = [
            x for x in arrival.doubts if is_unchanged or (x.written and x.written in known.notes)
        ]
        arrival.doubts = [x for x in arrival.doubts if x.is_required or x not in settled]
    return found


def in_words(campaign: Campaign, found: Reviewed, add: str, update: str) -> str:
    """Says what the roster would do, as "Add 3 fighters, update 1"."""
    added = sum(x.new.count for x in found.coming if not x.known)
    updated = sum(after(campaign, x) is not x.known for x in found.coming if x.known)
    parts = [f"{add} {words.counted(added, 'fighter')}"] if added else []
    if updated:
        parts.append(f"{update} {updated if added else words.counted(updated, 'fighter')}")
    return words.capital(", ".join(parts))


def _remembering_columns(window: Window) -> Campaign:
    answers = dict(window.campaign.answers)
    for title, name in window.screen.checks.get(COLUMNS, {}).items():
        answers.pop(COLUMN + title, None)
        answers[COLUMN + title] = {"is": name}
    return replace(window.campaign, answers=dict(list(answers.items())[-MOST_REMEMBERED:]))


def _refuse(window: Window, why: str, place: str) -> None:
    window.ledger.announcement = window.screen.refusal = why
    window.reveal(place)


def finish(window: Window) -> bool:
    """Takes the roster in as one change, and says whether it did. All must first be checked."""
    found = reviewed(window)
    if any(x.must_be_settled for x in found.roster.columns):
        _refuse(window, "Say what each marked column holds first.", "table-columns")
        return False
    if draft := next((x for x in found.arrivals if x.is_unchecked), None):
        _refuse(window, f"{draft.lacks or 'Check the marked row'} first.", f"row-{draft.key}")
        return False
    if not found.coming:
        return False
    campaign = _remembering_columns(window)
    for arrival in (x for x in found.coming if x.known):
        fighter = after(window.campaign, arrival)
        if fighter.count > MOST_ALIKE:
            raise LimitError(f"{fighter.name}: {fighter.count} is past the limit of {MOST_ALIKE}.")
        campaign = newcomers.with_passage(
            campaign.with_fighter(fighter), fighter.group, arrival.new.passage
        )
    new = [x.new for x in found.coming if not x.known]
    campaign = newcomers.appended(campaign, new, window.table.free_ids())
    label = in_words(window.campaign, found, "added", "updated") or "Read the roster again"
    # The sheet goes on showing the present fight, so it would seem that nothing had come.
    had = {group.id for group in window.campaign.groups}
    waiting = [x.name for x in campaign.encounters(fighting=False) if x.id not in had]
    window.commit(Change(campaign, label))
    if waiting and campaign.encounters(fighting=True):
        window.screen.done = f"{label}. Waiting: {words.listing(waiting, most=2)}"
    return True


def type_into(window: Window, name: str, row: object, text: str) -> bool:
    """Takes typing in one of the preview's boxes, and says whether it was one."""
    if row:
        told = window.screen.checks.setdefault(str(row), {})
        told[name] = text
        if told.get(IS) == LEFT_OUT:
            del told[IS]
        window.screen.line = int(str(row))  # Or the row would close under their fingers.
    return bool(row)


def handle(window: Window, tap: Sequence[Any]) -> None:
    screen = window.screen
    match tap:
        case ["open", int(key)]:
            screen.line = 0 if screen.line == key else key
        case ["tell", key, str(name), str(text)]:
            screen.checks.setdefault(str(key), {})[name] = text
            screen.line = 0 if name == IS else screen.line
        case ["all right"]:
            for draft in reviewed(window).drafts:
                verdict = LEFT_OUT if draft.is_left_out else RIGHT
                screen.checks[str(draft.key)] = {**draft.told, IS: verdict}
    if left := sum(x.is_unchecked for x in reviewed(window).arrivals):
        window.ledger.announcement = f"{words.capital(words.counted(left, 'row'))} left to check."


def add_example(window: Window) -> None:
    campaign = window.campaign
    roster = read_roster(rulesets.sheet(campaign.ruleset).example, campaign.ruleset)
    added = newcomers.appended(campaign, roster.fighters, window.table.free_ids())
    window.commit(Change(added, "Added an example fight"))
