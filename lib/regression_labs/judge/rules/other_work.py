"""Whatever else in a notebook could be the answer to a question that lost its marks."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ... import about
from ...reading import Part, Statement, read_code, steps_to
from ...reading.given import SHOWING_METHODS
from ...reading.parts import as_code
from ...reading.written import prose_of
from ..notes import cell_name
from .loss import Loss, Placed

_NUMBER = re.compile(r"(?<![\w.])-?(?:\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,20})")
_HASH = re.compile(r"^#+ ?", re.MULTILINE)
_MOST_NUMBERS = 10
_MEANT_TO_SET = re.compile(r"(?P<name>\w++) *+(?:==|<-|:|(?=\())(?P<value>.+)", re.DOTALL)
"""Valid Python with something else in place of `=`, such as `x <- 3` or `x(3)`."""


@dataclass(frozen=True)
class Candidate:
    """An answer made of some of the notebook's statements, and then of `last`.

    `how` ends the sentence "It would pass ...", and `part` is the cell to look at.
    """

    kind: str
    how: str
    part: Part
    notebook: list[Placed]
    last: str = ""

    def statements(self, loss: Loss) -> list[str]:
        """The lab's own come first, in case the student has deleted one."""
        found = [each for each in loss.layout.given.statements.values() if not each.is_blank]
        found += [each for _, each in self.notebook]
        found += read_code(self.last).statements
        return [each.text for _, each in steps_to(loss.name, [[each] for each in found])]


def candidates(loss: Loss) -> Iterator[Candidate]:
    """The likeliest come first."""
    for search in (
        _set_elsewhere,
        _with_slips_mended,
        _set_inside,
        _on_unchanged_names,
        _in_another_order,
        _unnamed,
        _in_words,
    ):
        yield from search(loss)


def _set_elsewhere(loss: Loss) -> Iterator[Candidate]:
    """Another statement sets the name, or its own was upset by code that it does not need."""
    ran = loss.sitting.cells.ran
    upset = any(part in ran and ran[part].failure for part, _ in loss.used)
    for end, (part, each) in reversed(list(enumerate(loss.notebook, 1))):
        if loss.name not in each.sets or not part.added:
            continue
        if end != len(loss.above):
            how = f"as {cell_name(part)} sets it"
            yield Candidate("set elsewhere", how, part, loss.notebook[:end])
        elif upset or loss.tested.env.changed_unseen or not loss.finished:
            how = (
                "by its own lines alone. Code that it does not need stopped it or changed its data"
            )
            yield Candidate("held up", how, part, loss.above)


def _with_slips_mended(loss: Loss) -> Iterator[Candidate]:
    if (meant := loss.as_meant) and meant != loss.own[-1].cell.source:
        part = loss.own[-1]
        how = f"but for a slip in the typing of {cell_name(part)}"
        yield Candidate("slip of form", how, part, loss.before(part), meant)


def _set_inside(loss: Loss) -> Iterator[Candidate]:
    """The name is set only inside a function, or under an `if` that did not hold."""
    for part, each in (placed for placed in loss.notebook if placed[0].added):
        if isinstance(each.node, ast.FunctionDef | ast.If) and loss.name in each.text:
            body = [ast.unparse(n) for n in each.node.body if not isinstance(n, ast.Return)]
            if loss.name in read_code(last := "\n".join(body)).sets and loss.is_near(part):
                how = f"as it is set in the indented lines of {cell_name(part)}"
                above = loss.notebook[: loss.notebook.index((part, each))]
                yield Candidate("set inside", how, part, above, last)


def _on_unchanged_names(loss: Loss) -> Iterator[Candidate]:
    """A cell other than its own changed a name that the lab, or the student, had set before."""
    given = loss.layout.given
    spoilers: dict[Placed, str] = {}
    first_set: dict[str, Part | None] = dict.fromkeys(given.setters)
    for part, each in loss.above:
        touched = {n for n in each.sets | each.changes if first_set.get(n, part) is not part}
        if touched and part not in loss.own and each.text not in given.statements:
            spoilers[part, each] = min(sorted(touched), key=lambda name: name not in given.setters)
        first_set = dict.fromkeys(each.sets, part) | first_set
    for part, each in reversed([placed for placed in loss.used if placed in spoilers]):
        name = spoilers[part, each]
        if name in given.setters:
            whose, left_out = "the lab's", {p for p, n in spoilers.items() if n in given.setters}
        else:
            whose, left_out = "the earlier", {(part, each)}
        how = f"on {whose} `{name}`, which {cell_name(part)} changed"
        yield Candidate("name changed", how, part, [p for p in loss.above if p not in left_out])


def _in_another_order(loss: Loss) -> Iterator[Candidate]:
    """Something that it reads is set by a cell below it, or by one that is now a text cell."""
    own = [placed for placed in loss.used if placed[0] in loss.own]
    needs = {n for _, each in own for n in each.reads} - {n for _, each in own for n in each.sets}
    for part in loss.layout.parts if own else ():
        is_below = part.position > own[-1][0].position
        if part.added and part.code.sets & needs and (is_below or not part.is_code):
            its = [(part, each) for each in part.code.statements if each.node]
            how = f"if it ran after {cell_name(part)}"
            yield Candidate("out of order", how, part, loss.before(part) + its + own)


def _unnamed(loss: Loss) -> Iterator[Candidate]:
    """Work near the question or, if that has no answer, anywhere. Its own steps do not count."""
    layout, found = loss.layout, []
    others = {p for q in layout.answers if q != loss.name for p in layout.parts_of(q)[:1]}
    places = {part: loss.is_near(part) for part in layout.parts if part.added and not part.scratch}
    for end, (part, each) in enumerate(loss.notebook, 1):
        if part not in places or each.text in layout.given.statements:
            continue
        near = places[part]
        if loss.finished and (not near or (part, each) in loss.used):
            continue
        if part not in others or near:
            found += [
                (not near, -end, value) for value in _values(loss, each, loss.is_beside(part))
            ]
    for _, minus_end, value in sorted(found):
        above = loss.notebook[:-minus_end]
        how = f"with the work in {cell_name(above[-1][0])}, which is not under that name"
        yield Candidate("unnamed work", how, above[-1][0], above, f"{loss.name} = {value}")


def _values(loss: Loss, statement: Statement, beside: bool) -> Iterator[str]:
    """The expressions by which what a statement makes, or prints, can be had."""
    if statement.makes_a_function:
        if loss.is_function:
            yield from statement.sets - {loss.name}
        elif statement.node and not any(isinstance(n, ast.arg) for n in statement.walk()):
            yield from (f"{name}()" for name in sorted(statement.sets))
        return
    meant = _MEANT_TO_SET.match(statement.text)
    match statement.node:
        case _ if loss.is_function or statement.imports:
            return
        case ast.Assign(value=ast.Constant(int())) | ast.Expr(ast.Constant(int())) if not beside:
            return  # It would match a choice by chance.
        case ast.Expr(call) | ast.Assign(value=call) if shown := list(_shown_by(call)):
            yield from (ast.unparse(value) for value in shown if not _is_name(value, loss.name))
        case ast.Expr() | ast.AnnAssign(value=None) if meant and meant["name"] == loss.name:
            yield meant["value"].strip()
        case ast.Expr(value) if not _draws(statement) and loss.name not in statement.reads:
            yield ast.unparse(value)
        case (
            ast.Assign(value=ast.Set([value]))
            | ast.Assign([ast.Attribute()], value)
            | ast.AugAssign(value=value)
        ) if beside and not loss.finished and statement.sets <= {loss.name}:
            yield ast.unparse(value)  # As in `x = {3}`, `my.x = 3` or `x += 3`.
        case ast.For(target):
            yield from sorted(statement.sets - {loss.name, ast.unparse(target)})
        case _:
            yield from sorted(statement.sets - {loss.name})


def _is_name(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _draws(statement: Statement) -> bool:
    methods = {node.attr for node in statement.walk() if isinstance(node, ast.Attribute)}
    return bool(methods & set(SHOWING_METHODS) or statement.reads & {*about.SHOWING, "grader"})


def _shown_by(call: ast.expr) -> Iterator[ast.expr]:
    """What is worked out to be printed or checked, less the words that go with it."""
    match call:
        case ast.Call(ast.Name("print" | "display") | ast.Attribute(attr="check"), given, named):
            for each in (*given, *(keyword.value for keyword in named)):
                match each:
                    case ast.JoinedStr(pieces):
                        yield from (v.value for v in pieces if isinstance(v, ast.FormattedValue))
                    case ast.Constant(str(words)) if not _NUMBER.fullmatch(words):
                        continue
                    case _:
                        yield each


def _in_words(loss: Loss) -> Iterator[Candidate]:
    """Code or a number in text, a comment, a line that does not parse, or saved output."""
    for part in (part for part in loss.layout.parts if part.added):
        if not (loss.is_beside(part) if loss.finished else loss.is_near(part)):
            continue
        texts = [] if loss.finished and part.is_code else [prose_of(part)]
        texts += [each.text for each in part.code.statements if not each.node and each.sets]
        if part in loss.own:
            texts += _otherwise_shown(loss, part)
        above = [placed for placed in loss.notebook if placed[0].position <= part.position]
        how = f"with what is written in {cell_name(part)}, which did not run as its answer"
        for last in (answer for text in texts for answer in _answers_in(loss, text)):
            yield Candidate("answer in words", how, part, above, last)


def _otherwise_shown(loss: Loss, part: Part) -> Iterator[str]:
    """`0,64` with a decimal comma, or one number in saved output that the cell no longer gives."""
    if isinstance(loss.value, tuple):
        yield part.added
    if _NUMBER.fullmatch(output := part.cell.output.strip()):
        saved = float(output.replace(",", "."))
        if not isinstance(loss.value, int | float) or abs(saved - loss.value) > 1e-9:
            yield output


def _answers_in(loss: Loss, text: str) -> Iterator[str]:
    parsed = [each for each in read_code(as_code(_HASH.sub("", text))).statements if each.node]
    if any(loss.name in each.sets for each in parsed):
        yield "\n".join(each.text for each in parsed)
    if not loss.is_function:
        worked = [value for each in parsed[-1:] for value in _values(loss, each, beside=True)]
        numbers = list(dict.fromkeys(_NUMBER.findall(text[:2000])))[-_MOST_NUMBERS:]
        worked = [value for value in worked if not value.isidentifier()]
        for value in [*worked, *(float(number.replace(",", ".")) for number in numbers)]:
            yield f"{loss.name} = {value}"
