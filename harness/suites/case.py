"""One entry of a suite."""

from collections.abc import Callable
from dataclasses import dataclass

from harness.fusion.builder import Fusion


@dataclass(frozen=True)
class Case:
    """A case is a named fusion of a suite."""

    #: Unique in its suite, and fit for a test id.
    name: str
    #: Building waits until the fusion is needed, so that listing a suite is quick.
    build: Callable[[], Fusion]

    def __str__(self) -> str:
        return self.name


def digits(numbers: tuple[int, ...]) -> str:
    """Return ranks or dims as a part of a case's name, such as `102`."""
    return "".join(map(str, numbers))
