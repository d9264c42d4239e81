"""A baseline records each op's faults, so that a later sweep can show only what has changed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch

from harness.errors import UsageError
from harness.fusion.cases.document import read_document
from harness.fusion.cases.save import write_whole
from harness.sweep.results import OpResult, Settings

VERSION = 1
#: Recorded like a fault, so that an op which DTensor stops supporting shows as a change.
NOT_CHECKED = "not checked"
#: For each op, its faults in words, such as "wrong values of gradient".
Baseline = dict[str, list[str]]


@dataclass
class Changes:
    """These are the faults that each op has gained and lost since a baseline."""

    new: dict[str, list[str]] = field(default_factory=dict)
    gone: dict[str, list[str]] = field(default_factory=dict)


def faults_of(result: OpResult) -> list[str]:
    """Return what a baseline records for one op."""
    return sorted(
        {entry.fault for entry in result.entries} | ({NOT_CHECKED} if result.not_checked else set())
    )


def compare(baseline: Baseline, results: Sequence[OpResult]) -> Changes:
    """Return what differs for the ops that were swept."""
    changes = Changes()
    for result in results:
        # An op that is new to the database has lost nothing by being unsupported.
        now, before = faults_of(result), baseline.get(result.op, [NOT_CHECKED] if result.not_checked else [])
        if new := [fault for fault in now if fault not in before]:
            changes.new[result.op] = new
        if gone := [fault for fault in before if fault not in now]:
            changes.gone[result.op] = gone
    return changes


def read_baseline(path: Path, settings: Settings) -> Baseline:
    """Return the baseline in `path`, which must have been recorded with these settings."""
    data = read_document(path)
    if not isinstance(data, Mapping) or not {"version", "settings", "ops"} <= set(data):
        raise UsageError(f"{path} is no baseline of a sweep; write one with --record")
    if data["version"] != VERSION:
        raise UsageError(f"{path} has version {data['version']!r}, and this release reads version {VERSION}")
    if data["settings"] != asdict(settings):
        raise UsageError(
            f"{path} was recorded with {data['settings']}, and this sweep has {asdict(settings)}, so its "
            "cases differ; give the same -n, --cases, --seed and --compile, or record to a new file"
        )
    if not isinstance(ops := data["ops"], Mapping):
        raise UsageError(f"{path}: ops must map each op's name to a list of its faults")
    for name, faults in ops.items():
        if not isinstance(faults, list) or not all(isinstance(fault, str) for fault in faults):
            raise UsageError(f"{path}: the faults of {name} must be a list of strings, not {faults!r}")
    return dict(ops)


def write_baseline(path: Path, settings: Settings, kept: Baseline, results: Sequence[OpResult]) -> None:
    """Record `results`, and `kept` for the other ops. Each op has one line, for the sake of diffs."""
    ops = kept | {result.op: faults_of(result) for result in results}
    head = {"version": VERSION, "torch": torch.__version__, "settings": asdict(settings)}
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(ops[name])}" for name in sorted(ops))
    write_whole(path, f'{json.dumps(head)[:-1]}, "ops": {{\n{lines}\n}}}}\n')
