"""Which names a notebook's statements read and set, and which statements led to an answer."""

import ast
import warnings
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache

_CHANGES_ITS_OBJECT = {"append", "append_column", "extend", "insert", "relabel", "sort", "update"}
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


@dataclass(frozen=True)
class Statement:
    """A top-level statement. It `reads` the names that it needs from earlier statements."""

    node: ast.stmt
    reads: frozenset[str]
    sets: frozenset[str]

    @property
    def attributes(self) -> set[str]:
        return {node.attr for node in ast.walk(self.node) if isinstance(node, ast.Attribute)}

    @property
    def defines(self) -> bool:
        return isinstance(self.node, _DEFINITIONS)


class _Names(ast.NodeVisitor):
    """Visits a statement's parts in the order in which Python runs them."""

    def __init__(self) -> None:
        self.reads: set[str] = set()
        self.sets: set[str] = set()

    def all(self, *nodes: ast.AST | None) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def read(self, names: set[str]) -> None:
        self.reads |= names - self.sets

    def change(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            self.read({node.id})
            self.sets.add(node.id)

    def scope(self, node: ast.AST) -> None:
        """A function or comprehension reads from outside only what it does not set itself."""
        names = [n for n in ast.walk(node) if isinstance(n, ast.Name)]
        own = {n.id for n in names if not isinstance(n.ctx, ast.Load)}
        own |= {n.arg for n in ast.walk(node) if isinstance(n, ast.arg)}
        self.read({n.id for n in names} - own)
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            self.sets.add(node.name)

    visit_FunctionDef = visit_ClassDef = visit_Lambda = scope
    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = scope

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Load):
            self.read({node.id})
        else:
            self.sets.add(node.id)

    def visit_alias(self, node: ast.alias) -> None:
        self.sets.add(node.asname or node.name.partition(".")[0])

    def visit_Assign(self, node: ast.Assign) -> None:
        self.all(node.value, *node.targets)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.change(node.target)
        self.generic_visit(node)

    def visit_For(self, node: ast.For) -> None:
        self.all(node.iter, node.target, *node.body, *node.orelse)

    def visit_Subscript(self, node: ast.Subscript) -> None:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            self.change(node.value)

    def visit_Expr(self, node: ast.Expr) -> None:
        self.generic_visit(node)
        match node.value:
            case ast.Call(func=ast.Attribute(value=owner, attr=name)) if (
                name in _CHANGES_ITS_OBJECT
            ):
                self.change(owner)


@lru_cache(maxsize=1024)
def statements_of(code: str) -> tuple[Statement, ...]:
    """The statements of a cell of plain Python; none if it does not parse."""
    found = []
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
        for node in tree.body:
            names = _Names()
            names.visit(node)
            found.append(Statement(node, frozenset(names.reads), frozenset(names.sets)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ()
    return tuple(found)


def steps_to(name: str, history: Iterable[str], given: Collection[str] = ()) -> list[Statement]:
    """The statements that work `name` out afresh, if the names in `given` are already set.

    They are its own cell as far as the last statement to set it, and whatever that reads.
    """
    steps: list[Statement] = []
    wanted = {name}
    for code in reversed(list(history)):
        in_own_cell = False
        for statement in reversed(statements_of(code) if in_text(wanted, code) else ()):
            in_own_cell |= not steps and name in statement.sets
            if "grader" in statement.reads or not statement.sets.isdisjoint(given):
                continue
            if in_own_cell or statement.sets & wanted:
                steps.append(statement)
                if not isinstance(statement.node, ast.If):  # It may not have set them.
                    wanted -= statement.sets
                wanted |= statement.reads.difference(given)
    return steps[::-1]


def in_text(names: Iterable[str], code: str) -> bool:
    """Whether a cell could mention one of `names`: far quicker than parsing it."""
    return any(name in code for name in names)
