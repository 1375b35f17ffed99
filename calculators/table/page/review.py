"""A pasted roster: its questions, the GM's taps, and taking it in.

Import it through `imports.reviewing`, as it comes in the reader's pack.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from calculators import rulesets
from calculators.fighter import COUNT, MOST_ALIKE, Fighter, LimitError
from calculators.fighter.fields import house_fields, read, weapon_fields
from calculators.form.fields import Field
from calculators.form.inputs import Inputs
from calculators.form.own import MOST_OWN, MOST_REMEMBERED, REMEMBERED, is_name, listed_as
from calculators.form.reading.lengths import Unit
from calculators.render import words
from calculators.roster_text import Read, Roster, read_roster
from calculators.roster_text.questions import NOTE, USUAL, Question, keyed
from calculators.table.page.window import Window
from calculators.table.state import differences, newcomers, rule_changes
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign

SAME_AS = "same as"
FIGURES = "asked"
"""The name of the draft in which figures of the GM's own answer a question."""
IN_HAND = "in hand"
_PASSING = ("how many:", "more:")
"""These answers are about tonight, so they are not remembered."""


class Arrival(NamedTuple):
    read: Read
    known: Fighter | None
    fighter: Fighter
    """As they would stand in the table."""
    changes: Sequence[str]


class Reviewed(NamedTuple):
    roster: Roster
    arrivals: Sequence[Arrival]
    questions: Sequence[Question]
    answered: Sequence[Question]


@lru_cache(maxsize=2)
def _read(text: str, ruleset: str, unit: Unit | None, known: str) -> Roster:
    return read_roster(text, ruleset, unit, *json.loads(known))


def entries(campaign: Campaign) -> dict[str, Any]:
    """The group's own, with any weapon that fighters agree on and the ruleset has no name for."""
    known: dict[str, Any] = {REMEMBERED: campaign.answers}
    for kind, shelf in campaign.rules.shelves.items():
        known[kind] = {name: shelf.figures_of(name) for name in shelf.entries}
    if "weapon" in known:
        shelf = campaign.rules.shelves["weapon"]
        found = list(rule_changes.homemade(campaign, "weapon"))
        first = dict(reversed(found))
        disputed = {name for name, texts in found if texts != first[name]}
        for name in first.keys() - disputed:
            if not shelf.knows(name):
                known["weapon"][name] = {**first[name], shelf.name_key: name}
    return known


def _more(read: Read, known: Fighter, more: int, told: str) -> Question:
    answers = {f"Reinforcements: {known.count + more}": "more", f"A new count: {more}": "count"}
    asks = f"There {'are' if known.count > 1 else 'is'} {known.count} already. What is {{}}?"
    written = f"{known.name} ×{more}"
    return Question(keyed("more", read.key), written, asks, answers, line=read.line, told=told)


def reviewed(window: Window) -> Reviewed:
    campaign, answers = window.campaign, window.screen.answers
    rules, told = campaign.rules, json.dumps([entries(campaign), answers], sort_keys=True)
    roster = _read(window.screen.pasted, rules.ruleset, rules.unit, told)
    lines, arrivals, asked = [(x, x.fighter) for x in roster.lines if x.fighter], [], []
    said_to_be = ((at, answers.get(keyed(SAME_AS, x.key))) for at, (x, _) in enumerate(lines))
    same = {at: int(key) for at, key in said_to_be if key}
    matched = newcomers.matched(campaign, roster.fighters, same)
    for (line, new), known in zip(lines, matched, strict=True):
        if not known:
            arrivals.append(Arrival(line, None, newcomers.as_fighter(rules, new), ()))
            continue
        after = newcomers.updated(rules, known, new)
        is_alone = len(lines) == 1 and new.count > 1
        if line.is_counted and (new.count != known.count or is_alone):
            told = "count" if keyed("count", line.key) in answers else ""
            asked.append(_more(line, known, new.count, answers.get(keyed("more", line.key), told)))
            counts = {"more": known.count + new.count, "count": new.count}
            after = replace(after, count=counts.get(asked[-1].told, known.count)).with_members({})
        said = list(differences.of_fighters((rules, known), (rules, after)))
        if after.count != known.count:
            said.insert(0, f"{COUNT.label}: {known.count} → {after.count}")
        if after.notes != known.notes:
            said.append(f"Notes: {after.notes}")
        is_same = not said and rules.texts(after) == rules.texts(known)
        arrivals.append(Arrival(line, known, known if is_same else after, said))
    # What is on a line matters only once it is known to be a fighter.
    doubted = {
        x.line for x in roster.questions if x.key.startswith("line") and NOTE in x.answers.values()
    }
    due = [x for x in roster.questions if x.line not in doubted or x.key.startswith("line")]
    questions = sorted([*due, *(x for x in asked if not x.told)], key=lambda x: x.line)
    return Reviewed(roster, arrivals, questions, [*roster.answered, *(x for x in asked if x.told)])


def label_of(question: Question) -> str:
    """Of its answer."""
    labels = (label for label, answer in question.answers.items() if answer == question.told)
    said = (x.removesuffix(" yes") for x in question.told.split("; ") if not x.endswith(" no"))
    return next(labels, ", ".join(said).replace("_", " "))


def _learned(campaign: Campaign, found: Reviewed) -> Campaign:
    """A weapon or a people becomes the group's own. Any other answer is kept as it was given."""
    rules, answers = campaign.rules, dict(campaign.answers)
    for question in (x for x in found.answered if not x.key.startswith(_PASSING)):
        kind, name, texts = found.roster.learned.get(question.key, ("", "", {}))
        shelf = next((x for x in rules.shelves.values() if x.kind == kind), None)
        answers.pop(question.key, None)
        is_free = shelf and is_name(name) and not (shelf.named(name) or listed_as(shelf.lead, name))
        if shelf and is_free and len(shelf.stored) < MOST_OWN:
            rules = rules.with_entries(kind, {**shelf.stored, name: shelf.whole(texts)})
        else:
            about = {"asked": question.written[:100], "said": label_of(question)}
            answers[question.key] = {"is": question.told, **about}
    return replace(campaign, rules=rules, answers=dict(list(answers.items())[-MOST_REMEMBERED:]))


def in_words(found: Reviewed, add: str, update: str) -> str:
    """As "Add 3 fighters, update 1"."""
    added = sum(x.fighter.count for x in found.arrivals if not x.known)
    updated = sum(x.known not in (None, x.fighter) for x in found.arrivals)
    parts = [f"{add} {words.counted(added, 'fighter')}"] * bool(added)
    parts += [f"{update} {updated if added else words.counted(updated, 'fighter')}"] * bool(updated)
    return words.capital(", ".join(parts)) if parts else ""


def finish(window: Window) -> bool:
    """Makes one change, and so one undo. It makes none while a question is open."""
    found = reviewed(window)
    if found.questions:
        window.ledger.said = window.screen.refusal = "Answer each question first."
        window.reveal("table-asked")
    if found.questions or not found.arrivals:
        return False
    if crowd := next((x.fighter for x in found.arrivals if x.fighter.count > MOST_ALIKE), None):
        raise LimitError(f"{crowd.name}: {crowd.count} is past the limit of {MOST_ALIKE}.")
    campaign, new = _learned(window.campaign, found), []
    for arrival, newcomer in zip(found.arrivals, found.roster.fighters, strict=True):
        if not arrival.known:
            new.append(newcomer)
        elif arrival.fighter is not arrival.known:
            updated = newcomers.updated(campaign.rules, arrival.known, newcomer)
            counted = replace(updated, count=arrival.fighter.count).with_members({})
            campaign = campaign.with_fighter(counted)
    campaign = newcomers.appended(campaign, new, window.table.free_ids())
    label = in_words(found, "added", "updated") or "Remembered some answers"
    # The sheet goes on showing the present fight, so it would seem that nothing had come.
    waiting = [
        x.name for x in campaign.encounters(fighting=False) if x not in window.campaign.groups
    ]
    window.commit(Change(campaign, label))
    if waiting and campaign.encounters(fighting=True):
        window.screen.done = f"{label}. Waiting: {words.listing(waiting, most=2)}"
    return True


def form_of(window: Window, found: Reviewed) -> tuple[list[Field[Any]], Inputs]:
    """The boxes for figures of the GM's own, and what they hold."""
    rules, draft = window.campaign.rules, window.screen.drafts[FIGURES]
    question = next((x for x in found.questions if x.key == draft.key), None)
    fields = question.fields if question else weapon_fields(rules.ruleset)
    implied = dict(x.shown_when for x in fields if x.shown_when)
    texts = draft.over({**rules.switches, **(question.known if question else {})})
    given = read((*fields, *house_fields(rules.ruleset)), {**texts, **implied})
    return [x for x in fields if x.name not in implied and not x.folded], given


def type_into(window: Window, name: str, text: str) -> bool:
    screen = window.screen
    if FIGURES in screen.drafts:
        screen.drafts[FIGURES].typed[name] = text
    elif screen.line and name == COUNT.name:
        screen.answers[keyed(COUNT.name, screen.line)] = text
    return bool(FIGURES in screen.drafts or screen.line)


def handle(window: Window, tap: Sequence[Any]) -> None:
    found, screen = reviewed(window), window.screen
    match tap:
        case ["answer", key, answer]:
            screen.answers[key], screen.alone = answer, ""
        case ["line", key]:
            screen.line = "" if screen.line == key else key
        case ["alone", key]:
            screen.alone = "" if screen.alone == key else key
        case ["form", key] if key:
            screen.drafts[FIGURES] = Draft(key)
            return
        case ["figures"] if FIGURES in screen.drafts:
            fields, given = form_of(window, found)
            if given.errors:
                return
            texts = (f"{x.name} {given.canonical(x)}" for x in fields if given.text(x).strip())
            screen.answers[screen.drafts[FIGURES].key] = "; ".join(texts)
        case ["usual"]:
            screen.answers |= {x.key: USUAL for x in found.questions if USUAL in x.answers.values()}
    screen.drafts.pop(FIGURES, None)
    if asked := reviewed(window).questions:
        window.ledger.said = f"{words.capital(words.counted(len(asked), 'question'))} left."


def add_example(window: Window) -> None:
    campaign = window.campaign
    roster = read_roster(rulesets.sheet(campaign.ruleset).example, campaign.ruleset)
    added = newcomers.appended(campaign, roster.fighters, window.table.free_ids())
    window.commit(Change(added, "Added an example fight"))
