"""The main journeys in Firefox, and in Safari's engine through WebKitGTK."""

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from rules_py.rulebook import RULESETS
from tests.support import engines
from tests.support.fights import PARTY, notes

# How far the address's section is from where a link should put it.
AT_SECTION = """(section => section.getBoundingClientRect().top
    - parseFloat(getComputedStyle(section).scrollMarginTop)
    - (parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0)
)(document.getElementById(location.hash.slice(1)))"""


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(engines.firefox, marks=pytest.mark.firefox, id="Firefox"),
        pytest.param(engines.webkit, marks=pytest.mark.webkit, id="WebKit"),
    ],
)
def driver(request):
    with request.param() as running:
        yield running


class Reader:
    """Controls are found by a CSS selector and, if need be, by their words or label."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def until(self, condition, what):
        patience = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return patience.until(lambda _: condition(), f"Never saw {what}")

    def sees(self, expression):
        self.until(lambda: self.run(f"return {expression}"), expression)

    def find(self, selector, words=""):
        script = """const [selector, words] = arguments;
            const reads = x => (x.ariaLabel ?? x.textContent).toLowerCase().includes(words);
            return [...document.querySelectorAll(selector)].find(x => x.offsetHeight && reads(x))"""
        return self.until(lambda: self.run(script, selector, words.lower()), f"{selector} {words}")

    def tap(self, selector, words=""):
        control = self.find(selector, words)
        self.sees("!document.querySelector('[data-state=loading]')")
        # The page ignores a quick second tap on one spot, unless there is typing between them.
        self.run("dispatchEvent(new Event('input'))")
        self.run("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()

    def scroll_to(self, position):
        self.run("dispatchEvent(new Event('wheel')); scrollTo(0, arguments[0])", position)

    def is_at(self, url, heading, scroll):
        self.find("main h1", heading)
        self.sees(f"location.href === '{url}' && Math.abs({scroll}) < 2")
        assert self.run("return window.firstDocument"), "The page was loaded again"


@pytest.fixture
def reader(driver):
    driver.set_window_size(500, 900)  # As narrow as Firefox goes.
    return Reader(driver)


def use_a_calculator(reader):
    live = "[data-calculator=frontage][data-state=live]"
    reader.find(live, "4 elves fit abreast in 10 ft")
    reader.find(f"{live} [name=width]").send_keys(Keys.END, "0")
    reader.find(live, "40 elves fit abreast in 100 ft")
    reader.sees("location.href.includes('width=100')")


def run_a_fight(reader):
    table = "[data-widget=table][data-state=live]"
    reader.tap(f"{table} button", "Paste a roster")
    reader.run(
        """arguments[0].value = arguments[1];
        arguments[0].dispatchEvent(new Event("input", {bubbles: true}))""",
        reader.find(f"{table} [name=paste]"),
        notes("measure"),
    )
    reader.tap(f"{table} button", "Add 14 fighters")
    reader.find(f"{table} #table-fight button", "Goblin ambush")
    reader.sees("!document.querySelector('[data-state=loading]')")
    # In the one file, the calculators above have just grown to offer the new roster.
    assert (
        reader.run("return document.getElementById('table-fight').getBoundingClientRect().y") < 400
    )
    reader.tap(f"{table} button", "Goblin ambush")
    for name in PARTY:
        reader.find(f"{table} [role=group]", f"{name} against Goblin")
    bran = f"{table} [aria-label='Bran against Goblin']"
    # Skill 4 against AC 11, with the longer weapon.
    reader.find(f"{bran} .wr-cell", "7+ d6")
    reader.tap(f"{bran} button.wr-who")
    reader.tap(f"{bran} button", "Draw the dagger")
    reader.find(f"{bran} .wr-cell", "7+ d4")
    reader.tap(f"{table} button", "Undo")
    reader.find(f"{bran} .wr-cell", "7+ d6")
    reader.sees("document.documentElement.scrollWidth <= innerWidth")


def test_a_calculator_a_walk_and_a_fight_on_the_site(reader, host):
    driver = reader.driver
    driver.get(f"{host.url}calculators/frontage/?party=elf")
    reader.run("window.firstDocument = true")
    use_a_calculator(reader)
    calculator = driver.current_url

    reader.tap("[data-calculator] summary", "The working")
    link = reader.find("[data-calculator] a[href*='rules/space/#']")
    rule = link.get_attribute("href")
    reader.tap("[data-calculator] a[href*='rules/space/#']")
    reader.is_at(rule, RULESETS["space"].title, AT_SECTION)
    reader.scroll_to(700)

    reader.find("button[for=__search]").click()
    reader.sees("document.activeElement.matches('.md-search__input')")
    reader.run("document.addEventListener('search-answered', x => window.answered = x.detail)")
    driver.switch_to.active_element.send_keys("gap closer")
    # A driver is quick enough to press on the list for "gap close" just as it is replaced.
    reader.sees("window.answered === 'gap closer'")
    reader.find(".md-search-result__link[href*='measure/#close']").click()
    found = f"{host.url}rules/measure/#close"
    reader.is_at(found, RULESETS["measure"].title, AT_SECTION)
    reader.scroll_to(300)

    reader.run("history.back()")
    reader.is_at(rule, RULESETS["space"].title, "scrollY - 700")
    reader.run("history.back()")
    reader.find("[data-state=live]", "40 elves fit abreast in 100 ft")
    assert driver.current_url == calculator
    reader.run("history.forward()")
    reader.is_at(rule, RULESETS["space"].title, "scrollY - 700")
    reader.run("history.forward()")
    reader.is_at(found, RULESETS["measure"].title, "scrollY - 300")

    reader.run("document.querySelector(`.md-nav a[href$='/table/']`).click()")
    run_a_fight(reader)
    assert reader.run("return window.firstDocument")


def test_a_calculator_and_a_fight_in_the_one_file_edition(reader, site):
    reader.driver.get(f"{(site / 'within-reach.html').as_uri()}#calculators/frontage/?party=elf")
    use_a_calculator(reader)
    reader.tap("a[href='#table/']")
    run_a_fight(reader)
