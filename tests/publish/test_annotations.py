"""Our Python goes to the browser without its functions' annotations."""

import ast

from calculators.publish import compiler, runtime

AWKWARD = """
class Row:
    name: str

    def told(self, é: "é" = "a: b", *more: tuple[
        int,
    ], key: (int) = 1) -> (
        dict[str, "x:y"]
    ):
        return lambda x: x
""".encode()


def _lines_and_tree(tree):
    return [x.lineno for x in ast.walk(tree) if isinstance(x, ast.stmt)], ast.dump(tree)


def test_only_annotations_of_functions_go_and_no_line_moves():
    for source in (
        AWKWARD,
        AWKWARD.replace(b"\n", b"\r\n"),
        runtime.our_modules()["rules_py/touch/threats.py"],
    ):
        expected = ast.parse(source)
        for node in ast.walk(expected):
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, ast.FunctionDef):
                node.returns = None
        found = ast.parse(compiler.unannotated(source))
        assert _lines_and_tree(found) == _lines_and_tree(expected)
