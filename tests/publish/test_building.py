"""The build itself, run on scratch copies of the project."""

import gzip
import re
import runpy
import subprocess
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from calculators.publish import archives, compiler, pages, runtime
from calculators.tools import BuildError, environments, node, paths, processes, stamps
from tests.support.copies import PYTHON, copy_project, edit
from tests.support.projects import REACH, digest_of_sources


@pytest.mark.long
def test_another_build_elsewhere_with_no_cached_runtime_gives_the_same_files(site, tmp_path):
    project = copy_project(tmp_path / "reach (1) #2 100% %20 Zoë’s")
    with (project / "calculators/publish/compiler.py").open("a") as recipe:
        recipe.write(f"# A change of recipe, so that nothing comes from the cache: {tmp_path}\n")
    said = processes.run([*REACH, "build", "site"], "", cwd=project)
    assert "Trimming" in said
    assert "Installing" not in said
    # By name, because pytest would take hours to show how two whole sites differ.
    differing = pages.read_tree(project / "site").items() ^ pages.read_tree(site).items()
    assert sorted({name for name, _ in differing}) == []


def test_a_machines_first_compilation_gives_the_same_bytes_as_its_next(tmp_path, monkeypatch):
    pyodide = compiler.ensure_compiler()
    # A module that the compiler itself imports, from source at first and from its cache after.
    sources = {"functools.py": archives.unpack(runtime.STOCK_STDLIB.read_bytes())["functools.py"]}
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "new machine"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "")
    digests = []
    for build in ("first", "next"):
        monkeypatch.setattr(paths, "WORK", tmp_path / build)
        digests.append(stamps.digest(compiler.byte_compile(pyodide, sources)["functools.pyc"]))
    assert digests[0] == digests[1]


def test_any_change_to_a_source_makes_the_tests_build_the_site_again(tmp_path):
    project = copy_project(tmp_path)
    digests = [digest_of_sources(project)]
    for name in ("docs/index.md", "calculators/web/site.js", "package-lock.json", "docs/new.md"):
        with (project / name).open("a") as source:
            source.write("\n")
        digests.append(digest_of_sources(project))
    (project / "docs/new.md").rename(project / "docs/newer.md")
    digests.append(digest_of_sources(project))
    assert len(set(digests)) == 6
    (project / "tests").mkdir()
    (project / "tests/test_new.py").touch()
    assert digest_of_sources(project) == digests[-1]


def test_an_unknown_name_in_a_page_fails_the_build(site, tmp_path):
    project = copy_project(tmp_path)
    edit(project / "docs/rules/measure.md", "measure.BASE_AC", "measure.BASE_ACE")
    with pytest.raises(BuildError, match="BASE_ACE"):
        processes.run([*REACH, "build", "site"], "", cwd=project)


@pytest.mark.long
def test_serve_never_shows_a_stale_page_or_stale_python(site, tmp_path):
    project = copy_project(tmp_path)
    command = [*REACH, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(filter(None, (re.search(r"http://127\S+", x) for x in server.stdout)))[0]

            def page_and_python():
                page = urlopen(f"{url}rules/engagement/").read().decode()
                script = urlopen(url + re.search(r"assets/site\.\w+\.js", page)[0]).read().decode()
                return page, re.search(r"within-reach\.\w+\.bin", script)[0]

            before, old_python = page_and_python()
            edit(project / "rules_py/engagement/numbers.py", '(6, "Shove die"', '(six, "Shove die"')
            with pytest.raises(HTTPError) as refused:
                page_and_python()
            assert "six" in refused.value.read().decode()
            edit(project / "rules_py/engagement/numbers.py", '(six, "Shove die"', '(8, "Shove die"')
            after, new_python = page_and_python()
        finally:
            server.terminate()
    assert "Force + d6" in before
    assert "Force + d8" in after
    assert "Force + d6" not in after
    assert new_python != old_python


@pytest.mark.long
def test_with_no_matching_python_the_build_warns_and_ships_source(
    site, tmp_path, monkeypatch, capsys
):
    def unavailable(version):
        raise BuildError("not here")

    monkeypatch.setattr(paths, "WORK", tmp_path)
    monkeypatch.setattr(compiler, "_from_path", unavailable)
    monkeypatch.setattr(compiler, "FETCHERS", [unavailable])
    assert compiler.ensure_compiler() is None
    assert "WARNING" in capsys.readouterr().out
    _, app, _ = runtime.build(None)  # It checks its own answers in Pyodide.
    assert (
        archives.unpack(app)["rules_py/touch/threats.py"]
        == (paths.CODE / "rules_py/touch/threats.py").read_bytes()
    )


@pytest.mark.long
def test_a_failed_set_up_says_what_is_missing_and_the_next_run_recovers(tmp_path, capsys):
    pins = tmp_path / "pins.txt"
    pins.write_text("./no-such-package\n")
    with pytest.raises(BuildError, match=r"could not install pins\.txt"):
        environments.ensure_environment(tmp_path / "env", pins)
    pins.write_text("")
    assert environments.ensure_environment(tmp_path / "env", pins).exists()
    capsys.readouterr()
    environments.ensure_environment(tmp_path / "env", pins)
    assert capsys.readouterr().out == ""


def test_the_front_door_keeps_its_environment_in_the_builds_own_folder():
    assert runpy.run_path(paths.CODE / "build.py")["ENVIRONMENT"].parent == paths.WORK


def test_a_linked_folder_is_never_emptied(tmp_path, monkeypatch):
    theirs, link, pins = tmp_path / "theirs", tmp_path / "node_modules", tmp_path / "pins.txt"
    theirs.mkdir()
    (theirs / "thesis.txt").write_text("years of work")
    link.symlink_to(theirs)
    pins.write_text("")
    monkeypatch.setattr(paths, "NODE_MODULES", link)
    for install in (node.ensure_node_packages, lambda: environments.ensure_environment(link, pins)):
        with pytest.raises(BuildError, match="is a link"):
            install()
    assert [file.name for file in theirs.iterdir()] == ["thesis.txt"]


def test_a_missing_node_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match="Install Node 20"):
        node.ensure_node_packages()


def test_the_pages_also_build_with_zensical(tmp_path):
    config = pages.stage(tmp_path)
    command = [PYTHON, "-m", "zensical", "build", "--strict", "--config-file", config]
    processes.run(command, "", cwd=tmp_path, env={"PYTHONPATH": str(paths.CODE)})
    page = (tmp_path / "site/rules/measure/index.html").read_text(encoding="utf-8")
    assert "She needed 8, and gets in." in page
    assert 'href="../../calculators/penalties/?a_weapon=club' in page
    assert "Why: " in (tmp_path / "site/rulings/index.html").read_text(encoding="utf-8")


def test_a_gzip_header_names_no_time_and_no_system():
    packed = archives.gzipped(b"pike")
    assert packed[:10] == bytes.fromhex("1f8b 08 00 00000000 00 ff")  # RFC 1952: ff is "unknown".
    assert gzip.decompress(packed) == b"pike"
