import pytest
from playwright.sync_api import expect

from tests.support.browsing import Widget


def first_three(page, words):
    box, links = page.locator(".md-search__input"), page.locator(".md-search-result__link")
    box.fill("")
    expect(links).to_have_count(0)
    box.fill(words)  # With no keystroke, as a paste or dictation arrives.
    expect(page.locator(".md-search-result__meta")).to_contain_text("matching")
    return links.evaluate_all("links => links.slice(0, 3).map(link => link.href)")


def test_a_slip_is_named_and_enter_opens_the_first_result(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Search").click()
    assert first_three(page, "knokcback")[0] == f"{host.url}rules/engagement/#shove"
    expect(page.locator(".md-search-result__link").first).to_contain_text("for “knockback”")
    expect(page.get_by_role("link", name="Browse the questions")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Shoving")).to_be_in_viewport()


def test_enter_waits_for_the_results_of_the_words_in_the_box(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Search").click()
    first_three(page, "knockback")
    # In one task, so that no reply can come between the text and Enter.
    page.locator(".md-search__input").evaluate("""box => {
        box.value = "gap closer";
        box.dispatchEvent(new InputEvent("input", {bubbles: true}));
        box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    }""")
    expect(page).to_have_url(f"{host.url}rules/measure/#close")


def test_results_for_words_that_have_left_the_box_are_never_drawn(page, host):
    """Each would take the place of the last under the reader's finger, and lose the tap."""
    page.goto(host.url)
    page.get_by_role("button", name="Search").click()
    first_three(page, "xylophone")
    # In one task, as a phone that is still indexing has every letter before its first reply.
    page.locator(".md-search__input").evaluate("""box => {
        window.drawn = [];
        const list = document.querySelector(".md-search-result__list");
        const note = () => drawn.push(list.querySelector("a")?.href);
        new MutationObserver(note).observe(list, {childList: true});
        for (const words of ["knockback", "gap", "gap closer"]) {
            box.value = words;
            box.dispatchEvent(new InputEvent("input", {bubbles: true}));
        }
    }""")
    first = f"{host.url}rules/measure/#close"
    expect(page.locator(".md-search-result__link").first).to_have_attribute("href", first)
    assert page.evaluate("drawn") == [first]


@pytest.mark.shared_python
def test_two_weapons_open_penalties_filled_in_even_from_that_page(page, host):
    page.goto(host.url)
    for mine, theirs in (("polearm", "dagger"), ("rapier", "pike")):
        page.get_by_role("button", name="Search").click()
        first_three(page, f"{mine} vs {theirs}")
        result = page.locator(".md-search-result__link").first
        expect(result).to_contain_text(f"{mine.title()} against {theirs}: Penalties")
        page.keyboard.press("Enter")
        penalties = Widget(page, "penalties").reaches()
        expect(penalties.field("a_weapon")).to_have_value(mine)
        expect(penalties.field("b_weapon")).to_have_value(theirs)


def test_no_match_offers_the_questions_from_a_page_that_was_swapped_in(page, host):
    page.goto(f"{host.url}glossary/")
    page.locator("article a[href*='rules/space']").first.click()
    expect(page.locator("article h1")).to_contain_text("Space")
    page.get_by_role("button", name="Search").click()
    assert first_three(page, "xylophone") == []
    page.get_by_role("link", name="Browse the questions").click()
    expect(page).to_have_url(f"{host.url}questions/")
    expect(page.locator("#__search")).not_to_be_checked()


def test_a_teaser_says_what_is_not_covered(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Search").click()
    first_three(page, "second row penalty")
    result = page.locator(".md-search-result__link[href$='questions/#second-row']")
    expect(result).to_contain_text("Not covered: The rules do not say whether there is a penalty")
