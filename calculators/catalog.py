"""Finds the calculators: `close_in.py` declares `close-in`, as `CALCULATOR`.

They live in their rulesets' folders. Each is imported on first use, so the browser starts up with
only the one on the page.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder

from calculators import rulesets
from calculators.form.declaration import Calculator, DeclarationError
from rules_py.rulebook import RULESETS


def _folders(*keys: str) -> Mapping[str, str]:
    """By the name of their package."""
    return {f"{rulesets.__name__}.{key}": f"{rulesets.__path__[0]}/{key}" for key in keys}


def _declared(module: str) -> Calculator | None:
    """None for a file that only helps others."""
    members = vars(import_module(module))
    calculator = members.get("CALCULATOR")
    if isinstance(calculator, Calculator):
        return calculator
    if "CALCULATOR" in members or any(isinstance(x, Calculator) for x in members.values()):
        raise DeclarationError(f"{file_of(module)} must set CALCULATOR = Calculator(...).")
    return None


def file_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


def modules(*keys: str) -> Iterator[tuple[str, str]]:
    """(name, module) for each calculator in these rulesets' folders."""
    from pkgutil import iter_modules  # Slow to import, and one calculator does not need it.

    for package, folder in _folders(*keys).items():
        for file in iter_modules([folder]):
            if _declared(f"{package}.{file.name}"):
                yield file.name.replace("_", "-"), f"{package}.{file.name}"


@cache
def _names() -> tuple[str, ...]:
    return tuple(sorted(name for name, _ in modules(*RULESETS)))


def names() -> list[str]:
    return list(_names())


@cache
def of_ruleset(key: str) -> list[str]:
    """In the order of their rules."""
    rules = [f"{key}/{rule}" for rule in RULESETS[key].rules]
    own = (name for name, _ in modules(key) if load(name).ruleset == key)
    return sorted(own, key=lambda name: rules.index(load(name).rule))


@cache
def load(name: str) -> Calculator:
    for package, folder in _folders(*RULESETS).items():
        module = f"{package}.{name.replace('-', '_')}"
        if PathFinder.find_spec(module, [folder]) and (calculator := _declared(module)):
            return calculator
    raise ModuleNotFoundError(f"There is no calculator {name!r}.")
