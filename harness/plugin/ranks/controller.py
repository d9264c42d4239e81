"""The controller of `fusion-harness test` runs pytest on one world after another, and writes one report."""

import os
import re
import shutil
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

import pytest

from harness.launch.launchers import LOSS_TAG, Launcher
from harness.launch.run import sigterm_interrupts, start
from harness.plugin.ranks.journal import Event, JournalReader, RunningTest, new_tag, to_json
from harness.plugin.ranks.replay import Replay
from harness.plugin.ranks.settings import RankSettings, seeds_among
from harness.plugin.ranks.terminal import lending_terminal
from harness.watchdog.postmortem import RunAbort

_MPIRUN_COMPLAINT = re.compile(r"-{20,}\nprterun detected that .*", re.DOTALL)
_STATUSES_THAT_GO_ON = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)


@dataclass
class Outcome:
    """The exit status of a run, and pytest's reports of its tests."""

    status: int
    reports: list[Any] = field(default_factory=list)


@dataclass
class _Progress:
    """How far the worlds of one size have come."""

    done: int = 0
    count: int = 0
    digest: str = ""


def run_tests(args: Sequence[str], sizes: Sequence[int], launcher: Launcher | None = None) -> Outcome:
    """Run `pytest ARGS` on each world size. A crash or a stuck test costs one failure and a new world."""
    with sigterm_interrupts(), lending_terminal(0, 2) as terminal:
        return _Controller(args, sizes, launcher, terminal).run()


class _Controller:
    def __init__(
        self, args: Sequence[str], sizes: Sequence[int], launcher: Launcher | None, terminal: str
    ) -> None:
        self._command = [sys.executable, "-m", "pytest", *args]
        self._sizes, self._launcher, self._terminal = sizes, launcher, terminal
        #: The options that the first world has read.
        self._options: dict[str, Any] = {}
        self._env = {
            "COLUMNS": str(shutil.get_terminal_size().columns),
            "PYTEST_ADDOPTS": f"--color={_color()} {os.environ.get('PYTEST_ADDOPTS', '')}",
        }
        self._is_at_line_start = True
        self._running = ""

    def run(self) -> Outcome:
        # The first world is started first because it reads the options, which the report must obey.
        with closing(self._start_world(self._sizes[0], done=0, failures=0)) as first_world:
            try:
                event = next(first_world)
            except KeyboardInterrupt:
                return Outcome(pytest.ExitCode.INTERRUPTED)
            if event["kind"] == "exit":
                return Outcome(event["status"] if event["status"] <= max(pytest.ExitCode) else 1)
            self._options = event["options"]
            replay = Replay(event, lambda replay: self._drive(replay, first_world))
            return Outcome(replay.run(), replay.reports)

    def _drive(self, replay: Replay, first_world: Generator[Event]) -> None:
        world: Generator[Event] | None = first_world
        try:
            for size in self._sizes:
                replay.suffix = f"n{size}" if len(self._sizes) > 1 else ""
                progress = _Progress()
                needs_world = True
                while needs_world and not replay.session.shouldfail:
                    if world is None:
                        self._end_line()
                        world = self._start_world(size, progress.done, replay.session.testsfailed)
                    with closing(world):
                        needs_world = self._follow(world, replay, progress)
                    world = None
        except KeyboardInterrupt:
            during = f" during {self._running}" if self._running else ""
            replay.stop(f"interrupted{during}", pytest.ExitCode.INTERRUPTED)

    def _follow(self, world: Generator[Event], replay: Replay, progress: _Progress) -> bool:
        """Feed one world's journal to the report. Returns whether tests are left for another."""
        abort, losses = None, []
        has_finished = False
        test, phase = "", ""
        position = progress.done - 1
        for event in world:
            kind = event.pop("kind")
            if kind == "text":
                self._write(event["text"])
            elif kind == "abort":
                abort = RunAbort(**event["abort"])
            elif kind == "test":
                position += event["nodeid"] != self._running  # a rerun keeps its place
                self._running = event["nodeid"]
                test, phase = to_json(RunningTest(position, event["nodeid"], event["location"])), "setup"
            elif kind == "deselected" and progress.digest:
                continue  # the first world of this size has said so
            elif kind == "collected" and progress.digest:
                if event["digest"] != progress.digest:
                    replay.stop("the new world collected different tests, so the rest did not run", 1)
                    return False
            elif kind == "exit":
                losses = event["losses"]
                if abort is None and (not has_finished or event["status"] > max(pytest.ExitCode)):
                    headline = f"the ranks were killed: their launcher exited with status {event['status']}"
                    abort = RunAbort("crashed", headline, 1, test, phase, headline)
            else:
                replay.feed({"kind": kind, **event})
                if kind == "collected":
                    progress.count, progress.digest = event["count"], event["digest"]
                elif kind == "finished":
                    has_finished, test, phase = True, "", "the end of the session"
                    if event["status"] not in _STATUSES_THAT_GO_ON:
                        replay.stop(event["reason"] or "pytest could not run the tests", event["status"])
                    elif event["status"] == pytest.ExitCode.TESTS_FAILED and not replay.session.testsfailed:
                        replay.stop("a plugin failed the run", event["status"])
        self._running = ""
        return abort is not None and self._recover(_with_cause(abort, losses), replay, progress)

    def _recover(self, abort: RunAbort, replay: Replay, progress: _Progress) -> bool:
        if abort.kind == "stopped":
            replay.stop_for(abort)
            return False
        replay.blame(abort)
        if not abort.test:
            if abort.phase != "the end of the session":
                replay.stop("the ranks could not get as far as a test", pytest.ExitCode.TESTS_FAILED)
            return False
        progress.done = max(RunningTest.parse(abort.test).position, progress.done) + 1
        mark = "FAILED" if replay.session.config.get_verbosity() > 0 else "F"
        self._write(f"{mark} ({abort.kind}, so these ranks have been ended)")
        return progress.done < progress.count

    def _start_world(self, size: int, done: int, failures: int) -> Generator[Event]:
        """The journal, and last an `exit` event. Other output is shown on the way."""
        tag = new_tag()
        options = seeds_among(self._options)
        if self._options.get("maxfail"):
            options["maxfail"] = self._options["maxfail"] - failures
        env = self._env | RankSettings(tag, self._terminal, options, done, sys.stdout.isatty()).as_variables()
        early_errors: dict[str, None] | None = {}  # every rank complains of a bad flag, and once is enough
        reader, has_ended, losses = JournalReader(tag), False, []
        with start(self._command, size, launcher=self._launcher, env=env) as job, job.holding_interrupts():
            for stream, line in job.lines():
                text, event = reader.read(line) if stream == "stdout" else (line, None)
                if early_errors is not None and stream == "stderr":
                    early_errors[text] = None
                elif stream == "stderr" and text.startswith(LOSS_TAG):
                    losses.append(text.removeprefix(LOSS_TAG).strip())
                elif not has_ended:  # what follows is the launcher's complaint about the same thing
                    self._write(text)
                if event is not None:
                    if event["kind"] == "abort":
                        has_ended = True
                        job.note_failure()
                    if early_errors:
                        sys.stderr.write("".join(early_errors))
                    early_errors = None
                    yield event
        if not job.status:  # ranks that were killed may well leave half a line
            reader.close()
        sys.stderr.write(_MPIRUN_COMPLAINT.sub("", "".join(early_errors or ())))
        yield {"kind": "exit", "status": job.status, "losses": losses}

    def _write(self, text: str) -> None:
        if text:
            self._is_at_line_start = text.endswith("\n")
            print(text, end="", flush=True)

    def _end_line(self) -> None:
        self._write("" if self._is_at_line_start else "\n")


def _with_cause(abort: RunAbort, losses: Sequence[str]) -> RunAbort:
    """A launcher may tell of its losses before the ranks report or after, so they are joined at the end."""
    if losses:
        cause = "; ".join(losses)
        return replace(abort, headline=cause, text=f"{cause}\n\n{abort.text or abort.headline}")
    if abort.kind == "signalled":  # not by the user, whose signal would have come here
        cause = f"the launcher ended the ranks, as after MPI_Abort: {abort.headline}"
        return replace(abort, headline=cause, text=cause)
    return abort


def _color() -> str:
    if os.environ.get("PY_COLORS") == "0" or os.environ.get("NO_COLOR"):
        return "no"
    is_forced = os.environ.get("PY_COLORS") == "1" or os.environ.get("FORCE_COLOR")
    return "yes" if is_forced or sys.stdout.isatty() else "no"
