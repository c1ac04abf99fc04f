"""Run by each kernel of `regression-labs start`, before any cell, through $PYTHONSTARTUP.

After a restart nothing of a lab is loaded, so a check would end in `NameError: name 'grader' is not
defined`. This says what to do instead, until `set_up` takes over. It imports nothing of the
library, because the lab must get the copy that lies beside it.
"""


def _wait_for_set_up() -> None:
    import builtins
    from pathlib import Path
    from typing import Any

    def explain(shell: Any, *error: Any, tb_offset: int | None = None) -> None:
        if "set_up" in shell.user_ns or "import " in shell.user_ns["_ih"][-1]:
            shell.showtraceback(error, tb_offset=tb_offset)
        else:
            print(
                f"Python does not know `{error[1].name}` yet, because the lab's first cell has not "
                "run since it started. Your answers are safe: choose Run > Run All Cells."
            )

    if hasattr(builtins, "get_ipython") and Path("../regression_labs").is_dir():
        builtins.get_ipython().set_custom_exc((NameError,), explain)


_wait_for_set_up()
del _wait_for_set_up
