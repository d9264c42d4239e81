"""Asking an executor for the plans of many cases."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from harness.checks import outcomes
from harness.errors import CaseFileError, ClusterError, UsageError
from harness.executors.protocol import Finding
from harness.fixtures.multidevice import Multidevice
from harness.fusion.builder import Fusion
from harness.fusion.cases import SUFFIXES
from harness.fusion.cases.load import load_case
from harness.plans.snapshot import Entry
from harness.suites.case import Case
from harness.suites.catalogue import catalogue


def cases_of(folder: Path, suites: Sequence[str], files: Sequence[str]) -> Iterator[Case]:
    """Yield the cases of suites and of files. A file's is named by its path from the snapshot's `folder`."""
    yield from catalogue(suites)
    for source in files:
        path = Path(os.path.normpath(folder.resolve() / source))
        found = (
            sorted(one for one in path.rglob("*") if one.name.endswith(SUFFIXES)) if path.is_dir() else [path]
        )
        if not found:
            raise CaseFileError(f"{path} holds no file that ends in {' or '.join(SUFFIXES)}")
        for one in found:
            yield Case(relative_to(folder, one), partial(load_case, one))


def relative_to(folder: Path, path: Path) -> str:
    """Return `path` as a snapshot in `folder` names it, so that both can move with the project."""
    return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()


def plan_all(multidevice: Multidevice, folder: str, suites: list[str], files: list[str]) -> dict[str, Any]:
    """Plan every case, and return the executor's release and each `Entry` as plain data."""
    entries = {case.name: _entry(multidevice, case.build()) for case in cases_of(Path(folder), suites, files)}
    return {
        "release": multidevice.system.version(),
        "cases": {name: vars(one) for name, one in entries.items()},
    }


def _entry(multidevice: Multidevice, fusion: Fusion) -> Entry:
    try:
        plan = multidevice.plan(fusion)
    except ClusterError:
        raise
    except Exception as error:
        result, reason = outcomes.result_of(error), str(error).partition("\n")[0]
        if result == outcomes.CRASHED and multidevice.world.size > 1:
            raise  # the other ranks may be waiting for this one
        return Entry(
            unplanned=result,
            reason=f"{type(error).__name__}: {reason}" if result == outcomes.CRASHED else reason,
        )
    if plan.collectives is None and plan.copies is None and not plan.buffers:
        raise UsageError(f"{multidevice.executor} can't tell what it plans, so there is nothing to compare")
    collectives = None if plan.collectives is None else list(map(str, plan.collectives))
    found = sorted((": ".join(one.key), one.text) for one in map(Finding.of, plan.findings))
    findings, wordings = [key for key, _ in found], [text for _, text in found]
    return Entry(collectives, list(plan.buffers), plan.copies, plan.bytes_moved, findings, wordings=wordings)
