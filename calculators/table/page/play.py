"""What each tap on the fight sheet changes."""

from typing import Any

from calculators import rulesets
from calculators.table.page.forms.asking import ALONE, AskForm
from calculators.table.page.window import Window
from calculators.table.state import changes, fight_changes
from calculators.table.state.changes import Change
from calculators.table.state.draft import Draft
from calculators.table.state.model import Campaign

FALLING, MOVING = "out", "near"
"""The taps that the sheet hints at, until each has been made once."""


def _commit(window: Window, change: Change, hint: str) -> None:
    if hint and isinstance(change.result, Campaign):
        table = window.table.with_campaign(change.result)
        change = change._replace(result=table._replace(followed=table.followed | {hint}))
    window.commit(change)


def _play(window: Window, change: Change, hint: str = "") -> None:
    window.screen.opened = []
    _commit(window, change, hint)


def open_panel(window: Window, *place: Any) -> None:
    window.screen.opened = list(place)
    window.screen.drafts.pop(AskForm.name, None)


def give(window: Window, key: int, slot: int, name: str, question: str, text: str | None) -> None:
    """Answers for an unknown figure. With no text, it is the sheet's answer for all who lack it."""
    draft, about = window.screen.drafts.pop(AskForm.name, Draft()), [key, name, question]
    asked = Draft(about, draft.start if draft.key == about else {}, slot=slot)
    form = AskForm(window.table, window.campaign, asked)
    if text != "":  # A menu's prompt.
        window.commit(form.for_the_rest() if text is None else form.answered(text))


def give_alone(window: Window, is_alone: bool) -> None:
    if form := window.form(AskForm):
        form.draft.start = {ALONE: "yes"} if is_alone else {}


def bring_group(window: Window, fighting: bool, key: int) -> None:
    campaign = window.campaign
    _play(window, fight_changes.bring(campaign, campaign.group(key), fighting=fighting))


def go_on(window: Window, key: int | None) -> None:
    campaign = window.campaign
    _play(window, fight_changes.go_on(campaign, campaign.group(key) if key else None))


def turn_to(window: Window, key: int) -> None:
    campaign = window.campaign
    _play(window, fight_changes.go_on(campaign, campaign.group(key), is_over=False))


def new_fight(window: Window) -> None:
    _play(window, fight_changes.new_fight(window.campaign))


def take_out(window: Window, out: bool, key: int, number: int) -> None:
    campaign = window.campaign
    _play(window, fight_changes.take_out(campaign, campaign.fighter(key), number, out=out), FALLING)


def place(window: Window, near: bool, a_key: int, i: int, b_key: int, j: int) -> None:
    campaign = window.campaign
    a, b = (campaign.fighter(a_key), i), (campaign.fighter(b_key), j)
    if rulesets.sheet(campaign.ruleset).positions:
        _play(window, fight_changes.place(campaign, a, b, near=near), MOVING)


def set_against(window: Window, against: bool, a_key: int, b_key: int | str) -> None:
    campaign = window.campaign
    a, b = campaign.fighter(a_key), campaign.fighter(int(b_key or 0))
    _play(window, fight_changes.set_against(campaign, a, b, against=against))


def wound(window: Window, key: int, number: int, amount: int) -> None:
    """The panel stays open, as a wound may take two taps."""
    campaign, fighter = window.campaign, window.campaign.fighter(key)
    field, given = rulesets.sheet(campaign.ruleset).hit_points, campaign.rules.inputs(fighter)
    if field and field.name not in given.missing and number in fighter.numbers:
        change = fight_changes.wound(campaign, fighter, number, amount, given[field])
        _commit(window, change, FALLING)
        if number not in window.campaign.fighter(key).numbers:
            window.screen.opened, window.screen.done = [], change.label


def draw(window: Window, key: int, slot: int, *numbers: int) -> None:
    fighter = window.campaign.fighter(key)
    if slot in fighter.slots:
        _play(window, fight_changes.draw(window.campaign, fighter, slot, numbers))


def modify(window: Window, key: int, name: str, total: int, *numbers: int) -> None:
    """Modifiers add up, so their panel stays open until they are cleared."""
    campaign, sheet = window.campaign, rulesets.sheet(window.campaign.ruleset)
    for modifier in sheet.all_modifiers():
        if modifier.name == name:
            fighter = campaign.fighter(key)
            window.commit(fight_changes.modify(campaign, fighter, modifier, total, numbers))
    if not total:
        window.screen.opened = []


def reorder(window: Window, *keys: int) -> None:
    _play(window, changes.reorder(window.campaign, keys))


def march(window: Window, key: int, step: int) -> None:
    campaign = window.campaign
    fighter = campaign.fighter(key)
    side = [x for x in campaign.fighting(campaign.side_of(fighter)) if x.numbers]
    window.commit(changes.move(campaign, fighter, step, side))
