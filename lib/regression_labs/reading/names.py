"""Which names one statement reads, sets and changes."""

import ast

_CHANGES_AND_GIVES = {"pop", "popitem", "setdefault", "remove", "relabel", "append_column"}
"""Methods that change their object, even where their result is used."""
_CHANGES = _CHANGES_AND_GIVES | {
    *("append", "extend", "insert", "clear", "sort", "reverse", "update", "add", "discard"),
    *("fill", "put", "resize", "move_to_start", "move_to_end"),
}


class Names(ast.NodeVisitor):
    """Visits a statement's parts in the order in which Python runs them.

    It `reads` what it needs from earlier statements. `a[0] = 1` and `a.pop()` change `a`.
    `checks` are the questions that it hands to `grader.check`.
    """

    def __init__(self, statement: ast.stmt) -> None:
        self.reads: set[str] = set()
        self.sets: set[str] = set()
        self.changes: set[str] = set()
        self.checks: set[str] = set()
        self.visit(statement)

    def _all(self, *nodes: ast.AST | None) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def _read(self, names: set[str]) -> None:
        self.reads |= names - self.sets

    def _change(self, node: ast.AST) -> None:
        while isinstance(node, ast.Subscript | ast.Attribute):
            node = node.value
        if isinstance(node, ast.Name):
            self.changes.add(node.id)

    def _scope(self, node: ast.AST) -> None:
        """A function or comprehension reads from outside only what it does not set itself."""
        used: set[str] = set()
        own: set[str] = set()
        for inner in ast.walk(node):
            if isinstance(inner, ast.Name):
                (used if isinstance(inner.ctx, ast.Load) else own).add(inner.id)
            elif isinstance(inner, ast.arg):
                own.add(inner.arg)
        self._read(used - own)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            self.sets.add(node.name)

    visit_FunctionDef = visit_AsyncFunctionDef = visit_ClassDef = visit_Lambda = _scope
    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _scope

    def visit_Constant(self, node: ast.Constant) -> None:
        pass

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Load):
            self._read({node.id})
        else:
            self.sets.add(node.id)

    def visit_alias(self, node: ast.alias) -> None:
        self.sets.add(node.asname or node.name.partition(".")[0])

    def visit_Assign(self, node: ast.Assign) -> None:
        self._all(node.value, *node.targets)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self._all(node.value, node.value and node.target)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Name):
            self._read({node.target.id})
        self._all(node.value, node.target)

    def visit_For(self, node: ast.For) -> None:
        self._all(node.iter, node.target, *node.body, *node.orelse)

    def _part_of_an_object(self, node: ast.Subscript | ast.Attribute) -> None:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            self._change(node.value)

    visit_Subscript = visit_Attribute = _part_of_an_object

    def visit_Call(self, node: ast.Call) -> None:
        self.generic_visit(node)
        match node:
            case ast.Call(
                ast.Attribute(ast.Name("grader"), "check"), [ast.Constant(str(name)), *_]
            ):
                self.checks.add(name)
            case ast.Call(ast.Attribute(owner, method)) if method in _CHANGES_AND_GIVES:
                self._change(owner)

    def visit_Expr(self, node: ast.Expr) -> None:
        self.generic_visit(node)
        match node.value:
            case ast.Call(ast.Attribute(owner, method)) if method in _CHANGES:
                self._change(owner)
