"""Lists the methods of Python files, and validates their extraction with the `ast` module.

Reads a JSON request from standard input, and writes one JSON result for each of its elements.
"""

import ast
import inspect
import json
import sys
import warnings
from collections import Counter

FUNCTION_TYPES = (ast.FunctionDef, ast.AsyncFunctionDef)


def find_methods(module: ast.Module) -> list[tuple[ast.ClassDef, ast.stmt]]:
    """Returns each method of a top-level class, with its class."""
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    return [(owner, node) for owner in classes for node in owner.body if isinstance(node, FUNCTION_TYPES)]


def find_docstrings(tree: ast.AST) -> list[ast.Constant]:
    owners = [node for node in ast.walk(tree) if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTION_TYPES))]
    return [owner.body[0].value for owner in owners if ast.get_docstring(owner) is not None]


def has_multiline_string(method: ast.stmt) -> bool:
    """Returns true if `method` has a string, other than a docstring, with a line break in both its source and value."""
    docstrings = find_docstrings(method)
    return any(
        isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and "\n" in node.value
        and node.end_lineno > node.lineno
        and node not in docstrings
        for node in ast.walk(method)
    )


def list_methods(text: str) -> list[dict]:
    return [
        {
            "className": owner.name,
            "name": method.name,
            "lineNumber": method.lineno,
            "hasMultilineString": has_multiline_string(method),
        }
        for owner, method in find_methods(ast.parse(text))
    ]


def dump_module(module: ast.Module) -> str:
    """Returns the tree with every string's exact value, except that docstrings are dedented."""
    for docstring in find_docstrings(module):
        lines = [line.rstrip(" \t") for line in docstring.value.split("\n")]
        docstring.value = inspect.cleandoc("\n".join(lines))
    return ast.dump(module)


def count_nonblank_lines(text: str) -> Counter[str]:
    return Counter(line.strip() for line in text.split("\n") if line.strip())


def judge_extraction(case: dict) -> str:
    """Returns "correct" if `after` is `before` with the method directly above its class, or else the kind of difference."""
    expected = ast.parse(case["before"])
    owner, method = next(pair for pair in find_methods(expected) if pair[1].lineno == case["lineNumber"])
    index = owner.body.index(method)
    owner.body[index : index + 1] = [ast.Pass()] if case["addsPass"] else []
    expected.body.insert(expected.body.index(owner), method)
    try:
        actual = ast.parse(case["after"])
    except SyntaxError:
        return "syntax error"
    if dump_module(actual) != dump_module(expected):
        return "different tree or string value"
    expected_lines = count_nonblank_lines(case["before"] + ("\npass" if case["addsPass"] else ""))
    return "correct" if count_nonblank_lines(case["after"]) == expected_lines else "different comments"


if __name__ == "__main__":
    warnings.simplefilter("ignore", SyntaxWarning)
    handler = {"list": list_methods, "judge": judge_extraction}[sys.argv[1]]
    json.dump([handler(element) for element in json.load(sys.stdin.buffer)], sys.stdout)
