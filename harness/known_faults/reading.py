"""Reading a known-faults file. A mistake in one could hide a failure, so every key is checked."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from harness.errors import CaseFileError, UsageError
from harness.fusion.builder.core import RECIPES
from harness.fusion.cases.document import Table, read_document, unknown
from harness.fusion.cases.load import load_case
from harness.fusion.ops.table import OPS
from harness.known_faults.conditions import CHANGES, CONDITIONS
from harness.known_faults.faults import KINDS, KnownFault
from harness.known_faults.records import Record, RecordedCase

BUILT_IN = Path(__file__).with_name("faults.yaml")
VERSION = 2
MAX_BYTES = 64 << 20
_ENTRY_KEYS = "summary executors versions kind cause message when ops passes_with case tests"
Value = TypeVar("Value")


@dataclass(frozen=True)
class FaultList:
    """A fault list is the content of one known-faults file."""

    version: int = VERSION
    faults: tuple[KnownFault, ...] = ()
    #: The built-in entries that are kept, with the cases recorded for them.
    include: tuple[str, ...] = ()
    records: tuple[Record, ...] = ()


@cache
def known_faults(path: Path = BUILT_IN) -> tuple[KnownFault, ...]:
    """Return the entries of a known-faults file, by default the harness's own."""
    listed = read_list(path)
    return (*listed.faults, *[built_in_for_any_version()[name] for name in listed.include])


def built_in_for_any_version() -> dict[str, KnownFault]:
    """Return the built-in entries as a user's list names them: a source build's version tells nothing."""
    return {fault.id: replace(fault, versions=None) for fault in known_faults()}


def read_list(path: Path) -> FaultList:
    """Read a known-faults file of version 1 or 2. A mistake in it raises `CaseFileError` with its line."""
    document = read_document(path, MAX_BYTES)
    if not isinstance(document, Table):
        raise CaseFileError(f"{path}:1: a known-faults file is a mapping with version and faults")
    top = _Section(path, document, "version faults include recorded", required="version")
    version = document["version"]
    if version not in (1, VERSION) or version is True:
        raise top.error("version", f"this release reads versions 1 and {VERSION}, not {version!r}")
    if version == 1 and "recorded" in document:
        raise top.error("recorded", f"recorded cases need version {VERSION}")
    entries = document.get("faults") or Table(1)
    if not isinstance(entries, Table):
        raise top.error("faults", "it maps each fault's name to its entry")
    faults = []
    for name, table in entries.items():
        if not isinstance(table, Table):
            raise CaseFileError(f"{path}:{entries.lines[name]}: fault {name} must be a mapping")
        entry = _Section(path, table, _ENTRY_KEYS, required="summary executors kind")
        faults.append(fault := _fault(name, entry))
        if version == 1 and not fault.case and not fault.tests:
            raise entry.error(
                "summary", f"fault {name} needs a case or tests that show it, or a fix would go unseen"
            )
    ours = built_in_for_any_version() if document.get("include") or document.get("recorded") else {}
    return FaultList(
        int(version), tuple(faults), top.names("include", ours), _records(top, [*entries, *ours])
    )


def _records(top: "_Section", faults: Collection[str]) -> tuple[Record, ...]:
    records: dict[tuple[str, str], Record] = {}
    for section in top.sections("recorded", "executor backend release cases", required="executor backend"):
        executor, backend = section.word("executor"), section.word("backend")
        if (executor, backend) in records:
            raise section.error("executor", f"{executor} on {backend} is recorded twice")
        record = records[executor, backend] = Record(executor, backend, section.word("release"))
        for one in section.sections("cases", "test case fault failure", required="test case failure"):
            case = RecordedCase(
                one.word("test"), one.word("case"), one.names("fault", faults), one.names("failure")
            )
            if record.cases.setdefault(case.key, case) is not case:
                raise one.error("case", f"{case.case} is recorded twice")
    return tuple(records.values())


def _fault(name: str, entry: "_Section") -> KnownFault:
    case = entry.text("case", lambda text: entry.path.parent / text)
    return KnownFault(
        id=name,
        summary=entry.text("summary", str) or "",
        executors=entry.names("executors"),
        kinds=entry.names("kind", KINDS),
        versions=entry.text("versions", SpecifierSet),
        cause=entry.text("cause", re.compile),
        message=entry.text("message", re.compile),
        when=entry.names("when", CONDITIONS),
        ops=entry.names("ops", {*RECIPES, *OPS}),
        passes_with=entry.names("passes_with", CHANGES),
        case=case,
        case_digest=entry.text("case", lambda _: load_case(case or "").digest()),
        tests=entry.names("tests"),
    )


class _Section:
    def __init__(self, path: Path, table: Table, keys: str, required: str) -> None:
        self.path, self._table = path, table
        for key in table:
            if key not in keys.split():
                raise CaseFileError(f"{path}:{table.lines[key]}: {unknown('key', key, keys.split())}")
        for key in required.split():
            if table.get(key) in (None, "", []):
                raise CaseFileError(f"{path}:{table.line}: the key {key!r} is missing")

    def text(self, key: str, convert: Callable[[str], Value]) -> Value | None:
        if (value := self._table.get(key)) is None:
            return None
        if not isinstance(value, str):
            raise self.error(key, f"it takes text, not {value!r}; put it in quotes")
        try:
            return convert(value)
        except InvalidSpecifier:
            raise self.error(key, f'{value!r} is no range of versions such as ">=2.10,<2.12"') from None
        except (re.error, UsageError) as error:
            raise self.error(key, str(error)) from None

    def word(self, key: str) -> str:
        """Text for which a number will do as well, such as a release."""
        if isinstance(value := self._table.get(key, ""), list | dict):
            raise self.error(key, f"it takes text, not {value!r}")
        return str(value)

    def sections(self, key: str, keys: str, required: str) -> list["_Section"]:
        tables = self._table.get(key) or []
        if not isinstance(tables, list) or not all(isinstance(table, Table) for table in tables):
            raise self.error(key, f"it takes a list of mappings, each with {', '.join(required.split())}")
        return [_Section(self.path, table, keys, required) for table in tables]

    def names(self, key: str, known: Collection[str] | None = None) -> tuple[str, ...]:
        """One name stands for a list of one."""
        value: Any = self._table.get(key)
        names = value if isinstance(value, list) else [] if value is None else [value]
        for name in names:
            if not isinstance(name, str):
                raise self.error(key, f"it takes names, not {name!r}")
            if known is not None and name not in known:
                raise self.error(key, unknown("name", name, known))
        return tuple(names)

    def error(self, key: str, text: str) -> CaseFileError:
        return CaseFileError(f"{self.path}:{self._table.lines[key]}: {key}: {text}")
