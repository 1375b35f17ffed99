"""Running the site generator, on a copy of `docs` with a page added for each calculator."""

import re
import shutil
import sys
from pathlib import Path

import yaml

from calculators import catalog
from calculators.publish import styles
from calculators.publish.templating import render
from calculators.tools import BuildError, paths, processes, stamps
from rules_py.rulebook import RULESETS

# Material's own search and icon, which readers would save for nothing.
_UNUSED_FOLDERS = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/")


def calculators_by_ruleset() -> list[str]:
    return [name for key in RULESETS for name in catalog.of_ruleset(key)]


def stage(folder: Path, site_url: str = "") -> Path:
    """Lays out a project that MkDocs or Zensical can build. Returns its configuration file."""
    shutil.copytree(paths.DOCS, folder / "docs")
    shutil.copytree(paths.PUBLISH / "theme", folder / "theme")
    config = yaml.safe_load((paths.SOURCES / "mkdocs.yml").read_text(encoding="utf-8"))
    config["theme"]["custom_dir"] = "theme"
    if site_url:
        config["site_url"] = site_url
    menus = {title: menu for entry in config["nav"] for title, menu in entry.items()}
    for key, ruleset in RULESETS.items():
        for title, page in (
            ("Rules", f"rules/{key}.md"),
            ("Cheat sheets", f"cheat-sheets/{key}.md"),
        ):
            if not (paths.DOCS / page).is_file():
                raise BuildError(f"The rulebook lists {key}, but there is no docs/{page}.")
            menus[title].append({ruleset.title: page})
    for name in calculators_by_ruleset():
        calculator, page = catalog.load(name), f"calculators/{name}.md"
        menus["Calculators"].append({calculator.title: page})
        if not (folder / "docs" / page).exists():
            text = render("calculator.md", name=name, calculator=calculator)
            (folder / "docs" / page).write_text(text, encoding="utf-8")
    file = folder / "mkdocs.yml"
    file.write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    return file


def read_tree(folder: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _run_mkdocs(config: Path) -> None:
    try:
        processes.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict", "--config-file", config],
            "The pages do not build, as shown above.",
            cwd=config.parent,
            env={"PYTHONPATH": str(paths.CODE), "NO_MKDOCS_2_WARNING": "1"},
        )
    except BuildError as error:
        # Its --quiet would hide the warnings too.
        lines = (line for line in str(error).splitlines() if not line.startswith("INFO"))
        raise BuildError("\n".join(lines)) from None


def _layer_material(files: dict[str, bytes]) -> None:
    """Merges Material's stylesheets into one, which every page links to in their place."""
    theirs = [name for name in files if re.fullmatch(r"assets/stylesheets/.*\.css", name)]
    sheet = styles.in_lower_layer({name: files.pop(name) for name in theirs})
    address = f"assets/material.{stamps.digest(sheet)}.css"
    links = rb'(?:(<link rel="stylesheet" href="[^"]*)assets/stylesheets/[^"]*">\s*)+'
    for name in (name for name in files if name.endswith(".html")):
        files[name] = re.sub(links, rb"\1" + address.encode() + b'">', files[name])
    files[address] = sheet


def generate(folder: Path, site_url: str) -> dict[str, bytes]:
    _run_mkdocs(stage(folder, site_url))
    files = read_tree(folder / "site")
    # The date of the build would make two builds of one commit differ.
    files["sitemap.xml"] = re.sub(rb"\s*<lastmod>.*</lastmod>", b"", files["sitemap.xml"])
    _layer_material(files)
    return {
        name: content
        for name, content in files.items()
        if not name.startswith(_UNUSED_FOLDERS) and not name.endswith((".map", ".xml.gz"))
    }
