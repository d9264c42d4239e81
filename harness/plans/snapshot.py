"""The stored form: one YAML file for each executor, with a few lines for each case."""

import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from harness.errors import CaseFileError
from harness.fusion.cases.document import Table, read_document, unknown
from harness.fusion.cases.save import write_whole

VERSION = 2
SUFFIX = ".plans.yaml"
_MAX_BYTES = 64 << 20


@dataclass(frozen=True)
class Entry:
    """An entry is the plan of one case. None stands for what the executor can't tell."""

    collectives: list[str] | None = None
    buffers: list[str] = field(default_factory=list)
    copies: int | None = None
    bytes: int | None = None
    #: Each finding as `kind: subject`, which is what it is whatever its wording. Version 1 has the wording.
    findings: list[str] = field(default_factory=list)
    #: For a case with no plan: refused, not expressible or crashed, and why.
    unplanned: str | None = None
    reason: str | None = None
    #: The wording of each finding, for a plan that was just made. It is neither stored nor compared.
    wordings: list[str] = field(default_factory=list, compare=False)

    def as_data(self) -> dict[str, Any]:
        """Return what is stored: the fields that are set. An empty list of collectives counts as set."""
        return {
            key: value for key in _stored(Entry) if (value := getattr(self, key)) != getattr(_NOTHING, key)
        }


_NOTHING = Entry()
_TYPES = {"copies": int, "bytes": int, "unplanned": str, "reason": str}


@dataclass(frozen=True)
class Snapshot:
    """A snapshot is one executor's plans for many cases."""

    executor: str
    release: str
    #: The flags that changed the compiler when it was recorded.
    switches: list[str]
    #: Where the cases come from: suites of the catalogue, and paths relative to the snapshot's folder.
    suites: list[str]
    files: list[str]
    cases: dict[str, Entry]
    #: That of the file that it was read from.
    version: int = field(default=VERSION, compare=False)


def snapshot_path(folder: Path, executor: str) -> Path:
    """Return where an executor's snapshot is kept in `folder`."""
    return folder / (re.sub(r"[^\w.-]", "-", executor) + SUFFIX)


def write_snapshot(folder: Path, snapshot: Snapshot) -> Path:
    """Write a snapshot in the place of the executor's earlier one, and return its path."""
    data = {
        "version": VERSION,
        **{key: getattr(snapshot, key) for key in _stored(Snapshot)},
        "cases": {name: one.as_data() for name, one in snapshot.cases.items()},
    }
    path, dumper = snapshot_path(folder, snapshot.executor), getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    write_whole(path, yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=1 << 20))
    return path


def read_snapshot(path: Path) -> Snapshot:
    """Read a snapshot of version 1 or 2. A mistake in it raises `CaseFileError`."""
    data = read_document(path, _MAX_BYTES)
    if not isinstance(data, Table) or "version" not in data:
        raise CaseFileError(f"{path}: this is no plan snapshot, since it has no version")
    if (version := data.pop("version")) not in (1, VERSION):
        raise CaseFileError(f"{path}: version {version!r} is not known; this release reads 1 and {VERSION}")
    if "release" in data:
        data["release"] = str(data["release"])
    _check(path, data, Snapshot, {"executor": str, "release": str, "cases": Table})
    if missing := [key for key in _stored(Snapshot) if key not in data]:
        raise CaseFileError(f"{path}: the key {missing[0]!r} is missing")
    for name, entry in data["cases"].items():
        if not isinstance(entry, Table):
            raise CaseFileError(f"{path}:{data['cases'].lines[name]}: case {name} must be a mapping")
        _check(path, entry, Entry, _TYPES)
    cases = {name: Entry(**entry) for name, entry in data["cases"].items()}
    return Snapshot(**{**data, "cases": cases, "version": version})


def _stored(form: Any) -> list[str]:
    return [one.name for one in fields(form) if one.compare]


def _check(path: Path, table: Table, form: Any, types: dict[str, type]) -> None:
    """A key that `types` lacks holds lines of text."""
    known = _stored(form)
    for key, value in table.items():
        if key not in known:
            raise CaseFileError(f"{path}:{table.lines[key]}: {unknown('key', key, known)}")
        is_text = not isinstance(value, list) or all(isinstance(line, str) for line in value)
        if not isinstance(value, types.get(key, list)) or not is_text:
            raise CaseFileError(f"{path}:{table.lines[key]}: {key} can't be {value!r}")
