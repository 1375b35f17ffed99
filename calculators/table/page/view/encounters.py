"""The head of the fight sheet: which encounter this is, and the way to another."""

from calculators.render import words
from calculators.render.markup import Child, Html, el
from calculators.render.parts import button, chips, row, rows, title_bar
from calculators.table.fight.cells import opener
from calculators.table.state.model import Campaign, Group

PICKER = ("encounters",)


def _choice(campaign: Campaign, group: Group, *, any_foes: bool) -> Html:
    """The row brings on an encounter in this one's place. The button adds it, or takes it out."""
    waiting, is_party = not group.fighting, group.side == "party"
    who = words.listing((x.counted_name for x in campaign.fighters_in(group)), most=4) or "nobody"
    verb = "Join" if waiting else "Leave"
    joining = ("group", waiting, group.id)
    event: tuple[str | int, ...] = ("open",)
    if waiting:
        event = joining if is_party else ("turn-to", group.id)
    return el(
        "div",
        row(
            el("strong", el("bdi", group.name)),
            event,
            (f"{words.capital(group.state)} · ", el("bdi", who)),
        ),
        button(verb, joining, label=f"{verb}: {group.name}") if any_foes or is_party else None,
        class_="wr-pick",
    )


def _picker(campaign: Campaign, *, any_foes: bool) -> Html:
    party = [group for group in campaign.groups if group.side == "party"]
    # A party's only group needs no row while it is in the fight.
    listed = [x for x in campaign.groups if x not in party]
    listed += (x for x in party if len(party) > 1 or not x.fighting)
    choices = [_choice(campaign, x, any_foes=any_foes) for x in listed]
    again = button("Start this fight again", ("new-fight",)) if any_foes else None
    add = chips(again, button("Paste foes", ("paste",), icon="add"))
    return el("div", rows(choices), add, class_="wr-picker wr-narrow wr-screen-only")


def _still_to_come(campaign: Campaign, present: Group) -> list[Group]:
    """Gives the encounters that wait after this one, which is where a pasted one goes."""
    later = campaign.groups[campaign.groups.index(present) :]
    return [
        group
        for group in campaign.encounters(fighting=False)
        if group in later and not group.fought
    ]


def head(campaign: Campaign, *, picking: bool) -> Child:
    fighting = campaign.encounters(fighting=True)
    if not fighting:
        title = "Which encounter?" if campaign.encounters(fighting=False) else "No foes yet"
        return title_bar(title), _picker(campaign, any_foes=False)
    name = el("bdi", words.listing((x.name for x in fighting), most=3))
    onward = button("End fight", ("go-on", None), style="wr-screen-only")
    if coming := _still_to_come(campaign, fighting[0]):
        event, title = ("go-on", coming[0].id), f"Next: {coming[0].name}"
        onward = button("Next", event, icon="next", style="wr-screen-only", title=title)
    return (
        title_bar(opener(name, PICKER, "wr-encounter", is_open=picking), onward),
        _picker(campaign, any_foes=True) if picking else None,
    )
