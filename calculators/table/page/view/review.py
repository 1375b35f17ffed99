"""“Is this right?”: everyone as they were read, with each question where it arises."""

from collections.abc import Iterator, Sequence

from calculators import rulesets
from calculators.fighter import COUNT, SIDES, Fighter
from calculators.fighter.fields import figure_fields, only, read, weapon_fields
from calculators.form.fields import Choice, Switch, Text
from calculators.form.reading.names import quoted
from calculators.form.sheet import PEOPLE_NAME, WEAPON_NAME, shown
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import (
    button,
    chip,
    chips,
    fold,
    heading,
    menu,
    note,
    rows,
    segment,
    segments,
)
from calculators.roster_text.questions import NOTE, USUAL, Question, keyed
from calculators.roster_text.records import ALSO, FIGHTER, HEADING
from calculators.table.page import review
from calculators.table.page.review import FIGURES, IN_HAND, SAME_AS, Arrival, Reviewed
from calculators.table.page.screen import Screen
from calculators.table.page.window import Window
from calculators.table.state import figures
from calculators.table.state.house_rules import HouseRules
from calculators.table.state.newcomers import SOMEONE_ELSE
from calculators.view.controls import control, controls, grid

_MOST_ROWS, _MOST_QUESTIONS, _MOST_CHIPS = 60, 30, 8
_TAPS = {ALSO: "Part of the one above", HEADING: "A heading"}


def _answer(key: str, *answer: str) -> tuple[str, ...]:
    return "review", "answer", key, *answer


def _as_read(rules: HouseRules, fighter: Fighter, *, asking: bool) -> Iterator[str]:
    """Only what the text gave."""
    ruleset, sheet = rules.ruleset, rulesets.sheet(rules.ruleset)
    texts, given = rules.texts(fighter), rules.read(rules.texts(fighter))
    if given.errors:
        return
    for slot in fighter.slots:
        each, held = rules.inputs(fighter, slot), rules.weapon_texts(fighter.weapon(slot))
        name = figures.weapon_name(rules, fighter, slot)
        name = name if WEAPON_NAME.name in held else name.lower()
        lacks = sheet.weapon and sheet.weapon[0].name not in held
        if not only(held, weapon_fields(ruleset)):
            yield from ["no weapon given"] * bool(sheet.weapon and not asking)
        elif lacks or any(x.name not in held and each.matters(x) for x in sheet.needed(held)):
            yield name if asking else f"{name} (usual figures)"
        else:
            about = rules.shelves["weapon"].about(held)
            yield (
                name
                if not about or "weapon_name" not in held or about.casefold() == name.casefold()
                else f"{name} ({about[0].lower()}{about[1:]})"
            )
    for field in (
        x for x in figure_fields(ruleset) if x.name in texts and x not in weapon_fields(ruleset)
    ):
        label, value = (
            field.name.upper() if len(field.name) < 3 else field.name.replace("_", " "),
            shown(given, field),
        )
        if isinstance(field, Switch):
            yield label if given[field] else f"not {label}"
        elif field is PEOPLE_NAME or not isinstance(field, Text):
            yield value if value[:1].isalpha() else f"{label}\xa0{value}"


def _typing(window: Window) -> str:
    """The key of the question whose own figures are being typed."""
    draft = window.screen.drafts.get(FIGURES)
    return draft.key if draft else ""


def _identity(window: Window, found: Reviewed, arrival: Arrival) -> Child:
    """A match can be denied, and anyone new can be somebody whom the text has not matched."""
    key, campaign, new = keyed(SAME_AS, arrival.read.key), window.campaign, arrival.read.fighter
    if arrival.known:
        return chip("Someone else", _answer(key, str(SOMEONE_ELSE)))
    taken = {x.known for x in found.arrivals}
    free = [x for x in campaign.roster if x not in taken]
    free.sort(key=lambda x: not new or campaign.side_of(x) != new.side)
    options = tuple((x.id, f"{x.name} ({campaign.group(x.group).name})") for x in free)
    return menu("Same as", _answer(key), options) if options else None


def _form(window: Window, found: Reviewed) -> Child:
    fields, given = review.form_of(window, found)
    done = chip("Use these figures", ("review", "figures"))
    return grid(controls("asked", fields, given)), chips(
        done, button("Back", ("review", "form", ""))
    )


def _question(window: Window, found: Reviewed, question: Question, who: str) -> Html:
    is_alone = window.screen.alone == question.key
    key = question.alone if is_alone else question.key
    values = {label: x for label, x in question.answers.items() if x not in (NOTE, USUAL)}
    taps: list[Child] = [chip(el("bdi", label), _answer(key, x)) for label, x in values.items()]
    if len(values) > _MOST_CHIPS:
        prompt = "Like a" if question.asks.startswith("What is") else "Pick"
        taps = [menu(prompt, _answer(key), tuple((x, label) for label, x in values.items()))]
    if question.fields and not question.alone:
        taps.append(chip("Own figures", ("review", "form", key)))
    aside = [chip(label, _answer(key, x)) for label, x in question.answers.items() if x == NOTE]
    if question.alone and who:
        aside.append(
            button(
                ("For everyone" if is_alone else el("bdi", f"{who} alone")),
                ("review", "alone", question.key),
            )
        )
    before, _, after = question.asks.partition("{}")
    written = el("strong", el("bdi", quoted(question.written, 60)[1:-1]))
    return el(
        "div",
        el("p", before, written, after, f" For {who} alone." if is_alone else None),
        _form(window, found) if _typing(window) == question.key else chips(taps, aside),
        class_="wr-query",
        role="group",
        aria_label=f"{before}{question.written[:60]}{after}",
        id="table-asked" if question is found.questions[0] else None,
    )


def _editor(window: Window, found: Reviewed, arrival: Arrival) -> Html:
    line, fighter, ruleset = arrival.read, arrival.read.fighter, window.campaign.ruleset
    assert fighter
    held, fields = keyed(IN_HAND, line.key), weapon_fields(ruleset)
    names = list(review.entries(window.campaign).get("weapon", ()))
    if fields and isinstance(lead := fields[0], Choice) and lead.own_figures:
        names += [label for x, label in lead.options.items() if x != lead.own_figures]
    weapons = names and menu(
        "Another weapon", _answer(held), tuple((f"weapon: “{x}”", x) for x in names)
    )
    sides = (
        segment(label, _answer(keyed("side", line.key), x), on=x == fighter.side)
        for x, label in SIDES.items()
    )
    count = window.screen.answers.get(keyed(COUNT.name, line.key)) or str(fighter.count)
    roles = {"Leave out": NOTE, "Join above": ALSO, "A heading": HEADING}
    if arrival is found.arrivals[0]:
        del roles["Join above"]
    body = (
        chips(_identity(window, found, arrival)),
        grid(
            el("div", el("label", "Side"), segments(sides, label="Side"), class_="wr-field"),
            control("asked", COUNT, read([COUNT], {COUNT.name: count})),
        ),
        chips(weapons or None, chip("Own figures", ("review", "form", held))) if fields else None,
        chips(*(button(label, _answer(keyed("line", line.key), x)) for label, x in roles.items())),
    )
    written = note(el("bdi", f"Line {line.line}: {line.text[:300]}"))
    return el(
        "div",
        written,
        _form(window, found) if _typing(window) == held else body,
        class_="wr-opened",
    )


def _row(window: Window, arrival: Arrival, *, asking: bool) -> Html:
    fighter, known = arrival.fighter, arrival.known
    fate = "new" if not known else "as before" if known is fighter else "update"
    parts = arrival.changes or list(_as_read(window.campaign.rules, fighter, asking=asking))
    about = el(
        "span",
        el("strong", el("bdi", fighter.counted_name)),
        " ",
        el("small", el("bdi", " · ".join(parts))),
    )
    is_open = str(window.screen.line == arrival.read.key).lower()
    return button(
        (about, el("small", fate)),
        ("review", "line", arrival.read.key),
        style="wr-item wr-arrival",
        aria_expanded=is_open,
    )


def _groups(window: Window, found: Reviewed) -> Iterator[Child]:
    """A card to each run of one group. A question about a heading comes before its fighters."""
    waiting, cards = list(found.questions[:_MOST_QUESTIONS]), list[tuple[str, list[Child]]]()
    for at, arrival in enumerate(found.arrivals):
        fighter, line = found.roster.fighters[at], arrival.read.line
        asked, waiting = (
            [x for x in waiting if x.line <= line],
            [x for x in waiting if x.line > line],
        )
        if at >= _MOST_ROWS and not asked:
            continue
        title = " · ".join(dict.fromkeys((SIDES[fighter.side], fighter.group)))
        cards += [(title, [])] * (not cards or cards[-1][0] != title)
        items = cards[-1][1]
        items += (_question(window, found, x, "") for x in asked if x.line < line)
        items.append(_row(window, arrival, asking=bool(found.questions)))
        if window.screen.line == arrival.read.key:
            items.append(_editor(window, found, arrival))
        items += (_question(window, found, x, fighter.name) for x in asked if x.line == line)
    yield from ((heading(el("bdi", title)), rows(items)) for title, items in cards)
    yield rows([_question(window, found, x, "") for x in waiting]) if waiting else None
    if more := len(found.arrivals[_MOST_ROWS:]):
        yield note(f"And {more} more.")


def _folded(title: str, items: Sequence[tuple[str, Child]]) -> Child:
    lines = [
        el("div", el("bdi", text[:300]), tap, class_="wr-title") for text, tap in items[:_MOST_ROWS]
    ]
    return fold(el("bdi", title), lines) if items else None


def _small_print(state: Screen, found: Reviewed) -> Child:
    noted = [x for x in found.roster.fighters if x.notes]
    out = [x for x in found.roster.lines if not x.fighter]
    asked = {x.key for x in found.answered}
    answers = [(f"{quoted(x.written)}: {review.label_of(x)}", x.key) for x in found.answered]
    answers += [
        (f"{quoted(key.partition(': ')[2])}: {_TAPS[x]}", key)
        for key, x in state.answers.items()
        if x in _TAPS and key not in asked
    ]
    some = quoted("; ".join(x.notes for x in noted[:9]), 20)
    return rows(
        _folded(f"Kept as notes: {some}", [(f"{x.name}: {x.notes}", None) for x in noted]),
        _folded(
            f"Left out: {words.counted(len(out), 'line')}",
            [(x.text, button("A fighter", _answer(keyed("line", x.key), FIGHTER))) for x in out],
        ),
        _folded("How it was read", [(x, None) for x in found.roster.notes]),
        _folded(
            f"Your answers: {len(answers)}",
            [(x, button("Change", _answer(key, ""))) for x, key in answers],
        ),
    )


def _usual(rules: HouseRules) -> Html:
    sheet = rulesets.sheet(rules.ruleset)
    texts = {field.name: text for field, text in sheet.usual.items()}
    about = rules.shelves["weapon"].about(texts) if sheet.weapon else "none"
    return note(
        f"The usual weapon is {quoted(about, 200)}. The editor shows usual figures in grey."
    )


def preview(window: Window) -> Child:
    found = review.reviewed(window)
    cancel, left = button("Cancel", ("import", "cancel")), len(found.questions)
    if found.roster.errors:
        return [note(x, style="error") for x in found.roster.errors], chips(cancel)
    said = "Tap anyone to change them." if found.arrivals else "There are no fighters here yet."
    if left:
        said = f"{words.capital(words.counted(left, 'question'))}. Your answers are remembered."
    label = review.in_words(found, "add", "update") or "Done"
    usual = chips(button("Use the usual figures", ("review", "usual")))
    has_usual = any(USUAL in x.answers.values() for x in found.questions)
    return (
        el("h2", "Is this right?"),
        note(said),
        note(window.screen.import_note, style="doubt"),
        _groups(window, found),
        _small_print(window.screen, found),
        chips(
            button(label, ("import", "add"), style="wr-primary", disabled=not found.arrivals),
            cancel,
        ),
        (usual, _usual(window.campaign.rules)) if has_usual else None,
    )
