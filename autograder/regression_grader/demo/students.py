"""What a synthetic student types: their own work, or a disguised copy of a classmate's."""

import ast
import re
from dataclasses import dataclass
from functools import cache
from random import Random

from regression_labs.about import LOADER
from regression_labs.asking import wording
from regression_labs.records import Question

from ..course import Lab, answer_id
from . import answers, prose

_OWN_NUMBER = re.compile(r"""my_numbers\(["'](\w+)["']\)\[["'](\w+)["']\]""")
_OWN_OPTION = re.compile(r"""my_option\(["'](\w+)["'], (.+)\)$""", re.MULTILINE)
_IMPORT = re.compile(r"from regression_labs\.asking import .*\n+")
_TABLE = re.compile(r"^(\w+) = datasets\.", re.MULTILINE)
_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)


@dataclass(frozen=True)
class Work:
    """`typed` is by question. `scratch` are added cells, which go after the lab's first table."""

    me: str
    typed: dict[str, str]
    scratch: tuple[str, ...]


def me_of(number: int) -> str:
    return f"synthetic{number:03}@example.invalid"


def own_work(lab: Lab, solutions: dict[str, str], number: int, seed: str = "") -> Work:
    """A student is as able in every lab. Another `seed` gives another try."""
    luck, me = Random(f"{lab.name} {number}{seed}"), me_of(number)
    skill, typed = Random(number).betavariate(6, 2), {}
    for question in lab.questions:
        if f"{LOADER}." in solutions[question.name]:  # Nobody gets far without their data.
            typed[question.name] = solutions[question.name]
            continue
        if luck.random() < 0.25 * (1 - skill):
            continue
        is_right = luck.random() < skill
        if is_prose(lab, question):
            typed[question.name] = prose.write(question, luck, is_right)
            continue
        solution = _with_own_numbers(lab, solutions[question.name], me)
        code = (answers.right if is_right else answers.wrong)(question, solution, luck)
        if luck.random() < 0.5:
            code = answers.renamed(code, _words(lab), luck)
        typed[question.name] = answers.commented(code, luck) if luck.random() < 0.1 else code
    table = first_table(lab)
    cells = luck.choice([0, 0, 0, 1, 1, 2, 3]) if table else 0
    return Work(me, typed, tuple(answers.tried(table, luck) for _ in range(cells)))


def copied(lab: Lab, solutions: dict[str, str], source: Work, number: int) -> Work:
    """With new variable names, comments, spacing, synonyms and order of sentences.

    The copier has their own `me`, and answers for themselves where that changes the question.
    """
    luck, own = Random(f"{lab.name} copy {number}"), own_work(lab, solutions, number)

    def disguised(code: str) -> str:
        code = answers.renamed(_COMMENT.sub("", code), _words(lab), luck)
        code = re.sub(r" ([*/+]) ", r"\1", code) if luck.random() < 0.5 else code
        return answers.commented(code, luck) if luck.random() < 0.3 else code

    typed = {}
    for question in lab.questions:
        if _IMPORT.search(solutions[question.name]):
            text = own.typed.get(question.name)
        elif (text := source.typed.get(question.name)) and is_prose(lab, question):
            said = prose.sentences(prose.reworded(text, 0.6, luck))
            text = " ".join(luck.sample(said, len(said)))
        elif text:
            text = disguised(text)
        if text:
            typed[question.name] = text
    return Work(own.me, typed, tuple(map(disguised, source.scratch)))


@cache
def is_prose(lab: Lab, question: Question) -> bool:
    return any(cell.id == answer_id(question.name) and cell.kind != "code" for cell in lab.cells)


@cache
def first_table(lab: Lab) -> str:
    found = (name for c in lab.cells if c.kind == "code" for name in _TABLE.findall(c.source))
    return next(found, "")


def _with_own_numbers(lab: Lab, solution: str, me: str) -> str:
    """A solved lab looks its numbers up. A student reads them in the prompt, and types them."""

    def number(found: re.Match[str]) -> str:
        asked = wording(lab, found[1])
        return repr(asked.numbers[asked.variant(me)][found[2]])

    def option(found: re.Match[str]) -> str:
        asked = wording(lab, found[1])
        options = list(asked.fields[asked.variant(me)].values())
        return str(options.index(ast.literal_eval(found[2])) + 1)

    return _OWN_OPTION.sub(option, _OWN_NUMBER.sub(number, _IMPORT.sub("", solution)))


@cache
def _words(lab: Lab) -> frozenset[str]:
    """All that the lab's code may mean something by."""
    code = " ".join(cell.source for cell in lab.cells if cell.kind == "code")
    return frozenset(re.findall(r"\w+", code))
