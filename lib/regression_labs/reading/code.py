"""A cell's text as Python statements. It is parsed, never run, and may be anything at all."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from textwrap import dedent

from .names import Names

LONGEST, MOST_CODE = 50_000, 150_000
"""Characters that are parsed, of a cell and of a notebook. Code past them runs, but is unread."""
_DEEPEST, _MOST_PIECES, _MOST_JOINED, _LONGEST_KEPT = 40, 400, 12, 4000

WRAPPERS = re.compile(
    r"\A\s*%%(?:time|capture)(?: +--[\w-]+)* *$|^([ \t]*+)%time +(?=\w)", re.MULTILINE
)
"""Magics that only time or silence the code that follows them."""
_MAGIC = re.compile(r"^([ \t]*+)(?:[%!?](?!=).*|[\w.]++\?+ *)$", re.MULTILINE)
_AT_THE_MARGIN = re.compile(r"^(?=[^\s#])", re.MULTILINE)
_CARRIES_ON = re.compile(r"(?:else|elif|except|finally)\b")
_BRACKET = re.compile(r"[][(){}]")
_HEAD = re.compile(r"\s*+(?:def[ \t]++(\w++)|(\w++)[ \t]*+=(?!=))")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


@dataclass(frozen=True, eq=False)
class Statement:
    """A top-level statement and its `text`. One that does not parse has no `node`."""

    node: ast.stmt | None
    text: str
    reads: frozenset[str] = frozenset()
    sets: frozenset[str] = frozenset()
    changes: frozenset[str] = frozenset()
    checks: frozenset[str] = frozenset()

    @property
    def defines(self) -> bool:
        return isinstance(self.node, _DEFINITIONS)

    @property
    def imports(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def makes_a_function(self) -> bool:
        match self.node:
            case ast.FunctionDef() | ast.Assign(value=ast.Lambda()):
                return True
        return self.node is None and self.text.lstrip().startswith("def ")

    @property
    def is_blank(self) -> bool:
        """Whether it is `name = ...`, or a function that is only `...`."""
        match self.node:
            case ast.Assign(value=ast.Constant(value)):
                return value is Ellipsis
            case ast.FunctionDef(body=[*above, ast.Expr(ast.Constant(value))]) if value is Ellipsis:
                return all(
                    isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)
                    for line in above
                )
        return False

    def walk(self) -> Iterator[ast.AST]:
        return ast.walk(self.node) if self.node else iter(())


@dataclass(frozen=True)
class Code:
    """A cell's statements, less its magics. Where one does not parse, the others are still read,
    and the name that it was meant to set is among `sets`.
    """

    statements: tuple[Statement, ...] = ()
    parses: bool = True

    @cached_property
    def sets(self) -> frozenset[str]:
        return frozenset(name for each in self.statements for name in each.sets)

    @cached_property
    def changes(self) -> frozenset[str]:
        return frozenset(name for each in self.statements for name in each.changes)

    @cached_property
    def reads(self) -> frozenset[str]:
        return frozenset(name for each in self.statements for name in each.reads)

    @cached_property
    def checks(self) -> frozenset[str]:
        return frozenset(name for each in self.statements for name in each.checks)


def read_code(source: str) -> Code:
    return _read_and_keep(source) if len(source) <= _LONGEST_KEPT else _read(source)


def read_each(sources: Iterable[str]) -> Iterator[Code]:
    """A notebook's cells, within the limit on them all."""
    left = MOST_CODE
    for source in sources:
        if len(source) <= min(left, LONGEST):
            left -= len(source)
            yield read_code(source)
        else:
            yield _unread(source)


def _unread(source: str) -> Code:
    return Code((_unparsed(source),), parses=False)


def _read(source: str) -> Code:
    if len(source) > LONGEST:
        return _unread(source)
    if (found := _parse(source)) is None:
        source = dedent(_MAGIC.sub(r"\1pass", WRAPPERS.sub(r"\1", source)))
        found = _parse(source)
    return Code(tuple(_salvage(source)), parses=False) if found is None else Code(found)


_read_and_keep = lru_cache(maxsize=2048)(_read)


def _parse(source: str) -> tuple[Statement, ...] | None:
    if _is_too_deep(source):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        if any(isinstance(node, ast.Return) for node in tree.body):
            return None
        lines = source.encode().split(b"\n")
        return tuple(_statement(node, lines) for node in tree.body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _is_too_deep(source: str) -> bool:
    """Python's parser can take minutes over a mistake inside very many brackets."""
    steps = (1 if bracket in "([{" else -1 for bracket in _BRACKET.findall(source))
    return max(accumulate(steps, lambda depth, step: max(depth + step, 0)), default=0) > _DEEPEST


def _statement(node: ast.stmt, lines: list[bytes]) -> Statement:
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    own = lines[first - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]
    own[0] = own[0][node.col_offset :]
    names = Names(node)
    return Statement(
        node,
        b"\n".join(own).decode(),
        reads=frozenset(names.reads),
        sets=frozenset(names.sets),
        changes=frozenset(names.changes),
        checks=frozenset(names.checks),
    )


def _salvage(source: str) -> Iterator[Statement]:
    """Cut at each line that starts at the margin, and join as few pieces as make a statement."""
    pieces = [piece for piece in _AT_THE_MARGIN.split(source, _MOST_PIECES) if piece]
    start = 0
    while start < len(pieces):
        for end in range(start + 1, min(start + _MOST_JOINED, len(pieces)) + 1):
            if end < len(pieces) and _CARRIES_ON.match(pieces[end]):
                continue
            if (found := _parse(dedent("".join(pieces[start:end])))) is not None:
                yield from found
                start = end
                break
        else:
            yield _unparsed(pieces[start])
            start += 1


def _unparsed(text: str) -> Statement:
    head = _HEAD.match(text)
    return Statement(None, text.rstrip(), sets=frozenset([head[1] or head[2]] if head else []))
