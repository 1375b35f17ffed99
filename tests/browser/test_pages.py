"""What must hold on every page."""

import pytest
from playwright.sync_api import expect

from calculators.tools import paths
from tests.support.browsing import (
    Widget,
    addresses,
    follow_link,
    open_calculator,
    open_table,
    wait_for,
)
from tests.support.fights import PUBLISHED, notes, stored

pytestmark = pytest.mark.shared_python

NIGHT = "rgb(28, 25, 22)"
AXE = (paths.NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
SERIOUS = """async runOnly =>
    (await axe.run({resultTypes: ["violations"], selectors: false, preload: false,
        ...(runOnly && {runOnly})})).violations
    .filter(x => ["serious", "critical"].includes(x.impact))
    .map(x => `${x.id}: ${x.nodes[0].html.slice(0, 120)} ${x.nodes[0].failureSummary}`)"""
# Colours fade from one scheme to the other.
FINISH_FADING = """async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const fading = () => document.getAnimations().filter(x => x instanceof CSSTransition);
    for (let fades; (fades = fading()).length; ) fades.forEach(fade => fade.finish());
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
        `article :is(button, select, summary, input, .wr-button, .wr-item, .wr-chip),
        reach-widget li a, footer a, .md-header__button`)]
    .map(x => x.matches("[type=checkbox], [type=radio], [type=file]") ? x.labels[0] : x)
    .filter(x => x.checkVisibility() && Math.min(x.offsetWidth, x.offsetHeight) < 44)
    .map(x => x.outerHTML.slice(0, 100))"""
OVERFLOW = """() => [...document.querySelectorAll("html, article, article *")]
    .filter(x => x.checkVisibility() && !x.closest("svg, .wr-unseen"))
    .filter(x => x.getBoundingClientRect().right > 361 || (x.scrollWidth > x.clientWidth + 1
        && /auto|scroll/.test(getComputedStyle(x).overflowX)))
    .slice(0, 2).map(x => x.outerHTML.slice(0, 100))"""


def faults(page, phone=True):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    checks = (SERIOUS, SMALL_TARGETS, OVERFLOW) if phone else (SERIOUS,)
    return [fault for check in checks for fault in page.evaluate(check)]


def set_device(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.evaluate(FINISH_FADING)
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def faults_in_the_dark(page):
    """Only the colours change, so only they are checked again."""
    assert set_device(page, "dark") == NIGHT
    found = page.evaluate(SERIOUS, ["color-contrast", "link-in-text-block"])
    assert set_device(page, "light") != NIGHT
    return [f"In the dark, {fault}" for fault in found]


@pytest.mark.parametrize("width", [360, 1280])
def test_every_page_is_accessible_fits_and_asks_no_other_host(new_phone, host, site, width):
    phone = width == 360
    page = new_phone(viewport={"width": width, "height": 800}, is_mobile=phone)
    found = {}
    for address in [*addresses(site), "within-reach.html"] if phone else ["", "rules/measure/"]:
        if address in ("", "within-reach.html"):
            page.goto(host.url + address)
        else:
            follow_link(page, host.url + address)
        wait_for(page, "body:not(:has([data-state=loading], [data-state=error]))")
        found[address] = faults(page, phone) + faults_in_the_dark(page)
    assert {address: x for address, x in found.items() if x} == {}


def test_a_fault_that_shows_only_in_the_dark_is_found(page, host):
    page.goto(f"{host.url}glossary/")
    page.add_style_tag(content="[data-md-color-scheme=slate] article h1 { color: #333 !important }")
    assert faults(page) == []
    (fault,) = faults_in_the_dark(page)
    assert "color-contrast: <h1" in fault


def test_the_site_goes_dark_with_the_device_unless_the_reader_chose_otherwise(page, host):
    def is_dark_through_a_reload(device):
        at_once = set_device(page, device)
        page.reload()
        assert set_device(page, device) == at_once
        return at_once == NIGHT

    page.goto(host.url)
    assert [is_dark_through_a_reload(x) for x in ("dark", "light")] == [True, False]
    page.get_by_title("Switch to dark").click()
    assert [is_dark_through_a_reload(x) for x in ("dark", "light")] == [True, True]
    page.get_by_title("Switch to light").click()
    assert is_dark_through_a_reload("dark")


def busy(ruleset):
    """A fight under way, with a name that is as long as can be."""
    roster = notes(ruleset).replace("Isolde", "W" * 100)
    return stored(ruleset, roster, fighting=["Goblin ambush"])


def test_a_busy_fight_is_accessible_under_each_published_ruleset(page, host):
    table = open_table(page, host)
    for ruleset in PUBLISHED:
        table.store(busy(ruleset)).open_member("Goblin 3").tap("Out of the fight")
        table.advised().pause()
        table.row("Hob against Goblin").locator("button.wr-cell:not(.wr-move)").first.click()
        expect(table.reaches().root.locator(".wr-panel")).to_be_visible()
        assert faults(page) + faults_in_the_dark(page) == [], ruleset


@pytest.mark.parametrize("width", [360, 1280])
def test_the_tables_tabs_its_editor_a_paste_and_a_card_are_accessible(new_phone, host, width):
    phone, found = width == 360, {}
    page = new_phone(viewport={"width": width, "height": 800}, is_mobile=phone)

    def check(screen, selector):
        wait_for(page, f"[data-state=live] {selector}")
        found[screen] = faults(page, phone) + faults_in_the_dark(page)

    table = open_table(page, host, "house").store(busy("measure")).set(base=10).reaches()
    table.tap("Share")
    check("Our rules", "#table-house:not(:has([aria-busy=true])) .wr-qr")
    table.turn("Fight").press("Bran against Goblin", "foe closes").tap("Goblin 1 inside")
    table.reaches().open_row("Hob against Goblin")
    check("Fight", ".wr-panel")
    table.advised().open_member("Goblin 1")
    check("Fight, with a member open", ".wr-option")
    table.turn("Backup")
    check("Backup", "#table-backup")

    table.turn("Roster").names.filter(has_text="Bran").click()
    table.reaches().set(skill="x")
    check("Roster, with a mistake in the editor", ".wr-editor [aria-invalid=true]")
    table.set(skill=1).reaches().tap("Player’s card")
    check("A card on offer", "#table-card .wr-qr")
    card = table.root.locator("a[href*='#card=']").evaluate("link => link.href")
    table.tap("Done").reaches().tap("Paste a roster").reaches()
    table.set(paste="Bran, pike, skill 5\nAsh, zorblade, 14\nFoes:\n2d4 rats, dagger")
    check("A paste, with a draft", ".wr-query [name=weapons]")

    page.goto(card)
    Widget(page, "card").reaches().unfold("Odds against one foe").set(weapon="dagger")
    check("A card", ".wr-face")
    assert {screen: x for screen, x in found.items() if x} == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_error_and_the_search_are_accessible_too(new_phone, host, scheme):
    page = new_phone(color_scheme=scheme)
    open_calculator(page, host, "frontage", "?width=x&colour=red").reaches("error")
    assert faults(page) == []
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("spear")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    page.wait_for_timeout(600)  # It fades in.
    assert faults(page, phone=False) == []


def test_a_calculator_works_by_keyboard_and_announces_each_answer_once(page, host):
    widget = open_calculator(page, host, "close-in").reaches()
    voice = widget.root.locator("[data-voice]")
    voice.evaluate(
        """voice => {
            window.heard = [];
            const listen = () => heard.push(voice.textContent);
            new MutationObserver(listen).observe(voice, {childList: true});
        }"""
    )
    page.locator("h1").click()
    for key in ("Tab", "ArrowUp", "ArrowUp", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    expect(voice).to_contain_text("70%")
    assert page.evaluate("heard") == ["Roll 7 or more: 70%. It costs your round."]
    swap = page.get_by_role("button", name="Swap sides")
    for _ in range(8):  # Past the other fields and the folds.
        if not swap.evaluate("x => x === document.activeElement"):
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    widget.says("60%")


def test_the_menu_opens_by_keyboard(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Menu").press("Enter")
    page.locator(".md-nav--primary").get_by_role("link", name="Glossary").press("Enter")
    expect(page.locator("h1")).to_contain_text("Glossary")
    expect(page.locator("h1")).to_be_focused()


def test_the_answer_stays_in_view_while_the_last_field_is_edited(page, host):
    open_calculator(page, host, "duel").set(b_hp=30).reaches()
    page.mouse.wheel(0, 400)
    expect(page.locator("h1")).not_to_be_in_viewport()
    expect(Widget(page, "duel").pinned).to_be_in_viewport(ratio=1)


def test_a_phones_header_names_the_page(page, host):
    page.goto(host.url)
    names = {"calculators/shove/": "Shove", "cheat-sheets/touch/": "Touch cheat sheet"}
    for address, name in (names | {"": "Within Reach"}).items():
        follow_link(page, host.url + address)
        expect(page.locator(".md-header__topic:visible")).to_have_text(name)


def test_the_one_file_editions_contents_button_is_above_what_a_link_leads_to(page, host):
    contents = page.get_by_role("link", name="Contents", exact=True)
    page.goto(f"{host.url}within-reach.html#rules/clash/apart")
    for target in ("rules/clash/apart", "contents"):
        expect(contents).to_be_in_viewport(ratio=1)
        button, text = contents.bounding_box(), page.locator(f"[id='{target}']").bounding_box()
        assert button["y"] + button["height"] <= text["y"] < 100
        contents.click()
