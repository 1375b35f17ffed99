"""The whole build, step by step."""

import tempfile
from pathlib import Path

from calculators.checking import check_declarations
from calculators.form.declaration import DeclarationError
from calculators.publish import assets, compiler, offline, one_file, output, pages, parsed, runtime
from calculators.publish.finishing import finish_pages
from calculators.publish.link_check import check_links
from calculators.publish.search_index import rebuild_index
from calculators.tools import BuildError, node, processes

_SEARCH_INDEX = "search/search_index.json"


def build(folder: Path, *, site_url: str = "", preview: bool = False) -> None:
    output.made_earlier(folder)  # Refuse before the slow part.
    try:
        check_declarations()
    except DeclarationError as mistake:
        raise BuildError(mistake) from None
    node.ensure_node_packages()
    built = assets.build(
        *runtime.build(compiler.ensure_compiler(fetch=not preview)), preview=preview
    )

    processes.say("Building the pages")
    with tempfile.TemporaryDirectory() as staging:
        files = pages.generate(Path(staging), site_url)
    files |= {**built.files, **finish_pages(files, built)}
    soups = parsed.parse(files)
    check_links(soups, {*files, one_file.NAME})
    files[_SEARCH_INDEX] = rebuild_index(files[_SEARCH_INDEX], soups)

    processes.say("Making the offline editions")
    version = offline.version_of(files)
    edition = one_file.build(soups, files, built, version, site_url)
    files |= offline.make_installable(files, version, len(edition), preview=preview)
    output.write(folder, {**files, one_file.NAME: edition})
    processes.say(f"Built version {version} in {folder}")
