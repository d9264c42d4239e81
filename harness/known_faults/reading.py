"""Reading a known-faults file. A mistake in one could hide a failure, so every key is checked."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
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

BUILT_IN = Path(__file__).with_name("faults.yaml")
VERSION = 1
_ENTRY_KEYS = "summary executors versions kind cause message when ops passes_with case tests"
Value = TypeVar("Value")


def read_faults(path: Path = BUILT_IN) -> tuple[KnownFault, ...]:
    document = read_document(path)
    if not isinstance(document, Table):
        raise CaseFileError(f"{path}:1: a known-faults file is a mapping with version and faults")
    top = _Section(path, document, "version faults include", required="version")
    if document["version"] != VERSION or document["version"] is True:
        raise top.error("version", f"this release reads version {VERSION}, not {document['version']!r}")
    entries = document.get("faults") or Table(1)
    if not isinstance(entries, Table):
        raise top.error("faults", "it maps each fault's name to its entry")
    faults = []
    for name, entry in entries.items():
        if not isinstance(entry, Table):
            raise CaseFileError(f"{path}:{entries.lines[name]}: fault {name} must be a mapping")
        faults.append(_fault(name, _Section(path, entry, _ENTRY_KEYS, required="summary executors kind")))
    if document.get("include"):
        ours = {fault.id: fault for fault in read_faults()}
        faults += [replace(ours[name], versions=None) for name in top.names("include", ours)]
    return tuple(faults)


def _fault(name: str, entry: "_Section") -> KnownFault:
    case = entry.text("case", lambda text: entry.path.parent / text)
    fault = KnownFault(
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
    if not fault.case and not fault.tests:
        raise entry.error(
            "summary", f"fault {name} needs a case or tests that show it, or a fix would go unseen"
        )
    return fault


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
