"""A journal records the cases that a worker has begun and ended, so that its death costs one case."""

import pickle
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

_BEGUN = "begun"


class Journal:
    """A journal holds the steps of one op. Only the process that is given `writes` adds to the file."""

    def __init__(self, path: Path, writes: bool = True) -> None:
        self._path, self._writes = path, writes
        self.ended: dict[Hashable, Any] = {}
        self.attempts: Counter[Hashable] = Counter()
        #: The step that was begun last, if it never ended.
        self.unfinished: Hashable | None = None
        with suppress(FileNotFoundError, EOFError), path.open("rb") as file:
            while True:
                step, result = pickle.load(file)  # in a folder that only this run writes to
                self.unfinished = step if result == _BEGUN else None
                if result == _BEGUN:
                    self.attempts[step] += 1
                else:
                    self.ended[step] = result

    def begin(self, step: Hashable) -> None:
        self._append(step, _BEGUN)

    def end(self, step: Hashable, result: Any) -> None:
        self.ended[step] = result
        self._append(step, result)

    def _append(self, step: Hashable, result: Any) -> None:
        if self._writes:
            with self._path.open("ab") as file:
                file.write(pickle.dumps((step, result)))
