"""The main journeys in Firefox, and in Safari's engine through WebKitGTK."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import engines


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


@pytest.mark.parametrize("edition", ["site", "one file"])
def test_a_calculator_answers(driver, host, site, edition):
    one_file = (site / "within-reach.html").as_uri() + "#"
    driver.get((host.url if edition == "site" else one_file) + "calculators/frontage/?party=elf")
    widget = driver.find_element(By.CSS_SELECTOR, "[data-calculator=frontage]")

    def wait_for(words):
        WebDriverWait(driver, 90).until(
            lambda _: widget.get_attribute("data-state") == "live" and words in widget.text
        )

    wait_for("4 elves fit abreast in 10 ft")
    widget.find_element(By.NAME, "width").send_keys(Keys.END, "0")
    wait_for("40 elves fit abreast in 100 ft")
