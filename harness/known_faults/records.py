"""What is recorded of a failing case: which case it is, and how it fails.

Both are short text that is the same on any machine, and that a reviewer can read in a diff.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.checks.fusion.symptoms import OFF_BY
from harness.checks.outcomes import Outcome
from harness.compiler.guard import PASSES
from harness.executors.protocol import Finding
from harness.known_faults.faults import kind_of

#: Marks a case that came from `plan`, `compile` or `execute`, which leave no outcome when they succeed.
NOT_VALIDATED = "not validated"
_GIVEN_TENSORS = ("inputs", "expected")
#: Two relative errors count as the same within these bounds, which cover rounding on another machine.
_RELATIVE_SLACK, _ABSOLUTE_SLACK = 0.15, 1e-3

#: A case's id and, where the id alone doesn't tell two cases apart, its test.
Key = tuple[str, str]


@dataclass(frozen=True)
class RecordedCase:
    """A recorded case is one fusion, under one set of switches, with the way in which it fails."""

    #: The test that showed it. The same case is excused in any other test too, unless it has its own tensors.
    test: str
    case: str
    #: The names of the entries that it resembled when it was recorded.
    faults: tuple[str, ...]
    #: A line for each wrong output or each finding, or one for a refusal or a crash.
    failure: tuple[str, ...]

    @property
    def key(self) -> Key:
        """What the case is looked up by."""
        return key_of(self.case, self.test)


@dataclass(frozen=True)
class Record:
    """A record is the failing cases of one executor on one backend."""

    executor: str
    backend: str
    #: The version of the system under test when it was last recorded.
    release: str
    cases: dict[Key, RecordedCase] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.executor} {self.release} on {self.backend}"


def case_id(outcome: Outcome) -> str:
    """Return the fusion's digest, followed by whatever else of the call bears on the result."""
    assert outcome.fusion is not None
    given = dict(outcome.given or {})
    seed = given.pop("seed", outcome.fusion.seed)
    parts = [f"fusion {outcome.fusion.digest()[:12]}"]
    parts += [f"without {PASSES[place].__name__}" for place in sorted(outcome.options.disabled)]
    parts += [f"seed {seed}"] if seed else []
    parts += [
        f"given {name}" if name in _GIVEN_TENSORS else f"{name} {given[name]}" for name in sorted(given)
    ]
    return ", ".join(parts + [NOT_VALIDATED] * (outcome.given is None))


def key_of(case: str, test: str) -> Key:
    """Return the key of a case. A test's own tensors may be random, so the test stands for them."""
    return case, test if ", given " in case or case.endswith(NOT_VALIDATED) else ""


def failure_lines(error: BaseException, version: str) -> list[str]:
    """Return how a case failed, without what differs between runs or machines."""
    kind = kind_of(error)
    if findings := getattr(error, "findings", ()):
        return finding_lines(findings)
    if symptoms := getattr(error, "symptoms", ()):
        return list(symptoms)
    # What follows a tensor of nvFuser's is its IR, cut off at a point that moves with the ids in it.
    words = generalized(str(error).replace(f" {version} ", " ")).partition(" T…")[0]
    return [f"{kind}: {words.rstrip()}"]


def finding_lines(findings: Sequence[str]) -> list[str]:
    """Return a line for each finding of a plan, which says what it is and leaves out its wording."""
    return sorted("plan: {}: {}".format(*Finding.of(finding).key) for finding in findings)


def without_sizes(lines: Sequence[str]) -> list[str]:
    """Return `lines` without their finite relative errors, which depend on the inputs."""
    return [line if math.isnan(size) else text for line in lines for text, size in [_split(line)]]


def is_same_failure(recorded: Sequence[str], seen: Sequence[str]) -> bool:
    """Return whether two failures agree, but for rounding in their relative errors."""
    return without_sizes(recorded) == without_sizes(seen) and all(
        math.isnan(old) or math.isclose(old, new, rel_tol=_RELATIVE_SLACK, abs_tol=_ABSOLUTE_SLACK)
        for (_, old), (_, new) in zip(map(_split, recorded), map(_split, seen), strict=True)
    )


def _split(line: str) -> tuple[str, float]:
    text, _, size = line.partition(OFF_BY)
    try:
        return text, float(size)
    except ValueError:
        return line, 0.0


def generalized(text: str) -> str:
    """Return the first line, without the numbers, lists, dtypes, paths and tensor names of one case."""
    line = text.strip().partition("\n")[0]
    line = re.sub(r"(?<![\w.])(?:/[^\s/]+)+/(?=\w)", "", line)
    line = re.sub(r"\b(?:t|T)\d+[\w:~.]*(?<![:.])", "T", line)
    line = re.sub(r"\b0x[0-9a-f]+|\b(?=[a-f]*\d)[0-9a-f]{8,}\b|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?", "N", line)
    line = re.sub(r"\b(?:b?float|complex|u?int|[bfcs]f?)N\b|\bbool\b", "dtype", line)
    while (flatter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}", "…", line)) != line:
        line = flatter
    return re.sub(r"([N…])(?:, [N…])+", r"\1", line).replace("ranks N", "rank N")[:160]
