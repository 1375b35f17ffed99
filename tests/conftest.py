import pytest
from hypothesis import settings

from calculators.publish import site as publishing

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real site, built once."""
    folder = tmp_path_factory.mktemp("site")
    publishing.build(folder)
    return folder
