"""Firefox and WebKit, through Selenium. Playwright drives only its own patched builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support import browsers

_OFF_THE_NETWORK = {
    # Tests give their host by its number, so no name ever needs looking up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
_THRIFTY = {
    "dom.ipc.processPrelaunch.enabled": False,
    "javascript.options.wasm_optimizingjit": False,  # A test is over before it would pay.
}


@contextmanager
def firefox(preferences=None):
    """With a new profile. `preferences` are as in about:config."""
    program, driver = browsers.find_firefox(), browsers.find_geckodriver()
    assert program and driver, browsers.missing()["firefox"]
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    for name, value in (_OFF_THE_NETWORK | _THRIFTY | (preferences or {})).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as running:
        yield running


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    assert "webkit" not in browsers.missing(), browsers.missing()["webkit"]
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitService(shutil.which("WebKitWebDriver"), env=environment)
            options = webdriver.WebKitGTKOptions()
            with webdriver.WebKitGTK(options=options, service=service) as running:
                yield running
        finally:
            screen.terminate()
