"""This module is plain pytest's end of the ranks that it starts: it sends tests, and reads reports."""

import os
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from harness.errors import UsageError
from harness.garbage import skip_last_collection
from harness.launch.forkserver import ForkServer
from harness.plugin import pytest_internals
from harness.plugin.ranks import selection
from harness.plugin.ranks.collection import collect_error
from harness.plugin.ranks.coverage import add_coverage
from harness.plugin.ranks.journal import (
    Event,
    JournalReader,
    RunningTest,
    new_tag,
    record_warning,
    to_json,
    unpack_report,
)
from harness.plugin.ranks.merging import abort_reports
from harness.plugin.ranks.settings import RankSettings, seeds_among
from harness.plugin.ranks.terminal import lending_terminal
from harness.plugin.ranks.worker import Request, key_of
from harness.process.processes import describe_exit
from harness.watchdog.postmortem import RunAbort

_PHASES = ("setup", "call", "teardown")
#: The controller chooses the tests, deals them out, and keeps the files that other plugins write.
_OPTIONS_OF_WORKERS: dict[str, object] = {
    **dict.fromkeys(("lf", "failedfirst", "newfirst", "cacheclear", "looponfail", "distload"), False),
    **dict.fromkeys(("stepwise", "stepwise_skip", "stepwise_reset"), False),
    "numprocesses": 0,
    "dist": "no",
    "tx": [],
    "maxfail": 0,
    "pastebin": None,
    "cov_append": True,
}
_ALWAYS_NEEDED = ("pytest", "pdb", "torch", "harness.runner.opening", "harness.plugin.ranks.session")
#: The fork server has imported the harness before pytest could rewrite its asserts, which it doesn't need.
_NO_REWRITE_WARNING = "-Wignore::pytest.PytestAssertRewriteWarning"


class Workers:
    """The ranks of one plain pytest run. They start with the first test, and again after a crash or a hang.

    The constructor starts the fork server, which imports the modules in `preload` meanwhile.
    """

    def __init__(self, config: pytest.Config, env: dict[str, str], preload: Sequence[str] = ()) -> None:
        self._config, self._size = config, selection.rank_count(config)
        self._env = {**env, **_own_gpus(config, self._size)}
        self._keyboard, self._stdout, self._stderr = pytest_internals.real_descriptors(config)
        self._server = self._start_server(preload)
        skip_last_collection()
        #: The test files that the ranks collect, and the pairs that `multidevice` tests are named by.
        self.files: set[Path] = set()
        self.pairs: Sequence[Sequence[str]] = ()
        self._world, self._tag = ExitStack(), new_tag()
        self._sockets: list[socket.socket] = []
        self._tests: set[str] = set()
        self._errors: list[Event] = []
        #: The last test, and how many of its collectors the ranks still hold fixtures of.
        self._held: tuple[pytest.Item, int] | None = None
        self._failed_start: RunAbort | None = None

    def run(self, item: pytest.Item, following: pytest.Item | None) -> dict[str, Event]:
        """Run a test on the ranks, and return its report for each phase."""
        if item.path not in self.files:  # it has asked for a fixture by name while running
            self.finish(item.session)
            self.files.add(item.path)
        if not self._sockets and not self._failed_start:
            self._failed_start = self._start()
        if self._failed_start:
            return self._blame(item, self._failed_start)
        if key_of(item) not in self._tests:
            return self._blame(item, self._not_collected(item))
        return self._request(item, following, only_tear_down=False)

    def release(self, following: pytest.Item | None) -> Event | None:
        """Tear down the ranks' fixtures that `following` doesn't share. Return the report, if that fails."""
        if self._held is None or _shared_collectors(self._held[0], following) >= self._held[1]:
            return None
        reports = self._request(self._held[0], following, only_tear_down=True).values()
        return next(
            (report | {"when": "teardown"} for report in reports if report["outcome"] == "failed"), None
        )

    def finish(self, session: pytest.Session) -> None:
        """Let the ranks end their sessions, and report what goes wrong in that."""
        if not self._sockets:
            return
        self._send(None)
        if (abort := self._read({}, until=None)) is not None:
            report = collect_error("the end of the session", abort.headline, abort.text or abort.headline)
            session.config.hook.pytest_collectreport(report=unpack_report(session.config, report))

    def close(self) -> None:
        """End the ranks and the fork server, whatever they are doing."""
        with self._world:
            self._server.close()

    def _start_server(self, preload: Sequence[str]) -> ForkServer:
        modules = _with_later_imports([*_ALWAYS_NEEDED, *preload])
        folder = str(self._config.invocation_params.dir)
        return ForkServer(modules, self._env, folder, self._stdout, self._stderr)

    def _start(self) -> RunAbort | None:
        config = self._config
        if not self._server.is_alive:
            self._server.close()
            self._server = self._start_server(())
        options = _OPTIONS_OF_WORKERS | seeds_among(vars(config.option))
        options["basetemp"] = config.getoption("basetemp", None)
        terminal = self._world.enter_context(lending_terminal(self._keyboard, self._stderr))
        settings = RankSettings(
            self._tag, terminal, options, is_on_demand=True, pairs=list(map(list, self.pairs))
        )
        ranks = self._server.ranks(
            _command(config), self._size, settings.as_variables(), _with_later_imports(_safe_imports())
        )
        self._sockets = self._world.enter_context(ranks)
        self._lines = self._world.enter_context(self._sockets[0].makefile("rb"))
        # The watchdogs keep the deadlines only once a rank has got as far as its session.
        seconds = 3 * selection.overhead_seconds(config)
        for connection in self._sockets:
            connection.settimeout(seconds or None)
        try:
            self._send(sorted(map(str, self.files)))
            abort = self._read({}, until="collected")
        except TimeoutError:
            self.close()
            self._sockets = []
            abort = RunAbort(
                "stuck", f"the ranks took longer than {seconds:g} s to start (--rank-timeout)", 1
            )
        for connection in self._sockets:
            connection.settimeout(None)
        return abort and replace(abort, phase="setup", seconds=0)

    def _request(
        self, item: pytest.Item, following: pytest.Item | None, *, only_tear_down: bool
    ) -> dict[str, Event]:
        shared = _shared_collectors(item, following)
        self._held = item, shared
        self._send(Request(key_of(item), key_of(following) if following else None, shared, only_tear_down))
        reports: dict[str, Event] = {}
        if (abort := self._read(reports, until="done")) is None:
            return reports
        when = abort.phase if abort.phase in _PHASES else "setup"
        is_set_up = reports.get("setup", {}).get("outcome", "passed") == "passed"
        if when == "setup" and "setup" in reports:  # rank 0 had ended that phase after all
            when = "call" if is_set_up else "teardown"
        earlier = {phase: reports[phase] for phase in _PHASES[: _PHASES.index(when)] if phase in reports}
        merged = self._blame(item, replace(abort, phase=when)) | earlier
        return {phase: report for phase, report in merged.items() if is_set_up or phase != "call"}

    def _send(self, message: object) -> None:
        line = f"{to_json(message)}\n".encode()
        for connection in self._sockets:
            with suppress(ConnectionError):  # rank 0's watchdog says what has happened
                connection.sendall(line)

    def _read(self, reports: dict[str, Event], until: str | None) -> RunAbort | None:
        """Follow the journal up to an event of the kind `until`, or to its end. Return why it ended early."""
        abort, has_finished = None, False
        for event in self._events():
            kind = event["kind"]
            if kind == "report":
                reports[event["report"]["when"]] = event["report"]
            elif kind == "collected":
                self._tests, self._errors = set(event["tests"]), event["errors"]
            elif kind == "warning":
                record_warning(self._config, event["warning"])
            elif kind == "text":
                os.write(self._stdout, event["text"].encode(errors="backslashreplace"))
            elif kind == "coverage":
                add_coverage(self._config, event["dump"])
            elif kind in ("done", "finished"):
                has_finished = kind == "finished"
                properties = pytest_internals.suite_properties(self._config)
                properties += [tuple(pair) for pair in event["properties"] if tuple(pair) not in properties]
            elif kind == "abort":
                abort = RunAbort(**event["abort"])
            if kind == until:
                return None
        code = self._server.wait()
        self._sockets, self._held = [], None
        self._world.close()
        if abort is None and (code or until or not has_finished):
            headline = f"the ranks were lost: the first to end {describe_exit(code)}"
            abort = RunAbort(
                "crashed", headline, 1, phase="call", text=f"{headline}. Its errors are on stderr."
            )
        return abort

    def _events(self) -> Iterator[Event]:
        reader = JournalReader(self._tag)
        with suppress(ConnectionError):
            for line in self._lines:
                if event := reader.read(line.decode())[1]:
                    yield event

    def _blame(self, item: pytest.Item, abort: RunAbort) -> dict[str, Event]:
        if abort.kind == "stopped":
            pytest.exit("\n".join(filter(None, [abort.headline, abort.text])), abort.status)
        return abort_reports(abort, RunningTest(0, item.nodeid, item.location), abort.phase or "setup")

    def _not_collected(self, item: pytest.Item) -> RunAbort:
        headline = "some ranks did not collect this test"
        errors = [error for error in self._errors if item.nodeid.startswith(error["nodeid"])]
        causes = [unpack_report(self._config, error).longreprtext for error in errors]
        advice = "Its id must not depend on the rank, the number of ranks, the time or a random number."
        return RunAbort("crashed", headline, 1, text="\n\n".join([headline, *(causes or [advice])]))


def gpus_of_worker(gpus: Sequence[str], worker: int, workers: int, size: int, may_share: bool) -> list[str]:
    """Return those of `gpus` that the `size` ranks of one of pytest-xdist's `workers` may use."""
    if len(gpus) < size and not may_share:
        return []  # too few for even one world, so the ranks use the CPU
    if len(gpus) < workers * size and not may_share:
        raise UsageError(
            f"{workers} workers of {size} ranks need {workers * size} GPUs, and there are {len(gpus)}: pass "
            f"-n {len(gpus) // size}, set FUSION_HARNESS_SHARE_GPUS=1, or empty CUDA_VISIBLE_DEVICES"
        )
    return list(dict.fromkeys(gpus[(worker * size + rank) % len(gpus)] for rank in range(size)))


def _own_gpus(config: pytest.Config, size: int) -> dict[str, str]:
    if (xdist := vars(config).get("workerinput")) is None:
        return {}
    import torch

    from harness.backends.devices import sharing_gpus

    if not (count := torch.cuda.device_count()):
        return {}
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    gpus = [name.strip() for name in visible.split(",")][:count] if visible else list(map(str, range(count)))
    worker, workers = int(xdist["workerid"].removeprefix("gw")), xdist["workercount"]
    return {
        "CUDA_VISIBLE_DEVICES": ",".join(
            gpus_of_worker(gpus, worker % workers, workers, size, sharing_gpus())
        )
    }


def _command(config: pytest.Config) -> list[str]:
    args = list(map(os.fspath, config.invocation_params.args))
    args.insert(args.index("--") if "--" in args else len(args), _NO_REWRITE_WARNING)
    plugins = [f"-p{plugin}" for plugin in config.invocation_params.plugins or () if isinstance(plugin, str)]
    return ["pytest", *plugins, *args]


def _safe_imports() -> list[str]:
    """Return the modules that this run has needed and that neither look at the rank nor start a device."""
    ours = [name for name in list(sys.modules) if name.startswith(("torch.", "harness."))]
    return [name for name in ours if not name.startswith(("torch.testing._", "harness.executors."))]


def _with_later_imports(names: list[str]) -> list[str]:
    """DTensor imports Dynamo at its first op, and every rank would do that for itself."""
    has_dtensor = any(name.startswith("torch.distributed.tensor") for name in names)
    return [*names, "torch._dynamo"] if has_dtensor else names


def _shared_collectors(item: pytest.Item, following: pytest.Item | None) -> int:
    chains = zip(item.listchain()[:-1], following.listchain() if following else (), strict=False)
    return sum(ours is theirs for ours, theirs in chains)
