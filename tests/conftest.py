import os

import pytest
from hypothesis import settings

from calculators.tools import paths
from tests.support import browsers

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real site."""
    from tests.support.projects import build_site  # Only some tests need the site's packages.

    return build_site(paths.CODE, tmp_path_factory.mktemp("site"))


def pytest_collection_modifyitems(items):
    if os.environ.get("CI"):
        return  # There a missing browser fails its tests.
    for engine, reason in browsers.missing().items():
        for item in items:
            if item.get_closest_marker(engine):
                item.add_marker(pytest.mark.skip(reason=reason))
