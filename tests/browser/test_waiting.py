"""While an answer is awaited, nothing that was worked out for other inputs can be seen."""

import json
from collections import Counter
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from calculators import catalog
from tests.support.browsing import Widget, open_calculator, open_table
from tests.support.calculators import other_texts
from tests.support.fights import notes, stored

pytestmark = pytest.mark.shared_python

HOLD_PYTHON = """{
    let released;
    window.hold = () => (released = new Promise(resolve => (window.release = resolve)));
    hold();
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
        released.then(() => post.call(this, order));
    };
}"""
# Every word and mark that is drawn, however faintly, but for a box's label: it is needed to type.
SEEN = """root => {
    const seen = [];
    for (const part of root.querySelectorAll("form *:not(option, optgroup, summary, legend)")) {
        const drawn = part.checkVisibility({visibilityProperty: true});
        if (!drawn || part.closest("[data-notice], [type=radio], label[for]")) continue;
        if (part.matches("a")) seen.push(part.href);
        else if (part.matches("svg *")) seen.push(part.outerHTML);
        else if (part.matches("[type=checkbox]")) seen.push(`${part.name}=${part.checked}`);
        else if (part.name) seen.push(`${part.name}=${part.value}`);
        for (const node of part.childNodes)
            if (node instanceof Text && node.data.trim()) seen.push(node.data);
    }
    return seen;
}"""
FIGURES = ".wr-cell strong, .wr-picture svg, .wr-remarks p, .wr-steps li, [data-answer]"


def _another_question(name):
    """As many of the main fields changed as still give an answer."""
    calculator, texts = catalog.load(name), {}
    for field in calculator.fields:
        for text in () if field.folded else other_texts(field):
            if calculator.run(texts | {field.name: [text]})[1]:
                texts[field.name] = [text]
                break
    assert texts
    return urlencode(texts, doseq=True)


def _untrue(widget):
    """What can be seen now, and is gone once Python has answered."""
    expect(widget.root).to_have_attribute("data-late", "")
    before = Counter(widget.root.evaluate(SEEN))
    assert before
    widget.page.evaluate("release()")
    return list(before - Counter(widget.reaches().root.evaluate(SEEN)))


def test_no_calculator_shows_the_built_answer_for_a_link(page, host):
    page.add_init_script(HOLD_PYTHON)
    untrue = {
        name: _untrue(open_calculator(page, host, name, f"?{_another_question(name)}"))
        for name in catalog.names()
    }
    assert untrue == {name: [] for name in catalog.names()}


def test_a_late_answer_leaves_a_placeholder_of_the_same_size(page, host):
    page.add_init_script(HOLD_PYTHON)
    widget = open_calculator(page, host, "close-in")
    page.evaluate("release()")
    size = widget.reaches().root.bounding_box()
    page.evaluate("void hold()")
    widget.set(skill=1)
    expect(widget.answer).to_be_hidden()
    assert widget.root.bounding_box()["height"] == size["height"]
    assert _untrue(widget) == []


def test_house_rules_hide_the_built_answer_wherever_it_is(page, host):
    table = {"format": "within-reach-table", "version": 1, "ruleset": "measure", "roster": []}
    pair = [f"within-reach:{host.prefix}:table", json.dumps({**table, "house": {"base": "10"}})]
    page.add_init_script(HOLD_PYTHON)
    page.goto(f"{host.url}rules/measure/")
    embedded = Widget(page, "close-in").open()
    expect(embedded.answer).to_be_visible()
    other_tab = page.context.new_page()
    other_tab.goto(host.url)
    other_tab.evaluate("pair => localStorage.setItem(...pair)", pair)
    assert _untrue(embedded) == []

    page.reload()
    assert _untrue(embedded) == []
    # An example's answer was worked out without them.
    assert _untrue(open_calculator(page, host, "close-in", "?skill=2#said=55%25")) == []


def test_a_weapon_that_replaces_a_listed_one_hides_the_built_answer(page, host):
    own = {"measure": {"weapon": {"Pike": {"weapon": "homebrew", "damage": "12"}}}}
    table = {"format": "within-reach-table", "version": 3, "roster": [], "own": own}
    stored = json.dumps([f"within-reach:{host.prefix}:table", json.dumps(table)])
    page.add_init_script(f"{HOLD_PYTHON}; localStorage.setItem(...{stored})")
    expect(open_calculator(page, host, "penalties").answer).to_be_hidden()


def test_the_sheet_shows_no_figure_while_a_box_has_a_mistake(page, host):
    table = open_table(page, host).store(stored("space", notes("space"), fighting=["Ogre den"]))
    figures = table.root.locator(FIGURES).filter(visible=True)
    count = figures.count()
    assert count
    table.set(width="wide").reaches()
    expect(table.root.locator(".wr-field .wr-error")).to_be_visible()
    assert figures.count() == 0
    table.set(width="10").reaches()
    assert figures.count() == count
