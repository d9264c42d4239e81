"""Rank 0's record of the run, as lines of JSON, from which another process can write the report.

Under a bare launcher it goes to a file that keeper 0 reads if the run can't go on. Under
`fusion-harness test` it goes to stdout, the one channel that every launcher carries back.
"""

import json
import os
import tempfile
import warnings
from typing import Any

import pytest

from harness.errors import ClusterError

Event = dict[str, Any]

to_json = json.JSONEncoder(default=str, skipkeys=True).encode


class Journal:
    def __init__(self, tag: str | None) -> None:
        #: While tests run, lines wait for `flush`: each write wakes the launcher and whoever reads it.
        self.is_batching = False
        self._waiting: list[str] = []
        self._tag = tag or "event:"
        if tag is not None:
            self._descriptor = os.dup(1)
        else:
            with tempfile.TemporaryFile() as file:
                self._descriptor = os.dup(file.fileno())

    def write(self, kind: str, **fields: object) -> None:
        self._waiting.append(f"{self._tag}{to_json({'kind': kind, **fields})}\n")
        if not self.is_batching:
            self.flush()

    def flush(self) -> None:
        lines, self._waiting = memoryview("".join(self._waiting).encode()), []
        while lines:
            lines = lines[os.write(self._descriptor, lines) :]

    def read(self) -> list[Event]:
        """What is in the file, but for a last line that a crash cut short."""
        with open(self._descriptor, "rb", closefd=False) as file:
            file.seek(0)
            lines = [line.decode() for line in file if line.endswith(b"\n")]
        return [event for line in lines if (event := split_line(line, self._tag)[1])]


class Reader:
    """Reads the journal out of a launcher's stdout. Open MPI may break a line in two when a rank exits."""

    def __init__(self, tag: str) -> None:
        self._tag, self._first_part = tag, ""

    def read(self, line: str) -> tuple[str, Event | None]:
        if self._first_part and self._tag in line:
            self.close()
        line, self._first_part = self._first_part + line, ""
        try:
            return split_line(line, self._tag)
        except ValueError:
            self._first_part = line.rstrip("\r\n")
            return "", None

    def close(self) -> None:
        if self._first_part:
            text = self._first_part.rpartition(self._tag)[2]
            raise ClusterError(f"other output broke into a line of results from rank 0: {text[:200]!r}")


def split_line(line: str, tag: str) -> tuple[str, Event | None]:
    """The ordinary output in a line, and the event that follows it."""
    text, found, rest = line.rpartition(tag)
    if not found:
        return line, None
    if not rest.endswith("\n"):
        return text, None  # its writer was killed
    return text.partition(tag)[0], json.loads(rest)


def pack_report(config: pytest.Config, report: pytest.TestReport | pytest.CollectReport) -> Event:
    if type(report) is pytest.TestReport and report.longrepr is None:
        return {"$report_type": "TestReport", **report._to_json()}  # the hook, less its cost for each phase
    packed: Event = config.hook.pytest_report_to_serializable(config=config, report=report)
    return packed


def unpack_report(config: pytest.Config, packed: Event) -> Any:
    """JSON has no tuples, and pytest knows a skip by its tuple."""
    # pytest rebuilds a traceback in place.
    data = dict(packed) if packed["longrepr"] is None else json.loads(to_json(packed))
    for name in ("longrepr", "location"):
        if isinstance(data.get(name), list):
            data[name] = tuple(data[name])
    for name in ("sections", "user_properties"):
        if name in data:
            data[name] = [tuple(pair) for pair in data[name]]
    return config.hook.pytest_report_from_serializable(config=config, data=data)


def pack_warning(warning: warnings.WarningMessage, when: str, nodeid: str) -> list[Any]:
    return [warning.category.__name__, str(warning.message), warning.filename, warning.lineno, when, nodeid]


def record_warning(config: pytest.Config, packed: list[Any]) -> None:
    """The category is rebuilt from its name, so that nothing is imported on another process's word."""
    name, text, filename, line, when, nodeid = packed
    category = type(name, (Warning,), {})
    message = warnings.WarningMessage(category(text), category, filename, line)
    config.hook.pytest_warning_recorded.call_historic(
        kwargs={"warning_message": message, "when": when, "nodeid": nodeid, "location": None}
    )
