"""Holding today's code to what the last release's README and manual show.

The records are in `tests/release`. A recorded call has only the arguments that are shown.
"""

import ast
import inspect
import json
import typing
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

LAST_RELEASE = "c944744"
_RECORDS = Path(__file__).parents[1] / "release"
_OPAQUE = "..."
"""Stands for wording, or an object, which may change."""


def promised(name):
    return json.loads((_RECORDS / f"{name}.json").read_text(encoding="utf-8"))


def plain(value):
    """A value as the records write it."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list | range | frozenset):
        return [plain(each) for each in value]
    return _OPAQUE


def assert_holds(now, then, where):
    """Equal, except that a mapping may have gained keys."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{where} has lost {key}"
            assert_holds(now[key], then[key], f"{where}[{key}]")
    elif isinstance(then, list):
        assert len(now) == len(then), f"{where} was {then}, and is {now}"
        for each_now, each_then in zip(now, then, strict=True):
            assert_holds(each_now, each_then, where)
    elif then != _OPAQUE:
        assert now == then, f"{where} was {then!r}, and is {now!r}"


def assert_old_calls_bind(function, recorded, where):
    """The shortest and longest calls, by position and by keyword, mean what they meant."""
    old = ast.parse(f"def old{recorded}: ...").body[0].args
    new = inspect.signature(function)
    if hasattr(function, "jinja_pass_arg"):  # A page does not pass the context.
        new = new.replace(parameters=list(new.parameters.values())[1:])
    only, either, named = (
        [x.arg for x in kind] for kind in (old.posonlyargs, old.args, old.kwonlyargs)
    )
    defaults = dict(zip(reversed(only + either), reversed(old.defaults), strict=False))
    defaults |= {name: x for name, x in zip(named, old.kw_defaults, strict=True) if x}

    def bind(by_position, by_keyword):
        try:
            return new.bind(*by_position, **{name: name for name in by_keyword}).arguments
        except TypeError as error:
            raise AssertionError(f"{where}{recorded} no longer binds: {error}") from None

    def required(names):
        return [name for name in names if name not in defaults]

    bind(required(only + either), required(named))
    bind(only, either + named)
    more, more_named = ["more"] * 9 if old.vararg else [], ["more"] if old.kwarg else []
    longest = bind(only + either + more, named + more_named)
    for name in either:
        assert longest.get(name) == name, f"{where}: {name} has changed its place"
    for name, default in defaults.items():
        now = list(new.parameters)[only.index(name)] if name in only else name
        was = ast.literal_eval(default)
        assert_holds(plain(new.parameters[now].default), was, f"{where}: the default {name}")


def assert_offers(owner, names, place):
    for name, was in names.items():
        where = f"{place}.{name}"
        assert hasattr(owner, name), f"{where} is gone"
        now = getattr(owner, name)
        if "call" in was:
            assert_old_calls_bind(now, was["call"], where)
        if "value" in was:
            assert_holds(plain(now), was["value"], where)
        if "tuple" in was:
            # Programs unpack the library's records, so those cannot even gain a field.
            assert list(now._fields) == was["tuple"], f"{where} has other fields"
        if "field" in was:
            assert now.name == was["field"], where
        if "literal" in was:
            assert set(typing.get_args(now)) >= set(was["literal"]), where
        for base in was.get("bases", ()):
            assert base in [each.__name__ for each in now.__mro__], f"{where} is no {base}"
        for attribute in was.get("attributes", ()):
            assert not inspect.isfunction(getattr(now, attribute)), f"{where}.{attribute}"
        for method, recorded in was.get("methods", {}).items():
            assert_old_calls_bind(getattr(now, method), recorded, f"{where}.{method}")
