"""The stored form: one YAML file for each executor, with a few lines for each case."""

import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from harness.errors import CaseFileError
from harness.fusion.cases.document import Table, read_document, unknown
from harness.fusion.cases.save import write_whole

VERSION = 1
SUFFIX = ".plans.yaml"
_MAX_BYTES = 64 << 20


@dataclass(frozen=True)
class Entry:
    """One case. None stands for what the executor can't tell."""

    collectives: list[str] | None = None
    buffers: list[str] = field(default_factory=list)
    copies: int | None = None
    bytes: int | None = None
    findings: list[str] = field(default_factory=list)
    #: For a case with no plan: refused, not expressible or crashed, and why.
    unplanned: str | None = None
    reason: str | None = None

    def as_data(self) -> dict[str, Any]:
        """Without what isn't there. No collectives at all is worth a line."""
        return {key: value for key, value in vars(self).items() if value != getattr(_NOTHING, key)}


_NOTHING = Entry()
_TYPES = {"copies": int, "bytes": int, "unplanned": str, "reason": str}


@dataclass(frozen=True)
class Snapshot:
    executor: str
    release: str
    #: The flags that changed the compiler when it was recorded.
    switches: list[str]
    #: Where the cases come from: suites of the catalogue, and paths relative to the snapshot's folder.
    suites: list[str]
    files: list[str]
    cases: dict[str, Entry]


def snapshot_path(folder: Path, executor: str) -> Path:
    return folder / (re.sub(r"[^\w.-]", "-", executor) + SUFFIX)


def write_snapshot(folder: Path, snapshot: Snapshot) -> Path:
    data = {
        "version": VERSION,
        **vars(snapshot),
        "cases": {name: one.as_data() for name, one in snapshot.cases.items()},
    }
    path, dumper = snapshot_path(folder, snapshot.executor), getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    write_whole(path, yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=1 << 20))
    return path


def read_snapshot(path: Path) -> Snapshot:
    data = read_document(path, _MAX_BYTES)
    if not isinstance(data, Table) or "version" not in data:
        raise CaseFileError(f"{path}: this is no plan snapshot, since it has no version")
    if (version := data.pop("version")) != VERSION:
        raise CaseFileError(f"{path}: version {version!r} is not known; this release reads version {VERSION}")
    if "release" in data:
        data["release"] = str(data["release"])
    _check(path, data, Snapshot, {"executor": str, "release": str, "cases": Table})
    if missing := [one.name for one in fields(Snapshot) if one.name not in data]:
        raise CaseFileError(f"{path}: the key {missing[0]!r} is missing")
    for name, entry in data["cases"].items():
        if not isinstance(entry, Table):
            raise CaseFileError(f"{path}:{data['cases'].lines[name]}: case {name} must be a mapping")
        _check(path, entry, Entry, _TYPES)
    return Snapshot(**{**data, "cases": {name: Entry(**entry) for name, entry in data["cases"].items()}})


def _check(path: Path, table: Table, form: Any, types: dict[str, type]) -> None:
    """A key that `types` lacks holds lines of text."""
    known = [one.name for one in fields(form)]
    for key, value in table.items():
        if key not in known:
            raise CaseFileError(f"{path}:{table.lines[key]}: {unknown('key', key, known)}")
        is_text = not isinstance(value, list) or all(isinstance(line, str) for line in value)
        if not isinstance(value, types.get(key, list)) or not is_text:
            raise CaseFileError(f"{path}:{table.lines[key]}: {key} can't be {value!r}")
