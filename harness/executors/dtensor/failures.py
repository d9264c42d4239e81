"""Telling DTensor's refusals from its crashes."""

import re
import traceback
from collections.abc import Iterator
from pathlib import Path
from subprocess import CalledProcessError

#: These decide from global shapes and placements alone, so every rank of a mesh stops at the same op.
_DECIDERS = {"_sharding_prop.py", "_api.py", "_redistribute.py"}
_PHRASES = (
    "Sharding propagation failed",
    "does not have a sharding strategy",
    "Invalid scalar type",
    "require placement changes are not supported",
)


def is_refusal(error: BaseException) -> bool:
    """Return whether DTensor declined the fusion, as it does on every rank alike, and did not crash."""
    for cause in _chain(error):
        if isinstance(cause, NotImplementedError) or any(phrase in str(cause) for phrase in _PHRASES):
            return True
        frames = traceback.extract_tb(cause.__traceback__)
        if frames and isinstance(cause, RuntimeError | ValueError):
            last = frames[-1]
            if Path(last.filename).name in _DECIDERS and (last.line or "").startswith("raise "):
                return True
    return False


def summary(error: BaseException) -> str:
    """Return the root cause of `error` on one line."""
    *_, first = _chain(error)
    text = _compiler_complaint(first) or str(first)
    return f"{type(first).__name__}: {' '.join(text.split())[:400]}"


def _compiler_complaint(error: BaseException) -> str | None:
    """The C++ compiler's first error. The exception's own text is only the command line."""
    if not isinstance(error, CalledProcessError) or not isinstance(error.output, bytes):
        return None
    found = re.search(r"\berror: .*", error.output.decode(errors="replace"))
    return found[0] if found else None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
