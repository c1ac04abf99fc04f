"""Whatever else in a notebook could be the answer to a question that lost its marks."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ... import about
from ...checks.plain_values import as_numbers
from ...reading import Part, Statement, read_code, steps_to
from ...reading.given import SHOWING_METHODS
from ...reading.written import prose_of
from ...records import Outcome
from ..notes import cell_name
from ..sitting import Sitting

_NUMBER = re.compile(r"(?<![\w.])-?(?:\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,20})")
_HASH = re.compile(r"^#+ ?", re.MULTILINE)
_MOST_NUMBERS = 6

Placed = tuple[Part, Statement]


@dataclass(frozen=True)
class Candidate:
    """`statements` would work the answer out. `how` ends the sentence "It would pass ..."."""

    kind: str
    how: str
    part: Part
    statements: list[str]


class OtherWork:
    """The candidates for one question, the likeliest first."""

    def __init__(self, sitting: Sitting, name: str) -> None:
        self.sitting, self.layout, self.name = sitting, sitting.layout, name
        layout, tested = self.layout, sitting.tested[name]
        self.own = layout.parts_of(name)
        self.is_function = name in layout.given.functions
        reading = tested.env.seen.get(name)
        self.value = reading.value if reading else None
        self.finished = tested.verdict.outcome == Outcome.WRONG and (
            self.is_function or as_numbers(self.value) is not None
        )
        """Whether there is an answer of the right kind under the question's name."""
        stopped = {part for part, ran in sitting.cells.ran.items() if ran.stopped}
        self.notebook: list[Placed] = [
            (part, each)
            for part in layout.parts
            if (part.is_code or part in self.own) and part not in stopped
            for each in part.code.statements
            if each.node and not each.is_blank
        ]
        self.judged = [each for each in self.notebook if each[0] in self.own]
        ends = [
            n for n, (p, each) in enumerate(self.notebook) if p in self.own and name in each.sets
        ]
        self.above = self.notebook[: ends[-1] + 1] if ends else []
        used = {each for _, each in steps_to(name, [[each] for _, each in self.above])}
        self.used = [(part, each) for part, each in self.above if each in used]
        """The statements that the answer was worked out by."""

    def candidates(self) -> Iterator[Candidate]:
        yield from self._set_elsewhere()
        yield from self._on_the_labs_own_data()
        yield from self._with_names_as_they_end()
        yield from self._under_no_name_or_another()
        yield from self._in_words()

    def _candidate(
        self, kind: str, how: str, part: Part, notebook: list[Placed], last: str = ""
    ) -> Candidate:
        """The lab's own statements come first, in case the student has deleted one."""
        statements = [each for each in self.layout.given.statements.values() if not each.is_blank]
        statements += [each for _, each in notebook]
        statements += read_code(last).statements
        steps = steps_to(self.name, [[each] for each in statements])
        return Candidate(kind, how, part, [each.text for _, each in steps])

    def _set_elsewhere(self) -> Iterator[Candidate]:
        """Another statement sets the name, or its own was held up by an error that it needs not."""
        ran = self.sitting.cells.ran
        held_up = any(part in ran and ran[part].failure for part, _ in self.used)
        for n, (part, each) in reversed(list(enumerate(self.notebook))):
            if self.name not in each.sets or not part.added:
                continue
            if n + 1 != len(self.above):
                how = f"as {cell_name(part)} sets it"
                yield self._candidate("set elsewhere", how, part, self.notebook[: n + 1])
            elif held_up:
                how = f"but for an error on a line that it does not need. See {cell_name(part)}"
                yield self._candidate("held up", how, part, self.above)

    def _on_the_labs_own_data(self) -> Iterator[Candidate]:
        """A cell other than its own changed a name that the lab gave."""
        setters = self.layout.given.setters
        spoilers = [
            (part, each)
            for part, each in self.used
            if part not in self.own and each.text not in self.layout.given.statements
            if (each.sets | each.changes) & setters.keys() and not each.imports
        ]
        if spoilers:
            part, each = spoilers[-1]
            changed = min((each.sets | each.changes) & setters.keys())
            how = f"on the lab's `{changed}`, which {cell_name(part)} changed"
            clean = [
                (p, s)
                for p, s in self.above
                if p in self.own
                or s.text in self.layout.given.statements
                or not (s.sets | s.changes) & setters.keys()
            ]
            yield self._candidate("lab's name changed", how, part, clean)

    def _with_names_as_they_end(self) -> Iterator[Candidate]:
        """It was run after a cell that stands below it, and that sets something which it reads."""
        own = [placed for placed in self.used if placed[0] in self.own]
        needs = {n for _, each in own for n in each.reads} - {n for _, s in own for n in s.sets}
        for n in range(len(self.above), len(self.notebook) if own else 0):
            part, each = self.notebook[n]
            if part.added and each.sets & needs:
                how = f"if it ran after {cell_name(part)}"
                rest = [placed for placed in self.notebook[n:] if placed[0] is part]
                yield self._candidate("out of order", how, part, self.notebook[:n] + rest + own)

    def _under_no_name_or_another(self) -> Iterator[Candidate]:
        """Beside the question or, if it has no answer, anywhere. Its own steps are not answers."""
        layout = self.layout
        found = []
        for n, (part, each) in enumerate(self.notebook):
            near = self.is_near(part)
            if not part.added or part.scratch or (self.finished and not near):
                continue
            if each.text in layout.given.statements or each.sets & set(layout.autograded) - {
                self.name
            }:
                continue
            if not near and not part.code.sets.isdisjoint(layout.autograded):
                continue
            if self.finished and (part, each) in self.used:
                continue
            found += [(not near, -n, value) for value in self._values(each, near)]
        for _, minus_n, value in sorted(found):
            part = self.notebook[-minus_n][0]
            how = f"with the work in {cell_name(part)}, which is not under that name"
            last = f"{self.name} = {value}"
            yield self._candidate("unnamed work", how, part, self.notebook[: 1 - minus_n], last)

    def _values(self, statement: Statement, near: bool) -> Iterator[str]:
        """The expressions by which what a statement makes, or prints, can be had."""
        match statement.node:
            case ast.FunctionDef(name=name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                yield from [name] if self.is_function and name != self.name else []
            case _ if self.is_function or statement.imports:
                return
            case ast.Assign(value=ast.Constant(int())) | ast.Expr(ast.Constant(int())) if not near:
                return  # It would match a choice by chance.
            case (
                ast.Expr(ast.Call(ast.Name("print" | "display"), shown))
                | ast.Assign(value=ast.Call(ast.Name("print" | "display"), shown))
            ):
                yield from (ast.unparse(value) for each in shown for value in _shown_in(each))
            case (
                ast.Expr(ast.Compare(ast.Name(self.name), [ast.Eq()], [value]))
                | ast.AnnAssign(annotation=value, value=None)
            ):
                yield ast.unparse(value)
            case ast.Expr(value) if not _draws(statement) and self.name not in statement.reads:
                yield ast.unparse(value)
            case _:
                yield from sorted(statement.sets - {self.name})

    def _in_words(self) -> Iterator[Candidate]:
        """Code or a number in text, a comment, a line that does not parse, or saved output."""
        for part in self.layout.parts:
            if not (part.added and self.is_near(part)):
                continue
            texts = [] if self.finished and part.is_code else [prose_of(part)]
            texts += [each.text for each in part.code.statements if not each.node and each.sets]
            if part in self.own and not self.finished and isinstance(self.value, str):
                texts.append(self.value)
            if part in self.own and self._shows_another_value(part.cell.output):
                texts.append(part.cell.output)
            before = [placed for placed in self.notebook if placed[0].position <= part.position]
            how = f"with what is written in {cell_name(part)}, which did not run as its answer"
            for last in (answer for text in texts for answer in self._answers_in(text)):
                yield self._candidate("answer in words", how, part, before, last)

    def _answers_in(self, text: str) -> Iterator[str]:
        code = read_code(_HASH.sub("", text).replace("`", ""))
        parsed = [each for each in code.statements if each.node]
        if any(self.name in each.sets for each in parsed):
            yield "\n".join(each.text for each in parsed)
        if not self.is_function:
            for each in parsed[-1:]:
                yield from (
                    f"{self.name} = {v}"
                    for v in self._values(each, near=True)
                    if "(" in v or " " in v
                )
            numbers = dict.fromkeys(_NUMBER.findall(text[:2000]))
            for number in list(numbers)[-_MOST_NUMBERS:]:
                yield f"{self.name} = {float(number.replace(',', '.'))}"

    def _shows_another_value(self, output: str) -> bool:
        """Whether a cell's saved output is one number, and not the one that it gives now."""
        if self.is_function or not _NUMBER.fullmatch(output.strip()):
            return False
        saved = float(output.replace(",", "."))
        return not isinstance(self.value, int | float) or abs(saved - self.value) > 1e-9

    def is_near(self, part: Part) -> bool:
        beside = part.question == self.name and not part.scratch
        return beside or part in self.own or self.layout.mentions(part, self.name)


def _draws(statement: Statement) -> bool:
    methods = {node.attr for node in statement.walk() if isinstance(node, ast.Attribute)}
    return bool(methods & set(SHOWING_METHODS) or statement.reads & {*about.SHOWING, "grader"})


def _shown_in(value: ast.expr) -> Iterator[ast.expr]:
    """What an argument of `print` works out, less its words."""
    if isinstance(value, ast.JoinedStr):
        yield from (part.value for part in value.values if isinstance(part, ast.FormattedValue))
    elif not (isinstance(value, ast.Constant) and isinstance(value.value, str)):
        yield value
