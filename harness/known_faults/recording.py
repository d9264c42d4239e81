"""Writing the cases that failed in a run into a known-faults file."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from harness.errors import CaseFileError
from harness.fusion.cases.document import read_document
from harness.fusion.cases.save import write_whole
from harness.known_faults.expectations import expectations_of
from harness.known_faults.reading import MAX_BYTES, VERSION, FaultList, read_list
from harness.known_faults.records import Key, Record, RecordedCase, is_same_failure

_NEW_FILE = f"# Known faults, recorded by pytest --harness-record-faults.\nversion: {VERSION}\n"


@dataclass(frozen=True)
class Observation:
    """An observation is what one test saw of one case. A case that passed has no failure."""

    executor: str
    backend: str
    release: str
    case: RecordedCase

    def to_json(self) -> str:
        """Return the form in which it travels from a rank to the process that reports."""
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str) -> "Observation":
        """Return the observation that `to_json` gave `text` for."""
        data = json.loads(text)
        test, case, faults, failure = data.pop("case").values()
        return Observation(**data, case=RecordedCase(test, case, tuple(faults), tuple(failure)))


@dataclass(frozen=True)
class Summary:
    """A summary says what recording did to a file."""

    lines: list[str]
    #: False if some case failed in one test and passed, or failed otherwise, in another.
    is_consistent: bool


def list_to_record(path: Path) -> FaultList:
    """Return the list in `path`, or an empty one. It raises `CaseFileError` if `record` couldn't keep it."""
    _handwritten_part(path)
    return read_list(path) if path.exists() else FaultList()


def record(path: Path, observations: Sequence[Observation]) -> Summary:
    """Bring the cases that were observed up to date in `path`. Any other case stays as it is."""
    listed, groups = list_to_record(path), dict[tuple[str, str, str], list[RecordedCase]]()
    for one in observations:
        groups.setdefault((one.executor, one.backend, one.release), []).append(one.case)
    records = {(one.executor, one.backend): one for one in listed.records}
    lines, unsteady = [], []
    for (executor, backend, release), cases in groups.items():
        # A first record starts from what the included entries excuse.
        old = records.get((executor, backend))
        old = old or expectations_of(replace(listed, records=()), executor, backend, release).record
        before = old.cases if old else {}
        new = records[executor, backend] = Record(executor, backend, release, dict(before))
        unsteady += _update(new.cases, cases)
        lines.append(f"{new}: {_changes(before, new.cases)}")
    data = {"recorded": [_as_data(records[pair]) for pair in sorted(records)]}
    text = yaml.dump(data, Dumper=yaml.SafeDumper, sort_keys=False, allow_unicode=True, width=1 << 20)
    write_whole(path.resolve(), _handwritten_part(path) + text)
    if listed.version < VERSION:
        lines.append(f"the list now has version {VERSION}: its entries excuse only the recorded cases")
    return Summary(lines + unsteady, not unsteady)


def _update(cases: dict[Key, RecordedCase], seen: Sequence[RecordedCase]) -> list[str]:
    """Returns a line for each case on which tests disagree. Such a case is left as it was."""
    by_key: dict[Key, list[RecordedCase]] = {}
    for case in sorted(seen, key=lambda case: case.test):
        by_key.setdefault(case.key, []).append(case)
    unsteady = []
    for key, (first, *others) in by_key.items():
        if odd := [other for other in others if not is_same_failure(first.failure, other.failure)]:
            ends = [f"{one.test}: {'; '.join(one.failure) or 'passed'}" for one in (first, odd[0])]
            unsteady.append(f"not recorded, since {first.case} ends in two ways: {ends[0]}, but {ends[1]}")
        elif not first.failure:
            cases.pop(key, None)
        else:
            cases[key] = replace(first, test=cases.get(key, first).test)
    return unsteady


def _changes(before: dict[Key, RecordedCase], after: dict[Key, RecordedCase]) -> str:
    counts = Counter(
        {
            "new": len(after.keys() - before),
            "changed": sum(before.get(key, case) != case for key, case in after.items()),
            "gone": len(before.keys() - after),
            "like no entry": sum(not case.faults for case in after.values()),
        }
    )
    return ", ".join([f"{len(after)} failing cases", *[f"{n} {what}" for what, n in (+counts).items()]])


def _as_data(one: Record) -> dict[str, Any]:
    def plain(lines: Sequence[str]) -> str | list[str]:
        return lines[0] if len(lines) == 1 else list(lines)

    cases = [
        {"test": case.test, "case": case.case}
        | ({"fault": plain(case.faults)} if case.faults else {})
        | {"failure": plain(case.failure)}
        for case in sorted(one.cases.values(), key=lambda case: (case.test, case.case))
    ]
    return {"executor": one.executor, "backend": one.backend, "release": one.release, "cases": cases}


def _handwritten_part(path: Path) -> str:
    """All of the file but `recorded`, with its comments, and brought to the present version."""
    if not path.exists():
        return _NEW_FILE
    read_list(path)
    document, data = read_document(path, MAX_BYTES), path.read_bytes()
    lines = re.split(r"\r\n|\r|\n", data.decode(json.detect_encoding(data)).rstrip())
    starts = {key: line - 1 for key, line in document.lines.items()}
    unfit = CaseFileError(f"{path}: to be recorded into, a list needs block YAML, with top keys unindented")
    if not all(lines[line].lstrip("'\"").startswith(key) for key, line in starts.items()):
        raise unfit
    lines[starts["version"]] = re.sub(r"\d[\d.]*", str(VERSION), lines[starts["version"]], count=1)
    if "recorded" in starts:
        start = starts["recorded"]
        end = min([line for line in starts.values() if line > start], default=len(lines))
        while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
            end -= 1  # a comment above the next key belongs to that key
        del lines[start:end]
    text = "".join(f"{line}\n" for line in lines)
    try:
        yaml.compose(f"{text}recorded: []", yaml.SafeLoader)
    except yaml.YAMLError:
        raise unfit from None
    return text
