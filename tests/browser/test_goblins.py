"""Goblins in the corridor: one evening under each ruleset, on a phone, counting the taps."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Table, open_table, save_offline
from tests.support.fights import PARTY, POSITIONS, PUBLISHED, crowd, notes, stored

# Bran against a goblin, with the spear and then with the dagger.
BRAN = {
    "measure": ("Hits 7+ d6", "Hits 7+ d4"),
    "clash": ("Apart suits Bran first", "Apart suits Goblin first"),
    "engagement": ("Finesse +3 Agility +2 Force +4", "Bran Too far"),
    "touch": ("Bran hits, no reply 3–4", "Goblin hits, no reply 2"),
    "space": ("Stand apart 2 ft", "Stand apart 1 ft"),
}
UNREADABLE = """kind => {
    const header = document.querySelector("header").offsetHeight;
    scrollBy({top: kind.getBoundingClientRect().top - header, behavior: "instant"});
    const shown = ".wr-row :is(strong, small:not(:first-child), .wr-who bdi)";
    return [...kind.querySelectorAll(shown)].filter(text => {
        const words = document.createRange();
        const cell = text.closest(".wr-cell, .wr-who, .wr-advice, .wr-reply");
        words.selectNodeContents(text);
        const inner = words.getBoundingClientRect(), outer = cell.getBoundingClientRect();
        const seen = y => cell.contains(document.elementFromPoint(inner.x + inner.width / 2, y));
        const broken = text.matches(".wr-cell strong")
            && text.firstChild.getClientRects().length > 1;
        return inner.width && (broken || inner.left < outer.left || inner.right > outer.right
            || !seen(inner.top + 3) || !seen(inner.bottom - 3));
    }).map(text => text.textContent);
}"""
UNCOVERED = """part => {
    const {x, y, width} = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(x + width / 2, y + 2));
}"""


class Thumb:
    def __init__(self, table):
        self.table, self.taps = table, 0

    def tap(self, label, row=None):
        scope = self.table.row(row) if row else self.table.root
        self.table.pause()
        scope.get_by_role("button", name=label, exact=not row).first.tap()
        self.taps += 1
        self.table.advised()


def reads_at_a_glance(table, foe):
    """A whole card is on the screen at once."""
    kind = table.root.locator(".wr-kind", has=table.page.get_by_label(f"Bran against {foe}"))
    expect(kind.locator(".wr-row:not(.wr-near) .wr-who bdi")).to_have_text(PARTY)
    assert kind.evaluate(UNREADABLE) == []


def play(table, ruleset):
    table.store(stored(ruleset, notes(ruleset))).root.get_by_text("Goblin ambush").tap()
    reads_at_a_glance(table.advised(), "Goblin")
    thumb, bran = Thumb(table), table.row("Bran against Goblin")
    if ruleset in POSITIONS:
        near, coming_in, throwing_back = POSITIONS[ruleset]
        for who, goblin in (("Bran", 1), ("Hob", 2)):
            thumb.tap(coming_in, f"{who} against Goblin")
            thumb.tap(f"Goblin {goblin} {near}")
        thumb.tap(throwing_back, f"Hob against Goblin, {near}")
        health = " · 12 HP" if ruleset == "measure" else ""
        expect(table.root.locator(".wr-near .wr-who")).to_have_text([f"Bran no. 1 {near}{health}"])
    thumb.tap("Goblin 3, 4 HP" if ruleset == "measure" else "Goblin 3")
    thumb.tap("Out of the fight")
    table.shows("Goblin ×5")
    expect(bran).to_contain_text(BRAN[ruleset][0])
    thumb.tap("Bran", "Bran against Goblin")
    thumb.tap("Draw the dagger" if ruleset == "measure" else "Use dagger", "Bran against Goblin")
    expect(bran).to_contain_text(BRAN[ruleset][1])
    assert thumb.taps <= 10
    thumb.tap("Next")
    reads_at_a_glance(table, "Ogre")
    reads_at_a_glance(table, "Wolf")


@pytest.mark.parametrize("edition", ["saved copy", "one file"])
def test_the_evening_under_each_ruleset_with_no_signal(new_phone, host, site, edition):
    page = new_phone(offline=edition == "one file")
    if edition == "one file":
        page.goto(f"{(site / 'within-reach.html').as_uri()}#table/")
        table, rulesets = Table(page).reaches(), ["measure"]
    else:
        save_offline(page, host)
        host.stop()
        table, rulesets = open_table(page, host), reversed(PUBLISHED)
    for ruleset in rulesets:
        play(table, ruleset)

    fight = table.root.locator("#table-fight")
    before = fight.text_content()
    page.reload()
    table.advised()
    assert fight.text_content() == before
    expect(table.tap("Undo").row("Bran against Ogre")).to_have_count(0)


@pytest.mark.shared_python
def test_a_foes_name_and_headings_stay_in_sight_while_their_rows_do(page, host):
    table = open_table(page, host).store(stored("measure", crowd(20)))
    table.row("Pikeman T against Goblin").scroll_into_view_if_needed()
    expect(table.row("Pikeman A against Goblin")).not_to_be_in_viewport()
    for part in (".wr-name", ".wr-headings"):
        assert table.root.locator(part).evaluate(UNCOVERED)
