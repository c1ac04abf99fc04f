"""Puts today's code and tests into the names that an earlier edition used.

`names` has that edition's name for each question that was renamed, by today's name.
"""

import ast
import re
from typing import Any

from regression_labs.checks.other_variants import PACKED
from regression_labs.squeezing import squeeze, unsqueeze

Names = dict[str, str]


def code_with(names: Names, code: str) -> str:
    """Code with other names for its variables. Attributes and labels in quotes stay."""
    return re.sub(r"(?<![\w.'\"])\w+|(?<=written\(['\"])\w+", lambda w: names.get(w[0], w[0]), code)


def cases_with(names: Names, test: str) -> str:
    """An Otter test file that reads, builds on and speaks of the other names."""
    tree = ast.parse(test)
    arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} - {"env"}
    for node in ast.walk(tree):
        match node:
            case ast.arg(name) if name in arguments:
                node.arg = names.get(name, name)
            case ast.Name(name) if name in arguments:
                node.id = names.get(name, name)
            case ast.Constant(str(text)):
                node.value = names.get(text, _quoting(names, text))
    return PACKED.sub(lambda found: _repacked(names, found[0]), f"{ast.unparse(tree)}\n")


def _repacked(names: Names, packed: str) -> str:
    tree = unsqueeze(packed)
    renamed = _tree_with(names, tree)
    return packed if renamed == tree else squeeze(renamed)


def _tree_with(names: Names, tree: Any) -> Any:
    """A check's first argument is its question's name, and `builds_on` has names for keys."""
    match tree:
        case ["call", check, [str(name), *rest], options]:
            arguments = [names.get(name, name), *(_tree_with(names, each) for each in rest)]
            return ["call", check, arguments, _tree_with(names, options)]
        case ["dict", *items]:
            pairs = ((names.get(k, k) if isinstance(k, str) else k, v) for _, k, v in items)
            return ["dict", *(["tuple", key, _tree_with(names, value)] for key, value in pairs)]
        case list():
            return [_tree_with(names, each) for each in tree]
        case dict():
            return {key: _tree_with(names, value) for key, value in tree.items()}
        case str():
            return _quoting(names, tree)
    return tree


def _quoting(names: Names, text: str) -> str:
    """Hints have names in backticks, and a packed test of the long form has them in quotes."""
    return re.sub(r"(?<=[`'\"])\w+(?=[`'\"])", lambda word: names.get(word[0], word[0]), text)
