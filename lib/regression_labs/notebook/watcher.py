"""Follows each cell as it runs, and speaks up when that will save the student some trouble."""

from time import time
from typing import Any

from IPython.display import display

from .. import about
from ..reading import read_code
from . import editors, trouble
from .boxes import Message, Slot, listed
from .runs import Run
from .session import Session


class Watcher:
    def __init__(self, session: Session) -> None:
        self.session, self.shell = session, session.shell
        self._in_labs_cell = False
        self._held_back: Any = None
        self._before_practice: dict[str, Any] = {}
        self._forgotten = set(session.saved_answers())
        self._welcome = None
        if self._forgotten:
            heading = f"Python has started afresh. {trouble.RUN_ALL}"
            self._welcome = Slot(Message("waiting", heading))
        self.shell.events.register("pre_run_cell", self._before)
        self.shell.events.register("post_run_cell", self._after)
        self.shell.set_custom_exc((Exception,), self._on_error)

    def _before(self, cell: Any) -> None:
        self._in_labs_cell = cell.store_history and self.session.is_the_labs(cell.raw_cell)
        # Practice may use any name, such as `slope`. The lab's own get their values back.
        env, cell_id = self.session.env, editors.running_cell_id(self.shell)
        if cell_id.startswith(about.UNGRADED_CELLS):
            labs = self.session.runs.known | self.session.names.in_use
            taken = read_code(cell.raw_cell).sets & env.keys() & labs
            self._before_practice = {name: env[name] for name in taken}

    def _on_error(self, _shell: Any, *error: Any, tb_offset: int | None = None) -> None:
        """A traceback through the lab's own code helps nobody, if the cause can be named."""
        if self._in_labs_cell:
            self._held_back = error
        else:
            self.shell.showtraceback(error, tb_offset=tb_offset)

    def _after(self, result: Any) -> None:
        held_back, self._held_back, self._in_labs_cell = self._held_back, None, False
        self.session.env.update(self._before_practice)
        self._before_practice = {}
        if not (result and result.info.store_history):
            return  # The editor ran this for itself.
        run = self._record(result)
        message = self._about(run)
        if held_back and not message:
            self.shell.showtraceback(held_back)
        if message:
            display(message)
        if self._welcome and self._forgotten & run.code.sets:
            self._welcome.clear()
            self._welcome = None
        # The error has been shown. Clearing it lets Run All go on, which a master's should not.
        if self.session.questions and not run.interrupted:
            result.error_before_exec = result.error_in_exec = None

    def _record(self, result: Any) -> Run:
        session = self.session
        run = Run(result.info.raw_cell, editors.running_cell_id(self.shell), time())
        if not result.success:
            run.fail(result.error_in_exec or result.error_before_exec, bool(result.error_in_exec))
        if not run.cell_id.startswith(about.UNGRADED_CELLS):  # Practice is no try at a question.
            session.runs.append(run)
            session.names.learn_from(run)
        run.replaced = session.names.replaced(trouble.names_used(session, run))
        return run

    def _about(self, run: Run) -> Message | None:
        session = self.session
        if session.is_the_labs(run.source):
            if run.failure:
                return trouble.from_elsewhere(session, run) or trouble.from_answers(session, run)
            # Of an answer, `written` has spoken already.
            given = [name for name in run.replaced if name not in session.questions]
            return trouble.replaced(session, given, "This cell ran with your own {}.")
        if run.failure and run.failure.unreadable:
            return None
        touched = (run.code.sets | run.code.changes) & session.names.in_use
        if taken := session.names.replaced(touched):
            heading = f"This cell has changed {listed(taken)}, which the lab still needs."
            return trouble.replaced(session, taken, heading)
        return trouble.from_elsewhere(session, run) if run.failure else None
