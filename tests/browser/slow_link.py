"""Two minutes long, so it runs only when it is named, as `.ci/run` does."""

import pytest

from tests.browser.test_bad_links import save_in_firefox
from tests.support.host import Host


@pytest.mark.firefox
def test_firefox_finishes_a_save_at_400_kbit_a_second(firefox, site):
    with Host(site, compress=True) as host:
        host.bits_a_second = 400_000
        save_in_firefox(firefox, host, 300)
    assert host.requests.count("sw.js") > 2, "Firefox never ended the install."
