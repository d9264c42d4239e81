"""The journal is rank 0's record of the run, as lines of JSON, from which another process writes the report.

Under a bare launcher it goes to a file that watchdog 0 reads if the run can't go on. Under
`fusion-harness test` it goes to stdout, the one channel that every launcher carries back. Under plain pytest
it goes to a socket.
"""

import base64
import builtins
import json
import os
import time
import warnings
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import pytest

from harness import errors
from harness.launch.tagged_lines import TaggedLines

#: An entry of the journal, or a report in pytest's serialized form.
Event = dict[str, Any]

to_json = json.JSONEncoder(default=str, skipkeys=True).encode

#: mpirun's time for a line grows with the square of its length, so a longer event is sent in parts.
_LONGEST_LINE = 1 << 15
_REPORTING_INI_OPTIONS = (
    *("junit_suite_name", "junit_logging", "junit_log_passing_tests", "junit_duration_report"),
    *("junit_family", "cache_dir", "max_warnings"),
)


class RunningTest(NamedTuple):
    """The test that a rank is in. Its status holds this as JSON."""

    #: Its place in the whole collection.
    position: int
    nodeid: str
    location: Sequence[Any]

    @staticmethod
    def parse(text: str) -> "RunningTest":
        """Read what `to_json` made of one."""
        return RunningTest(*json.loads(text))


def new_tag() -> str:
    """Return a tag that no test will print."""
    return f"<{os.urandom(8).hex()}>"


class Journal:
    """The writer of events to `descriptor`, each on a line that starts with `tag`."""

    def __init__(self, descriptor: int, tag: str) -> None:
        #: While tests run, lines wait for `flush`: each write wakes whoever reads them.
        self.is_batching = False
        self._descriptor, self._tag = descriptor, tag
        self._waiting: list[str] = []

    def write(self, kind: str, **fields: object) -> None:
        """Add an event."""
        lines = [to_json({"kind": kind, **fields})]
        if len(lines[0]) > _LONGEST_LINE:
            packed = base64.b64encode(zlib.compress(lines[0].encode(), 1)).decode()
            parts = [packed[start : start + _LONGEST_LINE] for start in range(0, len(packed), _LONGEST_LINE)]
            lines = [
                f'{{"part": "{part}", "number": {n}, "of": {len(parts)}}}' for n, part in enumerate(parts, 1)
            ]
        self._waiting += [f"{self._tag}{line}\n" for line in lines]
        if not self.is_batching:
            self.flush()

    def flush(self) -> None:
        """Write out the events that wait."""
        lines, self._waiting = memoryview("".join(self._waiting).encode()), []
        while lines:
            lines = lines[os.write(self._descriptor, lines) :]

    def read(self) -> list[Event]:
        """Return the events in the file, but for a last one that a crash cut short."""
        reader = JournalReader(self._tag)
        with open(self._descriptor, "rb", closefd=False) as file:
            file.seek(0)
            return [event for line in file if (event := reader.read(line.decode())[1])]


class JournalReader:
    """The reader of what a `Journal` with this `tag` writes, among other output."""

    def __init__(self, tag: str) -> None:
        self._lines = TaggedLines(tag)
        self._parts: list[str] = []

    def read(self, line: str) -> tuple[str, Event | None]:
        """Return the ordinary output in `line`, and the event that it completes, if any."""
        text, event = self._lines.read(line)
        if event is None or "part" not in event:
            return text, event
        # A rank may be killed between two parts, and its watchdog then starts an event of its own.
        self._parts[event["number"] - 1 :] = [event["part"]]
        if event["number"] < event["of"]:
            return text, None
        packed, self._parts = "".join(self._parts), []
        return text, json.loads(zlib.decompress(base64.b64decode(packed)))

    def close(self) -> None:
        """Raise if other output broke into the last line."""
        self._lines.close()


class Recorder:
    """The plugin that writes what rank 0's session reports to the journal."""

    def __init__(self, config: pytest.Config, journal: Journal) -> None:
        self._config, self._journal = config, journal
        ini = {}
        for name in _REPORTING_INI_OPTIONS:
            try:
                ini[name] = config.getini(name)
            except ValueError:  # its plugin is off, or this pytest is older
                continue
        options = {name: value for name, value in vars(config.option).items() if _is_plain(value)}
        journal.write("session", root=config.rootpath, options=options, ini=ini, started=time.time())

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        self._journal.write("deselected", count=len(items))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self._journal.write("collect report", report=pack_report(self._config, report))

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logstart(self, nodeid: str, location: object) -> None:
        self._journal.write("test", nodeid=nodeid, location=location)
        self._journal.flush()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._journal.write("report", report=pack_report(self._config, report))
        if not report.passed:
            self._journal.flush()

    def pytest_warning_recorded(
        self, warning_message: warnings.WarningMessage, when: str, nodeid: str
    ) -> None:
        self._journal.write("warning", warning=pack_warning(warning_message, when, nodeid))


class RelayedTerminal:
    """A stand-in for the terminal's file that writes to the journal, or with none, nowhere."""

    def __init__(self, journal: Journal | None) -> None:
        self._journal = journal

    def write(self, text: str) -> None:
        """Pass the text on, so that progress arrives before its line is complete."""
        if self._journal:
            self._journal.write("text", text=text)

    def flush(self) -> None:
        """Do nothing: the journal decides when to write."""


def pack_report(config: pytest.Config, report: pytest.TestReport | pytest.CollectReport) -> Event:
    """Return a report as plain data."""
    packed: Event = config.hook.pytest_report_to_serializable(config=config, report=report)
    return packed


def unpack_report(config: pytest.Config, packed: Event) -> Any:
    """Return the report that `packed` stands for, with the tuples that JSON made into lists."""
    # pytest rebuilds a traceback in place.
    data = packed | {"longrepr": packed["longrepr"] and json.loads(to_json(packed["longrepr"]))}
    for name in ("longrepr", "location"):
        if isinstance(data.get(name), list):
            data[name] = tuple(data[name])
    for name in ("sections", "user_properties"):
        if name in data:
            data[name] = [tuple(pair) for pair in data[name]]
    return config.hook.pytest_report_from_serializable(config=config, data=data)


def pack_warning(warning: warnings.WarningMessage, when: str, nodeid: str) -> list[Any]:
    """Return a warning as plain data."""
    return [warning.category.__name__, str(warning.message), warning.filename, warning.lineno, when, nodeid]


def record_warning(config: pytest.Config, packed: list[Any]) -> None:
    """Tell this session of a packed warning. Nothing is imported on another process's word."""
    name, text, filename, line, when, nodeid = packed
    category = (vars(builtins) | vars(errors)).get(name)
    # pytest-xdist imports a warning's class by its name, so the class must be a real one.
    if not (isinstance(category, type) and issubclass(category, Warning)):
        category, text = Warning, f"{name}: {text}"
    message = warnings.WarningMessage(category(text), category, filename, line)
    config.hook.pytest_warning_recorded.call_historic(
        kwargs={"warning_message": message, "when": when, "nodeid": nodeid, "location": None}
    )


def _is_plain(value: object) -> bool:
    try:
        return bool(json.loads(json.dumps(value)) == value)
    except (TypeError, ValueError):
        return False
