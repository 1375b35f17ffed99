"""The last release's addresses keep working, and so does Markdown that follows its manual."""

from importlib import import_module
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup

from tests.support.release import assert_old_calls_bind, promised

SITE, MACROS = map(promised, ("site", "macros"))


def ids_in(file):
    soup = BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")
    return {element["id"] for element in soup.select("[id]")}


class Plugin:
    """Is handed what mkdocs-macros-plugin would be."""

    def __init__(self):
        self.variables, self.macros, self.filters = {}, {}, {}

    def macro(self, function, name=""):
        self.macros[name or function.__name__] = function

    def filter(self, function, name=""):
        self.filters[name or function.__name__] = function


@pytest.fixture(scope="module")
def plugin():
    config = yaml.safe_load((Path(__file__).parents[2] / "mkdocs.yml").read_text("utf-8"))
    modules = next(x["macros"]["modules"] for x in config["plugins"] if "macros" in x)
    plugin = Plugin()
    for module in modules:
        import_module(module).define_env(plugin)
    return plugin


@pytest.mark.parametrize("kind", ["macros", "filters"])
def test_every_macro_and_filter_takes_the_calls_shown(plugin, kind):
    offered = getattr(plugin, kind)
    for name, recorded in MACROS[kind].items():
        assert_old_calls_bind(offered[name], recorded, name)


@pytest.mark.parametrize("key", promised("sheets"))
def test_a_page_can_name_a_rulesets_module_and_its_lookups(plugin, key):
    assert plugin.variables[key] is import_module(f"rules_py.{key}")
    lookups = import_module(f"calculators.rulesets.{key}.lookups")
    assert getattr(plugin.variables["lookups"], key) is lookups


def test_every_page_keeps_its_address_and_anchors(site):
    for address, anchors in SITE["pages"].items():
        assert set(anchors) - ids_in(site / address / "index.html") == set(), address
    assert [name for name in SITE["files"] if not (site / name).is_file()] == []


def test_the_one_file_edition_keeps_its_addresses(site):
    addresses = {x for section, anchors in SITE["one-file"].items() for x in (section, *anchors)}
    assert {"contents", *addresses} - ids_in(site / "within-reach.html") == set()
