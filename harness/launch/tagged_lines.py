"""This module reads rank 0's results out of a launcher's stdout, the one channel that every launcher has."""

import json
from typing import Any

from harness.errors import ClusterError


class TaggedLines:
    """A reader of lines that end in a tag and a JSON object, among other output.

    Open MPI may break a line in two when a rank exits, and such a line is put together again.
    """

    def __init__(self, tag: str) -> None:
        self._tag, self._first_part = tag, ""

    def read(self, line: str) -> tuple[str, Any]:
        """Return the ordinary output in `line`, and the object that it completes or else None."""
        if self._first_part and self._tag in line:
            self.close()
        line, self._first_part = self._first_part + line, ""
        text, found, rest = line.rpartition(self._tag)
        if not found:
            return line, None
        if not rest.endswith("\n"):
            return text, None  # its writer was killed
        try:
            return text.partition(self._tag)[0], json.loads(rest)
        except ValueError:
            self._first_part = line.rstrip("\r\n")
            return "", None

    def close(self) -> None:
        """Raise if a line was left unfinished."""
        if self._first_part:
            text = self._first_part.rpartition(self._tag)[2]
            raise ClusterError(f"other output broke into a line of results from rank 0: {text[:200]!r}")
