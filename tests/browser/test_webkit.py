"""Safari's engine, through WebKitGTK."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

pytestmark = pytest.mark.webkit


@pytest.fixture
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = Service(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(
                options=webdriver.WebKitGTKOptions(), service=service
            ) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("edition", ["site", "one file"])
def test_a_calculator_answers(webkit, host, site, edition):
    one_file = (site / "within-reach.html").as_uri() + "#"
    webkit.get((host.url if edition == "site" else one_file) + "calculators/frontage/?party=elf")
    widget = webkit.find_element(By.CSS_SELECTOR, "[data-calculator=frontage]")

    def wait_for(words):
        WebDriverWait(webkit, 90).until(
            lambda _: widget.get_attribute("data-state") == "live" and words in widget.text
        )

    wait_for("4 elves fit abreast in 10 ft")
    widget.find_element(By.NAME, "width").send_keys(Keys.END, "0")
    wait_for("40 elves fit abreast in 100 ft")
