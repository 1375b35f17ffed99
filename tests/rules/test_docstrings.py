"""The library's examples run, and a ruleset declares and shows all that it offers."""

import ast
import doctest
import inspect
import pkgutil
from importlib import import_module

import pytest

import rules_py
from rules_py import engagement, space, touch


def test_every_example_runs():
    names = [x.name for x in pkgutil.walk_packages(rules_py.__path__, "rules_py.")]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("module", [engagement, space, touch])
def test_every_public_name_is_declared_and_every_function_has_an_example(module):
    tree = ast.parse(inspect.getsource(module))
    imported = {
        x.name for node in tree.body if isinstance(node, ast.ImportFrom) for x in node.names
    }
    assert set(module.__all__) == {x for x in vars(module) if x[0] != "_"} - imported
    functions = [x for x in ast.walk(tree) if isinstance(x, ast.FunctionDef) and x.name[0] != "_"]
    assert [x.name for x in functions if ">>>" not in (ast.get_docstring(x) or "")] == []
