"""One module for each calculator: `close_in.py` declares `close-in`, as `CALCULATOR`.

Each is imported on first use, so the browser starts up with only the one on the page.
"""

from importlib import import_module

from calculators.declaration import Calculator


def names() -> list[str]:
    from pkgutil import iter_modules

    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__))


def load(name: str) -> Calculator:
    calculator: Calculator = import_module(f"{__name__}.{name.replace('-', '_')}").CALCULATOR
    return calculator
