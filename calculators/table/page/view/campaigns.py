"""The line that heads every tab with the open campaign, and the list that it leads to."""

from calculators.fighter.fields import read
from calculators.form.house import each_named
from calculators.form.reading.names import quoted
from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, card, chips, menu, note, row, rows, title_bar
from calculators.rulesets import RULESET
from calculators.table.page.forms.names import CampaignForm
from calculators.table.page.screen import FIGHT
from calculators.table.page.window import Window
from calculators.table.state.model import Campaign
from calculators.table.state.rule_changes import replaces_listed
from calculators.view.answer import badge
from calculators.view.controls import control, controls, form_buttons, grid


def ruleset_title(campaign: Campaign) -> str:
    return RULESET.options.get(campaign.ruleset) or quoted(campaign.ruleset)


def about(campaign: Campaign) -> str:
    """Sums up a campaign, as "Measure · 8 fighters"."""
    heads = words.counted(sum(x.count for x in campaign.roster), "fighter")
    return f"{ruleset_title(campaign)} · {heads}"


def _rules(campaign: Campaign, *, in_full: bool) -> Child:
    title, rules = ruleset_title(campaign), campaign.rules
    if rules.is_foreign:
        return title
    changed = [*each_named(rules.given), *(f"our own {x}" for x in replaces_listed(rules))]
    if not changed:
        return f"{title}, as written"
    what = el("bdi", words.capital("; ".join(changed))) if in_full else None
    return title, " ", badge("house"), " ", what


def head(window: Window) -> Html:
    screen = window.screen
    campaign = window.campaign if window.campaign.rules.is_foreign else window.settings.changed()
    name = button(
        el("bdi", campaign.name),
        ("campaigns", not screen.choosing),
        style="wr-encounter",
        label=f"Campaign: {campaign.name}",
        aria_expanded=str(screen.choosing).lower(),
    )
    rules = el("span", _rules(campaign, in_full=screen.tab == FIGHT))
    # Cards and a handout say whose they are, and may be another group's.
    style = "" if screen.tab == FIGHT else " wr-screen-only"
    return el("p", name, " ", rules, class_=f"wr-note wr-campaign{style}")


def ruleset_menu(campaign: Campaign, *, keeps_its_place: bool = False) -> Child:
    """Draws the choice of ruleset. Only a campaign with nothing in it can change it."""
    if not (campaign.is_blank or keeps_its_place):
        return None
    given = read([RULESET], {RULESET.name: campaign.ruleset})
    box = control("table", RULESET, given, aside="A house rule or a fighter settles it.")
    return el("fieldset", box, disabled=not campaign.is_blank)


def _form(form: CampaignForm) -> Html:
    subject, more = form.subject, None
    if subject:
        key, name = subject.id, subject.name
        others = tuple(x for x in RULESET.options.items() if x[0] != subject.ruleset)
        can_try = subject.roster and not subject.rules.is_foreign
        more = chips(
            button("Copy", ("copy-campaign", key), icon="copy", label=f"Copy {name}"),
            button("Delete", ("delete-campaign", key), icon="remove", label=f"Delete {name}"),
            menu("Try under another ruleset", ("try-under", key), others) if can_try else None,
        )
    return el(
        "div",
        grid(controls("campaign", form.fields, form.given)),
        form_buttons(form.name, "Done" if subject else "Start this campaign"),
        more,
        id=f"campaign-{form.draft.key}",
        class_="wr-editor",
        data_autofocus=not subject,
    )


def listed(window: Window) -> Html:
    table, form, items = window.table, window.form(CampaignForm), []
    for campaign in table.campaigns or [table.campaign]:
        name, is_edited = campaign.name, form and form.draft.key == campaign.id
        state = " · open" if campaign.id == table.campaign.id else ""
        opener = row(
            el("strong", el("bdi", name)), ("open-campaign", campaign.id), about(campaign) + state
        )
        options = button(
            "Options",
            ("finish", CampaignForm.name) if is_edited else ("campaign-options", campaign.id),
            label=f"Options for {name}",
            aria_expanded=str(bool(is_edited)).lower(),
        )
        items.append(el("div", opener, options, class_="wr-pick"))
        if form and is_edited:
            items.append(_form(form))
    is_new = form and not form.subject
    return el(
        "div",
        title_bar("Campaigns"),
        note("Each has one ruleset, with its own house rules and fighters."),
        rows(items),
        card(_form(form), style="wr-rows") if form and is_new else None,
        None if is_new else chips(button("New campaign", ("add-campaign",), icon="add")),
        class_="wr-narrow",
    )
