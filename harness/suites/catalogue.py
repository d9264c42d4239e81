"""Every suite, by name."""

import importlib
from collections.abc import Iterator, Sequence

from harness.errors import UsageError
from harness.fusion.cases.document import unknown
from harness.suites.case import Case

#: Modules of this package. Each has `cases()`.
SUITES = ("pipeline", "layouts", "shipped_faults", "gemm", "transformer_ops", "pencil")


def catalogue(suites: Sequence[str] = SUITES) -> Iterator[Case]:
    """Yield every case of the given suites, named `suite/case`."""
    for suite in suites:
        for case in cases_of(suite):
            yield Case(f"{suite}/{case.name}", case.build)


def cases_of(suite: str) -> list[Case]:
    """Return the cases of one suite."""
    if suite not in SUITES:
        raise UsageError(unknown("suite", suite, SUITES))
    return list(importlib.import_module(f"{__package__}.{suite}").cases())
