"""A tab that outlives its release."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Table, open_calculator, open_table, store_roster

CAN_SILENCE_PYTHON = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
        if (!window.silenced) post.call(this, order);
    };
}"""
# Part of what release c944744 left, with a roster typed but not added.
TABLE_VISIT = {
    "query": "",
    "link": None,
    "memory": {
        "tab": "table-roster",
        "address": "table-roster",
        "entry": None,
        "book": None,
        "draft": None,
        "settings": {"sitting": "", "typed": {}, "stored": {}, "meant": {}, "held": {}},
        "pasting": True,
        "pasted": "Bran, pike",
        "review": {"ruleset": "measure", "answers": {}, "line": "", "carrying": False},
    },
    "events": [],
    "touched": True,
    "running": None,
    "release": "assets/site.0123456789.js",
}
AS_ANOTHER_RELEASE = """() => {
    for (const key of Object.keys(sessionStorage).filter(x => x.includes(":visit:")))
        sessionStorage[key] = JSON.stringify({...JSON.parse(sessionStorage[key]), release: "old"});
}"""


@pytest.mark.shared_python
def test_a_roster_typed_under_the_last_release_is_still_there(page, host):
    store_roster(page, host, "measure", ["Pip"])
    key = f"within-reach:{host.prefix}:visit:{host.prefix}table/ table"
    page.evaluate("pair => sessionStorage.setItem(...pair)", [key, json.dumps(TABLE_VISIT)])
    table = open_table(page, host, "roster")
    assert table.field("paste").input_value() == "Bran, pike"
    table.tap("Add 1 fighter").reaches().lists("Bran")


@pytest.mark.shared_python
def test_an_editors_mistake_and_keystrokes_that_python_never_saw_outlast_an_update(page, host):
    table = open_table(page, host).tap("Add a fighter").reaches().set(skill="4x").reaches()
    page.evaluate(AS_ANOTHER_RELEASE)
    page.reload()
    assert table.reaches().field("skill").input_value() == "4x"

    page.add_init_script(CAN_SILENCE_PYTHON)
    widget = open_calculator(page, host, "close-in").set(opponent_skill=7).reaches()
    page.evaluate("window.silenced = true")
    widget.set(skill=6).reaches("loading")
    page.evaluate(AS_ANOTHER_RELEASE)
    page.reload()
    widget.says("60%")


@pytest.mark.shared_python
def test_an_answer_that_comes_while_the_page_reloads_loses_no_keystroke(page, host):
    widget = open_calculator(page, host, "close-in").set(opponent_skill=7).says("40%")
    began_at = page.url
    widget.set(skill=6).says("60%")
    page.evaluate("url => history.replaceState(history.state, '', url)", began_at)
    page.reload()
    assert widget.reaches().field("skill").input_value() == "6"
    assert "?skill=6&" in page.url
    page.goto(began_at)
    widget.says("40%")


def test_a_pack_that_went_with_its_release_offers_the_reload(page, host, tmp_path):
    table = open_table(page, host).paste("Bran, pike").turn("Roster")
    site, host.folder = host.folder, tmp_path
    (tmp_path / "index.html").write_text('<script src="assets/site.0123456789.js"></script>')
    table.names.click()
    table.reaches().tap("Player’s card")
    expect(table.reaches().root.locator("#table-card")).to_contain_text("has been updated")
    assert "404" not in table.root.inner_text()
    host.folder = site
    with page.expect_navigation():
        table.tap("Reload")
    expect(Table(page).root.locator(".wr-qr")).to_be_visible()
