"""Node and its packages, set up once."""

import re
import shutil

from calculators.tools import BuildError, paths
from calculators.tools.environments import refuse_link
from calculators.tools.processes import run, say
from calculators.tools.stamps import digest, is_stamped, stamping

LEAST_NODE = 20


def node_program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise BuildError(f"{name} is missing. Install Node {LEAST_NODE} or later from nodejs.org.")
    return found


def ensure_node_packages(*, dev: bool = False) -> None:
    """Installs Pyodide and the bundler if need be; with `dev`, the linters and test tools too."""
    version = run([node_program("node"), "--version"], "Node does not run. Reinstall it.").strip()
    if int(re.findall(r"\d+", version)[0]) < LEAST_NODE:
        raise BuildError(f"Node is {version}. Install {LEAST_NODE} or later from nodejs.org.")
    stamp, pins = paths.NODE_MODULES / ".installed", digest(paths.SOURCES / "package-lock.json")
    if is_stamped(stamp, f"{pins} dev") or (not dev and is_stamped(stamp, pins)):
        return
    refuse_link(paths.NODE_MODULES)
    say("Installing Pyodide and the other npm packages")
    home = paths.NODE_MODULES.parent
    if paths.INSTALLED:
        home.mkdir(parents=True, exist_ok=True)
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(paths.SOURCES / name, home / name)
    with stamping(stamp, f"{pins} dev" if dev else pins):
        run(
            [
                node_program("npm"),
                "ci",
                "--ignore-scripts",
                "--include=dev" if dev else "--omit=dev",
            ],
            "npm could not install its packages. Check the connection, then run this again.",
            cwd=home,
        )
