# ruff: noqa: E501
import json

from playwright.sync_api import expect

SEARCHES = {
    "measure/#close": ["how does a swordsman get past a spear", "gap closer", "rushing a pikeman", "closing the distance"],
    "measure/#coin-flip": ["shouldn't it be 50/50", "coin flip"],
    "measure/#reopen": ["how do I get distance back", "backing away", "5-foot step"],
    "measure/#brace": ["set vs charge", "receiving a cavalry charge"],
    "measure/#inside": ["they are inside my guard", "hit with the haft"],
    "measure/#length-penalty": ["why was no length penalty applied", "punching someone with a sword", "short sword vs spear"],
    "measure/#pairwise": ["flanked", "two enemies at once"],
    "measure/#attack": ["armor class", "nat 20"],
    "measure/#weapons": ["halberd damage", "how long is a rapier"],
    "clash/#apart": ["who strikes first", "initiative"],
    "clash/#up-close": ["wolf bite"],
    "clash/#size": ["ogre reach", "I was enlarged"],
    "engagement/#free-attacks": ["AoO", "does moving past someone provoke an opportunity attack", "oportunity atack", "running away", "ZOC"],
    "engagement/#shove": ["knockback", "push him away", "does a shove break a grapple"],
    "engagement/#bands": ["can I hit an adjacent enemy with my polearm", "10 foot reach weapon"],
    "engagement/#skill": ["not proficient", "repairing weapons"],
    "touch/#weapon-size": ["does a goblin-sized spear keep its reach", "shrunk"],
    "touch/#crowding": ["am I helpless up close", "diagonals"],
    "touch/#range": ["how many squares can a giant hit"],
    "space/#abreast": ["how many of us fight side by side in a 10 ft corridor", "is a 5 ft passage single file", "do swinging weapons need more room", "holding a doorway"],
    "space/#squeeze": ["can I swap places with the ally behind me"],
    "space/#second-rank": ["can a spear in the second row hit", "attack from behind my friend", "back row"],
    "space/#drill": ["shield wall"],
    "space/#strike": ["hit a flying monster"],
    "space/#vertical": ["low ceiling"],
}  # fmt: skip


def first_three(page, words):
    box, links = page.locator(".md-search__input"), page.locator(".md-search-result__link")
    box.fill("")
    box.press("End")
    expect(links).to_have_count(0)
    box.fill(words)
    box.press("End")
    expect(page.locator(".md-search-result__meta")).to_contain_text("matching")
    return links.evaluate_all("links => links.slice(0, 3).map(link => link.href)")


def test_players_words_find_the_rule_among_the_first_three(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Search").click()
    found = {
        (rule, x): first_three(page, x) for rule, searches in SEARCHES.items() for x in searches
    }
    missed = {x: top for (rule, x), top in found.items() if f"{host.url}rules/{rule}" not in top}
    assert missed == {}

    first_three(page, "knockback")
    page.locator(".md-search-result__link").first.click()
    expect(page.get_by_role("heading", name="Shoving")).to_be_in_viewport()


def test_forms_and_discarded_drafts_are_not_indexed(site):
    index = (site / "search" / "search_index.json").read_text()
    assert "Swap sides" not in index
    assert "multiplying" not in index
    assert "multiplying" in (site / "rules" / "touch" / "index.html").read_text(encoding="utf-8")


def test_a_teaser_says_what_is_not_covered(page, host):
    page.goto(host.url)
    page.get_by_role("button", name="Search").click()
    first_three(page, "second row penalty")
    result = page.locator(".md-search-result__link[href$='questions/#second-row']")
    expect(result).to_contain_text("[not covered] A penalty to hit")


def test_the_index_keeps_the_mark_on_every_aside(site):
    index = json.loads((site / "search" / "search_index.json").read_text())["docs"]
    text = " ".join(x["text"] for x in index if x["location"].startswith("rules/space/"))
    assert "[not covered] Whether a swung weapon needs more room." in text
    assert "[ruling] A mixed rank fits" in text
