"""Every suite, by name."""

import importlib
from collections.abc import Iterator

from harness.suites.case import Case

#: Modules of this package. Each has `cases()`.
SUITES = ("pipeline", "layouts", "shipped_faults")


def catalogue() -> Iterator[Case]:
    """Every case, named `suite/case`."""
    for suite in SUITES:
        for case in importlib.import_module(f"{__package__}.{suite}").cases():
            yield Case(f"{suite}/{case.name}", case.build)
