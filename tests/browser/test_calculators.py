import json

import pytest
from playwright.sync_api import expect

from calculators import bridge, catalog
from calculators.publish import samples
from tests.support.asking import ask
from tests.support.browsing import NO_MODULE_WORKERS, Widget, open_calculator, store_roster
from tests.support.calculators import single_changes

CHANGES = {
    "close-in": {"skill": "−3"},
    "duel": {"a_hp": 17},
    "fighting-distance": {"enemy_weapon": "about 3 feet"},
    "first-strike": {"b_length": "7 ft"},
    "free-attacks": {"end": "2 m"},
    "frontage": {"width": "8’"},
    "headroom": {"height": "5’6”"},
    "melee-range": {"size": "tiny"},
    "penalties": {"a_weapon": "rapier"},
    "second-rank": {"weapon": "1,2 m"},
    "shove": {"force": 8},
    "size-reach": {"size": "darg"},
    "which-weapon": {"against": "pike"},
    "weapon-profile": {"distance": 4},
}
"""Texts that are awkward to read. A calculator that is not here has a change found for it."""


def _a_change(name):
    usual = ask(name)["answer"]
    return next(
        {x: text} for x, text, result in single_changes(name) if result.answer.text != usual
    )


def test_each_calculator_answers_as_cpython_does_on_one_interpreter(page, host):
    changes = {name: _a_change(name) for name in catalog.names() if name not in CHANGES} | CHANGES
    workers = []
    page.on("worker", lambda worker: workers.append(worker.url))
    page.goto(f"{host.url}calculators/")
    for name, fields in changes.items():
        page.locator(f"article a[href$='{name}/']").click()
        widget = Widget(page, name).says(ask(name)["answer"])
        changed = ask(f"{name} " + " ".join(f"'{key}={text}'" for key, text in fields.items()))
        assert changed["answer"] != ask(name)["answer"]
        widget.set(**fields).says(changed["answer"])
        page.go_back()
    page.go_forward()
    widget.says(changed["answer"]).set(distance=30).says("Out of range")
    assert sum("/python/" in url for url in workers) == 1


def test_pyodide_and_cpython_agree_on_a_broad_sample(page, host):
    open_calculator(page, host, "shove").reaches()
    worker = next(worker for worker in page.workers if "/python/" in worker.url)
    requests = samples.as_text()
    replies = worker.evaluate(
        """async requests => {
            const replies = [];
            self.postMessage = report => replies.push(report.reply);
            for (const request of requests) await self.onmessage({data: {request}});
            return replies;
        }""",
        requests,
    )
    answered = zip(requests, replies, strict=True)
    assert [request for request, reply in answered if reply != bridge.respond(request)] == []
    assert {json.loads(reply)["state"] for reply in replies} == {"live", "error"}


def test_typing_during_start_up_is_kept_and_the_old_answer_never_looks_current(page, host):
    host.faults[".wasm"] = "stalled"
    widget = open_calculator(page, host, "close-in", "?opponent_skill=7")
    expect(widget.field("opponent_skill")).to_have_value("7")
    widget.set(skill=5).tap("Raise Weapon Skill", within="You").reaches("loading")
    expect(widget.notice).to_contain_text("Your changes are kept")
    for part in (".wr-key strong", "[data-answer]"):
        expect(widget.root.locator(part).first).to_be_hidden()
    host.released.set()
    widget.says("Roll 9 or more: 60%")
    expect(widget.field("skill")).to_have_value("6")
    widget.set(skill=7).says("65%")
    page.wait_for_timeout(300)  # Long enough for a leftover timer to hide it.
    assert widget.answer.is_visible()


def test_a_rules_page_starts_python_only_when_its_calculator_is_used(page, host):
    page.goto(f"{host.url}rules/measure/", wait_until="networkidle")
    widget = Widget(page, "close-in").open().reaches("static")
    widget.root.scroll_into_view_if_needed()
    page.wait_for_timeout(300)
    assert not [name for name in host.requests if "python/" in name]
    widget.set(skill=4).says("65%")
    widget.follow_rule("The length penalty")
    page.get_by_role("link", name="Cheat sheet").last.click()
    expect(page.locator("h1")).to_contain_text("cheat sheet")
    page.go_back()
    widget.says("65%").set(skill=5).says("70%")


@pytest.mark.shared_python
def test_bad_input_gets_a_message_at_its_field_and_nothing_is_lost(page, host):
    widget = open_calculator(page, host, "frontage").reaches()
    widget.field("width").fill("")
    widget.field("width").press_sequentially("7-8'")
    widget.reaches("error")
    expect(widget.field("width")).to_have_value("7-8'")
    expect(widget.field("width")).to_be_focused()
    expect(widget.field("width")).to_have_accessible_description(
        "“7-8'” is a range. Type one value."
    )
    widget.set(width=7).says("Ranks of 2, 2 and 1")


@pytest.mark.shared_python
def test_the_address_and_the_share_button_reproduce_the_inputs(new_phone, host):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    widget = open_calculator(page, host, "frontage", "?party=Elves&party=3.5").reaches()
    widget.tap("+ Gnome")
    for place, button in ((3, "Move no. 3 up"), (1, "Remove no. 1")):
        widget.root.get_by_label(f"More about no. {place}").click()
        widget.tap(button).reaches()
    widget.set(width=6)
    answer = "One rank of 2. In front: gnome and no. 2, with ½ ft to spare."
    widget.says(answer).tap("Share link")
    widget.shows("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    other = new_phone()
    other.goto(page.url)
    Widget(other, "frontage").says(answer)


@pytest.mark.shared_python
def test_a_marching_order_is_redrawn_when_edits_cancel_out(page, host):
    widget = open_calculator(page, host, "frontage", "?party=elf&party=elf").reaches()
    widget.set(width=4).says("Single file")
    expect(widget.field("party")).to_have_count(2)
    widget.root.evaluate(
        """root => {
            const first = root.querySelector("[name=party]");
            first.value = "gnome";
            first.dispatchEvent(new Event("input", {bubbles: true}));
            root.querySelector("[aria-label='Remove no. 1']").click();
            [...root.querySelectorAll("button")].find(x => x.textContent === "+ Elf").click();
        }"""
    )
    widget.says("Single file. In front: elf")
    expect(widget.field("party").first).to_have_value("elf")


@pytest.mark.shared_python
def test_a_menu_shows_what_the_answer_is_for_after_a_swap_and_when_edits_cancel_out(page, host):
    widget = open_calculator(page, host, "penalties", "?a_weapon=club&b_weapon=pike").reaches()
    menus = widget.root.locator("[name$=_weapon]")
    widget.tap("Swap sides").says("Club to close")
    assert menus.evaluate_all("all => all.map(x => x.value)") == ["pike", "club"]
    widget.root.evaluate(
        """root => {
            for (const menu of root.querySelectorAll("[name$=_weapon]")) {
                menu.value = menu.value === "pike" ? "club" : "pike";
                menu.dispatchEvent(new Event("input", {bubbles: true}));
            }
            root.querySelector(`[data-do='["swap"]']`).click();
        }"""
    )
    widget.says("Club to close")
    assert menus.evaluate_all("all => all.map(x => x.value)") == ["pike", "club"]


@pytest.mark.shared_python
def test_a_marching_order_survives_another_tab_adding_to_the_form_around_it(page, host):
    widget = open_calculator(page, host, "frontage").reaches().set(width=7).says("Ranks of 2")
    # One save, so that no later redraw can hide a fault in this one.
    store_roster(page.context.new_page(), host, "space", ["Pip"])
    expect(widget.root.get_by_role("button", name="Use the saved party")).to_be_visible()
    expect(widget.field("party")).to_have_count(5)
    widget.root.get_by_label("More about no. 1").click()
    widget.tap("Remove no. 1").says("In front: dwarf, elf and halfling")


@pytest.mark.shared_python
def test_markup_in_a_link_stays_text(page, host):
    name = "<img src=x onerror=alert(1)>"
    widget = open_calculator(page, host, "frontage", f"?party=elf&party=elf&party_name={name}")
    widget.says(name)
    expect(widget.root.locator("img")).to_have_count(0)


def test_typing_through_a_long_duel_finishes_only_the_last(page, host):
    page.add_init_script(
        """window.answers = 0;
        const Plain = Worker;
        window.Worker = class extends Plain {
            constructor(...given) {
                super(...given);
                this.addEventListener("message", ({data: {reply}}) => {
                    if (reply && JSON.parse(reply)?.state === "live") answers++;
                });
            }
        };"""
    )
    widget = open_calculator(page, host, "duel", "?b_hp=200").reaches()
    widget.field("a_hp").evaluate(
        """async box => {
            answers = 0;
            for (const hp of [200, 199, 198, 197, 196, 1]) {
                box.value = hp;
                box.dispatchEvent(new Event("input", {bubbles: true}));
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    widget.says(ask("duel a_hp=1 b_hp=200")["answer"])
    assert page.evaluate("answers") == 1


@pytest.mark.shared_python
def test_back_does_not_restore_a_control_behind_the_answers_back(page, host):
    page.goto(f"{host.url}rules/measure/")
    widget = Widget(page, "penalties").open().set(a_weapon="club", b_braced=True).says("Club")
    page.goto(f"{host.url}credits/")
    page.go_back()
    widget.set(a_skill=1).says("Club").says("Pike meets the Close")
    expect(widget.field("a_weapon")).to_have_value("club")
    expect(widget.field("b_braced")).to_be_checked()


def test_a_step_links_to_its_rule_without_restarting_python(page, host):
    widget = open_calculator(page, host, "close-in").set(skill=4).says("65%")
    widget.follow_rule("Reopening the distance")
    expect(page.locator("h2#reopen")).to_be_in_viewport()
    page.go_back()
    widget.says("65%")
    assert sum("pyodide-1." in name for name in host.requests) == 1


def test_a_link_within_the_page_does_not_fetch_it_again(page, host):
    page.goto(f"{host.url}rules/measure/")
    page.get_by_role("link", name="closing in", exact=True).first.click()
    expect(page.locator("h2#close")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h2#opening")).to_be_in_viewport()
    assert host.requests.count("rules/measure/index.html") == 1


@pytest.mark.shared_python
def test_a_link_whose_page_is_missing_does_not_leave_the_old_page_under_its_address(page, host):
    widget = open_calculator(page, host, "close-in").reaches()
    host.faults["rules/measure"] = "missing"
    widget.root.get_by_role("link", name="coin-flip").click()
    expect(page.locator("body")).to_contain_text("404")


def test_python_runs_on_the_page_where_its_worker_is_not_allowed(page, host):
    page.add_init_script(NO_MODULE_WORKERS)
    open_calculator(page, host, "shove").set(force=6).says("58%")
    assert not [worker for worker in page.workers if "/python/" in worker.url]
