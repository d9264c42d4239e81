"""This module shows progress on stderr: a bar on a terminal, and a line now and then in a log."""

import time

from rich import progress
from rich.console import Console

_SECONDS_BETWEEN_LINES = 20.0


class Progress:
    """This counts ops. It starts no thread, since the sweep forks."""

    def __init__(self, total: int, done: int) -> None:
        self._console, self._total, self._done, self._note = Console(stderr=True), total, done, ""
        columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
        self._bar = progress.Progress(
            *columns,
            "{task.description}",
            console=self._console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("starting", total=total, completed=done)
        self._next_line = time.monotonic() + _SECONDS_BETWEEN_LINES

    def __enter__(self) -> "Progress":
        if self._console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()

    def advance(self, note: str) -> None:
        """Count one more op."""
        self._done, self._note = self._done + 1, note
        self._bar.update(self._task, completed=self._done, description=note)
        self.tick()

    def tick(self) -> None:
        """Redraw the bar, or write a line if one is due."""
        self._bar.refresh()
        if not self._console.is_terminal and time.monotonic() >= self._next_line:
            self._next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
            self._console.out(f"{self._done}/{self._total} ops  {self._note}", highlight=False)
