import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from calculators import catalog
from calculators.table.page.screen import TABS
from tests.support.asking import ask
from tests.support.browsing import (
    PHONE,
    THRIFTY,
    Table,
    Widget,
    addresses,
    expect_offline,
    launch_options,
    open_calculator,
    open_table,
    save_offline,
)
from tests.support.copies import copy_project, edit
from tests.support.host import Host
from tests.support.projects import RELEASES, build_release, build_site

CARD = Path(__file__).parents[1] / "calculators" / "data" / "card-v1.txt"
DAMAGE = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const keys = await cache.keys();
    await cache.delete(keys.find(key => key.url.includes(".wasm")));
    await cache.put(keys.find(key => key.url.includes("glossary")), new Response("rot"));
}"""
SAVED = """async () => {
    const held = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    return (await Promise.all(held.map(cache => cache.keys()))).flat().map(key => key.url);
}"""
UNHEARD = """const post = ServiceWorker.prototype.postMessage;
ServiceWorker.prototype.postMessage = () => {
    window.hear = () => { ServiceWorker.prototype.postMessage = post };
}"""
SCRIPT = "document.querySelector('script[data-site]').src.split('/').pop()"
# Playwright's clock does not reach a service worker.
HURRY = """() => {
    const wait = setTimeout;
    self.setTimeout = (then, milliseconds) => wait(then, milliseconds / 5);
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with one rule changed: a shove is rolled on a d8."""
    project = copy_project(tmp_path_factory.mktemp("next"))
    edit(project / "rules_py/engagement/numbers.py", '(6, "Shove die"', '(8, "Shove die"')
    return build_site(project, project / "site")


def test_a_cold_start_with_the_server_gone_opens_everything(playwright, site, tmp_path):
    def start_browser():
        options = launch_options(*THRIFTY) | PHONE
        return playwright.chromium.launch_persistent_context(tmp_path, **options)

    with Host(site) as host, start_browser() as phone:
        save_offline(phone.new_page(), host)

    with start_browser() as phone:
        page = phone.new_page()
        open_calculator(page, host, "shove", "?force=6").says("58%")
        for name in catalog.names():
            page.locator(f".md-nav a[href$='calculators/{name}/']").first.dispatch_event("click")
            Widget(page, name).says(ask(name)["answer"])
        for address in [*addresses(site), "rules/touch"]:
            assert page.goto(host.url + address, wait_until="commit").ok
        page.wait_for_load_state()
        page.get_by_role("button", name="Search").click()
        page.keyboard.type("opportunity attack")
        expect(page.locator(".md-search-result__link").first).to_contain_text("Free attacks")
        page.goto(f"{host.url}offline/")
        expect_offline(page, "ready")


def test_a_site_at_the_root_of_its_host_works_offline_too(page, site):
    with Host(site, "/") as host:
        save_offline(page, host)
    open_calculator(page, host, "shove", "?force=6").says("58%")
    for address in ("", "rules/touch"):
        assert page.goto(host.url + address).ok


def test_the_button_states_the_size_and_nothing_is_ready_until_it_is_all_there(page, host):
    host.faults["glossary"] = "stalled"
    save_offline(page, host, status="saving")
    expect(page.locator("[data-action=save-offline]")).to_contain_text(" MB)")
    expect(page.locator("offline-panel progress")).not_to_have_attribute("value", "0")
    page.reload()
    expect_offline(page, "saving")
    host.released.set()
    expect_offline(page, "ready")


@pytest.mark.parametrize(
    ("fault", "words"), [("dropped", "interrupted"), ("stalled", "not answering")]
)
def test_an_interrupted_first_download_says_so_and_resumes(page, host, fault, words):
    host.faults["rules/touch"] = fault
    page.context.on("serviceworker", lambda worker: worker.evaluate(HURRY))
    save_offline(page, host, status="failed")
    expect(page.locator("[data-offline]")).to_contain_text(words)
    host.faults.clear()
    host.requests.clear()
    page.click("[data-action=save-offline]")
    expect_offline(page, "ready")
    assert not [name for name in host.requests if name.endswith(".wasm")]


def test_damage_is_found_on_the_next_visit_and_a_repair_keeps_the_table(page, host):
    open_table(page, host).add_fighter(name="Borin")
    save_offline(page, host)
    page.evaluate(DAMAGE)
    page.reload()
    expect_offline(page, "incomplete")
    expect(page.locator("[data-offline]")).to_contain_text("2 of the saved files")
    page.get_by_role("button", name="Repair").click()
    expect_offline(page, "ready")
    host.stop()
    open_table(page, host).shows("Borin")


def test_a_worker_that_has_not_replied_is_not_called_damaged(page, host):
    save_offline(page, host)
    page.add_init_script(UNHEARD)
    page.clock.install()
    page.reload()
    page.wait_for_function("() => window.hear")
    page.clock.fast_forward("03:00")
    status = page.locator("[data-offline]")
    expect(status).not_to_contain_text("Checking")
    assert "damaged" not in status.inner_text()
    page.evaluate("hear()")
    page.get_by_role("button", name="Check again").click()
    expect_offline(page, "ready")


def test_a_cleared_file_is_saved_again_when_it_is_next_used(page, host):
    save_offline(page, host)
    page.evaluate(DAMAGE)
    open_calculator(page, host, "shove").reaches()
    page.goto(f"{host.url}offline/")
    expect(page.locator("[data-offline]")).to_contain_text("1 of the saved files")


def test_an_installed_app_saves_itself(page, host):
    page.add_init_script("navigator.standalone = true")
    page.goto(host.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.locator("footer").get_by_role("link", name="Offline").click()
    expect_offline(page, "ready")


def test_an_update_is_offered_and_downloads_only_what_changed(page, host, next_release):
    save_offline(page, host)
    host.folder, host.requests = next_release, []
    widget = open_calculator(page, host, "shove", "?force=6")
    expect(page.get_by_role("button", name="Update now")).to_be_visible()
    widget.says("d6 + 6")
    words, bar = (page.locator(x).bounding_box() for x in (".wr-update span", ".wr-update"))
    assert words["height"] < 24 < bar["height"] < 60  # One line.
    fetched = [name for name in host.requests if re.match("assets/(?!pages/)", name)]
    assert sorted(name.split(".")[0] for name in fetched) == [
        "assets/python/within-reach",
        "assets/site",
    ]
    page.get_by_role("button", name="Update now").click()
    widget.says("d8 + 6")
    host.stop()
    open_calculator(page, host, "shove").says("d8 + 5")


@pytest.mark.parametrize("trouble", ["interrupted", "not enough room", "not this version"])
def test_a_failed_update_leaves_the_working_copy_working(
    page, host, site, next_release, tmp_path, trouble
):
    save_offline(page, host)
    host.folder = shutil.copytree(next_release, tmp_path / "site")
    if trouble == "interrupted":
        host.faults["rules/touch"] = "dropped"
    elif trouble == "not this version":
        shutil.copy(site / "search/search_index.json", host.folder / "search")
    else:
        used = page.evaluate("navigator.storage.estimate().then(room => room.usage)")
        origin = host.url.removesuffix(host.prefix)
        tools_session = page.context.new_cdp_session(page)
        tools_session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used})
    page.get_by_role("button", name="Check for an update").click()
    expect(page.locator("[data-offline=ready]")).to_contain_text(trouble)
    expect(page.locator("[data-offline=ready]")).to_contain_text("this copy still works")
    host.stop()
    open_calculator(page, host, "shove").says("d6 + 5")


def test_an_update_put_off_is_still_offered_on_the_offline_page(page, host, next_release):
    save_offline(page, host)
    host.folder = next_release
    page.get_by_role("button", name="Check for an update").click()
    page.get_by_role("button", name="Later").click()
    host.stop()
    expect(page.locator("[data-offline=ready]")).to_contain_text("A new version is ready")
    with page.expect_navigation():
        page.get_by_role("button", name="Take the update").click()
    open_calculator(page, host, "shove").says("d8 + 5")


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.long
def test_a_device_that_saved_a_release_updates_and_keeps_its_table_and_its_card(
    page, site, tmp_path, release
):
    has_cards, has_tabs = release != "527e095", release == "c944744"
    with Host(build_release(release, tmp_path)) as host:
        if has_cards:  # First, as one release took the card's fighter and rules into the table.
            page.goto(f"{host.url}card/#card={CARD.read_text(encoding='utf-8').strip()}")
            Widget(page, "card").reaches().tap("Keep on this phone").shows("Kept on this phone")
        old = open_table(page, host)
        for name, skill in (("Borin", 4), ("Éa", 2)):
            if has_tabs:
                old.add_fighter(name=name, skill=skill)
            else:
                Widget.tap(old, "+ Add a fighter").reaches().set(name=name, skill=skill)
                old.tap("Done").reaches()
        (old.turn("Our rules") if has_tabs else old.unfold()).set(base=11).reaches()
        save_offline(page, host)
        old_files = page.evaluate(SAVED)
        host.folder, host.drops_every = site, 3_000_000
        page.get_by_role("button", name="Check for an update").click()
        expect(page.get_by_role("button", name="Update now")).to_be_visible()
    open_calculator(page, host, "close-in").reaches()
    assert page.evaluate(SCRIPT) not in (site / "index.html").read_text(encoding="utf-8")
    with page.expect_navigation():
        page.get_by_role("button", name="Update now").click()

    widget = open_calculator(page, host, "close-in")
    assert page.evaluate(SCRIPT) in (site / "index.html").read_text(encoding="utf-8")
    # Under the house rule. Without it, each would be 5 points better.
    widget.tap("Borin", within="Fill “You”").says("50%")
    widget.tap("Éa", within="Fill “You”").says("40%")
    names = ["Zoë"] * (release == "fa71e66") + ["Borin", "Éa"]
    expect(open_table(page, host, "roster").names).to_have_text(names)
    if has_cards:
        page.goto(f"{host.url}card/")
        card = Widget(page, "card").reaches()
        for words in ("Zoë", "Old ash", "Dagger", "Skill 4", "AC 14", "against 10 + their skill"):
            card.shows(words)
    page.goto(f"{host.url}offline/")
    expect_offline(page, "ready")
    for url in set(old_files) & set(page.evaluate(SAVED)):  # Only what has not changed stays.
        name, _, digest = unquote(url).removeprefix(host.url).partition("?sha256-")
        assert b64encode(sha256((site / name).read_bytes()).digest()).decode() == digest


def test_a_tab_left_open_over_a_deploy_offers_a_reload(page, host, next_release):
    page.goto(f"{host.url}rules/engagement/")
    host.folder = next_release
    widget = Widget(page, "shove").open().set(force=7)
    expect(widget.notice).to_contain_text("has been updated")
    expect(widget.notice).not_to_contain_text("connection")
    with page.expect_navigation():
        widget.tap("Reload")
    widget.set(force=6).says("d8 + 6")


def test_a_new_page_never_meets_the_old_python(page, host, next_release):
    open_calculator(page, host, "close-in").reaches()
    host.folder = next_release
    page.locator(".md-nav a[href$='calculators/shove/']").first.dispatch_event("click")
    Widget(page, "shove").says("d8 + 5").set(force=7).says("d8 + 7")


def test_the_one_file_edition_works_alone_from_disk(new_phone, site, tmp_path):
    file = shutil.copy(site / "within-reach.html", tmp_path / "reach.html")
    assert file.stat().st_size <= 8_000_000
    page = new_phone(offline=True)
    page.goto(file.as_uri())
    for name in catalog.names():
        Widget(page, name).says(ask(name)["answer"])
    assert len(page.workers) == 1
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(x => x.id)")
    links = page.evaluate("[...document.links].map(x => x.getAttribute('href'))")
    assert len(set(ids)) == len(ids)
    tabs = {f"table/{tab}" for tab in TABS}  # Each is drawn when it is asked for.
    assert {x[1:].split("?")[0] for x in links if not x.startswith("https:")} <= {*ids, *tabs}

    for _ in range(2):
        page.locator("a[href*='melee-range/?touch=huge']").first.click()
        Table(page).pause()
        expect(Widget(page, "melee-range").says("Melee range 6").pinned).to_be_in_viewport()
    Table(page).add_fighter(name="Borin", skill=4).turn("Our rules").set(base=11).leave_box()
    Widget(page, "close-in").tap("Borin", within="Fill “You”").says("50%")
    page.reload()
    Widget(page, "close-in").says("50%")
    Table(page).lists("Borin")


def test_an_update_that_fails_in_the_background_leaves_the_page_clear(page, host, tmp_path):
    save_offline(page, host)
    # A release whose worker has arrived on the host, but which lacks one of its files.
    worker = (host.folder / "sw.js").read_text().replace("sha256-", "sha256-A", 1)
    (tmp_path / "sw.js").write_text(worker)
    host.folder = tmp_path
    page.add_init_script(
        """navigator.serviceWorker.addEventListener("message", ({data}) => {
            if (data.type === "failed") setTimeout(() => (window.failed = true), 1500);
        })"""
    )
    page.goto(f"{host.url}table/")
    page.wait_for_function("() => window.failed")
    assert page.locator(".wr-update").inner_text() == ""
