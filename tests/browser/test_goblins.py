"""Goblins in the corridor: one evening under each ruleset, on a phone, counting the taps."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from rules_py.rulebook import RULESETS
from tests.support.browsing import Table, open_table, save_offline
from tests.support.fights import PARTY, notes

# Bran against a goblin, with the spear and then with the dagger.
BRAN = {
    "measure": ("Hits 7+ d6", "Hits 7+ d4"),
    "clash": ("First Bran", "First Goblin"),
    "engagement": ("Shoves 58%", "Shoves 72%"),
    "touch": ("Hits safely at 3–4", "Outranged at 2"),
    "space": ("Distance 2 ft", "Distance 1 ft"),
}
NEAR = {"measure": "inside", "clash": "up close"}
SCENE = {
    "engagement": ("start", 8, "move from 8 ft to 3 ft"),
    "space": ("width", 5, "5 ft wide"),
}
UNREADABLE = """kind => {
    kind.scrollIntoView();
    return [...kind.querySelectorAll(".wr-row :is(strong, small, .wr-who bdi)")].filter(text => {
        const words = document.createRange(), cell = text.closest(".wr-cell, .wr-who");
        words.selectNodeContents(text);
        const inner = words.getBoundingClientRect(), outer = cell.getBoundingClientRect();
        const seen = y => cell.contains(document.elementFromPoint(inner.x + inner.width / 2, y));
        const broken = text.matches("strong") && text.firstChild.getClientRects().length > 1;
        return inner.width && (broken || inner.left < outer.left || inner.right > outer.right
            || !seen(inner.top + 3) || !seen(inner.bottom - 3));
    }).map(text => text.textContent);
}"""


class Thumb:
    """Scrolling and typing are free. Reaching a box is a tap, a menu is two, and so is pasting."""

    def __init__(self, table):
        self.table, self.taps = table, 0

    @contextmanager
    def within(self, most):
        before = self.taps
        yield
        assert 0 < self.taps - before <= most

    def press(self, control):
        self.table.pause()
        control.tap()
        self.taps += 1
        self.table.reaches()

    def tap(self, label):
        self.press(self.table.root.get_by_role("button", name=label, exact=True))

    def name(self, row):
        self.press(self.table.row(row).locator("button.wr-who"))

    def set(self, **fields):
        for name, value in fields.items():
            self.taps += self.table.field(name).evaluate(
                "box => box.matches('select') ? 2 : box.matches(':focus') ? 0 : 1"
            )
            self.table.set(**{name: value}).reaches()

    def paste(self, text):
        self.set(paste=text)
        self.taps += 2


def reads_at_a_glance(table, foe):
    kind = table.root.locator(".wr-kind", has=table.page.get_by_label(f"Bran against {foe}"))
    expect(kind.locator(".wr-row:not(.wr-near) .wr-who bdi")).to_have_text(PARTY)
    assert kind.evaluate(UNREADABLE) == []


def three_rounds(table, thumb, ruleset):
    fight, bran = table.root.locator("#table-fight"), table.row("Bran against Goblin")
    figures = fight.locator(".wr-result")

    @contextmanager
    def recorded():
        before = figures.all_text_contents()
        with thumb.within(2):
            yield
        after = figures.all_text_contents()
        assert before != after
        table.tap("Undo").reaches()
        assert figures.all_text_contents() == before
        table.tap("Redo").reaches()
        assert figures.all_text_contents() == after

    if near := NEAR.get(ruleset):
        for who, goblin in (("Bran", 1), ("Hob", 2), ("Hob", 2)):  # The second is thrown back.
            with recorded():
                thumb.name(f"{who} against Goblin")
                thumb.tap(f"Goblin {goblin} {near}")
        expect(fight.locator(".wr-near .wr-who")).to_have_text([f"Bran {near.capitalize()}: no. 1"])
    if ruleset in SCENE:
        field, value, words = SCENE[ruleset]
        with thumb.within(2):
            thumb.set(**{field: value})
        expect(fight).to_contain_text(words)
    with recorded():
        thumb.tap("Take Goblin 3 out")
    expect(fight).to_contain_text("Goblin ×5 of 6")
    expect(bran).to_contain_text(BRAN[ruleset][0])
    with recorded():
        thumb.name("Bran against Goblin")
        thumb.press(bran.get_by_role("button", name="Use dagger"))
    expect(bran).to_contain_text(BRAN[ruleset][1])


def play(table, ruleset):
    thumb, address = Thumb(table.clear()), table.page.url
    with thumb.within(8):
        thumb.set(ruleset=ruleset)
        thumb.paste(notes(ruleset))
        thumb.tap("Add 14 fighters")
        thumb.tap("Goblin ambush")
    reads_at_a_glance(table, "Goblin")
    with thumb.within(12):
        three_rounds(table, thumb, ruleset)
        thumb.tap("Ogre den")
    reads_at_a_glance(table, "Ogre")
    reads_at_a_glance(table, "Wolf")
    assert table.page.url == address


@pytest.mark.parametrize("edition", ["saved copy", "one file"])
def test_the_evening_under_each_ruleset_with_no_signal(new_phone, host, site, edition):
    page = new_phone(offline=edition == "one file")
    if edition == "one file":
        page.goto(f"{(site / 'within-reach.html').as_uri()}#table/")
        table, rulesets = Table(page).reaches(), ["measure"]
    else:
        save_offline(page, host)
        host.stop()
        table, rulesets = open_table(page, host), reversed(RULESETS)
    for ruleset in rulesets:
        play(table, ruleset)

    fight = table.root.locator("#table-fight")
    before = fight.text_content()
    page.reload()
    table.reaches()
    assert fight.text_content() == before
    expect(table.tap("Undo").row("Bran against Ogre")).to_have_count(0)


@pytest.mark.shared_python
def test_by_the_forms_six_goblins_cost_one_goblin_and_two_taps(page, host):
    table = open_table(page, host)
    for ruleset in RULESETS:
        thumb = Thumb(table.clear().set(ruleset=ruleset).add_fighter(name="Bran"))
        thumb.tap("+ Add a foe")
        thumb.set(name="Goblin")
        with thumb.within(2):
            thumb.set(count=6)
        thumb.tap("Done")
        expect(table.names).to_have_text(["Bran", "Goblin ×6"])
        expect(table.row("Bran against Goblin")).to_have_count(1)
        expect(table.root.get_by_role("button", name="Take Goblin 6 out")).to_be_visible()
