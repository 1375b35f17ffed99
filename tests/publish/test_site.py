import gzip
import json
import re
from importlib import import_module
from importlib.metadata import distribution
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

from calculators import catalog
from calculators.publish import archives, output, packs, pages, parsed, runtime
from calculators.publish.link_check import check_links
from calculators.tools import BuildError, paths
from rules_py.rulebook import RULESETS


@pytest.fixture(scope="module")
def files(site):
    return pages.read_tree(site)


@pytest.fixture(scope="module")
def soups(files):
    return parsed.parse(files)


def test_every_rule_keeps_its_permanent_anchor_and_has_a_vocabulary(soups):
    promised = {
        "measure": "opening length-penalty brace close inside reopen pairwise attack weapons",
        "clash": "order apart up-close size",
        "engagement": "archetypes skill bands free-attacks shove",
        "touch": "range weapon-size crowding",
        "space": "ground squeeze drill abreast vertical strike distance second-rank",
    }
    for ruleset, anchors in promised.items():
        for anchor in anchors.split():
            assert soups[f"rules/{ruleset}/"].find(id=anchor)["data-words"]


@pytest.mark.parametrize("name", catalog.names())
def test_each_calculator_has_its_default_answer_on_its_page_and_beside_its_rule(soups, name):
    calculator = catalog.load(name)
    for page in (f"calculators/{name}/", f"rules/{calculator.ruleset}/"):
        answer = soups[page].select_one(
            f"[data-calculator={name}][data-state=static] [data-answer]"
        )
        assert answer.text == calculator.run({})[1].answer.text


@pytest.mark.parametrize("key", RULESETS)
def test_home_shows_a_games_real_answer_and_questions_that_it_answers(soups, key):
    lead = soups[""].select_one(f".wr-leads [data-ruleset={key}]")
    link = urlsplit(lead.a["href"])
    calculator = catalog.load(link.path.split("/")[-2])
    _, result = calculator.run_pairs(parse_qsl(link.query))
    assert calculator.ruleset == key
    assert [x.text for x in lead.select("strong")] == [x.figure for x in result.key_figures] != []
    asked = soups[""].select(f"[data-ruleset={key}] a[href*='questions/#']")
    if not hasattr(import_module(f"calculators.rulesets.{key}"), "ASKED"):
        assert soups[""].select(f"[data-ruleset={key}] a[href*='rules/{key}/#']")
        return  # Its first rules stand in for questions.
    assert len(asked) == 3
    for question in asked:
        heading = soups["questions/"].find(id=urlsplit(question["href"]).fragment)
        replies = heading.find_all_next(class_="wr-verdict")
        own = [x for x in replies if x.find_previous(heading.name) is heading]
        assert key in [x["data-ruleset"] for x in own if not x.has_attr("data-not-covered")]


def test_only_the_credits_name_the_games_origins_and_the_faces(soups):
    for name in ("vogelfrei", "Last Res0rt", "FullPlate", "S&S", "Source Serif 4", "Source Sans 3"):
        naming = [x for x, soup in soups.items() if name in soup.article.text]
        assert [x for x in naming if not x.startswith("manual/")] == ["credits/"], name


def test_the_rulings_page_has_every_ruling_with_its_reason(soups):
    def rulings(page):
        return [
            " ".join(x.text.split()) for x in soups[page].select(".wr-aside[data-basis=ruling]")
        ]

    in_the_rules = [x for ruleset in RULESETS for x in rulings(f"rules/{ruleset}/")]
    assert sorted(rulings("rulings/")) == sorted(in_the_rules)
    assert len(in_the_rules) > 20
    assert all("Why: " in text for text in in_the_rules)


@pytest.mark.parametrize(
    ("page", "part", "statements"),
    [
        ("rules/engagement/", ".wr-summary", ["standing still"]),
        ("cheat-sheets/engagement/", "article", ["standing still", "skill lifts", "melee only"]),
        ("questions/", "#opportunity [data-ruleset=engagement]", ["standing still"]),
        ("questions/", "#past-a-spear [data-ruleset=engagement]", ["standing still"]),
        ("questions/", "#strikes-first [data-ruleset=clash]", ["unarmed"]),
        (
            "rules/measure/",
            "[data-basis=context]",
            ["+2 at 2 to 1 and +4 at 3 to 1", "same moment", "second rank", "uses up their action"],
        ),
        (
            "rules/measure/",
            "[data-basis='not covered']",
            ["action of its own", "natural 20", "brace from the second rank"],
        ),
        ("rules/measure/", "[data-basis=ruling]", ["Teeth and claws count as weapons"]),
        ("rules/clash/", "[data-basis=ruling]", ["Teeth and claws are unarmed", "limb or jaws"]),
        ("rules/touch/", ".wr-aside", ["8 tiles instead of 6", "misses the diagonal"]),
        ("rules/space/", "[data-basis='not covered']", ["doorway", "surround"]),
        ("questions/", "#unlisted-weapon [data-ruleset=measure]", ["not covered", "Homebrew"]),
        ("compare/", "#own-game ~ .wr-rows", ["It needs no map", "touch range of most sizes"]),
        ("credits/", "article", ["98b35d4", "fe22657", "73590ff", "333bbd9"]),
    ],
)
def test_a_statement_keeps_its_condition_and_its_basis(soups, page, part, statements):
    text = " ".join(word for element in soups[page].select(part) for word in element.text.split())
    assert [statement for statement in statements if statement not in text] == []


def test_every_page_has_a_policy_that_names_no_host(soups):
    for soup in soups.values():
        policy = soup.select_one("meta[http-equiv=Content-Security-Policy]")["content"]
        assert policy.startswith("default-src 'self';")
        assert not re.search(r"https?:|\*|'unsafe-eval'", policy)


def test_no_selector_restyles_the_whole_page_for_nothing(files):
    sheets = [content for name, content in files.items() if name.endswith(".css")]
    assert len(sheets) == 2
    for selector in (b":not([class])", b"[data-md-color-switching]"):
        assert not any(selector in sheet for sheet in sheets)


def test_the_manifests_icons_exist(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(files[icon["src"]].startswith(b"\x89PNG") for icon in icons)


def test_a_broken_link_fails_the_build(soups, files):
    broken = {
        "rules/measure/#clsoe": "no such anchor",
        "rules/mesure/": "does not exist",
        "calculators/shove/?froce=1": "Did you mean force",
    }
    home = BeautifulSoup("".join(f'<a href="{link}"></a>' for link in broken), "html.parser")
    with pytest.raises(BuildError) as refusal:
        check_links({**soups, "": home}, files)
    for link, fault in broken.items():
        refusal.match(f"{re.escape(link)}, .*{fault}")


@pytest.mark.parametrize(
    ("part", "module", "complaint"),
    [
        ("python_stdlib", "dataclasses", "fails in Pyodide"),
        ("python_stdlib", "fractions", "fails in Pyodide"),
        ("chardet", "encodings/utf_16_be", "fails in Pyodide"),
        ("qrcodegen", "qrcodegen", "different answers"),
    ],
)
def test_a_module_trimmed_by_mistake_fails_the_build(files, part, module, complaint):
    zips = {
        key: next(gzip.decompress(x) for name, x in files.items() if f"python/{key}" in name)
        for key in ("python_stdlib", "within-reach", *packs.PACKS)
    }
    whole = archives.unpack(zips[part])
    kept = {name: x for name, x in whole.items() if name.split(".")[0] != module}
    assert len(kept) == len(whole) - 1
    zips[part] = archives.pack(kept)
    stdlib, app = zips.pop("python_stdlib"), zips.pop("within-reach")
    with pytest.raises(BuildError, match=complaint):
        runtime.verify(stdlib, app, zips, runtime.our_modules())


def test_a_folder_that_the_build_did_not_make_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(BuildError, match="not made by this build"):
        output.write(tmp_path, {"index.html": b""})
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_rebuild_removes_only_its_own_old_files(tmp_path):
    output.write(tmp_path, {"old/index.html": b"", "index.html": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    output.write(tmp_path, {"index.html": b"2"})
    assert sorted(x.name for x in tmp_path.iterdir()) == [".within-reach", "CNAME", "index.html"]


def test_the_credits_hold_a_licence_for_what_material_and_pyodide_carry(soups, files):
    maps = [
        x
        for x in distribution("mkdocs-material").files
        if re.match(r"(bundle|main)\..*map$", x.name)
    ]
    sources = " ".join(name for x in maps for name in json.loads(x.read_text("utf-8"))["sources"])
    carried = set(re.findall(r"node_modules/([^/]+)", sources))
    assert "rxjs" in carried
    wasm = (paths.PYODIDE / "pyodide.asm.wasm").read_bytes()
    linked = {"zstd": b"ZSTD_", "libffi": b"ffi_call", "expat": b"expat_", "mpdecimal": b"libmpdec"}
    linked |= {
        "bzip2": b"BZ2_",
        "zlib": b"inflate",
        "mimalloc": b"mimalloc",
        "emscripten": b"emsdk",
    }
    assert [name for name, mark in linked.items() if mark not in wasm] == []

    folds = soups["credits/"].select(".wr-licence details")
    texts = {x.summary.text.casefold().removesuffix(".js"): x.pre.text for x in folds}
    wanted = {*carried, *linked, "material design icons", "chardet"}
    assert [name for name in wanted if len(texts.get(name, "")) < 500] == []
    one_file = files["within-reach.html"].decode()
    assert [x.summary.text for x in folds if x.summary.text not in one_file] == []
