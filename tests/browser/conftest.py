import pytest
from playwright.sync_api import sync_playwright

from tests.support import engines, interpreter
from tests.support.browsing import PATIENCE_MS, PHONE, THRIFTY, launch_options
from tests.support.host import Host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(*THRIFTY)) as chromium:
        yield chromium


@pytest.fixture
def firefox():
    """Selenium's driver, with a new profile. Mark the test `firefox` too."""
    with engines.firefox() as driver:
        yield driver


@pytest.fixture(scope="session")
def shared_python(site, tmp_path_factory):
    with interpreter.running(site, tmp_path_factory.mktemp("python")) as respond:
        yield respond


@pytest.fixture
def host(site, request):
    with Host(site) as serving:
        if request.node.get_closest_marker("shared_python"):
            serving.python = request.getfixturevalue("shared_python")
        yield serving


@pytest.fixture
def new_phone(browser):
    """Makes a phone with a profile of its own. A test fails if a page throws or calls out."""
    contexts, problems = [], []

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            problems.append(f"asked for {request.url}")

    def check_console(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def make(**options):
        context = browser.new_context(**PHONE | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: problems.append(str(thrown.error)))
        context.on("request", check_request)
        context.on("console", check_console)
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(new_phone):
    return new_phone()
