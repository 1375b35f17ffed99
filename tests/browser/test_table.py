import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Widget, open_calculator, open_table, stored_names

pytestmark = pytest.mark.shared_python

KEY = "within-reach:/games/reach/:table"
SAMPLE = Path(__file__).parents[1] / "calculators" / "data" / "table-v2.json"


def stored(page, key=KEY):
    return page.evaluate("key => localStorage.getItem(key)", key)


def download(page, widget, label):
    with page.expect_download() as started:
        widget.tap(label)
    return started.value.path().read_text(encoding="utf-8")


def test_two_tabs_adding_at_once_lose_nobody(page, host):
    tabs = [open_table(x, host, "roster") for x in (page, page.context.new_page())]
    for tab in tabs:
        tab.root.evaluate(
            """(root, start) => {
                // Add gives way to a form until Done, so these two stand in for them.
                const taps = [["add", "party"], ["finish", "fighter"]].map(event => {
                    const button = root.appendChild(document.createElement("button"));
                    button.dataset.do = JSON.stringify(event);
                    return button;
                });
                for (let n = 0; n < 10; n++)
                    setTimeout(() => taps.forEach(x => x.click()), start - Date.now() + 40 * n);
            }""",
            page.evaluate("Math.ceil(Date.now() / 1000) * 1000"),
        )
    for tab in tabs:
        expect(tab.names).to_have_count(20)
    assert len(stored_names(page)) == 20


def test_import_export_and_undo_across_a_reload(page, host, tmp_path):
    table = open_table(page, host).add_fighter(name="<b>مقاتل</b> 🗡")
    file = tmp_path / "notepad.json"
    file.write_bytes(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    table.root.locator("input[type=file]").set_input_files(file)
    table.tap("Add 3 campaigns").reaches().lists("Zoë")
    exported = json.loads(download(page, table.turn("Backup"), "Export"))
    rosters = [(x["ruleset"], [y["name"] for y in x["roster"]]) for x in exported["campaigns"]]
    assert rosters == [
        ("measure", ["<b>مقاتل</b> 🗡"]),
        ("measure", ["Zoë", "Pip", "Goblin", "Ogre"]),
        ("space", ["Zoë"]),
        ("clash", ["Pip", "Goblin"]),
    ]
    page.reload()
    table.reaches().tap("Undo").turn("Roster")
    expect(table.names).to_have_text("<b>مقاتل</b> 🗡")


def test_a_file_past_the_limit_is_refused_unread(page, host):
    table = open_table(page, host, "backup")
    huge = {"name": "a.json", "mimeType": "application/json", "buffer": bytes(5_000_001)}
    table.root.locator("input[type=file]").set_input_files(huge)
    table.shows("past the limit of 5 MB")


# A save would take the room of the undo and of the drawings, so they go first.
FILL_STORAGE = """key => {
    for (const x of Object.keys(localStorage)) if (x.startsWith(`${key}:`)) delete localStorage[x];
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
REFUSE = """ending => {
    window.setItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (key.endsWith(ending)) throw new DOMException("full", "QuotaExceededError");
        setItem.call(this, key, text);
    };
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); }
})"""


def test_with_storage_full_it_says_so_keeps_working_and_saves_when_it_can(page, host):
    table = open_table(page, host).add_fighter(name="Borin")
    page.evaluate(FILL_STORAGE, KEY)
    table.add_fighter(name="Pip").lists("Pip")
    expect(table.root.get_by_role("alert")).to_contain_text("storage is full")
    expect(table.root.locator(".wr-bar").get_by_text("Not saved")).to_be_in_viewport()
    assert "Borin" in stored(page)
    assert "Pip" in download(page, table, "Export this table")
    page.evaluate("localStorage.removeItem(0)")
    table.add_fighter(name="Wren")
    expect(table.root.get_by_role("alert", include_hidden=True)).to_be_empty()
    assert "Pip" in stored(page)


def test_a_failed_save_keeps_the_undo_and_a_save_without_its_undo_is_still_a_save(page, host):
    table = open_table(page, host).add_fighter(name="Borin")
    history = stored(page, f"{KEY}:undo")
    page.evaluate(REFUSE, ":table")
    table.add_fighter(name="Pip")
    table.shows("Not saved")
    assert stored(page, f"{KEY}:undo") == history
    page.evaluate(REFUSE, ":undo")
    table.add_fighter(name="Wren")
    assert "Wren" in stored(page)
    expect(table.root).not_to_contain_text("storage is full")
    expect(table.root.get_by_text("Undo lasts only until")).to_be_in_viewport()
    expect(table.tap("Undo").reaches().names).to_have_text(["Borin", "Pip"])


def test_with_storage_blocked_the_table_still_feeds_the_calculators(page, host):
    page.add_init_script(BLOCK_STORAGE)
    table = open_table(page, host).add_fighter(name="Borin", skill=4)
    expect(table.root.get_by_role("alert")).to_contain_text("blocked storage")
    table.unfold("Calculators, with this roster").root.locator("a[href*='/close-in/']").click()
    Widget(page, "close-in").tap("Borin", within="Fill “You”").says("65%")


@pytest.mark.parametrize(
    "text", ['{"format": "within-reach-table", "version": 9}', '{"format": "wi']
)
def test_unreadable_data_is_never_overwritten(page, host, text):
    page.goto(host.url)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    table = open_table(page, host).add_fighter(name="Stand-in")
    assert stored(page) == download(page, table, "Download the stored data") == text
    table.tap("Set it aside and start saving").reaches()
    page.reload()
    table.shows("Stand-in")
    assert download(page, table.turn("Backup"), "Download set-aside copy 1") == text


def test_unsaved_changes_stay_flagged_when_another_tab_starts_saving(page, host):
    page.goto(host.url)
    page.evaluate("key => localStorage.setItem(key, '{bad')", KEY)
    table = open_table(page, host).add_fighter(name="Borin")
    open_table(page.context.new_page(), host).tap("Set it aside and start saving")
    expect(table.root.get_by_role("alert")).to_contain_text("Another tab saved")
    table.add_fighter(name="Pip").lists("Borin")
    assert json.loads(stored(page))["campaigns"] == []


def test_a_roster_of_300_can_be_searched_edited_and_marched(page, host):
    roster = [{"id": n, "name": f"Guard {n}", "space": {}} for n in range(1, 301)]
    text = json.dumps(
        {"format": "within-reach-table", "version": 1, "ruleset": "space", "roster": roster}
    )
    page.goto(host.url)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    table = open_table(page, host, "roster").set(search="guard 299").reaches()
    table.names.click()
    table.set(people="ogre").set(people="20").tap("Done").reaches()
    table.unfold("Calculators, with this roster").root.locator("a[href*='/frontage/']").click()
    Widget(page, "frontage").tap("Use the saved party").says(
        "Too wide for 10 ft, even alone: Guard 299"
    )


def test_a_house_rule_reaches_an_embedded_calculator_and_a_friends_phone(new_phone, host):
    mine, theirs = new_phone(), new_phone()
    open_table(mine, host, "house").set(ruleset="engagement").reaches().set(ties="shover").reaches()
    mine.goto(f"{host.url}rules/engagement/#shove")
    embedded = Widget(mine, "shove").open()
    embedded.root.scroll_into_view_if_needed()
    expect(embedded.says("58%").root.locator(".wr-answer")).to_contain_text("house")
    open_calculator(mine, host, "shove").set(force=6).says("72%")
    theirs.goto(mine.url)
    Widget(theirs, "shove").says("72%")
    assert stored(theirs) is None
