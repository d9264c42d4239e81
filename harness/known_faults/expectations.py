"""Which failures a known-faults list expects of one executor on one backend."""

from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import Version

from harness.known_faults.faults import KnownFault, release_of
from harness.known_faults.reading import FaultList, built_in_for_any_version, known_faults, read_list
from harness.known_faults.records import Record

#: Holds EXECUTOR-RELEASE.yaml, as `ci/record-known-faults` writes them.
RECORDED = Path(__file__).with_name("recorded")


@dataclass(frozen=True)
class Expectations:
    """Expectations are the part of a list that applies to one executor, version and backend."""

    #: The cases that are excused. It may come from another backend, if this one has no record.
    record: Record | None = None
    #: Every entry that can give a failure its name, those that apply to this version first.
    entries: tuple[KnownFault, ...] = ()
    #: The own entries of a list of version 1, which excuse whatever resembles them.
    by_resemblance: tuple[KnownFault, ...] = ()


def expectations_of(listed: FaultList | None, executor: str, backend: str, version: str) -> Expectations:
    """Return what a user's list expects, or the built-in one if `listed` is None."""
    if listed is None:
        if not _built_in_records(executor):
            return Expectations()
        entries = tuple(fault for fault in known_faults() if fault.applies_to(executor, version))
        return Expectations(
            _built_in_record(executor, backend, version, [one.id for one in entries]), entries
        )
    own = tuple(fault for fault in listed.faults if fault.applies_to(executor, version))
    ours, shadowed = built_in_for_any_version(), {fault.id for fault in listed.faults}
    named = [
        ours[fault.id]
        for fault in sorted(known_faults(), key=lambda fault: not fault.applies_to(executor, version))
        if executor in fault.executors and fault.id not in shadowed
    ]
    entries = (*own, *named)
    record = _for_backend(listed.records, executor, backend)
    return Expectations(
        _only_of(record, [one.id for one in entries])
        if record
        else _built_in_record(executor, backend, version, list(listed.include)),
        entries,
        own if listed.version == 1 else (),
    )


def _built_in_records(executor: str) -> dict[Version, Path]:
    named = [(*path.stem.rpartition("-")[::2], path) for path in RECORDED.glob("*.yaml")]
    return {Version(release): path for name, release, path in named if name == executor}


def _built_in_record(executor: str, backend: str, version: str, faults: list[str]) -> Record | None:
    """That of the latest release up to `version`. An unknown or earlier version gets the nearest."""
    if not faults or not (paths := _built_in_records(executor)):
        return None
    release = release_of(version) or max(paths)
    chosen = max([one for one in paths if one <= release], default=min(paths))
    record = _for_backend(read_list(paths[chosen]).records, executor, backend)
    return record and _only_of(record, faults)


def _for_backend(records: tuple[Record, ...], executor: str, backend: str) -> Record | None:
    of_executor = [record for record in records if record.executor == executor]
    return min(of_executor, key=lambda record: record.backend != backend, default=None)


def _only_of(record: Record, faults: list[str]) -> Record:
    """Drop the cases of entries that don't apply, such as one whose range of versions has ended."""
    return replace(
        record, cases={key: one for key, one in record.cases.items() if {*one.faults} <= {*faults}}
    )
